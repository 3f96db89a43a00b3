//! A `Game`: what it refuses, its moves, and what it shows without a solver.

use itertools::Itertools;
use proptest::prelude::*;
use serde_json::json;
use str8ts_sat::{Cell, Digit, Game, GameError, Mark, Puzzle, Rules, Unit, Violation};

use crate::support::*;

fn mark(row: usize, column: usize, digit: u8) -> Mark {
    Mark { cell: Cell::new(row - 1, column - 1), digit: Digit::new(digit).unwrap() }
}

fn small() -> Game {
    SMALL.parse().unwrap()
}

#[test]
fn marks_that_no_player_could_make_are_refused() {
    for (bad, error) in [
        (mark(5, 1, 1), GameError::Outside(Cell::new(4, 0))),
        (mark(1, 64, 1), GameError::Outside(Cell::new(0, 63))),
        (mark(2, 4, 2), GameError::Clue(Cell::new(1, 3))),
        (mark(1, 2, 1), GameError::Black(Cell::new(0, 1))),
        (mark(1, 1, 5), GameError::OutOfRange(mark(1, 1, 5))),
    ] {
        assert_eq!(small().with_entry(bad.cell, bad.digit), Err(error));
        assert_eq!(small().with_pencil(bad.cell, [bad.digit]), Err(error));
        assert_eq!(small().with_work([bad], []), Err(error));
        assert_eq!(small().with_work([], [bad]), Err(error));
    }
    let two = [mark(1, 1, 2), mark(1, 1, 3)];
    assert_eq!(small().with_work(two, []), Err(GameError::TwoEntries(Cell::new(0, 0))));
    let mut json = json!(small());
    json["entries"] = json!(two);
    assert!(
        serde_json::from_value::<Game>(json).unwrap_err().to_string().contains("two different")
    );

    let copied = |copy: &str| small().with_entries_of(&copy.parse().unwrap());
    assert_eq!(copied("2...\n....\n....\n...3").unwrap().entries(), [mark(1, 1, 2)]);
    assert_eq!(copied("##..\n....\n....\n...."), Err(GameError::OtherColour(Cell::new(0, 0))));
    assert_eq!(
        copied(&".".repeat(81)),
        Err(GameError::OtherGrid(Violation::OtherSize { found: 9, size: 4 }))
    );
}

#[test]
fn a_move_replaces_what_its_cell_held_and_the_game_reads_back() {
    let (corner, digits) = (Cell::new(0, 0), |values: &[u8]| {
        values.iter().filter_map(|&value| Digit::new(value)).collect_vec()
    });
    let marked = small().with_pencil(corner, digits(&[4, 1])).unwrap();
    let marked = marked.with_pencil(corner, digits(&[3, 1, 3])).unwrap();
    assert_eq!(marked.pencil(), [mark(1, 1, 1), mark(1, 1, 3)]);
    assert_eq!(
        (marked.candidates(corner), marked.plain_candidates(corner)),
        (digits(&[1, 3]), digits(&[2, 3, 4]))
    );

    let entered = marked.with_entry(corner, Digit::new(3).unwrap()).unwrap();
    let entered = entered.with_entry(corner, Digit::new(4).unwrap()).unwrap();
    assert_eq!(
        (entered.entries(), entered.candidates(corner)),
        (&[mark(1, 1, 4)][..], digits(&[]))
    );
    assert_eq!(entered.candidates(Cell::new(1, 0)), digits(&[3]));
    assert_eq!(entered.candidates(Cell::new(9, 9)), digits(&[]));
    assert_eq!(entered.without_entry(corner), marked);
    assert_eq!(
        serde_json::from_str::<Game>(&serde_json::to_string(&entered).unwrap()).unwrap(),
        entered
    );
}

#[test]
fn a_mark_that_is_there_twice_is_kept_once() {
    let (marks, mut json) = ([mark(2, 1, 1), mark(1, 1, 3), mark(2, 1, 1)], json!(small()));
    json["entries"] = json!(marks);
    assert_eq!(json.to_string().parse::<Game>().unwrap().entries(), &marks[..2]);
    assert_eq!(small().with_work([], marks).unwrap().pencil(), &marks[..2]);
}

#[test]
fn an_entry_that_a_mask_puts_on_a_black_cell_is_a_read_error() {
    let mask = "001000001100000011000010000000100000010000010000001000000010000110000001100000100";
    let error = format!("{}\n{mask}", SUDOKU.replacen('.', "+4", 1)).parse::<Game>().unwrap_err();
    assert_eq!((error.line(), error.cause()), (1, "r1c3 is a black cell"));
}

#[test]
fn a_name_and_a_level_outlast_moves_and_json_and_a_new_name_drops_the_seed() {
    let named = small().with_name("Monday").with_level("easy");
    let moved = named.with_entry(Cell::new(0, 0), Digit::new(2).unwrap()).unwrap();
    let read: Game = json!(moved).to_string().parse().unwrap();
    assert_eq!((read.given_name(), read.level()), (Some("Monday"), Some("easy")));
    assert_eq!(named.with_name("").with_level(""), small());

    let made: Game = run("generate --json --seed 7 --size 4", "").out.parse().unwrap();
    assert_eq!((made.name(), made.given_name()), (Some("seed-7-1"), None));
    assert_eq!(json!(made)["seed"], "7");
    let renamed = made.with_name("Tuesday");
    assert_eq!((renamed.given_name(), json!(renamed).get("seed")), (Some("Tuesday"), None));
}

#[test]
fn cells_and_marks_read_back_from_results() {
    let marks = [mark(1, 1, 1), mark(64, 12, 64)];
    assert_eq!(serde_json::from_value::<[Mark; 2]>(json!(marks)).unwrap(), marks);
    for cell in ["", "r1", "r0c1", "r65c1", "r1c1 ", "r99999999999999999999c1"] {
        assert!(cell.parse::<Cell>().is_err(), "{cell}");
    }
    assert!(serde_json::from_value::<Mark>(json!({"cell": "r1c1", "digit": 65})).is_err());
    let failed = json!({"digits": [[0]], "verdict": "error", "message": "it broke"});
    assert_eq!(serde_json::from_value::<Game>(failed).unwrap_err().to_string(), "it broke");
    assert_eq!(
        json!(small().puzzle().compartments()[1]),
        json!({"unit": {"kind": "row", "index": 0}, "cells": ["r1c4"]})
    );
}

#[test]
fn compartments_are_the_runs_of_white_cells() {
    let listed = |puzzle: &Puzzle, unit: Unit| {
        let own = puzzle.compartments().into_iter().filter(|compartment| compartment.unit == unit);
        own.map(|compartment| compartment.cells.iter().join(" ")).collect_vec()
    };
    let plain = small().puzzle().clone();
    assert_eq!(listed(&plain, Unit::Row(0)), ["r1c1", "r1c4"]);
    assert_eq!(listed(&plain, Unit::Column(1)), ["r2c2 r3c2"]);
    assert_eq!(plain.compartments().len(), 10);
    assert_eq!(listed(&empty(4, Rules::Str8tsBx), Unit::AntiDiagonal), ["r1c4 r2c3 r3c2 r4c1"]);
    assert_eq!(empty(4, Rules::Str8tsBx).compartments().len(), 10);
    assert_eq!(empty(4, Rules::Sudoku).compartments(), []);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn clashes_match_their_definition(puzzle in random_puzzles(4..=6usize, 20, 10), rolls in prop::collection::vec(0..24u8, 36)) {
        let mut game = Game::new(puzzle.clone());
        for (cell, roll) in puzzle.open_cells().zip(rolls).filter(|&(_, roll)| usize::from(roll) < puzzle.size()) {
            game = game.with_entry(cell, Digit::new(roll + 1).unwrap()).unwrap();
        }
        let filled = game.filled();
        let clashes = |entry: &&Mark| {
            let others = |cells: Vec<Cell>| {
                let is_own = cells.contains(&entry.cell);
                cells.into_iter().filter(move |&cell| is_own && cell != entry.cell).filter_map(|cell| filled[cell])
            };
            let is_far = |cells: Vec<Cell>| {
                let length = cells.len() as u8;
                others(cells).any(|digit| digit.get().abs_diff(entry.digit.get()) >= length)
            };
            puzzle.units().any(|(_, cells)| others(cells).contains(&entry.digit))
                || puzzle.compartments().into_iter().any(|compartment| is_far(compartment.cells))
        };
        prop_assert_eq!(game.clashes(), game.entries().iter().filter(clashes).copied().collect_vec());
    }
}

#[test]
fn check_tells_clashes_from_entries_that_are_only_wrong() {
    let folder = Folder::with(&[
        ("quiet", "3##.\n...2\n.4..\n1b#3"),
        ("repeat", "1##.\n...2\n.4..\n1b#3"),
        ("far", ".##.\n.1.2\n.4..\n1b#3"),
    ]);
    for (file, clashes) in
        [("quiet", vec![]), ("repeat", vec![mark(1, 1, 1)]), ("far", vec![mark(2, 2, 1)])]
    {
        let object = folder.run(&format!("check --json --entries {file}"), SMALL).exits(1).object();
        assert_eq!(
            (&object["clashes"], object["wrong"].as_array().unwrap().len()),
            (&json!(clashes), 1)
        );
        let late =
            folder.run(&format!("check --json --timeout 0 --entries {file}"), SMALL).exits(3);
        assert_eq!(late.object()["clashes"], object["clashes"]);
    }
    let folder = Folder::with(&[("apart", "123434122.43.1..")]);
    let object = folder.run("check --json --entries apart", "1234341.2.4.....").exits(1).object();
    assert_eq!((&object["wrong"], &object["incompatible"]), (&json!([]), &json!(true)));
}

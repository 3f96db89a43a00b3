//! `check` against its definitions, worked out by brute force.

use itertools::Itertools;
use proptest::prelude::*;
use serde_json::{Value, json};
use str8ts_sat::{Cell, Digit, Format, Game, Language, Options, Puzzle, Rules, Verdict};

use crate::brute_force::solutions;
use crate::support::*;

fn count(puzzle: &Puzzle) -> usize {
    solutions(puzzle, 1).map_or(2, |found| found.len())
}

fn sorted(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(Value::to_string).sorted().collect()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn findings_match_their_definitions(puzzle in prop_oneof![random_puzzles(4..=4usize, 20, 25), random_puzzles(5..=5usize, 25, 25)]) {
        let Some(all) = solutions(&puzzle, 600) else { return Err(TestCaseError::reject("too many solutions")) };
        let object = run("check --json", written(puzzle.clone(), Format::Json)).exits(i32::from(all.len() != 1)).object();
        let (size, clues) = (puzzle.size(), || puzzle.clues().marks());
        let listed = |key: &str, cell: Cell| object[key].as_array().unwrap().iter().find(|mark| mark["cell"] == cell.to_string());
        prop_assert_eq!(&object["suspects"], &json_marks(clues().filter(|clue| all.is_empty() && count(&without(&puzzle, clue.cell)) > 0)));
        prop_assert_eq!(&object["redundant"], &json_marks(clues().filter(|clue| all.len() == 1 && count(&without(&puzzle, clue.cell)) == 1)));
        let ambiguous = cells(size).filter(|&cell| !all.iter().map(|grid| grid[cell]).all_equal());
        prop_assert_eq!(&object["ambiguous"], &json!(ambiguous.map(|cell| cell.to_string()).collect_vec()));
        if all.is_empty() {
            let core = clues().filter(|clue| listed("conflict", clue.cell).is_none()).fold(puzzle.clone(), |core, clue| without(&core, clue.cell));
            prop_assert_eq!(count(&core), 0);
            prop_assert!(core.clues().marks().all(|clue| count(&without(&core, clue.cell)) > 0));
        } else {
            let suggested = cells(size).filter_map(|cell| Some((cell, Digit::new(listed("suggested", cell)?["digit"].as_u64()? as u8))));
            prop_assert_eq!(count(&suggested.fold(puzzle.clone(), |fuller, (cell, digit)| changed(&fuller, cell, digit, false))), 1);
        }
        let mends = |other: &Puzzle| all.len() != 1 && count(other) == 1;
        let digits = clues().filter(|_| all.is_empty()).cartesian_product(1..=size as u8).map(|(clue, digit)| (clue.cell, Digit::new(digit), puzzle.is_black(clue.cell)));
        let colours = cells(size).filter(|_| puzzle.rules() != Rules::Sudoku).map(|cell| (cell, puzzle.clues()[cell], !puzzle.is_black(cell)));
        let fixes = digits.chain(colours).filter(|&(cell, digit, black)| mends(&changed(&puzzle, cell, digit, black)));
        let fixes = fixes.map(|(cell, digit, black)| json!({"cell": cell, "digit": digit.map_or(0, Digit::get), "black": black}));
        prop_assert_eq!(sorted(&object["fixes"]), sorted(&fixes.collect()));
        let steps = || cells(size).collect_vec().into_iter().cartesian_product(cells(size).collect_vec()).filter(|(a, b)| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1);
        let (clue, black) = (|cell| puzzle.clues()[cell], |cell| puzzle.is_black(cell));
        let moves = steps().filter(|&(from, to)| clue(from).is_some() && clue(to).is_none() && mends(&changed(&without(&puzzle, from), to, clue(from), black(to))));
        let swaps = steps().filter(|&(from, to)| black(from) && !black(to) && mends(&changed(&changed(&puzzle, from, clue(to), false), to, clue(from), true)));
        for (key, steps) in [("moves", moves.collect_vec()), ("swaps", swaps.collect())] {
            prop_assert_eq!(sorted(&object[key]), sorted(&steps.iter().map(|(from, to)| json!({"from": from, "to": to})).collect()));
        }
    }
}

#[test]
fn a_forgotten_black_cell_is_the_first_fix_and_no_missing_clue() {
    let mut verdicts = Vec::new();
    for line in run("generate --level moderate --count 4 --seed 1 --json", "").exits(0).out.lines()
    {
        let puzzle: Puzzle = line.parse().unwrap();
        for cell in black_cells(&puzzle).into_iter().filter(|&cell| cell != Cell::new(4, 4)) {
            let typed = Game::new(changed(&puzzle, cell, puzzle.clues()[cell], false));
            let check = typed.check(&Options::default()).unwrap();
            if check.verdict != Verdict::Unique {
                assert_eq!(check.corrections[0].apply(typed.puzzle()).unwrap(), puzzle);
                assert_eq!(check.fixes[0].cell, cell);
                let text = check.sentences(Language::English, None).join("\n");
                assert!(
                    text.contains(&format!("{cell} is black")) && !text.contains("Adding"),
                    "{text}"
                );
            }
            verdicts.push(check.verdict);
        }
    }
    assert!(verdicts.contains(&Verdict::None) && verdicts.contains(&Verdict::Multiple));
}

#[test]
fn a_clue_or_a_black_cell_that_is_one_cell_aside_is_moved_back() {
    run("check", ".##.\n...2\n..4.\n1b#3")
        .exits(1)
        .says("first: - the clue in r3c3 belongs in r3c2");
    run("check --notation a1", ".#.#\n...2\n.4..\n1b#3")
        .exits(1)
        .says("the black cell A4 belongs in A3");
}

/// A large grid takes a way of its own, on which clues share a solver.
#[test]
fn redundant_clues_of_a_large_grid_match_their_definition() {
    for (flags, limit) in [
        ("--size 12 --level diabolical", ""),
        ("--size 11 --minimal", "--timeout 200"),
        ("--size 12 --rules sudoku", ""),
    ] {
        let text = run(&format!("generate --seed 1 --json {flags}"), "").exits(0).out;
        let puzzle: Puzzle = text.parse().unwrap();
        let options = Options::default();
        let is_unique = |puzzle| outcome(&puzzle, &options).verdict == Verdict::Unique;
        let expected = json_marks(
            puzzle.clues().marks().filter(|clue| is_unique(without(&puzzle, clue.cell))),
        );
        assert_eq!(expected == json!([]), flags.contains("minimal"));
        assert_eq!(
            run(&format!("check --json {limit}"), text).exits(0).object()["redundant"],
            expected
        );
    }
}

#[test]
fn findings_are_put_in_words_and_marked() {
    run("check", UNSOLVABLE).exits(1).says("cannot stand together: r1c1=1 and r1c3=4").says("[1<");
    run("check", ".##.\n...2\n.1..\n1b#3").exits(1).says("r3c2 is 4 instead of 1");
    run("check", EMPTY).exits(1).says("differ in 16 cells").says("would leave exactly one");
    run("check", "2##4\n4312\n3421\n1b#3").exits(0).says("would stay unique");
    run("check --from letters --rules str8ts-x", "..\n..")
        .exits(1)
        .says("layout itself is impossible");
}

#[test]
fn wrong_entries_are_named_and_the_right_digits_kept_back() {
    let folder = Folder::with(&[
        ("wrong", "3##4\n...2\n.4..\n1b#3"),
        ("right", "2##.\n...2\n.4..\n1b#3"),
        ("other", "2##.\n...1\n.4..\n1b#3"),
    ]);
    for command in ["check", "hint"] {
        let object =
            folder.run(&format!("{command} --json --entries wrong"), SMALL).exits(1).object();
        assert_eq!(
            (&object["wrong"], &object["digits"][0]),
            (&json!([{"cell": "r1c1", "digit": 3}]), &json!([0, 0, 0, 0]))
        );
        assert!(
            !folder
                .run(&format!("{command} --entries wrong"), SMALL)
                .says("r1c1=3")
                .out
                .contains("r1c1=2")
        );
        assert_eq!(
            run(&format!("{command} --json"), object.to_string()).exits(1).object()["wrong"],
            object["wrong"]
        );
        folder.run(&format!("{command} --entries right"), SMALL).exits(0);
        folder
            .run(&format!("{command} --entries other"), SMALL)
            .exits(2)
            .says("r2c4 holds 1, but its clue is 2");
    }
    // An entry that breaks the rules does not make the puzzle unsolvable.
    assert_eq!(
        run("solve --json", "T4B0l0a0a000000000200040000010c0a03").exits(0).object()["verdict"],
        "unique"
    );
}

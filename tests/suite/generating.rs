//! `generate`, and the puzzles that ship with the project.

use itertools::Itertools;
use str8ts_sat::{
    Cell, Format, Generator, Level, Options, Puzzle, Recipe, Rules, Verdict, grade, solve,
};

use crate::support::*;

fn is_unique(puzzle: &Puzzle) -> bool {
    solve(puzzle, &Options::default()).unwrap().verdict == Verdict::Unique
}

fn generated(flags: &str) -> Vec<Puzzle> {
    let list = run(&format!("generate --json --seed 7 {flags}"), "").exits(0).says("seed: 7").out;
    let puzzles = list.lines().map(|line| line.parse().unwrap()).collect_vec();
    assert!(
        !puzzles.is_empty() && puzzles.iter().all(is_unique) && puzzles.iter().all_unique(),
        "{flags}"
    );
    puzzles
}

fn white_area_is_connected(puzzle: &Puzzle) -> bool {
    let mut left = cells(puzzle.size()).filter(|&cell| !puzzle.is_black(cell)).collect_vec();
    let mut frontier = Vec::from_iter(left.pop());
    while let Some(cell) = frontier.pop() {
        frontier.extend(left.extract_if(.., |other| {
            other.row().abs_diff(cell.row()) + other.column().abs_diff(cell.column()) == 1
        }));
    }
    left.is_empty()
}

#[test]
fn every_level_comes_out_under_every_rule_set() {
    for (&level, &rules) in Level::ALL.iter().cartesian_product(Rules::ALL) {
        for puzzle in generated(&format!("--level {level} --rules {rules} --count 2")) {
            assert_eq!(
                (grade(&puzzle, &Options::default()).unwrap().level, puzzle.rules()),
                (level, rules)
            );
        }
    }
}

#[test]
fn the_smallest_grids_come_out_gentle_and_moderate() {
    for level in [Level::Gentle, Level::Moderate] {
        for grid in ["--size 4", "--size 6 --rules sudoku"] {
            let puzzles = generated(&format!("--level {level} {grid} --count 10"));
            let levels = puzzles.iter().map(|own| grade(own, &Options::default()).unwrap().level);
            assert_eq!(levels.collect_vec(), [level; 10], "{grid}");
        }
    }
}

#[test]
fn a_minimal_puzzle_needs_every_clue() {
    for flags in ["--count 5", "--level moderate", "--rules sudoku", "--size 12"] {
        for puzzle in generated(&format!("--minimal {flags}")) {
            assert!(
                puzzle.clues().marks().all(|clue| !is_unique(&without(&puzzle, clue.cell))),
                "{flags}"
            );
        }
    }
}

#[test]
fn layouts_look_published() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(&str, Image); 3] = [
        ("", |r, c| (8 - r, 8 - c)),
        ("--symmetry mirror", |r, c| (r, 8 - c)),
        ("--symmetry diagonal", |r, c| (c, r)),
    ];
    for (flags, image) in images {
        for puzzle in generated(&format!("--count 20 {flags}")) {
            let (black, mirrored) =
                (black_cells(&puzzle), |cell: &Cell| image(cell.row(), cell.column()));
            assert!(
                black
                    .iter()
                    .map(mirrored)
                    .all(|(row, column)| puzzle.is_black(Cell::new(row, column)))
            );
            assert!((15..=27).contains(&black.len()) && white_area_is_connected(&puzzle));
            assert!(black.iter().any(|&cell| puzzle.clues()[cell].is_some()));
        }
    }
    assert_eq!(black_cells(&generated("--symmetry none --black 37")[0]).len(), 30);
}

#[test]
fn every_promised_size_comes_out() {
    for size in [4, 5, 6, 7, 8, 10, 11, 13, 16, 20] {
        let puzzle = generated(&format!("--size {size}")).remove(0);
        assert!(puzzle.size() == size && white_area_is_connected(&puzzle));
    }
    for size in [4, 6, 16] {
        assert_eq!(generated(&format!("--rules sudoku --size {size}"))[0].size(), size);
    }
}

#[test]
#[ignore = "takes up to a minute"]
fn the_largest_promised_size_comes_out() {
    let puzzle = generated("--size 36").remove(0);
    assert!(puzzle.size() == 36 && white_area_is_connected(&puzzle));
}

#[test]
fn a_pattern_is_kept_or_found_impossible() {
    let pattern = records(project("puzzles/tough.txt")).remove(0).puzzle;
    for puzzle in
        generated(&format!("--count 3 --pattern {}", written(pattern.clone(), Format::Digits)))
    {
        assert_eq!(black_cells(&puzzle), black_cells(&pattern));
    }
    run("generate --from letters --rules str8ts-x --pattern -", "..\n..")
        .exits(1)
        .says("cannot be filled");
    run("generate --size 9 --pattern -", SMALL).exits(2).says("4x4");
}

#[test]
fn a_seed_gives_the_same_run_on_any_number_of_threads_and_in_the_library() {
    let [one, three] = ["1", "3"].map(|jobs| {
        run(
            &format!("generate --json --seed x --size 4 --rules sudoku --count 300 --jobs {jobs}"),
            "",
        )
        .exits(0)
        .out
    });
    assert_eq!(one, three);
    let mut recipe = Recipe::default();
    (recipe.seed, recipe.size, recipe.rules) = ("x".into(), 4, Rules::Sudoku);
    let from_library = Generator::new(recipe)
        .unwrap()
        .take(300)
        .map(|record| record.unwrap().puzzle)
        .collect_vec();
    assert_eq!(from_library, one.lines().map(|line| line.parse::<Puzzle>().unwrap()).collect_vec());
    assert!(from_library.iter().all_unique());

    let first = run("generate --json", "").exits(0);
    assert_eq!(
        run(&format!("generate --json --seed {}", first.object()["seed"].as_str().unwrap()), "")
            .out,
        first.out
    );
}

#[test]
fn an_impossible_request_ends_without_a_puzzle() {
    assert_eq!(run("generate --size 3 --level extreme", "").exits(3).says("too small").out, "");
    run("generate --size 1 --count 5", "").exits(3).says("different puzzles");
    for flags in [
        "--size 7 --rules sudoku",
        "--size 65",
        "--black 99",
        "--black nan",
        "--rules sudoku --black 10",
        "--size 12 --to letters",
    ] {
        assert_eq!(run(&format!("generate {flags}"), "").exits(2).out, "");
    }
}

#[test]
fn the_library_of_puzzles_is_unique() {
    let files = std::fs::read_dir(project("puzzles")).unwrap().map(|entry| entry.unwrap().path());
    let puzzles = files.filter(|path| !path.ends_with("README.md")).flat_map(records).collect_vec();
    assert!(puzzles.len() >= 15 && puzzles.iter().all(|record| is_unique(&record.puzzle)));
}

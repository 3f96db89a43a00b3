//! Every engine and encoding against a brute-force search that shares no code with them.

use itertools::Itertools;
use proptest::prelude::*;
use str8ts_sat::{
    Cell, Digit, Encoding, End, Engine, Game, Grid, Language, Options, Puzzle, Rules, Verdict,
};

use crate::support::*;

/// Each unit, and whether its runs of white cells are straights.
fn units(puzzle: &Puzzle) -> Vec<(Vec<Cell>, bool)> {
    let (size, rules) = (puzzle.size(), puzzle.rules());
    let height = (1..=size).rfind(|height| size % height == 0 && height * height <= size).unwrap();
    let mut units = Vec::new();
    let mut add = |is_line, test: &dyn Fn(usize, usize) -> bool| {
        units.push((cells(size).filter(|cell| test(cell.row(), cell.column())).collect(), is_line));
    };
    for i in 0..size {
        add(true, &|row, _| row == i);
        add(true, &|_, column| column == i);
        if matches!(rules, Rules::Sudoku | Rules::Str8tsB | Rules::Str8tsBx) {
            add(false, &|row, column| row / height * height + column / (size / height) == i);
        }
    }
    if matches!(rules, Rules::Str8tsX | Rules::Str8tsBx) {
        add(true, &|row, column| row == column);
        add(true, &|row, column| row + column == size - 1);
    }
    units
}

/// All solutions in order, unless there are more than `limit`.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Option<Vec<Grid>> {
    struct Search<'a> {
        puzzle: &'a Puzzle,
        units: Vec<(Vec<Cell>, bool)>,
        found: Vec<Grid>,
    }
    impl Search<'_> {
        fn holds(&self, grid: &Grid, around: Option<Cell>) -> bool {
            let digits = |cells: &[Cell]| {
                cells
                    .iter()
                    .filter_map(|&cell| grid[cell])
                    .map(|digit| usize::from(digit.get()))
                    .collect_vec()
            };
            let is_tight = |run: &[Cell]| {
                digits(run)
                    .into_iter()
                    .minmax()
                    .into_option()
                    .is_none_or(|(low, high)| high - low < run.len())
            };
            self.units
                .iter()
                .filter(|(unit, _)| around.is_none_or(|cell| unit.contains(&cell)))
                .all(|(unit, is_line)| {
                    digits(unit).iter().all_unique()
                        && (!is_line
                            || unit.split(|&cell| self.puzzle.is_black(cell)).all(is_tight))
                })
        }

        fn fill(&mut self, grid: &mut Grid, open: &[Cell], limit: usize) {
            let Some((&cell, rest)) = open.split_first() else {
                return self.found.push(grid.clone());
            };
            for digit in 1..=grid.size() as u8 {
                grid[cell] = Digit::new(digit);
                if self.found.len() <= limit && self.holds(grid, Some(cell)) {
                    self.fill(grid, rest, limit);
                }
            }
            grid[cell] = None;
        }
    }
    let mut search = Search { puzzle, units: units(puzzle), found: Vec::new() };
    let open = cells(puzzle.size())
        .filter(|&cell| !puzzle.is_black(cell) && puzzle.clues()[cell].is_none());
    if search.holds(puzzle.clues(), None) {
        search.fill(&mut puzzle.clues().clone(), &open.collect_vec(), limit);
    }
    (search.found.len() <= limit).then_some(search.found)
}

fn every_way_to_solve() -> Vec<Options> {
    let with = |engine, encoding, presolve, simd| {
        let mut options = Options::default();
        (options.engine, options.encoding, options.presolve, options.simd) =
            (engine, encoding, Some(presolve), simd);
        options
    };
    let sat = Encoding::ALL
        .iter()
        .cartesian_product([false, true])
        .map(|(&encoding, presolve)| with(Engine::Sat, encoding, presolve, false));
    let others = Engine::ALL
        .iter()
        .cartesian_product([false, true])
        .map(|(&engine, simd)| with(engine, Encoding::Order, true, simd));
    sat.chain(others).collect()
}

fn small_puzzles() -> impl Strategy<Value = Puzzle> {
    prop_oneof![3 => random_puzzles(1..=4usize, 20, 12), 1 => random_puzzles(5..=5usize, 25, 16), 1 => random_puzzles(6..=6usize, 30, 22)]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_way_finds_exactly_the_solutions(puzzle in small_puzzles()) {
        let Some(expected) = solutions(&puzzle, 600) else { return Err(TestCaseError::reject("too many solutions")) };
        let verdict = [Verdict::None, Verdict::Unique, Verdict::Multiple][expected.len().min(2)];
        for options in every_way_to_solve() {
            let all = Game::new(puzzle.clone()).solve_all(600, &options, Language::English).unwrap().outcome;
            prop_assert_eq!((all.verdict, all.end), (verdict, End::Exhausted));
            prop_assert_eq!(&all.solutions.into_iter().sorted().collect_vec(), &expected, "{:?}", options);
            prop_assert_eq!(outcome(&puzzle, &options).verdict, verdict);
        }
    }

    #[test]
    fn the_verifier_accepts_only_solutions(puzzle in random_puzzles(1..=4usize, 20, 12), changes in prop::collection::vec((0..16usize, 0..=5u8), 1..3)) {
        let (expected, size) = (solutions(&puzzle, 600).unwrap(), puzzle.size());
        let latin = solutions(&empty(size, Rules::Str8ts), 600).unwrap().into_iter().step_by(7).map(|mut grid| {
            black_cells(&puzzle).into_iter().for_each(|cell| grid[cell] = puzzle.clues()[cell]);
            grid
        });
        for mut grid in expected.iter().cloned().chain(latin) {
            for &(index, digit) in &changes {
                prop_assert_eq!(puzzle.verify(&grid).is_ok(), expected.contains(&grid));
                grid[Cell::new(index / size % size, index % size)] = Digit::new(digit);
            }
        }
    }

    #[test]
    fn a_condition_keeps_the_solutions_that_meet_it(puzzle in random_puzzles(4..=4usize, 15, 5), picks in prop::array::uniform3((0..16usize, 1..=4u8))) {
        let white = cells(4).filter(|&cell| !puzzle.is_black(cell)).collect_vec();
        let [a, b, c] = picks.map(|(index, digit)| (white[index % white.len()], Digit::new(digit).unwrap()));
        let mut expected = solutions(&puzzle, 600).unwrap();
        expected.retain(|grid| {
            let [a, b, c] = [a, b, c].map(|(cell, digit)| grid[cell] == Some(digit));
            (!a || !(b || c)) == (!b && !c || a)
        });
        let [a, b, c] = [a, b, c].map(|(cell, digit)| format!("{cell}={digit}"));
        for mut options in every_way_to_solve().into_iter().filter(|options| options.engine != Engine::Native) {
            options.condition = Some(format!("{a} -> ~({b} | {c}) <-> ~{b} & ~{c} | {a}").parse().unwrap());
            prop_assert_eq!(&Game::new(puzzle.clone()).solve_all(600, &options, Language::English).unwrap().outcome.solutions.into_iter().sorted().collect_vec(), &expected);
        }
    }
}

#[test]
fn every_way_counts_the_edge_cases() {
    for flags in [
        "",
        "--no-presolve",
        "--encoding window",
        "--encoding span",
        "--engine native",
        "--engine hybrid",
    ] {
        assert_solves(&project("tests/data/edge.jsonl"), flags);
        assert_counts(&project("tests/data/edge.jsonl"), flags);
    }
}

//! Compares the vector kernels with the general one, and with each other.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::puzzle::{Digit, Rules};
use crate::{Recipe, Series};

/// The chance of a clue in a cell of a random layout. It is low, since random clues soon clash.
const CLUE_PERCENT: u8 = 7;
/// The chance of a black cell, which gives compartments of many lengths.
const BLACK_PERCENT: u8 = 22;
/// Limits on a search, so that a puzzle with few clues does not make the test slow.
const MAX_SOLUTIONS: usize = 60;
const NODE_BUDGET: u64 = 500;

/// A layout with a few random clues, which may clash, or a real puzzle with some clues removed.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let kinds = |sizes: std::ops::RangeInclusive<usize>| {
        (sizes, prop::sample::select(Rules::ALL))
            .prop_filter("no boxes", |(size, rules)| rules.fits(*size))
    };
    let rolls = prop::collection::vec((0..100u8, 0..100u8, 0..16usize), 256);
    let random = (kinds(1..=16), rolls).prop_map(|((size, rules), rolls)| {
        let roll = |cell: Cell| rolls[cell.index(size)];
        let percent = if size > 9 { CLUE_PERCENT / 3 } else { CLUE_PERCENT };
        let clue = |cell| (roll(cell).1 < percent).then(|| Digit::from_index(roll(cell).2 % size));
        let is_black = |cell| rules != Rules::Sudoku && roll(cell).0 < BLACK_PERCENT;
        let clues = Grid(CellMap::from_fn(size, clue));
        Puzzle::from_parts(rules, clues, CellMap::from_fn(size, is_black)).unwrap()
    });
    let large =
        prop::sample::select(&[(12, Rules::Str8tsX), (16, Rules::Str8ts), (16, Rules::Sudoku)][..]);
    let real = (prop_oneof![8 => kinds(6..=9), 1 => large], any::<u32>(), 1..9usize);
    let real = real.prop_map(|((size, rules), seed, step)| {
        let recipe = Recipe { size, rules, seed: seed.to_string(), ..Recipe::default() };
        let mut puzzle = Series::new(recipe).unwrap().next().unwrap().unwrap().game.puzzle;
        Cell::all(size).step_by(step).for_each(|cell| puzzle.set_clue(cell, None));
        puzzle
    });
    prop_oneof![6 => random, 1 => real]
}

/// Cells by their number, and the candidates to keep in each.
fn moves() -> impl Strategy<Value = Vec<(usize, u64)>> {
    prop::collection::vec((0..256usize, 1..1u64 << 16), 30)
}

fn board(puzzle: &Puzzle, kernel: Box<dyn Kernel>) -> Board {
    Board { size: puzzle.size(), kernel, max_probed: 0 }
}

/// Only the parity of its straights shows that this layout has no solution.
#[test]
fn a_layout_with_too_many_odd_digits_in_its_rows_is_refuted_at_once() {
    let rows =
        "##..#..## ......... ..#..##.. ..#....## ......... ##....#.. ..##..#.. ......... ##..#..##";
    let puzzle: Puzzle = rows.replace(' ', "\n").parse().unwrap();
    assert_eq!(Board::new(&puzzle, true).propagate(), Ok(()));
    assert_eq!(Board::new(&puzzle, true).presolve(), Err(Conflict));
    let mut search = Search::new(Board::new(&puzzle, true));
    assert_eq!(
        search.next(&mut puzzle.clues().clone(), NODE_BUDGET, Default::default()),
        Stop::Exhausted
    );
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// The fixed points are the same, except that the kernel for 9x9 Sudoku may remove more.
    #[test]
    fn the_vector_kernels_apply_the_rules_of_the_general_one(puzzle in puzzles(), moves in moves()) {
        let kernel = Box::new(general::GeneralKernel::new(&puzzle));
        let mut boards = [Board::new(&puzzle, true), board(&puzzle, kernel)];
        prop_assert!(boards[0].max_probed > 0);
        let is_stronger = (puzzle.rules(), puzzle.size()) == (Rules::Sudoku, 9);
        let white: Vec<Cell> = puzzle.white_cells().collect();
        let moves = moves.into_iter().filter_map(|(index, keep)| Some((*white.get(index % white.len().max(1))?, DigitSet(keep))));
        let mut results = boards.each_mut().map(|board| board.propagate().map(|()| board.candidates()));
        prop_assert!(is_stronger || results[0] == results[1]);
        for (cell, keep) in moves.take(if results[0].is_ok() { usize::MAX } else { 0 }) {
            results = boards.each_mut().map(|board| board.suppose(cell, keep, |board| board.candidates()));
            match &results {
                [Ok(vector), Ok(general)] if is_stronger => {
                    prop_assert!(vector.iter().all(|(cell, &digits)| (digits - general[cell]).is_empty()));
                }
                [Err(_), _] if is_stronger => {}
                [vector, general] => prop_assert_eq!(vector, general),
            }
            for board in boards.iter_mut().filter(|_| results[0].is_ok()) {
                board.restrict(cell, keep);
                prop_assert_eq!(board.propagate(), Ok(()));
            }
        }
    }

    /// Setti's rule and locked candidates lose no solution, and every implementation of `Lanes`
    /// that the processor supports takes the same steps.
    #[test]
    fn every_kernel_finds_the_same_solutions(puzzle in puzzles()) {
        let general: Box<dyn Kernel> = Box::new(general::GeneralKernel::new(&puzzle));
        let searches = [general].into_iter().chain(vector::kernels(&puzzle, true)).map(|kernel| {
            let (mut search, mut grid, mut found) = (Search::new(board(&puzzle, kernel)), puzzle.clues().clone(), Vec::new());
            loop {
                match search.next(&mut grid, NODE_BUDGET, Default::default()) {
                    Stop::Solution if found.len() < MAX_SOLUTIONS => found.push(grid.clone()),
                    stop => break (found, stop, search.nodes),
                }
            }
        });
        let [general, vector, others @ ..] = &searches.collect::<Vec<_>>()[..] else { panic!("no vector kernel") };
        // Every rule keeps every solution, also where a search would be too long to tell.
        for grid in general.0.iter().step_by(20) {
            let mut board = Board::new(&puzzle, true);
            for cell in puzzle.white_cells().step_by(3) {
                prop_assert_eq!(board.settle(), Ok(()));
                board.restrict(cell, grid[cell].into());
            }
            prop_assert_eq!(board.presolve(), Ok(()));
            prop_assert!(puzzle.white_cells().all(|cell| board.get(cell).meets(grid[cell].into())));
        }
        prop_assert!(others.iter().all(|other| other == vector));
        prop_assert!(vector.0.iter().all(|grid| puzzle.verify(grid).is_ok()));
        prop_assert!(vector.1 != Stop::Exhausted || general.0.iter().all(|grid| vector.0.contains(grid)));
    }
}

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
const NODE_BUDGET: u64 = 2000;

/// A layout with a few random clues, which may clash, or a real puzzle with some clues removed.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let random = (1..=9usize, prop::collection::vec((0..100u8, 0..100u8, 0..9usize), 81)).prop_map(
        |(size, rolls)| {
            let roll = |cell: Cell| rolls[cell.index(size)];
            let clues = CellMap::from_fn(size, |cell| {
                (roll(cell).1 < CLUE_PERCENT).then(|| Digit::from_index(roll(cell).2 % size))
            });
            Puzzle::from_parts(
                Rules::Str8ts,
                Grid(clues),
                CellMap::from_fn(size, |cell| roll(cell).0 < BLACK_PERCENT),
            )
            .unwrap()
        },
    );
    let kinds = prop_oneof![(4..=9usize, Just(Rules::Str8ts)), (9..=9usize, Just(Rules::Sudoku))];
    let real = (kinds, any::<u32>(), 1..9usize).prop_map(|((size, rules), seed, step)| {
        let recipe = Recipe { size, rules, seed: seed.to_string(), ..Recipe::default() };
        let mut puzzle = Series::new(recipe).unwrap().next().unwrap().unwrap().game.puzzle;
        Cell::all(size).step_by(step).for_each(|cell| puzzle.set_clue(cell, None));
        puzzle
    });
    prop_oneof![4 => random, 1 => real]
}

/// Cells by their number, and the candidates to keep in each.
fn moves() -> impl Strategy<Value = Vec<(usize, u64)>> {
    prop::collection::vec((0..81usize, 1..512u64), 30)
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// For Str8ts the fixed points are the same. For Sudoku the vector kernel may remove more.
    #[test]
    fn the_vector_kernels_apply_the_rules_of_the_general_one(puzzle in puzzles(), moves in moves()) {
        let kernel = Box::new(general::GeneralKernel::new(&puzzle));
        let mut boards = [Board::new(&puzzle, true), Board { size: puzzle.size(), kernel, allows_probing: false }];
        prop_assert!(boards[0].allows_probing);
        let white: Vec<Cell> = puzzle.white_cells().collect();
        let moves = moves.into_iter().filter_map(|(index, keep)| Some((*white.get(index % white.len().max(1))?, DigitSet(keep))));
        let mut results = boards.each_mut().map(|board| board.propagate().map(|()| board.candidates()));
        prop_assert!(!puzzle.has_straights() || results[0] == results[1]);
        for (cell, keep) in moves.take(if results[0].is_ok() { usize::MAX } else { 0 }) {
            results = boards.each_mut().map(|board| board.suppose(cell, keep, |board| board.candidates()));
            match &results {
                [Ok(vector), Ok(general)] if !puzzle.has_straights() => {
                    prop_assert!(vector.iter().all(|(cell, &digits)| (digits - general[cell]).is_empty()));
                }
                [Err(_), _] if !puzzle.has_straights() => {}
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
            let board = Board { size: puzzle.size(), kernel, allows_probing: false };
            let (mut search, mut grid, mut found) = (Search::new(board), puzzle.clues().clone(), Vec::new());
            loop {
                match search.next(&mut grid, NODE_BUDGET, Default::default()) {
                    Stop::Solution if found.len() < MAX_SOLUTIONS => found.push(grid.clone()),
                    stop => break (found, stop, search.nodes),
                }
            }
        });
        let [general, vector, others @ ..] = &searches.collect::<Vec<_>>()[..] else { panic!("no vector kernel") };
        prop_assert!(others.iter().all(|other| other == vector));
        prop_assert!(vector.0.iter().all(|grid| puzzle.verify(grid).is_ok()));
        prop_assert!(vector.1 != Stop::Exhausted || general.0.iter().all(|grid| vector.0.contains(grid)));
    }
}

//! The vector kernels against the general one, and against each other.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::puzzle::{Digit, Rules};
use crate::{Recipe, Series};

/// A layout with a few random clues, which may clash, or a real puzzle with some clues gone.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let random = (1..=9usize, prop::collection::vec((0..100u8, 0..100u8, 0..9usize), 81)).prop_map(
        |(size, rolls)| {
            let roll = |cell: Cell| rolls[cell.index(size)];
            let clues = CellMap::from_fn(size, |cell| {
                (roll(cell).1 < 7).then(|| Digit::from_index(roll(cell).2 % size))
            });
            Puzzle::from_parts(
                Rules::Str8ts,
                Grid(clues),
                CellMap::from_fn(size, |cell| roll(cell).0 < 22),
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

    /// For Str8ts the fixed points are the same. For Sudoku the vector kernel may strike more.
    #[test]
    fn the_vector_kernels_apply_the_rules_of_the_general_one(puzzle in puzzles(), moves in moves()) {
        let kernel = Box::new(general::General::new(&puzzle));
        let mut boards = [Board::new(&puzzle, true), Board { size: puzzle.size(), kernel, probes: false }];
        prop_assert!(boards[0].probes);
        let white: Vec<Cell> = puzzle.white_cells().collect();
        let moves = moves.into_iter().filter_map(|(index, keep)| Some((*white.get(index % white.len().max(1))?, DigitSet(keep))));
        let mut seen = boards.each_mut().map(|board| board.propagate().map(|()| board.candidates()));
        prop_assert!(!puzzle.has_straights() || seen[0] == seen[1]);
        for (cell, keep) in moves.take(if seen[0].is_ok() { usize::MAX } else { 0 }) {
            seen = boards.each_mut().map(|board| board.suppose(cell, keep, |board| board.candidates()));
            match &seen {
                [Ok(vector), Ok(general)] if !puzzle.has_straights() => {
                    prop_assert!(vector.iter().all(|(cell, &digits)| (digits - general[cell]).is_empty()));
                }
                [Err(_), _] if !puzzle.has_straights() => {}
                [vector, general] => prop_assert_eq!(vector, general),
            }
            for board in boards.iter_mut().filter(|_| seen[0].is_ok()) {
                board.restrict(cell, keep);
                prop_assert_eq!(board.propagate(), Ok(()));
            }
        }
    }

    /// Setti's rule and locked candidates lose no solution, and all lanes that the processor has take the same steps.
    #[test]
    fn every_kernel_finds_the_same_solutions(puzzle in puzzles()) {
        const MOST: usize = 60;
        let general: Box<dyn Kernel> = Box::new(general::General::new(&puzzle));
        let searches = [general].into_iter().chain(vector::kernels(&puzzle, true)).map(|kernel| {
            let board = Board { size: puzzle.size(), kernel, probes: false };
            let (mut search, mut grid, mut found) = (Search::new(board), puzzle.clues().clone(), Vec::new());
            loop {
                match search.next(&mut grid, 2000, Default::default()) {
                    Stop::Solution if found.len() < MOST => found.push(grid.clone()),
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

//! The vector kernel against the portable one.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::puzzle::{Digit, Rules};
use crate::{Generator, Recipe};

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
        let mut puzzle = Generator::new(recipe).unwrap().next().unwrap().unwrap().puzzle;
        Cell::all(size).step_by(step).for_each(|cell| puzzle.set_clue(cell, None));
        puzzle
    });
    prop_oneof![4 => random, 1 => real]
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    fn compare_kernels(puzzle in puzzles(), moves in prop::collection::vec((0..81usize, 1..512u64), 30)) {
        prop_assert!(vector_kernel(&puzzle).is_some());
        let mut boards = [true, false].map(|simd| Board::new(&puzzle, simd));
        let [vector, portable] = boards.each_mut().map(|board| board.propagate().map(|()| board.candidates()));
        prop_assert_eq!(&vector, &portable);
        let white: Vec<Cell> = puzzle.white_cells().collect();
        for (index, keep) in moves.into_iter().filter(|_| vector.is_ok() && !white.is_empty()) {
            let (cell, keep) = (white[index % white.len()], DigitSet(keep));
            let look = |board: &mut Board| (board.candidates(), board.is_solved().then(|| board.solution(&puzzle)));
            let [vector, portable] = boards.each_mut().map(|board| board.suppose(cell, keep, look));
            prop_assert_eq!(&vector, &portable);
            for board in boards.iter_mut().filter(|_| vector.is_ok()) {
                board.restrict(cell, keep);
                prop_assert_eq!(board.propagate(), Ok(()));
            }
        }
    }
}

#[test]
fn both_kernels_reach_the_same_fixed_points() {
    #[cfg(target_arch = "x86_64")]
    let has_vectors = is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    let has_vectors = false;
    if has_vectors {
        return compare_kernels();
    }
    // The test runner would swallow `eprintln!`.
    let notice = b"note: this processor has no AVX2, so the kernels were NOT compared\n";
    std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
}

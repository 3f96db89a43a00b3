//! The kernels that hold a grid in vector registers: one for every rule set up to 16x16, and a
//! faster one for 9x9 Sudoku.
//!
//! They are written once, over [`Lanes`], and so take the same steps on every processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod boxes;
mod diagonals;
mod lanes;
mod lines;
mod portable;
mod setti;
mod str8ts;
mod sudoku;

use board::VectorKernel;
use lanes::Lanes;
use str8ts::Str8tsPropagator;
use sudoku::SudokuPropagator;

use super::kernel::Kernel;
use crate::puzzle::{Puzzle, Rules};

/// The vector kernels that suit the puzzle, the fastest first, each built lazily. `avx2` allows the
/// AVX2 kernel if the processor supports it.
pub fn kernels(puzzle: &Puzzle, avx2: bool) -> impl Iterator<Item = Box<dyn Kernel>> {
    type Constructor = fn(&Puzzle) -> Option<Box<dyn Kernel>>;
    let constructors: &[Constructor] = &[
        #[cfg(target_arch = "x86_64")]
        |puzzle| kernel_for(avx2::Avx2::detect()?, puzzle),
        |puzzle| kernel_for(portable::Portable::default(), puzzle),
    ];
    constructors[if avx2 { 0 } else { constructors.len() - 1 }..]
        .iter()
        .filter_map(move |construct| construct(puzzle))
}

fn kernel_for<L: Lanes>(zero: L, puzzle: &Puzzle) -> Option<Box<dyn Kernel>> {
    match (puzzle.rules(), puzzle.size()) {
        (Rules::Sudoku, 9) => Some(zero.run(
            #[inline(always)]
            || {
                VectorKernel::boxed(
                    #[inline(always)]
                    || SudokuPropagator::load_puzzle(zero, puzzle),
                )
            },
        )),
        (_, ..=9) => Some(zero.run(
            #[inline(always)]
            || {
                VectorKernel::boxed(
                    #[inline(always)]
                    || Str8tsPropagator::<L, 9, 5>::load_puzzle(zero, puzzle),
                )
            },
        )),
        (_, ..=16) => Some(zero.run(
            #[inline(always)]
            || {
                VectorKernel::boxed(
                    #[inline(always)]
                    || Str8tsPropagator::<L, 16, 8>::load_puzzle(zero, puzzle),
                )
            },
        )),
        _ => None,
    }
}

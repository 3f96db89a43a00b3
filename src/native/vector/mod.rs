//! The kernels for plain Str8ts up to 9x9 and for 9x9 Sudoku, which hold a grid in nine registers.
//!
//! They are written once, over [`Lanes`], and so take the same steps on every processor.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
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
        (Rules::Str8ts, ..=9) => Some(zero.run(
            #[inline(always)]
            || VectorKernel::boxed(Str8tsPropagator::load_puzzle(zero, puzzle)),
        )),
        (Rules::Sudoku, 9) => Some(zero.run(
            #[inline(always)]
            || VectorKernel::boxed(SudokuPropagator::load_puzzle(zero, puzzle)),
        )),
        _ => None,
    }
}

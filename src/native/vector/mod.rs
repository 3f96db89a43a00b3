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

use board::Vector;
use lanes::Lanes;
use str8ts::Str8ts;
use sudoku::Sudoku;

use super::kernel::Kernel;
use crate::puzzle::{Puzzle, Rules};

/// The vector kernels that suit the puzzle, the fastest first, each made when it is asked for.
/// `avx2` allows that where the processor has it.
pub fn kernels(puzzle: &Puzzle, avx2: bool) -> impl Iterator<Item = Box<dyn Kernel>> {
    type Maker = fn(&Puzzle) -> Option<Box<dyn Kernel>>;
    let makers: &[Maker] = &[
        #[cfg(target_arch = "x86_64")]
        |puzzle| on(avx2::Avx2::detect()?, puzzle),
        |puzzle| on(portable::Portable::default(), puzzle),
    ];
    makers[if avx2 { 0 } else { makers.len() - 1 }..].iter().filter_map(move |make| make(puzzle))
}

fn on<L: Lanes>(zero: L, puzzle: &Puzzle) -> Option<Box<dyn Kernel>> {
    match (puzzle.rules(), puzzle.size()) {
        (Rules::Str8ts, ..=9) => Some(zero.run(
            #[inline(always)]
            || Vector::boxed(Str8ts::start(zero, puzzle)),
        )),
        (Rules::Sudoku, 9) => Some(zero.run(
            #[inline(always)]
            || Vector::boxed(Sudoku::start(zero, puzzle)),
        )),
        _ => None,
    }
}

//! The two diagonals, which are taken out of the registers and revised as two more lines.

use super::lanes::Lanes;
use super::lines::Compartments;

pub struct Diagonals<L, const N: usize, const PAIRS: usize> {
    /// For each diagonal, all ones in its cell of each row.
    masks: [[L; N]; 2],
    compartments: Compartments<L, N, PAIRS>,
}

/// The cells of each diagonal in the lanes of one register, which are followed by empty registers.
#[inline(always)]
fn gather<L: Lanes, const N: usize>(masks: &[[L; N]; 2], rows: &[L; N]) -> [L; N] {
    let mut diagonals = [rows[0].splat(0); N];
    for (diagonal, masks) in diagonals.iter_mut().zip(masks) {
        for (&row, &mask) in rows.iter().zip(masks) {
            *diagonal = *diagonal | (row & mask);
        }
    }
    diagonals
}

impl<L: Lanes, const N: usize, const PAIRS: usize> Diagonals<L, N, PAIRS> {
    /// `white` is all ones at white cells.
    #[inline(always)]
    pub fn new(white: &[L; N], size: usize) -> Self {
        let zero = white[0].splat(0);
        let mut masks = [[zero; N]; 2];
        for (row, mirrored) in (0..size).zip((0..size).rev()) {
            let lane = zero.indices().equals(zero.splat(row as u16));
            (masks[0][row], masks[1][mirrored]) = (lane, lane);
        }
        Diagonals { compartments: Compartments::new(&L::transpose(&gather(&masks, white))), masks }
    }

    /// Applies each rule once to both diagonals, unless they are as they were when last `revised`.
    /// The error is the cells of those with a conflict.
    #[inline(always)]
    pub fn revise(&self, rows: &mut [L; N], revised: &mut [L; 2]) -> Result<(), [L; N]> {
        let diagonals = gather(&self.masks, rows);
        if !((diagonals[0] ^ revised[0]) | (diagonals[1] ^ revised[1])).any() {
            return Ok(());
        }
        *revised = [diagonals[0], diagonals[1]];
        let mut lines = L::transpose(&diagonals);
        let (zero, [falling, rising]) = (rows[0].splat(0), &self.masks);
        if let Err(conflict) = self.compartments.revise(&mut lines) {
            let mut cells = [zero; N];
            for (masks, &conflict) in self.masks.iter().zip(conflict.values()) {
                cells = if conflict != 0 { *masks } else { cells };
            }
            return Err(cells);
        }
        let kept = L::transpose(&lines);
        for (row, cells) in rows.iter_mut().enumerate() {
            *cells = cells.without(falling[row].without(kept[0]) | rising[row].without(kept[1]));
        }
        Ok(())
    }
}

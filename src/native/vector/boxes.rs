//! The rules of the boxes, in the registers of `lines`. A *band* is the registers that a box spans,
//! and a *stack* is the lanes that it spans. A stack has as many lanes as it has boxes.

use super::lanes::{Lanes, Occurrences, Permutation, place_hidden};
use super::lines::LineDigits;
use crate::native::kernel::Strength;

/// The most boxes in a stack, which a 14x14 has.
const MAX_BANDS: usize = 7;

pub struct Boxes<L> {
    band_height: usize,
    bands: usize,
    /// Gives each lane the value of the next one in its stack, and the last that of the first.
    next_lane: Permutation<L>,
    /// For each band, the number of white cells in each lane's box.
    white_counts: [L; MAX_BANDS],
}

/// For each digit, whether a count is at least 1, at least 2, and so on.
struct Tally<L>([L; MAX_BANDS + 1]);

impl<L: Lanes> Tally<L> {
    /// Counts these digits, as the addition with this index.
    #[inline(always)]
    fn add(&mut self, index: usize, digits: L) {
        for level in (0..index).rev() {
            self.0[level + 1] = self.0[level + 1] | (self.0[level] & digits);
        }
        self.0[0] = self.0[0] | digits;
    }
}

impl<L: Lanes> Boxes<L> {
    /// `white` is all ones at white cells, and has a register for each line of the grid.
    #[inline(always)]
    pub fn new(white: &[L], band_height: usize) -> Boxes<L> {
        let (zero, bands) = (white[0].splat(0), white.len() / band_height);
        let mut sources = *zero.indices().values();
        sources[..white.len()].chunks_mut(bands).for_each(|stack| stack.rotate_left(1));
        let next_lane = Permutation::new(zero.with_values(sources));
        let mut white_counts = [zero; MAX_BANDS];
        for (count, band) in white_counts.iter_mut().zip(white.chunks(band_height)) {
            let mut in_lane = zero;
            for &cell in band {
                in_lane = in_lane - cell;
            }
            for _ in 0..bands {
                *count = count.permute(&next_lane) + in_lane;
            }
        }
        Boxes { band_height, bands, next_lane, white_counts }
    }

    /// The digits of the other lanes of the stack.
    #[inline(always)]
    fn in_other_lanes(&self, digits: L, bands: usize) -> L {
        let mut others = digits.permute(&self.next_lane);
        for _ in 2..bands {
            others = (others | digits).permute(&self.next_lane);
        }
        others
    }

    /// Applies each rule once to every box, given the `lines` of the same lanes. It returns the
    /// digits that the boxes need in each line. The error is the cells of the boxes with a conflict.
    #[inline(always)]
    pub fn revise<const N: usize>(
        &self,
        cells: &mut [L; N],
        lines: &LineDigits<L>,
        strength: Strength,
    ) -> Result<L, [L; N]> {
        // With the usual shape as constants, the loops are unrolled.
        let side = N.isqrt();
        match (self.band_height, self.bands) {
            shape if shape == (side, side) => {
                self.revise_shape(cells, lines, strength, (side, side))
            }
            shape => self.revise_shape(cells, lines, strength, shape),
        }
    }

    #[inline(always)]
    fn revise_shape<const N: usize>(
        &self,
        cells: &mut [L; N],
        lines: &LineDigits<L>,
        strength: Strength,
        (height, bands): (usize, usize),
    ) -> Result<L, [L; N]> {
        let zero = cells[0].splat(0);
        let is_thorough = strength == Strength::Thorough;
        // The digits of each lane's part of a box, and those of the rest of the box.
        let (mut parts, mut rests) = ([Occurrences::new(zero); MAX_BANDS], [zero; MAX_BANDS]);
        let mut in_bands = Occurrences::new(zero);
        let (mut boxes, mut sure_lines) =
            (Tally([zero; MAX_BANDS + 1]), Tally([zero; MAX_BANDS + 1]));
        let mut sure = lines.sure;
        for band in 0..bands {
            parts[band] = Occurrences::of(&cells[band * height..][..height]);
            rests[band] = self.in_other_lanes(parts[band].once, bands);
            in_bands.add(parts[band].once);
            if is_thorough {
                boxes.add(band, parts[band].once | rests[band]);
                sure_lines.add(band, sure);
                sure = sure.permute(&self.next_lane);
            }
        }
        // Setti's rule in a stack: a digit occurs in as many of its boxes as of its lines.
        let (mut tight, mut excess) = (zero, zero);
        for level in 0..bands {
            tight = tight | sure_lines.0[level].without(boxes.0[level + 1]);
            excess = excess | sure_lines.0[level].without(boxes.0[level]);
        }
        if excess.any() {
            return Err([excess.is_zero().is_zero(); N]);
        }

        let (mut confined, mut all_confined) = ([zero; MAX_BANDS], zero);
        for band in 0..bands {
            let (own, part) = (&mut cells[band * height..][..height], parts[band]);
            // If only as many digits are possible as a box has cells, each of them must occur.
            let (possible, needed) =
                ((part.once | rests[band]).count_ones::<N>(), self.white_counts[band]);
            let conflict = possible.min(needed) ^ needed;
            if conflict.any() {
                let mut cells = [zero; N];
                cells[band * height..][..height].fill(conflict.is_zero().is_zero());
                return Err(cells);
            }
            confined[band] = (part.once & (possible.equals(needed) | tight)).without(rests[band]);
            all_confined = all_confined | confined[band];
            // The digits that certainly lie in each lane's part, and so not in the rest of the box.
            let mut claimed = zero;
            if is_thorough {
                claimed = (part.once & lines.sure).without(in_bands.twice);
            } else {
                for cell in &*own {
                    claimed = claimed | cell.if_single();
                }
            }
            let taken = self.in_other_lanes(claimed, bands) | tight.without(lines.sure);
            for cell in &mut *own {
                *cell = cell.without(taken);
            }
            place_hidden(own, confined[band].without(part.twice));
        }
        if is_thorough {
            for (band, own) in cells.chunks_exact_mut(height).take(bands).enumerate() {
                for cell in own {
                    *cell = cell.without(all_confined.without(confined[band]));
                }
            }
        }
        Ok(all_confined)
    }
}

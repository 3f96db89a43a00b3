//! The propagation rules for `N` lines at once. Each lane is one line, and each register is one
//! position along the lines.
//!
//! A lane is 16 bits, and holds the candidates of one cell. `N` is 16, or 9 as in these pictures:
//!
//! ```text
//! bit    15 … 9  8  7  6  5  4  3  2  1  0
//! digit   0 … 0  9  8  7  6  5  4  3  2  1      all 0 for a black cell
//! ```
//!
//! As the grid is stored, its columns are the lanes. Transposed, its rows are:
//!
//! ```text
//!             lane 0   lane 1   …   lane 8   lanes 9-15
//!           ┌────────┬────────┬───┬────────┬────────────┐
//! cells[0]  │  r1c1  │  r1c2  │ … │  r1c9  │     0      │ ┐ pairs[0]
//! cells[1]  │  r2c1  │  r2c2  │ … │  r2c9  │     0      │ ┘
//!    ⋮      │        │        │   │        │            │     ⋮
//! cells[8]  │  r9c1  │  r9c2  │ … │  r9c9  │     0      │   pairs[4]
//!           └────────┴────────┴───┴────────┴────────────┘
//! ```
//!
//! One lane of the pairs, for a line with compartments of three and four cells:
//!
//! ```text
//! position     0 1    2 3    4 5    6 7    8
//! cells        . .    . #    # .    . .    .
//! begins      ones     0    ones     0      0
//! ends          0    ones     0     0     ones
//! window      0111   0111   1111   1111   1111
//! ```

use super::lanes::{Lanes, Occurrences, place_hidden, remove_solved, unrolled};

/// The compartments of all rows, or of all columns. The `N` positions are handled in `PAIRS`, since
/// the white cells of a pair always share a compartment.
pub struct Compartments<L, const N: usize, const PAIRS: usize> {
    /// All ones where a position is not a white cell.
    not_white: [L; N],
    pairs: [Pair<L, N>; PAIRS],
}

/// The compartment that a pair of positions belongs to.
#[derive(Clone, Copy)]
struct Pair<L, const N: usize> {
    /// All ones unless the compartment continues from the previous pair.
    begins: L,
    /// All ones where the compartment ends in this pair.
    ends: L,
    /// A mask of as many low bits as the compartment has cells.
    window: L,
    /// The left shifts of `smear`, as multipliers. 0 or 1 means no shift.
    smear_shifts: [L; 4],
    /// Where the compartment ends, the multiplier with which `mul_high` shifts right by its length.
    /// Elsewhere 0.
    right_shift: L,
}

/// The digits that each line's white cells must hold, and those that they may.
#[derive(Clone, Copy)]
pub struct LineDigits<L> {
    pub sure: L,
    pub possible: L,
}

impl<L: Lanes, const N: usize> Pair<L, N> {
    /// Extends each set bit upwards to a run as long as the compartment. Given digits, this yields
    /// the highest digit of each straight that contains one of them. Given the lowest digits of
    /// straights, it yields all their digits.
    #[inline(always)]
    fn smear(&self, mut bits: L) -> L {
        for &by in &self.smear_shifts[..if N > 9 { 4 } else { 3 }] {
            bits = bits | bits.mul_low(by);
        }
        bits
    }

    /// The lowest digits of the straights with these highest digits, where the compartment ends.
    #[inline(always)]
    fn starts(&self, ends: L) -> L {
        let starts = (ends + ends).mul_high(self.right_shift);
        // The doubling loses the digit 16.
        if N > 15 { starts | ends.shift_right::<15>().mul_low(self.right_shift) } else { starts }
    }

    #[inline(always)]
    fn in_every_straight(&self, starts: L) -> L {
        starts
            .lowest_bit()
            .mul_low(self.window)
            .without(up_to_highest(starts.shift_right::<1>(), N - 1))
    }
}

/// Sets all bits below the highest set bit, which must be among the low `width`.
#[inline(always)]
fn up_to_highest<L: Lanes>(mut bits: L, width: usize) -> L {
    bits = bits | bits.shift_right::<1>();
    bits = bits | bits.shift_right::<2>();
    bits = bits | bits.shift_right::<4>();
    if width > 8 { bits | bits.shift_right::<8>() } else { bits }
}

/// The positions of a pair.
#[inline(always)]
fn positions<const N: usize>(pair: usize) -> std::ops::Range<usize> {
    2 * pair..(2 * pair + 2).min(N)
}

impl<L: Lanes, const N: usize, const PAIRS: usize> Compartments<L, N, PAIRS> {
    /// `white` is all ones at white cells.
    #[inline(always)]
    pub fn new(white: &[L; N]) -> Self {
        let (zero, one, ones) = (white[0].splat(0), white[0].splat(1), white[0].splat(u16::MAX));
        let blank = Pair {
            begins: zero,
            ends: zero,
            window: zero,
            smear_shifts: [zero; 4],
            right_shift: zero,
        };
        let (mut pairs, mut not_white) = ([blank; PAIRS], *white);
        // For the compartment so far, `window` has a low bit for each cell, and `rest` lacks a high bit.
        let (mut window, mut rest) = (zero, ones);
        for (k, pair) in pairs.iter_mut().enumerate() {
            pair.begins = if k > 0 { white[2 * k - 1] & white[2 * k] } else { zero }.is_zero();
            (window, rest) = (window.without(pair.begins), rest | pair.begins);
            for position in positions::<N>(k) {
                not_white[position] = white[position].is_zero();
                window = window + ((window + one) & white[position]);
                rest = rest.min(rest.shift_right::<1>() | not_white[position]);
            }
            (pair.window, pair.right_shift) = (window, rest + one);
        }
        let mut stops = ones;
        for pair in pairs.iter_mut().rev() {
            window = stops.select(pair.window, window);
            pair.window = window;
            pair.ends = stops.without(window.is_zero());
            pair.right_shift = pair.right_shift & stops;
            // Three shifts cover up to eight cells. For all nine of a 9x9, the third multiplier is
            // -1, and the negation sets all higher bits.
            let top = window.shift_right::<1>() + one;
            let is_nine = if N > 9 { zero } else { window.equals(zero.splat(511)) };
            pair.smear_shifts = [
                top.min(zero.splat(2)),
                top.shift_right::<1>().min(zero.splat(4)),
                top.shift_right::<3>().min(zero.splat(16)) | is_nine,
                top.shift_right::<7>(),
            ];
            stops = pair.begins;
        }
        Compartments { not_white, pairs }
    }

    /// Applies each rule once to every line. The error is non-zero in the lanes with a conflict.
    #[inline(always)]
    pub fn revise(&self, cells: &mut [L; N]) -> Result<LineDigits<L>, L> {
        let (zero, ones) = (cells[0].splat(0), cells[0].splat(u16::MAX));
        let mut conflict = remove_solved(cells);

        // The forward pass finds each compartment's possible straights when it reaches the
        // compartment's last pair.
        let (mut any, mut every, mut sure) = ([zero; PAIRS], [zero; PAIRS], Occurrences::new(zero));
        let (mut reached, mut missing) = (ones, ones);
        unrolled(
            PAIRS,
            #[inline(always)]
            |k| {
                let pair = &self.pairs[k];
                (reached, missing) = (reached | pair.begins, missing | pair.begins);
                for position in positions::<N>(k) {
                    reached = reached & (pair.smear(cells[position]) | self.not_white[position]);
                    missing = missing.without(cells[position]);
                }
                let ends = reached.without(pair.smear(missing));
                let starts = pair.starts(ends);
                conflict = conflict | (starts.is_zero() & pair.ends);
                every[k] = pair.in_every_straight(starts);
                any[k] = pair.smear(starts);
                sure.add(every[k]);
            },
        );
        conflict = conflict | sure.twice;
        if conflict.any() {
            return Err(conflict);
        }

        let mut allowed = zero;
        for (k, pair) in self.pairs.iter().enumerate().rev() {
            allowed = allowed | any[k].without(sure.once) | every[k];
            for position in positions::<N>(k) {
                cells[position] = cells[position] & allowed;
            }
            allowed = allowed.without(pair.begins);
        }
        let places = Occurrences::of(cells);
        place_hidden(cells, sure.once.without(places.twice));
        Ok(LineDigits { sure: sure.once, possible: places.once })
    }

    /// Finds the same conflicts as `revise` at a fraction of the cost, provided that no cell has
    /// several candidates.
    #[inline(always)]
    pub fn check_solved(&self, cells: &[L; N]) -> L {
        let (mut conflicts, mut union) = (Occurrences::of(cells).twice, cells[0].splat(0));
        for (k, pair) in self.pairs.iter().enumerate() {
            union = union.without(pair.begins);
            for position in positions::<N>(k) {
                union = union | cells[position];
            }
            let gaps = union ^ union.lowest_bit().mul_low(pair.window);
            conflicts = conflicts | ((gaps | union.is_zero()) & pair.ends);
        }
        conflicts
    }

    /// Removes the `forbidden` digits. Where only one compartment of a line can hold a `required`
    /// digit, it also removes that compartment's candidates that are too far from the digit to be
    /// in one straight with it.
    #[inline(always)]
    pub fn impose(&self, cells: &mut [L; N], required: L, forbidden: L) {
        let (zero, one) = (required.splat(0), required.splat(1));
        let (mut held, mut union, mut holders) = ([zero; PAIRS], zero, Occurrences::new(zero));
        for (k, pair) in self.pairs.iter().enumerate() {
            union = union.without(pair.begins);
            for position in positions::<N>(k) {
                union = union | cells[position];
            }
            held[k] = union & pair.ends;
            holders.add(held[k]);
        }
        let (required, mut too_far) = (required.without(holders.twice), zero);
        for (k, pair) in self.pairs.iter().enumerate().rev() {
            let needed = held[k] & required;
            let too_high = zero - needed.lowest_bit().mul_low(pair.window + one);
            let too_low = up_to_highest(needed, N).mul_high(pair.right_shift);
            too_far = too_far | too_high | too_low;
            for position in positions::<N>(k) {
                cells[position] = cells[position].without(too_far | forbidden);
            }
            too_far = too_far.without(pair.begins);
        }
    }
}

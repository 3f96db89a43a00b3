//! The propagation rules for nine lines at once: a lane is a line, a register a position in it.
//!
//! A lane is 16 bits, and holds the candidates of one cell:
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
//! continues     0    ones     0    ones   ones
//! ends          0    ones     0     0     ones
//! window      0111   0111   1111   1111   1111
//! ```

use std::array::from_fn;

use super::lanes::Lanes;

/// Positions go in pairs, since a pair's white cells always share a compartment.
const PAIRS: usize = 5;

/// The compartments of all rows, or of all columns.
pub struct Compartments {
    /// All ones where a position is not a white cell.
    not_white: [Lanes; 9],
    pairs: [Pair; PAIRS],
}

/// The compartment that a pair of positions belongs to.
#[derive(Clone, Copy)]
struct Pair {
    /// All ones where it goes on from the pair before.
    continues: Lanes,
    /// All ones where it ends in this pair.
    ends: Lanes,
    /// As many low bits as it is long.
    window: Lanes,
    /// Multipliers for the shifts that smear a mask over its length; 0 for no shift.
    down: [Lanes; 4],
    up: [Lanes; 4],
}

/// For each length, the power of two that shifts by this step of a smear, in a byte.
const fn multipliers(step: usize, down: bool) -> [u8; 16] {
    let mut table = [0; 16];
    let covered = 1 << step;
    let mut length = covered + 1;
    while length <= 9 {
        let shift = if length - covered < covered { length - covered } else { covered };
        table[length] = if down { 1 << (8 - shift) } else { 1 << shift };
        length += 1;
    }
    table
}

const DOWN: [[u8; 16]; 4] =
    [multipliers(0, true), multipliers(1, true), multipliers(2, true), multipliers(3, true)];
const UP: [[u8; 16]; 4] =
    [multipliers(0, false), multipliers(1, false), multipliers(2, false), multipliers(3, false)];

impl Pair {
    /// The starts of the straights that hold any of `digits`.
    #[inline(always)]
    fn starts_touching(&self, mut digits: Lanes) -> Lanes {
        for by in self.down {
            digits = digits | digits.mul_high(by);
        }
        digits
    }

    #[inline(always)]
    fn in_any_straight(&self, mut starts: Lanes) -> Lanes {
        for by in self.up {
            starts = starts | starts.mul_low(by);
        }
        starts
    }

    #[inline(always)]
    fn in_every_straight(&self, starts: Lanes) -> Lanes {
        let mut below_highest = starts.shift_right::<1>();
        below_highest = below_highest | below_highest.shift_right::<1>();
        below_highest = below_highest | below_highest.shift_right::<2>();
        below_highest = below_highest | below_highest.shift_right::<4>();
        lowest(starts).mul_low(self.window).without(below_highest)
    }
}

#[inline(always)]
fn lowest(digits: Lanes) -> Lanes {
    digits & (digits.cpu().splat(0) - digits)
}

/// The bits seen so far, and those seen more than once.
#[derive(Clone, Copy)]
pub struct Seen {
    pub once: Lanes,
    pub twice: Lanes,
}

impl Seen {
    #[inline(always)]
    pub fn new(first: Lanes) -> Seen {
        Seen { once: first, twice: first.cpu().splat(0) }
    }

    #[inline(always)]
    pub fn add(&mut self, bits: Lanes) {
        self.twice = self.twice | (self.once & bits);
        self.once = self.once | bits;
    }
}

/// The rules for one direction of the grid.
pub trait Revise {
    /// Applies each rule once to every line. The result is not 0 in the lanes with a conflict.
    fn revise(&self, cells: &mut [Lanes; 9]) -> Lanes;
}

/// Takes the digits of solved cells from the others in their lanes, or in whatever units `widen`
/// makes of the lanes. Returns the digits that are solved twice.
#[inline(always)]
pub fn remove_solved<const N: usize>(
    cells: &mut [Lanes; N],
    widen: impl Fn(Seen) -> Seen,
) -> Lanes {
    let cpu = cells[0].cpu();
    let (mut solved, mut is_single) = (Seen::new(cpu.splat(0)), *cells);
    for i in 0..N {
        is_single[i] = (cells[i] & (cells[i] - cpu.splat(1))).zeros();
        solved.add(cells[i] & is_single[i]);
    }
    let solved = widen(solved);
    for i in 0..N {
        cells[i] = cells[i].without(solved.once.without(is_single[i]));
    }
    solved.twice
}

/// Places digits that have one place. A cell that is the only place for two keeps one of them,
/// and the next pass misses the other.
#[inline(always)]
pub fn place_hidden(cells: &mut [Lanes], hidden: Lanes) {
    for cell in cells {
        let forced = *cell & hidden;
        *cell = lowest(forced) | (*cell & forced.zeros());
    }
}

impl Compartments {
    /// `white` is all ones at white cells.
    #[inline(always)]
    pub fn new(white: &[Lanes; 9]) -> Compartments {
        let cpu = white[0].cpu();
        let (zero, one) = (cpu.splat(0), cpu.splat(1));
        let blank =
            Pair { continues: zero, ends: zero, window: zero, down: [zero; 4], up: [zero; 4] };
        let mut pairs = [blank; PAIRS];
        let mut so_far = [zero; PAIRS];
        for k in 0..PAIRS {
            // All ones is -1, so subtracting a mask counts it.
            so_far[k] = zero - white[2 * k] - *white.get(2 * k + 1).unwrap_or(&zero);
            if k > 0 {
                pairs[k].continues = white[2 * k - 1] & white[2 * k];
                so_far[k] = so_far[k] + (so_far[k - 1] & pairs[k].continues);
            }
        }
        let (mut length, mut goes_on) = (zero, zero);
        for (pair, so_far) in pairs.iter_mut().zip(so_far).rev() {
            length = goes_on.select(length, so_far);
            pair.ends = (goes_on | length.zeros()).zeros();
            pair.window = one;
            for step in 0..4 {
                pair.down[step] = length.look_up(DOWN[step]).shift_left::<8>();
                pair.up[step] = length.look_up(UP[step]);
            }
            pair.window = pair.in_any_straight(one);
            goes_on = pair.continues;
        }
        Compartments {
            not_white: from_fn(
                #[inline(always)]
                |i| white[i].zeros(),
            ),
            pairs,
        }
    }
}

impl Revise for Compartments {
    #[inline(always)]
    fn revise(&self, cells: &mut [Lanes; 9]) -> Lanes {
        let cpu = cells[0].cpu();
        let (zero, ones) = (cpu.splat(0), cpu.splat(u16::MAX));

        let repeats = remove_solved(
            cells,
            #[inline(always)]
            |solved| solved,
        );

        // Going forward gives each compartment's starts at its end; going back spreads them.
        let mut starts = [zero; PAIRS];
        let (mut unreached, mut union) = (zero, zero);
        for (k, pair) in self.pairs.iter().enumerate() {
            (unreached, union) = (unreached & pair.continues, union & pair.continues);
            for (&cell, &not_white) in cells[2 * k..].iter().zip(&self.not_white[2 * k..]).take(2) {
                unreached = unreached | ones.without(pair.starts_touching(cell) | not_white);
                union = union | cell;
            }
            starts[k] = ones.without(unreached | pair.starts_touching(ones.without(union)));
        }
        for k in (1..PAIRS).rev() {
            starts[k - 1] = self.pairs[k].continues.select(starts[k], starts[k - 1]);
        }

        let mut conflict = repeats;
        let mut line_sure = Seen::new(zero);
        let mut sure = [zero; PAIRS];
        for (k, pair) in self.pairs.iter().enumerate() {
            sure[k] = pair.in_every_straight(starts[k]);
            line_sure.add(sure[k] & pair.ends);
            conflict = conflict | (starts[k].zeros() & pair.ends);
        }

        let mut places = Seen::new(zero);
        for (k, pair) in self.pairs.iter().enumerate() {
            let allowed = pair.in_any_straight(starts[k]).without(line_sure.once.without(sure[k]));
            for cell in &mut cells[2 * k..(2 * k + 2).min(9)] {
                *cell = *cell & allowed;
                places.add(*cell);
            }
        }
        place_hidden(cells, line_sure.once.without(places.twice));
        conflict | line_sure.twice
    }
}

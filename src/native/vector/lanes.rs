//! Sixteen 16-bit lanes, in whatever registers the processor has.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

/// A vector of sixteen 16-bit lanes. Holding a value proves that the processor supports the type's
/// instructions, which is why the constructors take an existing value as `self`. All methods are
/// `#[inline(always)]`.
pub trait Lanes:
    Copy
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    /// Runs `work` with this type's instruction set enabled. That applies only to the functions
    /// that `work` calls if they are `#[inline(always)]`.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    fn with_values(self, values: [u16; 16]) -> Self;
    /// Each byte in a lane of its own.
    fn widen(self, bytes: [u8; 16]) -> Self;
    /// The lanes as bytes, for lanes below 256.
    fn narrow(self) -> [u8; 16];
    fn values(&self) -> &[u16; 16];

    /// All ones where the lanes are equal.
    fn equals(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// The low 16 bits of the product. Multiplying by 2ⁿ shifts left by n.
    fn mul_low(self, other: Self) -> Self;
    /// The high 16 bits of the product. Multiplying by 2ⁿ shifts right by 16 - n.
    fn mul_high(self, other: Self) -> Self;
    fn shift_left<const BITS: i32>(self) -> Self;
    fn shift_right<const BITS: i32>(self) -> Self;
    /// Whether any bit is set.
    fn any(self) -> bool;
    /// The number of set bits in each lane, for lanes below 512.
    fn count_ones(self) -> Self;
    /// The greatest value of any lane.
    fn greatest(self) -> u16;

    /// Swaps rows and columns of nine lanes in nine registers. Lanes from 9 up must be 0.
    fn transpose(rows: &[Self; 9]) -> [Self; 9];
    /// Views the lanes as a 4x4 square, and rotates the first three lanes of each row left by one.
    fn rotate_rows(self) -> Self;
    /// The same for the columns of the square.
    fn rotate_columns(self) -> Self;

    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        self.with_values([value; 16])
    }

    /// All ones where a lane is 0.
    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(self.splat(0))
    }

    /// Each lane's lowest bit.
    #[inline(always)]
    fn lowest_bit(self) -> Self {
        self & (self.splat(0) - self)
    }

    /// Each lane without its lowest bit.
    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & (self - self.splat(1))
    }

    /// `yes` where this mask is all ones, and `no` where it is 0.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        (yes & self) | no.without(self)
    }

    /// Each lane's index, from 0 to 15.
    #[inline(always)]
    fn indices(self) -> Self {
        self.with_values([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
    }

    /// Clears the bits outside `keep` in one lane, and leaves the other lanes unchanged.
    #[inline(always)]
    fn restricted(self, lane: usize, keep: u16) -> Self {
        self.without(self.indices().equals(self.splat(lane as u16)).without(self.splat(keep)))
    }
}

/// The bits that have occurred at least once, and those that have occurred at least twice.
#[derive(Clone, Copy)]
pub struct Occurrences<L> {
    pub once: L,
    pub twice: L,
}

impl<L: Lanes> Occurrences<L> {
    #[inline(always)]
    pub fn new(first: L) -> Occurrences<L> {
        Occurrences { once: first, twice: first.splat(0) }
    }

    #[inline(always)]
    pub fn of<const N: usize>(all: &[L; N]) -> Occurrences<L> {
        let mut occurrences = Occurrences::new(all[0]);
        for &bits in &all[1..] {
            occurrences.add(bits);
        }
        occurrences
    }

    #[inline(always)]
    pub fn add(&mut self, bits: L) {
        self.twice = self.twice | (self.once & bits);
        self.once = self.once | bits;
    }
}

/// Maps nine registers one by one. Copying this way keeps them in registers, whereas assigning the
/// array would call `memcpy`.
#[inline(always)]
pub fn map_registers<T, U>([a, b, c, d, e, f, g, h, i]: &[T; 9], map: impl Fn(&T) -> U) -> [U; 9] {
    [map(a), map(b), map(c), map(d), map(e), map(f), map(g), map(h), map(i)]
}

#[inline(always)]
pub fn copy<L: Lanes>(cells: &[L; 9]) -> [L; 9] {
    map_registers(
        cells,
        #[inline(always)]
        |&cell| cell,
    )
}

/// Removes the digit of each solved cell from the other cells in the same lane. Returns the digits
/// that are in two solved cells.
#[inline(always)]
pub fn remove_solved<L: Lanes>(cells: &mut [L; 9]) -> L {
    let singles = map_registers(
        cells,
        #[inline(always)]
        |&cell| cell & cell.without_lowest_bit().is_zero(),
    );
    let solved = Occurrences::of(&singles);
    for i in 0..9 {
        cells[i] = cells[i].without(solved.once) | singles[i];
    }
    solved.twice
}

/// Places the `hidden` digits, each of which has only one possible cell. A cell that gets two of
/// them keeps the lower, and the next pass finds the conflict that the other has no cell.
#[inline(always)]
pub fn place_hidden<L: Lanes>(cells: &mut [L; 9], hidden: L) {
    for cell in cells {
        let forced = *cell & hidden;
        *cell = forced.lowest_bit() | (*cell & forced.is_zero());
    }
}

/// Each lane's sum over the registers. Candidates are only ever removed, so any change alters it.
#[inline(always)]
pub fn lane_sums<L: Lanes>(cells: &[L; 9]) -> L {
    let [a, b, c, d, e, f, g, h, i] = *cells;
    (a + b + c) + (d + e + f) + (g + h + i)
}

/// The register and the lane with the greatest score, unless all are 0. Scores are below 4096.
#[inline(always)]
pub fn arg_max<L: Lanes>(scores: &[L; 9]) -> Option<(usize, usize)> {
    // The low four bits hold the register's index in the first maximum, and the lane's in the
    // second.
    let mut best = scores[0].shift_left::<4>();
    for (register, score) in (1..).zip(&scores[1..]) {
        best = best.max(score.shift_left::<4>() | score.splat(register));
    }
    let greatest = (best.without(best.splat(15)) | best.indices()).greatest();
    let lane = usize::from(greatest & 15);
    (greatest > 15).then(|| (usize::from(best.values()[lane] & 15), lane))
}

//! Sixteen 16-bit lanes, in whatever registers the processor has.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

/// A value of this type is proof that the processor can work on it, so each new one is made from
/// another. All methods are `#[inline(always)]`.
pub trait Lanes:
    Copy
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    /// Runs `work` compiled for these registers. Whatever it calls must be `#[inline(always)]` to gain.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    fn with(self, values: [u16; 16]) -> Self;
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
    /// The low half of the product: a shift to the left, by a power of two.
    fn mul_low(self, other: Self) -> Self;
    /// The high half of the product: a shift to the right, by a power of two.
    fn mul_high(self, other: Self) -> Self;
    fn shift_left<const BITS: i32>(self) -> Self;
    fn shift_right<const BITS: i32>(self) -> Self;
    /// Whether any bit is set.
    fn any(self) -> bool;
    /// The number of bits, for lanes below 512.
    fn count(self) -> Self;
    /// The greatest value of any lane.
    fn greatest(self) -> u16;

    /// Swaps rows and columns of nine lanes in nine registers. Lanes from 9 up must be 0.
    fn transpose(rows: &[Self; 9]) -> [Self; 9];
    /// With the lanes as a 4x4 square: each of the top left nine takes the value to its right, and
    /// the third of a row that of the first.
    fn turn_rows(self) -> Self;
    /// The same for the columns of the square.
    fn turn_columns(self) -> Self;

    #[inline(always)]
    fn splat(self, value: u16) -> Self {
        self.with([value; 16])
    }

    /// All ones where a lane is 0.
    #[inline(always)]
    fn zeros(self) -> Self {
        self.equals(self.splat(0))
    }

    /// Each lane's lowest bit.
    #[inline(always)]
    fn lowest(self) -> Self {
        self & (self.splat(0) - self)
    }

    /// Each lane without its lowest bit.
    #[inline(always)]
    fn rest(self) -> Self {
        self & (self - self.splat(1))
    }

    /// `yes` where this mask is all ones, and `no` where it is 0.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        (yes & self) | no.without(self)
    }

    /// Each lane's number.
    #[inline(always)]
    fn numbers(self) -> Self {
        self.with([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
    }

    /// The lanes with only the bits of `keep` left in one of them.
    #[inline(always)]
    fn restricted(self, lane: usize, keep: u16) -> Self {
        self.without(self.numbers().equals(self.splat(lane as u16)).without(self.splat(keep)))
    }
}

/// The bits seen so far, and those seen more than once.
#[derive(Clone, Copy)]
pub struct Seen<L> {
    pub once: L,
    pub twice: L,
}

impl<L: Lanes> Seen<L> {
    #[inline(always)]
    pub fn new(first: L) -> Seen<L> {
        Seen { once: first, twice: first.splat(0) }
    }

    #[inline(always)]
    pub fn of<const N: usize>(all: &[L; N]) -> Seen<L> {
        let mut seen = Seen::new(all[0]);
        for &bits in &all[1..] {
            seen.add(bits);
        }
        seen
    }

    #[inline(always)]
    pub fn add(&mut self, bits: L) {
        self.twice = self.twice | (self.once & bits);
        self.once = self.once | bits;
    }
}

/// Maps nine registers one by one. As a copy, this keeps them in registers, where the assignment of
/// an array would call `memcpy`.
#[inline(always)]
pub fn each<T, U>([a, b, c, d, e, f, g, h, i]: &[T; 9], map: impl Fn(&T) -> U) -> [U; 9] {
    [map(a), map(b), map(c), map(d), map(e), map(f), map(g), map(h), map(i)]
}

#[inline(always)]
pub fn copy<L: Lanes>(cells: &[L; 9]) -> [L; 9] {
    each(
        cells,
        #[inline(always)]
        |&cell| cell,
    )
}

/// Takes the digits of solved cells from the others in their lanes. Returns those solved twice.
#[inline(always)]
pub fn remove_solved<L: Lanes>(cells: &mut [L; 9]) -> L {
    let singles = each(
        cells,
        #[inline(always)]
        |&cell| cell & cell.rest().zeros(),
    );
    let solved = Seen::of(&singles);
    for i in 0..9 {
        cells[i] = cells[i].without(solved.once) | singles[i];
    }
    solved.twice
}

/// Places digits that have one place. A cell that is the only place for two keeps one of them,
/// and the next pass misses the other.
#[inline(always)]
pub fn place_hidden<L: Lanes>(cells: &mut [L; 9], hidden: L) {
    for cell in cells {
        let forced = *cell & hidden;
        *cell = forced.lowest() | (*cell & forced.zeros());
    }
}

/// Each lane's sum. Candidates only ever go, so it changes whenever one does.
#[inline(always)]
pub fn total<L: Lanes>(cells: &[L; 9]) -> L {
    let [a, b, c, d, e, f, g, h, i] = *cells;
    (a + b + c) + (d + e + f) + (g + h + i)
}

/// The register and the lane with the greatest score, unless all are 0. Scores are below 4096.
#[inline(always)]
pub fn best<L: Lanes>(scores: &[L; 9]) -> Option<(usize, usize)> {
    // The low four bits carry first the register, and then the lane.
    let mut best = scores[0].shift_left::<4>();
    for (register, score) in (1..).zip(&scores[1..]) {
        best = best.max(score.shift_left::<4>() | score.splat(register));
    }
    let greatest = (best.without(best.splat(15)) | best.numbers()).greatest();
    let lane = usize::from(greatest & 15);
    (greatest > 15).then(|| (usize::from(best.values()[lane] & 15), lane))
}

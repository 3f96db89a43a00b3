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
    /// The number of set bits in each lane, for lanes of up to `N` bits.
    fn count_ones<const N: usize>(self) -> Self;
    /// The greatest value of any lane.
    fn greatest(self) -> u16;

    /// Swaps rows and columns of `N` lanes in `N` registers, where `N` is 9 or 16. Any further
    /// lanes must be 0.
    fn transpose<const N: usize>(rows: &[Self; N]) -> [Self; N];
    fn permute(self, permutation: &Permutation<Self>) -> Self;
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

    /// The lanes that have one bit, and 0 for the others.
    #[inline(always)]
    fn if_single(self) -> Self {
        self & self.without_lowest_bit().is_zero()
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

/// A way to move lanes, in the forms that processors need.
pub struct Permutation<L> {
    /// For each lane, the index of the lane whose value it takes.
    pub sources: L,
    /// For each byte, its index in the same half of the vector, or in the other half. 128 is none.
    pub near_bytes: L,
    pub far_bytes: L,
}

impl<L: Lanes> Permutation<L> {
    #[inline(always)]
    pub fn new(sources: L) -> Permutation<L> {
        let bytes =
            (sources & sources.splat(7)).mul_low(sources.splat(0x202)) + sources.splat(0x100);
        let is_near = ((sources ^ sources.indices()) & sources.splat(8)).is_zero();
        let none = sources.splat(0x8080);
        Permutation {
            sources,
            near_bytes: is_near.select(bytes, none),
            far_bytes: is_near.select(none, bytes),
        }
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
    pub fn of(all: &[L]) -> Occurrences<L> {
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

/// A loop of up to 16 rounds, always unrolled, so that the arrays that it indexes stay in registers.
#[inline(always)]
pub fn unrolled(count: usize, mut work: impl FnMut(usize)) {
    macro_rules! rounds {
        ($($index:literal)+) => {$(
            if $index < count {
                work($index);
            }
        )+};
    }
    rounds!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
}

/// Copies registers one by one, whereas assigning the array would call `memcpy`.
#[inline(always)]
pub fn copy<L: Lanes, const N: usize>(cells: &[L; N]) -> [L; N] {
    let mut copies = [cells[0]; N];
    unrolled(
        N,
        #[inline(always)]
        |index| copies[index] = cells[index],
    );
    copies
}

/// Removes the digit of each solved cell from the other cells in the same lane. Returns the digits
/// that are in two solved cells.
#[inline(always)]
pub fn remove_solved<L: Lanes, const N: usize>(cells: &mut [L; N]) -> L {
    let mut singles = [cells[0]; N];
    for i in 0..N {
        singles[i] = cells[i].if_single();
    }
    let solved = Occurrences::of(&singles);
    for i in 0..N {
        cells[i] = cells[i].without(solved.once) | singles[i];
    }
    solved.twice
}

/// Places the `hidden` digits, each of which has only one possible cell. A cell that gets two of
/// them keeps the lower, and the next pass finds the conflict that the other has no cell.
#[inline(always)]
pub fn place_hidden<L: Lanes>(cells: &mut [L], hidden: L) {
    for cell in cells {
        let forced = *cell & hidden;
        *cell = forced.lowest_bit() | (*cell & forced.is_zero());
    }
}

/// A fingerprint of the candidates. They are only ever removed, so any change alters it.
#[derive(Clone, Copy)]
pub struct Fingerprint<L>([L; 2]);

impl<L: Lanes> Fingerprint<L> {
    /// Each lane's sum over the registers. Above 12 digits that can overflow, so the high bytes are
    /// then also summed on their own.
    #[inline(always)]
    pub fn of<const N: usize>(cells: &[L; N]) -> Fingerprint<L> {
        let mut sums = [cells[0].splat(0); 2];
        for &cell in cells {
            sums[0] = sums[0] + cell;
            if N > 12 {
                sums[1] = sums[1] + cell.shift_right::<8>();
            }
        }
        Fingerprint(sums)
    }

    #[inline(always)]
    pub fn differs(self, other: Fingerprint<L>) -> bool {
        ((self.0[0] ^ other.0[0]) | (self.0[1] ^ other.0[1])).any()
    }
}

//! Digits, and sets of them as bitmasks.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// The largest number of rows, columns and digits.
pub const MAX_SIZE: usize = 64;

/// A number from 1 to 64.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 64.
    #[inline]
    pub fn new(value: u8) -> Option<Digit> {
        NonZeroU8::new(if usize::from(value) <= MAX_SIZE { value } else { 0 }).map(Digit)
    }

    /// The value, from 1.
    #[inline]
    pub fn get(self) -> u8 {
        self.0.get()
    }

    /// The value of a cell as files write it, with 0 for none.
    #[inline]
    pub(crate) fn or_zero(digit: Option<Digit>) -> u8 {
        digit.map_or(0, Digit::get)
    }

    /// The value counted from 0.
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.get()) - 1
    }

    #[inline]
    pub(crate) fn from_index(index: usize) -> Digit {
        debug_assert!(index < MAX_SIZE);
        Digit(NonZeroU8::MIN.saturating_add(index as u8))
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of digits. Bit 0 is the digit 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(pub u64);

impl DigitSet {
    pub const EMPTY: DigitSet = DigitSet(0);
    pub const ANY: DigitSet = DigitSet(u64::MAX);

    /// The digits 1 to `count`.
    #[inline]
    pub fn up_to(count: usize) -> DigitSet {
        DigitSet(u64::MAX.checked_shr(64 - count as u32).unwrap_or(0))
    }

    /// `length` consecutive digits from `start`.
    #[inline]
    pub fn straight(start: Digit, length: usize) -> DigitSet {
        DigitSet(Self::up_to(length).0 << start.index())
    }

    #[inline]
    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn meets(self, other: DigitSet) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn lowest(self) -> Option<Digit> {
        (self.0 != 0).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    #[inline]
    pub fn highest(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::from_index(index as usize))
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub fn only(self) -> Option<Digit> {
        if self.has_several() { None } else { self.lowest() }
    }

    /// The digits in rising order.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let digit = rest.lowest()?;
            rest.0 &= rest.0 - 1;
            Some(digit)
        })
    }

    /// The runs of consecutive digits in the set.
    pub fn blocks(self) -> impl Iterator<Item = DigitSet> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let start = rest.lowest()?;
            let block = Self::straight(start, (rest.0 >> start.index()).trailing_ones() as usize);
            rest -= block;
            Some(block)
        })
    }

    /// The smaller half of the digits, rounded down.
    pub fn lower_half(self) -> DigitSet {
        self - DigitSet((0..self.len() / 2).fold(self.0, |rest, _| rest & (rest - 1)))
    }

    /// The starts of the straights of this length that hold any of these digits.
    #[inline]
    pub fn starts_touching(self, length: usize) -> DigitSet {
        self.smear(length, |bits, by| bits >> by)
    }

    /// The starts of the straights of this length that consist of these digits.
    #[inline]
    pub fn starts_within(self, length: usize) -> DigitSet {
        let inside = DigitSet(!DigitSet(!self.0).starts_touching(length).0);
        inside & Self::up_to(MAX_SIZE + 1 - length)
    }

    /// Where a straight over cells with these candidates can start: every cell must have a
    /// candidate in it, and every digit of it a cell.
    #[inline]
    pub fn straight_starts(cells: impl ExactSizeIterator<Item = DigitSet>) -> DigitSet {
        let length = cells.len();
        let (mut union, mut reached) = (DigitSet::EMPTY, DigitSet::ANY);
        for digits in cells {
            union |= digits;
            reached &= digits.starts_touching(length);
        }
        reached & union.starts_within(length)
    }

    /// The digits of any straight of this length that starts at one of these.
    #[inline]
    pub fn in_any_straight(self, length: usize) -> DigitSet {
        self.smear(length, |bits, by| bits << by)
    }

    /// The digits of every straight of this length that starts at one of these.
    #[inline]
    pub fn in_every_straight(self, length: usize) -> DigitSet {
        match (self.lowest(), self.highest()) {
            (Some(low), Some(high)) => Self::straight(low, length) & Self::straight(high, length),
            _ => Self::EMPTY,
        }
    }

    /// The union of the shifts by 0 to `length - 1`, by doubling.
    #[inline]
    fn smear(self, length: usize, shift: impl Fn(u64, usize) -> u64) -> DigitSet {
        let (mut bits, mut covered) = (self.0, 1);
        while covered < length {
            let step = covered.min(length - covered);
            bits |= shift(bits, step);
            covered += step;
        }
        DigitSet(bits)
    }
}

impl From<Digit> for DigitSet {
    #[inline]
    fn from(digit: Digit) -> DigitSet {
        DigitSet(1 << digit.index())
    }
}

impl From<Option<Digit>> for DigitSet {
    #[inline]
    fn from(digit: Option<Digit>) -> DigitSet {
        let value = Digit::or_zero(digit);
        DigitSet(u64::from(value != 0) << (value.wrapping_sub(1) & 63))
    }
}

impl<T: Into<DigitSet>> FromIterator<T> for DigitSet {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> DigitSet {
        items.into_iter().fold(DigitSet::EMPTY, |set, item| set | item.into())
    }
}

macro_rules! set_operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, $bits:expr) => {
        impl $op for DigitSet {
            type Output = DigitSet;

            #[inline]
            fn $method(self, other: DigitSet) -> DigitSet {
                DigitSet($bits(self.0, other.0))
            }
        }

        impl $assign for DigitSet {
            #[inline]
            fn $assign_method(&mut self, other: DigitSet) {
                *self = self.$method(other);
            }
        }
    };
}
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
set_operator!(Sub sub, SubAssign sub_assign, |a: u64, b: u64| a & !b);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn straights_match_their_definitions() {
        for set in [0b1011101, 0, u64::MAX, 0xf0f0_0000_ffff_0001, 0xe << 60].map(DigitSet) {
            for length in 1..=64 {
                let starts = DigitSet::up_to(65 - length);
                let straight = |start| DigitSet::straight(start, length);
                let within = starts.iter().filter(|&s| (straight(s) - set).is_empty());
                assert_eq!(set.starts_within(length), within.collect());
                let touching = starts.iter().filter(|&s| straight(s).meets(set));
                assert_eq!(set.starts_touching(length) & starts, touching.collect());
                let each = || (set & starts).iter().map(straight);
                assert_eq!((set & starts).in_any_straight(length), each().collect());
                let common = each().reduce(|a, b| a & b).unwrap_or_default();
                assert_eq!((set & starts).in_every_straight(length), common);
            }
        }
    }
}

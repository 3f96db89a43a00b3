//! The lanes in two of the 128-bit registers that every target has: SSE2, NEON, or WebAssembly's.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use wide::bytemuck::{cast, cast_ref};
use wide::{u8x16, u16x8, u64x2};

use super::lanes::Lanes;

#[derive(Clone, Copy, Default)]
pub struct Portable([u16x8; 2]);

macro_rules! half_by_half {
    ($(fn $name:ident = $method:ident;)+) => {$(
        #[inline(always)]
        fn $name(self, other: Portable) -> Portable {
            Portable([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
        }
    )+};
}

macro_rules! operators {
    ($($operator:ident $method:ident;)+) => {$(
        impl $operator for Portable {
            type Output = Portable;
            half_by_half!(fn $method = $method;);
        }
    )+};
}

operators!(BitAnd bitand; BitOr bitor; BitXor bitxor; Add add; Sub sub;);

impl Lanes for Portable {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn with_values(self, values: [u16; 16]) -> Portable {
        Portable(cast(values))
    }

    #[inline(always)]
    fn widen(self, bytes: [u8; 16]) -> Portable {
        let bytes = u8x16::from_array(bytes);
        Portable([u16x8::from_u8x16_low(bytes), u16x8::from_u8x16_high(bytes)])
    }

    #[inline(always)]
    fn narrow(self) -> [u8; 16] {
        u8x16::narrow_i16x8(cast(self.0[0]), cast(self.0[1])).to_array()
    }

    #[inline(always)]
    fn values(&self) -> &[u16; 16] {
        cast_ref(&self.0)
    }

    half_by_half! {
        fn equals = simd_eq;
        fn min = min;
        fn max = max;
        fn mul_high = mul_keep_high;
    }

    #[inline(always)]
    fn mul_low(self, other: Portable) -> Portable {
        Portable([self.0[0] * other.0[0], self.0[1] * other.0[1]])
    }

    #[inline(always)]
    fn without(self, other: Portable) -> Portable {
        Portable([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Portable {
        Portable([self.0[0] << BITS, self.0[1] << BITS])
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Portable {
        Portable([self.0[0] >> BITS, self.0[1] >> BITS])
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0[0] | self.0[1] != u16x8::ZERO
    }

    #[inline(always)]
    fn count_ones(self) -> Portable {
        let twos = self - (self.shift_right::<1>() & self.splat(0x55));
        let fours = (twos & self.splat(0x133)) + (twos.shift_right::<2>() & self.splat(0x33));
        // The multiplication sums the three nibbles into the highest nibble.
        fours.mul_low(self.splat(0x1110)).shift_right::<12>()
    }

    #[inline(always)]
    fn greatest(self) -> u16 {
        self.0[0].max(self.0[1]).reduce_max()
    }

    #[inline(always)]
    fn transpose(rows: &[Portable; 9]) -> [Portable; 9] {
        let square = u16x8::transpose(from_fn(|row| rows[row].0[0]));
        let mut columns = [Portable::default(); 9];
        for (column, first_eight) in square.into_iter().enumerate() {
            columns[column].0[0] = first_eight;
        }
        columns[8].0[0] = u16x8::from_array(from_fn(|row| rows[row].values()[8]));
        for (column, &ninth) in columns.iter_mut().zip(rows[8].values()) {
            column.0[1] = u16x8::from_array([ninth, 0, 0, 0, 0, 0, 0, 0]);
        }
        columns
    }

    #[inline(always)]
    fn rotate_rows(self) -> Portable {
        let rotate = |half: u16x8| {
            let [a, b, c, d, e, f, g, h] = half.to_array();
            u16x8::from_array([b, c, a, d, f, g, e, h])
        };
        Portable([rotate(self.0[0]), rotate(self.0[1])])
    }

    #[inline(always)]
    fn rotate_columns(self) -> Portable {
        let [first, second, third, fourth]: [u64; 4] = cast(self.0);
        Portable(cast([u64x2::from_array([second, third]), u64x2::from_array([first, fourth])]))
    }
}

//! The lanes in two of the 128-bit registers that every target has: SSE2, NEON, or WebAssembly's.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use wide::bytemuck::{cast, cast_ref};
use wide::{u8x16, u16x8, u64x2};

use super::lanes::{Lanes, Permutation};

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
    fn count_ones<const N: usize>(self) -> Portable {
        let twos = self - (self.shift_right::<1>() & self.splat(0x5555));
        let fours = (twos & self.splat(0x3333)) + (twos.shift_right::<2>() & self.splat(0x3333));
        // A multiplication sums the nibbles into the highest nibble, or the bytes into the high byte.
        if N < 16 {
            return fours.mul_low(self.splat(0x1111)).shift_right::<12>();
        }
        let bytes = (fours + fours.shift_right::<4>()) & self.splat(0xf0f);
        bytes.mul_low(self.splat(0x101)).shift_right::<8>()
    }

    #[inline(always)]
    fn permute(self, permutation: &Permutation<Portable>) -> Portable {
        // SSE2 cannot look up bytes.
        if cfg!(all(target_feature = "sse2", not(target_feature = "ssse3"))) {
            let source = |lane: usize| usize::from(permutation.sources.values()[lane] & 15);
            return self.with_values(from_fn(|lane| self.values()[source(lane)]));
        }
        let [own, near, far]: [[u8x16; 2]; 3] =
            cast([self.0, permutation.near_bytes.0, permutation.far_bytes.0]);
        let half =
            |at: usize| own[at].shuffle_zeroing(near[at]) | own[1 - at].shuffle_zeroing(far[at]);
        Portable(cast([half(0), half(1)]))
    }

    #[inline(always)]
    fn greatest(self) -> u16 {
        self.0[0].max(self.0[1]).reduce_max()
    }

    #[inline(always)]
    fn transpose<const N: usize>(rows: &[Portable; N]) -> [Portable; N] {
        let mut columns = [Portable::default(); N];
        for (top, left) in
            [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().take(if N == 16 { 4 } else { 1 })
        {
            let square = u16x8::transpose(from_fn(|row| rows[8 * top + row].0[left]));
            for (column, eight) in square.into_iter().enumerate() {
                columns[8 * left + column].0[top] = eight;
            }
        }
        if N == 16 {
            return columns;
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

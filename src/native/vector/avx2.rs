//! The lanes in an AVX2 register. All the `unsafe` of the library is here.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use super::lanes::{Lanes, Permutation};

/// Aligned to only 16 bytes, the allocator's default, since allocating with more alignment is slow.
#[derive(Clone, Copy)]
#[repr(C, packed(16))]
pub struct Avx2(__m256i);

/// The same as `_mm256_mulhi_epu16`. Inside a loop the compiler would widen that intrinsic to 32
/// bits, which halves the speed.
#[inline]
#[target_feature(enable = "avx2")]
fn multiply_high(a: __m256i, b: __m256i) -> __m256i {
    let product;
    // SAFETY: the instruction touches only these registers.
    unsafe {
        std::arch::asm!(
            "vpmulhuw {0}, {1}, {2}",
            lateout(ymm_reg) product, in(ymm_reg) a, in(ymm_reg) b,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    product
}

macro_rules! lane_by_lane {
    ($($(#[$doc:meta])* $visibility:vis fn $name:ident = $intrinsic:ident;)+) => {$(
        $(#[$doc])*
        #[inline(always)]
        $visibility fn $name(self, other: Avx2) -> Avx2 {
            // SAFETY: `Avx2` exist only where AVX2 does.
            Avx2(unsafe { $intrinsic(self.0, other.0) })
        }
    )+};
}

macro_rules! operators {
    ($($operator:ident $method:ident = $intrinsic:ident;)+) => {$(
        impl $operator for Avx2 {
            type Output = Avx2;
            lane_by_lane!(fn $method = $intrinsic;);
        }
    )+};
}

operators! {
    BitAnd bitand = _mm256_and_si256;
    BitOr bitor = _mm256_or_si256;
    BitXor bitxor = _mm256_xor_si256;
    Add add = _mm256_add_epi16;
    Sub sub = _mm256_sub_epi16;
}

impl Avx2 {
    /// A vector of zeros, if the processor has AVX2. Every other value is derived from this one.
    pub fn detect() -> Option<Avx2> {
        // SAFETY: both types are 32 bytes of plain data.
        is_x86_feature_detected!("avx2").then_some(unsafe { transmute::<[u16; 16], Avx2>([0; 16]) })
    }

    /// Two halves of these two vectors. Each hexadecimal digit of `PICK` names one, and 8 is zeros.
    #[inline(always)]
    fn halves<const PICK: i32>(self, other: Avx2) -> Avx2 {
        // SAFETY: `Avx2` exist only where AVX2 does.
        Avx2(unsafe { _mm256_permute2x128_si256::<PICK>(self.0, other.0) })
    }

    lane_by_lane! {
        fn not_and = _mm256_andnot_si256;
        fn look_up = _mm256_shuffle_epi8;
        fn zip_low_16 = _mm256_unpacklo_epi16;
        fn zip_high_16 = _mm256_unpackhi_epi16;
        fn zip_low_32 = _mm256_unpacklo_epi32;
        fn zip_high_32 = _mm256_unpackhi_epi32;
        fn zip_low_64 = _mm256_unpacklo_epi64;
        fn zip_high_64 = _mm256_unpackhi_epi64;
    }
}

// SAFETY, for every block below: an `Avx2` exists only where AVX2 does, and each transmute is
// between plain data of one size.
impl Lanes for Avx2 {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn with_values(self, values: [u16; 16]) -> Avx2 {
        unsafe { transmute::<[u16; 16], Avx2>(values) }
    }

    #[inline(always)]
    fn widen(self, bytes: [u8; 16]) -> Avx2 {
        Avx2(unsafe { _mm256_cvtepu8_epi16(transmute::<[u8; 16], __m128i>(bytes)) })
    }

    #[inline(always)]
    fn narrow(self) -> [u8; 16] {
        unsafe {
            let high = _mm256_extracti128_si256::<1>(self.0);
            transmute::<__m128i, [u8; 16]>(_mm_packus_epi16(_mm256_castsi256_si128(self.0), high))
        }
    }

    #[inline(always)]
    fn values(&self) -> &[u16; 16] {
        unsafe { transmute::<&Avx2, &[u16; 16]>(self) }
    }

    lane_by_lane! {
        fn equals = _mm256_cmpeq_epi16;
        fn min = _mm256_min_epu16;
        fn max = _mm256_max_epu16;
        fn mul_low = _mm256_mullo_epi16;
        fn mul_high = multiply_high;
    }

    #[inline(always)]
    fn without(self, other: Avx2) -> Avx2 {
        other.not_and(self)
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Avx2 {
        Avx2(unsafe { _mm256_slli_epi16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Avx2 {
        Avx2(unsafe { _mm256_srli_epi16::<BITS>(self.0) })
    }

    #[inline(always)]
    fn any(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn count_ones<const N: usize>(self) -> Avx2 {
        const BITS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let table = unsafe { transmute::<[[u8; 16]; 2], Avx2>([BITS; 2]) };
        let nibbles = self.splat(if N > 9 { 0xf0f } else { 0xf });
        let bytes =
            table.look_up(self & nibbles) + table.look_up(self.shift_right::<4>() & nibbles);
        if N > 9 {
            bytes.mul_low(self.splat(0x101)).shift_right::<8>()
        } else {
            bytes + self.shift_right::<8>()
        }
    }

    #[inline(always)]
    fn permute(self, permutation: &Permutation<Avx2>) -> Avx2 {
        self.look_up(permutation.near_bytes)
            | self.halves::<0x01>(self).look_up(permutation.far_bytes)
    }

    #[inline(always)]
    fn greatest(self) -> u16 {
        let inverted = (self ^ self.splat(u16::MAX)).0;
        unsafe {
            let high = _mm256_extracti128_si256::<1>(inverted);
            let least = _mm_minpos_epu16(_mm_min_epu16(_mm256_castsi256_si128(inverted), high));
            !(_mm_cvtsi128_si32(least) as u16)
        }
    }

    #[inline(always)]
    fn rotate_rows(self) -> Avx2 {
        const ROTATION: i32 = 0b11_00_10_01;
        Avx2(unsafe {
            _mm256_shufflehi_epi16::<ROTATION>(_mm256_shufflelo_epi16::<ROTATION>(self.0))
        })
    }

    #[inline(always)]
    fn rotate_columns(self) -> Avx2 {
        Avx2(unsafe { _mm256_permute4x64_epi64::<0b11_00_10_01>(self.0) })
    }

    #[inline(always)]
    fn transpose<const N: usize>(rows: &[Avx2; N]) -> [Avx2; N] {
        let (upper, mut columns) = (transpose_halves(&rows[..8]), [rows[0]; N]);
        if N == 16 {
            let lower = transpose_halves(&rows[8..]);
            for lane in 0..8 {
                columns[lane] = upper[lane].halves::<0x20>(lower[lane]);
                columns[lane + 8] = upper[lane].halves::<0x31>(lower[lane]);
            }
            return columns;
        }
        // The ninth row, moved to the upper half, gives each column its ninth lane.
        let ninth = rows[8].halves::<0x08>(rows[8]);
        for lane in 0..8 {
            let mut pick = [0x8080; 16];
            pick[8] = 0x0100 + 0x0202 * lane as u16;
            let eight = if lane == 0 { upper[0].halves::<0x80>(upper[0]) } else { upper[lane] };
            columns[lane] = eight | ninth.look_up(ninth.with_values(pick));
        }
        columns[8] = upper[0].halves::<0x31>(rows[8]);
        columns
    }
}

/// The usual 8x8 transpose by interleaving, in the lower halves and in the upper halves.
#[inline(always)]
fn transpose_halves(rows: &[Avx2]) -> [Avx2; 8] {
    let (mut a, mut b, mut columns) = ([rows[0]; 8], [rows[0]; 8], [rows[0]; 8]);
    for k in 0..4 {
        a[k] = rows[2 * k].zip_low_16(rows[2 * k + 1]);
        a[k + 4] = rows[2 * k].zip_high_16(rows[2 * k + 1]);
    }
    for (from, to) in [(0, 0), (2, 1), (4, 4), (6, 5)] {
        (b[to], b[to + 2]) = (a[from].zip_low_32(a[from + 1]), a[from].zip_high_32(a[from + 1]));
    }
    for k in [0, 2, 4, 6] {
        (columns[k], columns[k + 1]) = (b[k].zip_low_64(b[k + 1]), b[k].zip_high_64(b[k + 1]));
    }
    columns
}

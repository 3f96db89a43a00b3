//! The lanes in an AVX2 register. All the `unsafe` of the library is here.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use super::lanes::Lanes;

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

    lane_by_lane! {
        fn not_and = _mm256_andnot_si256;
        fn shuffle = _mm256_shuffle_epi8;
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
    fn count_ones(self) -> Avx2 {
        const BITS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let (table, nibble) =
            (unsafe { transmute::<[[u8; 16]; 2], Avx2>([BITS; 2]) }, self.splat(15));
        table.shuffle(self & nibble)
            + table.shuffle(self.shift_right::<4>() & nibble)
            + self.shift_right::<8>()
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
    fn transpose(rows: &[Avx2; 9]) -> [Avx2; 9] {
        let [r0, r1, r2, r3, r4, r5, r6, r7, r8] = *rows;
        // The usual 8x8 transpose by interleaving. The same steps on the registers' upper halves
        // collect the ninth column in the upper half of `first`.
        let (a0, a1, a2, a3) =
            (r0.zip_low_16(r1), r2.zip_low_16(r3), r4.zip_low_16(r5), r6.zip_low_16(r7));
        let (a4, a5, a6, a7) =
            (r0.zip_high_16(r1), r2.zip_high_16(r3), r4.zip_high_16(r5), r6.zip_high_16(r7));
        let (b0, b1, b2, b3) =
            (a0.zip_low_32(a1), a2.zip_low_32(a3), a0.zip_high_32(a1), a2.zip_high_32(a3));
        let (b4, b5, b6, b7) =
            (a4.zip_low_32(a5), a6.zip_low_32(a7), a4.zip_high_32(a5), a6.zip_high_32(a7));
        let first = b0.zip_low_64(b1);
        let mut columns = [
            Avx2(unsafe { _mm256_permute2x128_si256::<0x80>(first.0, first.0) }),
            b0.zip_high_64(b1),
            b2.zip_low_64(b3),
            b2.zip_high_64(b3),
            b4.zip_low_64(b5),
            b4.zip_high_64(b5),
            b6.zip_low_64(b7),
            b6.zip_high_64(b7),
            Avx2(unsafe { _mm256_permute2x128_si256::<0x31>(first.0, r8.0) }),
        ];
        // The ninth row, moved to the upper half, gives each column its ninth lane.
        let ninth = Avx2(unsafe { _mm256_permute2x128_si256::<0x08>(r8.0, r8.0) });
        for (lane, column) in (0..8).zip(&mut columns) {
            let mut pick = [0x8080; 16];
            pick[8] = 0x0100 + 0x0202 * lane;
            *column = *column | ninth.shuffle(r8.with_values(pick));
        }
        columns
    }
}

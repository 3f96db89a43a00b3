//! Sixteen 16-bit lanes in an AVX2 register. All the `unsafe` of the crate is here.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

/// Proof that the processor has AVX2. Only this makes [`Lanes`], so their methods are safe.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        is_x86_feature_detected!("avx2").then_some(Avx2(()))
    }

    /// Runs `work` compiled for AVX2. Whatever it calls must be `#[inline(always)]` to gain.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves that AVX2 is there.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    pub fn lanes(self, values: [u16; 16]) -> Lanes {
        // SAFETY: both types are 32 bytes of plain data.
        Lanes(unsafe { transmute::<[u16; 16], __m256i>(values) })
    }

    #[inline(always)]
    pub fn splat(self, value: u16) -> Lanes {
        self.lanes([value; 16])
    }

    /// Each byte in a lane of its own.
    #[inline(always)]
    pub fn widen(self, bytes: [u8; 16]) -> Lanes {
        // SAFETY: `self` proves AVX2, and both types are 16 bytes of plain data.
        Lanes(unsafe { _mm256_cvtepu8_epi16(transmute::<[u8; 16], __m128i>(bytes)) })
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Lanes(__m256i);

/// `_mm256_mulhi_epu16`, which the compiler would widen to 32 bits inside a loop, at half the speed.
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
        $visibility fn $name(self, other: Lanes) -> Lanes {
            // SAFETY: `Lanes` exist only where AVX2 does.
            Lanes(unsafe { $intrinsic(self.0, other.0) })
        }
    )+};
}

macro_rules! operators {
    ($($operator:ident $method:ident = $intrinsic:ident;)+) => {$(
        impl $operator for Lanes {
            type Output = Lanes;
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

// SAFETY, for every block below: `Lanes` exist only where AVX2 does, and each transmute is
// between plain data of one size.
impl Lanes {
    lane_by_lane! {
        /// All ones where the lanes are equal.
        pub fn equals = _mm256_cmpeq_epi16;
        pub fn max = _mm256_max_epu16;
        /// The low half of the product: a shift to the left, by a power of two.
        pub fn mul_low = _mm256_mullo_epi16;
        /// The high half of the product: a shift to the right, by a power of two.
        pub fn mul_high = multiply_high;
        fn not_and = _mm256_andnot_si256;
        fn shuffle = _mm256_shuffle_epi8;
        fn zip_low_16 = _mm256_unpacklo_epi16;
        fn zip_high_16 = _mm256_unpackhi_epi16;
        fn zip_low_32 = _mm256_unpacklo_epi32;
        fn zip_high_32 = _mm256_unpackhi_epi32;
        fn zip_low_64 = _mm256_unpacklo_epi64;
        fn zip_high_64 = _mm256_unpackhi_epi64;
    }

    #[inline(always)]
    pub fn cpu(self) -> Avx2 {
        Avx2(())
    }

    #[inline(always)]
    pub fn values(&self) -> &[u16; 16] {
        unsafe { transmute::<&Lanes, &[u16; 16]>(self) }
    }

    #[inline(always)]
    pub fn without(self, other: Lanes) -> Lanes {
        other.not_and(self)
    }

    /// All ones where a lane is 0.
    #[inline(always)]
    pub fn zeros(self) -> Lanes {
        self.equals(self.cpu().splat(0))
    }

    /// Whether any bit is set.
    #[inline(always)]
    pub fn any(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }

    /// `yes` where this mask is all ones, and `no` where it is 0.
    #[inline(always)]
    pub fn select(self, yes: Lanes, no: Lanes) -> Lanes {
        Lanes(unsafe { _mm256_blendv_epi8(no.0, yes.0, self.0) })
    }

    #[inline(always)]
    pub fn shift_right<const BITS: i32>(self) -> Lanes {
        Lanes(unsafe { _mm256_srli_epi16::<BITS>(self.0) })
    }

    #[inline(always)]
    pub fn shift_left<const BITS: i32>(self) -> Lanes {
        Lanes(unsafe { _mm256_slli_epi16::<BITS>(self.0) })
    }

    /// `table[lane]` for lanes below 16.
    #[inline(always)]
    pub fn look_up(self, table: [u8; 16]) -> Lanes {
        let table = Lanes(unsafe { transmute::<[[u8; 16]; 2], __m256i>([table; 2]) });
        table.shuffle(self | self.cpu().splat(0x8000))
    }

    /// The lanes as bytes, for lanes below 256.
    #[inline(always)]
    pub fn narrow(self) -> [u8; 16] {
        unsafe {
            let high = _mm256_extracti128_si256::<1>(self.0);
            transmute::<__m128i, [u8; 16]>(_mm_packus_epi16(_mm256_castsi256_si128(self.0), high))
        }
    }

    /// The first of the nine lanes that holds their greatest value, and that value.
    #[inline(always)]
    pub fn greatest(self) -> (usize, u16) {
        let inverted = self ^ self.cpu().splat(u16::MAX);
        let found =
            unsafe { _mm_cvtsi128_si32(_mm_minpos_epu16(_mm256_castsi256_si128(inverted.0))) };
        let (lane, value, ninth) = ((found >> 16) as usize, !(found as u16), self.values()[8]);
        if ninth > value { (8, ninth) } else { (lane, value) }
    }

    /// With the nine lanes in groups of three: for each lane, the other two of its group.
    #[inline(always)]
    pub fn neighbours_in_threes(self) -> [Lanes; 2] {
        /// Picks the lane `step` on in the group, where that is in the same half or in the other.
        const fn picks(step: usize, across: bool) -> [u16; 16] {
            let (mut picks, mut lane) = ([0x8080; 16], 0);
            while lane < 9 {
                let source = lane / 3 * 3 + (lane + step) % 3;
                if (source / 8 != lane / 8) == across {
                    picks[lane] = 0x0100 + 0x0202 * (source % 8) as u16;
                }
                lane += 1;
            }
            picks
        }
        let (cpu, swapped) =
            (self.cpu(), Lanes(unsafe { _mm256_permute2x128_si256::<1>(self.0, self.0) }));
        [
            self.shuffle(cpu.lanes(const { picks(1, false) }))
                | swapped.shuffle(cpu.lanes(const { picks(1, true) })),
            self.shuffle(cpu.lanes(const { picks(2, false) }))
                | swapped.shuffle(cpu.lanes(const { picks(2, true) })),
        ]
    }

    /// Swaps rows and columns of nine lanes in nine registers. Lanes from 9 up must be 0.
    #[inline(always)]
    pub fn transpose(rows: &[Lanes; 9]) -> [Lanes; 9] {
        let [r0, r1, r2, r3, r4, r5, r6, r7, r8] = *rows;
        // The classic 8x8 network. Its upper halves carry the ninth column into the first result.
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
            Lanes(unsafe { _mm256_permute2x128_si256::<0x80>(first.0, first.0) }),
            b0.zip_high_64(b1),
            b2.zip_low_64(b3),
            b2.zip_high_64(b3),
            b4.zip_low_64(b5),
            b4.zip_high_64(b5),
            b6.zip_low_64(b7),
            b6.zip_high_64(b7),
            Lanes(unsafe { _mm256_permute2x128_si256::<0x31>(first.0, r8.0) }),
        ];
        // The ninth row, moved to the upper half, gives each column its ninth lane.
        let ninth = Lanes(unsafe { _mm256_permute2x128_si256::<0x08>(r8.0, r8.0) });
        for (lane, column) in (0..8).zip(&mut columns) {
            let mut pick = [0x8080; 16];
            pick[8] = 0x0100 + 0x0202 * lane;
            *column = *column | ninth.shuffle(r8.cpu().lanes(pick));
        }
        columns
    }
}

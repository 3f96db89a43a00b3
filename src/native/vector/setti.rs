//! Setti's rule: a digit occurs in as many rows as columns.

use super::lanes::Lanes;
use super::lines::LineDigits;

/// The width of a counter. One `u64` holds a counter for each of nine digits.
const COUNTER_BITS: usize = 7;
/// The highest bit of a counter. It is added to a difference of two counts, so that a negative
/// difference clears this bit instead of borrowing from the next counter.
const BIAS: u64 = 1 << (COUNTER_BITS - 1);

/// For each set of nine digits, the counters: 1 for a digit in the set, and 0 for the others.
static COUNTERS: [u64; 512] = {
    let (mut table, mut set) = ([0; 512], 1);
    while set < 512 {
        table[set] = table[set / 2] << COUNTER_BITS | set as u64 & 1;
        set += 1;
    }
    table
};

/// For each digit, in how many of the rows, or of the columns, it is sure and it is possible. The
/// second words are for the digits above 9.
#[derive(Clone, Copy)]
pub struct DigitCounts {
    sure: [u64; 2],
    possible: [u64; 2],
}

#[inline(always)]
fn counts<L: Lanes, const N: usize>(digits: &L) -> [u64; 2] {
    let mut words = [0; 2];
    for &set in &digits.values()[..N] {
        words[0] += COUNTERS[usize::from(set & 511)];
        words[1] += if N > 9 { COUNTERS[usize::from(set >> 9)] } else { 0 };
    }
    words
}

impl DigitCounts {
    /// Counts from which nothing follows.
    pub const UNKNOWN: DigitCounts =
        DigitCounts { sure: [0; 2], possible: [17 * COUNTERS[511]; 2] };

    #[inline(always)]
    pub fn of<L: Lanes, const N: usize>(lines: &LineDigits<L>) -> DigitCounts {
        DigitCounts { sure: counts::<L, N>(&lines.sure), possible: counts::<L, N>(&lines.possible) }
    }

    /// The digits that are sure in exactly as many of these lines as they are possible in `others`,
    /// the lines that cross them. Such a digit occurs in no further of these lines, and must occur in
    /// each of the `others` where it is possible. `None` is a conflict: a digit is sure in more
    /// lines than that.
    #[inline(always)]
    pub fn tight_digits<const N: usize>(&self, others: &DigitCounts) -> Option<u16> {
        let (ones, biases, mut digits) = (COUNTERS[511], BIAS * COUNTERS[511], 0);
        for word in 0..N.div_ceil(9) {
            let spare = biases + others.possible[word] - self.sure[word];
            (spare & biases == biases).then_some(())?;
            let no_spare = !(spare - ones) & biases;
            for digit in 0..9 {
                digits |= (no_spare >> (COUNTER_BITS * (digit + 1) - 1) & 1) << (9 * word + digit);
            }
        }
        Some(digits as u16)
    }
}

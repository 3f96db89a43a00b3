//! Setti's rule: a digit occurs in as many rows as columns.

use super::lanes::Lanes;
use super::lines::LineDigits;

/// The width of a counter. One `u64` holds a counter for each of the nine digits.
const COUNTER_BITS: usize = 5;
/// The highest bit of a counter. It is added to a difference of two counts, so that a negative
/// difference clears this bit instead of borrowing from the next counter.
const BIAS: u64 = 1 << (COUNTER_BITS - 1);

/// For each set of digits, the counters: 1 for a digit in the set, and 0 for the others.
static COUNTERS: [u64; 512] = {
    let (mut table, mut set) = ([0; 512], 1);
    while set < 512 {
        table[set] = table[set / 2] << COUNTER_BITS | set as u64 & 1;
        set += 1;
    }
    table
};

/// For each digit, the number of lines that have it.
#[inline(always)]
fn counts<L: Lanes>(digits: &L) -> u64 {
    digits.values()[..9].iter().map(|&set| COUNTERS[usize::from(set & 511)]).sum()
}

/// The digits that are sure in exactly as many `lines` as they are possible in `others`, the lines
/// that cross them. Such a digit occurs in no further of the `lines`, and must occur in each of the
/// `others` where it is possible. `None` is a conflict: a digit is sure in more lines than that.
#[inline(always)]
pub fn tight_digits<L: Lanes>(lines: &LineDigits<L>, others: &LineDigits<L>) -> Option<L> {
    let (ones, biases) = (COUNTERS[511], BIAS * COUNTERS[511]);
    let spare = biases + counts(&others.possible) - counts(&lines.sure);
    let no_spare = !(spare - ones) & biases;
    let digits = (0..9).fold(0, |set, digit| {
        set | (no_spare >> (COUNTER_BITS * digit + COUNTER_BITS - 1) & 1) << digit
    });
    (spare & biases == biases).then_some(lines.sure.splat(digits as u16))
}

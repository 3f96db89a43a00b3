//! Setti's rule: a digit is in as many rows as columns.

use super::lanes::Lanes;
use super::lines::Digits;

/// The bits of each digit's counter.
const FIELD: usize = 5;
/// The highest bit of a counter, which a difference of two counts starts from.
const MIDDLE: u64 = 1 << (FIELD - 1);

/// Each set of digits as counters of 0 or 1.
static SPREAD: [u64; 512] = {
    let (mut table, mut set) = ([0; 512], 1);
    while set < 512 {
        table[set] = table[set / 2] << FIELD | set as u64 & 1;
        set += 1;
    }
    table
};

/// For each digit, the number of lines that have it.
#[inline(always)]
fn counts<L: Lanes>(digits: &L) -> u64 {
    digits.values()[..9].iter().map(|&set| SPREAD[usize::from(set & 511)]).sum()
}

/// The digits that are sure in as many `lines` as they are possible in `others`. Then the lines
/// have them nowhere else, and the others wherever they can. It is `None` if one is sure in more.
#[inline(always)]
pub fn tight<L: Lanes>(lines: &Digits<L>, others: &Digits<L>) -> Option<L> {
    let (ones, middles) = (SPREAD[511], MIDDLE * SPREAD[511]);
    let spare = middles + counts(&others.possible) - counts(&lines.sure);
    let none = !(spare - ones) & middles;
    let digits =
        (0..9).fold(0, |set, digit| set | (none >> (FIELD * digit + FIELD - 1) & 1) << digit);
    (spare & middles == middles).then_some(lines.sure.splat(digits as u16))
}

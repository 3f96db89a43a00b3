//! Options with costs, and their combinations in order of total cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::from_fn;

use itertools::Itertools;

/// An option that costs more (odds of 300 to 1 against it) is never tried, so that a cell that was
/// read with confidence is never changed.
pub const MAX_OPTION_COST: f32 = 5.7;

/// The possible answers to one question, sorted by cost. The first is the likeliest, and costs 0.
pub struct RankedOptions<T> {
    options: Vec<(T, f32)>,
    /// The cost of the second option, even if it exceeds `MAX_OPTION_COST`. The higher it is, the
    /// more certain is the first.
    pub margin: f32,
}

impl<T: Copy> RankedOptions<T> {
    /// There must be an option. Only the differences between the costs matter.
    pub fn new(options: impl IntoIterator<Item = (T, f32)>) -> RankedOptions<T> {
        let mut options = options.into_iter().sorted_by(|a, b| a.1.total_cmp(&b.1)).collect_vec();
        let least = options[0].1;
        options.iter_mut().for_each(|(_, cost)| *cost -= least);
        let margin = options.get(1).map_or(f32::INFINITY, |second| second.1);
        options.truncate(1 + options[1..].partition_point(|option| option.1 <= MAX_OPTION_COST));
        RankedOptions { options, margin }
    }

    pub fn option(&self, rank: usize) -> T {
        self.options[rank].0
    }

    pub fn costs(&self) -> Vec<f32> {
        self.options.iter().map(|option| option.1).collect()
    }
}

impl RankedOptions<bool> {
    /// `log_odds` are those of `true`.
    pub fn from_log_odds(log_odds: f32) -> RankedOptions<bool> {
        RankedOptions::new([(false, log_odds), (true, 0.0)])
    }
}

/// Every way to take one option from each list of ascending costs, cheapest first. Yields the rank
/// taken from each list, and the total cost.
pub fn combinations(costs: Vec<Vec<f32>>) -> impl Iterator<Item = (Vec<usize>, f32)> {
    /// Costs are not negative, so their bit patterns sort in the same order as their values.
    fn entry(ranks: Vec<usize>, cost: f32, last: usize) -> Reverse<(u32, Vec<usize>, usize)> {
        Reverse((cost.to_bits(), ranks, last))
    }
    let mut waiting = BinaryHeap::from([entry(vec![0; costs.len()], 0.0, 0)]);
    from_fn(move || {
        let Reverse((bits, ranks, last)) = waiting.pop()?;
        let cost = f32::from_bits(bits);
        // Advancing only the list that was advanced last, or a later one, produces each combination
        // once.
        for (choice, options) in costs.iter().enumerate().skip(last) {
            if let [now, next, ..] = options[ranks[choice]..] {
                let mut ranks = ranks.clone();
                ranks[choice] += 1;
                waiting.push(entry(ranks, cost + (next - now), choice));
            }
        }
        Some((ranks, cost))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn combinations_come_once_each_and_from_the_cheapest() {
        let ways = combinations(vec![vec![0.0, 1.0, 4.0], vec![0.0], vec![0.0, 2.5]]).collect_vec();
        assert_eq!(ways.iter().map(|way| way.1).collect_vec(), [0.0, 1.0, 2.5, 3.5, 4.0, 6.5]);
        assert_eq!(ways[3].0, [1, 0, 1]);
    }

    #[test]
    fn what_is_ruled_out_with_confidence_is_no_option() {
        let choice = RankedOptions::new([('b', 3.0), ('c', 1.1 + MAX_OPTION_COST), ('a', 1.0)]);
        assert_eq!((choice.option(0), choice.costs()), ('a', vec![0.0, 2.0]));
        let sure = RankedOptions::from_log_odds(9.0);
        assert_eq!((sure.option(0), sure.costs(), sure.margin), (true, vec![0.0], 9.0));
    }
}

//! Which candidates the links rule out, and at what price.
//!
//! Many candidates are supposed at once, a bit each, and what follows from them spreads through
//! the graph in the order of its price.

use super::exclusion::{MAX_PRICE, Price};
use super::graph::{Edge, LinkGraph, NodeId};
use crate::explain::matching::bits;

/// A bit for each candidate that is supposed.
type AssumptionMask = [u64; 4];

/// How many candidates one sweep supposes. A 9x9 seldom has more by the time it needs a chain.
pub const BATCH_SIZE: usize = size_of::<AssumptionMask>() * 8;

/// What counts in a chain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CostMetric {
    Price,
    Links,
}

impl CostMetric {
    pub fn of(self, edge: &Edge) -> Price {
        if self == CostMetric::Price { edge.price } else { 1 }
    }
}

/// A candidate that can be ruled out.
#[derive(Clone, Copy)]
pub struct Refutation {
    pub candidate: usize,
    pub cost: usize,
    /// The number of the cases that do it, unless a chain does.
    pub split: Option<usize>,
}

pub struct Sweep<'a> {
    graph: &'a LinkGraph,
    metric: CostMetric,
    assumed: std::ops::Range<usize>,
    /// All that costs less than this has been followed.
    cost: Price,
    seen: Vec<AssumptionMask>,
    /// What arrives at each node at this cost and the next ones, as a ring.
    arriving: Vec<Vec<AssumptionMask>>,
    /// For each candidate, and each that is supposed: what it costs to rule out the first.
    ruled_out: Vec<[Price; BATCH_SIZE]>,
}

fn merge(into: &mut AssumptionMask, from: AssumptionMask) {
    into.iter_mut().zip(from).for_each(|(into, from)| *into |= from);
}

impl<'a> Sweep<'a> {
    /// For the candidates from `first` on.
    pub fn new(graph: &'a LinkGraph, first: usize, metric: CostMetric) -> Sweep<'a> {
        let seen = vec![AssumptionMask::default(); graph.links.len()];
        let mut arriving = vec![seen.clone(); usize::from(MAX_PRICE) + 1];
        let assumed = first..graph.candidate_count.min(first + BATCH_SIZE);
        for (bit, candidate) in assumed.clone().enumerate() {
            arriving[0][2 * candidate][bit / 64] = 1 << (bit % 64);
        }
        let ruled_out = vec![[Price::MAX; BATCH_SIZE]; graph.candidate_count];
        Sweep { graph, metric, assumed, cost: 0, seen, arriving, ruled_out }
    }

    fn new_at(&self, node: NodeId) -> Option<AssumptionMask> {
        let (now, seen) = (self.arriving[0][node], self.seen[node]);
        Some(std::array::from_fn(|word| now[word] & !seen[word]))
            .filter(|new| *new != AssumptionMask::default())
    }

    fn advance(&mut self) {
        let graph = self.graph;
        for (node, direct) in graph.direct.iter().enumerate() {
            let Some(new) = self.new_at(node) else { continue };
            direct.iter().for_each(|&to| merge(&mut self.arriving[0][to as NodeId], new));
        }
        for (node, links) in graph.links.iter().enumerate() {
            let Some(new) = self.new_at(node) else { continue };
            merge(&mut self.seen[node], new);
            for edge in links {
                let later = usize::from(self.metric.of(edge));
                merge(&mut self.arriving[later][edge.to as NodeId], new);
            }
            if let Some(costs) = self.ruled_out.get_mut(node / 2).filter(|_| node % 2 == 1) {
                for (costs, word) in costs.chunks_mut(64).zip(new) {
                    bits(word).for_each(|bit| costs[bit] = self.cost);
                }
            }
        }
        // All that arrived has been seen, so it does no harm when its turn comes again.
        self.arriving.rotate_left(1);
        self.cost += 1;
    }

    /// The candidates that lead to their own opposite, up to a cost.
    pub fn chains(&mut self, max_cost: Price) -> Vec<Refutation> {
        while self.cost <= max_cost {
            self.advance();
        }
        let refutations = self.assumed.clone().enumerate().map(|(bit, candidate)| Refutation {
            candidate,
            cost: self.ruled_out[candidate][bit].into(),
            split: None,
        });
        refutations.filter(|refutation| refutation.cost <= max_cost.into()).collect()
    }

    /// For each candidate that rules out all cases of some split, the cheapest such split.
    pub fn splits(&self, max_cost: Price) -> Vec<Refutation> {
        let mut best = [(max_cost.saturating_add(1), None); BATCH_SIZE];
        for (number, cases) in self.graph.splits.iter().enumerate() {
            let mut sums = [0 as Price; BATCH_SIZE];
            for &case in &cases.nodes {
                let costs = sums.iter_mut().zip(&self.ruled_out[case / 2]);
                costs.for_each(|(sum, &cost)| *sum = sum.saturating_add(cost));
            }
            let cheaper = best.iter_mut().zip(sums).filter(|(best, sum)| *sum < best.0);
            cheaper.for_each(|(best, sum)| *best = (sum, Some(number)));
        }
        // Where a case is impossible, its own chain is the plainer step.
        let chains =
            self.assumed.clone().enumerate().map(|(bit, candidate)| self.ruled_out[candidate][bit]);
        let found = self.assumed.clone().zip(best).zip(chains);
        found
            .filter(|&((_, (cost, split)), chain)| split.is_some() && cost < chain)
            .map(|((candidate, (cost, split)), _)| Refutation {
                candidate,
                cost: cost.into(),
                split,
            })
            .collect()
    }
}

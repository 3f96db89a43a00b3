//! Finds which candidates the links rule out, and at what cost.
//!
//! This is a bit-parallel shortest-path search. A batch of candidates is assumed true, each
//! independently and with a bit of its own. Their consequences spread through the graph in order of
//! rising cost.

use super::exclusion::{MAX_PRICE, Price};
use super::graph::{Edge, LinkGraph, NodeId};
use crate::explain::matching::bits;

/// A bit for each assumed candidate of a batch.
type AssumptionMask = [u64; 4];

/// How many candidates one sweep assumes. A 9x9 seldom has more by the time it needs a chain.
pub const BATCH_SIZE: usize = size_of::<AssumptionMask>() * 8;

/// What the cost of a chain is: the sum of its links' prices, or the number of its links. Direct
/// links are free in both.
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
    /// The index in [`LinkGraph::splits`] of the case split that rules it out, or `None` if a chain
    /// does.
    pub split: Option<usize>,
}

pub struct Sweep<'a> {
    graph: &'a LinkGraph,
    metric: CostMetric,
    assumed: std::ops::Range<usize>,
    /// The cost that is processed next. All cheaper paths have been followed.
    cost: Price,
    /// For each node, the assumptions that have reached it.
    seen: Vec<AssumptionMask>,
    /// A ring: `arriving[d]` holds the assumptions that reach each node at `cost + d`.
    arriving: Vec<Arrivals>,
    /// `ruled_out[candidate][bit]` is the cost at which the assumption with that bit rules out the
    /// candidate, or `Price::MAX` if it has not done so.
    ruled_out: Vec<[Price; BATCH_SIZE]>,
}

#[derive(Clone)]
struct Arrivals {
    assumptions: Vec<AssumptionMask>,
    /// A bit for each node that any has reached, since most costs reach few nodes.
    nodes: Vec<u64>,
}

impl Arrivals {
    #[inline]
    fn add(&mut self, node: NodeId, assumptions: AssumptionMask) {
        merge(&mut self.assumptions[node], assumptions);
        self.nodes[node / 64] |= 1 << (node % 64);
    }
}

#[inline]
fn merge(into: &mut AssumptionMask, from: AssumptionMask) {
    into.iter_mut().zip(from).for_each(|(into, from)| *into |= from);
}

impl<'a> Sweep<'a> {
    /// A sweep that assumes the batch of candidates that starts at index `first`.
    pub fn new(graph: &'a LinkGraph, first: usize, metric: CostMetric) -> Sweep<'a> {
        let seen = vec![AssumptionMask::default(); graph.node_count()];
        let none = Arrivals { assumptions: seen.clone(), nodes: vec![0; seen.len().div_ceil(64)] };
        let mut arriving = vec![none; usize::from(MAX_PRICE) + 1];
        let assumed = first..graph.candidate_count.min(first + BATCH_SIZE);
        for (bit, candidate) in assumed.clone().enumerate() {
            arriving[0].add(
                2 * candidate,
                std::array::from_fn(|word| u64::from(word == bit / 64) << (bit % 64)),
            );
        }
        let ruled_out = vec![[Price::MAX; BATCH_SIZE]; graph.candidate_count];
        Sweep { graph, metric, assumed, cost: 0, seen, arriving, ruled_out }
    }

    /// The assumptions that reach a node for the first time at the current cost, if any.
    #[inline]
    fn new_at(&self, node: NodeId) -> Option<AssumptionMask> {
        let (now, seen) = (&self.arriving[0].assumptions[node], &self.seen[node]);
        let new: AssumptionMask = std::array::from_fn(|word| now[word] & !seen[word]);
        (new.iter().fold(0, |any, word| any | word) != 0).then_some(new)
    }

    /// Follows the links from all nodes that are reached at the current cost, and raises the cost
    /// by one.
    fn advance(&mut self) {
        let graph = self.graph;
        let reached = |nodes: Vec<u64>| {
            (0..)
                .step_by(64)
                .zip(nodes)
                .flat_map(|(first, word)| bits(word).map(move |bit| first + bit))
        };
        for node in reached(self.arriving[0].nodes.clone()) {
            let Some(new) = self.new_at(node) else { continue };
            graph.direct[node].iter().for_each(|&to| self.arriving[0].add(to as NodeId, new));
        }
        for node in reached(self.arriving[0].nodes.clone()) {
            let Some(new) = self.new_at(node) else { continue };
            merge(&mut self.seen[node], new);
            for edge in &graph.links[node] {
                self.arriving[usize::from(self.metric.of(edge))].add(edge.to as NodeId, new);
            }
            if let Some(costs) = self.ruled_out.get_mut(node / 2).filter(|_| node % 2 == 1) {
                for (costs, word) in costs.chunks_mut(64).zip(new) {
                    bits(word).for_each(|bit| costs[bit] = self.cost);
                }
            }
        }
        // The assumptions need no clearing. They are all in `seen`, so they will be ignored.
        self.arriving[0].nodes.fill(0);
        self.arriving.rotate_left(1);
        self.cost += 1;
    }

    /// Advances to `max_cost`, and returns the assumed candidates that imply their own negation.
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

    /// For each assumed candidate that rules out all cases of some split, the cheapest such split.
    /// [`Self::chains`] must have advanced the sweep to `max_cost`.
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
        // A split is kept only if it is cheaper than the candidate's own chain. Where a case is
        // itself impossible, its chain is the simpler step.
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

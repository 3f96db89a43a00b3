//! Which candidates the links rule out, and at what price.
//!
//! Many candidates are supposed at once, a bit each, and what follows from them spreads through
//! the graph in the order of its price.

use super::conflict::{MAX_PRICE, Price};
use super::graph::{Edge, Graph, Node};
use crate::explain::matching::bits;

/// A bit for each candidate that is supposed.
type Lanes = [u64; 4];

/// How many candidates one sweep supposes. A 9x9 seldom has more by the time it needs a chain.
pub const WIDTH: usize = size_of::<Lanes>() * 8;

/// What counts in a chain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Price,
    Links,
}

impl Measure {
    pub fn of(self, edge: &Edge) -> Price {
        if self == Measure::Price { edge.price } else { 1 }
    }
}

/// A candidate that can be ruled out.
#[derive(Clone, Copy)]
pub struct Lead {
    pub candidate: usize,
    pub cost: usize,
    /// The number of the cases that do it, unless a chain does.
    pub split: Option<usize>,
}

pub struct Sweep<'a> {
    graph: &'a Graph,
    measure: Measure,
    supposed: std::ops::Range<usize>,
    /// All that costs less than this has been followed.
    cost: Price,
    seen: Vec<Lanes>,
    /// What arrives at each node at this cost and the next ones, as a ring.
    arriving: Vec<Vec<Lanes>>,
    /// For each candidate, and each that is supposed: what it costs to rule out the first.
    ruled_out: Vec<[Price; WIDTH]>,
}

fn merge(into: &mut Lanes, from: Lanes) {
    into.iter_mut().zip(from).for_each(|(into, from)| *into |= from);
}

impl<'a> Sweep<'a> {
    /// For the candidates from `first` on.
    pub fn new(graph: &'a Graph, first: usize, measure: Measure) -> Sweep<'a> {
        let seen = vec![Lanes::default(); graph.links.len()];
        let mut arriving = vec![seen.clone(); usize::from(MAX_PRICE) + 1];
        let supposed = first..graph.candidates.min(first + WIDTH);
        for (lane, candidate) in supposed.clone().enumerate() {
            arriving[0][2 * candidate][lane / 64] = 1 << (lane % 64);
        }
        let ruled_out = vec![[Price::MAX; WIDTH]; graph.candidates];
        Sweep { graph, measure, supposed, cost: 0, seen, arriving, ruled_out }
    }

    fn new_at(&self, node: Node) -> Option<Lanes> {
        let (now, seen) = (self.arriving[0][node], self.seen[node]);
        Some(std::array::from_fn(|word| now[word] & !seen[word]))
            .filter(|new| *new != Lanes::default())
    }

    fn advance(&mut self) {
        let graph = self.graph;
        for (node, direct) in graph.direct.iter().enumerate() {
            let Some(new) = self.new_at(node) else { continue };
            direct.iter().for_each(|&to| merge(&mut self.arriving[0][to as Node], new));
        }
        for (node, links) in graph.links.iter().enumerate() {
            let Some(new) = self.new_at(node) else { continue };
            merge(&mut self.seen[node], new);
            for edge in links {
                let later = usize::from(self.measure.of(edge));
                merge(&mut self.arriving[later][edge.to as Node], new);
            }
            if let Some(costs) = self.ruled_out.get_mut(node / 2).filter(|_| node % 2 == 1) {
                for (costs, word) in costs.chunks_mut(64).zip(new) {
                    bits(word).for_each(|lane| costs[lane] = self.cost);
                }
            }
        }
        // All that arrived has been seen, so it does no harm when its turn comes again.
        self.arriving.rotate_left(1);
        self.cost += 1;
    }

    /// The candidates that lead to their own opposite, up to a cost.
    pub fn chains(&mut self, most: Price) -> Vec<Lead> {
        while self.cost <= most {
            self.advance();
        }
        let leads = self.supposed.clone().enumerate().map(|(lane, candidate)| Lead {
            candidate,
            cost: self.ruled_out[candidate][lane].into(),
            split: None,
        });
        leads.filter(|lead| lead.cost <= most.into()).collect()
    }

    /// For each candidate that rules out all cases of some split, the cheapest such split.
    pub fn splits(&self, most: Price) -> Vec<Lead> {
        let mut best = [(most.saturating_add(1), None); WIDTH];
        for (number, cases) in self.graph.splits.iter().enumerate() {
            let mut sums = [0 as Price; WIDTH];
            for &case in &cases.nodes {
                let costs = sums.iter_mut().zip(&self.ruled_out[case / 2]);
                costs.for_each(|(sum, &cost)| *sum = sum.saturating_add(cost));
            }
            let cheaper = best.iter_mut().zip(sums).filter(|(best, sum)| *sum < best.0);
            cheaper.for_each(|(best, sum)| *best = (sum, Some(number)));
        }
        // Where a case is impossible, its own chain is the plainer step.
        let chains = self.supposed.clone().enumerate().map(|(lane, own)| self.ruled_out[own][lane]);
        let found = self.supposed.clone().zip(best).zip(chains);
        found
            .filter(|&((_, (cost, split)), chain)| split.is_some() && cost < chain)
            .map(|((candidate, (cost, split)), _)| Lead { candidate, cost: cost.into(), split })
            .collect()
    }
}

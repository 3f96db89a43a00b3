//! Choosing among the chains and splits of a position.

use itertools::Itertools;

use super::exclusion::{BASE_PRICE, Price};
use super::graph::{LinkCache, LinkGraph};
use super::proof::{ChainProof, MAX_LINKS};
use super::sweep::{BATCH_SIZE, CostMetric, Refutation, Sweep};
use crate::deadline::{Deadline, Halt};
use crate::explain::log::LoggedStep;
use crate::explain::position::Position;
use crate::explain::technique::Technique;
use crate::puzzle::Removals;

/// The first stage looks for chains up to this price, which is about five links.
const SHORT_CHAIN_PRICE: Price = 14;
/// The second stage looks for chains and case splits up to this price. The last stage ignores
/// prices, and accepts up to [`MAX_LINKS`] links.
const LONG_CHAIN_PRICE: Price = 32;
/// A cost is shifted left by this many bits before it is divided by the progress, so that the
/// integer quotient keeps its fraction.
const FRACTION_BITS: u32 = 16;

/// The search for chains and case splits. It caches the links of the units that have not changed
/// since the last search.
#[derive(Default)]
pub struct ChainSearch {
    cache: LinkCache,
    graph: LinkGraph,
}

/// One round of grading: the easiest chains of a position, applied together.
pub struct ChainRound {
    /// The technique of the easiest chain or split. `price` and `links` describe that one too.
    pub technique: Technique,
    pub price: usize,
    pub links: usize,
    pub removals: Removals,
}

impl ChainSearch {
    /// Passes the refutations of each stage to `choose`, easiest stage first, until it returns a
    /// result.
    fn search<T>(
        &mut self,
        position: &Position,
        deadline: Deadline,
        mut choose: impl FnMut(&LinkGraph, Vec<Refutation>, CostMetric) -> Option<T>,
    ) -> Result<Option<T>, Halt> {
        self.graph.rebuild(position, &mut self.cache, deadline)?;
        let graph = &self.graph;
        let stages = [
            (CostMetric::Price, &[SHORT_CHAIN_PRICE, LONG_CHAIN_PRICE][..]),
            (CostMetric::Links, &[MAX_LINKS as Price]),
        ];
        for (metric, limits) in stages {
            for first in (0..graph.candidate_count).step_by(BATCH_SIZE) {
                let mut sweep = Sweep::new(graph, first, metric);
                for &max_cost in limits {
                    deadline.check()?;
                    let mut refutations = sweep.chains(max_cost);
                    refutations.extend(
                        (max_cost != SHORT_CHAIN_PRICE)
                            .then(|| sweep.splits(max_cost))
                            .into_iter()
                            .flatten(),
                    );
                    if let Some(chosen) = choose(graph, refutations, metric) {
                        return Ok(Some(chosen));
                    }
                }
            }
        }
        Ok(None)
    }

    /// The step with the most progress for the square of its cost. Progress is the number of
    /// candidates that propagation removes once the refuted candidate is struck.
    pub fn best(
        &mut self,
        position: &Position,
        deadline: Deadline,
    ) -> Result<Option<LoggedStep>, Halt> {
        let mut board = position.board();
        let before = board.propagate().map(|()| board.candidate_count());
        self.search(position, deadline, |graph, refutations, metric| {
            let mut cost_per_progress = |refutation: &Refutation| {
                let mark = graph.mark(refutation.candidate);
                let others = position.at(mark.cell) - mark.digit.into();
                let progress = before.map_or(0, |before| {
                    before
                        - board
                            .suppose(mark.cell, others, |board| board.candidate_count())
                            .unwrap_or(0)
                });
                let one_link = if metric == CostMetric::Price { BASE_PRICE.into() } else { 1 };
                ((refutation.cost + one_link).pow(2) << FRACTION_BITS) / progress.max(1)
            };
            let refutations = refutations
                .into_iter()
                .sorted_by_cached_key(|refutation| cost_per_progress(refutation));
            let proof = refutations
                .into_iter()
                .find_map(|refutation| ChainProof::of(graph, refutation, metric))?;
            Some(proof.to_step(position))
        })
    }

    /// The cheapest step, together with the removals of all others that cost no more than it does
    /// or than `highest_price`, the highest price of the earlier rounds.
    pub fn easiest(
        &mut self,
        position: &Position,
        highest_price: usize,
        deadline: Deadline,
    ) -> Result<Option<ChainRound>, Halt> {
        self.search(position, deadline, |graph, mut refutations, metric| {
            refutations.sort_by_key(|refutation| refutation.cost);
            let proof = refutations
                .iter()
                .find_map(|&refutation| ChainProof::of(graph, refutation, metric))?;
            let (price, mut removals) = (proof.price(), proof.removals());
            let is_short = |refutation: &&Refutation| {
                (metric == CostMetric::Price && refutation.cost <= SHORT_CHAIN_PRICE.into())
                    || ChainProof::of(graph, **refutation, metric).is_some()
            };
            let others = refutations
                .iter()
                .take_while(|refutation| refutation.cost <= price.max(highest_price))
                .filter(is_short);
            let marks = others.map(|refutation| graph.mark(refutation.candidate));
            removals.extend(marks.map(|mark| (mark.cell, mark.digit.into())));
            Some(ChainRound { technique: proof.technique(), price, links: proof.links(), removals })
        })
    }
}

//! Choosing among the chains and splits of a position.

use itertools::Itertools;

use super::conflict::{PLAIN, Price};
use super::graph::{Graph, Memory};
use super::proof::{MAX_LINKS, Proof};
use super::sweep::{Lead, Measure, Sweep, WIDTH};
use crate::deadline::{Deadline, Halt};
use crate::explain::log::Entry;
use crate::explain::position::Position;
use crate::explain::technique::Technique;
use crate::puzzle::Removals;

/// Chains up to this price come first. It buys some five links.
const SHORT: Price = 14;
/// Then come splits, and chains up to this price. After that, any ten links will do.
const LONG: Price = 32;

/// It remembers the links of the units that have not changed since the last search.
#[derive(Default)]
pub struct ChainSearch(Memory);

/// What the easiest chains of a position do together.
pub struct Round {
    /// These are of the easiest one.
    pub technique: Technique,
    pub price: usize,
    pub links: usize,
    pub removals: Removals,
}

impl ChainSearch {
    /// Offers `choose` the leads of ever harder stages, until it takes one.
    fn search<T>(
        &mut self,
        position: &Position,
        deadline: Deadline,
        mut choose: impl FnMut(&Graph, Vec<Lead>, Measure) -> Option<T>,
    ) -> Result<Option<T>, Halt> {
        let graph = Graph::of(position, &mut self.0, deadline)?;
        let stages =
            [(Measure::Price, &[SHORT, LONG][..]), (Measure::Links, &[MAX_LINKS as Price])];
        for (measure, limits) in stages {
            for first in (0..graph.candidates).step_by(WIDTH) {
                let mut sweep = Sweep::new(&graph, first, measure);
                for &most in limits {
                    deadline.check()?;
                    let mut leads = sweep.chains(most);
                    leads.extend((most != SHORT).then(|| sweep.splits(most)).into_iter().flatten());
                    if let Some(chosen) = choose(&graph, leads, measure) {
                        return Ok(Some(chosen));
                    }
                }
            }
        }
        Ok(None)
    }

    /// The step that gets furthest for its price.
    pub fn best(&mut self, position: &Position, deadline: Deadline) -> Result<Option<Entry>, Halt> {
        let mut board = position.board();
        let before = board.propagate().map(|()| board.candidate_count());
        self.search(position, deadline, |graph, leads, measure| {
            let mut burden = |lead: &Lead| {
                let mark = graph.mark(lead.candidate);
                let others = position.at(mark.cell) - mark.digit.into();
                let progress = before.map_or(0, |before| {
                    before
                        - board
                            .suppose(mark.cell, others, |board| board.candidate_count())
                            .unwrap_or(0)
                });
                let link = if measure == Measure::Price { PLAIN.into() } else { 1 };
                ((lead.cost + link).pow(2) << 16) / progress.max(1)
            };
            let leads = leads.into_iter().sorted_by_cached_key(|lead| burden(lead));
            let proof = leads.into_iter().find_map(|lead| Proof::of(graph, lead, measure))?;
            Some(proof.entry(position))
        })
    }

    /// The cheapest step, with all others that cost no more than it or than `usual`.
    pub fn easiest(
        &mut self,
        position: &Position,
        usual: usize,
        deadline: Deadline,
    ) -> Result<Option<Round>, Halt> {
        self.search(position, deadline, |graph, mut leads, measure| {
            leads.sort_by_key(|lead| lead.cost);
            let proof = leads.iter().find_map(|&lead| Proof::of(graph, lead, measure))?;
            let (price, mut removals) = (proof.price(), proof.removals());
            let is_short = |lead: &&Lead| {
                (measure == Measure::Price && lead.cost <= SHORT.into())
                    || Proof::of(graph, **lead, measure).is_some()
            };
            let others =
                leads.iter().take_while(|lead| lead.cost <= price.max(usual)).filter(is_short);
            let marks = others.map(|lead| graph.mark(lead.candidate));
            removals.extend(marks.map(|mark| (mark.cell, mark.digit.into())));
            Some(Round { technique: proof.technique(), price, links: proof.links(), removals })
        })
    }
}

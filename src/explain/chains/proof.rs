//! Reconstructs the links that rule out one candidate, and makes a step of them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;

use super::across_lines::DigitView;
use super::exclusion::{BASE_PRICE, LinkSource};
use super::graph::{Edge, LinkGraph, NodeId, SplitCases};
use super::in_unit::UnitView;
use super::statement::{ChainStatement, Scope};
use super::sweep::{CostMetric, Refutation};
use crate::explain::argument::{Argument, CaseSplit};
use crate::explain::link::{Inference, LinkKind, LinkReason};
use crate::explain::log::LoggedStep;
use crate::explain::position::Position;
use crate::explain::technique::Technique;
use crate::puzzle::{Cell, DigitSet, Mark, Removals};

/// The most links in a step, not counting direct ones.
pub const MAX_LINKS: usize = 10;

/// The most words that a step may take with its links. The steps must be the same in every
/// language, so the words are estimated and not counted. The estimates are for German, which takes
/// more words than English.
const MAX_WORDS: usize = 300;

/// Estimated words for a direct link, whose sentence gives no reason.
const DIRECT_LINK_WORDS: usize = 8;
/// Estimated words for a link by a cell with two candidates, whose reason is a fixed phrase.
const CELL_LINK_WORDS: usize = 12;
/// Estimated words for a link by two places that must also show why the line needs the digit.
const EXPLAINED_NEED_LINK_WORDS: usize = 45;
/// Estimated words for a link by a whole line, before its price is counted.
const LINE_LINK_WORDS: usize = 20;
/// Further words for each point of that link's price, since it lists whole arrangements.
const LINE_LINK_WORDS_PER_PRICE: usize = 5;
/// Estimated words for any other link, before its price is counted.
const OTHER_LINK_WORDS: usize = 17;
/// Further words for each point of that link's price, since it names more cells, digits or lines.
const OTHER_LINK_WORDS_PER_PRICE: usize = 3;
/// Estimated words for the step's own text, which states what the links show.
const SUMMARY_WORDS: usize = 40;
/// The same for a case split that must also show why the line needs the digit.
const EXPLAINED_NEED_SUMMARY_WORDS: usize = 80;

/// A path's weight packs three sums into one integer, so that they are compared in order. The
/// cost is in the highest bits, from this one on.
const COST_SHIFT: u32 = 20;
/// The price is in the bits from this one on, and the number of links is below it.
const PRICE_SHIFT: u32 = 10;

/// A sequence of links, each with the node that it starts from.
type LinkPath = Vec<(NodeId, Edge)>;

pub struct ChainProof<'a> {
    graph: &'a LinkGraph,
    cases: Option<&'a SplitCases>,
    /// One path for a chain, or one for each case of a split.
    paths: Vec<LinkPath>,
}

fn is_direct(link: &(NodeId, Edge)) -> bool {
    link.1.source == LinkSource::Direct
}

/// The cheapest path from `from` to each of `ends`, by Dijkstra's algorithm. All the ends must be
/// reachable.
fn shortest_paths(
    graph: &LinkGraph,
    from: NodeId,
    ends: &[NodeId],
    metric: CostMetric,
) -> Vec<LinkPath> {
    // Ties go to the lower price, and then to fewer links, since each link is a sentence.
    let weight = |edge: &Edge| {
        (u32::from(metric.of(edge)) << COST_SHIFT) + (u32::from(edge.price) << PRICE_SHIFT) + 1
    };
    let mut best: Vec<(u32, Option<(NodeId, Edge)>)> = vec![(u32::MAX, None); graph.node_count()];
    let (mut queue, mut ends_left) = (BinaryHeap::from([(Reverse(0), from)]), ends.len());
    best[from].0 = 0;
    while let Some((Reverse(cost), node)) = queue.pop().filter(|_| ends_left > 0) {
        if cost > best[node].0 {
            continue;
        }
        ends_left -= usize::from(ends.contains(&node));
        let direct = graph.direct[node]
            .iter()
            .map(|&to| (Edge { to, price: 0, source: LinkSource::Direct }, 1));
        for (edge, edge_weight) in
            direct.chain(graph.links[node].iter().map(|edge| (*edge, weight(edge))))
        {
            let to = edge.to as NodeId;
            if cost + edge_weight < best[to].0 {
                best[to] = (cost + edge_weight, Some((node, edge)));
                queue.push((Reverse(cost + edge_weight), to));
            }
        }
    }
    let back =
        |&end: &NodeId| std::iter::successors(best[end].1, |&(node, _)| best[node].1).collect_vec();
    ends.iter().map(|end| back(end).into_iter().rev().collect()).collect()
}

/// The same links in reverse, leading from the negation of the path's end to the negation of its
/// start.
fn contrapositive(path: &LinkPath) -> LinkPath {
    let turn = |&(from, edge): &(NodeId, Edge)| {
        (edge.to as NodeId ^ 1, Edge { to: from as u32 ^ 1, ..edge })
    };
    path.iter().rev().map(turn).collect()
}

fn end_node(path: &LinkPath) -> NodeId {
    path[path.len() - 1].1.to as NodeId
}

impl<'a> ChainProof<'a> {
    /// Finds the links behind a refutation. Returns `None` if they exceed [`MAX_LINKS`] or
    /// [`MAX_WORDS`].
    pub fn of(
        graph: &'a LinkGraph,
        refutation: Refutation,
        metric: CostMetric,
    ) -> Option<ChainProof<'a>> {
        let (assumed, cases) =
            (2 * refutation.candidate, refutation.split.map(|split| &graph.splits[split]));
        let ends = cases.map_or(vec![assumed], |cases| cases.nodes.clone());
        let mut paths =
            shortest_paths(graph, assumed, &ends.iter().map(|end| end ^ 1).collect_vec(), metric);
        match cases {
            // Direct links at the two ends only tie the chain to this one candidate. Without them
            // it may strike several.
            None if [&paths[0][0], paths[0].last()?].into_iter().all(is_direct) => {
                paths[0].pop();
                paths[0].remove(0);
            }
            None => {}
            Some(_) => {
                for path in &mut paths {
                    *path = contrapositive(path);
                    let ends_in_direct_link = path.len() > 1 && path.last().is_some_and(is_direct);
                    path.truncate(path.len() - usize::from(ends_in_direct_link));
                }
            }
        }
        Some(ChainProof { graph, cases, paths })
            .filter(|proof| proof.links() <= MAX_LINKS && proof.estimated_words() <= MAX_WORDS)
    }

    fn estimated_words(&self) -> usize {
        let link_words = |(_, edge): &(NodeId, Edge)| match edge.source {
            LinkSource::Direct => DIRECT_LINK_WORDS,
            LinkSource::Cell => CELL_LINK_WORDS,
            LinkSource::Place(_) if edge.price > BASE_PRICE => EXPLAINED_NEED_LINK_WORDS,
            LinkSource::Line(_) => {
                LINE_LINK_WORDS + LINE_LINK_WORDS_PER_PRICE * usize::from(edge.price)
            }
            LinkSource::Place(_) | LinkSource::CellGroup(..) | LinkSource::Digit => {
                OTHER_LINK_WORDS + OTHER_LINK_WORDS_PER_PRICE * usize::from(edge.price)
            }
        };
        let opening = match self.cases {
            Some(SplitCases { is_evident: false, .. }) => EXPLAINED_NEED_SUMMARY_WORDS,
            _ => SUMMARY_WORDS,
        };
        opening + self.paths.iter().flatten().map(link_words).sum::<usize>()
    }

    pub fn links(&self) -> usize {
        self.paths.iter().flatten().filter(|link| !is_direct(link)).count()
    }

    pub fn price(&self) -> usize {
        self.paths.iter().flatten().map(|(_, edge)| usize::from(edge.price)).sum()
    }

    pub fn technique(&self) -> Technique {
        if self.cases.is_some() { Technique::CaseSplit } else { Technique::AlternatingChain }
    }

    /// The candidates that every outcome rules out. A split's outcomes are the ends of its cases. A
    /// chain's are its last statement and the negation of its first.
    pub fn removals(&self) -> Removals {
        let first = self.cases.is_none().then(|| self.paths[0][0].0 ^ 1);
        let outcomes = self.paths.iter().map(end_node).chain(first);
        let struck = outcomes.map(|node| self.graph.rules_out(node).collect_vec()).reduce(
            |all, of_outcome| {
                all.into_iter().filter(|candidate| of_outcome.contains(candidate)).collect()
            },
        );
        Mark::removals(
            struck.into_iter().flatten().map(|candidate| self.graph.mark(candidate)).sorted(),
        )
    }

    pub fn to_step(&self, position: &Position) -> LoggedStep {
        let (geometry, mut reads) = (position.geometry, Vec::new());
        let mut link = |&(from, edge): &(NodeId, Edge)| {
            let statements = [from, edge.to as NodeId].map(|node| self.graph.statement(node));
            inference(position, statements, edge.source, &mut reads)
        };
        let chains =
            self.paths.iter().map(|path| path.iter().map(&mut link).collect_vec()).collect_vec();
        let mut because =
            chains.iter().flatten().flat_map(|link| link.because.clone()).collect_vec();
        let struck = self.removals();
        let argument = match self.cases {
            None => Argument::Chain {
                first: chains[0][0].given.clone(),
                last: self.graph.statement(end_node(&self.paths[0])).to_assertion(geometry),
                struck: struck.clone(),
            },
            Some(SplitCases { nodes, house, .. }) => {
                let marks = nodes.iter().map(|node| self.graph.mark(node / 2)).collect_vec();
                let need = house.map(|house| UnitView::new(position, house).need(marks[0].digit));
                let (need, cells) = need.unzip();
                because.extend(cells.unwrap_or_else(|| vec![marks[0].cell]));
                let ends = self
                    .paths
                    .iter()
                    .map(|path| self.graph.statement(end_node(path)).to_assertion(geometry));
                Argument::Cases(
                    CaseSplit { need, cases: marks, ends: ends.collect() },
                    struck.clone(),
                )
            }
        };
        reads.extend(struck.iter().map(|&(cell, _)| cell));
        let reads =
            reads.iter().chain(&because).sorted().dedup().map(|&cell| (cell, DigitSet::ANY));
        LoggedStep {
            argument: Some(argument),
            reads: reads.collect(),
            because: because.into_iter().sorted().dedup().collect(),
            struck,
            chains,
            ..LoggedStep::empty(self.technique())
        }
    }
}

/// Builds a link with its reason. If the link depends on cells beyond its `because`, they are added
/// to `reads`.
fn inference(
    position: &Position,
    [given, then]: [ChainStatement; 2],
    source: LinkSource,
    reads: &mut Vec<Cell>,
) -> Inference {
    let (geometry, exclusion) = (position.geometry, [given, !then]);
    let view = |house: u8| UnitView::new(position, house.into());
    let places = |scope: Scope| position.places(scope.cells(geometry), given.digit);
    let named = || {
        exclusion
            .iter()
            .flat_map(|statement| position.places(statement.scope.cells(geometry), statement.digit))
    };
    let (by, reason, because): (_, _, Vec<Cell>) = match source {
        LinkSource::Direct => (LinkKind::Direct, LinkReason::Direct, named().collect()),
        LinkSource::Cell => (LinkKind::Cell, LinkReason::TwoCandidates, named().collect()),
        LinkSource::Place(house) => {
            let (need, cells) = view(house).need(given.digit);
            (LinkKind::Place, LinkReason::TwoPlaces(need), cells)
        }
        LinkSource::CellGroup(house, group) => {
            let (reason, cells) = view(house).reason_in_group(group.into(), exclusion);
            let is_unit = matches!(reason, LinkReason::Set { .. });
            (if is_unit { LinkKind::Line } else { LinkKind::Compartment }, reason, cells.into())
        }
        LinkSource::Line(house) => {
            let view = view(house);
            (LinkKind::Line, view.reason_in_line(exclusion), view.cells().into())
        }
        LinkSource::Digit => {
            let (reason, lines) =
                DigitView::all(position)[given.digit.index()].reason(exclusion, position);
            reads.extend(lines.iter().flat_map(|line| line.cells(geometry)));
            match reason {
                LinkReason::Setti { .. } => (LinkKind::Setti, reason, named().collect()),
                _ => (
                    LinkKind::Fish,
                    reason,
                    lines.into_iter().flat_map(places).chain(named()).collect(),
                ),
            }
        }
    };
    let because = because.into_iter().sorted().dedup().collect();
    Inference {
        given: given.to_assertion(geometry),
        then: then.to_assertion(geometry),
        by,
        reason,
        because,
    }
}

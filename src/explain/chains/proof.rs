//! The links that rule out one candidate, and the step that they make.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;

use super::across::DigitView;
use super::claim::{Claim, Extent};
use super::conflict::{PLAIN, Source};
use super::graph::{Cases, Edge, Graph, Node};
use super::in_unit::UnitView;
use super::sweep::{Lead, Measure};
use crate::explain::argument::{Argument, Split};
use crate::explain::link::{Ground, Inference, LinkKind};
use crate::explain::log::Entry;
use crate::explain::position::Position;
use crate::explain::technique::Technique;
use crate::puzzle::{Cell, DigitSet, Mark, Removals};

/// The most links in a step, not counting direct ones.
pub const MAX_LINKS: usize = 10;

/// The most words that a step may take with its links. No language may change the steps, so they
/// are estimated, at what German takes, which is the longer.
const MAX_WORDS: usize = 300;

/// Links in a row, each with the node that it starts from.
type Path = Vec<(Node, Edge)>;

pub struct Proof<'a> {
    graph: &'a Graph,
    cases: Option<&'a Cases>,
    /// A chain, or one for each case.
    paths: Vec<Path>,
}

fn is_direct(link: &(Node, Edge)) -> bool {
    link.1.source == Source::Direct
}

/// The cheapest path from a node to each of some others, which it must be able to reach.
fn paths(graph: &Graph, from: Node, ends: &[Node], measure: Measure) -> Vec<Path> {
    // Ties go to the lower price, then to fewer sentences.
    let weight =
        |edge: &Edge| (u32::from(measure.of(edge)) << 20) + (u32::from(edge.price) << 10) + 1;
    let mut best: Vec<(u32, Option<(Node, Edge)>)> = vec![(u32::MAX, None); graph.links.len()];
    let (mut waiting, mut left) = (BinaryHeap::from([(Reverse(0), from)]), ends.len());
    best[from].0 = 0;
    while let Some((Reverse(cost), node)) = waiting.pop().filter(|_| left > 0) {
        if cost > best[node].0 {
            continue;
        }
        left -= usize::from(ends.contains(&node));
        let direct =
            graph.direct[node].iter().map(|&to| (Edge { to, price: 0, source: Source::Direct }, 1));
        for (edge, more) in direct.chain(graph.links[node].iter().map(|edge| (*edge, weight(edge))))
        {
            let to = edge.to as Node;
            if cost + more < best[to].0 {
                best[to] = (cost + more, Some((node, edge)));
                waiting.push((Reverse(cost + more), to));
            }
        }
    }
    let back =
        |&end: &Node| std::iter::successors(best[end].1, |&(node, _)| best[node].1).collect_vec();
    ends.iter().map(|end| back(end).into_iter().rev().collect()).collect()
}

/// The same links, read from the opposite of their end.
fn turned(path: &Path) -> Path {
    let turn =
        |&(from, edge): &(Node, Edge)| (edge.to as Node ^ 1, Edge { to: from as u32 ^ 1, ..edge });
    path.iter().rev().map(turn).collect()
}

fn last(path: &Path) -> Node {
    path[path.len() - 1].1.to as Node
}

impl<'a> Proof<'a> {
    /// `None` if it is too long.
    pub fn of(graph: &'a Graph, lead: Lead, measure: Measure) -> Option<Proof<'a>> {
        let (supposed, cases) = (2 * lead.candidate, lead.split.map(|split| &graph.splits[split]));
        let ends = cases.map_or(vec![supposed], |cases| cases.nodes.clone());
        let mut paths =
            paths(graph, supposed, &ends.iter().map(|end| end ^ 1).collect_vec(), measure);
        match cases {
            // A direct link at an end ties a chain to one candidate, where it may strike several.
            None if [&paths[0][0], paths[0].last()?].into_iter().all(is_direct) => {
                paths[0].pop();
                paths[0].remove(0);
            }
            None => {}
            Some(_) => {
                for path in &mut paths {
                    *path = turned(path);
                    let is_spare = path.len() > 1 && path.last().is_some_and(is_direct);
                    path.truncate(path.len() - usize::from(is_spare));
                }
            }
        }
        Some(Proof { graph, cases, paths })
            .filter(|proof| proof.links() <= MAX_LINKS && proof.words() <= MAX_WORDS)
    }

    fn words(&self) -> usize {
        let words = |(_, edge): &(Node, Edge)| match edge.source {
            Source::Direct => 8,
            Source::Cell => 12,
            Source::Place(_) if edge.price > PLAIN => 45,
            Source::Line(_) => 20 + 5 * usize::from(edge.price),
            Source::Place(_) | Source::Group(..) | Source::Digit => {
                17 + 3 * usize::from(edge.price)
            }
        };
        let opening = match self.cases {
            Some(Cases { is_evident: false, .. }) => 80,
            _ => 40,
        };
        opening + self.paths.iter().flatten().map(words).sum::<usize>()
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

    /// What all its outcomes rule out.
    pub fn removals(&self) -> Removals {
        let first = self.cases.is_none().then(|| self.paths[0][0].0 ^ 1);
        let outcomes = self.paths.iter().map(last).chain(first);
        let struck =
            outcomes.map(|node| self.graph.rules_out(node).collect_vec()).reduce(|all, own| {
                all.into_iter().filter(|candidate| own.contains(candidate)).collect()
            });
        Mark::removals(
            struck.into_iter().flatten().map(|candidate| self.graph.mark(candidate)).sorted(),
        )
    }

    pub fn entry(&self, position: &Position) -> Entry {
        let (geometry, mut reads) = (position.geometry, Vec::new());
        let mut link = |&(from, edge): &(Node, Edge)| {
            let claims = [from, edge.to as Node].map(|node| self.graph.claim(node));
            inference(position, claims, edge.source, &mut reads)
        };
        let chains =
            self.paths.iter().map(|path| path.iter().map(&mut link).collect_vec()).collect_vec();
        let mut because =
            chains.iter().flatten().flat_map(|link| link.because.clone()).collect_vec();
        let struck = self.removals();
        let argument = match self.cases {
            None => Argument::Chain {
                first: chains[0][0].given.clone(),
                last: self.graph.claim(last(&self.paths[0])).told(geometry),
                struck: struck.clone(),
            },
            Some(Cases { nodes, house, .. }) => {
                let marks = nodes.iter().map(|node| self.graph.mark(node / 2)).collect_vec();
                let need = house.map(|house| UnitView::new(position, house).need(marks[0].digit));
                let (need, cells) = need.unzip();
                because.extend(cells.unwrap_or_else(|| vec![marks[0].cell]));
                let ends =
                    self.paths.iter().map(|path| self.graph.claim(last(path)).told(geometry));
                Argument::Cases(Split { need, cases: marks, ends: ends.collect() }, struck.clone())
            }
        };
        reads.extend(struck.iter().map(|&(cell, _)| cell));
        let reads =
            reads.iter().chain(&because).sorted().dedup().map(|&cell| (cell, DigitSet::ANY));
        Entry {
            argument: Some(argument),
            reads: reads.collect(),
            because: because.into_iter().sorted().dedup().collect(),
            struck,
            chains,
            ..Entry::bare(self.technique())
        }
    }
}

/// A link with its ground. It adds to `reads` any cells that it rests on beyond its own.
fn inference(
    position: &Position,
    [given, then]: [Claim; 2],
    source: Source,
    reads: &mut Vec<Cell>,
) -> Inference {
    let (geometry, conflict) = (position.geometry, [given, !then]);
    let view = |house: u8| UnitView::new(position, house.into());
    let places = |extent: Extent| position.places(extent.cells(geometry), given.digit);
    let named = || {
        conflict.iter().flat_map(|claim| position.places(claim.extent.cells(geometry), claim.digit))
    };
    let (by, ground, because): (_, _, Vec<Cell>) = match source {
        Source::Direct => (LinkKind::Direct, Ground::Direct, named().collect()),
        Source::Cell => (LinkKind::Cell, Ground::TwoCandidates, named().collect()),
        Source::Place(house) => {
            let (need, cells) = view(house).need(given.digit);
            (LinkKind::Place, Ground::TwoPlaces(need), cells)
        }
        Source::Group(house, group) => {
            let (ground, cells) = view(house).ground_in_group(group.into(), conflict);
            let is_unit = matches!(ground, Ground::Set { .. });
            (if is_unit { LinkKind::Line } else { LinkKind::Compartment }, ground, cells.into())
        }
        Source::Line(house) => {
            let view = view(house);
            (LinkKind::Line, view.ground_in_line(conflict), view.cells().into())
        }
        Source::Digit => {
            let (ground, lines) =
                DigitView::all(position)[given.digit.index()].ground(conflict, position);
            reads.extend(lines.iter().flat_map(|line| line.cells(geometry)));
            match ground {
                Ground::Setti { .. } => (LinkKind::Setti, ground, named().collect()),
                _ => (
                    LinkKind::Fish,
                    ground,
                    lines.into_iter().flat_map(places).chain(named()).collect(),
                ),
            }
        }
    };
    let because = because.into_iter().sorted().dedup().collect();
    Inference { given: given.told(geometry), then: then.told(geometry), by, ground, because }
}

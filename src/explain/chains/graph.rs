//! All links of a position. A node is a claim, and the node of its opposite differs in the last bit.

use itertools::Itertools;

use super::across::DigitView;
use super::claim::{self, Claim, Extent};
use super::conflict::{Conflict, PLAIN, Price, Source};
use super::in_unit::{UnitView, is_plain_need};
use crate::deadline::{Deadline, Halt};
use crate::explain::position::Position;
use crate::puzzle::{DigitSet, Mark};

pub type Node = usize;

/// A person cannot keep more cases than this in mind.
const MAX_CASES: usize = 5;

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: u32,
    pub price: Price,
    pub source: Source,
}

/// Claims of which one is true: a cell's candidates, or a needed digit's places.
pub struct Cases {
    pub nodes: Vec<Node>,
    /// The house that needs the digit.
    pub house: Option<usize>,
    /// Whether it takes no look at several compartments to see that there is no other case.
    pub is_evident: bool,
}

pub struct Graph {
    /// Those about cells come first.
    claims: Vec<Claim>,
    /// How many claims are about cells.
    pub candidates: usize,
    /// For each node, all that follows directly. That leaves nothing for a second direct link.
    pub direct: Vec<Vec<u32>>,
    pub links: Vec<Vec<Edge>>,
    pub splits: Vec<Cases>,
    /// For each extent and digit.
    nodes: Vec<Option<u32>>,
    size: usize,
}

/// What was found in each house and for each digit, which holds for as long as they stay the same.
#[derive(Default)]
pub struct Memory {
    houses: Vec<HouseLinks>,
    digits: Vec<DigitLinks>,
}

#[derive(Clone, Default)]
struct HouseLinks {
    candidates: Vec<DigitSet>,
    claims: Vec<Claim>,
    conflicts: Vec<Conflict>,
    places: Vec<Vec<Claim>>,
}

#[derive(Clone, Default)]
struct DigitLinks {
    view: Option<DigitView>,
    claims: Vec<Claim>,
    conflicts: Vec<Conflict>,
}

impl Memory {
    /// Brings the links up to date, and returns all claims.
    fn update(&mut self, position: &Position, deadline: Deadline) -> Result<Vec<Claim>, Halt> {
        self.houses.resize(position.houses().len(), HouseLinks::default());
        for (number, (house, known)) in position.houses().iter().zip(&mut self.houses).enumerate() {
            let candidates = position.cells(house).iter().map(|&cell| position.at(cell)).collect();
            if known.candidates != candidates {
                deadline.check()?;
                let (view, claims) =
                    (UnitView::new(position, number), claim::in_house(position, number));
                let (conflicts, places) = (view.conflicts(&claims), view.places().collect());
                *known = HouseLinks { candidates, claims, conflicts, places };
            }
        }
        let cells =
            position.open_cells().sorted_by_key(|&cell| position.at(cell).len()).collect_vec();
        let wider = self.houses.iter().flat_map(|house| &house.claims).copied();
        let claims = claim::in_cells(position, &cells).chain(wider).collect_vec();
        self.digits.resize(position.size(), DigitLinks::default());
        for (index, view) in DigitView::all(position).into_iter().enumerate() {
            let own = claims.iter().copied().filter(|claim| claim.digit.index() == index);
            let own = own.sorted_by_key(|claim| claim.mark()).collect_vec();
            let known = &mut self.digits[index];
            if known.view.as_ref() != Some(&view) || known.claims != own {
                deadline.check()?;
                let conflicts = view.conflicts(&own, position);
                *known = DigitLinks { view: Some(view), claims: own, conflicts };
            }
        }
        Ok(claims)
    }
}

impl Graph {
    /// In a position in which no simpler technique applies.
    pub fn of(position: &Position, memory: &mut Memory, deadline: Deadline) -> Result<Graph, Halt> {
        let (claims, size) = (memory.update(position, deadline)?, position.size());
        let mut graph = Graph {
            candidates: claims.iter().filter_map(|claim| claim.mark()).count(),
            direct: vec![Vec::new(); 2 * claims.len()],
            links: vec![Vec::new(); 2 * claims.len()],
            splits: Vec::new(),
            nodes: vec![None; (size + position.houses().len()) * size * size + size],
            size,
            claims,
        };
        for index in 0..graph.claims.len() {
            let slot = graph.slot(graph.claims[index]);
            graph.nodes[slot] = Some(2 * index as u32);
        }
        graph.add_cells(position);
        for (number, house) in memory.houses.iter().enumerate() {
            graph.add_wider(position, number, &house.claims);
            house.places.iter().for_each(|places| graph.add_split(position, places, Some(number)));
        }
        let in_houses = memory.houses.iter().flat_map(|house| &house.conflicts);
        let across = memory.digits.iter().flat_map(|digit| &digit.conflicts);
        in_houses.chain(across).for_each(|&conflict| graph.add(conflict));
        Ok(graph)
    }

    fn slot(&self, claim: Claim) -> usize {
        let size = self.size;
        // A line of N cells has fewer than N compartments of two or more.
        let extent = match claim.extent {
            Extent::Cell(cell) => cell.index(size),
            Extent::Line(house) => (size + usize::from(house)) * size,
            Extent::Run(house, run) => (size + usize::from(house)) * size + 1 + usize::from(run),
        };
        extent * size + claim.digit.index()
    }

    fn node(&self, claim: Claim) -> Option<Node> {
        Some(self.nodes[self.slot(claim)]? as Node + usize::from(!claim.holds))
    }

    pub fn claim(&self, node: Node) -> Claim {
        Claim { holds: node.is_multiple_of(2), ..self.claims[node / 2] }
    }

    /// The candidate with this number.
    pub fn mark(&self, candidate: usize) -> Mark {
        self.claims[candidate].mark().expect("the first claims are about cells")
    }

    fn add(&mut self, Conflict { claims: [a, b], price, source }: Conflict) {
        let (Some(a), Some(b)) = (self.node(a), self.node(b)) else { return };
        for (from, other) in [(a, b), (b, a)] {
            let to = other as u32 ^ 1;
            match source {
                Source::Direct => self.direct[from].push(to),
                _ => self.links[from].push(Edge { to, price, source }),
            }
        }
    }

    fn exclude(&mut self, a: Claim, b: Claim) {
        self.add(Conflict { claims: [a, b], price: 0, source: Source::Direct });
    }

    fn add_split(&mut self, position: &Position, cases: &[Claim], house: Option<usize>) {
        if (3..=MAX_CASES).contains(&cases.len()) {
            let nodes = cases.iter().filter_map(|&case| self.node(case)).collect();
            let is_evident =
                house.is_none_or(|house| is_plain_need(position, house, cases[0].digit));
            self.splits.push(Cases { nodes, house, is_evident });
        }
    }

    fn add_cells(&mut self, position: &Position) {
        for cell in position.open_cells() {
            let own = claim::in_cells(position, &[cell]).collect_vec();
            own.iter().array_combinations().for_each(|[&a, &b]| self.exclude(a, b));
            for peer in position.geometry.peers(cell).filter(|&peer| peer > cell) {
                for digit in (position.at(cell) & position.at(peer)).iter() {
                    self.exclude(Mark { cell, digit }.into(), Mark { cell: peer, digit }.into());
                }
            }
            match own[..] {
                [a, b] => {
                    self.add(Conflict { claims: [!a, !b], price: PLAIN, source: Source::Cell })
                }
                _ => self.add_split(position, &own, None),
            }
        }
    }

    /// The direct links of the claims about a house's compartments and about all of it.
    fn add_wider(&mut self, position: &Position, house: usize, claims: &[Claim]) {
        let geometry = position.geometry;
        for (index, &wide) in claims.iter().enumerate() {
            let (cells, digit) = (wide.extent.cells(geometry), wide.digit);
            for cell in position.places(position.cells(&position.houses()[house]), digit) {
                let own = if cells.contains(&cell) { !wide } else { wide };
                self.exclude(Mark { cell, digit }.into(), own);
            }
            // The claim about the line comes before those about its compartments.
            let own = if matches!(wide.extent, Extent::Line(_)) { !wide } else { wide };
            let others = claims[index + 1..].iter().filter(|other| other.digit == digit);
            others.for_each(|&other| self.exclude(own, other));
        }
    }

    /// The candidates that a node rules out directly, or by saying so.
    pub fn rules_out(&self, node: Node) -> impl Iterator<Item = usize> + '_ {
        let follows = self.direct[node].iter().map(|&to| to as Node).chain([node]);
        follows.filter(|to| to % 2 == 1 && to / 2 < self.candidates).map(|to| to / 2)
    }
}

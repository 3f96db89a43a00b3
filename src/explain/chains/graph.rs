//! The implication graph of a position: its nodes are statements, and its edges are links.

use itertools::Itertools;

use super::across_lines::DigitView;
use super::exclusion::{BASE_PRICE, Exclusion, LinkSource, Price};
use super::in_unit::{UnitView, is_evident_need};
use super::statement::{self, ChainStatement, Scope};
use crate::deadline::{Deadline, Halt};
use crate::explain::position::Position;
use crate::puzzle::{DigitSet, Mark};

/// Statement number `i` is node `2 * i`, and its negation is node `2 * i + 1`. So `node ^ 1`
/// negates a node.
pub type NodeId = usize;

/// Two cases are a strong link, so they make a chain and not a split.
const MIN_CASES: usize = 3;
/// A person cannot keep more cases than this in mind.
const MAX_CASES: usize = 5;

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: u32,
    pub price: Price,
    pub source: LinkSource,
}

/// The cases of a split, of which one must be true: a cell's candidates, or a needed digit's
/// places.
pub struct SplitCases {
    pub nodes: Vec<NodeId>,
    /// The house that needs the digit, or `None` if the cases are a cell's candidates.
    pub house: Option<usize>,
    /// Whether a reader can see that there is no other case without combining several compartments.
    pub is_evident: bool,
}

#[derive(Default)]
pub struct LinkGraph {
    /// The positive statements. Those about single cells come first.
    statements: Vec<ChainStatement>,
    /// How many statements are about single cells. Each of them is a candidate.
    pub candidate_count: usize,
    /// For each node, the nodes that follow from it by a direct link. The lists are complete, so a
    /// chain never needs two direct links in a row.
    pub direct: Vec<Vec<u32>>,
    /// For each node, the links that are not direct.
    pub links: Vec<Vec<Edge>>,
    pub splits: Vec<SplitCases>,
    /// The node of the positive statement for each scope and digit, indexed by [`Self::slot`].
    nodes: Vec<Option<u32>>,
    size: usize,
}

/// The statements and exclusions of each house and of each digit. They are computed again only for
/// a house or digit whose candidates have changed.
#[derive(Default)]
pub struct LinkCache {
    houses: Vec<HouseLinks>,
    digits: Vec<DigitLinks>,
}

#[derive(Clone, Default)]
struct HouseLinks {
    candidates: Vec<DigitSet>,
    statements: Vec<ChainStatement>,
    exclusions: Vec<Exclusion>,
    places: Vec<Vec<ChainStatement>>,
}

#[derive(Clone, Default)]
struct DigitLinks {
    view: Option<DigitView>,
    statements: Vec<ChainStatement>,
    exclusions: Vec<Exclusion>,
}

impl LinkCache {
    /// Brings the cache up to date with the position, and returns all positive statements.
    fn update(
        &mut self,
        position: &Position,
        deadline: Deadline,
    ) -> Result<Vec<ChainStatement>, Halt> {
        self.houses.resize(position.houses().len(), HouseLinks::default());
        for (number, (house, cached)) in position.houses().iter().zip(&mut self.houses).enumerate()
        {
            let candidates = position.cells(house).iter().map(|&cell| position.at(cell)).collect();
            if cached.candidates != candidates {
                deadline.check()?;
                let (view, statements) =
                    (UnitView::new(position, number), statement::in_house(position, number));
                let (exclusions, places) = (view.exclusions(&statements), view.places().collect());
                *cached = HouseLinks { candidates, statements, exclusions, places };
            }
        }
        let cells =
            position.open_cells().sorted_by_key(|&cell| position.at(cell).len()).collect_vec();
        let multi_cell = self.houses.iter().flat_map(|house| &house.statements).copied();
        let statements = statement::in_cells(position, &cells).chain(multi_cell).collect_vec();
        self.digits.resize(position.size(), DigitLinks::default());
        for (index, view) in DigitView::all(position).into_iter().enumerate() {
            let of_digit =
                statements.iter().copied().filter(|statement| statement.digit.index() == index);
            let of_digit = of_digit.sorted_by_key(|statement| statement.mark()).collect_vec();
            let cached = &mut self.digits[index];
            if cached.view.as_ref() != Some(&view) || cached.statements != of_digit {
                deadline.check()?;
                let exclusions = view.exclusions(&of_digit, position);
                *cached = DigitLinks { view: Some(view), statements: of_digit, exclusions };
            }
        }
        Ok(statements)
    }
}

impl LinkGraph {
    /// Builds the graph in the memory of the last one. No simpler technique may apply in the position.
    pub fn rebuild(
        &mut self,
        position: &Position,
        cache: &mut LinkCache,
        deadline: Deadline,
    ) -> Result<(), Halt> {
        (self.statements, self.size) = (cache.update(position, deadline)?, position.size());
        self.candidate_count =
            self.statements.iter().filter_map(|statement| statement.mark()).count();
        self.direct.iter_mut().for_each(Vec::clear);
        self.links.iter_mut().for_each(Vec::clear);
        self.direct.resize(self.direct.len().max(self.node_count()), Vec::new());
        self.links.resize(self.direct.len(), Vec::new());
        self.splits.clear();
        self.nodes =
            vec![None; (self.size + position.houses().len()) * self.size.pow(2) + self.size];
        for index in 0..self.statements.len() {
            let slot = self.slot(self.statements[index]);
            self.nodes[slot] = Some(2 * index as u32);
        }
        self.add_cells(position);
        for (number, house) in cache.houses.iter().enumerate() {
            self.add_multi_cell(position, number, &house.statements);
            house.places.iter().for_each(|places| self.add_split(position, places, Some(number)));
        }
        let in_houses = cache.houses.iter().flat_map(|house| &house.exclusions);
        let across = cache.digits.iter().flat_map(|digit| &digit.exclusions);
        in_houses.chain(across).for_each(|&exclusion| self.add(exclusion));
        Ok(())
    }

    pub fn node_count(&self) -> usize {
        2 * self.statements.len()
    }

    fn slot(&self, statement: ChainStatement) -> usize {
        let size = self.size;
        // A line of N cells has fewer than N compartments of two or more.
        let scope = match statement.scope {
            Scope::Cell(cell) => cell.index(size),
            Scope::Line(house) => (size + usize::from(house)) * size,
            Scope::Compartment(house, compartment) => {
                (size + usize::from(house)) * size + 1 + usize::from(compartment)
            }
        };
        scope * size + statement.digit.index()
    }

    fn node(&self, statement: ChainStatement) -> Option<NodeId> {
        Some(self.nodes[self.slot(statement)]? as NodeId + usize::from(!statement.holds))
    }

    pub fn statement(&self, node: NodeId) -> ChainStatement {
        ChainStatement { holds: node.is_multiple_of(2), ..self.statements[node / 2] }
    }

    /// The cell and digit of the candidate with this index.
    pub fn mark(&self, candidate: usize) -> Mark {
        self.statements[candidate].mark().expect("the first claims are about cells")
    }

    fn add(&mut self, Exclusion { statements: [a, b], price, source }: Exclusion) {
        let (Some(a), Some(b)) = (self.node(a), self.node(b)) else { return };
        for (from, other) in [(a, b), (b, a)] {
            let to = other as u32 ^ 1;
            match source {
                LinkSource::Direct => self.direct[from].push(to),
                _ => self.links[from].push(Edge { to, price, source }),
            }
        }
    }

    /// Adds the direct links for two statements that cannot both be true.
    fn add_direct(&mut self, a: ChainStatement, b: ChainStatement) {
        self.add(Exclusion { statements: [a, b], price: 0, source: LinkSource::Direct });
    }

    fn add_split(&mut self, position: &Position, cases: &[ChainStatement], house: Option<usize>) {
        if (MIN_CASES..=MAX_CASES).contains(&cases.len()) {
            let nodes = cases.iter().filter_map(|&case| self.node(case)).collect();
            let is_evident =
                house.is_none_or(|house| is_evident_need(position, house, cases[0].digit));
            self.splits.push(SplitCases { nodes, house, is_evident });
        }
    }

    /// Adds the direct links between candidates, the strong link of each cell with two candidates,
    /// and the splits on a cell's candidates.
    fn add_cells(&mut self, position: &Position) {
        for cell in position.open_cells() {
            let of_cell = statement::in_cells(position, &[cell]).collect_vec();
            of_cell.iter().array_combinations().for_each(|[&a, &b]| self.add_direct(a, b));
            for peer in position.geometry.peers(cell).filter(|&peer| peer > cell) {
                for digit in (position.at(cell) & position.at(peer)).iter() {
                    self.add_direct(Mark { cell, digit }.into(), Mark { cell: peer, digit }.into());
                }
            }
            match of_cell[..] {
                [a, b] => self.add(Exclusion {
                    statements: [!a, !b],
                    price: BASE_PRICE,
                    source: LinkSource::Cell,
                }),
                _ => self.add_split(position, &of_cell, None),
            }
        }
    }

    /// Adds the direct links of the statements about a house's compartments and about the whole
    /// line.
    fn add_multi_cell(&mut self, position: &Position, house: usize, statements: &[ChainStatement]) {
        let geometry = position.geometry;
        for (index, &multi_cell) in statements.iter().enumerate() {
            let (cells, digit) = (multi_cell.scope.cells(geometry), multi_cell.digit);
            for cell in position.places(position.cells(&position.houses()[house]), digit) {
                let excluded = if cells.contains(&cell) { !multi_cell } else { multi_cell };
                self.add_direct(Mark { cell, digit }.into(), excluded);
            }
            // For each digit, the statement about the line comes before those about its
            // compartments.
            let excluded =
                if matches!(multi_cell.scope, Scope::Line(_)) { !multi_cell } else { multi_cell };
            let others = statements[index + 1..].iter().filter(|other| other.digit == digit);
            others.for_each(|&other| self.add_direct(excluded, other));
        }
    }

    /// The candidates that a node rules out: by a direct link, or by being the candidate's
    /// negation.
    pub fn rules_out(&self, node: NodeId) -> impl Iterator<Item = usize> + '_ {
        let follows = self.direct[node].iter().map(|&to| to as NodeId).chain([node]);
        follows.filter(|to| to % 2 == 1 && to / 2 < self.candidate_count).map(|to| to / 2)
    }
}

//! The links that follow from one digit across the rows and columns: fish, and Setti's rule.
//!
//! Each line that needs the digit must have it in a different crossing line, which is a bipartite
//! matching. Two statements exclude each other if together they make that matching impossible. A
//! `direction` is 0 for rows and 1 for columns.

use itertools::Itertools;

use super::exclusion::{Exclusion, LinkSource};
use super::statement::{ChainStatement, Scope};
use crate::explain::argument_parts::ParallelLines;
use crate::explain::link::LinkReason;
use crate::explain::matching::{HallViolator, Matching, bits};
use crate::explain::position::Position;
use crate::puzzle::{Cell, Digit, DigitSet};

/// The extra price of a link by Setti's rule. That of a fish is one for each of its lines.
const SETTI_EXTRA_PRICE: usize = 3;

/// A digit's places, listed by rows or by columns.
#[derive(Clone, PartialEq)]
struct DirectionView {
    /// For each line that does not have the digit yet, a bit for each crossing line in which it may
    /// be.
    places: Vec<u64>,
    /// A bit for each line that needs the digit and does not have it yet.
    needing: u64,
}

/// A statement in terms of lines: the digit is, or is not, in a cell where one of some rows meets
/// one of some columns.
#[derive(Clone, Copy)]
struct RectangleStatement {
    /// A mask of the rows, and one of the columns.
    lines: [u64; 2],
    holds: bool,
}

/// One digit's places in the current position, by rows and by columns.
#[derive(Clone, PartialEq)]
pub struct DigitView([DirectionView; 2]);

impl DirectionView {
    /// Updates the view for the assumption that a statement is true.
    fn narrow(
        &mut self,
        direction: usize,
        RectangleStatement { lines, holds }: RectangleStatement,
    ) {
        let (along, crossing) = (lines[direction], lines[1 - direction]);
        if !holds {
            return bits(along).for_each(|line| self.places[line] &= !crossing);
        }
        if crossing.is_power_of_two() {
            let others =
                self.places.iter_mut().enumerate().filter(|(line, _)| along >> line & 1 == 0);
            others.for_each(|(_, places)| *places &= !crossing);
        }
        if along.is_power_of_two() {
            self.places[along.trailing_zeros() as usize] &= crossing;
            self.needing |= along;
        }
    }

    /// A quick test that settles nearly all pairs of statements: whether a statement surely leaves a
    /// matching, if this view has only the places that some matching uses.
    fn allows(
        &self,
        direction: usize,
        RectangleStatement { lines, holds }: RectangleStatement,
        matching: &Matching,
    ) -> bool {
        let (along, crossing) = (lines[direction], lines[1 - direction]);
        let first = self.places[along.trailing_zeros() as usize];
        match (holds, along.is_power_of_two()) {
            (true, _) => bits(along).any(|line| self.places[line] & crossing != 0),
            (false, true) => self.needing & along == 0 || first & !crossing != 0,
            (false, false) => !matching.gives(crossing.trailing_zeros() as usize, along),
        }
    }

    fn reset(&mut self, to: &DirectionView) {
        self.places.copy_from_slice(&to.places);
        self.needing = to.needing;
    }

    /// The crossing lines that may hold the digit.
    fn usable_crossing_lines(&self) -> u64 {
        self.places.iter().fold(0, |all, places| all | places)
    }

    /// Whether more lines need the digit than crossing lines can hold it.
    fn breaks_setti(&self) -> bool {
        self.usable_crossing_lines().count_ones() < self.needing.count_ones()
    }

    fn extra_price(&self, violator: HallViolator) -> usize {
        if self.breaks_setti() { violator.len().min(SETTI_EXTRA_PRICE) } else { violator.len() }
    }
}

/// A statement as rows and columns, or `None` if it is about several cells of a diagonal.
fn rectangle(statement: ChainStatement, position: &Position) -> Option<RectangleStatement> {
    let cells = statement.scope.cells(position.geometry).iter();
    let lines = cells.fold([0u64; 2], |[rows, columns], cell| {
        [rows | 1 << cell.row(), columns | 1 << cell.column()]
    });
    lines
        .iter()
        .any(|lines| lines.is_power_of_two())
        .then_some(RectangleStatement { lines, holds: statement.holds })
}

impl DigitView {
    /// The view of each digit.
    pub fn all(position: &Position) -> Vec<DigitView> {
        let size = position.size();
        let view = DirectionView { places: vec![0; size], needing: 0 };
        let mut views = vec![DigitView([view.clone(), view]); size];
        for cell in position.open_cells() {
            for digit in position.at(cell).iter() {
                let [rows, columns] = &mut views[digit.index()].0;
                rows.places[cell.row()] |= 1 << cell.column();
                columns.places[cell.column()] |= 1 << cell.row();
            }
        }
        for number in 0..2 * size {
            for digit in position.combinations(number).required().iter() {
                let (view, line) = (&mut views[digit.index()].0[number / size], number % size);
                view.needing |= u64::from(view.places[line] != 0) << line;
            }
        }
        views
    }

    /// All exclusions by a fish or by Setti's rule among `statements`, which must be about this
    /// digit.
    pub fn exclusions(&self, statements: &[ChainStatement], position: &Position) -> Vec<Exclusion> {
        // Statements about single cells are left out in a large grid: there are too many pairs of
        // them, and a person would hardly find a fish that depends on one.
        let is_large = position.geometry.puzzle.is_large();
        let statements =
            statements.iter().filter(|statement| !is_large || statement.mark().is_none());
        let statements = statements.flat_map(|statement| statement.with_negation());
        let (mut exclusions, mut possible) = (Vec::new(), Vec::new());
        for (statement, rectangle) in
            statements.filter_map(|statement| Some((statement, rectangle(statement, position)?)))
        {
            let view = self.with(&[rectangle]);
            match view
                .0
                .each_ref()
                .map(|direction_view| Matching::of(&direction_view.places, direction_view.needing))
            {
                [Ok(rows), Ok(columns)] => {
                    possible.push((statement, rectangle, view, [rows, columns]))
                }
                _ => exclusions.extend(view.exclusion([statement; 2])),
            }
        }
        let mut both = self.clone();
        let mut usable = self.clone();
        for (index, (a, _, view, matchings)) in possible.iter().enumerate() {
            for (direction, usable) in usable.0.iter_mut().enumerate() {
                usable.reset(&view.0[direction]);
                matchings[direction].keep_usable(&mut usable.places);
            }
            for (b, rectangle, ..) in
                possible[index + 1..].iter().filter(|(b, ..)| b.scope != a.scope)
            {
                let is_allowed = |direction: usize| {
                    usable.0[direction].allows(direction, *rectangle, &matchings[direction])
                };
                if is_allowed(0) && is_allowed(1) {
                    continue;
                }
                let mut fits = true;
                for (direction, direction_view) in both.0.iter_mut().enumerate() {
                    direction_view.reset(&view.0[direction]);
                    direction_view.narrow(direction, *rectangle);
                    fits &= matchings[direction]
                        .clone()
                        .repair(&direction_view.places, direction_view.needing)
                        .is_ok();
                }
                exclusions.extend((!fits).then(|| both.exclusion([*a, *b])).flatten());
            }
        }
        exclusions
    }

    /// A copy of the view in which these statements are true.
    fn with(&self, rectangles: &[RectangleStatement]) -> DigitView {
        let mut view = self.clone();
        for (direction, direction_view) in view.0.iter_mut().enumerate() {
            rectangles.iter().for_each(|&rectangle| direction_view.narrow(direction, rectangle));
        }
        view
    }

    /// Lines that need the digit and have too few crossing lines for it, with their direction. If
    /// both directions have such lines, the cheaper ones are returned.
    fn simplest_violator(&self) -> Option<(usize, HallViolator)> {
        let violators = self.0.iter().enumerate().filter_map(|(direction, direction_view)| {
            Some((direction, Matching::of(&direction_view.places, direction_view.needing).err()?))
        });
        violators.min_by_key(|&(direction, violator)| self.0[direction].extra_price(violator))
    }

    /// The exclusion for two statements that this view already assumes. A single line without a
    /// place does not count as a fish, since other links say that more simply.
    fn exclusion(&self, statements: [ChainStatement; 2]) -> Option<Exclusion> {
        let (direction, violator) =
            self.simplest_violator().filter(|(_, violator)| violator.len() > 1)?;
        Exclusion::priced(statements, self.0[direction].extra_price(violator), LinkSource::Digit)
    }

    /// Why two statements exclude each other, and the lines whose need of the digit the reason
    /// relies on.
    pub fn reason(
        &self,
        statements: [ChainStatement; 2],
        position: &Position,
    ) -> (LinkReason, Vec<Scope>) {
        let view = self.with(
            &statements
                .iter()
                .filter_map(|&statement| rectangle(statement, position))
                .collect_vec(),
        );
        let (direction, violator) = view.simplest_violator().expect("the claims conflict");
        let (direction_view, size) = (&view.0[direction], position.size());
        let lines = |direction: usize, lines: u64| ParallelLines {
            are_rows: direction == 0,
            numbers: bits(lines).map(|line| line + 1).collect(),
        };
        let houses = |lines| bits(lines).map(|line| Scope::Line((direction * size + line) as u8));
        if direction_view.extra_price(violator) == violator.len() {
            let (base, cover) =
                (lines(direction, violator.items), lines(1 - direction, violator.values));
            return (LinkReason::Fish { base, cover }, houses(violator.items).collect());
        }
        let all = DigitSet::up_to(size).0;
        let [along, crossing] = [direction, 1 - direction]
            .map(|direction| all & !lines_with_placed(position, statements[0].digit, direction));
        let free = lines(direction, along & !direction_view.needing);
        let without = lines(1 - direction, crossing & !direction_view.usable_crossing_lines());
        (LinkReason::Setti { size, free, without }, houses(all).collect())
    }
}

/// The lines of one direction in which a digit is written.
fn lines_with_placed(position: &Position, digit: Digit, direction: usize) -> u64 {
    let puzzle = position.geometry.puzzle;
    let has_it = |&cell: &Cell| match puzzle.is_black(cell) {
        true => puzzle.clues()[cell] == Some(digit),
        false => !position.is_open(cell) && position.at(cell).contains(digit),
    };
    let cells = Cell::all(position.size()).filter(has_it);
    cells.fold(0, |lines, cell| lines | 1 << [cell.row(), cell.column()][direction])
}

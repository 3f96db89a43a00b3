//! The links that one digit shows across the rows and columns: fish, and Setti's rule.
//!
//! Each line that needs the digit must have it in a crossing line of its own. Two claims conflict
//! if they leave some such lines too few.

use itertools::Itertools;

use super::claim::{Claim, Extent};
use super::conflict::{Conflict, Source};
use crate::explain::link::Ground;
use crate::explain::matching::{Crowd, Seating, bits};
use crate::explain::position::Position;
use crate::explain::shapes::Parallels;
use crate::puzzle::{Cell, Digit, DigitSet};

/// What Setti's rule costs beyond a plain link. A fish costs one for each of its lines.
const SETTI_WORK: usize = 3;

/// A digit's places, as the lines of one direction see them.
#[derive(Clone, PartialEq)]
struct Side {
    /// For each line that does not have it yet, the crossing lines in which it may be.
    places: Vec<u64>,
    needing: u64,
}

/// What a claim is about: the cells in which any of some rows meets any of some columns.
#[derive(Clone, Copy)]
struct Patch {
    lines: [u64; 2],
    holds: bool,
}

/// One digit as it stands, by rows and by columns.
#[derive(Clone, PartialEq)]
pub struct DigitView([Side; 2]);

impl Side {
    fn narrow(&mut self, direction: usize, Patch { lines, holds }: Patch) {
        let (own, crossing) = (lines[direction], lines[1 - direction]);
        if !holds {
            return bits(own).for_each(|line| self.places[line] &= !crossing);
        }
        if crossing.is_power_of_two() {
            let others =
                self.places.iter_mut().enumerate().filter(|(line, _)| own >> line & 1 == 0);
            others.for_each(|(_, places)| *places &= !crossing);
        }
        if own.is_power_of_two() {
            self.places[own.trailing_zeros() as usize] &= crossing;
            self.needing |= own;
        }
    }

    fn reset(&mut self, to: &Side) {
        self.places.copy_from_slice(&to.places);
        self.needing = to.needing;
    }

    /// The crossing lines that may hold the digit.
    fn reached(&self) -> u64 {
        self.places.iter().fold(0, |all, places| all | places)
    }

    fn breaks_setti(&self) -> bool {
        self.reached().count_ones() < self.needing.count_ones()
    }

    fn work(&self, crowd: Crowd) -> usize {
        if self.breaks_setti() { crowd.len().min(SETTI_WORK) } else { crowd.len() }
    }
}

/// `None` on a diagonal.
fn patch(claim: Claim, position: &Position) -> Option<Patch> {
    let cells = claim.extent.cells(position.geometry).iter();
    let lines = cells.fold([0u64; 2], |[rows, columns], cell| {
        [rows | 1 << cell.row(), columns | 1 << cell.column()]
    });
    lines.iter().any(|lines| lines.is_power_of_two()).then_some(Patch { lines, holds: claim.holds })
}

impl DigitView {
    /// The view of each digit.
    pub fn all(position: &Position) -> Vec<DigitView> {
        let size = position.size();
        let side = Side { places: vec![0; size], needing: 0 };
        let mut views = vec![DigitView([side.clone(), side]); size];
        for cell in position.open_cells() {
            for digit in position.at(cell).iter() {
                let [rows, columns] = &mut views[digit.index()].0;
                rows.places[cell.row()] |= 1 << cell.column();
                columns.places[cell.column()] |= 1 << cell.row();
            }
        }
        for number in 0..2 * size {
            for digit in position.combinations(number).required().iter() {
                let (side, line) = (&mut views[digit.index()].0[number / size], number % size);
                side.needing |= u64::from(side.places[line] != 0) << line;
            }
        }
        views
    }

    /// All conflicts among claims about this digit.
    pub fn conflicts(&self, claims: &[Claim], position: &Position) -> Vec<Conflict> {
        // A large grid has too many pairs of cells, and a fish that rests on one is hard to find.
        let is_large = position.geometry.puzzle.is_large();
        let claims = claims.iter().filter(|claim| !is_large || claim.mark().is_none());
        let claims = claims.flat_map(|claim| claim.both_ways());
        let (mut conflicts, mut possible) = (Vec::new(), Vec::new());
        for (claim, patch) in claims.filter_map(|claim| Some((claim, patch(claim, position)?))) {
            let view = self.with(&[patch]);
            match view.0.each_ref().map(|side| Seating::of(&side.places, side.needing)) {
                [Ok(rows), Ok(columns)] => possible.push((claim, patch, view, [rows, columns])),
                _ => conflicts.extend(view.conflict([claim; 2])),
            }
        }
        let mut both = self.clone();
        for (index, (a, _, view, seatings)) in possible.iter().enumerate() {
            for (b, patch, ..) in
                possible[index + 1..].iter().filter(|(b, ..)| b.extent != a.extent)
            {
                let mut fits = true;
                for (direction, side) in both.0.iter_mut().enumerate() {
                    side.reset(&view.0[direction]);
                    side.narrow(direction, *patch);
                    fits &= seatings[direction].clone().renew(&side.places, side.needing).is_ok();
                }
                conflicts.extend((!fits).then(|| both.conflict([*a, *b])).flatten());
            }
        }
        conflicts
    }

    fn with(&self, patches: &[Patch]) -> DigitView {
        let mut view = self.clone();
        for (direction, side) in view.0.iter_mut().enumerate() {
            patches.iter().for_each(|&patch| side.narrow(direction, patch));
        }
        view
    }

    /// The direction in which the digit fails most plainly, and the lines that are short of places.
    fn crowd(&self) -> Option<(usize, Crowd)> {
        let crowds = self.0.iter().enumerate().filter_map(|(direction, side)| {
            Some((direction, Seating::of(&side.places, side.needing).err()?))
        });
        crowds.min_by_key(|&(direction, crowd)| self.0[direction].work(crowd))
    }

    /// One line without a place is no fish: other links say that more plainly.
    fn conflict(&self, claims: [Claim; 2]) -> Option<Conflict> {
        let (direction, crowd) = self.crowd().filter(|(_, crowd)| crowd.len() > 1)?;
        Conflict::priced(claims, self.0[direction].work(crowd), Source::Digit)
    }

    /// Why two claims conflict, and the lines whose need of the digit that rests on.
    pub fn ground(&self, claims: [Claim; 2], position: &Position) -> (Ground, Vec<Extent>) {
        let view = self.with(&claims.iter().filter_map(|&own| patch(own, position)).collect_vec());
        let (direction, crowd) = view.crowd().expect("the claims conflict");
        let (side, size) = (&view.0[direction], position.size());
        let lines = |direction: usize, lines: u64| Parallels {
            are_rows: direction == 0,
            numbers: bits(lines).map(|line| line + 1).collect(),
        };
        let houses = |lines| bits(lines).map(|line| Extent::Line((direction * size + line) as u8));
        if side.work(crowd) == crowd.len() {
            let (base, cover) = (lines(direction, crowd.items), lines(1 - direction, crowd.seats));
            return (Ground::Fish { base, cover }, houses(crowd.items).collect());
        }
        let all = DigitSet::up_to(size).0;
        let [own, crossing] = [direction, 1 - direction]
            .map(|direction| all & !written(position, claims[0].digit, direction));
        let free = lines(direction, own & !side.needing);
        let without = lines(1 - direction, crossing & !side.reached());
        (Ground::Setti { size, free, without }, houses(all).collect())
    }
}

/// The lines of one direction in which a digit is written.
fn written(position: &Position, digit: Digit, direction: usize) -> u64 {
    let puzzle = position.geometry.puzzle;
    let has_it = |&cell: &Cell| match puzzle.is_black(cell) {
        true => puzzle.clues()[cell] == Some(digit),
        false => !position.is_open(cell) && position.at(cell).contains(digit),
    };
    let cells = Cell::all(position.size()).filter(has_it);
    cells.fold(0, |lines, cell| lines | 1 << [cell.row(), cell.column()][direction])
}

//! Setti's rule: a digit is in as many rows as columns.
//!
//! A count rules out combinations of lines, which often strikes no candidate by itself. Counts
//! and fish are therefore chained until something is struck, and the chain makes one step.

use std::rc::Rc;

use itertools::Itertools;

use super::fish::{Fish, parallels};
use super::sets::MAX_SET;
use super::unfilled::explained;
use crate::explain::argument::{Argument, DigitCount, SettiLink};
use crate::explain::combinations::{Combinations, Way};
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::puzzle::{Cell, Digit, DigitSet, Removals};

/// The most counts and fish in one step. Chains of links take over from there.
const MAX_LINKS: usize = 3;

#[derive(Clone)]
enum Link {
    Count(Digit),
    Fish(Fish),
}

/// The sets of digits that each row, and then each column, may still hold.
#[derive(Clone)]
struct Census<'a> {
    position: &'a Position<'a>,
    lines: Rc<[Rc<Combinations>]>,
    /// `None` for a line with too many combinations.
    contents: Vec<Option<Vec<DigitSet>>>,
}

impl<'a> Census<'a> {
    fn new(position: &'a Position<'a>) -> Census<'a> {
        let lines: Rc<[_]> =
            (0..2 * position.size()).map(|number| position.combinations(number)).collect();
        let contents = lines
            .iter()
            .map(|line| Some(line.ways.as_ref()?.iter().map(|way| way.digits).unique().collect()))
            .collect();
        Census { position, lines, contents }
    }

    /// Whether a line holds a digit, if that is certain.
    fn holds(&self, line: usize, digit: Digit) -> Option<bool> {
        let house = &self.position.houses()[line];
        match &self.contents[line] {
            Some(contents) => contents.iter().map(|own| own.contains(digit)).all_equal_value().ok(),
            None if (self.lines[line].required() | house.black_digits).contains(digit) => {
                Some(true)
            }
            None => {
                (!self.position.union(self.position.cells(house)).contains(digit)).then_some(false)
            }
        }
    }

    fn required(&self) -> Vec<DigitSet> {
        let common = |contents: &Vec<DigitSet>| {
            contents.iter().copied().reduce(|a, b| a & b).unwrap_or_default()
        };
        self.contents
            .iter()
            .zip(&*self.lines)
            .map(|(contents, line)| contents.as_ref().map_or_else(|| line.required(), common))
            .collect()
    }

    /// Keeps the contents of a line that pass a test. Tells whether any went.
    fn keep(&mut self, line: usize, test: impl Fn(DigitSet) -> bool) -> bool {
        self.contents[line].as_mut().is_some_and(|contents| {
            let before = contents.len();
            contents.retain(|&content| test(content));
            contents.len() < before
        })
    }

    /// Applies a link. It tells whether that rules anything out, and adds what it saw to `told`.
    fn apply(&mut self, link: &Link, told: Option<&mut Vec<SettiLink>>) -> bool {
        let size = self.position.size();
        match link {
            Link::Count(digit) => self.count(*digit, told),
            Link::Fish(fish) if self.has(fish) => {
                told.into_iter().for_each(|told| told.push(SettiLink::Fish(fish.told(size))));
                let narrows = |&&line: &&usize| self.keep(line, |own| own.contains(fish.digit));
                fish.cover.iter().filter(narrows).count() > 0
            }
            Link::Fish(_) => false,
        }
    }

    fn has(&self, fish: &Fish) -> bool {
        Fish::all(self.position, &self.required(), fish.cover.len()).contains(fish)
    }

    /// If the lines of one direction that are sure of a digit are as many as the crossing ones that
    /// can hold it, every line is decided.
    fn count(&mut self, digit: Digit, told: Option<&mut Vec<SettiLink>>) -> bool {
        let size = self.position.size();
        let states = (0..2 * size).map(|line| self.holds(line, digit)).collect_vec();
        let lines = |direction: usize, state| {
            (direction * size..).take(size).filter(|&line| states[line] == state).collect_vec()
        };
        let is_tight = |&sure: &usize| {
            lines(sure, Some(true)).len() + lines(1 - sure, Some(false)).len() == size
        };
        let Some(sure) = (0..2).find(is_tight) else { return false };
        if let Some(told) = told {
            let [own, crossing] = [sure, 1 - sure].map(|direction| {
                [Some(false), None]
                    .map(|state| parallels(direction == 0, &lines(direction, state), size))
            });
            told.push(SettiLink::Count(DigitCount { digit, size, own, crossing }));
        }
        let open = (0..2 * size).filter(|&line| states[line].is_none());
        open.filter(|&line| self.keep(line, |own| own.contains(digit) != (line / size == sure)))
            .count()
            > 0
    }

    /// What follows for the candidates: in each line, and through each fish.
    fn results(&self, start: &Census) -> Vec<Consequence> {
        let changed =
            (0..self.lines.len()).filter(|&line| self.contents[line] != start.contents[line]);
        let in_lines = changed
            .map(Consequence::Line)
            .filter(|line| !self.removals(line).is_empty())
            .collect_vec();
        if !in_lines.is_empty() {
            return in_lines;
        }
        self.fish()
            .map(Consequence::Fish)
            .filter(|fish| !self.removals(fish).is_empty())
            .take(1)
            .collect()
    }

    fn fish(&self) -> impl Iterator<Item = Fish> + use<'a> {
        let (position, required) = (self.position, self.required());
        (2..=MAX_SET).flat_map(move |lines| Fish::all(position, &required, lines))
    }

    fn ways(&self, line: usize) -> Vec<&Way> {
        let is_kept = |way: &&Way| {
            self.contents[line].as_ref().is_some_and(|contents| contents.contains(&way.digits))
        };
        self.lines[line].ways.iter().flatten().filter(is_kept).collect()
    }

    fn removals(&self, consequence: &Consequence) -> Removals {
        match consequence {
            Consequence::Line(line) => {
                self.lines[*line].unsupported(self.position.candidates(), &self.ways(*line))
            }
            Consequence::Fish(fish) if self.has(fish) => fish.removals(self.position),
            Consequence::Fish(_) => Vec::new(),
        }
    }

    fn after(&self, chain: &[Link], mut told: Option<&mut Vec<SettiLink>>) -> Census<'a> {
        let mut census = self.clone();
        chain.iter().for_each(|link| _ = census.apply(link, told.as_deref_mut()));
        census
    }

    /// Reports a consequence of a chain, leaving out the links that it does not need.
    fn report(&self, mut chain: Vec<Link>, consequence: Consequence, found: &mut Findings<'a>) {
        for index in (0..chain.len()).rev() {
            let link = chain.remove(index);
            if self.after(&chain, None).removals(&consequence).is_empty() {
                chain.insert(index, link);
            }
        }
        if chain.len() > MAX_LINKS {
            return;
        }
        let (start, position) = (self.clone(), self.position);
        let because: Vec<Cell> = match &consequence {
            Consequence::Line(line) => position.cells(&position.houses()[*line]).into(),
            Consequence::Fish(fish) => fish.base_cells(position),
        };
        let removals = self.after(&chain, None).removals(&consequence);
        found.strike_reading(
            removals.clone(),
            because,
            position.open_cells().collect(),
            move || {
                let mut links = Vec::new();
                let end = start.after(&chain, Some(&mut links));
                let (last, left) = match consequence {
                    Consequence::Fish(ref fish) => {
                        (SettiLink::Fish(fish.told(position.size())), Vec::new())
                    }
                    Consequence::Line(number) => {
                        let (line, ways) = (&end.lines[number], end.ways(number));
                        let told = (!ways.is_empty()).then(|| line.told(&ways));
                        (SettiLink::Line(position.houses()[number].unit, told), line.choices(&ways))
                    }
                };
                links.push(last);
                explained(Argument::Setti(links), position, &left, &removals)
            },
        );
    }
}

enum Consequence {
    Line(usize),
    Fish(Fish),
}

/// What follows from the crossing lines of a fish having to hold its digit.
pub fn after_fish<'a>(position: &'a Position<'a>, found: &mut Findings<'a>) {
    chain(position, DigitSet::EMPTY, found);
}

pub fn find<'a>(position: &'a Position<'a>, found: &mut Findings<'a>) {
    chain(position, DigitSet::up_to(position.size()), found);
}

/// Chains fish, and counts of these digits, until a candidate is struck.
fn chain<'a>(position: &'a Position<'a>, counted: DigitSet, found: &mut Findings<'a>) {
    if !position.geometry.puzzle.has_straights() {
        return;
    }
    let start = Census::new(position);
    let (mut census, mut links) = (start.clone(), Vec::new());
    loop {
        let counts = counted.iter().map(Link::Count);
        let mut choices = counts.chain(census.fish().map(Link::Fish));
        let Some(link) = choices.find(|link| census.apply(link, None)) else { return };
        links.push(link);
        for consequence in census.results(&start) {
            start.report(links.clone(), consequence, found);
        }
        if !found.0.is_empty() {
            return;
        }
    }
}

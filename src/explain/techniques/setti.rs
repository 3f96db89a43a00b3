//! Setti's rule: a digit is in as many rows as columns. So are several digits counted together.
//!
//! A count rules out combinations of lines, which often strikes no candidate by itself. Counts
//! and fish are therefore chained until something is struck, and the chain makes one step.

use std::rc::Rc;

use itertools::Itertools;

use super::fish::{Fish, parallels};
use super::sets::MAX_SET;
use crate::explain::argument::{Argument, Bounds, DigitCount, SettiLink, total};
use crate::explain::combinations::{Combinations, Way};
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::puzzle::{Cell, DigitSet, Removals};

/// The most digits that are counted together, in grids up to 9x9 and in larger ones.
const MAX_TOGETHER: [usize; 2] = [4, 2];

#[derive(Clone)]
enum Link {
    Count(DigitSet),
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

    /// The fewest and the most of `digits` that a line can hold.
    fn bounds(&self, line: usize, digits: DigitSet) -> Bounds {
        let house = &self.position.houses()[line];
        match &self.contents[line] {
            Some(contents) => contents
                .iter()
                .map(|&content| (content & digits).len())
                .minmax()
                .into_option()
                .unwrap_or_default(),
            None => {
                let possible = self.position.union(self.position.cells(house)) | house.black_digits;
                (
                    ((self.lines[line].required() | house.black_digits) & digits).len(),
                    (possible & digits).len(),
                )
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
        let digits = match link {
            Link::Count(digits) => *digits,
            Link::Fish(fish) => {
                let holds =
                    Fish::all(self.position, &self.required(), fish.cover.len()).contains(fish);
                if let Some(told) = told.filter(|_| holds) {
                    told.push(SettiLink::Fish(fish.told(size)));
                }
                return holds
                    && fish
                        .cover
                        .iter()
                        .filter(|&&line| self.keep(line, |content| content.contains(fish.digit)))
                        .count()
                        > 0;
            }
        };
        let bounds = (0..2 * size).map(|line| self.bounds(line, digits)).collect_vec();

        let totals = [total(&bounds[..size]), total(&bounds[size..])];
        let mut narrowed = Vec::new();
        for (line, &(fewest, most)) in bounds.iter().enumerate() {
            // What the other direction holds, less what the other lines of this one hold.
            let (own, other) = (totals[line / size], totals[1 - line / size]);
            let allowed =
                |count: usize| own.0 - fewest + count <= other.1 && own.1 - most + count >= other.0;
            if self.keep(line, |content| allowed((content & digits).len())) {
                narrowed.push((self.bounds(line, digits), line));
            }
        }
        if let Some(told) = told {
            told.push(SettiLink::Count(count(digits, &bounds, &narrowed)));
        }
        !narrowed.is_empty()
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
            Consequence::Fish(fish)
                if Fish::all(self.position, &self.required(), fish.cover.len()).contains(fish) =>
            {
                fish.removals(self.position)
            }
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
        let (start, position) = (self.clone(), self.position);
        let because: Vec<Cell> = position.open_cells().collect();
        found.strike(self.after(&chain, None).removals(&consequence), because, move || {
            let mut links = Vec::new();
            let end = start.after(&chain, Some(&mut links));
            links.push(match &consequence {
                Consequence::Fish(fish) => SettiLink::Fish(fish.told(position.size())),
                Consequence::Line(line) => {
                    let ways = Some(end.ways(*line)).filter(|ways| !ways.is_empty());
                    SettiLink::Line(
                        position.houses()[*line].unit,
                        ways.map(|ways| end.lines[*line].told(&ways)),
                    )
                }
            });
            Argument::Setti(links)
        });
    }
}

enum Consequence {
    Line(usize),
    Fish(Fish),
}

/// A count, from the `bounds` of each line before it and the new bounds of the lines it narrows.
fn count(digits: DigitSet, bounds: &[Bounds], narrowed: &[(Bounds, usize)]) -> DigitCount {
    let size = bounds.len() / 2;
    let kind = |&(bounds, line): &(Bounds, usize)| (bounds, line / size);
    let groups = narrowed.iter().map(kind).unique().map(|group| {
        let lines = narrowed.iter().filter(|line| kind(line) == group).map(|&(_, line)| line);
        (parallels(&lines.collect_vec(), size), group.0)
    });
    DigitCount {
        digits,
        bounds: [bounds[..size].into(), bounds[size..].into()],
        narrowed: groups.collect(),
    }
}

/// Chains counts of up to `together` digits, and fish, until a candidate is struck.
fn chain<'a>(position: &'a Position<'a>, together: usize, found: &mut Findings<'a>) {
    let start = Census::new(position);
    // A digit that every line has or lacks for certain adds nothing to a count.
    let undecided = DigitSet::up_to(position.size()).iter().filter(|&digit| {
        (0..start.lines.len()).any(|line| start.bounds(line, digit.into()) == (0, 1))
    });
    let undecided = undecided.collect_vec();
    let sets = (1..=together).flat_map(|count| undecided.iter().copied().combinations(count));
    let counts = sets.map(|digits| Link::Count(digits.into_iter().collect())).collect_vec();
    let (mut census, mut links) = (start.clone(), Vec::new());
    loop {
        let fish = census.fish().map(Link::Fish);
        let (single, several) = counts.split_at(undecided.len());
        let Some(link) = single
            .iter()
            .cloned()
            .chain(fish)
            .chain(several.iter().cloned())
            .find(|link| census.apply(link, None))
        else {
            return;
        };
        links.push(link);
        let results = census.results(&start);
        if !results.is_empty() {
            return results
                .into_iter()
                .for_each(|consequence| start.report(links.clone(), consequence, found));
        }
    }
}

/// Counts of one digit at a time.
pub fn find<'a>(position: &'a Position<'a>, found: &mut Findings<'a>) {
    chain(position, 1, found);
}

/// Counts of several digits together.
pub fn combined<'a>(position: &'a Position<'a>, found: &mut Findings<'a>) {
    chain(position, MAX_TOGETHER[usize::from(position.geometry.puzzle.is_large())], found);
}

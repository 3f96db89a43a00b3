//! Setti's rule: a digit is in as many rows as columns.
//!
//! Counting the rows and columns of a digit rules out arrangements of lines, which often strikes no
//! candidate by itself. So counts and fish are applied one after another until a candidate is
//! struck, and together they make one step.

use std::rc::Rc;

use itertools::Itertools;

use super::fish::{Fish, parallel_lines};
use super::sets::MAX_SET;
use super::unfilled::with_failed_straights;
use crate::explain::argument::{Argument, DigitCount, SettiFact};
use crate::explain::combinations::{Arrangement, Combinations};
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::puzzle::{Cell, Digit, DigitSet, Removals};

/// The most counts and fish in one step. Longer arguments are left to the chain search.
const MAX_PATTERNS: usize = 3;

/// A deduction that narrows which digits some lines hold: Setti's rule for one digit, or a fish.
#[derive(Clone)]
enum SettiPattern {
    Count(Digit),
    Fish(Fish),
}

/// The sets of digits that each row, and then each column, may still hold.
#[derive(Clone)]
struct LineDigitSets<'a> {
    position: &'a Position<'a>,
    lines: Rc<[Rc<Combinations>]>,
    /// For each line, the digit sets of its remaining arrangements, or `None` if it has too many
    /// arrangements.
    digit_sets: Vec<Option<Vec<DigitSet>>>,
}

impl<'a> LineDigitSets<'a> {
    fn new(position: &'a Position<'a>) -> LineDigitSets<'a> {
        let lines: Rc<[_]> =
            (0..2 * position.size()).map(|number| position.combinations(number)).collect();
        let digit_sets = lines
            .iter()
            .map(|line| {
                Some(
                    line.arrangements
                        .as_ref()?
                        .iter()
                        .map(|arrangement| arrangement.digits)
                        .unique()
                        .collect(),
                )
            })
            .collect();
        LineDigitSets { position, lines, digit_sets }
    }

    /// Whether a line holds a digit, if that is certain.
    fn holds(&self, line: usize, digit: Digit) -> Option<bool> {
        let house = &self.position.houses()[line];
        match &self.digit_sets[line] {
            Some(digit_sets) => {
                digit_sets.iter().map(|digits| digits.contains(digit)).all_equal_value().ok()
            }
            None if (self.lines[line].required() | house.black_digits).contains(digit) => {
                Some(true)
            }
            None => {
                (!self.position.union(self.position.cells(house)).contains(digit)).then_some(false)
            }
        }
    }

    /// For each line, the digits that are in all its remaining digit sets.
    fn required(&self) -> Vec<DigitSet> {
        let common = |digit_sets: &Vec<DigitSet>| {
            digit_sets.iter().copied().reduce(|a, b| a & b).unwrap_or_default()
        };
        self.digit_sets
            .iter()
            .zip(&*self.lines)
            .map(|(digit_sets, line)| digit_sets.as_ref().map_or_else(|| line.required(), common))
            .collect()
    }

    /// Keeps the digit sets of a line that pass a test. Returns whether any was removed.
    fn retain(&mut self, line: usize, test: impl Fn(DigitSet) -> bool) -> bool {
        self.digit_sets[line].as_mut().is_some_and(|digit_sets| {
            let before = digit_sets.len();
            digit_sets.retain(|&digits| test(digits));
            digit_sets.len() < before
        })
    }

    /// Applies a pattern, and returns whether that rules out any digit set. If `facts` is given,
    /// the pattern's part of the argument is added to it.
    fn apply(&mut self, pattern: &SettiPattern, facts: Option<&mut Vec<SettiFact>>) -> bool {
        let size = self.position.size();
        match pattern {
            SettiPattern::Count(digit) => self.count(*digit, facts),
            SettiPattern::Fish(fish) if self.has_fish(fish) => {
                facts
                    .into_iter()
                    .for_each(|facts| facts.push(SettiFact::Fish(fish.to_lines(size))));
                let narrows =
                    |&&line: &&usize| self.retain(line, |digits| digits.contains(fish.digit));
                fish.cover.iter().filter(narrows).count() > 0
            }
            SettiPattern::Fish(_) => false,
        }
    }

    fn has_fish(&self, fish: &Fish) -> bool {
        Fish::all(self.position, &self.required(), fish.cover.len()).contains(fish)
    }

    /// Applies Setti's rule to a digit. If as many lines of one direction must hold it as crossing
    /// lines can hold it, then no other line of that direction holds it, and all those crossing
    /// lines do. Returns whether that rules out any digit set.
    fn count(&mut self, digit: Digit, facts: Option<&mut Vec<SettiFact>>) -> bool {
        let size = self.position.size();
        let states = (0..2 * size).map(|line| self.holds(line, digit)).collect_vec();
        let lines = |direction: usize, state| {
            (direction * size..).take(size).filter(|&line| states[line] == state).collect_vec()
        };
        let is_tight = |&sure: &usize| {
            lines(sure, Some(true)).len() + lines(1 - sure, Some(false)).len() == size
        };
        let Some(sure) = (0..2).find(is_tight) else { return false };
        if let Some(facts) = facts {
            let [along, crossing] = [sure, 1 - sure].map(|direction| {
                [Some(false), None]
                    .map(|state| parallel_lines(direction == 0, &lines(direction, state), size))
            });
            facts.push(SettiFact::Count(DigitCount { digit, size, along, crossing }));
        }
        let open = (0..2 * size).filter(|&line| states[line].is_none());
        open.filter(|&line| {
            self.retain(line, |digits| digits.contains(digit) != (line / size == sure))
        })
        .count()
            > 0
    }

    /// The lines that have changed since `start` and now lose candidates. If there are none, the
    /// first fish that strikes a candidate.
    fn consequences(&self, start: &LineDigitSets) -> Vec<Consequence> {
        let changed =
            (0..self.lines.len()).filter(|&line| self.digit_sets[line] != start.digit_sets[line]);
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

    fn arrangements(&self, line: usize) -> Vec<&Arrangement> {
        let is_kept = |arrangement: &&Arrangement| {
            self.digit_sets[line]
                .as_ref()
                .is_some_and(|digit_sets| digit_sets.contains(&arrangement.digits))
        };
        self.lines[line].arrangements.iter().flatten().filter(is_kept).collect()
    }

    fn removals(&self, consequence: &Consequence) -> Removals {
        match consequence {
            Consequence::Line(line) => {
                self.lines[*line].unsupported(self.position.candidates(), &self.arrangements(*line))
            }
            Consequence::Fish(fish) if self.has_fish(fish) => fish.removals(self.position),
            Consequence::Fish(_) => Vec::new(),
        }
    }

    /// A copy with the patterns applied in order.
    fn after(
        &self,
        patterns: &[SettiPattern],
        mut facts: Option<&mut Vec<SettiFact>>,
    ) -> LineDigitSets<'a> {
        let mut state = self.clone();
        patterns.iter().for_each(|pattern| _ = state.apply(pattern, facts.as_deref_mut()));
        state
    }

    /// Adds the deduction for a consequence of `patterns` to `found`, leaving out the patterns that
    /// it does not need.
    fn report(
        &self,
        mut patterns: Vec<SettiPattern>,
        consequence: Consequence,
        found: &mut Findings<'a>,
    ) {
        for index in (0..patterns.len()).rev() {
            let pattern = patterns.remove(index);
            if self.after(&patterns, None).removals(&consequence).is_empty() {
                patterns.insert(index, pattern);
            }
        }
        if patterns.len() > MAX_PATTERNS {
            return;
        }
        let (start, position) = (self.clone(), self.position);
        let because: Vec<Cell> = match &consequence {
            Consequence::Line(line) => position.cells(&position.houses()[*line]).into(),
            Consequence::Fish(fish) => fish.base_cells(position),
        };
        let removals = self.after(&patterns, None).removals(&consequence);
        found.strike_with_unmarked(
            removals.clone(),
            because,
            position.open_cells().collect(),
            move || {
                let mut facts = Vec::new();
                let end = start.after(&patterns, Some(&mut facts));
                let (last, left) = match consequence {
                    Consequence::Fish(ref fish) => {
                        (SettiFact::Fish(fish.to_lines(position.size())), Vec::new())
                    }
                    Consequence::Line(number) => {
                        let (line, arrangements) = (&end.lines[number], end.arrangements(number));
                        let summary =
                            (!arrangements.is_empty()).then(|| line.summarize(&arrangements));
                        (
                            SettiFact::Line(position.houses()[number].unit, summary),
                            line.straight_lists(&arrangements),
                        )
                    }
                };
                facts.push(last);
                with_failed_straights(Argument::Setti(facts), position, &left, &removals)
            },
        );
    }
}

/// What strikes candidates at the end of a step: the remaining arrangements of a line, or a fish.
enum Consequence {
    Line(usize),
    Fish(Fish),
}

/// Finds the removals that follow because the cover lines of a fish must hold its digit. It uses no
/// counts.
pub fn after_fish<'a>(position: &'a Position<'a>, found: &mut Findings<'a>) {
    apply_until_removal(position, DigitSet::EMPTY, found);
}

pub fn find<'a>(position: &'a Position<'a>, found: &mut Findings<'a>) {
    apply_until_removal(position, DigitSet::up_to(position.size()), found);
}

/// Applies fish, and Setti's rule for the `counted` digits, until a candidate is struck.
fn apply_until_removal<'a>(
    position: &'a Position<'a>,
    counted: DigitSet,
    found: &mut Findings<'a>,
) {
    if !position.geometry.puzzle.has_straights() {
        return;
    }
    let start = LineDigitSets::new(position);
    let (mut current, mut patterns) = (start.clone(), Vec::new());
    loop {
        let counts = counted.iter().map(SettiPattern::Count);
        let mut options = counts.chain(current.fish().map(SettiPattern::Fish));
        let Some(pattern) = options.find(|pattern| current.apply(pattern, None)) else { return };
        patterns.push(pattern);
        for consequence in current.consequences(&start) {
            start.report(patterns.clone(), consequence, found);
        }
        if !found.0.is_empty() {
            return;
        }
    }
}

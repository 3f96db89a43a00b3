//! The links that follow from one unit: from a digit with two places, from a compartment's
//! fillings, and from the arrangements of the whole line.

use std::rc::Rc;

use itertools::Itertools;

use super::exclusion::{Exclusion, LinkSource};
use super::group::{CellGroup, Feasibility};
use super::statement::{self, ChainStatement, Scope};
use crate::explain::argument_parts::{NeedReason, StraightList};
use crate::explain::combinations::{Arrangement, Combinations, MAX_LISTED};
use crate::explain::link::LinkReason;
use crate::explain::position::Position;
use crate::explain::shortage::FailedStraight;
use crate::puzzle::{Cell, Digit, DigitSet, House};

/// A bit for each arrangement of a line. If a line has more arrangements than there are bits, they
/// give no links.
type ArrangementSet = u128;

/// The extra price of a link by the whole line, before its arrangements are counted.
const LINE_EXTRA_PRICE: usize = 1;

/// The least extra price of a link by a group of cells, which is more to check than one cell.
const MIN_GROUP_EXTRA_PRICE: usize = 1;

/// One house in the current position, with its arrangements and its groups of cells.
pub struct UnitView<'a> {
    position: &'a Position<'a>,
    number: usize,
    house: &'a House,
    line: Rc<Combinations>,
    groups: Vec<CellGroup<'a>>,
}

/// A statement, with the arrangements of the line that remain if it is true.
struct StatementEffect {
    statement: ChainStatement,
    /// The index of the group that it is about, if it is about one.
    group: Option<usize>,
    /// Its slot in that group.
    slot: usize,
    arrangements: ArrangementSet,
    /// How many those are.
    count: usize,
    /// The price of seeing which straights it rules out.
    extra_price: usize,
}

impl<'a> UnitView<'a> {
    pub fn new(position: &'a Position<'a>, number: usize) -> UnitView<'a> {
        let (house, line) = (&position.houses()[number], position.combinations(number));
        UnitView { position, number, house, line, groups: CellGroup::all(position, number) }
    }

    pub fn cells(&self) -> &'a [Cell] {
        self.position.cells(self.house)
    }

    /// The line's arrangements. The list is empty if there are too many, or if the line has fewer
    /// than two compartments.
    fn arrangements(&self) -> &[Arrangement] {
        let is_few = |arrangements: &&[Arrangement]| {
            arrangements.len() <= ArrangementSet::BITS as usize && self.groups.len() > 1
        };
        self.line.arrangements.as_deref().filter(is_few).unwrap_or_default()
    }

    fn arrangements_where(&self, test: impl Fn(&Arrangement) -> bool) -> ArrangementSet {
        self.arrangements()
            .iter()
            .rfold(0, |set, arrangement| 2 * set + ArrangementSet::from(test(arrangement)))
    }

    /// The arrangements in which a compartment has one of `straights`, which has a bit for each
    /// index.
    fn arrangements_with(&self, group: usize, straights: u64) -> ArrangementSet {
        self.arrangements_where(|arrangement| straights >> arrangement.picks[group] & 1 == 1)
    }

    fn group_of(&self, statement: ChainStatement) -> Option<usize> {
        match statement.scope {
            Scope::Cell(cell) => self.groups.iter().position(|group| group.open.contains(&cell)),
            Scope::Compartment(_, compartment) => Some(compartment.into()),
            Scope::Line(_) => None,
        }
    }

    fn effect_of(&self, statement: ChainStatement) -> StatementEffect {
        let Some(index) = self.group_of(statement) else {
            let arrangements = self.arrangements_where(|arrangement| {
                arrangement.digits.contains(statement.digit) == statement.holds
            });
            return StatementEffect {
                statement,
                group: None,
                slot: 0,
                count: arrangements.count_ones() as usize,
                arrangements,
                extra_price: 0,
            };
        };
        let (group, mut straights, mut extra_price) = (&self.groups[index], 0, 0);
        for (pick, &straight) in group.straights.iter().enumerate() {
            match group.feasibility(straight, &[statement]) {
                Feasibility::Feasible => straights |= 1 << pick,
                feasibility => extra_price += feasibility.extra_price(),
            }
        }
        let arrangements = self.arrangements_with(index, straights);
        StatementEffect {
            statement,
            group: Some(index),
            slot: group.slot(statement),
            arrangements,
            count: arrangements.count_ones() as usize,
            extra_price,
        }
    }

    /// The digits that the house needs and that are not written in yet.
    fn needed(&self) -> DigitSet {
        let needed = match self.position.needs_all(self.house) {
            true => DigitSet::ANY,
            false if self.house.unit.is_line() => self.line.required(),
            false => DigitSet::EMPTY,
        };
        (needed & self.position.union(self.cells())) - self.position.placed(self.cells())
    }

    /// For each digit that the house needs, one statement for each of its places.
    pub fn places(&self) -> impl Iterator<Item = Vec<ChainStatement>> {
        self.needed().iter().map(|digit| {
            let statements = statement::in_cells(self.position, self.cells());
            statements.filter(|statement| statement.digit == digit).collect()
        })
    }

    /// Why the house needs a digit, and the cells that show it.
    pub fn need(&self, digit: Digit) -> (NeedReason, Vec<Cell>) {
        let is_full = self.position.needs_all(self.house);
        match self.line.need(self.house.unit, digit) {
            // A reader does not see at once that a line with a black cell needs all its digits, so
            // a compartment is the simpler reason.
            NeedReason::Compartment(list)
                if !is_full || list.compartment.len() < self.position.size() =>
            {
                (NeedReason::Compartment(list.clone()), list.compartment)
            }
            _ if is_full => (NeedReason::Full(self.house.unit), self.cells().into()),
            need => (need, self.cells().into()),
        }
    }

    /// All exclusions that are not direct, among the statements about the house's cells and those
    /// in `multi_cell`, which are about its compartments and the whole line.
    pub fn exclusions(&self, multi_cell: &[ChainStatement]) -> Vec<Exclusion> {
        let mut exclusions = self.two_places();
        let house = self.number as u8;
        let cells =
            self.groups.iter().flat_map(|group| statement::in_cells(self.position, &group.open));
        let statements =
            cells.chain(multi_cell.iter().copied()).flat_map(ChainStatement::with_negation);
        let effects = statements.map(|statement| self.effect_of(statement)).collect_vec();
        // For each group, a bit for each straight that occurs in some arrangement.
        let usable_straights = (0..self.groups.len()).map(|group| match self.arrangements() {
            [] => u64::MAX,
            arrangements => arrangements
                .iter()
                .fold(0, |mask, arrangement| mask | 1 << arrangement.picks[group]),
        });
        let (usable_straights, has_arrangements) =
            (usable_straights.collect_vec(), !self.arrangements().is_empty());
        for (index, a) in effects.iter().enumerate() {
            let after_a = a
                .group
                .map(|at| (at, self.groups[at].allowance(a.statement, usable_straights[at])));
            let is_excluded = |b: &&StatementEffect| match &after_a {
                Some((_, [_, in_line])) if a.group == b.group => {
                    !in_line.allows(b.slot, b.statement)
                }
                _ => a.arrangements & b.arrangements == 0 && has_arrangements,
            };
            for b in effects[index + 1..]
                .iter()
                .filter(is_excluded)
                .filter(|b| !is_direct(a.statement, b.statement))
            {
                let statements = [a.statement, b.statement];
                let by_line = |extra_price: usize| {
                    let fewest = a.count.min(b.count);
                    let extra_price = Some(LINE_EXTRA_PRICE + fewest.max(1) + extra_price)
                        .filter(|_| fewest <= MAX_LISTED)?;
                    Exclusion::priced(statements, extra_price, LinkSource::Line(house))
                };
                exclusions.extend(match &after_a {
                    &Some((at, [in_group, _])) if a.group == b.group => {
                        match in_group.allows(b.slot, b.statement) {
                            true => by_line(self.groups[at].extra_price(&statements)),
                            false => exclusion_in_group(
                                &self.groups[at],
                                statements,
                                LinkSource::CellGroup(house, at as u8),
                            ),
                        }
                    }
                    _ => by_line(a.extra_price + b.extra_price),
                });
            }
        }
        exclusions
    }

    /// The strong links of the needed digits that can be in only two cells, or in only two
    /// compartments.
    fn two_places(&self) -> Vec<Exclusion> {
        let exclusion = |places: Vec<ChainStatement>| {
            let digit = places.first()?.digit;
            let per_compartment = statement::in_compartments(self.position, self.number, digit);
            let extra_price = usize::from(!is_evident_need(self.position, self.number, digit));
            let [a, b] =
                if places.len() == 2 { places } else { per_compartment }.try_into().ok()?;
            Exclusion::priced([!a, !b], extra_price, LinkSource::Place(self.number as u8))
        };
        self.places().filter_map(exclusion).collect()
    }

    /// Why two statements about one group exclude each other, and the group's cells.
    pub fn reason_in_group(
        &self,
        index: usize,
        statements: [ChainStatement; 2],
    ) -> (LinkReason, &'a [Cell]) {
        let group = &self.groups[index];
        let mut failed_straights = self.failed_straights(group, statements, |_| true);
        if self.line.compartments.is_empty()
            && let Some((_, shortage)) = failed_straights.pop()
        {
            return (LinkReason::Set { unit: self.house.unit, shortage }, group.cells);
        }
        let fits = |&straight: &DigitSet| {
            matches!(group.feasibility(straight, &statements[..1]), Feasibility::Feasible)
        };
        let compartment = group.cells.to_vec();
        let reason = match group.fillings(statements[0]).filter(|_| !failed_straights.is_empty()) {
            Some(fillings) => LinkReason::Fillings(fillings),
            None if failed_straights.iter().any(|(straight, _)| fits(straight)) => {
                LinkReason::NoStraight { compartment, failed_straights }
            }
            None => {
                let straights = group.straights.iter().copied().filter(fits).collect();
                let failed_straights = self.failed_straights(group, [statements[0]; 2], |_| true);
                LinkReason::Straights {
                    left: StraightList { compartment, straights },
                    failed_straights,
                }
            }
        };
        (reason, group.cells)
    }

    /// Why no arrangement of the line allows both statements. The reasoning starts from the
    /// statement that leaves fewer arrangements.
    pub fn reason_in_line(&self, statements: [ChainStatement; 2]) -> LinkReason {
        let [a, b] = statements.map(|statement| self.effect_of(statement));
        let is_contrapositive = b.count < a.count;
        let (first, second) = if is_contrapositive { (b, a) } else { (a, b) };
        let arrangements = self
            .arrangements()
            .iter()
            .enumerate()
            .filter(|(index, _)| first.arrangements >> index & 1 == 1);
        let arrangements = arrangements.map(|(_, arrangement)| arrangement).collect_vec();
        let failed_straights =
            second.group.filter(|&index| self.groups[index].open.len() > 1).map(|index| {
                let assumed =
                    if first.group == second.group { statements } else { [second.statement; 2] };
                let is_listed = |pick| {
                    arrangements
                        .iter()
                        .any(|arrangement| usize::from(arrangement.picks[index]) == pick)
                };
                self.failed_straights(&self.groups[index], assumed, is_listed)
            });
        let (arrangements, failed_straights) =
            (self.line.summarize(&arrangements), failed_straights.unwrap_or_default());
        LinkReason::Arrangements {
            unit: self.house.unit,
            arrangements,
            is_contrapositive,
            failed_straights,
        }
    }

    /// The straights of a group that cannot be filled if both statements are true, each with its
    /// shortage. `is_included` selects the straights to look at, by index.
    fn failed_straights(
        &self,
        group: &CellGroup,
        statements: [ChainStatement; 2],
        is_included: impl Fn(usize) -> bool,
    ) -> Vec<FailedStraight> {
        let included = group.straights.iter().enumerate().filter(|&(pick, _)| is_included(pick));
        included
            .filter_map(|(_, &straight)| Some((straight, group.shortage(straight, &statements)?)))
            .collect()
    }
}

/// The exclusion for two statements that no filling of a group allows together, unless its price is
/// too high or a simpler link says the same.
fn exclusion_in_group(
    group: &CellGroup,
    statements: [ChainStatement; 2],
    source: LinkSource,
) -> Option<Exclusion> {
    match group.extra_price(&statements) {
        // The strong link of a cell with two candidates or of a digit with two places says the same
        // more simply.
        1 if group.straights.len() == 1 => None,
        // The fillings of two cells are seen at a glance.
        extra_price => Exclusion::priced(
            statements,
            if group.open.len() == 2 {
                MIN_GROUP_EXTRA_PRICE
            } else {
                extra_price.max(MIN_GROUP_EXTRA_PRICE)
            },
            source,
        ),
    }
}

/// Whether two statements about one unit are related by the rules alone, whatever the other
/// candidates. If they exclude each other, a direct link already says so.
fn is_direct(a: ChainStatement, b: ChainStatement) -> bool {
    let is_one_cell = a.scope == b.scope && a.mark().is_some();
    let is_one_line =
        |statement: ChainStatement| matches!(statement.scope, Scope::Line(_)) && !statement.holds;
    let is_repeat = (a.holds && b.holds) || a.scope == b.scope || is_one_line(a) || is_one_line(b);
    is_one_cell || (a.digit == b.digit && is_repeat)
}

/// Whether a reader can see that a house needs a digit without combining several of its
/// compartments.
pub fn is_evident_need(position: &Position, house: usize, digit: Digit) -> bool {
    position.needs_all(&position.houses()[house])
        || statement::in_compartments(position, house, digit).len() < 2
}

//! The links that one unit shows: two places, a compartment's fillings, and the whole line.

use std::rc::Rc;

use itertools::Itertools;

use super::claim::{self, Claim, Extent};
use super::conflict::{Conflict, Source};
use super::group::{Fit, Group};
use crate::explain::combinations::{Combinations, MAX_LISTED, Way};
use crate::explain::link::Ground;
use crate::explain::position::Position;
use crate::explain::shapes::{Choice, Need};
use crate::explain::shortage::Failing;
use crate::puzzle::{Cell, Digit, DigitSet, House};

/// A bit for each way of a line. A line with more ways gives no links as a whole.
type WaySet = u128;

/// A link by the whole line costs this much more than one by a compartment, before its ways count.
const LINE_WORK: usize = 1;

/// A house as it stands.
pub struct UnitView<'a> {
    position: &'a Position<'a>,
    number: usize,
    house: &'a House,
    line: Rc<Combinations>,
    groups: Vec<Group<'a>>,
}

/// A claim, with what it leaves of the line.
struct Reading {
    claim: Claim,
    group: Option<usize>,
    ways: WaySet,
    /// What it takes to see which straights it rules out.
    work: usize,
}

impl<'a> UnitView<'a> {
    pub fn new(position: &'a Position<'a>, number: usize) -> UnitView<'a> {
        let (house, line) = (&position.houses()[number], position.combinations(number));
        UnitView { position, number, house, line, groups: Group::all(position, number) }
    }

    pub fn cells(&self) -> &'a [Cell] {
        self.position.cells(self.house)
    }

    fn ways(&self) -> &[Way] {
        let is_few = |ways: &&[Way]| ways.len() <= WaySet::BITS as usize && self.groups.len() > 1;
        self.line.ways.as_deref().filter(is_few).unwrap_or_default()
    }

    fn ways_where(&self, test: impl Fn(&Way) -> bool) -> WaySet {
        self.ways().iter().positions(test).map(|index| 1 << index).sum()
    }

    /// The ways in which a compartment has one of these straights.
    fn ways_with(&self, group: usize, straights: u64) -> WaySet {
        self.ways_where(|way| straights >> way.picks[group] & 1 == 1)
    }

    fn group_of(&self, claim: Claim) -> Option<usize> {
        match claim.extent {
            Extent::Cell(cell) => self.groups.iter().position(|group| group.open.contains(&cell)),
            Extent::Run(_, run) => Some(run.into()),
            Extent::Line(_) => None,
        }
    }

    fn reading(&self, claim: Claim) -> Reading {
        let Some(index) = self.group_of(claim) else {
            let ways = self.ways_where(|way| way.digits.contains(claim.digit) == claim.holds);
            return Reading { claim, group: None, ways, work: 0 };
        };
        let (group, mut straights, mut work) = (&self.groups[index], 0, 0);
        for (pick, &straight) in group.straights.iter().enumerate() {
            match group.fit(straight, &[claim]) {
                Fit::Fits => straights |= 1 << pick,
                fit => work += fit.work(),
            }
        }
        Reading { claim, group: Some(index), ways: self.ways_with(index, straights), work }
    }

    /// The digits that it needs and does not have yet.
    fn needed(&self) -> DigitSet {
        let needed = match self.position.needs_all(self.house) {
            true => DigitSet::ANY,
            false if self.house.unit.is_line() => self.line.required(),
            false => DigitSet::EMPTY,
        };
        (needed & self.position.union(self.cells())) - self.position.placed(self.cells())
    }

    /// For each digit that it needs, the claims for its places.
    pub fn places(&self) -> impl Iterator<Item = Vec<Claim>> {
        self.needed().iter().map(|digit| {
            let own = claim::in_cells(self.position, self.cells());
            own.filter(|claim| claim.digit == digit).collect()
        })
    }

    /// Why it needs a digit, and the cells that show it.
    pub fn need(&self, digit: Digit) -> (Need, Vec<Cell>) {
        let is_full = self.position.needs_all(self.house);
        match self.line.need(self.house.unit, digit) {
            // A line with a black cell does not look full, so a compartment is the plainer reason.
            Need::Run(choice) if !is_full || choice.run.len() < self.position.size() => {
                (Need::Run(choice.clone()), choice.run)
            }
            _ if is_full => (Need::Full(self.house.unit), self.cells().into()),
            need => (need, self.cells().into()),
        }
    }

    /// All conflicts among the claims about its cells and those that are `wider`.
    pub fn conflicts(&self, wider: &[Claim]) -> Vec<Conflict> {
        let mut conflicts = self.two_places();
        let house = self.number as u8;
        let cells =
            self.groups.iter().flat_map(|group| claim::in_cells(self.position, &group.open));
        let claims = cells.chain(wider.iter().copied()).flat_map(Claim::both_ways);
        let readings = claims.map(|claim| self.reading(claim)).collect_vec();
        let live = (0..self.groups.len()).map(|group| match self.ways() {
            [] => u64::MAX,
            ways => ways.iter().fold(0, |live, way| live | 1 << way.picks[group]),
        });
        let live = live.collect_vec();
        for (index, a) in readings.iter().enumerate() {
            let own = a.group.map(|group| (group, self.groups[group].outlook(a.claim)));
            for b in readings[index + 1..].iter().filter(|b| !is_direct(a.claim, b.claim)) {
                let claims = [a.claim, b.claim];
                let by_line = |work: usize| {
                    let ways = a.ways.count_ones().min(b.ways.count_ones()) as usize;
                    let work =
                        Some(LINE_WORK + ways.max(1) + work).filter(|_| ways <= MAX_LISTED)?;
                    Conflict::priced(claims, work, Source::Line(house))
                };
                conflicts.extend(match &own {
                    Some((index, outlook)) if a.group == b.group => {
                        let group = &self.groups[*index];
                        match group.admitting(outlook, b.claim) {
                            0 => by_group(group, claims, Source::Group(house, *index as u8)),
                            left if left & live[*index] == 0 => by_line(group.work(&claims)),
                            _ => None,
                        }
                    }
                    _ if a.ways & b.ways == 0 && !self.ways().is_empty() => {
                        by_line(a.work + b.work)
                    }
                    _ => None,
                });
            }
        }
        conflicts
    }

    /// A needed digit is in one of two cells, or in one of two compartments.
    fn two_places(&self) -> Vec<Conflict> {
        let conflict = |places: Vec<Claim>| {
            let digit = places.first()?.digit;
            let parts = claim::in_runs(self.position, self.number, digit);
            let work = usize::from(!is_plain_need(self.position, self.number, digit));
            let [a, b] = if places.len() == 2 { places } else { parts }.try_into().ok()?;
            Conflict::priced([!a, !b], work, Source::Place(self.number as u8))
        };
        self.places().filter_map(conflict).collect()
    }

    /// Why two claims about one group conflict, and the group's cells.
    pub fn ground_in_group(&self, index: usize, claims: [Claim; 2]) -> (Ground, &'a [Cell]) {
        let group = &self.groups[index];
        let mut failing = self.failing(group, claims, |_| true);
        if self.line.runs.is_empty()
            && let Some((_, shortage)) = failing.pop()
        {
            return (Ground::Set { unit: self.house.unit, shortage }, group.cells);
        }
        let fits = |&own: &DigitSet| matches!(group.fit(own, &claims[..1]), Fit::Fits);
        let run = group.cells.to_vec();
        let ground = match group.fillings(claims[0]).filter(|_| !failing.is_empty()) {
            Some(fillings) => Ground::Fillings(fillings),
            None if failing.iter().any(|(straight, _)| fits(straight)) => {
                Ground::NoStraight { run, failing }
            }
            None => {
                let straights = group.straights.iter().copied().filter(fits).collect();
                let failing = self.failing(group, [claims[0]; 2], |_| true);
                Ground::Straights { left: Choice { run, straights }, failing }
            }
        };
        (ground, group.cells)
    }

    /// Why two claims conflict in the whole line. It starts from the one that leaves fewer ways.
    pub fn ground_in_line(&self, claims: [Claim; 2]) -> Ground {
        let [a, b] = claims.map(|claim| self.reading(claim));
        let is_converse = b.ways.count_ones() < a.ways.count_ones();
        let (first, second) = if is_converse { (b, a) } else { (a, b) };
        let ways = self.ways().iter().enumerate().filter(|(index, _)| first.ways >> index & 1 == 1);
        let ways = ways.map(|(_, way)| way).collect_vec();
        let failing =
            second.group.filter(|&index| self.groups[index].open.len() > 1).map(|index| {
                let own = if first.group == second.group { claims } else { [second.claim; 2] };
                let is_listed = |pick| ways.iter().any(|way| usize::from(way.picks[index]) == pick);
                self.failing(&self.groups[index], own, is_listed)
            });
        let (ways, failing) = (self.line.told(&ways), failing.unwrap_or_default());
        Ground::Ways { unit: self.house.unit, ways, is_converse, failing }
    }

    fn failing(
        &self,
        group: &Group,
        claims: [Claim; 2],
        is_asked: impl Fn(usize) -> bool,
    ) -> Vec<Failing> {
        let asked = group.straights.iter().enumerate().filter(|&(pick, _)| is_asked(pick));
        asked.filter_map(|(_, &own)| Some((own, group.shortage(own, &claims)?))).collect()
    }
}

fn by_group(group: &Group, claims: [Claim; 2], source: Source) -> Option<Conflict> {
    match group.work(&claims) {
        // A cell with two candidates or a digit with two places says the same more plainly.
        1 if group.straights.len() == 1 => None,
        // The fillings of two cells are seen at a glance.
        work => {
            Conflict::priced(claims, if group.open.len() == 2 { 1 } else { work.max(1) }, source)
        }
    }
}

/// Whether any conflict between two claims about one unit is found without its other candidates.
fn is_direct(a: Claim, b: Claim) -> bool {
    let is_one_cell = a.extent == b.extent && a.mark().is_some();
    let is_one_line = |claim: Claim| matches!(claim.extent, Extent::Line(_)) && !claim.holds;
    let is_repeat =
        (a.holds && b.holds) || a.extent == b.extent || is_one_line(a) || is_one_line(b);
    is_one_cell || (a.digit == b.digit && is_repeat)
}

/// Whether a house is seen to need a digit without a look at several of its compartments.
pub fn is_plain_need(position: &Position, house: usize, digit: Digit) -> bool {
    position.needs_all(&position.houses()[house])
        || claim::in_runs(position, house, digit).len() < 2
}

//! Chains and case splits, each link checked alone by brute force. Nothing here uses a solver.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use str8ts_sat::{Cell, Digit, Link, LinkKind, Mark, Puzzle, Step, Technique, Unit};

/// That one of some cells holds a digit, or that none does.
#[derive(Clone, Debug, PartialEq)]
struct Fact(Vec<Cell>, Digit, bool);

impl Fact {
    fn of(statement: &str8ts_sat::Statement) -> Fact {
        Fact(statement.cells.clone(), statement.digit, statement.holds)
    }

    fn not(&self) -> Fact {
        Fact(self.0.clone(), self.1, !self.2)
    }
}

type Candidates = BTreeMap<Cell, Vec<Digit>>;

/// A puzzle with its candidates. A black cell has its clue, if any.
pub struct Board<'a> {
    puzzle: &'a Puzzle,
    candidates: Candidates,
    runs: Vec<(Unit, Vec<Cell>)>,
    units: Vec<(Unit, Vec<Cell>)>,
}

/// Whether the cells can get different digits, with a straight in each of `runs`.
fn can_fill(left: &Candidates, runs: &[&Vec<Cell>]) -> bool {
    let Some((&cell, digits)) = left.iter().min_by_key(|(_, digits)| digits.len()) else {
        return true;
    };
    digits.iter().any(|&digit| {
        let mut rest = left.clone();
        rest.remove(&cell);
        for (other, digits) in &mut rest {
            let reach = runs
                .iter()
                .find(|run| run.contains(&cell) && run.contains(other))
                .map_or(u8::MAX, |run| run.len() as u8);
            digits.retain(|own| *own != digit && own.get().abs_diff(digit.get()) < reach);
        }
        can_fill(&rest, runs)
    })
}

/// Whether `test` passes for some way of making the facts true of these candidates.
fn under(facts: &[Fact], left: &Candidates, test: &dyn Fn(&Candidates) -> bool) -> bool {
    let [Fact(cells, digit, holds), others @ ..] = facts else { return test(left) };
    let narrowed = |cells: &[Cell]| {
        let mut left = left.clone();
        left.iter_mut()
            .filter(|(cell, _)| cells.contains(cell))
            .for_each(|(_, own)| own.retain(|own| (own == digit) == *holds));
        under(others, &left, test)
    };
    if *holds {
        cells.iter().filter(|cell| left.contains_key(cell)).any(|&cell| narrowed(&[cell]))
    } else {
        narrowed(cells)
    }
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle, marks: &BTreeSet<Mark>) -> Board<'a> {
        let clues = puzzle.clues().marks().filter(|clue| puzzle.is_black(clue.cell));
        let candidates =
            marks.iter().copied().chain(clues).map(|mark| (mark.cell, mark.digit)).into_group_map();
        let runs = puzzle.compartments().into_iter().map(|own| (own.unit, own.cells)).collect();
        Board {
            puzzle,
            candidates: candidates.into_iter().collect(),
            runs,
            units: puzzle.units().collect(),
        }
    }

    /// Whether some cells of a unit can be filled so that the facts are true.
    fn allows(&self, unit: Unit, cells: &[Cell], facts: &[Fact]) -> bool {
        let left = cells
            .iter()
            .filter_map(|cell| Some((*cell, self.candidates.get(cell)?.clone())))
            .collect();
        let is_whole = |(own, run): &&(Unit, Vec<Cell>)| {
            *own == unit && run.iter().all(|cell| cells.contains(cell))
        };
        let runs = self.runs.iter().filter(is_whole).map(|(_, run)| run).collect_vec();
        under(facts, &left, &|left| can_fill(left, &runs))
    }

    /// The units that have all cells of the facts, and these too.
    fn around(&self, facts: &[Fact], more: &[Cell]) -> Vec<&(Unit, Vec<Cell>)> {
        let named = facts.iter().flat_map(|fact| &fact.0).chain(more);
        self.units
            .iter()
            .filter(|(_, cells)| named.clone().all(|cell| cells.contains(cell)))
            .collect()
    }

    /// Whether two facts exclude each other in one unit, whatever the candidates.
    fn clash(&self, facts: &[Fact]) -> bool {
        let digits = (1..=self.puzzle.size() as u8).filter_map(Digit::new).collect_vec();
        let free =
            facts.iter().flat_map(|fact| &fact.0).map(|&cell| (cell, digits.clone())).collect();
        let is_apart = |left: &Candidates| {
            left.values().all(|own| !own.is_empty())
                && left.values().filter(|own| own.len() == 1).all_unique()
        };
        !self.around(facts, &[]).is_empty() && !under(facts, &free, &is_apart)
    }

    /// Whether a digit can be put into every row and column that needs it, and twice into none.
    fn can_spread(&self, digit: Digit, facts: &[Fact]) -> bool {
        fn spread(places: Vec<Cell>, needs: &[Vec<Cell>]) -> bool {
            let Some(need) = needs
                .iter()
                .min_by_key(|need| need.iter().filter(|cell| places.contains(cell)).count())
            else {
                return true;
            };
            need.iter().filter(|cell| places.contains(cell)).any(|cell| {
                let apart = places
                    .iter()
                    .filter(|other| other.row() != cell.row() && other.column() != cell.column());
                spread(
                    apart.copied().collect(),
                    &needs.iter().filter(|need| !need.contains(cell)).cloned().collect_vec(),
                )
            })
        }
        let lines = self.units[..2 * self.puzzle.size()].iter();
        let needing = lines.filter(|(unit, cells)| {
            !self.allows(*unit, cells, &[Fact(cells.clone(), digit, false)])
        });
        let needs = needing
            .map(|(_, cells)| cells)
            .chain(facts.iter().filter(|fact| fact.2).map(|fact| &fact.0));
        let is_barred = |cell: &Cell| facts.iter().any(|fact| !fact.2 && fact.0.contains(cell));
        let places =
            self.candidates.iter().filter(|(cell, own)| own.contains(&digit) && !is_barred(cell));
        spread(places.map(|(&cell, _)| cell).collect(), &needs.cloned().collect_vec())
    }

    fn follows(&self, link: &Link) -> bool {
        let facts = [Fact::of(&link.given), Fact::of(&link.then).not()];
        let units = self.around(&facts, &link.because);
        let is_run = self.runs.iter().any(|(_, run)| run.iter().sorted().eq(&link.because));
        match link.by {
            LinkKind::Direct => self.clash(&facts),
            LinkKind::Fish | LinkKind::Setti => {
                facts[0].1 == facts[1].1 && !self.can_spread(facts[0].1, &facts)
            }
            LinkKind::Cell => {
                link.because.len() == 1 && !self.allows(units[0].0, &link.because, &facts)
            }
            LinkKind::Compartment => {
                is_run && units.iter().any(|(unit, _)| !self.allows(*unit, &link.because, &facts))
            }
            _ => units.iter().any(|(unit, cells)| !self.allows(*unit, cells, &facts)),
        }
    }

    /// Asserts all that is promised of a step's chains, and returns the kinds of their links.
    pub fn assert_linked(&self, step: &Step) -> Vec<LinkKind> {
        let links = step.chains.iter().flatten().collect_vec();
        assert!(links.iter().filter(|link| link.by != LinkKind::Direct).count() <= 10, "{step:?}");
        for link in &links {
            assert!(self.follows(link), "{link:?}\n{:?}", self.candidates);
            let is_extent = |cells: &Vec<Cell>| {
                cells.len() == 1 || self.runs.iter().chain(&self.units).any(|(_, own)| own == cells)
            };
            assert!(is_extent(&link.given.cells) && is_extent(&link.then.cells), "{link:?}");
            assert!(
                link.text.ends_with('.')
                    && link.because.iter().all(|cell| step.because.contains(cell))
            );
        }
        assert!(
            step.chains
                .iter()
                .all(|chain| chain.iter().tuple_windows().all(|(a, b)| a.then == b.given))
        );
        let firsts = step.chains.iter().map(|chain| Fact::of(&chain[0].given).not()).collect_vec();
        let mut outcomes =
            step.chains.iter().map(|chain| Fact::of(&chain[chain.len() - 1].then)).collect_vec();
        if step.technique == Technique::AlternatingChain {
            outcomes.push(firsts.into_iter().exactly_one().unwrap());
        } else {
            let is_covered = self
                .around(&firsts, &[])
                .iter()
                .any(|(unit, cells)| !self.allows(*unit, cells, &firsts));
            assert!(
                step.technique == Technique::CaseSplit && firsts.len() > 2 && is_covered,
                "{step:?}"
            );
        }
        assert!(step.place.is_empty() && !step.remove.is_empty());
        for (outcome, mark) in outcomes.into_iter().cartesian_product(&step.remove) {
            assert!(
                self.clash(&[outcome, Fact(vec![mark.cell], mark.digit, true)]),
                "{mark} in {step:?}"
            );
        }
        links.iter().map(|link| link.by).collect()
    }
}

/// The checker must be able to fail.
#[test]
fn a_link_that_is_turned_round_or_of_another_kind_does_not_pass() {
    use crate::support::*;

    let (mut refused, mut total) = (0, 0);
    for game in games(project("tests/data/explained.txt")) {
        let steps = steps(game.puzzle());
        let mut marks = crate::explaining::all_marks(game.puzzle());
        for step in steps {
            let board = Board::new(game.puzzle(), &marks);
            for link in step.chains.iter().flatten().filter(|link| link.by != LinkKind::Direct) {
                let (mut wrong, mut direct) = (link.clone(), link.clone());
                (wrong.then.holds, direct.by) = (!link.then.holds, LinkKind::Direct);
                assert!(!board.follows(&direct), "{link:?}");
                (refused, total) = (refused + usize::from(!board.follows(&wrong)), total + 1);
            }
            marks.retain(|mark| !step.remove.contains(mark));
        }
    }
    // From a statement that is impossible by itself, anything follows.
    assert!(total > 50 && refused * 10 > total * 9, "{refused} of {total}");
}

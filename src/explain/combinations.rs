//! The ways to give each compartment of a line a straight, and what each way allows its cells.

use super::matching::keep_grantable;
use super::shapes::{Choice, Need, Ways};
use crate::puzzle::{Candidates, Cell, Digit, DigitSet, House, Layout, Removals, Unit};

/// A line with more ways than this is left alone: no player would go through them.
const MAX_WAYS: usize = 400;
/// Bounds the search for ways in a large grid.
const MAX_TRIES: usize = 20_000;
/// More ways than this are told compartment by compartment, and not one by one.
pub const MAX_LISTED: usize = 4;

pub struct Combinations {
    pub runs: Vec<Choices>,
    /// `None` if there are too many.
    pub ways: Option<Vec<Way>>,
}

/// The straights that one compartment can be filled with.
pub struct Choices {
    pub cells: Vec<Cell>,
    pub straights: Vec<Straight>,
}

pub struct Straight {
    pub digits: DigitSet,
    /// For each cell, the digits that it has in some filling.
    allowed: Vec<u64>,
}

impl Straight {
    pub fn allowed(&self, cell: usize) -> DigitSet {
        DigitSet(self.allowed[cell])
    }
}

/// One straight for each compartment.
#[derive(Clone)]
pub struct Way {
    /// All digits of the line, those on black cells included.
    pub digits: DigitSet,
    /// Indices into each compartment's straights.
    pub picks: Vec<u8>,
}

impl Choices {
    fn of(left: &Candidates, cells: &[Cell]) -> Choices {
        let straights = DigitSet::straight_starts(cells.iter().map(|&cell| left[cell]))
            .iter()
            .filter_map(|start| {
                let digits = DigitSet::straight(start, cells.len());
                let mut allowed: Vec<u64> =
                    cells.iter().map(|&cell| (left[cell] & digits).0).collect();
                keep_grantable(&mut allowed).then_some(Straight { digits, allowed })
            });
        Choices { cells: cells.to_vec(), straights: straights.collect() }
    }

    /// Some of the straights, for an argument.
    pub fn choice<'a>(&self, straights: impl Iterator<Item = &'a Straight>) -> Choice {
        Choice {
            run: self.cells.clone(),
            straights: straights.map(|straight| straight.digits).collect(),
        }
    }

    /// The candidates that none of these straights allows.
    pub fn unsupported<'a>(
        &self,
        left: &Candidates,
        straights: impl Iterator<Item = &'a Straight> + Clone,
    ) -> Removals {
        let spare = self.cells.iter().enumerate().map(|(index, &cell)| {
            (cell, left[cell] - straights.clone().map(|straight| straight.allowed(index)).collect())
        });
        spare.filter(|(_, digits)| !digits.is_empty()).collect()
    }
}

impl Combinations {
    pub fn of(left: &Candidates, layout: &Layout, house: &House) -> Combinations {
        let runs: Vec<Choices> =
            layout.compartments(house).map(|cells| Choices::of(left, cells)).collect();
        // Without compartments a line is a Sudoku's, and holds all its digits.
        let given = house.black_digits
            | if runs.is_empty() {
                layout.cells(house).iter().map(|&cell| left[cell]).collect()
            } else {
                DigitSet::EMPTY
            };
        let mut ways = vec![Way { digits: given, picks: Vec::new() }];
        for run in &runs {
            if ways.len() * run.straights.len() > MAX_TRIES {
                return Combinations { runs, ways: None };
            }
            let extend = |way: &'_ Way| {
                let free = (0..)
                    .zip(&run.straights)
                    .filter(|(_, straight)| !straight.digits.meets(way.digits));
                free.map(|(pick, straight)| Way {
                    digits: way.digits | straight.digits,
                    picks: [&way.picks[..], &[pick]].concat(),
                })
                .collect::<Vec<_>>()
            };
            ways = ways.iter().flat_map(extend).collect();
        }
        Combinations { runs, ways: (ways.len() <= MAX_WAYS).then_some(ways) }
    }

    /// The straights that a compartment has in any of these ways.
    pub fn straights_in<'a>(
        &'a self,
        run: usize,
        ways: &[&Way],
    ) -> impl Iterator<Item = &'a Straight> + Clone + use<'a> {
        let picked = ways.iter().fold(0u64, |picked, way| picked | 1 << way.picks[run]);
        self.runs[run]
            .straights
            .iter()
            .enumerate()
            .filter(move |(pick, _)| picked >> pick & 1 == 1)
            .map(|(_, straight)| straight)
    }

    /// The candidates that none of these ways allows.
    pub fn unsupported(&self, left: &Candidates, ways: &[&Way]) -> Removals {
        self.runs
            .iter()
            .enumerate()
            .flat_map(|(run, choices)| choices.unsupported(left, self.straights_in(run, ways)))
            .collect()
    }

    /// Each compartment with its straights in any of these ways.
    pub fn choices(&self, ways: &[&Way]) -> Vec<Choice> {
        let runs = self.runs.iter().enumerate();
        runs.map(|(index, run)| run.choice(self.straights_in(index, ways))).collect()
    }

    /// Each compartment but `other` with its straights that have none of these digits.
    pub fn avoiding(&self, digits: DigitSet, other: Option<usize>) -> Vec<Choice> {
        let runs = self.runs.iter().enumerate().filter(|&(index, _)| Some(index) != other);
        runs.map(|(_, run)| {
            run.choice(run.straights.iter().filter(|own| !own.digits.meets(digits)))
        })
        .collect()
    }

    /// Why this line, which is `unit`, needs a digit that it [requires](Self::required).
    pub fn need(&self, unit: Unit, digit: Digit) -> Need {
        let is_sure = |run: &&Choices| run.straights.iter().all(|own| own.digits.contains(digit));
        match (self.runs.iter().find(is_sure), self.all_ways()) {
            (Some(run), _) => Need::Run(run.choice(run.straights.iter())),
            (None, Some(ways)) if ways.len() <= MAX_LISTED => Need::Ways(unit, self.told(&ways)),
            (None, _) => Need::Crowded(unit, self.avoiding(digit.into(), None)),
        }
    }

    /// Some ways, for an argument.
    pub fn told(&self, ways: &[&Way]) -> Ways {
        if ways.len() > MAX_LISTED {
            return Ways::Many(self.choices(ways));
        }
        let straights = |way: &&Way| {
            let picks = self.runs.iter().zip(&way.picks);
            picks.map(|(run, &pick)| run.straights[usize::from(pick)].digits).collect()
        };
        Ways::Few(ways.iter().map(straights).collect())
    }

    /// Every way, if they are known.
    pub fn all_ways(&self) -> Option<Vec<&Way>> {
        self.ways.as_ref().map(|ways| ways.iter().collect())
    }

    /// The digits that the line holds however it is filled.
    pub fn required(&self) -> DigitSet {
        match &self.ways {
            Some(ways) => common(ways.iter().map(|way| way.digits)),
            None => (0..self.runs.len()).map(|run| self.required_of(run)).collect(),
        }
    }

    /// The digits that a compartment holds however the line is filled.
    pub fn required_of(&self, run: usize) -> DigitSet {
        let straights = &self.runs[run].straights;
        match &self.ways {
            Some(ways) => {
                common(ways.iter().map(|way| straights[usize::from(way.picks[run])].digits))
            }
            None => common(straights.iter().map(|straight| straight.digits)),
        }
    }
}

fn common(sets: impl Iterator<Item = DigitSet>) -> DigitSet {
    sets.reduce(|a, b| a & b).unwrap_or_default()
}

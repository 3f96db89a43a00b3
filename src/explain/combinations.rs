//! The ways to give each compartment of a line a straight, and what each way allows its cells.

use super::argument::{Choice, Ways};
use crate::puzzle::{Candidates, Cell, Digit, DigitSet, House, Layout, MAX_SIZE, Removals};

/// A line with more ways than this is left alone: no player would go through them.
const MAX_WAYS: usize = 400;
/// Bounds the search for ways in a large grid.
const MAX_TRIES: usize = 20_000;
/// More ways than this are told compartment by compartment, and not one by one.
const MAX_LISTED: usize = 4;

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
    allowed: Vec<DigitSet>,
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
                Some(Straight {
                    digits,
                    allowed: fillings(cells.iter().map(|&cell| left[cell] & digits).collect())?,
                })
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
            (cell, left[cell] - straights.clone().map(|straight| straight.allowed[index]).collect())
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

    /// Some ways, for an argument.
    pub fn told(&self, ways: &[&Way]) -> Ways {
        if ways.len() > MAX_LISTED {
            let runs = self.runs.iter().enumerate();
            return Ways::Many(
                runs.map(|(index, run)| run.choice(self.straights_in(index, ways))).collect(),
            );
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
        let common = |sets: &mut dyn Iterator<Item = DigitSet>| {
            sets.reduce(|a, b| a & b).unwrap_or_default()
        };
        match &self.ways {
            Some(ways) => common(&mut ways.iter().map(|way| way.digits)),
            None => self
                .runs
                .iter()
                .map(|run| common(&mut run.straights.iter().map(|straight| straight.digits)))
                .collect(),
        }
    }
}

/// For as many cells as digits: the digits that each cell has in some one-to-one filling.
///
/// Given one filling, a cell can take another's digit exactly if a chain of such takings leads
/// back to its own.
fn fillings(mut cells: Vec<DigitSet>) -> Option<Vec<DigitSet>> {
    fn seat(
        cell: usize,
        cells: &[DigitSet],
        holder: &mut [Option<u8>; MAX_SIZE],
        tried: &mut DigitSet,
    ) -> bool {
        while let Some(digit) = (cells[cell] - *tried).lowest() {
            *tried |= digit.into();
            if holder[digit.index()].is_none_or(|other| seat(other.into(), cells, holder, tried)) {
                holder[digit.index()] = Some(cell as u8);
                return true;
            }
        }
        false
    }
    let mut holder = [None; MAX_SIZE];
    if !(0..cells.len()).all(|cell| seat(cell, &cells, &mut holder, &mut DigitSet::default())) {
        return None;
    }
    let digits: DigitSet = cells.iter().copied().collect();
    let holder_of = |digit: Digit| usize::from(holder[digit.index()].unwrap_or(0));
    let mut reach = cells.clone();
    for via in digits.iter() {
        let onward = reach[holder_of(via)];
        reach.iter_mut().filter(|reach| reach.contains(via)).for_each(|reach| *reach |= onward);
    }
    for own in digits.iter() {
        let cell = holder_of(own);
        cells[cell] =
            cells[cell].iter().filter(|&digit| reach[holder_of(digit)].contains(own)).collect();
    }
    Some(cells)
}

//! The arrangements of a line, which are the ways to give each of its compartments a straight, and
//! the candidates that they support.

use super::argument_parts::{ArrangementSummary, NeedReason, StraightList};
use super::matching::keep_matchable;
use crate::puzzle::{Candidates, Cell, Digit, DigitSet, House, Layout, Removals, Unit};

/// The arrangements of a line are not used if there are more than this: no player would go through
/// them.
const MAX_ARRANGEMENTS: usize = 400;
/// The enumeration gives up beyond this many partial arrangements, which bounds its time in a large
/// grid.
const MAX_PARTIAL_ARRANGEMENTS: usize = 20_000;
/// Sentences list up to this many arrangements one by one. More are summarized for each
/// compartment.
pub const MAX_LISTED: usize = 4;

/// The feasible straights of each compartment of a house, and the arrangements that they form.
pub struct Combinations {
    pub compartments: Vec<CompartmentOptions>,
    /// `None` if there are too many.
    pub arrangements: Option<Vec<Arrangement>>,
}

/// The straights that one compartment can be filled with.
pub struct CompartmentOptions {
    pub cells: Vec<Cell>,
    pub straights: Vec<FeasibleStraight>,
}

/// A straight with which a compartment can be filled from its candidates.
pub struct FeasibleStraight {
    pub digits: DigitSet,
    /// For each cell, the digits that it has in some filling.
    allowed: Vec<u64>,
}

impl FeasibleStraight {
    pub fn allowed(&self, cell: usize) -> DigitSet {
        DigitSet(self.allowed[cell])
    }
}

/// One straight for each compartment.
#[derive(Clone)]
pub struct Arrangement {
    /// All digits of the line, those on black cells included.
    pub digits: DigitSet,
    /// For each compartment, the index of its straight in [`CompartmentOptions::straights`].
    pub picks: Vec<u8>,
}

impl CompartmentOptions {
    fn of(candidates: &Candidates, cells: &[Cell]) -> CompartmentOptions {
        let straights = DigitSet::straight_starts(cells.iter().map(|&cell| candidates[cell]))
            .iter()
            .filter_map(|start| {
                let digits = DigitSet::straight(start, cells.len());
                let mut allowed: Vec<u64> =
                    cells.iter().map(|&cell| (candidates[cell] & digits).0).collect();
                keep_matchable(&mut allowed).then_some(FeasibleStraight { digits, allowed })
            });
        CompartmentOptions { cells: cells.to_vec(), straights: straights.collect() }
    }

    /// The compartment with the given straights, in the form that an argument holds.
    pub fn straight_list<'a>(
        &self,
        straights: impl Iterator<Item = &'a FeasibleStraight>,
    ) -> StraightList {
        StraightList {
            compartment: self.cells.clone(),
            straights: straights.map(|straight| straight.digits).collect(),
        }
    }

    /// The candidates that none of these straights allows.
    pub fn unsupported<'a>(
        &self,
        candidates: &Candidates,
        straights: impl Iterator<Item = &'a FeasibleStraight> + Clone,
    ) -> Removals {
        let unsupported = self.cells.iter().enumerate().map(|(index, &cell)| {
            (
                cell,
                candidates[cell]
                    - straights.clone().map(|straight| straight.allowed(index)).collect(),
            )
        });
        unsupported.filter(|(_, digits)| !digits.is_empty()).collect()
    }
}

impl Combinations {
    pub fn of(candidates: &Candidates, layout: &Layout, house: &House) -> Combinations {
        let compartments: Vec<CompartmentOptions> = layout
            .compartments(house)
            .map(|cells| CompartmentOptions::of(candidates, cells))
            .collect();
        // Without compartments a line is a Sudoku's, and holds all its digits.
        let given = house.black_digits
            | if compartments.is_empty() {
                layout.cells(house).iter().map(|&cell| candidates[cell]).collect()
            } else {
                DigitSet::EMPTY
            };
        let mut arrangements = vec![Arrangement { digits: given, picks: Vec::new() }];
        for compartment in &compartments {
            if arrangements.len() * compartment.straights.len() > MAX_PARTIAL_ARRANGEMENTS {
                return Combinations { compartments, arrangements: None };
            }
            let extend = |arrangement: &'_ Arrangement| {
                let free = (0..)
                    .zip(&compartment.straights)
                    .filter(|(_, straight)| !straight.digits.meets(arrangement.digits));
                free.map(|(pick, straight)| Arrangement {
                    digits: arrangement.digits | straight.digits,
                    picks: [&arrangement.picks[..], &[pick]].concat(),
                })
                .collect::<Vec<_>>()
            };
            arrangements = arrangements.iter().flat_map(extend).collect();
        }
        Combinations {
            compartments,
            arrangements: (arrangements.len() <= MAX_ARRANGEMENTS).then_some(arrangements),
        }
    }

    /// The straights that a compartment has in any of these arrangements.
    pub fn straights_in<'a>(
        &'a self,
        compartment: usize,
        arrangements: &[&Arrangement],
    ) -> impl Iterator<Item = &'a FeasibleStraight> + Clone + use<'a> {
        let picked = arrangements
            .iter()
            .fold(0u64, |picked, arrangement| picked | 1 << arrangement.picks[compartment]);
        self.compartments[compartment]
            .straights
            .iter()
            .enumerate()
            .filter(move |(pick, _)| picked >> pick & 1 == 1)
            .map(|(_, straight)| straight)
    }

    /// The candidates that none of these arrangements allows.
    pub fn unsupported(&self, candidates: &Candidates, arrangements: &[&Arrangement]) -> Removals {
        self.compartments
            .iter()
            .enumerate()
            .flat_map(|(compartment, options)| {
                options.unsupported(candidates, self.straights_in(compartment, arrangements))
            })
            .collect()
    }

    /// Each compartment with the straights that it has in any of these arrangements.
    pub fn straight_lists(&self, arrangements: &[&Arrangement]) -> Vec<StraightList> {
        let compartments = self.compartments.iter().enumerate();
        compartments
            .map(|(index, compartment)| {
                compartment.straight_list(self.straights_in(index, arrangements))
            })
            .collect()
    }

    /// Each compartment except `other`, with those of its straights that contain none of `digits`.
    pub fn avoiding(&self, digits: DigitSet, other: Option<usize>) -> Vec<StraightList> {
        let compartments =
            self.compartments.iter().enumerate().filter(|&(index, _)| Some(index) != other);
        compartments
            .map(|(_, compartment)| {
                compartment.straight_list(
                    compartment.straights.iter().filter(|straight| !straight.digits.meets(digits)),
                )
            })
            .collect()
    }

    /// Why the line needs `digit`, which must be one of the [required](Self::required) digits.
    /// `unit` names the line.
    pub fn need(&self, unit: Unit, digit: Digit) -> NeedReason {
        let is_sure = |compartment: &&CompartmentOptions| {
            compartment.straights.iter().all(|straight| straight.digits.contains(digit))
        };
        match (self.compartments.iter().find(is_sure), self.all_arrangements()) {
            (Some(compartment), _) => {
                NeedReason::Compartment(compartment.straight_list(compartment.straights.iter()))
            }
            (None, Some(arrangements)) if arrangements.len() <= MAX_LISTED => {
                NeedReason::Arrangements(unit, self.summarize(&arrangements))
            }
            (None, _) => NeedReason::NoRoomWithout(unit, self.avoiding(digit.into(), None)),
        }
    }

    /// The given arrangements, in the form that an argument holds.
    pub fn summarize(&self, arrangements: &[&Arrangement]) -> ArrangementSummary {
        if arrangements.len() > MAX_LISTED {
            return ArrangementSummary::Many(self.straight_lists(arrangements));
        }
        let straights = |arrangement: &&Arrangement| {
            let picks = self.compartments.iter().zip(&arrangement.picks);
            picks
                .map(|(compartment, &pick)| compartment.straights[usize::from(pick)].digits)
                .collect()
        };
        ArrangementSummary::Few(arrangements.iter().map(straights).collect())
    }

    /// Every arrangement, or `None` if there are too many.
    pub fn all_arrangements(&self) -> Option<Vec<&Arrangement>> {
        self.arrangements.as_ref().map(|arrangements| arrangements.iter().collect())
    }

    /// The digits that the line holds however it is filled.
    pub fn required(&self) -> DigitSet {
        match &self.arrangements {
            Some(arrangements) => {
                intersection(arrangements.iter().map(|arrangement| arrangement.digits))
            }
            None => (0..self.compartments.len())
                .map(|compartment| self.required_of(compartment))
                .collect(),
        }
    }

    /// The digits that a compartment holds however the line is filled.
    pub fn required_of(&self, compartment: usize) -> DigitSet {
        let straights = &self.compartments[compartment].straights;
        match &self.arrangements {
            Some(arrangements) => {
                intersection(arrangements.iter().map(|arrangement| {
                    straights[usize::from(arrangement.picks[compartment])].digits
                }))
            }
            None => intersection(straights.iter().map(|straight| straight.digits)),
        }
    }
}

fn intersection(sets: impl Iterator<Item = DigitSet>) -> DigitSet {
    sets.reduce(|a, b| a & b).unwrap_or_default()
}

//! Naked and hidden sets: k cells with only k digits between them, or k needed digits with only
//! k cells.

use itertools::Itertools;

use crate::explain::argument::Argument;
use crate::explain::argument_parts::NeededBy;
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::puzzle::{Cell, DigitSet};

/// The largest set, and the largest fish. Players have no names for larger ones.
pub const MAX_SET: usize = 4;

/// Calls `visit` for each subset of `size` masks whose union has exactly `bits` bits set. It passes
/// the indices of the masks, and their union.
pub fn sets_with(masks: &[u64], size: usize, bits: usize, visit: &mut dyn FnMut(&[usize], u64)) {
    fn extend(
        masks: &[u64],
        (size, bits): (usize, usize),
        chosen: &mut Vec<usize>,
        union: u64,
        visit: &mut dyn FnMut(&[usize], u64),
    ) {
        if chosen.len() == size {
            return if union.count_ones() as usize == bits {
                visit(chosen, union)
            };
        }
        for index in chosen.last().map_or(0, |last| last + 1)..masks.len() {
            if (union | masks[index]).count_ones() as usize <= bits {
                chosen.push(index);
                extend(masks, (size, bits), chosen, union | masks[index], visit);
                chosen.pop();
            }
        }
    }
    if masks.len() >= size {
        extend(masks, (size, bits), &mut Vec::with_capacity(size), 0, visit);
    }
}

/// Runs `search` for ever larger sets until it finds any.
pub fn smallest_first<'a>(
    found: &mut Findings<'a>,
    mut search: impl FnMut(usize, &mut Findings<'a>),
) {
    for size in 2..=MAX_SET {
        if found.0.is_empty() {
            search(size, found);
        }
    }
}

pub fn naked<'a>(position: &'a Position, found: &mut Findings<'a>) {
    let open = |house| {
        position.cells(house).iter().copied().filter(|&cell| position.is_open(cell)).collect_vec()
    };
    let houses = position.houses().iter().map(|house| (house.unit, open(house))).collect_vec();
    smallest_first(found, |size, found| {
        for (unit, open) in houses.iter().filter(|(_, open)| open.len() > size) {
            let masks = open.iter().map(|&cell| position.at(cell).0).collect_vec();
            sets_with(&masks, size, size, &mut |chosen, digits| {
                let (unit, digits, set) = (
                    *unit,
                    DigitSet(digits),
                    chosen.iter().map(|&index| open[index]).collect_vec(),
                );
                let removals = position
                    .removals(open.iter().copied().filter(|cell| !set.contains(cell)), digits);
                found.strike(removals, set.clone(), move || Argument::NakedSet {
                    unit,
                    cells: set.clone(),
                    digits,
                });
            });
        }
    });
}

pub fn hidden<'a>(position: &'a Position, found: &mut Findings<'a>) {
    let houses = position.houses().iter().filter(|house| position.needs_all(house));
    let houses = houses.map(|house| {
        (position.cells(house), position.union(position.cells(house)), Some(house.unit))
    });
    let compartments =
        position.open_compartments().filter(|compartment| !position.needs_all(compartment.house));
    let compartments = compartments.map(|compartment| {
        (
            compartment.cells,
            position.starts(compartment.cells).in_every_straight(compartment.cells.len()),
            None,
        )
    });
    let groups: Vec<(&[Cell], _, _)> = houses.chain(compartments).collect();
    smallest_first(found, |size, found| {
        for &(cells, needed, unit) in &groups {
            let needed = (needed - position.placed(cells)).iter().collect_vec();
            let places = |&digit| {
                (0..)
                    .zip(cells)
                    .filter(|&(_, &cell)| position.at(cell).contains(digit))
                    .map(|(index, _)| 1u64 << index)
                    .sum()
            };
            sets_with(
                &needed.iter().map(places).collect_vec(),
                size,
                size,
                &mut |chosen, places| {
                    let digits: DigitSet = chosen.iter().map(|&index| needed[index]).collect();
                    let set = DigitSet(places).iter().map(move |bit| cells[bit.index()]);
                    found.strike(
                        position.removals(set.clone(), DigitSet::ANY - digits),
                        cells,
                        move || {
                            let needed_by = unit.map_or_else(
                                || NeededBy::Compartment(cells.into()),
                                NeededBy::Unit,
                            );
                            Argument::HiddenSet { needed_by, digits, cells: set.clone().collect() }
                        },
                    );
                },
            );
        }
    });
}

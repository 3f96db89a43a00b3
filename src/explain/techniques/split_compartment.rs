//! Split compartments: if the candidates form separate blocks of consecutive digits, the straight
//! lies within one block. So each block can be examined as if the others were gone.

use super::singles::with_one_place;
use crate::explain::argument::{Argument, BlockConsequence};
use crate::explain::deduction::Findings;
use crate::explain::position::Position;
use crate::puzzle::{DigitSet, Mark};

pub fn find<'a>(position: &'a Position, found: &mut Findings<'a>) {
    for compartment in
        position.open_compartments().filter(|compartment| compartment.cells.len() > 1)
    {
        let (cells, union) = (compartment.cells, position.union(compartment.cells));
        for block in union.blocks().filter(|&block| block != union) {
            let argument = move |then| {
                move || Argument::Split { compartment: cells.into(), all: union, block, then }
            };
            if let Some(&cell) = cells.iter().find(|&&cell| !position.at(cell).meets(block)) {
                let removals = position.removals(cells.iter().copied(), block);
                found.strike(removals, cells, argument(BlockConsequence::NoDigit(cell)));
                continue;
            }
            for &cell in cells {
                if let Some(digit) = (position.at(cell) & block).only() {
                    let others = cells.iter().copied().filter(|&other| other != cell);
                    let then = BlockConsequence::OnlyDigit(Mark { cell, digit });
                    found.strike(position.removals(others, digit.into()), cells, argument(then));
                }
            }
            let sure = block.starts_within(cells.len()).in_every_straight(cells.len());
            for mark in with_one_place(position, cells, sure) {
                let removals = position.removals([mark.cell], block - DigitSet::from(mark.digit));
                found.strike(removals, cells, argument(BlockConsequence::OnlyPlace(mark)));
            }
        }
    }
}

//! The rows hold as many odd digits as the columns. A search would take very long to find that a
//! layout breaks this, and so would any SAT solver.

use itertools::Itertools;

use super::kernel::Conflict;
use crate::puzzle::{Candidates, Cell, DigitSet};

const ODD: DigitSet = DigitSet(0x5555_5555_5555_5555);

/// The least and the most by which odd digits can outnumber even ones, by the compartments of the
/// lines. Only a straight of odd length counts, by 1 or -1, as its lowest digit is odd or even.
fn surplus(candidates: &Candidates, cell: fn(usize, usize) -> Cell) -> (i32, i32) {
    let (size, mut least, mut most) = (candidates.size(), 0, 0);
    for line in 0..size {
        let cells = (0..size).map(|at| candidates[cell(line, at)]).collect_vec();
        for run in cells.split(|digits| digits.is_empty()).filter(|run| run.len() % 2 == 1) {
            let starts = DigitSet::straight_starts(run.iter().copied());
            least += if (starts - ODD).is_empty() { 1 } else { -1 };
            most += if starts.meets(ODD) { 1 } else { -1 };
        }
    }
    (least, most)
}

/// Checks propagated candidates, in which only black cells have none.
pub fn check(candidates: &Candidates) -> Result<(), Conflict> {
    let rows = surplus(candidates, Cell::new);
    let columns = surplus(candidates, |column, row| Cell::new(row, column));
    if rows.0.max(columns.0) <= rows.1.min(columns.1) { Ok(()) } else { Err(Conflict) }
}

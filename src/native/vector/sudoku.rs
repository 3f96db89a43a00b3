//! The propagation rules for a 9x9 Sudoku, in which every unit needs every digit.

use super::lanes::Lanes;
use super::lines::{Revise, Seen, place_hidden, remove_solved};

pub struct Rows;
pub struct ColumnsAndBoxes;

/// Applies the rules to the units that `widen` makes of these cells' lanes.
#[inline(always)]
fn revise_units<const N: usize>(
    cells: &mut [Lanes; N],
    widen: impl Fn(Seen) -> Seen + Copy,
) -> Lanes {
    let cpu = cells[0].cpu();
    let all = cpu.lanes([511, 511, 511, 511, 511, 511, 511, 511, 511, 0, 0, 0, 0, 0, 0, 0]);
    let mut conflict = remove_solved(cells, widen);
    let mut places = Seen::new(cpu.splat(0));
    for &cell in &*cells {
        places.add(cell);
        conflict = conflict | (cell.zeros() & all);
    }
    let places = widen(places);
    place_hidden(cells, places.once.without(places.twice));
    conflict | all.without(places.once)
}

/// Gives each lane what was seen in the three lanes of its box.
#[inline(always)]
fn over_box(mut seen: Seen) -> Seen {
    let ([a, b], [twice_a, twice_b]) =
        (seen.once.neighbours_in_threes(), seen.twice.neighbours_in_threes());
    seen.twice = seen.twice | twice_a | twice_b;
    seen.add(a);
    seen.add(b);
    seen
}

impl Revise for Rows {
    #[inline(always)]
    fn revise(&self, cells: &mut [Lanes; 9]) -> Lanes {
        revise_units(
            cells,
            #[inline(always)]
            |seen| seen,
        )
    }
}

impl Revise for ColumnsAndBoxes {
    #[inline(always)]
    #[allow(
        clippy::redundant_closure,
        reason = "only a closure can be forced inline, into AVX2 code"
    )]
    fn revise(&self, cells: &mut [Lanes; 9]) -> Lanes {
        let mut conflict = revise_units(
            cells,
            #[inline(always)]
            |seen| seen,
        );
        for band in cells.as_chunks_mut::<3>().0 {
            conflict = conflict
                | revise_units(
                    band,
                    #[inline(always)]
                    |seen| over_box(seen),
                );
        }
        conflict
    }
}

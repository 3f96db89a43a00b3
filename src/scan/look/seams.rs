//! What lies between neighbouring cells: a line, and perhaps a step in tone.

use std::array::from_fn;

use itertools::Itertools;

use super::patch::Paint;
use crate::puzzle::{Cell, CellMap};
use crate::scan::find::Frame;
use crate::scan::numbers::{median, quantile};
use crate::scan::picture::{Picture, tone};

/// The ground of a cell is taken this far from its side, in cells: past the line, before the digit.
const CLEAR: f32 = 0.17;
/// A side is cut across in so many places, and those count that miss the digits and pencil marks.
const CUTS: usize = 11;
const CLEAN_CUTS: usize = 3;
/// A smaller step is put down to the light.
const LEAST_STEP: f32 = 0.07;

pub struct Seam {
    /// The second is to the right of the first, or below it.
    pub cells: [Cell; 2],
    /// How much lighter in tone the second is.
    pub step: f32,
    /// How much ink the line has.
    pub weight: f32,
}

pub struct Seams {
    pub all: Vec<Seam>,
    /// The tone of each cell's ground against that of most, with shadows taken out.
    pub shades: CellMap<f32>,
}

impl Seams {
    pub fn of(picture: &Picture, frame: &Frame, paints: &CellMap<Paint>) -> Seams {
        let pairs = Cell::all(frame.size).flat_map(|cell| {
            let (row, column) = (cell.row(), cell.column());
            [[cell, Cell::new(row, column + 1)], [cell, Cell::new(row + 1, column)]]
        });
        let inner = pairs.filter(|[_, next]| next.is_within(frame.size));
        let all = inner.map(|cells| seam(picture, frame, paints, cells)).collect_vec();
        Seams { shades: shades(&all, frame.size), all }
    }
}

fn seam(picture: &Picture, frame: &Frame, paints: &CellMap<Paint>, cells: [Cell; 2]) -> Seam {
    let quad = frame.cell(cells[1]);
    let (scale, is_upright) = (picture.scale_for(quad.width()), cells[0].row() == cells[1].row());
    let cuts = (0..CUTS).map(|cut| -> [f32; 13] {
        let along = CLEAR + (1.0 - 2.0 * CLEAR) * cut as f32 / (CUTS - 1) as f32;
        from_fn(|index| {
            let across = CLEAR * (index as f32 / 6.0 - 1.0);
            scale.level(if is_upright { quad.at(across, along) } else { quad.at(along, across) })
        })
    });
    let [before, after] = cells.map(|cell| paints[cell].level);
    let stain = |&[first, .., last]: &[f32; 13]| (first - before).abs() + (last - after).abs();
    let clean = cuts.k_smallest_by(CLEAN_CUTS, |a, b| stain(a).total_cmp(&stain(b))).collect_vec();
    let levels: [f32; 13] = from_fn(|index| median(clean.iter().map(|cut| cut[index])));
    let [first, .., last] = levels;
    let ground = (first + last) / 2.0;
    let ink: f32 = levels.iter().map(|level| (level - ground).abs()).sum();
    Seam { cells, step: tone(last) - tone(first), weight: ink / tone(ground).exp() }
}

/// Paint changes at a cell's side, and light anywhere. So the steps are added up along the gentlest
/// ways from cell to cell, which lead into a shadow where it has no edge on a line.
fn shades(seams: &[Seam], size: usize) -> CellMap<f32> {
    let mut shades: CellMap<Option<f32>> = CellMap::filled(size, None);
    shades[Cell::new(0, 0)] = Some(0.0);
    let gentlest =
        seams.iter().sorted_by(|a, b| a.step.abs().total_cmp(&b.step.abs())).collect_vec();
    while let Some((cell, shade)) =
        gentlest.iter().find_map(|&&Seam { cells: [a, b], step, .. }| {
            let step = if step.abs() < LEAST_STEP { 0.0 } else { step };
            match (shades[a], shades[b]) {
                (Some(shade), None) => Some((b, shade + step)),
                (None, Some(shade)) => Some((a, shade - step)),
                _ => None,
            }
        })
    {
        shades[cell] = Some(shade);
    }
    let usual = quantile(shades.values().iter().flatten().copied(), 0.6);
    CellMap::from_fn(size, |cell| shades[cell].unwrap_or(usual) - usual)
}

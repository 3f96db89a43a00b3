//! Measures the border between each two neighbouring cells: the weight of its line, and the step in
//! tone across it.

use std::array::from_fn;

use itertools::Itertools;

use super::cell_image::CellColours;
use crate::puzzle::{Cell, CellMap};
use crate::scan::find::GridFrame;
use crate::scan::picture::{Picture, tone};
use crate::scan::statistics::{median, quantile};

/// A cell's background is sampled this far from the border, in cells: past the line, but short of
/// the digit.
const BACKGROUND_DISTANCE: f32 = 0.17;
/// The number of profiles that are sampled across a border, and how many of them are used: those
/// whose ends best match the cells' backgrounds, and so miss the digits and pencil marks.
const PROFILES: usize = 11;
const CLEAN_PROFILES: usize = 3;
/// The samples of a profile on either side of the border. With fewer, a thin line could fall
/// between two of them.
const SAMPLES_EACH_WAY: usize = 6;
/// A smaller step in tone is attributed to the lighting and counts as 0, or such steps would add up
/// across the grid.
const MIN_TONE_STEP: f32 = 0.07;
/// The quantile of the cells' tones that stands for an unshaded cell. It is above the median so
/// that it still finds one when about half of the cells are dark.
const USUAL_TONE_QUANTILE: f32 = 0.6;

/// The luminances along a short path that crosses a border at a right angle.
type Profile = [f32; 2 * SAMPLES_EACH_WAY + 1];

pub struct CellBorder {
    /// The second cell is to the right of the first, or below it.
    pub cells: [Cell; 2],
    /// The tone of the second cell minus that of the first.
    pub tone_step: f32,
    /// The amount of ink in the line, relative to the background's luminance.
    pub line_weight: f32,
}

pub struct CellBorders {
    pub all: Vec<CellBorder>,
    /// The tone of each cell's background relative to the usual cell, with shadows removed.
    pub tones: CellMap<f32>,
}

impl CellBorders {
    pub fn of(picture: &Picture, frame: &GridFrame, colours: &CellMap<CellColours>) -> CellBorders {
        let pairs = Cell::all(frame.size).flat_map(|cell| {
            let (row, column) = (cell.row(), cell.column());
            [[cell, Cell::new(row, column + 1)], [cell, Cell::new(row + 1, column)]]
        });
        let inner = pairs.filter(|[_, next]| next.is_within(frame.size));
        let all = inner.map(|cells| measure_border(picture, frame, colours, cells)).collect_vec();
        CellBorders { tones: relative_tones(&all, frame.size), all }
    }
}

fn measure_border(
    picture: &Picture,
    frame: &GridFrame,
    colours: &CellMap<CellColours>,
    cells: [Cell; 2],
) -> CellBorder {
    let quad = frame.cell(cells[1]);
    let (scale, is_vertical) = (picture.scale_for(quad.width()), cells[0].row() == cells[1].row());
    let profiles = (0..PROFILES).map(|profile| -> Profile {
        let along = BACKGROUND_DISTANCE
            + (1.0 - 2.0 * BACKGROUND_DISTANCE) * profile as f32 / (PROFILES - 1) as f32;
        from_fn(|index| {
            let across = BACKGROUND_DISTANCE * (index as f32 / SAMPLES_EACH_WAY as f32 - 1.0);
            scale.luminance(if is_vertical {
                quad.at(across, along)
            } else {
                quad.at(along, across)
            })
        })
    });
    let [before, after] = cells.map(|cell| colours[cell].luminance);
    let deviation = |&[first, .., last]: &Profile| (first - before).abs() + (last - after).abs();
    let clean = profiles
        .k_smallest_by(CLEAN_PROFILES, |a, b| deviation(a).total_cmp(&deviation(b)))
        .collect_vec();
    let luminances: Profile = from_fn(|index| median(clean.iter().map(|profile| profile[index])));
    let [first, .., last] = luminances;
    let background = (first + last) / 2.0;
    let ink: f32 = luminances.iter().map(|luminance| (luminance - background).abs()).sum();
    CellBorder {
        cells,
        tone_step: tone(last) - tone(first),
        line_weight: ink / tone(background).exp(),
    }
}

/// Shading changes only at cell borders, while lighting can change anywhere. So the steps at the
/// borders are summed along a minimum spanning tree, which prefers the smallest steps. Its paths
/// enter a shadow where the shadow's edge does not lie on a border.
fn relative_tones(borders: &[CellBorder], size: usize) -> CellMap<f32> {
    let mut tones: CellMap<Option<f32>> = CellMap::filled(size, None);
    tones[Cell::new(0, 0)] = Some(0.0);
    let smallest_first = borders
        .iter()
        .sorted_by(|a, b| a.tone_step.abs().total_cmp(&b.tone_step.abs()))
        .collect_vec();
    while let Some((cell, cell_tone)) =
        smallest_first.iter().find_map(|&&CellBorder { cells: [a, b], tone_step, .. }| {
            let tone_step = if tone_step.abs() < MIN_TONE_STEP { 0.0 } else { tone_step };
            match (tones[a], tones[b]) {
                (Some(cell_tone), None) => Some((b, cell_tone + tone_step)),
                (None, Some(cell_tone)) => Some((a, cell_tone - tone_step)),
                _ => None,
            }
        })
    {
        tones[cell] = Some(cell_tone);
    }
    let usual = quantile(tones.values().iter().flatten().copied(), USUAL_TONE_QUANTILE);
    CellMap::from_fn(size, |cell| tones[cell].unwrap_or(usual) - usual)
}

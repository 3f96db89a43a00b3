//! Which cells are black, and which rules hold.

use itertools::Itertools;

use super::choice::Choice;
use crate::puzzle::{Cell, CellMap, Rules, Unit};
use crate::scan::look::Look;
use crate::scan::numbers::{median, quantile};
use crate::scan::picture::Colour;

// A cell's depth is the share of the usual cell's brightness that it lacks, or in a dark theme the
// share of its own that the usual cell lacks.

/// Paint of less depth is not seen at all.
const LEAST_DEPTH: f32 = 0.1;
/// From this depth on, paint is more likely black than a Sudoku's shading.
const BLACK_DEPTH: f32 = 0.42;
/// A cell is black from this share of the depth of the grid's black cells, or from `BLACK_DEPTH`.
const HALFWAY: f32 = 0.6;
/// The cost of being wrong about a cell that is as far from halfway as white is.
const SURE: f32 = 11.0;
/// What a digit of the other polarity than most adds to the odds of black.
const REVERSED_DIGIT: f32 = 4.0;
/// A cell that differs more in hue from the black cells is rather a cursor or a highlight.
const OTHER_HUE: f32 = 40.0;
/// The lines around boxes have at least so much more ink than the others.
const BOLD: f32 = 1.3;
/// The cost of rules that go against the look of the boxes, or of the diagonals.
const UNSEEN_BOXES: f32 = 4.0;
const UNSEEN_DIAGONALS: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Layout {
    pub rules: Rules,
    /// Whether the painted cells are black.
    pub has_black: bool,
}

pub struct Layouts {
    pub layout: Choice<Layout>,
    pub painted: CellMap<Choice<bool>>,
    /// Whether it is a Sudoku that marks its clues by painting their cells.
    pub paints_clues: bool,
}

impl Layouts {
    /// `given` must fit the size.
    pub fn of(look: &Look, given: Option<Rules>) -> Layouts {
        let (size, shades) = (look.frame.size, &look.seams.shades);
        let depths_of =
            |sign: f32| CellMap::from_fn(size, |cell| 1.0 - (sign * shades[cell]).exp());
        let [darker, lighter] = [1.0, -1.0].map(depths_of);
        let depths = if black_depth(&darker) >= black_depth(&lighter) { darker } else { lighter };
        let black = black_depth(&depths);
        let odds = odds_of_paint(look, &depths, black.max(LEAST_DEPTH));
        let painted = CellMap::from_fn(size, |cell| Choice::with_odds(odds[cell]));
        let is_white = |cell: Cell| odds[cell] <= 0.0;

        let is_painted = black >= LEAST_DEPTH && !Cell::all(size).all(is_white);
        let has_shaded_boxes = is_painted && is_by_boxes(size, is_white);
        let odds_of_black = (20.0 * (black - BLACK_DEPTH)).clamp(-3.0, 5.0);
        let boxes = has_shaded_boxes || has_bold_boxes(look, is_white);
        let diagonals = has_diagonals(&depths, is_white);
        let holding = Cell::all(size).filter(|&cell| !is_white(cell));
        let holding = holding.map(|cell| look.glyphs[cell].has_digit()).collect_vec();
        let paints_clues =
            boxes && !has_shaded_boxes && holding.len() > size && !holding.contains(&false);
        let has_paint = is_painted && !has_shaded_boxes && !paints_clues;
        let cost = |Layout { rules, has_black }| {
            let against = |is: bool, seen: bool, cost: f32| if is == seen { 0.0 } else { cost };
            let paint = match has_paint {
                true if has_black => 0.0,
                true => odds_of_black + against(rules == Rules::Sudoku, true, UNSEEN_BOXES),
                // A grid without black cells is a Sudoku, even if its boxes do not show.
                false => against(rules == Rules::Sudoku, true, UNSEEN_BOXES + 1.0),
            };
            paint
                + against(rules.has_boxes(), boxes, UNSEEN_BOXES)
                + against(rules.has_diagonals(), diagonals, UNSEEN_DIAGONALS)
        };
        let layouts = (Rules::ALL.iter().cartesian_product([true, false]))
            .map(|(&rules, has_black)| Layout { rules, has_black })
            .filter(|layout| given.is_none_or(|rules| rules == layout.rules))
            .filter(|layout| layout.rules.fits(size))
            .filter(|layout| !layout.has_black || (has_paint && layout.rules != Rules::Sudoku));
        Layouts {
            layout: Choice::new(layouts.map(|layout| (layout, cost(layout)))),
            painted,
            paints_clues,
        }
    }
}

/// The usual depth of the deepest cells. A single one may be a cursor.
fn black_depth(depths: &CellMap<f32>) -> f32 {
    let deepest = depths.values().iter().copied().k_largest_by(2, f32::total_cmp);
    let second = deepest.last().unwrap_or_default();
    let deep = depths.values().iter().copied().filter(|&depth| depth > HALFWAY * second);
    if second < LEAST_DEPTH { quantile(depths.values().iter().copied(), 1.0) } else { median(deep) }
}

fn odds_of_paint(look: &Look, depths: &CellMap<f32>, black: f32) -> CellMap<f32> {
    let (size, halfway) = (look.frame.size, (HALFWAY * black).min(BLACK_DEPTH));
    let deep = Cell::all(size).filter(|&cell| depths[cell] > halfway).collect_vec();
    let hue = |cell: Cell| look.paints[cell].ground.add_scalar(-look.paints[cell].ground.mean());
    let black_hue = Colour::from_fn(|channel, _| median(deep.iter().map(|&c| hue(c)[channel])));
    CellMap::from_fn(size, |cell| {
        let reversed = f32::from(look.is_reversed(cell)) * look.glyphs[cell].is_digit();
        let other_hue = ((hue(cell) - black_hue).norm() / OTHER_HUE - 1.0).clamp(0.0, 1.0);
        let odds = (depths[cell] / halfway - 1.0) * SURE + reversed * REVERSED_DIGIT;
        odds - other_hue * (odds + 1.0).max(0.0)
    })
}

/// Whether each box is all white or all painted.
fn is_by_boxes(size: usize, is_white: impl Fn(Cell) -> bool) -> bool {
    let is_plain = |number| Unit::Box(number).cells(size).into_iter().map(&is_white).all_equal();
    Rules::Sudoku.fits(size) && (0..size).all(is_plain)
}

fn has_bold_boxes(look: &Look, is_white: impl Fn(Cell) -> bool) -> bool {
    let (height, width) = Rules::Sudoku.box_shape(look.frame.size);
    let box_of = |cell: Cell| (cell.row() / height, cell.column() / width);
    let weight = |between_boxes: bool| {
        let seams = look.seams.all.iter().filter(|seam| {
            let [a, b] = seam.cells;
            is_white(a) == is_white(b) && (box_of(a) != box_of(b)) == between_boxes
        });
        median(seams.map(|seam| seam.weight))
    };
    height > 1 && weight(true) > BOLD * weight(false)
}

/// Whether the white cells on the diagonals are tinted, and the others not.
fn has_diagonals(depths: &CellMap<f32>, is_white: impl Fn(Cell) -> bool) -> bool {
    let size = depths.size();
    let depth = |on: bool, share: f32| {
        let cells = Cell::all(size).filter(|&cell| is_white(cell));
        let cells = cells.filter(|&cell| Rules::Str8tsX.on_diagonal(cell, size) == on);
        quantile(cells.map(|cell| depths[cell]), share)
    };
    depth(true, 0.25) - depth(false, 0.75) > LEAST_DEPTH / 2.0
}

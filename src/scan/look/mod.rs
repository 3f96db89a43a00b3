//! What the cells of a frame look like, before any rule of the game is applied.

mod network;
mod patch;
mod seams;

use itertools::Itertools;
pub use network::{Glyph, NOTHING, OTHER};
pub use patch::Paint;
use patch::Patch;
pub use seams::Seams;

use super::find::Frame;
use super::numbers::{median, quantile};
use super::picture::Picture;
use crate::puzzle::{Cell, CellMap};

/// Ink counts in full from this share of the contrast of the grid's clear digits. What is much
/// fainter shows through from the back of the page.
const FULL_INK: f32 = 0.5;
/// The contrast of the faintest print, as a share of the paper's brightness.
const FAINTEST_PRINT: f32 = 0.1;
/// A cell that differs less in tone from most has digits of their kind, light or dark.
const PAINTED: f32 = 0.25;
/// The logarithm of the odds that a grid is upright, before its digits are seen.
const UPRIGHT: f32 = 5.0;
/// How often a digit seems to stand another way, however clearly. It limits the vote of each.
const SLIP: f32 = 0.02;

pub struct Look {
    /// Upright.
    pub frame: Frame,
    pub glyphs: CellMap<Glyph>,
    pub paints: CellMap<Paint>,
    pub seams: Seams,
    /// Whether the digits on the usual cells are light, as in a dark theme.
    is_ink_light: bool,
}

impl Look {
    /// Turns the frame the way that its digits stand: cameras that point down guess that wrongly.
    pub fn at(picture: &Picture, mut frame: Frame) -> Look {
        let (mut glyphs, mut paints) = cells(picture, &frame);
        let evidence = |turns: usize| {
            let vote = |g: &Glyph| (1.0 - g.content[NOTHING]) * (g.turns[turns] + SLIP).ln();
            glyphs.values().iter().map(vote).sum::<f32>() + if turns == 0 { UPRIGHT } else { 0.0 }
        };
        let turns = (0..4).map(evidence).position_max_by(f32::total_cmp).unwrap_or_default();
        if turns > 0 {
            frame = (0..turns).fold(frame, |frame, _| frame.turned());
            (glyphs, paints) = cells(picture, &frame);
        }
        let seams = Seams::of(picture, &frame, &paints);
        let digits = Cell::all(frame.size).filter(|&cell| glyphs[cell].has_digit());
        let usual = digits.filter(|&cell| seams.shades[cell].abs() < PAINTED);
        let is_ink_light = median(usual.map(|cell| f32::from(paints[cell].is_ink_light))) > 0.5;
        Look { frame, glyphs, paints, seams, is_ink_light }
    }

    /// Whether a cell's ink is light where that of most is dark, or the other way round.
    pub fn is_reversed(&self, cell: Cell) -> bool {
        self.paints[cell].is_ink_light != self.is_ink_light
    }
}

fn cells(picture: &Picture, frame: &Frame) -> (CellMap<Glyph>, CellMap<Paint>) {
    let size = frame.size;
    let patches = CellMap::from_fn(size, |cell| Patch::of(picture, frame.cell(cell)));
    // The light on a cell: that of the paper about it, since the cell itself may be black.
    let light = CellMap::from_fn(size, |cell| {
        let is_near = |other: &Cell| {
            cell.row().abs_diff(other.row()).max(cell.column().abs_diff(other.column())) <= 1
        };
        let near = Cell::all(size).filter(is_near).map(|other| patches[other].ground);
        quantile(near, 0.7).max(patches[cell].lightest()).max(1.0)
    });
    let contrasts = Cell::all(size).map(|cell| patches[cell].contrast / light[cell]);
    let clear = quantile(contrasts, 0.92).max(FAINTEST_PRINT);
    let glyph = |cell| network::read(&patches[cell].normalised(FULL_INK * clear * light[cell]));
    (CellMap::from_fn(size, glyph), CellMap::from_fn(size, |cell| patches[cell].paint(picture)))
}

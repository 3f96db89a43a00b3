//! What the cells of a frame look like, before any rule of the game is applied.

mod borders;
mod cell_image;
mod network;

pub use borders::CellBorders;
pub use cell_image::CellColours;
use cell_image::CellImage;
use itertools::Itertools;
pub use network::{CellPrediction, NOTHING, OTHER};

use super::find::GridFrame;
use super::picture::Picture;
use super::statistics::{median, quantile};
use crate::puzzle::{Cell, CellMap};

/// Ink counts in full from this share of the contrast of the grid's clear digits. What is much
/// fainter shows through from the back of the page.
const FULL_INK_SHARE: f32 = 0.5;
/// The contrast of the faintest print, as a share of the paper's brightness.
const MIN_PRINT_CONTRAST: f32 = 0.1;
/// The quantile of the cells' contrasts that stands for a clear digit. It is high because most
/// cells may be empty, and below 1 so that one blot does not set it.
const CLEAR_DIGIT_QUANTILE: f32 = 0.92;
/// The quantile of the backgrounds around a cell that stands for the paper. It is above the median
/// because several of those cells may be black.
const PAPER_QUANTILE: f32 = 0.7;
/// A cell that differs less in tone from most has digits of their kind, light or dark.
const MAX_UNSHADED_TONE: f32 = 0.25;
/// The logarithm of the odds that a grid is upright, before its digits are seen.
const UPRIGHT_LOG_ODDS: f32 = 5.0;
/// How often a digit seems to stand another way, however clearly. It limits the vote of each.
const ROTATION_ERROR_RATE: f32 = 0.02;

pub struct GridAppearance {
    /// Upright.
    pub frame: GridFrame,
    pub predictions: CellMap<CellPrediction>,
    pub colours: CellMap<CellColours>,
    pub borders: CellBorders,
    /// Whether the digits on the usual cells are light, as in a dark theme.
    is_ink_light: bool,
}

impl GridAppearance {
    /// Turns the frame the way that its digits stand: cameras that point down guess that wrongly.
    pub fn of(picture: &Picture, mut frame: GridFrame) -> GridAppearance {
        let (mut predictions, mut colours) = classify_cells(picture, &frame);
        let evidence = |turns: usize| {
            let vote = |p: &CellPrediction| {
                (1.0 - p.content[NOTHING]) * (p.rotations[turns] + ROTATION_ERROR_RATE).ln()
            };
            predictions.values().iter().map(vote).sum::<f32>()
                + if turns == 0 { UPRIGHT_LOG_ODDS } else { 0.0 }
        };
        let turns = (0..4).map(evidence).position_max_by(f32::total_cmp).unwrap_or_default();
        if turns > 0 {
            frame = (0..turns).fold(frame, |frame, _| frame.rotated());
            (predictions, colours) = classify_cells(picture, &frame);
        }
        let borders = CellBorders::of(picture, &frame, &colours);
        let digits = Cell::all(frame.size).filter(|&cell| predictions[cell].has_digit());
        let unshaded = digits.filter(|&cell| borders.tones[cell].abs() < MAX_UNSHADED_TONE);
        let is_ink_light = median(unshaded.map(|cell| f32::from(colours[cell].is_ink_light))) > 0.5;
        GridAppearance { frame, predictions, colours, borders, is_ink_light }
    }

    /// Whether a cell's ink is light where that of most is dark, or the other way round.
    pub fn has_inverted_ink(&self, cell: Cell) -> bool {
        self.colours[cell].is_ink_light != self.is_ink_light
    }
}

fn classify_cells(
    picture: &Picture,
    frame: &GridFrame,
) -> (CellMap<CellPrediction>, CellMap<CellColours>) {
    let size = frame.size;
    let images = CellMap::from_fn(size, |cell| CellImage::of(picture, frame.cell(cell)));
    // The light on a cell: that of the paper about it, since the cell itself may be black.
    let illumination = CellMap::from_fn(size, |cell| {
        let is_near = |other: &Cell| {
            cell.row().abs_diff(other.row()).max(cell.column().abs_diff(other.column())) <= 1
        };
        let near = Cell::all(size).filter(is_near).map(|other| images[other].background);
        quantile(near, PAPER_QUANTILE).max(images[cell].max_luminance()).max(1.0)
    });
    let contrasts = Cell::all(size).map(|cell| images[cell].contrast / illumination[cell]);
    let digit_contrast = quantile(contrasts, CLEAR_DIGIT_QUANTILE).max(MIN_PRINT_CONTRAST);
    let prediction = |cell| {
        network::classify(
            &images[cell].normalised(FULL_INK_SHARE * digit_contrast * illumination[cell]),
        )
    };
    (
        CellMap::from_fn(size, prediction),
        CellMap::from_fn(size, |cell| images[cell].colours(picture)),
    )
}

//! Tests how the solver corrects a reading, on a clear picture in which the network's predictions
//! for some cells are replaced.

use super::{Judgement, judge};
use crate::puzzle::{Cell, Puzzle, Verdict};
use crate::scan::find;
use crate::scan::look::GridAppearance;
use crate::scan::picture::{self, Picture};
use crate::{Figure, Game};

/// Without its 5 in r1c1 it still has one solution, and without its 6 in r3c8 several.
const SUDOKU: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// Each change names a cell and two contents (0 for nothing) with their probabilities.
fn judged(changes: &[(&str, [(usize, f32); 2])]) -> Judgement {
    let png = Figure::new(&SUDOKU.parse::<Game>().unwrap()).png();
    let picture = Picture::new(&picture::decode(&png).unwrap(), u8::MAX);
    let (frame, _) = find::frames(&picture, picture.scale_for(0.0)).remove(0);
    let mut appearance = GridAppearance::of(&picture, frame);
    let model = appearance.predictions[Cell::new(0, 0)].clone();
    for (name, options) in changes {
        let prediction = &mut appearance.predictions[name.parse::<Cell>().unwrap()];
        (prediction.content, prediction.height, prediction.handwriting_log_odds) =
            ([0.0; 11], model.height, model.handwriting_log_odds);
        options.iter().for_each(|&(value, probability)| prediction.content[value] = probability);
    }
    judge(&appearance, None).unwrap()
}

#[track_caller]
fn assert_read(judgement: Judgement, doubtful: &str) {
    assert_eq!(judgement.puzzle, SUDOKU.parse::<Puzzle>().unwrap());
    assert_eq!(judgement.verdict, Verdict::Unique);
    assert_eq!(format!("{:?}", judgement.doubtful), doubtful);
}

#[test]
fn a_clear_reading_leaves_no_doubt() {
    assert_read(judged(&[]), "[]");
    assert_read(judged(&[("r1c1", [(5, 0.9), (6, 0.1)])]), "[]");
}

#[test]
fn less_likely_digits_are_taken_if_they_make_a_proper_puzzle() {
    let changes = [("r1c1", [(6, 0.95), (5, 0.05)]), ("r5c4", [(3, 0.9), (8, 0.1)])];
    assert_read(judged(&changes), "[r1c1, r5c4]");
}

#[test]
fn a_faint_clue_is_taken_if_the_puzzle_needs_it() {
    assert_read(judged(&[("r3c8", [(0, 0.98), (6, 0.02)])]), "[r3c8]");
}

#[test]
fn an_unsure_cell_is_in_doubt_though_it_is_right() {
    assert_read(judged(&[("r1c1", [(5, 0.6), (6, 0.4)])]), "[r1c1]");
}

#[test]
fn a_cell_is_in_doubt_if_the_puzzle_would_also_do_without_it() {
    assert_read(judged(&[("r1c1", [(5, 0.88), (0, 0.12)])]), "[r1c1]");
}

#[test]
fn a_confident_cell_is_never_changed() {
    let Judgement { puzzle, verdict, doubtful, .. } = judged(&[("r1c1", [(3, 0.999), (5, 0.001)])]);
    assert_eq!((puzzle.clues().to_rows()[0][0], verdict), (3, Verdict::None));
    assert_eq!(format!("{doubtful:?}"), "[r1c1, r1c2]");
}

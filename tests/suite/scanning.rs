//! Puzzles in pictures: what is read, and what is said to be in doubt.

use std::process::Command;

use image::ImageFormat::{Jpeg, Png};
use image::{DynamicImage, imageops};
use itertools::{Itertools, iproduct};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use str8ts_sat::{
    Cell, Digit, Figure, Game, Mark, Puzzle, Recipe, Rules, Scan, ScanError, Series, Verdict,
};

use crate::scenes::*;
use crate::support::*;
use crate::truths::{self, Score};

const BLUE: Colour = [30, 80, 200, 255];

fn made(rules: Rules, size: usize, seed: u64) -> Puzzle {
    let mut recipe = Recipe::default();
    (recipe.rules, recipe.size, recipe.seed) = (rules, size, seed.to_string());
    let mut series = Series::new(recipe).unwrap();
    series.next().unwrap().unwrap().game.puzzle().clone()
}

fn str8ts() -> Puzzle {
    made(Rules::Str8ts, 9, 1)
}

fn scan(image: &DynamicImage) -> Result<Scan, ScanError> {
    Scan::read(&file(image, Png), None)
}

#[track_caller]
fn assert_sure(image: &DynamicImage, puzzle: &Puzzle) {
    let scan = scan(image).unwrap();
    let expected = (Game::new(puzzle.clone()), vec![], Verdict::Unique);
    assert_eq!((scan.game, scan.doubtful, scan.verdict), expected);
}

/// The solution's digits in the open cells.
fn answers(puzzle: &Puzzle) -> Vec<Mark> {
    let solution = solution(puzzle);
    solution.marks().filter(|mark| puzzle.clues()[mark.cell].is_none()).collect()
}

/// A file of a Debian package of fonts that the classifier was not trained on.
fn font(package: &str, name: &str) -> Vec<u8> {
    assert!(!text_of(project("train/fonts.py")).contains(&format!("\"{package}\"")));
    let listing = Command::new("dpkg").args(["-L", &format!("fonts-{package}")]).output().unwrap();
    let listing = String::from_utf8(listing.stdout).unwrap();
    std::fs::read(listing.lines().find(|path| path.ends_with(name)).expect(package)).unwrap()
}

#[test]
fn our_own_pictures_read_back_in_every_size_and_rule_set() {
    let plain = (4..=9).map(|size| (Rules::Str8ts, size));
    let sudoku = [4, 6, 8, 9].map(|size| (Rules::Sudoku, size));
    let variants = [Rules::Str8tsX, Rules::Str8tsB, Rules::Str8tsBx].map(|rules| (rules, 9));
    for (rules, size) in plain.chain(sudoku).chain(variants) {
        let puzzle = made(rules, size, 1);
        let png = Figure::new(&Game::new(puzzle.clone())).png();
        assert_sure(&image::load_from_memory(&png).unwrap(), &puzzle);
    }
}

#[test]
fn cells_may_be_grey_coloured_dark_or_transparent() {
    let (puzzle, plain) = (str8ts(), Style::default());
    let dark = Style { white: grey(55), ink: grey(235), lines: grey(120), ..plain };
    for style in [
        Style { black: grey(110), lines: grey(170), ..plain },
        Style { black: grey(185), on_black: BLACK, ..plain },
        Style { ink: BLUE, black: [20, 40, 110, 255], white: [255, 250, 220, 255], ..plain },
        Style { white: CLEAR, ..plain },
        Style { white: CLEAR, ink: WHITE, lines: WHITE, black: WHITE, on_black: BLACK, ..plain },
        Style { cell: 20.0, height: 0.6, ..plain },
        Style { cell: 130.0, height: 0.33, ..plain },
        dark,
    ] {
        assert_sure(&Sheet::of(&puzzle, style).image(), &puzzle);
    }
}

#[test]
fn shaded_cells_of_a_sudoku_are_not_black() {
    let puzzle = made(Rules::Sudoku, 9, 1);
    let mut sheet = Sheet::of(&puzzle, Style::default());
    for [x, y] in [[3.5, 0.5], [0.5, 3.5], [6.5, 3.5], [3.5, 6.5]] {
        sheet.fill([x, y, 3.0, 3.0], [0, 0, 0, 70]);
    }
    assert_sure(&sheet.image(), &puzzle);

    let entries = answers(&puzzle);
    entries.iter().for_each(|&entry| sheet.mark(entry, [0.0; 2], 0.5, BLUE));
    let game = scan(&sheet.image()).unwrap().game;
    assert_eq!((game.puzzle(), game.entries()), (&puzzle, &entries[..]));

    let mut sheet = Sheet::of(&puzzle, Style::default());
    sheet.fill([3.5, 4.5, 3.0, 1.0], [0, 60, 160, 110]);
    sheet.grid(&puzzle, [0.5, 0.5]);
    assert_sure(&sheet.image(), &puzzle);
}

#[test]
fn cells_may_be_pale_tiles_with_wider_gaps_between_boxes() {
    let puzzle = made(Rules::Sudoku, 9, 1);
    let mut sheet = Sheet::new(10.0, 10.0, Style { lines: CLEAR, ..Style::default() });
    for cell in cells(9) {
        let [x, y] = [cell.column(), cell.row()].map(|i| i as f32 + 0.6 - 0.06 * (i % 3) as f32);
        sheet.fill([x, y, 0.88, 0.88], grey(232));
    }
    sheet.grid(&puzzle, [0.5, 0.5]);
    assert_sure(&sheet.image(), &puzzle);
}

#[test]
fn a_grid_needs_no_border_and_may_lie_any_way_up() {
    let puzzle = str8ts();
    let image = Sheet::of(&puzzle, Style::default()).image();
    let cropped = image.crop_imm(24, 23, 352, 353);
    let mut covered = Sheet::of(&puzzle, Style::default());
    covered.fill([9.25, 0.0, 0.75, 10.0], WHITE);
    for image in [cropped, covered.image(), image.rotate90(), image.rotate180(), image.rotate270()]
    {
        assert_sure(&image, &puzzle);
    }
}

#[test]
fn the_view_is_the_grid_upright() {
    let puzzle = str8ts();
    let view = scan(&Sheet::of(&puzzle, Style::default()).image().rotate90()).unwrap().view;
    let at = |index: usize| (index * 8 + 1) * view.side / 72;
    let is_dark =
        |cell: &Cell| view.rgba[4 * (at(cell.row()) * view.side + at(cell.column()))] < 99;
    assert_eq!(cells(9).filter(is_dark).collect_vec(), black_cells(&puzzle));
}

/// Photographs puzzles of each kind in each font, beside other print.
fn photographed(fonts: &[&[u8]], rounds: usize) -> Score {
    let kinds = [(Rules::Str8ts, 9), (Rules::Str8ts, 9), (Rules::Sudoku, 9), (Rules::Str8ts, 6)];
    let mut score = Score::default();
    for (seed, (_, &font, (rules, size))) in (0..).zip(iproduct!(0..rounds, fonts, kinds)) {
        let (puzzle, height) = (made(rules, size, seed), 0.36 + 0.06 * (seed % 5) as f32);
        let style = Style { font, height, cell: 50.0, ..Style::default() };
        let page = page(&puzzle, &made(Rules::Sudoku, 9, seed + 1), style, seed);
        let photo = file(&photograph(&page, 0.5, seed), Jpeg);
        score.add(&format!("seed {seed}"), &puzzle, &Scan::read(&photo, None));
    }
    score
}

#[test]
fn poor_photos_of_a_page_are_read() {
    let score = photographed(&[dejavu::sans::bold(), dejavu::serif::regular()], 1);
    assert_eq!((score.right, score.pictures), (8, 8), "{score:?}");
}

#[test]
#[ignore = "needs Debian's fonts, as `.ci/run` installs them"]
fn poor_photos_in_fonts_that_were_not_trained_on_are_read() {
    let fonts = [
        font("cantarell", "Cantarell-Regular.otf"),
        font("cabin", "Cabin-Bold.otf"),
        font("crosextra-caladea", "Caladea-Regular.ttf"),
        font("paratype", "PTN57F.ttf"),
        font("paratype", "PTF75F.ttf"),
    ];
    let score = photographed(&fonts.each_ref().map(Vec::as_slice), 3);
    println!("{score:?}");
    assert!(score.share() >= 0.95 && score.silent.is_empty(), "{score:?}");
    assert!(score.doubtful <= score.right, "{score:?}");
}

#[test]
#[ignore = "needs the pictures in ../shared"]
fn real_pictures_reach_their_floors() {
    let [str8ts, sudoku, played] = truths::scores(&shared("pictures")).unwrap();
    assert_eq!([&str8ts, &sudoku, &played].map(|score| score.pictures), [23, 80, 8]);
    assert!(str8ts.share() >= 0.95, "{str8ts:?}");
    assert!(sudoku.share() >= 0.92, "{sudoku:?}");
    assert!(played.share() >= 0.8, "{played:?}");
    assert!(str8ts.silent.len() + sudoku.silent.len() <= 1, "{str8ts:?} {sudoku:?}");
    for score in [str8ts, sudoku, played] {
        assert!(score.doubtful <= score.right, "{score:?}");
    }
}

#[test]
fn another_colour_is_the_players_and_pencil_marks_are_nothing() {
    let puzzle = str8ts();
    let (entries, open) = answers(&puzzle).into_iter().partition::<Vec<_>, _>(|m| m.cell.row() < 6);
    for (ink, pen) in [(BLACK, BLUE), (BLACK, grey(130)), (BLACK, [0, 130, 0, 255]), (BLUE, BLACK)]
    {
        let mut sheet = Sheet::of(&puzzle, Style { ink, ..Style::default() });
        entries.iter().for_each(|&entry| sheet.mark(entry, [0.0; 2], 0.5, pen));
        for (number, &Mark { cell, .. }) in open.iter().enumerate() {
            // Each has its spot as on a keypad, and one cell has only the 5 in the middle.
            for value in (0..9u8).filter(|value| (16 + 37 * number) >> value & 1 == 1) {
                let spot = [value % 3, value / 3].map(|step| 0.29 * (f32::from(step) - 1.0));
                sheet.mark(Mark { cell, digit: Digit::new(value + 1).unwrap() }, spot, 0.21, ink);
            }
        }
        let Scan { game, doubtful, .. } = scan(&sheet.image()).unwrap();
        assert_eq!((game.puzzle(), game.entries()), (&puzzle, &entries[..]), "{pen:?}");
        assert_eq!((game.pencil(), doubtful), (&[][..], vec![]), "{pen:?}");
    }
}

#[test]
fn a_first_entry_in_a_dark_colour_and_a_wrong_one_in_a_third_stay_entries() {
    let (puzzle, navy) = (made(Rules::Sudoku, 9, 1), [52, 72, 97, 255]);
    let mut entries = answers(&puzzle)[..9].to_vec();
    entries[0].digit = Digit::new(entries[0].digit.get() % 9 + 1).unwrap();
    for (ink, first, count) in [(BLACK, [0, 0, 128, 255], 1), (navy, [230, 70, 80, 255], 9)] {
        let mut sheet = Sheet::of(&puzzle, Style { ink, ..Style::default() });
        sheet.mark(entries[0], [0.0; 2], 0.5, first);
        entries[1..count].iter().for_each(|&entry| sheet.mark(entry, [0.0; 2], 0.5, BLUE));
        let game = scan(&sheet.image()).unwrap().game;
        assert_eq!((game.puzzle(), game.entries()), (&puzzle, &entries[..count]));
    }
}

#[test]
fn a_sudoku_may_mark_its_clues_by_their_cells() {
    let puzzle = made(Rules::Sudoku, 9, 1);
    let (entries, mut sheet) = (&answers(&puzzle)[..9], Sheet::of(&puzzle, Style::default()));
    for Mark { cell, .. } in puzzle.clues().marks() {
        sheet.fill([cell.column() as f32 + 0.5, cell.row() as f32 + 0.5, 1.0, 1.0], [0, 0, 0, 45]);
    }
    entries.iter().for_each(|&entry| sheet.mark(entry, [0.0; 2], 0.5, BLACK));
    let game = scan(&sheet.image()).unwrap().game;
    assert_eq!((game.puzzle(), game.entries()), (&puzzle, entries));
}

#[test]
#[ignore = "needs Debian's fonts, as `.ci/run` installs them"]
fn handwriting_never_passes_for_clues_in_silence() {
    let hands = [font("rufscript", ".ttf"), font("tomsontalks", ".ttf")];
    for (seed, (hand, pen)) in (0..).zip(hands.iter().cartesian_product([BLACK, grey(100), BLUE])) {
        for (rules, step) in [(Rules::Str8ts, 2), (Rules::Sudoku, 5)] {
            let (puzzle, mut random) = (made(rules, 9, seed), ChaCha8Rng::seed_from_u64(seed));
            let mut sheet = Sheet::of(&puzzle, Style { height: 0.45, ..Style::default() });
            sheet.style.font = hand;
            for entry in answers(&puzzle).into_iter().step_by(step) {
                let [x, y, more] = [(); 3].map(|()| random.random_range(-0.08..0.08));
                sheet.mark(entry, [x, y], 0.55 + more, pen);
            }
            let scan = scan(&photograph(&sheet.image(), 0.9, seed)).unwrap();
            let differs = |&cell: &Cell| scan.game.puzzle().clues()[cell] != puzzle.clues()[cell];
            let silent = cells(9).filter(differs).filter(|cell| !scan.doubtful.contains(cell));
            assert_eq!(silent.collect_vec(), [], "{rules} {seed}");
            assert!(scan.game.entries().len() > 5, "{rules} {seed}");
        }
    }
}

/// A clue that the puzzle needs, with a digit that gives no solution in its place.
fn needed_clue(puzzle: &Puzzle) -> (Mark, Mark) {
    let verdict = |puzzle: &Puzzle| verdict(puzzle);
    let mut clues = puzzle.clues().marks().filter(|clue| !puzzle.is_black(clue.cell));
    let clue = clues.find(|clue| verdict(&without(puzzle, clue.cell)) != Verdict::Unique).unwrap();
    let mut row = puzzle.clues().marks().filter(|other| other.cell.row() == clue.cell.row());
    (clue, Mark { digit: row.find(|other| other.cell != clue.cell).unwrap().digit, ..clue })
}

#[test]
fn a_clear_misprint_is_not_mended_but_pointed_at() {
    let puzzle = made(Rules::Sudoku, 9, 1);
    let (clue, other) = needed_clue(&puzzle);
    let mut clues = puzzle.clues().clone();
    clues[clue.cell] = Some(other.digit);
    for (printed, verdict) in [
        (with_clues(&puzzle, clues), Verdict::None),
        (without(&puzzle, clue.cell), Verdict::Multiple),
    ] {
        let scan = scan(&Sheet::of(&printed, Style::default()).image()).unwrap();
        assert_eq!((scan.game.puzzle(), scan.verdict), (&printed, verdict));
        assert!(!scan.doubtful.is_empty());
    }
}

#[test]
fn a_blot_is_in_doubt_though_the_puzzle_can_do_without_the_cell() {
    let puzzle = str8ts();
    let cell = answers(&puzzle)[7].cell;
    let mut sheet = Sheet::of(&puzzle, Style::default());
    sheet.fill([cell.column() as f32 + 0.75, cell.row() as f32 + 0.72, 0.5, 0.55], BLACK);
    let scan = scan(&sheet.image()).unwrap();
    assert_eq!((scan.game.puzzle(), scan.doubtful), (&puzzle, vec![cell]));
}

#[test]
fn the_puzzle_is_meant_and_not_yesterdays_solution_beside_it() {
    let (puzzle, yesterday) = (str8ts(), made(Rules::Str8ts, 9, 2));
    let mut solution = yesterday.clues().clone();
    answers(&yesterday).iter().for_each(|mark| solution[mark.cell] = Some(mark.digit));
    let small =
        Sheet::of(&with_clues(&yesterday, solution), Style { cell: 22.0, ..Style::default() });
    let mut page = Sheet::new(16.0, 10.0, Style::default());
    page.grid(&puzzle, [0.5, 0.5]);
    let mut page = page.image();
    imageops::overlay(&mut page, &small.image(), 410, 90);
    assert_sure(&page, &puzzle);
}

#[test]
fn what_is_no_whole_puzzle_is_refused() {
    let style = Style::default();
    let image = Sheet::of(&str8ts(), style).image();
    let large = Figure::new(&Game::new(made(Rules::Str8ts, 12, 1))).png();
    let prose = page(&str8ts(), &str8ts(), style, 1).crop_imm(0, 0, 720, 160);
    for (image, error) in [
        (image.crop_imm(0, 0, 330, 400), ScanError::PartOfGrid),
        (image.crop_imm(0, 0, 305, 305), ScanError::PartOfGrid),
        (image::load_from_memory(&large).unwrap(), ScanError::GridTooLarge),
        (Sheet::of(&empty(9, Rules::Sudoku), style).image(), ScanError::NoDigits),
        (prose, ScanError::NoGrid),
        (Sheet::new(9.0, 9.0, style).image(), ScanError::NoGrid),
        (DynamicImage::new_luma8(1, 1), ScanError::NoGrid),
        (DynamicImage::new_luma8(9000, 41), ScanError::NoGrid),
    ] {
        assert_eq!(scan(&image), Err(error));
    }
}

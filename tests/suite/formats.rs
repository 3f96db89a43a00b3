//! Every format reads back what it writes.

use proptest::prelude::*;
use str8ts_sat::{Digit, Format, Game, Mark, Options, Reader, Rules, Verdict};

use crate::support::*;

fn text(game: &Game, format: Format) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    game.write(format, &Options::default(), &mut text).ok().map(|()| text)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_puzzle_survives_each_format(puzzle in prop_oneof![4 => random_puzzles(1..=9usize, 20, 10), 1 => random_puzzles(1..=6usize, 70, 70), 1 => random_puzzles(10..=64usize, 20, 60)]) {
        let (size, has_black) = (puzzle.size(), !black_cells(&puzzle).is_empty());
        for &format in Format::ALL.iter().filter(|&&format| format != Format::Code || size <= 9) {
            let holds = match format {
                Format::Comma | Format::Tokens | Format::Json => true,
                Format::Parens => !has_black,
                Format::Sudoku => !has_black && size <= 9,
                Format::Code => size > 1 && verdict(&puzzle) != Verdict::None,
                _ => size <= 9,
            };
            let text = text(&puzzle.clone().into(), format);
            prop_assert_eq!(text.is_some(), holds, "{}", format);
            let Some(text) = text else { continue };
            let twice = [&text[..], &text].concat();
            let has_header = !matches!(format, Format::Letters | Format::Signed | Format::Digits | Format::Sudoku);
            let detected = (size >= 4 || has_header).then(|| Reader::new(&twice[..]));
            for reader in detected.into_iter().chain([Reader::new(&twice[..]).format(format)]) {
                let read: Vec<_> = reader.rules(puzzle.rules()).map(|game| game.map(|game| game.puzzle().clone())).collect();
                prop_assert_eq!(read, [Ok(puzzle.clone()), Ok(puzzle.clone())], "{}", String::from_utf8_lossy(&text));
            }
        }
    }

    #[test]
    fn packed_and_json_keep_the_rules_and_the_players_work(puzzle in random_puzzles(1..=9usize, 20, 20), rolls in prop::collection::vec(0..512u32, 81)) {
        prop_assume!(puzzle.rules() != Rules::Sudoku);
        let (mut entries, mut pencil) = (Vec::new(), Vec::new());
        for (cell, roll) in cells(puzzle.size()).zip(rolls).filter(|&(cell, _)| !puzzle.is_black(cell) && puzzle.clues()[cell].is_none()) {
            let marks = (1..=puzzle.size() as u8).filter(|digit| roll >> (digit - 1) & 1 == 1).map(|digit| Mark { cell, digit: Digit::new(digit).unwrap() });
            if roll % 3 == 0 { entries.extend(marks.take(1)) } else { pencil.extend(marks) }
        }
        let name = if puzzle.size() >= 4 { "No. 12 Café" } else { "" };
        let game = Game::new(puzzle).with_name(name).with_work(entries, pencil).unwrap();
        for format in [Format::Packed, Format::Json] {
            prop_assert_eq!(Reader::new(&text(&game, format).unwrap()[..]).collect::<Vec<_>>(), [Ok(game.clone())]);
        }
    }
}

#[test]
fn large_puzzles_survive_the_code_format() {
    for file in ["puzzles/size-16.txt", "puzzles/size-25.txt"] {
        let puzzle = first_puzzle(file);
        assert_eq!(written(puzzle.clone(), Format::Code).parse(), Ok(puzzle));
    }
}

#[test]
fn convert_says_what_a_format_loses_or_cannot_hold() {
    run("convert --to letters --rules str8ts-x", SMALL).exits(0).says("--rules str8ts-x");
    assert_eq!(run("convert --to digits", SMALL).exits(0).err, "");
    assert_eq!(run("convert --to sudoku", SMALL).exits(2).says("cannot hold black cells").out, "");
    run("convert --to code", UNSOLVABLE).exits(2).says("this puzzle has none");
    run("convert --to letters", "T4B0m0a0a00000000020004000001 0c0a03".replace(' ', ""))
        .exits(0)
        .says("drops entries");
}

#[test]
fn a_name_is_kept_unless_it_is_nearly_a_puzzle() {
    let kept = [
        "seed-2778228865-1",
        "2026-12-25",
        "123456789012",
        "12_34_56_78_12_34_56_78_12_34_56",
        "550e8400-e29b-41d4-a716-446655440000",
        "gEi3ggBB3jrXjBhIiICj3iBAh4bjajC37gAh.x",
    ];
    for (text, format) in [
        (SMALL_SOLVED, Format::Digits),
        (SMALL, Format::Code),
        ("1234341221434321", Format::Sudoku),
    ] {
        for name in kept.into_iter().chain(["100000200300000400000"]) {
            let game = text.parse::<Game>().unwrap().with_name(name);
            let line = written(game.clone(), format);
            let game = if kept.contains(&name) { game } else { game.with_name("") };
            assert_eq!(Reader::new(line.as_bytes()).collect::<Vec<_>>(), [Ok(game)]);
        }
    }
    assert_fault(&format!("{}:{SOLVED}", &SUDOKU[1..]), "1:81", "found 80 cells", 0);
}

#[test]
fn a_name_never_turns_into_data() {
    for name in ["#1", "a:b\n1,2", SMALL_SOLVED, "bd=1", "{\"x", "1234341221434321"] {
        let game = SMALL.parse::<Game>().unwrap().with_name(name);
        assert_eq!(
            written(game.clone(), Format::Digits).parse(),
            Ok(game.puzzle().clone()),
            "{name}"
        );
    }
}

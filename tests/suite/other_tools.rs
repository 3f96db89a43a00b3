//! The files and links of other tools: each gives its own puzzle, or is refused by name.

use itertools::Itertools;
use str8ts_sat::{Cell, Format, Game, Puzzle, Reader, Rules};

use crate::support::*;

const REGIONS: &str =
    "111222333111222363111222363445555663445555663444445666777888899777789999778888999";
const WIKI: &str = "https://www.sudokuwiki.org";

fn game(text: &str) -> Game {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn sudoku() -> Puzzle {
    SUDOKU.parse().unwrap()
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let results = read(text);
    assert!(
        matches!(&results[..], [Err(error)] if error.cause().contains(cause)),
        "{text}\n{results:?}"
    );
}

fn marks(marks: &[str8ts_sat::Mark]) -> String {
    marks.iter().map(|mark| format!("{}={}", mark.cell, mark.digit)).join(" ")
}

/// The cells of `SUDOKU` as SudokuWiki packs them, with an entry of 4 and the marks 2 and 6.
fn wiki_cells() -> String {
    let mut cells = SUDOKU.chars().map(|c| format!("0{c}").replace('.', "0")).collect_vec();
    (cells[2], cells[3]) = ("0d".into(), "1g".into());
    cells.concat()
}

fn rows(cells: &str, between: &str) -> String {
    cells.chars().chunks(9).into_iter().map(|mut row| row.join(between) + "\n").join("")
}

#[test]
fn sudokuwiki_strings_keep_entries_and_marks_apart_from_clues() {
    let cells = wiki_cells();
    for (text, rules) in [
        (format!("S9B{cells}"), Rules::Sudoku),
        (format!("{WIKI}/sudoku.htm?bd=S9B{cells}"), Rules::Sudoku),
        (format!("{WIKI}/sudoku.htm?bd=X9B{cells}"), Rules::Str8tsBx),
        (format!("See {WIKI}/SudokuX.aspx?bd=X9B{cells}."), Rules::Str8tsBx),
        (format!("www.sudokuwiki.org/sudokux.aspx?bd=S9B{cells}"), Rules::Str8tsBx),
        (
            format!(
                "https://filter.example/?url=https%3A%2F%2Fwww.sudokuwiki.org%2FSudokuX.aspx%3Fbd%3DX9B{cells}&n=1"
            ),
            Rules::Str8tsBx,
        ),
    ] {
        let game = game(&text);
        assert_eq!(
            (game.puzzle().rules(), game.puzzle().clues()),
            (rules, sudoku().clues()),
            "{text}"
        );
        assert_eq!(black_cells(game.puzzle()), []);
        assert_eq!((&*marks(game.entries()), &*marks(game.pencil())), ("r1c3=4", "r1c4=2 r1c4=6"));
    }
    let six = game(&format!("S6B06070d{}", "00".repeat(33)));
    assert_eq!((&*marks(six.entries()), &*marks(six.pencil())), ("r1c2=1", "r1c3=1"));
    let older = game(&format!("{WIKI}/sudoku.htm?bd=03g00c{}", "00".repeat(78)));
    assert_eq!((&*marks(older.entries()), &*marks(older.pencil())), ("r1c2=9", "r1c3=2 r1c3=3"));
}

#[test]
fn a_bare_x_string_is_ambiguous_where_its_readings_differ() {
    let text = format!("X9B{}", wiki_cells());
    run("convert", &*text).exits(2).says("say --from packed or --from sudoku");
    let black = |mut reader: Reader| black_cells(reader.next().unwrap().unwrap().puzzle());
    assert_eq!(black(Reader::new(text.as_bytes()).format(Format::Sudoku)), []);
    assert_eq!(black(Reader::new(text.as_bytes()).format(Format::Packed)), [Cell::new(0, 2)]);
    let link = format!("https://example.org/str8ts-solver?bd={text}");
    assert_eq!(black(Reader::new(link.as_bytes())), [Cell::new(0, 2)]);
    let clues_only = text.replacen("0d1g", "0000", 1);
    assert_eq!(game(&clues_only).puzzle().rules(), Rules::Str8tsBx);
}

#[test]
fn a_links_page_and_keys_give_the_rules() {
    let small = written(SMALL.parse::<Puzzle>().unwrap(), Format::Packed);
    for (link, rules) in [
        (format!("{WIKI}/SudokuX.aspx?bd={SUDOKU}"), Rules::Str8tsBx),
        (format!("{WIKI}/Print_Daily_Sudoku?bd={SUDOKU}"), Rules::Sudoku),
        (format!("https://example.org/x-sudoku/{SUDOKU}"), Rules::Str8tsBx),
        (format!("https://example.org/sudoku/x/?p={SUDOKU}"), Rules::Str8tsBx),
        (format!("https://example.org/?p={SUDOKU}&variant=diagonal"), Rules::Str8tsBx),
        (format!("https://example.org/?p={SUDOKU}&variant=x"), Rules::Str8tsBx),
        (format!("https://example.org/?p={SUDOKU}&variant=9x9&diagonal=1"), Rules::Str8tsBx),
        (format!("{WIKI}/SudokuX.aspx,{SUDOKU}"), Rules::Str8tsBx),
        (
            format!("https://example.org/sudoku-x-wing?p={SUDOKU}&type=hard&killer=0&color=red"),
            Rules::Sudoku,
        ),
        (
            format!("A killer of a puzzle: https://example.org/?p={SUDOKU}&s={SOLVED}"),
            Rules::Sudoku,
        ),
        (format!("https://example.org/Str8tsX.aspx?bd={SMALL_DIGITS}"), Rules::Str8tsX),
        (format!("https://example.org/Str8tsASPX.aspx?bd={SMALL_DIGITS}"), Rules::Str8ts),
        (format!("https://example.org/killer-apps/str8ts-x/#bd={small}"), Rules::Str8ts),
        (format!("?type=B&bd=B{}", &small[1..]), Rules::Str8tsB),
    ] {
        assert_eq!(game(&link).puzzle().rules(), rules, "{link}");
    }
    for (link, cause) in [
        (format!("{WIKI}/jigsaw.aspx?shape=3&bd={SUDOKU}"), "'jigsaw'"),
        (format!("{WIKI}/killersudoku.htm?bd={REGIONS},{}", "09".repeat(81)), "'killer'"),
        (format!("{WIKI}/Windoku.aspx?bd=S9B{}", wiki_cells()), "'windoku'"),
        (format!("{WIKI}/Tetrodoku.aspx?bd={SUDOKU}"), "'Tetrodoku'"),
        (format!("{WIKI}/sudoku.htm?bd={SUDOKU}&jigmap={REGIONS}"), "'jigmap'"),
        (format!("https://example.org/#/sudoku/hyper/{SUDOKU}"), "'hyper'"),
        (format!("https://example.org/sandwich?p={SUDOKU}"), "'sandwich'"),
        (format!("https://example.org/?p={SUDOKU}&constraints=antiknight"), "'antiknight'"),
        (format!("https://example.org/?p={SUDOKU}&type=thermo"), "'thermo'"),
        (format!("https://example.org/?p={SUDOKU}&variant=new"), "'new'"),
        (format!("https://example.org/?p={SUDOKU}&m={REGIONS}"), "regions"),
        (format!("https://example.org/?p={SUDOKU}&m={}", "12".repeat(81)), "second grid"),
        (
            format!("https://www.str8ts.com/str8ts.aspx?bd={}", SUDOKU.replace('.', "0")),
            "found 81 digits",
        ),
        (format!("?type=X&bd={small}"), "other rules"),
        (format!("J9B{}", "00a".repeat(81)), "'jigsaw'"),
        (format!("W9B{}", wiki_cells()), "'windoku'"),
    ] {
        assert_refused(&link, cause);
    }
}

#[test]
fn a_map_of_regions_is_no_second_puzzle() {
    let shifted = |first: u8| REGIONS.bytes().map(|byte| char::from(byte - b'1' + first)).join("");
    for map in [REGIONS.into(), shifted(b'0'), shifted(b'A'), shifted(b'a')] {
        for (one, other) in [(SUDOKU, &*map), (&map, SUDOKU)] {
            for text in [
                format!("{one}\n{other}\n"),
                format!("{one} {other}\n"),
                format!("7,{one},{other},{SOLVED}\n"),
                format!("{}{}", rows(one, ""), rows(other, "")),
                format!("Clues\n{}\nRegions:\n{}", rows(one, " "), rows(other, " ")),
                format!("9 9\n{}{}", rows(one, " "), rows(other, " ")).replace('.', "-"),
                format!("{},,,,,,,,\n{}", rows(one, ","), rows(other, ",")).replace('.', ""),
            ] {
                assert_refused(&text, "regions or cages");
            }
        }
    }
    assert_refused(&format!("{SUDOKU}{REGIONS}"), "regions or cages");
    let (plain, map) = (rows(SUDOKU, ""), rows(REGIONS, ""));
    assert_fault(&format!("{plain}\n{plain}{map}\n{plain}"), "11:1", "regions", 2);
    assert_eq!(read(format!("{SUDOKU}\n{REGIONS}\n").repeat(3)).iter().flatten().count(), 0);
    // In the middle of a list, only puzzles that do not touch a map are read.
    for (order, lines) in
        [("PPMP", &[1][..]), ("PPPMPP", &[1, 2, 6]), ("PPM", &[1]), ("PPMPMPP", &[1, 7])]
    {
        let text = order.chars().map(|kind| if kind == 'P' { SUDOKU } else { REGIONS }).join("\n");
        let (mut reader, mut good) = (Reader::new(text.as_bytes()), Vec::new());
        while let Some(result) = reader.next() {
            match result {
                Ok(_) => good.push(reader.line()),
                Err(error) => assert!(error.to_string().contains("regions"), "{error}"),
            }
        }
        assert_eq!(good, lines, "{order}");
    }
    let sums = "3 - 7 -\n7 3 4 6\n- - - -\n5 - 5 -\n";
    assert_refused(&format!("4 4\n{sums}1 1 2 2\n3 4 5 6\n3 4 5 6\n7 7 8 8\n"), "regions or cages");
    let object = |more: &str| format!(r#"{{"digits":{:?},{more}}}"#, [[0; 4]; 4]);
    assert_refused(&object(r#""zones":[[1,1,1,2],[1,3,2,2],[3,3,4,2],[3,4,4,4]]"#), "regions");
    assert_refused(&object(r#""cages":[{"sum":3}]"#), "'cages'");
    // Grids with clashing clues stay puzzles without a solution.
    assert_eq!(read("1234123412341234\n1111111111111111\n").iter().flatten().count(), 2);
    assert_eq!(read(REGIONS).iter().flatten().count(), 1);
}

#[test]
fn hodoku_deletes_candidates() {
    let line = |deleted: &str| format!(":0000:x:{}:{deleted}::", SUDOKU.replacen('.', "+4", 1));
    let (plain, marked) = (game(&line("")), game(&line("214 971")));
    let gone = plain.all_candidates().into_iter().filter(|mark| !marked.pencil().contains(mark));
    assert_eq!((&*marks(&gone.collect_vec()), plain.pencil()), ("r1c4=2 r7c1=9", &[][..]));
    let comment = format!("#{}", line(&"311 ".repeat(20)));
    assert_reads([line(""), comment, line("")].join("\n"), &[&sudoku(); 2]);
}

#[test]
fn other_forms_are_read() {
    let small: Puzzle = SMALL.parse().unwrap();
    assert_reads(format!("{} {}", &SMALL_DIGITS[..16], &SMALL_DIGITS[16..]), &[&small]);
    assert_reads(".xx.\n....\n....\n.xx.\n\n....\n...2\n.4..\n12.3\n\n".repeat(2), &[&small; 2]);
    let nine = first_puzzle("puzzles/tough.txt");
    let cells = written(nine.clone(), Format::Letters)
        .replace('\n', "")
        .replace('.', "0")
        .replace('#', "s");
    let archive = ('0'..='?').map(|state| format!("3{state}{cells}\r\n")).join("");
    assert_reads(archive, &[&nine; 16]);
    let sudocue = game("34 34 u1 4\n34 1 34 2\n3 4 2 1\n1 2 4 3");
    assert_eq!((&*marks(sudocue.entries()), sudocue.pencil().len()), ("r1c3=1", 8));
    let folder = format!("<folder name=\"a\">\n<game data=\"{SUDOKU}\" />\n</folder>\n");
    assert_reads(format!("<pack>\n{folder}{folder}</pack>"), &[&sudoku(); 2]);
    assert_fault(&format!("{folder}<game data=\"12\" />\n{folder}"), "4:1", "", 2);
    let sheet =
        Reader::new(&b"sep=;\n;#;#;\n;;;2\n;4;;\n1;\"b\";#;3\n"[..]).next().unwrap().unwrap();
    assert_eq!((sheet.puzzle(), sheet.name()), (&small, None));
    assert_fault(",#,#,\n,\"1,2\",,\n,4,,\n1,b,#,3\n", "2:3", "unexpected '1,2'", 0);
}

#[test]
fn a_mask_is_read_in_any_signs_and_either_order() {
    let nine = first_puzzle("puzzles/tough.txt");
    let text = written(nine.clone(), Format::Digits);
    let clues = text[..81].replace('0', ".");
    for [white, black] in [["0", "1"], [".", "x"], [".", "#"], ["o", "x"], ["w", "b"], [".", "*"]] {
        let mask = text[81..162].chars().map(|c| if c == '1' { black } else { white }).join("");
        assert_reads(format!("{clues}\n{mask}\n"), &[&nine]);
        assert_refused(&format!("{clues}\n{}\n", &mask[1..]), "only part of a puzzle");
        assert_refused(&(rows(&clues, "") + "\n" + &rows(&mask[9..], "")), "only part of a puzzle");
        if "1x#".contains(black) {
            assert_reads(format!("{mask} {clues}\n").repeat(2), &[&nine; 2]);
            assert_reads(format!("{mask}\n{clues}\n"), &[&nine]);
            assert_reads(rows(&mask, " ") + "\n" + &rows(&clues, " "), &[&nine]);
        }
    }
}

#[test]
fn cells_in_another_encoding_are_no_note() {
    let ellipses = SUDOKU.split("...").map(str::as_bytes).collect_vec().join(&0x85);
    let results = read([SUDOKU.as_bytes(), b"\n", &ellipses, b"\n"].concat());
    assert!(matches!(&results[..], [Ok(_), Err(error)] if error.cause().contains("UTF-8")));
    assert_reads([SUDOKU.as_bytes(), b"\n\xa9 2010\n"].concat(), &[&sudoku()]);
}

#[test]
fn other_forms_are_refused_by_name() {
    assert_refused("2x2:a1b2c3a4b1b", "Solo game ID");
    assert_refused("4j:g2a4b1_2a3,b_aa", "'jigsaw'");
    assert_refused("https://puzz.link/p?sudoku/4/4/m2g4h12g3", "puzz.link");
    assert_refused(r#"{"kind":["http://ipuz.org/sudoku#1"],"puzzle":[[0]]}"#, "ipuz");
    assert_eq!(game("2x2:.......2.4..12.3").name(), Some("2x2"));
}

#[test]
fn a_list_that_is_cut_anywhere_gives_no_other_puzzle_and_loses_none_in_silence() {
    let nine = first_puzzle("puzzles/tough.txt");
    let spaced = written(nine.clone(), Format::Signed).split_whitespace().join(" ");
    let own = [Format::Digits, Format::Packed, Format::Code, Format::Json, Format::Letters];
    let texts = own.map(|format| written(nine.clone(), format).replace('\n', ""));
    let sparse = format!(".1....2..5.......{}", "..3.....".repeat(8));
    let link = format!("https://www.str8ts.com/str8ts.aspx?bd={}", texts[1]);
    for text in texts.iter().chain([&spaced, &sparse, &link, &SUDOKU.replace('.', "0")]) {
        let names = if text.starts_with('{') { &[""][..] } else { &["", "day-7:", "5a1f ", "7,"] };
        for line in names.iter().map(|name| format!("{name}{text}")) {
            for end in 1..line.len() {
                let results = read(format!("{line}\n{line}\n{}", &line[..end]));
                assert!(matches!(results[..], [Ok(_), Ok(_), Err(_)]), "{}", &line[..end]);
            }
        }
    }
}

#[test]
fn a_row_too_many_is_no_title_in_any_notation() {
    let large = written(first_puzzle("puzzles/sudoku-16.txt"), Format::Parens);
    let letter = |number: &str| b".123456789ABCDEFG"[number.parse::<usize>().unwrap()] as char;
    let rows_of = large.lines().filter(|line| line.len() > 1);
    let lettered = rows_of.map(|row| row.split(' ').map(letter).join(" ") + "\n").join("");
    for grid in [lettered, rows(&SUDOKU.replace('.', "*"), "")] {
        assert_refused(&format!("{}\n{grid}", grid.lines().nth(1).unwrap()), "a row too many");
    }
}

#[test]
fn names_survive_a_list_and_stay_text_in_a_sheet() {
    let through_list = |name| game(&written(Game::new(sudoku()).with_name(name), Format::Sudoku));
    for name in ["Cafe\u{301}", "पहेली क्\u{200d}ष", "ปริศนา", "No. 5 ☕"]
    {
        assert_eq!(through_list(name).name(), Some(name));
    }
    for (name, safe) in [("+1+2", "_1+2"), ("-A1", "_A1"), (" =B2", "_B2"), ("a\u{ff1a}b", "a_b")] {
        assert_eq!(through_list(name).name(), Some(safe));
    }
    let windows = [b"R\xe4tsel:", SUDOKU.as_bytes()].concat();
    run("solve", windows).exits(0).says("Save the file as UTF-8").says("unique");
}

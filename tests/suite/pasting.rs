//! Puzzles as they come out of sheets, mails, forums, links and other programs.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use str8ts_sat::{Cell, Format, Game, Puzzle, Reader, Rules};

use crate::support::*;

fn only_game(text: &str) -> Game {
    let results = Reader::new(text.as_bytes()).collect_vec();
    let [Ok(game)] = &results[..] else { panic!("{text}\n{results:?}") };
    game.clone()
}

fn sudoku() -> Puzzle {
    SUDOKU.parse().unwrap()
}

fn digit(puzzle: &Puzzle, cell: Cell) -> u8 {
    puzzle.clues()[cell].map_or(0, |digit| digit.get())
}

/// The rows of a puzzle, with each cell spelled from its digit and whether it is black.
fn rows(puzzle: &Puzzle, spell: impl Fn(u8, bool) -> String) -> Vec<Vec<String>> {
    let all = cells(puzzle.size()).map(|cell| spell(digit(puzzle, cell), puzzle.is_black(cell)));
    all.chunks(puzzle.size()).into_iter().map(Iterator::collect).collect()
}

fn joined(rows: &[Vec<String>], between_cells: &str, between_rows: &str) -> String {
    rows.iter().map(|row| row.join(between_cells)).join(between_rows)
}

fn spelled(format: Format, digit: u8, is_black: bool, has_blanks: bool) -> String {
    let own = if digit == 0 { String::new() } else { digit.to_string() };
    match (format, digit, is_black) {
        (_, 0, false) if !has_blanks => own,
        (Format::Letters, 0, _) => if is_black { "#" } else { "." }.into(),
        (Format::Letters, _, true) => char::from(b'a' + digit - 1).into(),
        (Format::Signed, 0, _) => if is_black { "10" } else { "0" }.into(),
        (Format::Signed, _, true) => format!("-{digit}"),
        (Format::Tokens, 0, false) => "-".into(),
        (Format::Tokens, _, true) => format!("{own}x"),
        (Format::Comma, 0, false) => "_".into(),
        (Format::Comma, ..) => format!("{}{own}", if is_black { 'b' } else { 'w' }),
        _ => own,
    }
}

#[derive(Clone, Debug)]
struct Dress {
    format: Format,
    has_blanks: bool,
    delimiter: &'static str,
    /// Empty rows above and below, and empty columns to the left and right.
    margins: [usize; 4],
    labels: [Option<&'static str>; 2],
    quotes: bool,
    title: Option<&'static str>,
    wrapping: [&'static str; 3],
}

fn dresses() -> impl Strategy<Value = Dress> {
    let label = || prop::option::weighted(0.4, select(&["1", "0", "A", "a", "r1", "Row 1"][..]));
    let wrappings = &[
        ["", "", ""],
        ["", "", ""],
        ["On Monday, Ann wrote:\n\n", "> ", "\n\nAny idea?"],
        ["", ">> ", ""],
        ["[CODE]", "", "[/CODE]"],
        ["[quote=\"ann\"][code]\n", "", "\n[/code][/quote]"],
        ["```text\n", "", "\n```"],
        ["<pre>", "", "</pre>"],
    ];
    let parts = (
        select(&[Format::Letters, Format::Signed, Format::Tokens, Format::Comma][..]),
        any::<[bool; 2]>(),
        select(&[",", ";", "\t", " | "][..]),
        [0..3usize, 0..3, 0..3, 0..3],
        [label(), label()],
        prop::option::of(select(&["Monday", "Puzzle of the day", "No. 12", "Rätsel 5"][..])),
        select(&wrappings[..]),
    );
    parts.prop_map(|(format, [has_blanks, quotes], delimiter, margins, labels, title, wrapping)| {
        let quotes = quotes && delimiter.len() == 1;
        Dress { format, has_blanks, delimiter, margins, labels, quotes, title, wrapping }
    })
}

fn label(first: &str, index: usize) -> String {
    match first {
        "A" | "a" => char::from(first.as_bytes()[0] + index as u8).into(),
        "0" => index.to_string(),
        _ => first.replace('1', &(index + 1).to_string()),
    }
}

impl Dress {
    fn on(&self, puzzle: &Puzzle) -> String {
        let mut table =
            rows(puzzle, |digit, black| spelled(self.format, digit, black, self.has_blanks));
        let size = puzzle.size();
        if let Some(first) = self.labels[0] {
            table
                .iter_mut()
                .enumerate()
                .for_each(|(row, cells)| cells.insert(0, label(first, row)));
        }
        if let Some(first) = self.labels[1] {
            let corner = self.labels[0].map(|_| String::new());
            table.insert(
                0,
                corner.into_iter().chain((0..size).map(|at| label(first, at))).collect(),
            );
        }
        let [above, below, left, right] = self.margins;
        let empty = |count| vec![String::new(); count];
        let width = left + table[0].len() + right;
        let title = self.title.map(|title| [vec![title.into()], empty(width - 1)].concat());
        let padded = table.into_iter().map(|row| [empty(left), row, empty(right)].concat());
        let all = title.into_iter().chain(vec![empty(width); above]).chain(padded);
        let [before, each, after] = self.wrapping;
        let line = |row: Vec<String>| {
            let quoted = |text: String| if self.quotes { format!("\"{text}\"") } else { text };
            let text = row.into_iter().map(quoted).join(self.delimiter);
            if self.delimiter == " | " {
                format!("{each}| {text} |")
            } else {
                format!("{each}{text}")
            }
        };
        format!("{before}{}{after}\n", all.chain(vec![empty(width); below]).map(line).join("\n"))
    }

    /// Whether the sheet is a 9x9 as it stands, and so is never trimmed.
    fn makes_nine(&self, size: usize) -> bool {
        let [above, below, left, right] = self.margins;
        let [down, across] = self.labels.map(|label| usize::from(label.is_some()));
        let heights = [size + above + below, size + above + below + across, size + below];
        size < 9
            && heights.contains(&9)
            && [size + left + right, size + left + right + down, size + right].contains(&9)
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 10_000, ..seeded(2000) })]

    #[test]
    fn a_dressed_puzzle_reads_as_itself_unless_its_window_is_open(
        puzzle in random_puzzles(prop_oneof![3 => Just(9usize), 1 => Just(6usize), 1 => Just(4usize), 1 => Just(16usize)], 20, 35),
        dress in dresses(),
    ) {
        let size = puzzle.size();
        prop_assume!(size <= 9 || matches!(dress.format, Format::Tokens | Format::Comma));
        prop_assume!(dress.has_blanks || !dress.makes_nine(size));
        // Without these a sheet does not show its size, or its format.
        let black = black_cells(&puzzle);
        prop_assume!(cells(size).any(|cell| usize::from(digit(&puzzle, cell)) == size && !puzzle.is_black(cell)));
        prop_assume!(black.is_empty() || black.iter().any(|&cell| digit(&puzzle, cell) != 2 && digit(&puzzle, cell) > 0));
        let filled = cells(size).filter(|&cell| digit(&puzzle, cell) > 0 || puzzle.is_black(cell));
        let edges = filled.flat_map(|cell| [cell.row(), size + cell.column()]).collect_vec();
        prop_assume!(edges.iter().unique().count() > size + 2);
        // One spare row and column around a small Str8ts are the empty edge of a larger one.
        let is_symmetric = black.iter().all(|cell| puzzle.is_black(Cell::new(size - 1 - cell.row(), size - 1 - cell.column())));
        prop_assume!(dress.has_blanks || size >= 9 || is_symmetric || dress.margins != [0, 1, 0, 1]);
        let has_edges = [0, size - 1, size, 2 * size - 1].iter().all(|edge| edges.contains(edge));

        let text = dress.on(&puzzle);
        let results = Reader::new(text.as_bytes()).rules(puzzle.rules()).collect_vec();
        match &results[..] {
            [Ok(game)] => {
                prop_assert_eq!(game.puzzle(), &puzzle, "{}", text);
                prop_assert!(dress.title.is_none() || game.name() == dress.title, "{}{:?}", text, game.name());
            }
            [Err(error)] if error.cause().contains("leave it open") => prop_assert!(!has_edges && !dress.has_blanks, "{}", text),
            _ => prop_assert!(false, "{}{:?}", text, results),
        }
    }
}

#[test]
fn a_sheet_is_trimmed_only_where_one_window_fits() {
    let small: Puzzle = SMALL.parse().unwrap();
    assert_reads(",,,,\n,,x,x,\n,,,,2\n,,4,,\n,1,2x,x,3\n", &[&small]);

    assert_reads(
        "|  |  |  |  |\n|:-:|:-:|:-:|:-:|\n||\\#|\\#||\n||||**2**|\n||4|||\n|1|b|\\#|3|",
        &[&small],
    );
    assert_reads(",x,x,\n,,,2\n,4,,\n1,2x,x,3\n,,,\n,x,x,\n,,,2\n,4,,\n1,2x,x,3\n", &[&small; 2]);
    assert_fault(",,,\n,x,x,\n,,,2\n1,4,,\n,,,\n", "2:1", "leave it open", 0);
    assert_fault(",x,x,\n,,2\n,4,,\n1,2x,x,3\n", "2:1", "this one has 3", 0);
    assert_fault(",,,2\n,,1,\n1,,,\n", "1:1", "4 columns and 3 rows", 0);
    assert_fault(",b,b,\n,,,2\n,4,,\n1,,b,3\n", "1:1", "or a black 2", 0);
    let (sparse, zeros) = ("1,,,\n,,2,\n,3,,\n,,,4\n", "1,0,0,0\n0,0,2,0\n0,3,0,0\n0,0,0,4\n");
    let diagonal: Puzzle = "1.....2..3.....4".parse().unwrap();
    assert_reads(format!("Puzzle,12,,\n{sparse},,,\n{zeros}"), &[&diagonal; 2]);
    assert_reads(format!("{sparse}Level,3,,\n"), &[&diagonal]);
    assert_reads(zeros.replace('0', "NA"), &[&diagonal]);
    // This is a grid at B2 whose empty last row was dropped, or one at B1.
    assert_fault(",,,,\n,1,,,\n,,,2,\n,,3,,4\n", "2:1", "leave it open", 0);
    // Only its top left corner is filled, but it is a 9x9 as it stands.
    let corner = format!("1,,,2,,,,,\n{0}{0}3,,,4,,,,,\n{1}", ",,,,,,,,\n", ",,,,,,,,\n".repeat(5));
    assert_eq!(only_game(&corner).puzzle().size(), 9);
    let spaced = |row: &[String]| row.chunks(3).map(|cells| cells.join(",")).join(",,");
    let rows = rows(&sudoku(), |digit, _| spelled(Format::Letters, digit, false, false));
    let numbered = (2..).zip(&rows).map(|(number, row)| format!("{number},,{},", row.join(",")));
    let copied = format!(",A,B,C,D,E,F,G,H,I,J,K\n1,,,,,,,,,,,\n{}", numbered.format("\n"));
    assert_reads(copied, &[&sudoku()]);
    let from_b2 = rows.iter().map(|row| format!(",{}", row.join(","))).join("\n");
    assert_fault(&format!("7,,,,,,,,,\n{from_b2}"), "1:1", "leave it open", 0);
    let labelled = (1..).zip(&rows).map(|(number, row)| format!("{number},{}", row.join(",")));
    assert_fault(
        &format!(",,2,3,4,5,6,7,8,9\n{}", labelled.format("\n")),
        "1:1",
        "leave it open",
        0,
    );
    let lettered = "ABCDEFGHJ".chars().zip(&rows).map(|(c, row)| format!("{c},{}", row.join(",")));
    assert_reads(lettered.into_iter().join("\n"), &[&sudoku()]);
    let bands = rows.chunks(3).map(|band| band.iter().map(|row| spaced(row)).join("\n"));
    assert_fault(&bands.into_iter().join("\n,,,,,,,,,,\n"), "1:1", "leave it open", 0);
}

/// The sheet of a puzzle, with an empty field for each blank.
fn sheet(puzzle: &Puzzle, delimiter: &str) -> String {
    let rows = rows(puzzle, |digit, black| spelled(Format::Tokens, digit, black, false));
    joined(&rows, delimiter, "\n") + "\n"
}

#[test]
fn a_small_square_sheet_keeps_an_empty_last_row_and_column() {
    let eight = format!("1.2..3...4..7...{}6.....2.........", ".".repeat(32));
    let (five, six) = ("1.#...3......2.#..4......", "1#.....a4...#.2......3......#.......");
    let seven = format!("1.#..2.{}#..4.6.{}", ".......".repeat(4), ".......");
    for text in [five, six, &seven, &eight] {
        let puzzle = text.parse().unwrap();
        assert_reads(sheet(&puzzle, ","), &[&puzzle]);
    }
    // They are spare where the rest is a Sudoku, or has symmetric black cells.
    for text in [SMALL, "1.....2..3.....4", "1#.2..4..3....#."] {
        let puzzle = text.parse().unwrap();
        assert_reads(sheet(&puzzle, ",").replace('\n', ",\n") + ",,,,\n", &[&puzzle]);
    }
}

#[test]
fn a_missing_row_costs_a_sheet_all_its_grids() {
    let one = sheet(&sudoku(), ",");
    let short = one.lines().skip(1).join("\n");
    assert_fault(&format!("{one}{one}{short}"), "1:1", "none of them was read", 0);
    assert_fault(&format!("{one}{short}\n{one}"), "1:1", "none of them was read", 0);
    assert_fault(&format!("{one}\n{short}"), "11:1", "9 columns and 8 rows", 1);
    assert_fault(&format!("{one}{}", one.lines().take(2).join("\n")), "1:1", "missing or extra", 0);
    assert_reads(one.repeat(40), &[&sudoku(); 40]);
    // Only the last grid shows how wide they all are.
    let sparse: Puzzle =
        format!("#.......{}1.......", "....2..........".repeat(3) + "...").parse().unwrap();
    let wide: Puzzle = format!("#......3{}1.......", "....2...".repeat(6)).parse().unwrap();
    assert_reads(
        [&sparse, &sparse, &wide].map(|p| sheet(p, ",")).concat(),
        &[&sparse, &sparse, &wide],
    );
}

#[test]
fn the_names_of_other_columns_are_no_part_of_a_sheet() {
    for text in [SMALL, "1#..#.a4.3#.2.1.....#.52.", ".3.5..24......26....54......41..1.2.", SUDOKU]
    {
        let puzzle = text.parse().unwrap();
        for (names, own) in ["id;a;b;c;d", "nr;a;b;c"].into_iter().cartesian_product([";", ","]) {
            assert_reads(format!("{names}\n{}", sheet(&puzzle, own)), &[&puzzle]);
            assert_reads(format!("{}{names}\n", sheet(&puzzle, own)), &[&puzzle]);
        }
    }
    let low: Puzzle = format!(".........{}", &SUDOKU[9..]).parse().unwrap();
    assert_reads(format!("id;a;b;c;d\n{}", sheet(&low, ";")), &[&low]);
    // A full row with a slip is still a row.
    let slipped = sheet(&SOLVED.parse().unwrap(), ",").replacen("\n6", "\n?6", 1);
    assert_fault(&(sheet(&sudoku(), ",") + &slipped), "11:1", "unexpected '?6'", 1);
}

#[test]
fn blank_lines_between_bands_end_no_grid() {
    for (text, band) in
        [(".##....2.4..1b#3", 2), (".3.5..24......26....54......41..1.2.", 2), (SUDOKU, 3)]
    {
        let puzzle: Puzzle = text.parse().unwrap();
        let rows = rows(&puzzle, |digit, black| spelled(Format::Letters, digit, black, true));
        let spacings = [("\n\n", "\n\n\n\n"), ("\n\n", "\n\n\n"), ("\n", "\n\n")];
        for (near, far) in spacings.into_iter().filter(|own| own.0.len() > 1 || rows.len() > 4) {
            let grid = rows.chunks(band).map(|band| joined(band, "", near)).join(far);
            assert_reads([&*grid; 3].join(near), &[&puzzle; 3]);
        }
    }
    assert_fault(&format!(".##.\n...2\n\n{SMALL}\n{SMALL}"), "2:1", "after 2 rows", 2);
    assert_fault(&"1...#\n".repeat(6), "6:1", "a row too many", 0);
}

#[test]
fn a_mask_may_stand_above_its_clues() {
    let small: Puzzle = SMALL.parse().unwrap();
    let (mask, clues) = ("0110\n0000\n0000\n0110\n", "0000\n0002\n0400\n1203\n");
    for text in [
        format!("{mask}{clues}"),
        format!("mask:\n{mask}\nclues:\n{clues}\n"),
        format!("{}\n{clues}\n", mask.replace('1', "#")).replace('0', "."),
        format!("{}\n{}\n", &SMALL_DIGITS[16..], &SMALL_DIGITS[..16]),
    ] {
        assert_reads(text.repeat(2), &[&small; 2]);
    }
}

#[test]
fn a_foreign_json_key_is_passed_over_unless_it_holds_a_mask() {
    let with =
        |keys: &str| format!(r#"{{"digits":[[0,0,0,0],[0,0,0,2],[0,4,0,0],[1,2,0,3]],{keys}}}"#);
    let mask = "[[0,1,1,0],[0,0,0,0],[0,0,0,0],[0,1,1,0]]";
    for keys in [
        r#""Rules":"classic""#,
        r#""Digits":30"#,
        r#""Black":0,"PENCIL":true,"Entries":["a"]"#,
        r#""rules":"sudoku","Rules":"str8ts""#,
        r#""given":[[0,0,0,0],[0,0,0,1],[0,1,0,0],[1,1,0,1]]"#,
        &format!(r#""rules":"sudoku","marked":{mask}"#),
    ] {
        assert_reads(with(keys), &[&".......2.4..12.3".parse().unwrap()]);
    }
    assert_reads(with(&format!(r#""Rules":"classic","Black":{mask}"#)), &[&SMALL.parse().unwrap()]);
    assert_fault(&with(r#""Black":[0,1]"#), "1:62", "expected an array", 0);
    let flags = mask.replace('0', "false").replace('1', "true");
    let flat = format!("[{}]", mask.replace(['[', ']'], ""));
    for mask in [mask, &flags, &flat, "\"0110000000000110\""] {
        assert_fault(&with(&format!(r#""walls":{mask}"#)), "1:1", "not \"walls\"", 0);
    }
}

#[test]
fn a_name_keeps_the_sign_that_a_mail_quotes_with() {
    for (before, name) in
        [(">5,", Some(">5")), ("> 5,", Some("5")), (">", None), (">1,a,", Some("a"))]
    {
        assert_eq!(only_game(&format!("{before}{SUDOKU}")).name(), name);
    }
}

#[test]
fn labels_come_off_and_a_first_row_that_counts_up_stays() {
    let small: Puzzle = SMALL.parse().unwrap();
    for text in [
        "1234\n.##.\n...2\n.4..\n1b#3",
        "  a b c d\n1 . # # .\n2 . . . 2\n3 . 4 . .\n4 1 b # 3\n  a b c d",
        "1: .##.\n2: ...2\n3: .4..\n4: 1b#3",
        "    1 2 3 4\n  +---------\nA | . # # .\nB | . . . 2\nC | . 4 . .\nD | 1 b # 3",
    ] {
        assert_reads(text, &[&small]);
        assert_reads(format!("{text}\n{text}"), &[&small; 2]);
    }
    let counting: Puzzle = "1234341221434321".parse().unwrap();
    assert_reads("1234\n3412\n2143\n4321\n".repeat(2), &[&counting; 2]);
    assert_reads("1,2,3,4\n3,4,1,2\n2,1,4,3\n4,3,2,1\n", &[&counting]);
    assert_fault("1 2 3 4\n. # # .\n. . ? 2\n. 4 . .\n1 b # 3", "3:5", "unexpected '?'", 0);
}

#[test]
fn an_error_points_into_the_line_as_it_was() {
    assert_reads(".##.\n…2\n.4‥\n1b\u{200b}#3", &[&SMALL.parse().unwrap()]);
    assert_reads(
        format!("Try this: [code]{}[/code] thanks", SMALL.trim()),
        &[&SMALL.parse().unwrap()],
    );
    assert_fault("> .##.\n> …?\n> .4..\n> 1b#3", "2:4", "unexpected '?'", 0);
    assert_fault("[code].#?.\n...2\n.4..\n1b#3[/code]", "1:9", "unexpected '?'", 0);
    let utf16 =
        "\u{feff}.##.\r\n..?2\r\n.4..\r\n1b#3\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert_eq!(read(utf16.collect_vec())[0].as_ref().unwrap_err().line(), 2);
    assert_fault("PK\x03\x04\x14\0\0\0\x08\0 sheet", "1:1", "not a text file", 0);
}

#[test]
fn words_above_a_grid_are_its_name() {
    let names = |text: String| {
        Reader::new(text.as_bytes())
            .map(|r| r.unwrap().name().unwrap_or_default().to_owned())
            .collect_vec()
    };
    assert_eq!(
        names(format!("Monday\n{SMALL}\nTuesday, 3 March:\n\n{SMALL}{SMALL}")),
        ["Monday", "Tuesday, 3 March", ""]
    );
    assert_eq!(
        names(format!("{SMALL}From the paper\n\n{SMALL}\nOne\n===\n{SMALL}")),
        ["", "", "One"]
    );
    assert_eq!(
        names(format!("\"The \"\"Big\"\" One, part 2\",,,\n{SMALL}")),
        ["The \"Big\" One, part 2"]
    );
    assert_eq!(
        names(format!("7;\"a;\"\"b\"\"\";\"{SUDOKU}\"\n\"c, d\" {SUDOKU}\n\"\",{SUDOKU}")),
        ["a;\"b\"", "c, d", ""]
    );
    assert_eq!(names(r#"{"name":"","digits":[[0]]}"#.into()), [""]);
    assert_fault(&format!("Monday\n{SUDOKU}\nTuesday\n{SUDOKU}"), "3:1", "between puzzles", 2);
}

#[test]
fn links_are_read_under_any_key_and_in_any_case() {
    let zeros = SUDOKU.replace('.', "0");
    for link in [
        format!("https://example.org/s.htm?BD={zeros}"),
        format!("Try [url=https://example.org/?id=1234123412341234&p={SUDOKU}]this[/url]."),
        format!("https://example.org/play/{zeros}/"),
        format!("https://example.org/#{zeros}"),
        format!("https://example.org/?p={zeros}&moves={}&type=classic", "0".repeat(81)),
        format!("https://filter.example/?url=https%3A%2F%2Fexample.org%2F%3Fs%3D{zeros}&x=1"),
    ] {
        assert_reads(link, &[&sudoku()]);
    }
    assert_eq!(
        only_game(&format!("?Bd={SMALL_DIGITS}&amp;TYPE=x")).puzzle().rules(),
        Rules::Str8tsX
    );
    assert_fault(&format!("?type=X&bd={zeros}"), "1:12", "for other rules", 0);
    assert_eq!(only_game("V4X000a0a000000000200040000010c0a03").puzzle().rules(), Rules::Str8tsBx);
    let code = written(SMALL.parse::<Puzzle>().unwrap(), Format::Code);
    let link = format!("https://example.org/?code={}", code.trim());
    assert_eq!(run("convert --to digits", &*link).exits(0).err, "");
    run("convert --to digits", format!("{link}&state=AQID")).exits(0).says("passed over");
}

#[test]
fn a_sudoku_may_have_any_one_sign_for_its_blanks() {
    // Its last row is empty, like the rule below a table.
    let text = format!("{}.........", &SUDOKU[..72]);
    let puzzle: Puzzle = text.parse().unwrap();
    for (sign, between) in
        ["-", "_", "*", "?", "o", "X"].into_iter().cartesian_product(["", " ", ","])
    {
        let rows =
            rows(&puzzle, |digit, _| if digit == 0 { sign.into() } else { digit.to_string() });
        for text in [joined(&rows, between, "\n"), joined(&rows, between, between)] {
            if sign == "X" && !between.is_empty() {
                assert_fault(&text, "1:1", "as tokens and another as sudoku", 0);
                run("convert --from sudoku --to sudoku", text).exits(0);
            } else {
                assert_reads(text, &[&puzzle]);
            }
        }
    }
    Run::of(command("solve").arg(SUDOKU.replacen("53", "..", 1).replace('.', "-"))).exits(0);
    assert_fault(&SOLVED.replacen('1', "O", 1), "1:8", "unexpected 'O'", 0);
    assert_reads("2 x x 4\n4 3 1 2\n3 4 2 1\n1 x x 3", &[&"2##4431234211##3".parse().unwrap()]);
}

#[test]
fn a_large_sudoku_may_have_letters_for_digits() {
    let puzzle = first_puzzle("puzzles/sudoku-16.txt");
    let puzzle = cells(16).take(16).fold(puzzle, |puzzle, cell| without(&puzzle, cell));
    let alphabets = [
        ".0123456789ABCDEF",
        "-0123456789abcdef",
        ".123456789ABCDEFG",
        "0123456789ABCDEFG",
        ".ABCDEFGHIJKLMNOP",
        "0abcdefghijklmnop",
    ];
    for (alphabet, between) in alphabets.into_iter().cartesian_product(["", " "]) {
        let rows = rows(&puzzle, |digit, _| alphabet[digit.into()..][..1].into());
        assert_reads(joined(&rows, between, "\n"), &[&puzzle]);
        assert_reads(format!("big:{}", joined(&rows, between, between)), &[&puzzle]);
    }
    let mut rows = rows(&puzzle, |digit, _| alphabets[0][digit.into()..][..1].into());
    assert_reads(joined(&rows, ",", "\n").replace('.', ""), &[&puzzle]);
    rows[4][2] = "?".into();
    assert_fault(&joined(&rows, "", "\n"), "5:3", "unexpected '?'", 0);
}

#[test]
fn several_candidates_are_pencil_marks_and_a_plus_marks_an_entry() {
    let marks = |cell: Cell| match digit(&sudoku(), cell) {
        0 => "1259".to_string(),
        clue => clue.to_string(),
    };
    let places =
        |marks: String| ('1'..='9').map(|d| if marks.contains(d) { d } else { '.' }).join("");
    let grid = cells(9).map(marks).chunks(9).into_iter().map(|mut row| row.join("  ")).join("\n");
    for text in [grid.replace('\n', " "), grid, cells(9).map(marks).map(places).join("")] {
        let game = only_game(&text);
        assert_eq!(
            (game.puzzle(), game.pencil().len()),
            (&sudoku(), 4 * SUDOKU.matches('.').count())
        );
        assert_eq!(
            game.pencil()[..4].iter().map(|mark| mark.digit.get()).collect_vec(),
            [1, 2, 5, 9]
        );
    }
    let game = only_game(&format!(":0000:x:{}:::", SUDOKU.replacen('.', "+4", 1)));
    assert_eq!(
        (game.puzzle().clone(), game.entries()[0].cell, game.entries().len()),
        (sudoku(), Cell::new(0, 2), 1)
    );
}

#[test]
fn what_could_pass_for_another_puzzle_is_read_rightly_or_refused() {
    let small: Puzzle = SMALL.parse().unwrap();
    let two_parts = "0000\n0002\n0400\n1203\n\nmask:\n0110\n0000\n0000\n0110\n";
    assert_reads(two_parts.repeat(2), &[&small; 2]);
    assert_reads(format!("{}\n{}", &SMALL_DIGITS[..16], &SMALL_DIGITS[16..]), &[&small]);
    assert_reads("0000\n0002\n0400\n1203\n\n.##.\n....\n....\n.##.", &[&small]);
    let six = first_puzzle("puzzles/size-6.txt");
    let digits = written(six.clone(), Format::Digits);
    assert_reads(
        format!("https://example.org/?clues={}&mask={}", &digits[..36], &digits[36..]),
        &[&six],
    );
    assert_fault(&format!("{SMALL}\n| 1 |\n| 2 3 |\n| 4 |\n| 1 4 |\n"), "9:1", "like a grid", 1);
    assert_eq!(read(format!("{SUDOKU}\n11{}", "0".repeat(79))).iter().flatten().count(), 2);
    assert_reads("0,10,10,0\n0,0,0,2\n0,4,0,0\n1,(2),10,3", &[&small]);
    assert_reads(
        "0 0 0 0\n0 0 0 (2)\n0 (4) 0 0\n(1) (2) 0 (3)",
        &[&".......2.4..12.3".parse().unwrap()],
    );

    let json = written(small.clone(), Format::Json);
    assert_reads(json.replace("black", "Black").replace("digits", "DIGITS"), &[&small]);
    assert_fault(&json.replace("black", "isBlack"), "1:1", "not \"isBlack\"", 0);
    let lists = "[[[1,2,3,4],[0],[0],[1,4]],\n[[1,2,3,4],[1,2,3,4],[1,2,3,4],[2]],\n\
                 [[1,2,3,4],[4],[1,2,3,4],[1,2,3,4]],\n[[1],[-2],[0],[3]]]";
    let pretty = format!("{:#}", serde_json::from_str::<serde_json::Value>(lists).unwrap());
    for game in [only_game(lists), only_game(&pretty)] {
        assert_eq!((game.puzzle(), game.pencil().len()), (&small, 2));
    }
    let arrays = rows(&sudoku(), |digit, _| digit.to_string());
    assert_reads(format!("[[{}]]", joined(&arrays, ", ", "], [")), &[&sudoku()]);
    assert_reads(format!("[[{}]]", joined(&arrays, " ", "]\n [")), &[&sudoku()]);

    let game = format!("<game data=\"{SUDOKU}\"/>");
    assert_reads(format!("<games>\n{game}\n{game}\n</games>"), &[&sudoku(); 2]);
    assert_fault(&game.repeat(2), "1:94", "several puzzles", 0);
    assert_fault(&format!("[\"{SUDOKU}\",\"{SUDOKU}\"]"), "1:84", "several puzzles", 0);

    let tall = ".3|.5|..\n24|..|..\n..|26|..\n--+--+--\n..|54|..\n..|..|41\n..|1.|2.\n";
    assert_fault(tall, "1:1", "3 high and 2 wide", 0);
    run("convert --rules str8ts", tall).exits(0);
    assert_eq!(
        only_game(".3.|5..\n24.|...\n---+---\n..2|6..\n..5|4..\n---+---\n...|.41\n..1|.2.")
            .puzzle()
            .size(),
        6
    );
}

#[test]
fn the_programs_own_boards_read_back() {
    for (flags, language) in [
        "--size 4",
        "--size 6 --rules str8ts-x",
        "--size 6 --rules str8ts-bx",
        "--rules sudoku",
        "--size 12",
    ]
    .into_iter()
    .cartesian_product(["en", "de"])
    {
        let generate =
            |more| run(&format!("generate --seed 1 --count 2 {flags} {more}"), "").exits(0).out;
        let (boards, json) = (generate(format!("--lang {language}")), generate("--json".into()));
        let keys = |text: &str| {
            Reader::new(text.as_bytes())
                .map(|r| r.map(|r| (r.puzzle().clone(), r.name().map(String::from))))
                .collect_vec()
        };
        assert_eq!(keys(&boards), keys(&json), "{boards}");
        let solved = run(&format!("solve --lang {language}"), &*boards).exits(0).out;
        assert_eq!(keys(&solved), keys(&json), "{solved}");
        for game in Reader::new(solved.as_bytes()).flatten() {
            assert_eq!(game.entries().len(), game.puzzle().open_cells().count());
        }
    }
    let board = run("convert", SMALL).out;
    assert_eq!(only_game(&board).name(), None);
    assert_reads(board.lines().skip(2).join("\n"), &[&SMALL.parse().unwrap()]);
    assert_fault(&board.lines().take(7).join("\n"), "6:1", "after 2 rows", 0);
    assert_fault(&board.replace(['[', ']', '#'], " "), "2:1", "drawn in colour", 0);
    let frameless = board.lines().filter(|line| !line.contains('┏')).join("\n");
    assert!(read(frameless.replace(['[', ']', '#'], " ")).iter().all(Result::is_err));
    assert_fault(&board.replace("[2]", " 2*"), "6:18", "unexpected '2*'", 0);
    assert_reads(run("hint", SUDOKU).exits(0).out, &[&sudoku()]);
    let boxed = run("convert --rules str8ts-b", SMALL).out;
    assert_eq!(only_game(&boxed.lines().skip(1).join("\n")).puzzle().rules(), Rules::Str8tsB);
    let all = run("solve --all --limit 3 --rules str8ts-x", EMPTY).out;
    assert_eq!(read(all).len(), 3);
}

#[test]
fn decoration_and_other_columns_leave_a_puzzle_alone() {
    let grid = joined(&rows(&sudoku(), |digit, _| digit.to_string()), "", "\n");
    for above in [
        "----------Sudoku----------",
        "------------1------------",
        &"- ".repeat(16),
        "# 1\n# 2",
        "########\n# Easy #\n########",
    ] {
        assert_reads(format!("{above}\n{grid}"), &[&sudoku()]);
    }
    assert_reads(format!("#####\n{SUDOKU}\n").repeat(3), &[&sudoku(); 3]);
    for line in [
        format!("https://example.org/{SOLVED}/ {SUDOKU}"),
        format!("https://example.org/?solution={SOLVED}&puzzle={SUDOKU}"),
        format!("[easy] {SUDOKU} {SUDOKU}"),
        format!("`{SUDOKU}`"),
    ] {
        assert_reads(line, &[&sudoku()]);
    }
    assert_reads(format!("{SMALL_DIGITS},https://example.org/?type=x"), &[&SMALL.parse().unwrap()]);
    assert_eq!(only_game("20240105120000,.......2.4..12.3").name().unwrap(), "20240105120000");
    assert_reads(format!("{SMALL_DIGITS}\n\nLevel - 3"), &[&SMALL.parse().unwrap()]);
    assert_fault("- - 4 -\n----\n- 2 - -\n1 - - 3", "4:1", "after 3 rows", 0);
    assert_fault(&format!("{SMALL}\n.\n\n{SMALL}"), "6:1", "between puzzles", 2);
    run("convert --from digits", format!("{SMALL_DIGITS}\n00\n01\n{SMALL_DIGITS}")).exits(0);
    let givens = SUDOKU.replace(|c| c != '.', "1").replace('.', "0");
    assert_eq!(read(format!("{SUDOKU}\n{givens}"))[0], Ok(sudoku()));
    assert_eq!(
        only_game("5 5\n- 1 2 3 4\n1 - - - -\n2 3 - - -\n3 - - 2 -\n4 - - - -").puzzle().size(),
        5
    );
    let empty = ",,,,,,,,,\n";
    assert_eq!(
        only_game(&format!("{empty}10,,,,,,,,,3\n{},4,,,,,,,,", empty.repeat(7))).puzzle().size(),
        10
    );
    assert_fault(&format!(".##\n...\n.4.\n1b#\n\n{SMALL}"), "4:1", "like a grid", 1);
}

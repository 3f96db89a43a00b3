//! `render`, for books.

use itertools::Itertools;
use serde_json::json;
use str8ts_sat::{Booklet, Figure, Language, RenderError, Rules};

use crate::support::*;

/// A list of the same tiny puzzle under these levels, named after its place.
fn levelled(levels: &[&str]) -> String {
    let line =
        |(index, level)| json!({"name": format!("n{index}"), "level": level, "digits": [[0]]});
    levels.iter().enumerate().map(line).join("\n")
}

/// Renders a list, and runs a program of Poppler's on the PDF.
fn inspected(flags: &str, list: &str, program: &str, arguments: &[&str]) -> Vec<u8> {
    let folder = Folder::with(&[]);
    folder.run(&format!("render -o b.pdf {flags}"), list).exits(0);
    let output =
        std::process::Command::new(program).arg(folder.path("b.pdf")).args(arguments).output();
    let output = output.unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
    output.stdout
}

/// The words of each page.
fn pages(flags: &str, list: &str) -> Vec<String> {
    let text = String::from_utf8(inspected(flags, list, "pdftotext", &["-raw", "-"])).unwrap();
    text.split_terminator('\x0c').map(|page| page.split_whitespace().join(" ")).collect()
}

/// A page as rows of red, green and blue, with a pixel for each millimetre.
fn picture(flags: &str, list: &str, page: &str) -> Vec<Vec<[u8; 3]>> {
    let bytes = inspected(flags, list, "pdftoppm", &["-r", "25.4", "-f", page, "-l", page]);
    let (_, size, _, pixels) = bytes.splitn(4, |&byte| byte == b'\n').collect_tuple().unwrap();
    let width: usize = str::from_utf8(size).unwrap().split(' ').next().unwrap().parse().unwrap();
    pixels.as_chunks().0.chunks(width).map(<[_]>::to_vec).collect()
}

#[test]
fn a_booklet_has_its_pages_and_paper() {
    let (folder, list) = (Folder::with(&[]), format!("{SMALL_DIGITS}\n").repeat(13));
    for (flags, pages, width) in [
        ("", 13, "595.28"),
        ("--per-page 6 --paper letter", 3, "612"),
        ("--per-page 6 --answers", 5, "595.28"),
        ("--per-page 6 --answers-per-page 2 --paper a5", 10, "419.53"),
        ("--per-page 6 --title T --paper legal", 4, "612"),
        ("--title T --answers", 17, "595.28"),
        ("--per-page 6 --title T --chapters --paper 152.4x228.6", 5, "432"),
    ] {
        folder.run(&format!("render -o b.pdf {flags}"), &*list).exits(0);
        let pdf = String::from_utf8_lossy(&std::fs::read(folder.path("b.pdf")).unwrap())
            .replace(" [", "[");
        assert_eq!(pdf.matches(&format!("/MediaBox[0 0 {width} ")).count(), pages);
    }
}

#[test]
fn a_booklet_that_makes_no_sense_is_refused() {
    let figure = Figure::new(&SMALL.parse().unwrap());
    let error = |puzzles: usize, answers: usize, per_page: usize| {
        let mut booklet = Booklet::default();
        (booklet.puzzles, booklet.answers) =
            (vec![figure.clone(); puzzles], vec![figure.clone(); answers]);
        booklet.per_page = per_page;
        booklet.pdf().err()
    };
    assert_eq!(error(0, 0, 1), Some(RenderError::NoPuzzles));
    assert_eq!(error(2, 1, 1), Some(RenderError::Answers { puzzles: 2, answers: 1 }));
    assert_eq!(
        [0, 49].map(|count| error(1, 0, count)),
        [0, 49].map(|count| Some(RenderError::PerPage(count)))
    );
    assert_eq!(error(2, 2, 48), None);
}

#[test]
fn a_format_that_makes_no_sense_is_refused() {
    let folder = Folder::with(&[]);
    for (flags, cause) in [
        ("--paper a3", "such as 170x240"),
        ("--paper 6x9", "50 to 2000 millimetres"),
        ("--paper infx200", "such as 170x240"),
        ("--gutter -1", "a gutter goes from 0"),
        ("--gutter nan", "a gutter goes from 0"),
        ("--paper a5 --gutter 50", "a third"),
        ("--paper 60x60 --per-page 48", "no room for 48"),
        ("--answers-per-page 0", "1..=48"),
    ] {
        folder.run(&format!("render -o b.pdf {flags}"), SMALL).exits(2).says(cause);
    }
    assert_eq!(folder.listing("."), [""; 0]);
}

#[test]
fn chapters_go_by_our_levels_then_by_others_then_by_none() {
    let list = levelled(&["Hard", "", "tough", "Easy", "leicht", "hard", "Gentle"]);
    let mut booklet = Booklet::default();
    booklet.puzzles = list.lines().map(|line| Figure::new(&line.parse().unwrap())).collect();
    assert_eq!(booklet.numbers(), [1, 2, 3, 4, 5, 6, 7]);
    (booklet.chapters, booklet.first_number) = (true, Some(11));
    assert_eq!(booklet.numbers(), [14, 17, 13, 16, 11, 15, 12]);
}

#[test]
fn each_font_subset_has_its_own_tag_and_the_height_of_its_capitals() {
    let values = |title: &str, key: &str| {
        let mut booklet = Booklet::default();
        booklet.puzzles.push(Figure::new(&SMALL.parse().unwrap()));
        booklet.title = Some(title.into());
        let pdf = String::from_utf8_lossy(&booklet.pdf().unwrap()).into_owned();
        let values = pdf.lines().filter_map(|line| line.trim().strip_prefix(key));
        values.map(String::from).collect_vec()
    };
    let names = ["Jazz", "Quux"].map(|title| values(title, "/FontName /")).concat();
    let (tags, fonts): (Vec<_>, Vec<_>) = names.iter().map(|name| name.split_at(6)).unzip();
    assert_eq!(fonts, ["+DejaVuSans", "+DejaVuSans-Bold"].repeat(2));
    assert!(tags.iter().all_unique() && tags.concat().bytes().all(|c| c.is_ascii_uppercase()));
    assert_eq!(values("Jazz", "/FontName /"), names[..2]);
    // The H of DejaVu Sans is 1,493 units high, of 2,048 in an em.
    let heights = values("Jazz", "/CapHeight ");
    assert_eq!(
        heights.iter().map(|own| own.parse::<f32>().unwrap().round()).collect_vec(),
        [729.0; 2]
    );
}

#[test]
fn text_that_the_font_lacks_gets_a_warning() {
    let folder = Folder::with(&[]);
    let warnings = |flags: &str, name: &str, level: &str| {
        let puzzle = json!({"name": name, "level": level, "digits": [[0]]}).to_string();
        folder.run(&format!("render -o b.pdf {flags}"), puzzle).exits(0).err
    };
    assert_eq!(warnings("--title Größe", "Ωμέγα\u{200d} Жук\t★", "e\u{301}"), "");
    assert!(warnings("", "Nr. 数独", "").contains("cannot draw '数独', so 'Nr. 数独'"));
    assert!(warnings("", "a", "難").contains("cannot draw '難'"));
    assert!(warnings("--title 한 --lang de", "a", "").contains("kann „한“ nicht darstellen"));
}

#[test]
#[ignore = "needs pdftotext"]
fn a_page_reads_in_its_language_with_names_as_they_were_given() {
    let name = "Größe (ff) \\ Ωμέγα Жук";
    let puzzle = serde_json::json!({"name": name, "level": "Tough", "digits": [[0]]}).to_string();
    for (language, phrases) in [
        ("en", ["Answers", "Tough", "repeats in a row or column"]),
        ("de", ["Lösungen", "schwer", "bilden eine Straße"]),
    ] {
        let folder = Folder::with(&[]);
        folder.run(&format!("render --answers -o b.pdf --lang {language}"), &*puzzle).exits(0);
        let text =
            Run::of(assert_cmd::Command::new("pdftotext").arg(folder.path("b.pdf")).arg("-"));
        assert_eq!(text.err, "");
        phrases.iter().fold(text.exits(0).says(name), |text, phrase| text.says(phrase));
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn a_book_has_its_front_chapters_and_answers() {
    let flags = "--title Buch --chapters --first-number 41 --per-page 2 --answers --lang de";
    let pages = pages(flags, &levelled(&["tough", "gentle", "tough", "tough"]));
    let [title, contents, gentle, tough, more, answers] = pages.try_into().unwrap();
    assert_eq!(title, "Buch 4 Rätsel mit Lösungen");
    let listed = "Inhalt Leicht Rätsel 41 3 Schwer Rätsel 42–44 4 Lösungen 6 Spielregeln";
    assert!(contents.starts_with(listed) && contents.contains("bilden eine Straße"), "{contents}");
    assert_eq!(gentle, "Buch Leicht 3 41 leicht n1");
    assert_eq!(tough, "Buch Schwer 4 42 schwer n0 43 schwer n2");
    assert_eq!(more, "Buch Schwer 5 44 schwer n3");
    assert!(answers.starts_with("Buch Lösungen 6 41 leicht n1 1 42 schwer n0 1"), "{answers}");
}

#[test]
#[ignore = "needs pdftotext"]
fn chapters_grade_what_has_no_level_and_captions_leave_out_the_seed() {
    let made = run("generate --json --seed 3 --level tough", "").exits(0).out;
    let others = run("convert --json", format!("{EMPTY}\n{SMALL_DIGITS}")).exits(0).out;
    let pages = pages("--chapters", &(made + &others));
    let headings = pages.iter().map(|page| page.split(' ').next().unwrap()).collect_vec();
    assert_eq!(headings, ["Gentle", "Tough", "More"]);
    assert!(pages[1].contains("2 tough") && !pages[1].contains("seed"), "{}", pages[1]);
}

#[test]
#[ignore = "needs pdftotext"]
fn a_page_of_mixed_rule_sets_tells_each() {
    let list =
        ["str8ts-x", "sudoku"].map(|name| text_of(project(&format!("puzzles/{name}.jsonl"))));
    for flags in ["", "--title T --paper a5"] {
        let page = pages(&format!("--per-page 6 {flags}"), &list.concat()).pop().unwrap();
        for phrase in ["Str8ts X: No digit", "shaded diagonal", "Sudoku: Fill", "Sudoku, tough"] {
            assert!(page.contains(phrase), "{flags}: {page}");
        }
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn the_rules_are_whole_on_any_paper() {
    for paper in ["a5", "297x210", "2000x300", "90x400"] {
        for flags in ["", "--per-page 6", "--title T"] {
            let page = &pages(&format!("--paper {paper} {flags}"), SMALL)[0];
            let rules = Language::English.instructions(Rules::Str8ts).join(" ");
            assert!(page.contains(&rules), "{paper} {flags}: {page}");
        }
    }
}

#[test]
#[ignore = "needs pdftoppm"]
fn grids_use_the_page_and_keep_out_of_the_gutter() {
    let list = format!("{SMALL_DIGITS}\n").repeat(12);
    let is_inked = |pixel: &[u8; 3]| pixel[0] < 250;
    for flags in ["", "--title T", "--per-page 2", "--per-page 6", "--paper a5", "--paper legal"] {
        let rows = picture(flags, &list, "2");
        let runs = rows.iter().map(|row| row.iter().any(is_inked)).dedup_with_count();
        let widest_blank = runs.filter(|&(_, inked)| !inked).map(|(rows, _)| rows).max().unwrap();
        assert!(7 * widest_blank < rows.len(), "{flags}: {widest_blank} mm");
    }
    let margins = |page| {
        let rows = picture("--paper a5 --gutter 20", &list, page);
        let inked = rows.iter().flat_map(|row| row.iter().positions(is_inked));
        let (left, right) = inked.minmax().into_option().unwrap();
        [left, 147 - right].map(|millimetres| (millimetres + 5) / 10)
    };
    assert_eq!(["1", "2", "3"].map(margins), [[3, 1], [1, 3], [3, 1]]);
}

#[test]
#[ignore = "needs pdftoppm"]
fn monochrome_answers_have_no_colour() {
    let has_colour =
        |flags| picture(flags, SMALL, "2").concat().iter().any(|pixel| pixel[0] != pixel[2]);
    assert!(has_colour("--answers") && !has_colour("--answers --monochrome"));
}

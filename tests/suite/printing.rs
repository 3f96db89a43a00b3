//! `render`, for books.

use itertools::Itertools;
use serde_json::json;
use str8ts_sat::{Booklet, Figure, Language, Paper, RenderError, Rules};

use crate::support::*;

/// A list of the same tiny puzzle under these levels, named after its place.
fn levelled(levels: &[&str]) -> String {
    let line =
        |(index, level)| json!({"name": format!("n{index}"), "level": level, "digits": [[0]]});
    levels.iter().enumerate().map(line).join("\n")
}

const IMPRINT: &str = "© 2027 Jörg Muster\n\nVerlag:\tBeispielweg 1, Köln\n";

/// An imprint of so many numbered lines, and a web address that is wider than any line.
fn long_imprint(lines: usize) -> String {
    (1..=lines).map(|line| format!("Line {line}\n")).join("") + &"example.org/".repeat(40)
}

/// Renders a list beside two imprints, and runs a program of Poppler's on the PDF.
fn inspected(flags: &str, list: &str, program: &str, arguments: &[&str]) -> Vec<u8> {
    let folder = Folder::with(&[("imprint", IMPRINT), ("long", &long_imprint(50))]);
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
        ("--per-page 6 --title T --paper legal", 6, "612"),
        ("--title T --answers", 20, "595.28"),
        ("--per-page 6 --title T --chapters --paper 152.4x228.6", 8, "432"),
        ("--paper 6x9in --gutter 0.375in", 13, "432"),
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

    let mut untitled = Booklet::default();
    (untitled.puzzles, untitled.imprint) = (vec![figure], Some(IMPRINT.into()));
    assert_eq!(untitled.pdf(), Err(RenderError::ImprintWithoutTitle));
}

#[test]
fn a_format_that_makes_no_sense_is_refused() {
    let folder = Folder::with(&[]);
    for (flags, cause) in [
        ("--paper a3", "such as 170x240"),
        ("--paper 6x9", "50 to 2000 millimetres"),
        ("--paper 6x9", "for inches, write a size such as 6x9in"),
        ("--paper 6x9ft", "inches such as 6x9in"),
        ("--paper 1x9in", "50 to 2000 millimetres"),
        ("--gutter 1ft", "such as 0.375in"),
        ("--paper 6x9in --gutter 2.1in", "a third"),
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
    let [title, back, contents, example, gentle, blank, tough, more, answers, last] =
        pages.try_into().unwrap();
    assert_eq!([back, blank, last], [""; 3]);
    assert!(example.starts_with("Ein Beispiel 4 "), "{example}");
    assert_eq!(title, "Buch 4 Rätsel mit Lösungen");
    let listed =
        "Inhalt Ein Beispiel 4 Leicht Rätsel 41 5 Schwer Rätsel 42–44 7 Lösungen 9 Spielregeln";
    assert!(contents.starts_with(listed) && contents.contains("bilden eine Straße"), "{contents}");
    assert_eq!(gentle, "Buch Leicht 5 41 leicht n1");
    assert_eq!(tough, "Buch Schwer 7 42 schwer n0 43 schwer n2");
    assert_eq!(more, "Buch Schwer 8 44 schwer n3");
    assert!(answers.starts_with("Buch Lösungen 9 41 leicht n1 1 42 schwer n0 1"), "{answers}");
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
        let page = pages(&format!("--per-page 6 {flags}"), &list.concat());
        let page = page.iter().rfind(|page| !page.is_empty()).unwrap();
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
        let rows = picture(flags, &list, if flags.contains("title") { "4" } else { "2" });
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

#[test]
fn a_paper_is_measured_in_millimetres_or_inches() {
    for text in ["6x9in", "6inx9in", "6 x 9 in", "6x9\"", "6″×9″", "6X9 Inches", "6inx228,6mm"]
    {
        assert_eq!(text.parse(), Ok(Paper::millimetres(152.4, 228.6)), "{text}");
    }
    assert_eq!("8.5x11in".parse(), Ok(Paper::inches(8.5, 11.0)));
    assert_eq!("170x240mm".parse(), Ok(Paper::millimetres(170.0, 240.0)));
    let paper = Paper::inches(6.14, 9.21);
    assert_eq!(paper.to_string().parse(), Ok(paper));
    for text in ["6in", "inxin", "-6x9in", "6x9x2in", "6x9inmm"] {
        assert!(text.parse::<Paper>().is_err(), "{text}");
    }
}

#[test]
fn an_imprint_is_the_same_however_it_was_saved() {
    let mut booklet = Booklet::default();
    booklet.puzzles.push(Figure::new(&SMALL.parse().unwrap()));
    (booklet.title, booklet.imprint) = (Some("T".into()), Some(IMPRINT.into()));
    (booklet.paper, booklet.gutter) = (Paper::inches(6.0, 9.0), 12.7);
    let (folder, expected) = (Folder::with(&[]), booklet.pdf().unwrap());
    let windows = format!("\u{feff}\r\n{}\r\n", IMPRINT.replace('\n', "\r\n"));
    for bytes in [
        IMPRINT.into(),
        IMPRINT.replace('\n', "\u{2028}").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect_vec(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect_vec(),
        windows.into(),
    ] {
        std::fs::write(folder.path("i"), &bytes).unwrap();
        let flags = "render --title T --imprint i --paper 6x9in --gutter 0.5in -o b.pdf";
        assert_eq!(folder.run(flags, SMALL).exits(0).err, "");
        assert!(std::fs::read(folder.path("b.pdf")).unwrap() == expected, "{bytes:?}");
    }
}

#[test]
fn an_imprint_that_cannot_be_printed_whole_is_refused() {
    let folder = Folder::with(&[("i.pdf", IMPRINT)]);
    for (flags, cause) in [
        ("--imprint i.pdf -o b.pdf", "needs a title: add --title"),
        ("--imprint i.pdf -o b.png", "--imprint is for PDF"),
        ("--title T --imprint none -o b.pdf", "cannot read the imprint none"),
        ("--title T --imprint . -o b.pdf", "cannot read the imprint ."),
        ("--title T --imprint i.pdf -o ./i.pdf", "it is an input"),
    ] {
        folder.run(&format!("render {flags}"), SMALL).exits(2).says(cause);
    }
    assert_eq!(text_of(folder.path("i.pdf")), IMPRINT);
    for (bytes, cause) in [
        (&b""[..], "has no text"),
        (b"\xef\xbb\xbf \r\n\t", "has no text"),
        (b"Verlag\nK\xf6ln", "line 2 of the imprint is damaged or in another encoding"),
        (b"K\0o\0", "save it as UTF-8"),
        (b"a\x1b[0m", "control character U+001B"),
        (long_imprint(100).as_bytes(), "does not fit on one page"),
        (&[b'x'; 100_000], "does not fit on one page"),
        (&vec![b'x'; 2 << 20], "larger than the limit"),
    ] {
        std::fs::write(folder.path("i.pdf"), bytes).unwrap();
        folder.run("render --title T --imprint i.pdf -o b.pdf", SMALL).exits(2).says(cause);
    }
    assert_eq!(folder.listing("."), ["i.pdf"]);
}

#[test]
fn an_imprint_that_the_font_lacks_gets_the_warning() {
    let folder = Folder::with(&[("i", "Verlag\n数独\tGmbH\n")]);
    let drawn = folder.run("render --title T --imprint i -o b.pdf", SMALL).exits(0);
    drawn.says("cannot draw '数独', so '数独 GmbH'");
}

#[test]
fn the_worked_example_fits_any_paper() {
    let folder = Folder::with(&[]);
    for paper in ["50x50 --gutter 16", "50x2000", "2000x50", "2000x2000"] {
        folder.run(&format!("render --title T --lang de -o b.pdf --paper {paper}"), SMALL).exits(0);
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn the_imprint_is_whole_on_the_back_of_the_title_page() {
    let back = |name| pages(&format!("--title T --paper 6x9in --imprint {name}"), SMALL).remove(1);
    assert_eq!(back("imprint"), "© 2027 Jörg Muster Verlag: Beispielweg 1, Köln");
    assert_eq!(back("long").replace(' ', ""), long_imprint(50).replace([' ', '\n'], ""));
}

#[test]
#[ignore = "needs pdftotext and pdftoppm"]
fn a_short_book_has_its_example_and_blank_left_hand_pages() {
    let first_words = |flags| {
        let pages = pages(flags, SMALL);
        pages.iter().map(|page| page.split(' ').take(2).join(" ")).collect_vec()
    };
    let grids = ["T Str8ts", "", "T Answers", ""];
    assert_eq!(first_words("--title T --answers"), [&["T 1", "A worked"][..], &grids].concat());
    assert_eq!(
        first_words("--title T --answers --imprint imprint"),
        [["T 1", "© 2027", "Contents A", "A worked"], grids].concat()
    );
    assert!(picture("--title T", SMALL, "4").concat().iter().all(|&pixel| pixel == [255; 3]));
}

#[test]
#[ignore = "needs pdftotext and pdftoppm"]
fn the_worked_example_follows_the_language_the_rules_and_the_paper() {
    for (flags, list, steps, phrases) in [
        ("6x9in", SMALL, "Step 3: Look at r", ["small Str8ts takes", "-cell straight r"]),
        ("6x9in --lang de", SMALL, "Schritt 3: Sehen", ["kleine Str8ts gehören", "straße r"]),
        ("a5", SUDOKU, "Step 3: Look at r", ["small Sudoku takes", "row, column or box"]),
        ("105x148", SMALL, "Step 1: Look at r", ["The solution:", "holds a straight."]),
    ] {
        let page = &pages(&format!("--title T --paper {flags}"), list)[1];
        for phrase in phrases.into_iter().chain([steps, "c6"]) {
            assert!(page.contains(phrase) && !page.contains('…'), "{flags}: {page}");
        }
        assert_eq!(page.contains(" 3: "), flags != "105x148", "{page}");
    }
    let page = picture("--title T --monochrome", SMALL, "2").concat();
    assert!(page.iter().all(|pixel| pixel[0] == pixel[2]));
}

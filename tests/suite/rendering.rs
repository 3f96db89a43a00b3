//! `render`.

use str8ts_sat::{Booklet, Figure, RenderError};
use tiny_skia::Pixmap;

use crate::support::*;

#[test]
fn a_picture_has_black_cells_and_blue_solved_digits() {
    let folder = Folder::with(&[]);
    let colours = |flags: &str, row: u32, column: u32| {
        folder.run(&format!("render -o p.PNG {flags}"), SMALL).exits(0);
        let picture = Pixmap::load_png(folder.path("p.PNG")).unwrap();
        let inside = |index: u32| 30 + 96 * index..106 + 96 * index;
        let pixels = inside(row)
            .flat_map(|y| inside(column).map(move |x| (x, y)))
            .map(|(x, y)| picture.pixel(x, y).unwrap());
        let pixels: Vec<_> = pixels.map(|pixel| (pixel.red(), pixel.blue())).collect();
        [(0, 0), (255, 255), (0x1c, 0xb4)].map(|colour| pixels.contains(&colour))
    };
    assert_eq!(colours("", 0, 0), [false, true, false]);
    assert_eq!(colours("", 0, 1), [true, false, false]);
    assert_eq!(colours("", 3, 1), [true, true, false]);
    assert_eq!(colours("--solved", 0, 0), [false, true, true]);
}

#[test]
fn a_name_stays_text_and_no_font_is_needed() {
    let (folder, puzzle) = (
        Folder::with(&[]),
        r#"{"name":"</title><script>&\u0000\uffff) Tj","level":"<b>","digits":[[1]]}"#,
    );
    folder.run("render -o p.pdf", puzzle).exits(0);
    folder.run("render -o p.svg", puzzle).exits(0);
    let svg = text_of(folder.path("p.svg"));
    assert!(
        svg.contains("&lt;script&gt;&amp;") && !svg.contains("<script") && !svg.contains("<text")
    );
    roxmltree::Document::parse(&svg).unwrap();
}

#[test]
fn a_booklet_has_its_pages_and_paper() {
    let (folder, list) = (Folder::with(&[]), format!("{SMALL_DIGITS}\n").repeat(13));
    for (flags, pages, width) in [
        ("", 13, "595.28"),
        ("--per-page 6 --paper letter", 3, "612"),
        ("--per-page 6 --answers", 5, "595.28"),
    ] {
        folder.run(&format!("render -o b.pdf {flags}"), &*list).exits(0);
        let pdf = String::from_utf8_lossy(&std::fs::read(folder.path("b.pdf")).unwrap())
            .replace(" [", "[");
        assert_eq!(pdf.matches(&format!("/MediaBox[0 0 {width} ")).count(), pages);
    }
}

#[test]
fn a_failure_leaves_the_old_file_alone() {
    let folder = Folder::with(&[("old.pdf", "old"), ("old.svg", "old")]);
    folder.run("render -o old.pdf", format!("{SMALL_DIGITS}\n{}", &EMPTY[1..])).exits(2);
    folder.run("render -o old.pdf --answers", UNSOLVABLE).exits(1);
    folder.run("render -o old.svg", format!("{EMPTY}\n{EMPTY}")).exits(2).says("one puzzle");
    folder.run("render -o new.gif", SMALL).exits(2).says(".svg, .png or .pdf");
    folder.run("render -o missing/new.svg", SMALL).exits(2).says("cannot write missing/new.svg");
    assert_eq!(folder.listing("."), ["old.pdf", "old.svg"]);
    assert_eq!([text_of(folder.path("old.pdf")), text_of(folder.path("old.svg"))], ["old"; 2]);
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
fn the_library_draws_the_files_of_the_program() {
    let (folder, figure) = (Folder::with(&[]), Figure::new(&SMALL.parse().unwrap()));
    let mut booklet = Booklet::default();
    booklet.puzzles.push(figure.clone());
    for (name, bytes) in
        [("p.svg", figure.svg().into()), ("p.png", figure.png()), ("p.pdf", booklet.pdf().unwrap())]
    {
        folder.run(&format!("render -o {name}"), SMALL).exits(0);
        assert!(std::fs::read(folder.path(name)).unwrap() == bytes, "{name}");
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn a_page_reads_in_its_language_with_names_as_they_were_given() {
    let name = "Größe (ff) \\ Ωμέγα Жук";
    let puzzle = serde_json::json!({"name": name, "level": "Tough", "digits": [[0]]}).to_string();
    for (language, phrases) in [
        ("en", ["Answers", "Tough", "repeats in a row or column"]),
        ("de", ["Lösungen", "schwer", "ist eine Straße"]),
    ] {
        let folder = Folder::with(&[]);
        folder.run(&format!("render --answers -o b.pdf --lang {language}"), &*puzzle).exits(0);
        let text =
            Run::of(assert_cmd::Command::new("pdftotext").arg(folder.path("b.pdf")).arg("-"));
        assert_eq!(text.err, "");
        phrases.iter().fold(text.exits(0).says(name), |text, phrase| text.says(phrase));
    }
}

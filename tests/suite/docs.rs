//! The manual's examples, run as they are written.

use std::path::Path;

use itertools::Itertools;
use str8ts_sat::{Format, Puzzle, Technique};

use crate::support::*;

/// The fenced blocks of a page that are marked with `language`.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let (text, opening) = (text_of(project(page)), format!("{language}\n"));
    text.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.strip_prefix(&opening).map(String::from))
        .collect()
}

/// Runs a script in a scratch folder that has the puzzles, with the program on the path.
fn shell(script: &str) -> Folder {
    let folder = Folder::with(&[]);
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut command = assert_cmd::Command::new("bash");
    command
        .args(["-euo", "pipefail", "-c", &format!("cp -r \"$0\" puzzles\n{script}")])
        .arg(project("puzzles"));
    Run::of(command.env("PATH", path).current_dir(folder.path("."))).exits(0);
    folder
}

#[test]
fn the_formats_page_shows_one_puzzle_in_every_format() {
    let small: Puzzle = SMALL.parse().unwrap();
    for &format in Format::ALL {
        let [shown] = blocks("docs/formats.md", format.name()).try_into().unwrap();
        let puzzle: Puzzle = shown.parse().unwrap();
        assert_eq!((written(puzzle.clone(), format), puzzle.clues()), (shown, small.clues()));
    }
}

#[test]
fn the_readme_shows_what_the_program_prints() {
    let [shown] = blocks("README.md", "console").try_into().unwrap();
    let (line, output) = shown.split_once('\n').unwrap();
    let mut program = command(line.strip_prefix("$ str8ts-sat ").unwrap());
    assert_eq!(Run::of(program.current_dir(project(""))).exits(0).out, output);
}

#[test]
fn the_techniques_page_names_every_technique() {
    let page = text_of(project("docs/techniques.md"));
    assert_eq!(
        Technique::ALL
            .iter()
            .filter(|technique| !page.contains(&format!("`{technique}`")))
            .collect_vec(),
        [&Technique::Trial; 0]
    );
}

#[test]
fn the_sat_walkthrough_starts_with_nothing_but_the_program() {
    let (folder, first) = (Folder::with(&[]), blocks("docs/sat.md", "sh").remove(0));
    let puzzle = text_of(project("puzzles/extreme.txt"));
    let flags = first.lines().map(|line| line.strip_prefix("str8ts-sat ").unwrap());
    let runs =
        flags.map(|flags| folder.run(&flags.replace("puzzles/extreme.txt", ""), &*puzzle).exits(0));
    runs.collect_vec().pop().unwrap().says("Verified: this puzzle has exactly one solution");
}

#[test]
#[ignore = "needs bash, minisat, cadical, jq and rate"]
fn the_sat_walkthrough_runs() {
    let folder = shell(&blocks("docs/sat.md", "sh").concat());
    assert_eq!(folder.listing("proof"), ["claim.cnf", "claim.drat"]);
}

#[test]
#[ignore = "needs bash"]
fn the_readme_tour_runs() {
    let script = blocks("README.md", "sh").concat();
    let tour =
        script.lines().filter(|line| line.starts_with("str8ts-sat") && !line.contains(" -i"));
    let photo = "str8ts-sat render puzzles/tough.txt -o photo.png && mv photo.png photo.jpg";
    let folder = shell(&[photo].into_iter().chain(tour).join("\n"));
    assert!(folder.path("book.pdf").exists());
}

#[test]
#[ignore = "needs bash"]
fn the_books_and_the_feed_of_the_manual_come_out() {
    let folder = shell(&blocks("docs/printing.md", "sh").concat());
    assert!(["buch.pdf", "large-print.pdf"].iter().all(|name| folder.path(name).exists()));
    assert_eq!(folder.listing("feed").len(), 7);
}

/// This is also the test that a seed gives the same puzzles on every machine.
#[test]
#[ignore = "needs bash, and takes a while"]
fn the_library_of_puzzles_comes_from_its_commands() {
    let folder = shell(&format!("rm puzzles/*\n{}", blocks("puzzles/README.md", "sh").concat()));
    assert_eq!(
        folder.listing("puzzles").len() + 1,
        std::fs::read_dir(project("puzzles")).unwrap().count()
    );
    for name in folder.listing("puzzles") {
        assert_eq!(
            text_of(folder.path("puzzles").join(&name)),
            text_of(project("puzzles").join(&name)),
            "{name}"
        );
    }
}

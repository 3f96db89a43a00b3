//! The program on a real pseudo-terminal.

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};
use str8ts_sat::{Format, Rules};

use crate::support::*;

fn start(flags: &str, no_colour: bool) -> PtySession {
    let mut command = Command::new(PROGRAM);
    command
        .args(flags.split_whitespace())
        .env("TERM", "xterm-256color")
        .env_remove("CLICOLOR")
        .env_remove("NO_COLOR");
    command.envs(no_colour.then_some(("NO_COLOR", "1")));
    spawn_command(command, Some(60_000)).unwrap()
}

#[test]
fn rows_are_asked_for_one_by_one_and_again_after_a_bad_one() {
    let mut terminal = start("solve -i", true);
    terminal.exp_string("a digit on a black cell").unwrap();
    for (prompt, row) in [
        ("Row 1: ", ".##."),
        ("Row 2 of 4: ", "..?2"),
        ("Column 3: unexpected '?'", "...2."),
        ("found 5 cells", "...1"),
        ("Row 3 of 4: ", "back"),
        ("Row 2 of 4: ", ". . . 2"),
        ("Row 3 of 4: ", ".4.."),
        ("Row 4 of 4: ", "1b#3"),
    ] {
        terminal.exp_string(prompt).unwrap();
        terminal.send_line(row).unwrap();
    }
    let rest = terminal.exp_eof().unwrap();
    assert!(rest.contains("Verdict: unique") && rest.contains("[2]") && !rest.contains('\u{1b}'));
}

#[test]
fn a_typed_puzzle_gets_a_hint_and_a_string_to_use_again() {
    run("hint -i", SMALL).exits(0).says("Look at r").says(SMALL_DIGITS);
    run("hint -i somewhere", SMALL).exits(2);
}

#[test]
fn giving_up_in_the_middle_is_an_error() {
    let mut terminal = start("solve -i", true);
    terminal.exp_string("Row 1: ").unwrap();
    terminal.send_control('d').unwrap();
    assert!(terminal.exp_eof().unwrap().contains("ended before row 1"));
}

#[test]
fn a_terminal_is_told_that_a_puzzle_is_awaited_and_gets_real_black_cells() {
    let mut terminal = start("hint", false);
    terminal.exp_string("Waiting for a puzzle").unwrap();
    terminal.send_line(SMALL_DIGITS).unwrap();
    terminal.send_control('d').unwrap();
    let screen = terminal.exp_eof().unwrap();
    assert!(
        screen.contains("\u{1b}[48;5;16m")
            && screen.contains("\u{1b}[48;5;217m")
            && screen.contains("marked in red")
    );
}

#[test]
fn only_a_terminal_gets_a_progress_bar() {
    let mut terminal = start("generate --count 100000 --to digits", true);
    terminal.exp_regex(r"\] \d+% \d+ puzzles").unwrap();
    terminal.send_control('c').unwrap();
    assert_eq!(run("generate --count 100 --seed 1 --to digits", "").exits(0).err, "seed: 1\n");
}

#[test]
fn long_work_on_one_puzzle_shows_that_it_goes_on() {
    let folder = Folder::with(&[("large", &written(empty(64, Rules::Str8tsBx), Format::Json))]);
    let (large, proof) = (folder.path("large"), folder.path("proof"));
    for (flags, sign) in [
        (
            format!("count --limit 99999999999 --engine native {}", ".".repeat(81)),
            r"\d+ solutions so far",
        ),
        (format!("check {}", large.display()), r"working \d+s"),
        (format!("prove --lang de {} -o {}", large.display(), proof.display()), r"in Arbeit \d+s"),
    ] {
        start(&flags, true).exp_regex(sign).unwrap();
    }
}

#[test]
fn a_puzzle_is_typed_in_german_too() {
    run(
        "hint -i --lang de",
        "..\n.##.\n..?2\n...2.\n...7\n...1\nZurück\n...3\nzurueck\n...2\n.4..\n1b#3\n",
    )
    .exits(0)
    .says("Eine Zeile hat 4 bis 9 Felder, nicht 2.")
    .says("Zeile 2 von 4: Das 3. Zeichen, „?“, ist nicht erlaubt.")
    .says("Diese Zeile hat 5 Felder statt 4.")
    .says("„7“, ist zu groß")
    .says(SMALL_DIGITS)
    .says("Ihr Rätsel (4x4 str8ts)")
    .says("Sehen Sie sich r3c4 an. Felder, die sich ändern, sind mit < markiert");
}

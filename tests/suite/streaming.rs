//! Answers that come while the input, or the search, goes on.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use itertools::Itertools;
use serde_json::Value;
use str8ts_sat::{Format, Game, Language, Options, Puzzle, Rules};

use crate::support::*;

fn start(flags: &str) -> Child {
    let mut program = Command::new(PROGRAM);
    program.args(flags.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    program.stderr(Stdio::null()).spawn().unwrap()
}

#[test]
fn each_line_of_a_list_is_answered_before_the_next_is_sent() {
    let json = written(SMALL.parse::<Puzzle>().unwrap(), Format::Json);
    let spaced = "0 10 10 0 0 0 0 2 0 4 0 0 1 -2 10 3";
    for good in [SMALL_DIGITS, SUDOKU, ".##....2.4..1b#3", spaced, json.trim()] {
        let mut child = start("solve --json");
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        let bad = ["None", "1234", "[1, 2]", &good[..good.len() - 2]];
        let commented = format!("{good}\n\n# next");
        let lines = bad
            .into_iter()
            .flat_map(|bad| [(good, "unique"), (bad, "error"), (&commented, "unique")]);
        // Words before the first puzzle are its title.
        input.write_all(b"None\n").unwrap();
        for (line, verdict) in lines {
            input.write_all(format!("{line}\n").as_bytes()).unwrap();
            let answer = answers.recv_timeout(Duration::from_secs(60)).expect(line);
            assert_eq!(
                serde_json::from_str::<Value>(&answer).unwrap()["verdict"],
                verdict,
                "{line}"
            );
        }
        drop(input);
        assert_eq!((child.wait().unwrap().code(), answers.iter().count()), (Some(2), 0));
    }
}

#[test]
fn words_that_close_a_file_are_a_note() {
    let folder = Folder::with(&[("list", &format!("{SMALL_DIGITS}\nFrom the paper\n"))]);
    assert_eq!(folder.run("solve --json list", "").exits(0).objects().len(), 1);
}

#[test]
fn solutions_are_printed_while_the_search_goes_on() {
    for output in ["json", "board", "tokens"] {
        let mut child =
            start(&format!("solve --all --limit 99999999999 --engine native --to {output}"));
        let puzzle = written(empty(16, Rules::Sudoku), Format::Json);
        child.stdin.take().unwrap().write_all(puzzle.as_bytes()).unwrap();
        // The search would never end, so this much can only come from a stream.
        child.stdout.take().unwrap().read_exact(&mut vec![0; 8 << 20]).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn streamed_solutions_are_the_output_of_the_library_in_order() {
    let (large, small): (Game, Game) =
        (".".repeat(36).parse().unwrap(), ".".repeat(16).parse().unwrap());
    let games = [&small, &large, &large, &small, &large];
    let input = games.map(|game| written(game.puzzle().clone(), Format::Sudoku)).concat();
    let mut options = Options::default();
    options.engine = str8ts_sat::Engine::Native;
    let lists = games.map(|game| game.solve_all(5000, &options, Language::English).unwrap());
    let flags = "solve --all --limit 5000 --engine native -j 3";

    let reports = games
        .iter()
        .zip(&lists)
        .map(|(game, list)| serde_json::to_string(&game.report(list)).unwrap() + "\n");
    assert!(run(&format!("{flags} --json"), &*input).exits(0).out == reports.collect::<String>());
    let grids = lists.iter().flat_map(|list| &list.outcome.solutions).cloned().collect_vec();
    let lines = run(&format!("{flags} --to sudoku"), &*input).exits(0).out;
    assert!(read(lines).into_iter().map(|puzzle| puzzle.unwrap().clues().clone()).eq(grids));
    let boards = run(flags, &*input).exits(0).says(&lists[1].summary(Language::English)).out;
    assert_eq!(
        (boards.matches("Solution 5000:").count(), boards.matches("Verdict").count()),
        (3, 5)
    );

    let cut =
        run("solve --all --limit 99999999999 --engine native --timeout 0.3 --json", ".".repeat(81));
    assert_eq!(cut.exits(3).object()["timed_out"], true);
}

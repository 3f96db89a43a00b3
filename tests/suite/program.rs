//! `solve`, `count` and `crosscheck` end to end: flags, streams and exit codes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use itertools::Itertools;
use serde_json::json;

use crate::support::*;

#[test]
fn the_board_tells_clues_from_solved_digits() {
    let run = run("solve", SMALL).exits(0).says("(4x4 str8ts)").says("Verdict: unique.");
    assert!(
        run.out.contains("r4 ┃[1]│#2#│###│[3]┃")
            && run.out.contains("r2 ┃ 4 │ 3 │ 1 │[2]┃")
            && !run.out.contains('\u{1b}')
    );
    assert_eq!(run.err, "");
}

#[test]
fn json_starts_with_the_puzzle_and_reads_back() {
    let first = run("solve --json", format!("small:{SMALL_DIGITS}")).exits(0);
    assert!(first.out.starts_with(r#"{"name":"small","rules":"str8ts","digits":[[0,0,0,0],[0,0,0,2],[0,4,0,0],[1,2,0,3]],"black":[[false,true,"#));
    assert_eq!(
        first.object()["solutions"],
        json!([[[2, 0, 0, 4], [4, 3, 1, 2], [3, 4, 2, 1], [1, 2, 0, 3]]])
    );
    assert_eq!(run("solve --json", &*first.out).out, first.out);
}

#[test]
fn verdicts_say_how_much_is_known() {
    for (flags, puzzle, code, verdict, solutions, complete) in [
        ("", SMALL, 0, "unique", 1, true),
        ("--first", SMALL, 0, "solved", 1, false),
        ("--first", UNSOLVABLE, 1, "none", 0, true),
        ("", EMPTY, 0, "multiple", 1, false),
        ("--all", EMPTY, 0, "multiple", 16, false),
        ("-a --limit 575", EMPTY, 0, "multiple", 575, false),
        ("-a --limit 576", EMPTY, 0, "multiple", 576, true),
        ("-a --limit 1", SMALL, 0, "unique", 1, true),
        ("--rules sudoku -a --limit 999", EMPTY, 0, "multiple", 288, true),
        ("--timeout 0", SMALL, 3, "unknown", 0, false),
    ] {
        let object = run(&format!("solve --json {flags}"), puzzle).exits(code).object();
        let found = (
            object["verdict"].as_str(),
            object["solutions"].as_array().map(Vec::len),
            object["complete"].as_bool(),
        );
        assert_eq!(found, (Some(verdict), Some(solutions), Some(complete)), "{flags}");
    }
}

#[test]
fn data_output_holds_data_only() {
    let unsolvable = "10400000000000000001000000001000";
    let run =
        run("solve --to digits -t -v", format!("a:{SMALL_DIGITS}\nb:{unsolvable}\n")).exits(1);
    assert_eq!(run.out, format!("a:{SMALL_SOLVED}\nb:{unsolvable}\n"));
    run.says("a: unique")
        .says("b: none")
        .says("too far apart")
        .says("str8ts-sat check")
        .says("variables")
        .says("the format is digits");
}

#[test]
fn an_argument_is_a_file_or_a_puzzle() {
    let folder = Folder::with(&[(EMPTY, SMALL)]);
    assert_eq!(
        folder
            .run(&format!("solve --to digits {SMALL_DIGITS} - {EMPTY}"), SMALL)
            .exits(0)
            .out
            .lines()
            .collect_vec(),
        [SMALL_SOLVED; 3]
    );
    folder.run("solve missing.txt", "").exits(2).says("not a file").says("not a puzzle");
    folder.run("solve .", "").exits(2).says("folder");
    Run::of(command("solve").arg("-1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0")).exits(0).says("multiple");
    run("dimacs", format!("{EMPTY}\n{EMPTY}")).exits(2).says("takes one puzzle");
}

#[test]
fn a_batch_keeps_its_order_and_goes_on_past_a_bad_line() {
    let lines = (0..5000).map(|number| match number % 1000 {
        7 => format!("p{number}:{}", &EMPTY[1..]),
        8 => format!("p{number}:11{}", &EMPTY[2..]),
        _ => format!("p{number}:{SMALL_DIGITS}"),
    });
    let list = lines.collect_vec().join("\n");
    let [one, four] = ["1", "4"].map(|jobs| {
        run(&format!("solve --json --engine hybrid --jobs {jobs}"), &*list)
            .exits(2)
            .says("<stdin>:8:35:")
    });
    assert_eq!((&one.out, &one.err), (&four.out, &four.err));
    for (number, object) in four.objects().iter().enumerate() {
        let verdict = match number % 1000 {
            7 => "error",
            8 => "none",
            _ => "unique",
        };
        assert!(object["name"] == format!("p{number}") && object["verdict"] == verdict);
    }
    assert_eq!(four.objects().len(), 5000);
}

/// Another program can hold a conversation: each answer comes before the next line is written.
#[test]
fn a_stream_is_answered_line_by_line_and_ends_quietly_with_its_reader() {
    for line in [format!("{SMALL_DIGITS}\r\n"), run("convert --json", SMALL).out] {
        let mut child = Command::new(PROGRAM)
            .args(["solve", "--json"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut input, mut output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        for _ in 0..20 {
            input.write_all(line.as_bytes()).unwrap();
            assert!(output.next().unwrap().unwrap().contains("unique"));
        }
        drop(output);
        while input.write_all(line.as_bytes()).is_ok() {}
        let end = child.wait_with_output().unwrap();
        assert_eq!((end.status.code(), end.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_count_cut_short_says_at_least() {
    run("count", EMPTY).exits(0).says(": 576 solutions");
    run("count --limit 100", EMPTY).exits(0).says("at least 100 solutions");
    run("count", UNSOLVABLE).exits(1).says("0 solutions");
    run("count --where r1c1=1&~r1c2=2", EMPTY).exits(0).says(": 96 solutions");
}

#[test]
fn a_bad_condition_is_refused_at_its_spot() {
    let deep = format!("{}r1c1=1{}", "(".repeat(5000), ")".repeat(5000));
    for (formula, message) in [
        ("r1c1=1|r5c1=1", "column 8: r5c1 is outside"),
        ("r1c2=1", "r1c2 is a black cell"),
        ("r1c1=5", "column 6: 5 is out of range"),
        ("r1c1=0", "column 6: this digit is out of range"),
        ("r99999999999999999999c1=1", "this row is out of range"),
        ("r1c1=1&", "column 8: expected a cell"),
        (&deep, "limit of 200"),
    ] {
        for command in ["solve", "count", "dimacs"] {
            assert_eq!(
                run(&format!("{command} --where {formula}"), SMALL)
                    .exits(2)
                    .says(message)
                    .says("^")
                    .out,
                ""
            );
        }
    }
    run("solve --engine native --where r1c1=2", SMALL).exits(2).says("native engine cannot");
}

#[test]
fn crosscheck_catches_each_planted_answer() {
    let unsolvable = "10400000000000000001000000001000";
    let solved_json = run("solve --json", SMALL).out;
    for (puzzle, answer, complaint) in [
        (SMALL_DIGITS, SMALL_SOLVED, ""),
        (SMALL_DIGITS, "2##4\n4312\n3421\n1b#3", ""),
        (SMALL_DIGITS, &solved_json, ""),
        (EMPTY, "4321\n3412\n2143\n1234", ""),
        (unsolvable, unsolvable, ""),
        (SMALL_DIGITS, "2##4\n4312\n3412\n1b#3", "column 3 holds 1 twice, in r2c3 and r3c3"),
        (SMALL_DIGITS, "2##4\n4321\n3412\n1b#3", "r2c4 holds 1, but its clue is 2"),
        (SMALL_DIGITS, "2##4\n4.12\n3421\n1b#3", "r2c2 is empty"),
        (SMALL_DIGITS, "2a#4\n4312\n3421\n1b#3", "r1c2 is a blank black cell"),
        (SMALL_DIGITS, "2##4\n4312\n3421\n12#3", "r4c2 has another colour"),
        (SMALL_DIGITS, SMALL_DIGITS, "but the puzzle has exactly one solution"),
        (SMALL_DIGITS, &solved_json.replace("unique", "multiple"), "the answer says multiple"),
        (SMALL_DIGITS, &".".repeat(81), "9x9, not 4x4"),
        (unsolvable, "124#\n2314\n3421\n#132", "too far apart for a straight of 3 in row 1"),
    ] {
        let folder = Folder::with(&[("answers", answer)]);
        let run = folder
            .run("crosscheck --answers answers --json", format!("mine:{puzzle}"))
            .exits(i32::from(!complaint.is_empty()));
        assert_eq!(run.object()["agree"], complaint.is_empty());
        run.says(complaint).says(if complaint.is_empty() {
            "1 agree, 0 disagree"
        } else {
            "mine: disagreement"
        });
    }
    let folder =
        Folder::with(&[("one", SMALL_SOLVED), ("two", &format!("{SMALL_SOLVED}\n{SMALL_SOLVED}"))]);
    folder.run("crosscheck --answers one two", "").exits(2).says("answers end before");
    let with_bad_line = format!("{SMALL_DIGITS}\n{SMALL_DIGITS}1\n{SMALL_DIGITS}\n");
    folder
        .run("crosscheck --answers two", with_bad_line)
        .exits(2)
        .says("2 agree, 0 disagree, 0 undecided, 1 failed");
    Folder::with(&[("tiny", "1#\n21\n")])
        .run("crosscheck --from letters --answers tiny", ".#\n..")
        .exits(0);
    folder.run("crosscheck --answers two one", "").exits(2).says("more answers than puzzles");
}

#[test]
fn names_cannot_steer_the_terminal() {
    let puzzle = r#"{"name":"a\u001b[2J\u009b","digits":[[0]]}"#;
    for flags in
        ["solve", "solve --to digits -v", "count", "check", "hint", "explain", "grade", "convert"]
    {
        let run = run(flags, puzzle).exits(0);
        assert!(!(run.out + &run.err).contains(['\u{1b}', '\u{9b}']), "{flags}");
    }
}

#[test]
fn every_command_has_help_with_examples_and_completions() {
    let overview = run("--help", "").exits(0).out;
    let commands = overview
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .map_while(|line| line.split_whitespace().next());
    let commands = commands.filter(|&command| command != "help").collect_vec();
    assert_eq!(commands.len(), 16);
    let script = run("completions bash", "").exits(0).out;
    for command in commands {
        run(&format!("{command} --help"), "")
            .exits(0)
            .says("Examples:")
            .says(&format!("str8ts-sat {command} "));
        assert!(script.contains(command));
    }
    for flags in [
        "",
        "solve --timeout -1",
        "solve --timeout nan",
        "solve --jobs 0",
        "solve --limit 0",
        "solve --to nothing",
        "solve --first --all",
        "solve --json --to letters",
    ] {
        run(flags, SMALL).exits(2);
    }
}

#[test]
fn json_escapes_what_could_steer_a_terminal() {
    let name = "a\u{9b}b\u{202e}c\u{7f}é";
    for (flags, digits) in
        [("solve --json", "[[0]]"), ("convert --json", "[[0]]"), ("solve --json", "[[7]]")]
    {
        let run = run(flags, format!(r#"{{"name":"{name}","digits":{digits}}}"#));
        assert!(run.out.starts_with(r#"{"name":"a\u009bb\u202ec\u007fé""#), "{}", run.out);
        assert_eq!(run.object()["name"], name);
    }
}

#[test]
fn an_empty_name_is_none() {
    let object = r#"{"name":"","digits":[[0]],"black":[[true]]}"#;
    run("convert --to sudoku", object).exits(2).says("error: <stdin>: the sudoku format");
    assert!(run("solve --json", object).object()["name"].is_null());
}

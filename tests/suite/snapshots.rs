//! What the program says, word for word. `UPDATE_EXPECT=1 cargo test` writes the snapshots anew.

use std::collections::HashSet;
use std::fmt::Write;

use expect_test::expect_file;
use itertools::Itertools;
use serde_json::Value;
use str8ts_sat::Language;

use crate::support::*;

/// Where a puzzle has several solutions it is a Sudoku, so that every processor finds the same.
const FILES: [(&str, &str); 18] = [
    ("small", SMALL),
    ("clashing", UNSOLVABLE),
    ("mistyped", ".##.\n...2\n.1..\n1b#3"),
    ("twice", "11..\n....\n22..\n...#"),
    ("open", "1.3..4..2..3...."),
    ("loose", "1234341.2.4....."),
    ("finished", "2##4\n4312\n3421\n1b#3"),
    ("right", "2##.\n...2\n.4..\n1b#3"),
    ("wrong", "3##4\n...2\n.4..\n1b#3"),
    ("worse", "2##2\n1..2\n.4..\n1b#3"),
    ("other", "2##.\n...1\n.4..\n1b#3"),
    ("apart", "123434122.43.1.."),
    ("played", "Today:T4B0m0a0a000000000200040000010c0a03"),
    (
        "list",
        "a:00000002040012030110000000000110\nb:10400000000000000001000000001000\nc:0000000204001203011000000000011",
    ),
    (
        "marked",
        r#"{"digits":[[0,0,0,0],[0,0,0,2],[0,4,0,0],[1,2,0,3]],"black":[[0,1,1,0],[0,0,0,0],[0,0,0,0],[0,1,1,0]],"pencil":[{"cell":"r1c1","digit":3},{"cell":"r3c4","digit":1},{"cell":"r3c4","digit":2}]}"#,
    ),
    ("empty", "................"),
    ("tiny", "..\n.."),
    ("unknown", "INDET"),
];

const COMMANDS: &str = "
    solve small
    solve clashing
    solve mistyped
    solve open
    solve --first small
    solve --all loose
    solve --all --limit 1 open
    solve --all --limit 2 empty
    solve --timeout 0 small
    solve --where r1c1=3 small
    solve --to digits list
    solve --to code clashing
    solve --json list
    solve --json --timeout 0 small
    count small open
    count --limit 1 open
    count --timeout 0 small
    count --json open
    convert played
    convert --to letters played
    convert --to digits open
    convert --to sudoku small
    convert --json played
    check small
    check finished
    check clashing
    check mistyped
    check twice
    check open
    check --from letters --rules str8ts-x tiny
    check --timeout 0 small
    check small --entries right
    check small --entries finished
    check small --entries wrong
    check small --entries worse
    check small --entries other
    check loose --entries apart
    check --json mistyped open
    check --json small --entries worse
    hint small
    hint small --entries wrong
    hint small --entries worse
    hint small --entries finished
    hint --nudge played
    hint --step --apply small
    hint --json --nudge small
    hint marked
    check marked
    explain marked
    explain --resume --candidates played
    explain small --entries wrong
    hint clashing
    hint --timeout 0 small
    hint --json played
    hint --json open
    explain small
    explain --brief --notation a1 tough
    hint --notes --step --apply marked
    explain finished
    explain open
    explain --json small clashing
    explain --draft open
    advise small open clashing
    advise --limit 5 --notation a1 open
    advise --timeout 0 small
    advise --json small
    grade small tough extreme sudoku
    grade --json small
    grade --json --timeout 0 small
    crosscheck small open
    crosscheck --timeout 0 small
    crosscheck small --answers small
    crosscheck small --answers worse
    crosscheck --json small --answers right
    prove small -o proof
    prove clashing -o proof
    prove open -o proof
    decode proof/claim.cnf unknown
    render open -o open.svg
    render clashing -o clashing.svg
    render small --timeout 0 -o small.svg
    render open --solved -o open.svg
    render clashing --solved -o clashing.svg
    render open --chapters --title 数 -o open.pdf
    generate --size 4 --seed 1
    generate --size 4 --seed 1 --json
    generate --size 4 --seed 1 --level extreme
    generate --size 3 --seed 1 --level tough --technique setti
    generate --size 1 --seed 1 --count 2 --json
    generate --rules str8ts-x --from letters --pattern tiny
    generate --seed 1 --complete open --level moderate
    generate --seed 1 --complete small --level tough
    generate --seed 1 --complete clashing
    generate --seed 1 --size 4 --min-score 1000
    generate --seed 1 --pattern small
    solve tiny
    solve --engine native --encoding span --to letters small
    solve --engine native --where r1c1=2 small
";

/// Each command with what it prints, and its exit code.
fn transcript(flags: &str) -> String {
    let folder = Folder::with(&FILES);
    for (name, file) in
        [("tough", "tough.txt"), ("extreme", "extreme.txt"), ("sudoku", "sudoku.jsonl")]
    {
        std::fs::copy(project("puzzles").join(file), folder.path(name)).unwrap();
    }
    let mut text = String::new();
    for command in COMMANDS.trim().lines().map(str::trim) {
        let Run { code, out, err } = folder.run(&format!("{command} {flags}"), "");
        let err: String =
            err.lines().map(|line| format!("! {}\n", line.replace('\\', "/"))).collect();
        writeln!(text, "$ {command}\n{out}{err}[{code}]\n").unwrap();
    }
    text
}

#[test]
fn the_commands_speak_as_before() {
    for language in Language::ALL {
        let snapshot = project(&format!("tests/snapshots/commands.{language}.txt"));
        expect_file![snapshot].assert_eq(&transcript(&format!("--lang {language}")));
    }
}

/// The program cannot match the library's languages exhaustively, so this finds one that it lacks.
#[test]
fn no_other_language_leaves_a_line_in_english() {
    let english = transcript("");
    let english: HashSet<&str> = english.lines().collect();
    let is_prose = |line: &&str| {
        let words = line.split(' ').filter(|word| word.chars().all(|c| c.is_ascii_alphabetic()));
        !["$", "{", "! error: "].iter().any(|start| line.starts_with(start))
            && words.filter(|word| word.len() > 1).count() > 1
    };
    for language in Language::ALL.iter().filter(|&&language| language != Language::English) {
        let other = transcript(&format!("--lang {language}"));
        let shared = other.lines().filter(is_prose).filter(|line| english.contains(line));
        assert_eq!(shared.collect_vec(), [""; 0]);
        let words = ENGLISH_WORDS.map(|word| format!(" {word} "));
        let lines = other.lines().filter(is_prose);
        let mixed = lines.filter(|line| words.iter().any(|word| line.contains(word)));
        assert_eq!(mixed.collect_vec(), [""; 0]);
    }
}

/// The technique and text of every step and link, those inside trials too, of puzzles that were
/// chosen to need every kind of sentence.
fn steps(flags: &str) -> Vec<(String, String)> {
    fn collect(object: &Value, steps: &mut Vec<(String, String)>) {
        for step in object["steps"].as_array().into_iter().flatten() {
            steps.push(["technique", "text"].map(|key| step[key].as_str().unwrap().into()).into());
            for link in step["chains"]
                .as_array()
                .into_iter()
                .flatten()
                .flat_map(|chain| chain.as_array().unwrap())
            {
                steps.push((
                    format!("link by {}", link["by"].as_str().unwrap()),
                    link["text"].as_str().unwrap().into(),
                ));
            }
            collect(step, steps);
        }
    }
    let lists =
        ["explained.txt", "explained-sudoku.txt"].map(|name| project("tests/data").join(name));
    let mut steps = Vec::new();
    for more in ["", "--assume-unique"] {
        let run = Run::of(command(&format!("explain --json {flags} {more}")).args(&lists)).exits(0);
        run.objects().iter().for_each(|object| collect(object, &mut steps));
    }
    steps
}

/// The snapshot holds, in every language, each step that puts two English words together for the
/// first time.
#[test]
fn every_kind_of_step_reads_as_before() {
    let mut seen = HashSet::new();
    let mut is_new = |(technique, text): &(String, String)| {
        let words = text.split(|c: char| !c.is_alphabetic());
        let words = words.filter(|word| !["", "r", "c", "and", "or"].contains(word));
        let pairs = words.tuple_windows().map(|(a, b)| format!("{technique} {a} {b}"));
        pairs.filter(|pair| seen.insert(pair.clone())).count() > 0
    };
    let all =
        Language::ALL.iter().map(|language| steps(&format!("--lang {language}"))).collect_vec();
    let english = &all[0];
    let chosen = english.iter().positions(&mut is_new).sorted_by_key(|&index| &english[index].0);
    let entry = |index: usize| {
        format!(
            "{}\n{}\n\n",
            english[index].0,
            all.iter().map(|steps| &steps[index].1).format("\n")
        )
    };
    expect_file!["../snapshots/steps.txt"].assert_eq(&chosen.map(entry).join(""));
}

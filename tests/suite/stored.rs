//! What users have stored opens whole: files that earlier releases wrote, and the names and keys
//! in them. The files in `tests/data/release` are never written again.

use std::str::FromStr;

use serde_json::{Value, json};
use str8ts_sat::{
    Cell, Encoding, Engine, Format, Game, Language, Level, Mark, Options, Reader, Rules, Symmetry,
    Technique, Verdict,
};

use crate::support::*;

fn stored(name: &str) -> String {
    text_of(project("tests/data/release").join(name))
}

#[test]
fn names_stay() {
    macro_rules! assert_names {
        ($type:ident: $($variant:ident $name:literal)+) => {$(
            let (all, name): (&'static [$type], &'static str) = ($type::ALL, $type::$variant.name());
            assert!(all.contains(&$type::$variant) && name == $name);
            assert_eq!(($name.parse(), $type::$variant.to_string()), (Ok($type::$variant), name.into()));
        )+};
    }
    assert_names!(Rules: Str8ts "str8ts" Str8tsX "str8ts-x" Str8tsB "str8ts-b" Str8tsBx "str8ts-bx"
        Sudoku "sudoku");
    assert_names!(Format: Letters "letters" Signed "signed" Digits "digits" Packed "packed"
        Comma "comma" Tokens "tokens" Code "code" Parens "parens" Sudoku "sudoku" Json "json");
    assert_names!(Engine: Sat "sat" Native "native" Hybrid "hybrid");
    assert_names!(Encoding: Order "order" Window "window" Span "span");
    assert_names!(Verdict: Unique "unique" Multiple "multiple" None "none" Solved "solved"
        Unknown "unknown");
    assert_names!(Level: Gentle "gentle" Moderate "moderate" Tough "tough" Diabolical "diabolical"
        Extreme "extreme");
    assert_names!(Symmetry: Point "point" Mirror "mirror" Diagonal "diagonal" None "none");
    assert_names!(Technique: Elimination "elimination" Single "single" HiddenSingle "hidden-single"
        CompartmentRange "compartment-range" StrandedDigits "stranded-digits"
        SplitCompartment "split-compartment" MindTheGap "mind-the-gap"
        SureCandidates "sure-candidates" BoxLine "box-line" NakedSet "naked-set"
        HiddenSet "hidden-set" CompartmentCombinations "compartment-combinations"
        LockedCompartments "locked-compartments" WholeLine "whole-line"
        RequiredDigit "required-digit" ForbiddenDigit "forbidden-digit" Fish "fish" Setti "setti"
        YWing "y-wing" AlternatingChain "alternating-chain" Trial "trial" Assumption "assumption"
        Contradiction "contradiction");
    assert!(Level::Gentle < Level::Extreme && Technique::Single < Technique::Trial);
    assert!("easy".parse::<Level>().is_err());
}

/// What the release's own JSON says of a game.
fn described(game: &Game) -> Value {
    let (puzzle, size) = (game.puzzle(), game.puzzle().size());
    let black =
        |row| Vec::from_iter((0..size).map(|column| puzzle.is_black(Cell::new(row, column))));
    let marks = |marks: &[Mark]| {
        let mark = |mark: &Mark| json!({"cell": mark.cell.to_string(), "digit": mark.digit.get()});
        (!marks.is_empty()).then(|| Vec::from_iter(marks.iter().map(mark)))
    };
    json!({
        "rules": puzzle.rules().name(),
        "digits": puzzle.clues().to_rows(),
        "black": Vec::from_iter((0..size).map(black)),
        "name": game.name(),
        "entries": marks(game.entries()),
        "pencil": marks(game.pencil()),
        "level": game.level(),
    })
}

#[test]
fn stored_puzzles_open_whole() {
    const KEYS: [&str; 7] = ["rules", "digits", "black", "name", "entries", "pencil", "level"];
    // Each file, the JSON of the same puzzles, and how many of the keys its format holds.
    for (file, truth, keys) in [
        ("str8ts.letters", "str8ts.json", 3),
        ("str8ts.signed", "str8ts.json", 3),
        ("str8ts.comma", "str8ts.json", 3),
        ("str8ts.tokens", "str8ts.json", 3),
        ("str8ts.digits", "str8ts.json", 4),
        ("str8ts.code", "str8ts.json", 4),
        ("str8ts.packed", "str8ts.json", 6),
        ("str8ts.json", "str8ts.json", 7),
        ("sudoku.parens", "sudoku.json", 3),
        ("sudoku.sudoku", "sudoku.json", 4),
        ("sudoku.json", "sudoku.json", 7),
        ("large.comma", "large.json", 3),
        ("large.tokens", "large.json", 3),
        ("large.code", "large.json", 3),
        ("large.json", "large.json", 7),
        ("variants.packed", "variants.json", 6),
        ("variants.json", "variants.json", 7),
        ("results.jsonl", "results.jsonl", 7),
    ] {
        let (text, truth) = (stored(file), stored(truth));
        let games: Vec<Game> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
        assert_eq!(games.len(), truth.lines().count(), "{file}");
        for (game, line) in games.iter().zip(truth.lines()) {
            let (read, truth) = (described(game), Value::from_str(line).unwrap());
            KEYS[..keys].iter().for_each(|key| assert_eq!(read[key], truth[key], "{file}"));
        }
    }
    let text = stored("sudoku.sudoku");
    let first = Reader::new(text.as_bytes()).rules(Rules::Str8ts).next().unwrap().unwrap();
    assert_eq!(first.puzzle().rules(), Rules::Str8ts);
}

#[test]
fn a_stored_cnf_decodes() {
    let (cnf, result) = (stored("presolved.cnf"), stored("presolved.result"));
    let (game, solving) =
        Game::decode(cnf.as_bytes(), result.as_bytes(), &Options::default(), Language::English)
            .unwrap();
    let truth = Value::from_str(stored("results.jsonl").lines().next().unwrap()).unwrap();
    assert_eq!((game.name(), solving.is_conditional), (Some("Tough one"), false));
    assert_eq!(described(&game)["digits"], truth["digits"]);
    assert_eq!(json!([solving.outcome.solutions[0].to_rows()]), truth["solutions"]);
}

/// Whether `new` has every key of `old`, each with a value of the same type.
fn extends(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old.iter().all(|(key, old)| {
            // Which techniques a grade lists may change.
            new.get(key)
                .is_some_and(|new| key == "techniques" && new.is_object() || extends(new, old))
        }),
        (Value::Array(new), Value::Array(old)) => {
            new.first().zip(old.first()).is_none_or(|(new, old)| extends(new, old))
        }
        _ => std::mem::discriminant(new) == std::mem::discriminant(old),
    }
}

#[test]
fn the_program_keeps_its_json_keys() {
    let commands = ["solve", "count", "check", "hint", "grade", "crosscheck", "explain"];
    let results = stored("results.jsonl");
    assert_eq!(results.lines().count(), commands.len());
    for (command, old) in commands.into_iter().zip(results.lines()) {
        let new = run(&format!("{command} --json"), old).object();
        assert!(extends(&new, &Value::from_str(old).unwrap()), "{command}: {new}");
    }
}

//! A program written against release d69f15d, and the files that release wrote.
//!
//! It uses every export of that release, with its exact type. A later release may add to this
//! file and to `tests/data/release`, but never changes what is there.

use std::collections::HashSet;
use std::error::Error as StdError;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use serde_json::{Value, json};
use str8ts_sat::{
    Cell, Condition, Count, Decoded, Digit, Encoding, End, Engine, Error, Format, Generator, Grade,
    Grid, Level, Mark, Options, Outcome, Proof, Puzzle, PuzzleError, ReadError, Reader, Recipe,
    Record, Rules, Solver, Stats, Step, Symmetry, SyntaxError, Technique, UnknownName, Verdict,
    Violation, count, decode, dimacs, explain, grade, prove, solve, solve_all, solve_first, write,
};

fn small() -> Puzzle {
    ".##.\n...2\n.4..\n1b#3".parse().unwrap()
}

fn empty(size: usize) -> Puzzle {
    Puzzle::new(Rules::Str8ts, Grid::from_rows(&vec![vec![0u8; size]; size]).unwrap(), []).unwrap()
}

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn generated(change: impl FnOnce(&mut Recipe)) -> Result<Vec<Record>, Error> {
    let mut recipe = Recipe::default();
    change(&mut recipe);
    Generator::new(recipe)?.take(3).collect()
}

fn stored(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/data/release/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

/// The signatures and traits, which the compiler checks.
const _: fn() = || {
    type Answer<T> = fn(&Puzzle, &Options) -> Result<T, Error>;
    let _: [Answer<Outcome>; 2] = [solve, solve_first];
    let _: fn(&Puzzle, usize, &Options) -> Result<Outcome, Error> = solve_all;
    let _: fn(&Puzzle, u64, &Options) -> Result<Count, Error> = count;
    let _: Answer<(Outcome, Option<Proof>)> = prove;
    let _: (Answer<Vec<Step>>, Answer<Grade>) = (explain, grade);
    let _: fn(&Puzzle, &Options, std::io::Sink) -> Result<(), Error> = dimacs;
    let _: fn(&str, &str, &Options) -> Result<Decoded, Error> = decode;
    let _ = |record: &Record, out: &mut Vec<u8>| -> Result<(), Error> {
        write(record, Format::Json, &Options::default(), out)
    };
    #[cfg(feature = "cli")]
    let _: fn() -> std::process::ExitCode = str8ts_sat::run_command_line;

    fn shared<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn data<T: Clone + Debug>() {}
    fn exact<T: Clone + Debug + Eq>() {}
    fn key<T: Clone + Debug + Ord + Hash>() {}
    fn small<T: Copy + Display + Debug + Eq + Hash>() {}
    fn named<T: Copy + Display + Debug + Eq + Hash + FromStr<Err = UnknownName>>() {}
    fn usual<T: Default>() {}
    fn error<T: StdError + Send + Sync + 'static>() {}
    fn converts<T: From<SyntaxError> + From<Violation> + From<std::io::Error>>() {}
    fn compared<T: PartialEq>() {}
    fn copied<T: Copy>() {}
    fn sent<T: Send>() {}
    shared::<(Puzzle, Grid, Record, Options, Recipe, Outcome, Count, Step, Grade, Generator)>();
    shared::<(Decoded, Proof, Violation, ReadError, PuzzleError, SyntaxError, UnknownName)>();
    data::<(Options, Recipe, Decoded, Proof, Grade)>();
    exact::<(Record, Outcome, Count, Stats, Step, End, Condition, Solver)>();
    exact::<(Violation, ReadError, PuzzleError, SyntaxError, UnknownName)>();
    key::<(Puzzle, Grid, Cell, Digit, Mark, Rules, Level, Technique)>();
    let _ = [small::<Cell>, small::<Digit>, small::<Mark>];
    let _ = [named::<Rules>, named::<Format>, named::<Engine>, named::<Encoding>];
    let _ = [named::<Verdict>, named::<Level>, named::<Technique>, named::<Symmetry>];
    usual::<(Options, Recipe, Stats, Rules, Engine, Encoding, Solver, Symmetry)>();
    let _ = [error::<Error>, error::<Violation>, error::<ReadError>, error::<PuzzleError>];
    let _ = [error::<SyntaxError>, error::<UnknownName>];
    converts::<Error>();
    compared::<Grade>();
    copied::<(Count, Stats, End)>();
    sent::<Reader<'static>>();
};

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

#[test]
fn puzzles_are_built_and_verified() {
    let (cell, digit) = (Cell::new(1, 3), Digit::new(2).unwrap());
    assert_eq!((cell.row(), cell.column(), digit.get()), (1usize, 3usize, 2u8));
    assert_eq!(Mark { cell, digit }.to_string(), "r2c4=2");
    let mut clues = Grid::from_rows(&[[0; 4], [0; 4], [0, 4, 0, 0], [1, 2, 0, 3]]).unwrap();
    clues[cell] = Some(digit);
    assert_eq!((clues.size(), clues.marks().next()), (4, Some(Mark { cell, digit })));
    let black = [(0, 1), (0, 2), (3, 1), (3, 2)].map(|(row, column)| Cell::new(row, column));
    let puzzle = Puzzle::new(Rules::Str8ts, clues.clone(), black).unwrap();
    assert_eq!((puzzle.size(), puzzle.rules(), puzzle.clues()), (4, Rules::Str8ts, &clues));
    assert!(puzzle == small() && puzzle.is_black(black[0]) && puzzle.forms().count() == 16);
    assert_eq!(puzzle.verify(&clues).unwrap_err().cells(), [Cell::new(0, 0)]);

    let (origin, far) = (Cell::new(0, 0), Cell::new(9, 9));
    let errors = [
        Grid::from_rows::<[u8; 0]>(&[]).unwrap_err(),
        Grid::from_rows(&[[0, 0]]).unwrap_err(),
        Grid::from_rows(&[[2]]).unwrap_err(),
        Puzzle::new(Rules::Str8ts, clues.clone(), [far]).unwrap_err(),
        Puzzle::new(Rules::Sudoku, clues, [origin]).unwrap_err(),
        Puzzle::new(Rules::Sudoku, empty(5).clues().clone(), []).unwrap_err(),
    ];
    let expected = [
        PuzzleError::Size(0),
        PuzzleError::Ragged { row: 0, length: 2, size: 1 },
        PuzzleError::DigitTooLarge { cell: origin, value: 2, size: 1 },
        PuzzleError::Outside(far),
        PuzzleError::BlackInSudoku(origin),
        PuzzleError::NoBoxes { rules: Rules::Sudoku, size: 5 },
    ];
    assert_eq!(errors, expected);
}

#[test]
fn puzzles_are_solved_counted_and_proved() {
    let options = options(|options| {
        (options.engine, options.solver) = (Engine::Sat, Solver::Varisat);
        (options.encoding, options.presolve, options.simd) = (Encoding::Window, Some(false), false);
        (options.condition, options.timeout) = (None::<Condition>, Some(Duration::from_secs(600)));
    });
    let Outcome { verdict, solutions, end, stats, .. } = solve(&small(), &options).unwrap();
    assert_eq!((verdict, end), (Verdict::Unique, End::Exhausted));
    assert_eq!(solutions[0].to_rows()[1], vec![4u8, 3, 1, 2]);
    let Stats { variables, clauses, sat_calls, nodes, .. } = stats;
    assert!(variables > 0usize && clauses > 0usize && sat_calls == 2u64 && nodes == 0u64);
    assert_eq!(solve_first(&small(), &options).unwrap().verdict, Verdict::Solved);
    let all = solve_all(&empty(4), 7, &options).unwrap();
    assert_eq!((all.verdict, all.end), (Verdict::Multiple, End::Limit));
    assert_eq!(all.solutions.into_iter().collect::<HashSet<Grid>>().len(), 7);
    let Count { found, end, stats: _, .. } = count(&empty(4), 1000, &options).unwrap();
    assert_eq!((found, end), (576u64, End::Exhausted));
    let Proof { cnf, drat, .. } = prove(&small(), &options).unwrap().1.unwrap();
    assert!(cnf.starts_with(b"c str8ts-sat cnf version 1\n") && drat.ends_with(b"0\n"));
    let cnf = stored("presolved.cnf");
    assert_eq!(decode(&cnf, "INDET", &options).unwrap().outcome.end, End::GaveUp);
    assert_eq!(HashSet::from([Solver::default()]).iter().next().unwrap().to_string(), "varisat");
}

#[test]
fn puzzles_are_explained_graded_and_generated() {
    let records = generated(|recipe| {
        (recipe.size, recipe.rules, recipe.level) = (9usize, Rules::Str8ts, Some(Level::Tough));
        (recipe.symmetry, recipe.black_percent) = (Symmetry::Mirror, Some(25.0f64));
        (recipe.pattern, recipe.minimal) = (None::<Puzzle>, false);
        (recipe.seed, recipe.timeout) = (String::from("x"), None::<Duration>);
    });
    let Record { puzzle, name, level, entries, pencil, .. } = records.unwrap().remove(0);
    assert_eq!((name, level), (Some(String::from("seed-x-1")), Some(String::from("tough"))));
    assert_eq!([entries, pencil], [Vec::<Mark>::new(), Vec::new()]);
    let Grade { level, score, techniques, .. } = grade(&puzzle, &Options::default()).unwrap();
    let techniques: Vec<(Technique, usize)> = techniques;
    assert!(level == Level::Tough && score > 0f64 && !techniques.is_empty());
    let mut grid = puzzle.clues().clone();
    for step in explain(&puzzle, &Options::default()).unwrap() {
        let Step { technique, text, because, place, remove, steps, .. } = step;
        let _: (Technique, &String, Vec<Cell>, Vec<Mark>, Vec<Step>) =
            (technique, &text, because, remove, steps);
        assert!(text.ends_with('.'));
        place.into_iter().for_each(|mark: Mark| grid[mark.cell] = Some(mark.digit));
    }
    assert_eq!(puzzle.verify(&grid), Ok(()));
}

#[test]
fn each_failure_keeps_its_variant() {
    let (plain, sink) = (Options::default(), std::io::sink());
    let given = |text: &str| options(|options| options.condition = text.parse().ok());
    let mut native = given("r1c1=2");
    native.engine = Engine::Native;
    let span = options(|options| options.encoding = Encoding::Span);
    let missing = options(|options| options.solver = Solver::External(PathBuf::from("no/such")));
    let hurried = options(|options| options.timeout = Some(Duration::ZERO));
    let unsolvable: Puzzle = "1.4#\n....\n....\n#...".parse().unwrap();
    let written = |puzzle: &Puzzle, format| {
        write(&Record::from(puzzle.clone()), format, &plain, &mut Vec::new()).err()
    };
    let cnf = stored("presolved.cnf");

    for error in [
        solve(&small(), &native).err(),
        count(&empty(64), 1, &span).err(),
        dimacs(&empty(64), &span, sink).err(),
        prove(&small(), &given("r1c1=2")).err(),
        decode("p cnf 1 0", "SAT\n1 0", &plain).err(),
        decode("nonsense", "UNSAT", &plain).err(),
        written(&small(), Format::Sudoku),
        written(&empty(12), Format::Letters),
        written(&unsolvable, Format::Code),
        generated(|recipe| recipe.size = 65).err(),
        generated(|recipe| recipe.black_percent = Some(99.0)).err(),
        generated(|recipe| recipe.pattern = Some(small())).err(),
        generated(|recipe| (recipe.size, recipe.rules) = (7, Rules::Sudoku)).err(),
    ] {
        assert!(
            matches!(&error, Some(Error::Refused(text)) if !String::is_empty(text)),
            "{error:?}"
        );
    }
    for error in [
        solve(&small(), &missing).err(),
        decode(&cnf, "UNSAT", &plain).err(),
        decode(&cnf, "SAT\n1", &plain).err(),
    ] {
        assert!(
            matches!(&error, Some(Error::Solver(text)) if !String::is_empty(text)),
            "{error:?}"
        );
    }
    for error in [
        generated(|recipe| (recipe.size, recipe.level) = (4, Some(Level::Extreme))).err(),
        generated(|recipe| recipe.size = 1).err(),
    ] {
        assert!(
            matches!(&error, Some(Error::GaveUp(text)) if !String::is_empty(text)),
            "{error:?}"
        );
    }
    let outside = solve(&small(), &given("r9c1=1"));
    assert!(matches!(outside, Err(Error::Condition(error)) if error.column() == 1usize));
    let no_clauses = format!("{}p cnf 1 0\n", &cnf[..cnf.find("p cnf").unwrap()]);
    let wrong = decode(&no_clauses, "SAT\n1 0", &plain);
    assert!(matches!(wrong, Err(Error::WrongGrid(violation)) if !violation.cells().is_empty()));
    assert!(matches!(explain(&empty(4), &plain), Err(Error::NotUnique(Verdict::Multiple))));
    assert!(matches!(grade(&unsolvable, &plain), Err(Error::NotUnique(Verdict::None))));
    let unfillable = generated(|recipe| {
        (recipe.size, recipe.rules, recipe.pattern) = (2, Rules::Str8tsX, Some(empty(2)))
    });
    assert!(matches!(unfillable, Err(Error::Unfillable)));
    assert!(matches!(explain(&small(), &hurried), Err(Error::TimedOut)));
    assert!(matches!(generated(|recipe| recipe.timeout = hurried.timeout), Err(Error::TimedOut)));
    assert_eq!(solve(&small(), &hurried).unwrap().end, End::TimedOut);
    assert!(matches!(dimacs(&small(), &plain, &mut [0u8; 4][..]), Err(Error::Io(_))));

    let mut reader = Reader::new(&b"a:0000000204001203011000000000011"[..]).format(Format::Digits);
    let error = reader.next().unwrap().unwrap_err();
    assert_eq!((error.line(), error.column(), error.name()), (1u64, 34usize, Some("a")));
    assert!(error.cause().contains("31"));
}

/// What the release's own JSON says of a record.
fn described(record: &Record) -> Value {
    let (puzzle, size) = (&record.puzzle, record.puzzle.size());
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
        "name": record.name,
        "entries": marks(&record.entries),
        "pencil": marks(&record.pencil),
        "level": record.level,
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
        let records: Vec<Record> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
        assert_eq!(records.len(), truth.lines().count(), "{file}");
        for (record, line) in records.iter().zip(truth.lines()) {
            let (read, truth) = (described(record), Value::from_str(line).unwrap());
            KEYS[..keys].iter().for_each(|key| assert_eq!(read[key], truth[key], "{file}"));
        }
    }
    let text = stored("sudoku.sudoku");
    let first = Reader::new(text.as_bytes()).rules(Rules::Str8ts).next().unwrap().unwrap();
    assert_eq!(first.puzzle.rules(), Rules::Str8ts);
}

#[test]
fn a_stored_cnf_decodes() {
    let decoded =
        decode(&stored("presolved.cnf"), &stored("presolved.result"), &Options::default());
    let Decoded { record, condition, outcome, .. } = decoded.unwrap();
    let truth = Value::from_str(stored("results.jsonl").lines().next().unwrap()).unwrap();
    assert_eq!((record.name.as_deref(), condition), (Some("Tough one"), None));
    assert_eq!(described(&record)["digits"], truth["digits"]);
    assert_eq!(json!([outcome.solutions[0].to_rows()]), truth["solutions"]);
}

/// Whether `new` has every key of `old`, each with a value of the same type.
#[cfg(feature = "cli")]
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
#[cfg(feature = "cli")]
fn the_program_keeps_its_json_keys() {
    let commands = ["solve", "count", "check", "hint", "grade", "crosscheck", "explain"];
    let results = stored("results.jsonl");
    assert_eq!(results.lines().count(), commands.len());
    for (command, old) in commands.into_iter().zip(results.lines()) {
        let mut program = assert_cmd::Command::new(env!("CARGO_BIN_EXE_str8ts-sat"));
        let output = program.args([command, "--json"]).write_stdin(old).unwrap();
        let new: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(extends(&new, &Value::from_str(old).unwrap()), "{command}: {new}");
    }
}

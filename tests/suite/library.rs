//! The library as a front end meets it: the program's JSON, typed causes, and cancelling.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use itertools::Itertools;
use serde_json::to_string;
use str8ts_sat::*;

use crate::support::*;

#[test]
fn results_serialise_as_the_program_prints_them() {
    fn line<T: Report>(game: &Game, result: Result<T, Failure>, language: Language) -> String {
        match result {
            Ok(result) => to_string(&game.report(&result)),
            Err(failure) => {
                to_string(&game.report(&Setback::of::<T>(game, &failure, language).unwrap()))
            }
        }
        .unwrap()
    }
    let played = text_of(project("tests/data/release/str8ts.json"));
    let texts = [played.lines().next().unwrap(), UNSOLVABLE, EMPTY];
    for (text, &language) in texts.into_iter().cartesian_product(Language::ALL) {
        let (game, options): (Game, _) = (text.parse().unwrap(), &Options::default());
        for (command, line) in [
            ("convert", to_string(&game).unwrap()),
            ("solve", line(&game, game.solve(options, language), language)),
            ("count", line(&game, game.count(1_000_000, options), language)),
            ("check", line(&game, game.check(options), language)),
            ("hint", line(&game, game.hint(options, language), language)),
            ("explain", line(&game, game.explain(options, language), language)),
            ("grade", line(&game, game.grade(options, language), language)),
            ("crosscheck", line(&game, game.crosscheck(&[], None, options, language), language)),
        ] {
            assert_eq!(run(&format!("{command} --json --lang {language}"), text).out, line + "\n");
        }
    }
    let mut recipe = Recipe::default();
    recipe.seed = "1".into();
    let made = Series::new(recipe).unwrap().take(3).map(|made| to_string(&made.unwrap()).unwrap());
    assert_eq!(
        run("generate --json --seed 1 --count 3", "").out,
        made.map(|line| line + "\n").join("")
    );
}

#[test]
fn causes_are_data() {
    let (small, english): (Game, _) = (SMALL.parse().unwrap(), Language::English);
    let with = |change: &dyn Fn(&mut Options)| {
        let mut options = Options::default();
        change(&mut options);
        options
    };
    let native = with(&|options| {
        (options.engine, options.condition) = (Engine::Native, "r1c1=2".parse().ok())
    });
    assert!(matches!(small.solve(&native, english), Err(Failure::ConditionInNativeEngine)));
    assert!(matches!(small.prove(&native, english), Err(Failure::ConditionInNativeEngine)));
    let span = with(&|options| options.encoding = Encoding::Span);
    let refusal = Game::new(empty(64, Rules::Str8ts)).dimacs(&span, std::io::sink());
    assert!(matches!(refusal, Err(Failure::TooManyClauses { encoding: Encoding::Span, .. })));
    let missing =
        small.count(1, &with(&|options| options.solver = Solver::External("no/such".into())));
    assert!(matches!(
        missing,
        Err(Failure::Solver(SolverError::External { cause: ExternalSolverError::Missing, .. }))
    ));
    let refusal = small.write(Format::Parens, &span, &mut Vec::new());
    assert!(matches!(refusal, Err(Failure::Format(FormatError::BlackCells(Format::Parens)))));

    let mut cnf = Vec::new();
    small.dimacs(&span, &mut cnf).unwrap();
    let decoded = |cnf: &[u8], result: &str| Game::decode(cnf, result.as_bytes(), &span, english);
    assert!(matches!(decoded(b"p cnf 1 0", "UNSAT"), Err(Failure::Cnf(CnfError::NoPuzzle))));
    assert!(matches!(
        decoded(&cnf, "UNSAT"),
        Err(Failure::Solver(SolverError::FalselyUnsatisfiable))
    ));

    let mut recipe = Recipe::default();
    (recipe.size, recipe.levels) = (4, vec![Level::Extreme]);
    let missed = Series::new(recipe.clone()).unwrap().next().unwrap();
    assert!(matches!(
        missed,
        Err(GenerateError::LevelMissed { size: 4, level: Level::Extreme, .. })
    ));
    (recipe.size, recipe.levels) = (1, Vec::new());
    let all = Series::new(recipe.clone()).unwrap().take(9).collect_vec();
    assert!(matches!(all[..], [Ok(_), Err(GenerateError::NoMorePuzzles(1))]));
    recipe.black_percent = Some(f64::NAN);
    assert!(matches!(
        Series::new(recipe),
        Err(GenerateError::Recipe(RecipeError::BlackOutOfRange))
    ));

    for (text, kind) in [
        ("", ReadErrorKind::NoPuzzle),
        (&EMPTY[1..], ReadErrorKind::Malformed),
        (&format!("{EMPTY}\n{EMPTY}"), ReadErrorKind::SecondPuzzle),
        (&format!("{EMPTY}\n{SMALL}"), ReadErrorKind::OtherFormat),
    ] {
        assert_eq!(text.parse::<Game>().unwrap_err().kind(), &kind);
    }
    let Violation::TooFarApart { unit, length, .. } =
        UNSOLVABLE.parse::<Puzzle>().unwrap().broken_rule().unwrap()
    else {
        panic!()
    };
    assert_eq!((unit, length), (Unit::Row(0), 3));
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
    assert!(
        puzzle == SMALL.parse().unwrap()
            && puzzle.is_black(black[0])
            && puzzle.forms().count() == 16
    );
    assert_eq!(puzzle.verify(&clues).unwrap_err().cells(), [Cell::new(0, 0)]);

    let (origin, far) = (Cell::new(0, 0), Cell::new(9, 9));
    let errors = [
        Grid::from_rows::<[u8; 0]>(&[]).unwrap_err(),
        Grid::from_rows(&[[0, 0]]).unwrap_err(),
        Grid::from_rows(&[[2]]).unwrap_err(),
        Puzzle::new(Rules::Str8ts, clues.clone(), [far]).unwrap_err(),
        Puzzle::new(Rules::Sudoku, clues, [origin]).unwrap_err(),
        Puzzle::new(Rules::Sudoku, empty(5, Rules::Str8ts).clues().clone(), []).unwrap_err(),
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
fn work_that_gives_no_answer_tells_why() {
    let (small, plain, english) =
        (SMALL.parse::<Game>().unwrap(), Options::default(), Language::English);
    let mut options = Options::default();
    options.condition = "r9c1=1".parse().ok();
    let outside = small.solve(&options, english);
    assert!(matches!(outside, Err(Failure::Condition(error)) if error.column() == 1));
    (options.condition, options.timeout) = (None, Some(Duration::ZERO));
    assert!(matches!(small.explain(&options, english), Err(Failure::TimedOut)));
    assert!(matches!(small.solution(&options), Err(Failure::TimedOut)));
    for (text, verdict) in [(EMPTY, Verdict::Multiple), (UNSOLVABLE, Verdict::None)] {
        let solution = text.parse::<Game>().unwrap().solution(&plain);
        assert!(matches!(solution, Err(Failure::NotUnique(found)) if found == verdict));
    }
    assert!(matches!(small.dimacs(&plain, &mut [0u8; 4][..]), Err(Failure::Io(_))));

    let cnf = text_of(project("encodings/order.cnf"));
    let no_clauses = format!("{}p cnf 1 0\n", &cnf[..cnf.find("p cnf").unwrap()]);
    let decoded =
        |result: &str| Game::decode(no_clauses.as_bytes(), result.as_bytes(), &plain, english);
    assert!(matches!(decoded("SAT\n1 0"), Err(Failure::WrongGrid(_))));
    assert_eq!(decoded("INDET").unwrap().1.outcome.end, End::GaveUp);
}

/// The compiler checks that a front end can hand these to other threads.
const _: fn() = || {
    fn shared<T: Send + Sync + 'static>() {}
    fn sent<T: Send>() {}
    shared::<(Game, Options, Recipe, Series, Solving, Hint, Check, Explanation, Grade, Proof)>();
    shared::<(Failure, GenerateError, ReadError, GameError, PuzzleError, Violation)>();
    sent::<Reader<'static>>();
};

#[test]
fn no_message_of_the_library_names_a_flag() {
    fn lines(folder: &Path) -> Vec<String> {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let own = |path: std::path::PathBuf| match path.is_dir() {
            true if path.ends_with("bin") => Vec::new(),
            true => lines(&path),
            false if path.ends_with("weights.bin") => Vec::new(),
            false => text_of(path).lines().map(String::from).collect(),
        };
        paths.flat_map(own).collect()
    }
    let lines = lines(&project("src"));
    let is_flag = |rest: &str| rest.starts_with(|c: char| c.is_ascii_lowercase());
    let advice = lines
        .iter()
        .filter(|line| line.split("--").skip(1).any(is_flag) || line.contains("'str8ts-sat "));
    assert!(lines.len() > 5000);
    assert_eq!(advice.collect_vec(), [""; 0]);
}

/// Cancels once the work has asked so many times, which is the same on every machine.
fn after(asks: usize) -> Option<Cancel> {
    let count = AtomicUsize::new(0);
    Some(Cancel::when(move || count.fetch_add(1, Ordering::Relaxed) >= asks))
}

/// None of this work would end within the hour.
#[test]
fn long_work_is_cancelled_and_gives_no_verdict() {
    let (vast, english) = (Game::new(empty(64, Rules::Str8tsBx)), Language::English);
    let mut options = Options::default();
    for (&engine, asks) in Engine::ALL.iter().cartesian_product([0, 200]) {
        (options.engine, options.cancel) = (engine, after(asks));
        let count = Game::new(empty(9, Rules::Sudoku)).count(u64::MAX, &options).unwrap();
        assert_eq!((count.end, count.found > 0), (End::Cancelled, asks > 0));
        assert!(to_string(&count).unwrap().ends_with(r#""complete":false,"cancelled":true}"#));
    }
    options.cancel = after(3);
    let outcome = vast.solve(&options, english).unwrap().outcome;
    assert_eq!((outcome.verdict, outcome.end), (Verdict::Unknown, End::Cancelled));
    assert!(matches!(vast.hint(&options, english), Err(Failure::Cancelled)));
    assert!(matches!(Figure::solved(&vast, &options), Err(Failure::Cancelled)));
    assert_eq!(vast.crosscheck(&[], None, &options, english).unwrap().agree, None);
    assert!(vast.prove(&options, english).unwrap().1.is_none());

    assert!(matches!(
        Game::new(empty(4, Rules::Str8ts)).dimacs(&options, std::io::sink()),
        Err(Failure::Cancelled)
    ));

    let mut recipe = Recipe::default();
    (recipe.size, recipe.cancel) = (64, after(50));
    let [error] =
        Series::new(recipe).unwrap().take(9).map(Result::unwrap_err).collect_array().unwrap();
    assert!(
        to_string(&ErrorObject::not_made(&error, english))
            .unwrap()
            .ends_with(r#""cancelled":true}"#)
    );
    let mut booklet = Booklet::default();
    (booklet.puzzles, booklet.cancel) = (vec![Figure::new(&vast); 9], after(2));
    assert_eq!(booklet.pdf(), Err(RenderError::Cancelled));
}

/// Wherever the work is stopped, it says so or gives the whole answer.
#[test]
fn cancelling_at_any_point_changes_no_answer() {
    let hard: Game = games(project("tests/data/explained.txt")).remove(1);
    let (mut options, english) = (Options::default(), Language::English);
    let whole = (
        hard.explain(&options, english).unwrap(),
        hard.grade(&options, english).unwrap(),
        hard.check(&options).unwrap(),
    );
    let mut cancelled = [0; 3];
    let points =
        (0..40).chain((1..40).map(|step| step * step * 4)).chain([usize::MAX]).collect_vec();
    for &asks in &points {
        options.cancel = after(asks);
        match hard.explain(&options, english) {
            Err(Failure::Cancelled) => cancelled[0] += 1,
            result => assert!(result.unwrap() == whole.0, "{asks}"),
        }
        options.cancel = after(asks);
        match hard.grade(&options, english) {
            Err(Failure::Cancelled) => cancelled[1] += 1,
            result => assert_eq!(result.unwrap(), whole.1),
        }
        options.cancel = after(asks);
        match hard.check(&options).unwrap() {
            check if check.cancelled && !check.has_passed() => cancelled[2] += 1,
            check => assert_eq!(check, whole.2),
        }
    }
    assert!(cancelled.iter().all(|count| (2..points.len()).contains(count)), "{cancelled:?}");
}

//! What must be the same natively and as WebAssembly. `npm run test:portable`, in `web/`, runs
//! this file there.

use std::fmt::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use str8ts_sat::*;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// FNV-1a, which stands for a long text in the snapshot.
fn digest(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

fn limited(timeout: Duration) -> Options {
    let mut options = Options::default();
    options.timeout = Some(timeout);
    options
}

#[test]
fn a_seed_gives_the_same_puzzles_and_they_get_the_same_answers() {
    let options = limited(Duration::from_secs(3600));
    let mut text = String::new();
    for (size, rules, level, count) in [
        (6, Rules::Str8tsB, None, 2),
        (9, Rules::Str8ts, Some(Level::Gentle), 2),
        (9, Rules::Str8ts, Some(Level::Extreme), 3),
        (9, Rules::Str8tsX, Some(Level::Tough), 1),
        (9, Rules::Str8tsBx, None, 1),
        (9, Rules::Sudoku, Some(Level::Diabolical), 2),
        (12, Rules::Str8ts, Some(Level::Extreme), 2),
        (16, Rules::Str8ts, Some(Level::Diabolical), 1),
        (16, Rules::Sudoku, Some(Level::Tough), 1),
    ] {
        let mut recipe = Recipe::default();
        (recipe.size, recipe.rules, recipe.levels, recipe.seed) =
            (size, rules, Vec::from_iter(level), "same".into());
        // A time limit that is not reached changes nothing.
        recipe.timeout = options.timeout.filter(|_| cfg!(target_arch = "wasm32"));
        for Generated { game, level, .. } in
            Series::new(recipe).unwrap().take(count).map(Result::unwrap)
        {
            let answers = [
                serde_json::to_string(&game),
                serde_json::to_string(&game.solve(&options, Language::English).unwrap()),
                serde_json::to_string(&game.explain(&options, Language::German).unwrap()),
                serde_json::to_string(&game.grade(&options, Language::English).unwrap()),
                serde_json::to_string(&game.check(&options).unwrap()),
                Ok(Figure::new(&game).svg()),
            ];
            write!(text, "{size} {rules} {level}").unwrap();
            answers
                .into_iter()
                .for_each(|json| write!(text, " {:016x}", digest(&json.unwrap())).unwrap());
            text.push('\n');
        }
    }
    let mut recipe = Recipe::default();
    (recipe.max_clues, recipe.levels, recipe.seed) = (Some(8), vec![Level::Tough], "same".into());
    let sparse = Series::new(recipe).unwrap().next().unwrap().unwrap().game;
    let advice = serde_json::to_string(&sparse.report(&sparse.advise(10, &options).unwrap()));
    writeln!(text, "few clues {:016x}", digest(&advice.unwrap())).unwrap();
    #[cfg(not(target_arch = "wasm32"))]
    expect_test::expect_file!["snapshots/portable.txt"].assert_eq(&text);
    #[cfg(target_arch = "wasm32")]
    assert_eq!(text, include_str!("snapshots/portable.txt"));
}

#[test]
fn sat_counts_exactly_under_a_time_limit() {
    let latin_squares: Game = "0".repeat(32).parse().unwrap();
    let count = latin_squares.count(1000, &limited(Duration::from_secs(3600))).unwrap();
    assert_eq!((count.found, count.end), (576, End::Exhausted));
    let small: Game = ".##.\n...2\n.4..\n1b#3".parse().unwrap();
    assert!(small.prove(&limited(Duration::MAX), Language::English).unwrap().1.is_some());
}

#[test]
fn time_limits_and_cancelling_end_endless_work() {
    let endless: Game = ".".repeat(81).parse().unwrap();
    for &engine in Engine::ALL {
        let mut options = limited(Duration::from_millis(50));
        options.engine = engine;
        assert_eq!(endless.count(u64::MAX, &options).unwrap().end, End::TimedOut);
        let asks = AtomicUsize::new(0);
        options.timeout = None;
        options.cancel = Some(Cancel::when(move || asks.fetch_add(1, Ordering::Relaxed) > 20));
        assert_eq!(endless.count(u64::MAX, &options).unwrap().end, End::Cancelled);
    }
}

#[test]
fn an_external_solver_that_cannot_run_is_an_error() {
    let mut options = Options::default();
    options.solver = Solver::External("no/such".into());
    let result = ".".repeat(16).parse::<Game>().unwrap().count(1, &options);
    assert!(matches!(result, Err(Failure::Solver(SolverError::External { .. }))));
}

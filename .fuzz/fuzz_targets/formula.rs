//! Any text is a formula or an error, and a formula and its negation share out the solutions.
#![no_main]

use str8ts_sat::{Condition, Game, Options};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let solutions = |text: &str| {
        let game: Game = r#"{"digits":[[0,0,0],[0,0,0],[0,0,0]]}"#.parse().unwrap();
        let mut options = Options::default();
        options.condition = Some(text.parse::<Condition>().map_err(|error| error.to_string())?);
        game.count(100, &options).map(|count| count.found).map_err(|error| error.to_string())
    };
    if let Ok(with) = solutions(text)
        && let Ok(without) = solutions(&format!("~({text})"))
    {
        assert_eq!(with + without, 12);
    }
});

//! Any result, with the golden CNF or with any other, gives a verified grid or an error.
#![no_main]

use std::time::Duration;

use str8ts_sat::{Game, Language, Options, Verdict};

const GOLDEN: &str = include_str!("../../encodings/order.cnf");

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let (cnf, result) = text.split_once("%%\n").unwrap_or((GOLDEN, &text));
    let mut options = Options::default();
    options.timeout = Some(Duration::from_millis(50));
    if let Ok((game, solving)) =
        Game::decode(cnf.as_bytes(), result.as_bytes(), &options, Language::English)
    {
        assert!(cnf != GOLDEN || solving.outcome.verdict != Verdict::None);
        for grid in &solving.outcome.solutions {
            game.puzzle().verify(grid).unwrap();
        }
    }
});

//! Any bytes give puzzles or errors, and a puzzle that was read survives being written.
#![no_main]

use str8ts_sat::{Format, Options, Reader};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_last() else { return };
    let mut reader = Reader::new(text);
    if let Some(&format) = Format::ALL.get(usize::from(choice)) {
        reader = reader.format(format);
    }
    let results: Vec<_> = reader.take(text.len() + 3).collect();
    assert!((1..text.len() + 3).contains(&results.len()), "the reader ends, and is never silent");

    let format = Format::ALL[usize::from(choice) % Format::ALL.len()];
    for game in results.into_iter().flatten().take(3) {
        let mut written = Vec::new();
        let is_quick = format != Format::Code || game.puzzle().size() <= 6;
        if is_quick && game.write(format, &Options::default(), &mut written).is_ok() {
            let again = Reader::new(&written[..]).format(format).rules(game.puzzle().rules());
            let again: Vec<_> =
                again.map(|again| again.map(|again| again.puzzle().clone())).collect();
            assert_eq!(again, [Ok(game.puzzle().clone())]);
        }
    }
});

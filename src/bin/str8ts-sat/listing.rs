//! The solutions of `solve --all`, which are printed as they are found once there are many.

use std::time::{Duration, Instant};

use str8ts_sat::{Cancel, Diagram, Grid, Options, write_json};

use super::error::CommandError;
use super::item::Item;
use super::outcome;
use super::page::Page;
use super::status::Status;
use super::words::Phrase;

/// The most solutions that are held back for one puzzle: 16 MiB of the largest grids. With more, a
/// thread waits until it may print.
pub const MAX_HELD: usize = 4096;
/// How long a solution may be held back, which is too short to notice.
const MAX_DELAY: Duration = Duration::from_millis(100);
/// The bytes that are printed at once, which is what a pipe holds.
const BLOCK: usize = 1 << 16;
/// The text that comes before the first solution in JSON.
const KEY: &str = r#""solutions":["#;

struct Listing<'a, 'b> {
    item: &'a Item,
    page: &'a mut Page<'b>,
    held: Vec<Grid>,
    /// How many solutions have gone to the page.
    shown: usize,
    /// When output was last printed.
    since: Instant,
}

pub fn list(
    item: &Item,
    limit: u64,
    options: &Options,
    page: &mut Page,
) -> Result<Status, CommandError> {
    let (language, mut options, cancel) = (page.language(), options.clone(), Cancel::new());
    options.cancel = Some(cancel.clone());
    let mut listing = Listing { item, page, held: Vec::new(), shown: 0, since: Instant::now() };
    let mut written = Ok(());
    let solving = item.game.solve_each(limit, &options, language, |solution| {
        if written.is_ok() {
            written = listing.add(solution).inspect_err(|_| cancel.cancel());
        }
    });
    let Listing { held, shown, .. } = listing;
    if shown > 0 && page.is_json() && solving.is_err() {
        page.json_part(b"],\"complete\":false}\n");
    }
    let mut solving = written.and(solving.map_err(CommandError::from))?;
    if shown == 0 {
        solving.outcome.solutions = held;
        return outcome::show(item, solving, None, page);
    } else if page.is_json() {
        let object = json(&item.game.report(&solving));
        let (_, rest) = object.rsplit_once(KEY).expect("the object has the key");
        page.json_part(format!("{rest}\n").as_bytes());
    }
    let status = outcome::conclude(item, &solving, None, page);
    page.stats(item, Some(solving.outcome.stats));
    Ok(status)
}

fn json(value: &impl serde::Serialize) -> String {
    let mut json = Vec::new();
    write_json(value, &mut json).expect("results serialise");
    String::from_utf8(json).expect("JSON is text")
}

impl Listing<'_, '_> {
    /// Nothing is printed before the second solution, which settles the verdict.
    fn add(&mut self, solution: &Grid) -> Result<(), CommandError> {
        self.held.push(solution.clone());
        let is_due = self.since.elapsed() > MAX_DELAY;
        let starts = |count| count >= MAX_HELD || (count > 1 && is_due && self.page.has_turn());
        if self.shown == 0 && !starts(self.held.len()) {
            return Ok(());
        }
        for solution in std::mem::take(&mut self.held) {
            self.show(solution)?;
            if self.page.bytes() > BLOCK {
                self.page.print();
            }
        }
        if is_due {
            self.page.print();
            self.since = Instant::now();
        }
        Ok(())
    }

    fn show(&mut self, solution: Grid) -> Result<(), CommandError> {
        let (item, page, is_first) = (self.item, &mut *self.page, self.shown == 0);
        self.shown += 1;
        if page.is_json() {
            let opening = || {
                let game = json(&item.game);
                format!(r#"{},"verdict":"multiple",{KEY}"#, &game[..game.len() - 1])
            };
            page.json_part(if is_first { opening() } else { ",".into() }.as_bytes());
            page.json_part(json(&solution).as_bytes());
        } else if page.is_board() {
            if is_first {
                page.heading(item, "");
            }
            page.line(page.say(Phrase::Solution(self.shown)));
            page.board(&Diagram::new(item.puzzle(), &solution));
        } else {
            outcome::write_solution(item, solution, page)?;
        }
        Ok(())
    }
}

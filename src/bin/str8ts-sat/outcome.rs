//! The report of a search, which `solve`, `decode` and `prove` share.

use itertools::Itertools;
use str8ts_sat::{Diagram, Game, Grid, Marking, Outcome, Solving, Verdict};

use super::error::CommandError;
use super::item::Item;
use super::page::Page;
use super::status::Status;
use super::words::Phrase;

/// `advice` is the command's own next step, if it has one.
pub fn show(
    item: &Item,
    solving: Solving,
    advice: Option<Phrase>,
    page: &mut Page,
) -> Result<Status, CommandError> {
    if page.is_json() {
        page.json(&item.game.report(&solving));
    } else if page.is_board() {
        draw(item, &solving, page);
    }
    let status = conclude(item, &solving, advice, page);
    let stats = solving.outcome.stats;
    if !page.is_json() && !page.is_board() {
        write(item, solving.outcome, page)?;
    }
    page.stats(item, Some(stats));
    Ok(status)
}

/// The verdict in words, unless the output is JSON.
pub fn conclude(item: &Item, solving: &Solving, advice: Option<Phrase>, page: &mut Page) -> Status {
    let Outcome { verdict, end, .. } = solving.outcome;
    if page.is_board() {
        let label = page.say(Phrase::Verdict { verdict, is_conditional: solving.is_conditional });
        page.paragraph("", &format!("{label} {}", in_words(solving, advice, page)));
    } else if !page.is_json() {
        let more = match verdict {
            Verdict::Unique => String::new(),
            _ => format!(". {}", in_words(solving, advice, page)),
        };
        page.verdict(item, page.language().verdict(verdict), &more);
    }
    Status::of_search(verdict, end)
}

fn in_words(solving: &Solving, advice: Option<Phrase>, page: &Page) -> String {
    let advice = match solving.outcome.verdict {
        Verdict::None if solving.broken_rule.is_some() => Some(Phrase::CheckForTypo),
        Verdict::None if !solving.is_conditional => Some(Phrase::CheckForClash),
        _ => advice,
    };
    let advice = advice.map(|phrase| page.say(phrase));
    std::iter::once(solving.summary(page.language())).chain(advice).join(" ")
}

fn draw(item: &Item, solving: &Solving, page: &mut Page) {
    let (puzzle, solutions) = (item.puzzle(), &solving.outcome.solutions);
    page.heading(item, "");
    if solutions.is_empty() {
        let cells = solving.broken_rule.iter().flat_map(|violation| violation.cells());
        page.board(&Diagram::new(puzzle, puzzle.clues()).marking(Marking::Subject, cells));
    }
    for (number, solution) in (1..).zip(solutions) {
        if solutions.len() > 1 {
            page.line(page.say(Phrase::Solution(number)));
        }
        page.board(&Diagram::new(puzzle, solution));
    }
}

/// Each solution as a filled puzzle, or the puzzle unchanged if there is none.
fn write(item: &Item, outcome: Outcome, page: &mut Page) -> Result<(), CommandError> {
    if outcome.solutions.is_empty() && page.is_code() {
        page.tell(Phrase::NoCode { item });
    } else if outcome.solutions.is_empty() {
        page.data(item, &item.game)?;
    }
    outcome.solutions.into_iter().try_for_each(|solution| write_solution(item, solution, page))
}

pub fn write_solution(item: &Item, solution: Grid, page: &mut Page) -> Result<(), CommandError> {
    let filled = item.puzzle().with_grid(solution).expect("a solution fits its puzzle");
    page.data(item, &Game::new(filled).with_name(item.name().unwrap_or_default()))
}

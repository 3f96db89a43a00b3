//! The `hybrid` engine's way to a verdict: the native search and the learner take turns.
//!
//! The time of each is heavy-tailed, and they are slow on different puzzles. Turns are measured in
//! nodes and conflicts, so the result is the same on every machine.

use super::sink::Sink;
use super::{End, Query, Stats};
use crate::backend::Learner;
use crate::cnf::Answer;
use crate::encode::{Encoded, Numbering};
use crate::failure::Failure;
use crate::native::{Search, Stop};
use crate::puzzle::Grid;

/// The most solutions that a race can look for.
pub const MAX_SOLUTIONS: u64 = 2;

/// The nodes of the search's first turn, and then its nodes for every 16 of the learner's conflicts.
/// `docs/performance.md` has the reasons.
pub fn shares(size: usize) -> (u64, u64) {
    match size {
        ..=9 => (4000, 128),
        10..=16 => (1500, 16),
        _ => (6, 1),
    }
}

/// The learner, with the formula that it works on.
struct Rival<'a> {
    encoded: Encoded,
    learner: Learner<'a>,
    /// The solution that either side has found.
    known: Option<Grid>,
}

impl<'a> Rival<'a> {
    /// `None` if propagation finds a contradiction. Probing would cost the learner more than it saves.
    fn new(query: &Query<'a>, known: Option<&Grid>, stats: &mut Stats) -> Option<Rival<'a>> {
        log::debug!("the learner joins the search after {} nodes", stats.nodes);
        let mut board = query.restricted_board();
        board.settle().ok()?;
        let (style, numbering) =
            (query.options.solving_style(), Numbering::Compact(known.or(query.guess)));
        let mut encoded = Encoded::presolved(query.puzzle, board.candidates(), style, numbering);
        known.iter().for_each(|grid| encoded.block(query.puzzle, grid));
        *stats = Stats { nodes: stats.nodes, ..Stats::of(&encoded.cnf) };
        Some(Rival {
            learner: Learner::new(&encoded.cnf, query.deadline),
            encoded,
            known: known.cloned(),
        })
    }
}

/// Each side goes through all solutions on its own, so the race is over once either has done so.
pub fn run(
    query: &Query,
    (head_start, share): (u64, u64),
    sink: &mut Sink,
) -> Result<End, Failure> {
    let mut search = Search::new(query.restricted_board());
    let (mut grid, mut rival) = (query.puzzle.clues().clone(), None::<Rival>);
    loop {
        let conflicts = rival.as_ref().map_or(0, |rival| rival.learner.conflicts);
        let budget = (head_start + conflicts * share / 16).saturating_sub(search.nodes);
        let stop = search.next(&mut grid, budget, query.deadline);
        sink.stats.nodes = search.nodes;
        match stop {
            Stop::Solution => {}
            Stop::Exhausted => return Ok(End::Exhausted),
            Stop::Halted(halt) => return Ok(halt.into()),
            Stop::OutOfNodes if query.work.is_some_and(|work| conflicts >= work) => {
                return Ok(End::GaveUp);
            }
            Stop::OutOfNodes => {
                let known = (sink.found > 0).then_some(&grid);
                rival = rival.or_else(|| Rival::new(query, known, &mut sink.stats));
                let Some(Rival { encoded, learner, .. }) = &mut rival else {
                    return Ok(End::Exhausted);
                };
                let Some(answer) = learner.slice(&encoded.cnf, &[]) else { continue };
                sink.stats.add_call(Default::default());
                match answer {
                    Answer::Satisfiable(model) => grid = encoded.cells.grid(&model),
                    Answer::Unsatisfiable => return Ok(End::Exhausted),
                    Answer::Interrupted => return Ok(End::interrupted(query.deadline)),
                }
            }
        }
        if let Some(Rival { encoded, known, .. }) = &mut rival {
            if known.replace(grid.clone()).is_some_and(|known| known == grid) {
                continue;
            }
            encoded.block(query.puzzle, &grid);
        }
        if !sink.offer(&grid)? {
            return Ok(End::Limit);
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::*;
    use crate::puzzle::{Puzzle, Rules, Verdict};
    use crate::{Options, Recipe, Series};

    /// Minimal puzzles as they are, with a clue less, and with a clue changed.
    fn puzzles() -> Vec<Puzzle> {
        let kinds =
            [(9, Rules::Str8tsBx), (9, Rules::Str8tsX), (9, Rules::Sudoku), (11, Rules::Str8ts)];
        let forms = |(size, rules)| {
            let recipe =
                Recipe { size, rules, minimal: true, seed: "race".into(), ..Recipe::default() };
            let puzzle = Series::new(recipe).unwrap().next().unwrap().unwrap().game.puzzle;
            let clues = puzzle.clues().marks().collect_vec();
            let changes = clues.windows(2).take(4).flat_map(|two| {
                [None, Some(two[1].digit)].map(|digit| puzzle.with_clue(two[0].cell, digit))
            });
            changes.chain([puzzle.clone()]).collect_vec()
        };
        kinds.into_iter().flat_map(forms).collect()
    }

    #[test]
    fn the_verdict_does_not_depend_on_who_wins_or_when() {
        let mut verdicts = Vec::new();
        for puzzle in puzzles() {
            let wanted = Query::new(&puzzle, &Options::unpresolved()).decide(2).unwrap().verdict;
            let query = Query::fastest(&puzzle, Default::default());
            for shares in iproduct!([0, 3, 40, 400], [0, 16, 1000]) {
                let mut grids = Vec::new();
                let visit = &mut |grid: &Grid| grids.push(grid.clone());
                let end =
                    run(&query, shares, &mut Sink::new(&query, MAX_SOLUTIONS, visit)).unwrap();
                assert_eq!(Verdict::of(grids.len() as u64, end), wanted);
                assert!(grids.iter().all_unique());
            }
            verdicts.push(wanted);
        }
        assert!(
            [Verdict::None, Verdict::Unique, Verdict::Multiple]
                .iter()
                .all(|verdict| verdicts.contains(verdict))
        );
    }
}

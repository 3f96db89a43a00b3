//! Whether a puzzle has exactly one solution and the entries are right, and if not, why.

use std::ops::Not;

use super::mistakes::Mistakes;
use super::report::ResultKeys;
use super::slips::{likeliest_first, restores_symmetry};
use crate::failure::Failure;
use crate::puzzle::{Cell, Game, Mark, Notation, Verdict};
use crate::solve::Options;
use crate::solve::correction::{Correction, Fix, Move};
use crate::solve::diagnose::Examiner;

/// A large grid that is more clues than this short of one solution is not searched for a slip. That
/// takes many seconds in a sparse 25x25, which is a draft and no mistyped puzzle.
const MAX_CLUES_SHORT: usize = 5;

/// What [`Game::check`] finds. A list that does not apply to the verdict is empty.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Check {
    /// How many solutions the puzzle has. Entries do not count towards it.
    pub verdict: Verdict,
    /// Whether every white cell is filled, and rightly.
    pub finished: bool,
    /// With one solution or several: the empty cells where no solution has any of the pencil marks.
    pub missing: Vec<Cell>,
    /// With one solution or several: the entries that no solution has.
    pub wrong: Vec<Mark>,
    /// The entries that [visibly break a rule](Game::clashes), whatever the verdict.
    pub clashes: Vec<Mark>,
    /// With no solution: a minimal set of clues that cannot stand together. It is empty if the
    /// layout itself is impossible.
    pub conflict: Vec<Mark>,
    /// With no solution: every clue whose removal alone makes the puzzle solvable.
    pub suspects: Vec<Mark>,
    /// With no solution or several: all that takes back one slip and gives exactly one solution,
    /// the likeliest slip first. With several, no other digits are tried, and above 9x9 nothing
    /// is if more than five clues are `suggested`.
    #[serde(skip)]
    pub corrections: Vec<Correction>,
    /// The corrections that change one cell's digit or colour, in the same order.
    pub fixes: Vec<Fix>,
    /// Those that move a clue.
    pub moves: Vec<Move>,
    /// Those that swap a black cell with a white one.
    pub swaps: Vec<Move>,
    /// With several solutions: every cell that differs among them.
    pub ambiguous: Vec<Cell>,
    /// With several solutions: clues that together leave exactly one. Each of them is needed.
    pub suggested: Vec<Mark>,
    /// With one solution: every clue that could be dropped on its own.
    pub redundant: Vec<Mark>,
    /// With several solutions: whether each entry is part of some solution, but no solution has
    /// them all.
    #[serde(skip_serializing_if = "Not::not")]
    pub incompatible: bool,
    /// Whether the time limit cut the check short. Each list is then whole or empty.
    #[serde(skip_serializing_if = "Not::not")]
    pub timed_out: bool,
    /// Whether cancelling cut the check short, in the same way.
    #[serde(skip_serializing_if = "Not::not")]
    pub cancelled: bool,
    /// The game that was checked, which the sentences speak of.
    #[serde(skip)]
    pub(super) game: Game,
    /// The cells of `missing` that the sentences name. They leave out those that lack their digit
    /// because a wrong entry has taken it, since that would tell where the digit belongs.
    #[serde(skip)]
    pub(super) own_missing: Vec<Cell>,
    #[serde(skip)]
    pub(super) notation: Notation,
}

impl ResultKeys for Check {
    const JUDGES_ENTRIES: bool = true;
}

impl Check {
    /// Whether the check ran to its end.
    pub fn is_complete(&self) -> bool {
        !(self.timed_out || self.cancelled)
    }

    /// Whether it ran to its end, and does not depend on an [unread](Game::unread) cell. A wrong
    /// entry decides it, whatever such a cell holds.
    pub fn is_decided(&self) -> bool {
        self.is_complete() && (self.game.unread.is_empty() || !self.wrong.is_empty())
    }

    /// Whether it is decided, and found one solution and no wrong entry.
    pub fn has_passed(&self) -> bool {
        self.is_decided() && self.verdict == Verdict::Unique && self.wrong.is_empty()
    }

    /// Whether the likeliest correction restores the symmetry of the black cells. A puzzle with several
    /// solutions then more likely has such a slip than lacks a clue.
    pub fn blames_layout(&self) -> bool {
        self.corrections.first().is_some_and(|&first| restores_symmetry(self.game.puzzle(), first))
    }

    fn correct(&mut self, found: Vec<Correction>) {
        self.corrections = likeliest_first(self.game.puzzle(), found);
        for &correction in &self.corrections {
            match correction {
                Correction::Fix(fix) => self.fixes.push(fix),
                Correction::Move(step) => self.moves.push(step),
                Correction::Swap(step) => self.swaps.push(step),
            }
        }
    }

    /// Adds the findings one by one, so that stopping short keeps what was finished.
    fn fill(&mut self, examiner: &Examiner, game: &Game) -> Result<(), Failure> {
        let entries = game.entries();
        let outcome = examiner.outcome()?;
        self.verdict = outcome.verdict;
        match (outcome.verdict, &outcome.solutions[..]) {
            (Verdict::None, _) => {
                self.suspects = examiner.suspects()?;
                self.correct(examiner.corrections_of_none(&self.suspects)?);
                // Last, since it asks about ever emptier grids, which are hard when they are large.
                self.conflict = examiner.conflict(&self.suspects)?;
            }
            (Verdict::Unique, [solution]) => {
                Mistakes { wrong: self.wrong, missing: self.missing } = game.mistakes(solution)?;
                let is_taken = |cell: Cell| {
                    let mut takers =
                        self.wrong.iter().filter(|entry| Some(entry.digit) == solution[cell]);
                    takers.any(|entry| {
                        let mut units = game.puzzle().units();
                        units.any(|(_, cells)| cells.contains(&cell) && cells.contains(&entry.cell))
                    })
                };
                self.own_missing =
                    self.missing.iter().copied().filter(|&cell| !is_taken(cell)).collect();
                self.redundant = examiner.redundant(solution)?;
            }
            (Verdict::Multiple, [solution, _]) => {
                self.missing = examiner.missing(&game.pencil_by_cell(), solution)?;
                self.own_missing = self.missing.clone();
                self.wrong = examiner.ruled_out(entries)?;
                self.incompatible = self.wrong.is_empty() && examiner.rules_out(entries)?;
                self.ambiguous = examiner.ambiguous(solution)?;
                self.suggested = examiner.suggested(solution)?;
                if !game.puzzle().is_large() || self.suggested.len() <= MAX_CLUES_SHORT {
                    self.correct(examiner.corrections_of_several(solution)?);
                }
            }
            _ => outcome.end.decided()?,
        }
        Ok(())
    }
}

impl Game {
    /// Tells whether the puzzle has exactly one solution and the entries are right, and if not,
    /// why. Of `options`, only `notes`, `notation`, the time limit and cancelling count.
    ///
    /// ```
    /// use str8ts_sat::{Game, Language, Options, Verdict};
    ///
    /// let mistyped: Game = ".##.\n...2\n.1..\n1b#3".parse()?;
    /// let check = mistyped.check(&Options::default())?;
    /// assert_eq!((check.verdict, check.suspects[0].to_string()), (Verdict::None, "r3c2=1".into()));
    /// assert_eq!(check.sentences(Language::German, None)[0], "Das Rätsel hat keine Lösung.");
    ///
    /// let mended = Game::new(check.fixes[0].apply(mistyped.puzzle())?);
    /// assert!(mended.check(&Options::default())?.has_passed());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, options: &Options) -> Result<Check, Failure> {
        let examiner = Examiner { puzzle: self.puzzle(), deadline: options.deadline() };
        let game = if options.notes { &self.without_any_pencil() } else { self };
        let mut check = Check {
            verdict: Verdict::Unknown,
            finished: self.is_solved(),
            missing: Vec::new(),
            wrong: Vec::new(),
            clashes: self.clashes(),
            conflict: Vec::new(),
            suspects: Vec::new(),
            corrections: Vec::new(),
            fixes: Vec::new(),
            moves: Vec::new(),
            swaps: Vec::new(),
            ambiguous: Vec::new(),
            suggested: Vec::new(),
            redundant: Vec::new(),
            incompatible: false,
            timed_out: false,
            cancelled: false,
            game: game.clone(),
            own_missing: Vec::new(),
            notation: options.notation,
        };
        match check.fill(&examiner, game) {
            Err(Failure::TimedOut) => check.timed_out = true,
            Err(Failure::Cancelled) => check.cancelled = true,
            result => result?,
        }
        Ok(check)
    }
}

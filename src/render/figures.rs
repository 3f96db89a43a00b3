//! What is drawn of a puzzle for print, and whether it has a single solution.

use std::time::Duration;

use super::Figure;
use crate::deadline::Instant;
use crate::failure::Failure;
use crate::language::Language;
use crate::puzzle::{Game, Verdict};
use crate::solve::{Engine, Options};

/// The longest that a puzzle is solved just for its verdict. A published puzzle takes under a
/// millisecond, and an empty 64x64 a third of a second.
const CHECK_TIME: Duration = Duration::from_secs(1);
/// A larger grid is checked without SAT, since its clauses can take hundreds of megabytes.
const MAX_SAT_CHECK: usize = 36;

/// What [`Figures::of`] is to draw. The default is the game alone.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct FigureRequest {
    /// Whether the solution is drawn in place of the puzzle.
    pub solved: bool,
    /// Whether the solution is drawn too, for the back of a book.
    pub answer: bool,
    /// Whether empty cells show their candidates.
    pub candidates: bool,
    /// Whether a puzzle without a level is graded, for a book with chapters.
    pub graded: bool,
}

/// The figures of one puzzle, with the verdict that a setter should see before printing them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figures {
    /// The puzzle.
    pub puzzle: Figure,
    /// Its answer, if that was asked for.
    pub answer: Option<Figure>,
    /// If nothing needed a solution, this is [`Verdict::Unknown`] for a puzzle that takes over a second.
    pub verdict: Verdict,
    /// What remains of the time limit for drawing.
    pub time_left: Option<Duration>,
}

impl Figures {
    /// Solves and grades as far as the request needs it. If it needs a solution and there is none,
    /// that is [`Failure::NotUnique`].
    pub fn of(game: &Game, request: FigureRequest, options: &Options) -> Result<Figures, Failure> {
        let start = Instant::now();
        let time_left = || options.timeout.map(|time| time.saturating_sub(start.elapsed()));
        let options = || Options { timeout: time_left(), ..options.clone() };
        let (mut game, mut verdict, mut solved) = (game.clone(), None, None);
        if request.graded && game.level().is_none() {
            match game.grade(&options(), Language::default()) {
                Ok(grade) => {
                    (game, verdict) = (game.with_level(grade.level), Some(Verdict::Unique))
                }
                Err(Failure::NotUnique(found)) => verdict = Some(found),
                Err(failure) => return Err(failure),
            }
        }
        if request.solved || request.answer {
            (solved, verdict) = Some(Figure::solved(&game, &options())?).unzip();
        }
        let verdict = verdict.map_or_else(|| quick_verdict(&game, options()), Ok)?;
        let puzzle = match &solved {
            Some(solved) if request.solved => solved.clone(),
            _ if request.candidates => Figure::with_candidates(&game),
            _ => Figure::new(&game),
        };
        let answer = solved.filter(|_| request.answer);
        Ok(Figures { puzzle, answer, verdict, time_left: time_left() })
    }
}

/// The verdict, or [`Verdict::Unknown`] if it takes long. Half of the time is left for drawing, so
/// that a puzzle which is hard to solve is drawn all the same.
fn quick_verdict(game: &Game, mut options: Options) -> Result<Verdict, Failure> {
    options.timeout = Some(options.timeout.map_or(CHECK_TIME, |left| CHECK_TIME.min(left / 2)));
    if game.puzzle().size() > MAX_SAT_CHECK {
        options.engine = Engine::Native;
    }
    match game.solution(&options) {
        Ok(_) => Ok(Verdict::Unique),
        Err(Failure::NotUnique(verdict)) => Ok(verdict),
        Err(Failure::TimedOut | Failure::GaveUp) => Ok(Verdict::Unknown),
        Err(failure) => Err(failure),
    }
}

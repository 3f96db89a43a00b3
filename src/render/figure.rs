//! What one picture shows.

use crate::failure::Failure;
use crate::puzzle::{Game, Grid, Mark, Puzzle, Verdict};
use crate::solve::{Options, Query};

/// A puzzle to draw, with its clues in black and any other digits in blue.
///
/// ```
/// use str8ts_sat::{Figure, Game, Options};
///
/// let game: Game = ".##.\n...2\n.4..\n1b#3".parse()?;
/// assert!(Figure::new(&game).svg().starts_with("<svg"));
/// let (answer, _) = Figure::solved(&game, &Options::default())?;
/// assert_ne!(answer.svg(), Figure::new(&game).svg());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// The game, for its puzzle and its caption.
    pub(super) game: Game,
    /// The clues, and any digits solved or entered.
    pub(super) digits: Grid,
    pub(super) candidates: Vec<Mark>,
    pub(super) is_monochrome: bool,
}

impl Figure {
    /// A game with its entries.
    pub fn new(game: &Game) -> Figure {
        Figure {
            game: game.clone(),
            digits: game.filled(),
            candidates: Vec::new(),
            is_monochrome: false,
        }
    }

    /// The same with the [candidates](Game::candidates) of its empty cells, small and in grey.
    pub fn with_candidates(game: &Game) -> Figure {
        Figure { candidates: game.all_candidates(), ..Figure::new(game) }
    }

    /// A game with a verified solution, and the verdict, which tells whether there are others.
    /// Having none is [`Failure::NotUnique`].
    pub fn solved(game: &Game, options: &Options) -> Result<(Figure, Verdict), Failure> {
        let outcome = Query::new(game.puzzle(), options).decide(2)?;
        let digits =
            outcome.solutions.into_iter().next().ok_or(Failure::NotUnique(outcome.verdict))?;
        Ok((Figure { digits, ..Figure::new(game) }, outcome.verdict))
    }

    /// The same for black ink only. Clues are still bold, and other digits are not. The diagonals of
    /// Str8ts X keep their tint.
    pub fn monochrome(self) -> Figure {
        Figure { is_monochrome: true, ..self }
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.game.puzzle()
    }
}

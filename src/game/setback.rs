//! Work that gave no result, although nothing went wrong.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::report::{Report, ResultKeys};
use crate::failure::Failure;
use crate::language::{Language, Message};
use crate::puzzle::{Game, Verdict};
use crate::solve::End;

/// What stands in place of a result if the work needs exactly one solution and the puzzle has none
/// or several, or if the work was cut short.
///
/// ```
/// use str8ts_sat::{Game, Hint, Language, Options, Setback};
///
/// let empty: Game = ".".repeat(16).parse()?;
/// let failure = empty.hint(&Options::default(), Language::German).unwrap_err();
/// let setback = Setback::of::<Hint>(&empty, &failure, Language::German).unwrap();
/// assert_eq!(
///     serde_json::to_string(&setback)?,
///     r#"{"verdict":"multiple","message":"Das Rätsel hat mehrere Lösungen","missing":[],"steps":[],"wrong":[]}"#
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setback {
    /// The puzzle's verdict, or [`Verdict::Unknown`] if the work was cut short.
    pub verdict: Verdict,
    /// The cause in words, with any rule that the clues plainly break.
    pub message: String,
    end: End,
    lists: &'static [&'static str],
}

impl Setback {
    /// The setback in place of a `T`, or `None` if the failure is an error.
    pub fn of<T: Report>(game: &Game, failure: &Failure, language: Language) -> Option<Setback> {
        let (verdict, end) = match *failure {
            Failure::NotUnique(verdict) => (verdict, End::Exhausted),
            Failure::TimedOut => (Verdict::Unknown, End::TimedOut),
            Failure::Cancelled => (Verdict::Unknown, End::Cancelled),
            Failure::GaveUp => (Verdict::Unknown, End::GaveUp),
            _ => return None,
        };
        let violation = game.puzzle().broken_rule();
        let message = language.wording().message(Message::Setback(failure, violation));
        Some(Setback { verdict, message, end, lists: T::LISTS })
    }
}

impl ResultKeys for Setback {}

impl Serialize for Setback {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("verdict", &self.verdict)?;
        map.serialize_entry("message", &self.message)?;
        self.lists.iter().try_for_each(|key| map.serialize_entry(key, &[0u8; 0]))?;
        self.end.add_key(&mut map)?;
        map.end()
    }
}

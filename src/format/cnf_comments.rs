//! The comments of an exported CNF, which carry the puzzle so that a model can be decoded.

use itertools::Itertools;

use super::{Format, Reader, comma};
use crate::cnf::AtMostOne;
use crate::encode::{Condition, Style};
use crate::puzzle::Puzzle;
use crate::text::{UnknownName, excerpt};

const SIGNATURE: &str = "str8ts-sat cnf version";
const VERSION: &str = "1";
/// Some solvers fail on long comments, so a condition is split into pieces of this length.
const CONDITION_PIECE: usize = 100;
/// For the same reason, a name is cut off here.
const MAX_NAME: usize = 90;
/// How many characters of an unknown version a message quotes. A real version is a short number.
const VERSION_EXCERPT: usize = 10;

/// Why a file is not a CNF that [`Game::dimacs`](crate::Game::dimacs) wrote.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum CnfError {
    #[error(transparent)]
    Io(std::io::Error),
    /// It is not DIMACS. The text tells where and why.
    #[error("{0}")]
    Syntax(String),
    #[error("its comments carry no puzzle")]
    NoPuzzle,
    #[error("it has format version {0}, which this release does not read")]
    Version(String),
    #[error("the puzzle in its comments is damaged: {0}")]
    Damaged(String),
}

/// The puzzle that a CNF encodes, with its name and any extra condition.
pub struct CnfComments {
    pub puzzle: Puzzle,
    pub name: Option<String>,
    pub condition: Option<Condition>,
}

impl CnfComments {
    /// The comment lines. Each starts with one of our keywords, so that a user's text cannot be
    /// taken for a directive to the solver.
    pub fn lines(&self, style: Style, presolved: bool) -> Vec<String> {
        let puzzle = &self.puzzle;
        let size = puzzle.size();
        let mut lines = vec![format!("{SIGNATURE} {VERSION}")];
        lines.extend(self.name.iter().map(|name| format!("name {}", excerpt(name, MAX_NAME))));
        lines.push(format!("rules {}", puzzle.rules()));
        lines.extend(comma::rows(puzzle).map(|row| format!("row {row}")));
        if let Some(condition) = &self.condition {
            let text = condition.to_string();
            let pieces = text.chars().filter(|c| !c.is_whitespace()).chunks(CONDITION_PIECE);
            lines.extend(
                pieces.into_iter().map(|piece| format!("where {}", piece.collect::<String>())),
            );
        }
        let Style { encoding, at_most_one, .. } = style;
        lines.push(format!("encoding {encoding}{}", if presolved { ", presolved" } else { "" }));
        lines
            .extend((at_most_one != AtMostOne::Auto).then(|| format!("at-most-one {at_most_one}")));
        lines.push(format!(
            "variable ((row-1)*{size} + (column-1))*{size} + digit: the cell holds the digit"
        ));
        lines
    }

    /// The encoding that the comments name. That of a presolved CNF is refused.
    pub fn style(comments: &[&str]) -> Result<Style, UnknownName> {
        let value = |key| comments.iter().find_map(|line| line.strip_prefix(key));
        let at_most_one = value("at-most-one ").map_or(Ok(AtMostOne::Auto), str::parse)?;
        Ok(Style {
            encoding: value("encoding ").unwrap_or_default().parse()?,
            at_most_one,
            ..Style::default()
        })
    }

    pub fn parse(comments: &[&str]) -> Result<CnfComments, CnfError> {
        let values = |key: &'static str| {
            comments.iter().filter_map(move |line| line.strip_prefix(key)?.strip_prefix(' '))
        };
        match values(SIGNATURE).next() {
            Some(VERSION) => {}
            Some(other) => return Err(CnfError::Version(excerpt(other, VERSION_EXCERPT))),
            None => return Err(CnfError::NoPuzzle),
        }
        let damaged = |cause: &dyn std::fmt::Display| CnfError::Damaged(cause.to_string());
        let rules = values("rules").next().unwrap_or_default().parse().map_err(|e| damaged(&e))?;
        let text = format!("{}\n{}", values("row").count(), values("row").join("\n"));
        let reader = Reader::of_text(&text).format(Format::Comma).rules(rules);
        let puzzle = reader.only().map_err(|e| damaged(&e.cause()))?.puzzle;
        let name = values("name").next().map(String::from);
        let condition = Some(values("where").join("")).filter(|text| !text.is_empty());
        let condition =
            condition.map(|text| text.parse::<Condition>()).transpose().map_err(|e| damaged(&e))?;
        Ok(CnfComments { puzzle, name, condition })
    }
}

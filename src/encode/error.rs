//! Why a CNF cannot be read back.

/// Why a file is not a CNF that [`dimacs`](crate::dimacs) wrote.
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

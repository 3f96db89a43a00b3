//! Engines and verdicts, and what is built on them: counts, proofs, cross-checks and diagnosis.

mod census;
mod claim;
pub mod correction;
pub mod crosscheck;
pub mod diagnose;
mod engines;
mod exchange;
mod options;
mod outcome;
mod possible;
mod query;
mod race;
mod redundancy;
mod sat;
mod sink;
mod tally;

pub use census::{Census, candidates_left};
pub use claim::{Flaw, Proof, prove, verify};
pub use exchange::{decode, decode_model, export};
pub use options::{Engine, Options};
pub use outcome::{Count, End, Outcome, Stats};
pub use query::Query;
pub use redundancy::RedundancyCheck;

//! Engines and verdicts, and what is built on them: counts, proofs, cross-checks and diagnosis.

pub mod crosscheck;
pub mod diagnose;
mod engines;
mod exchange;
mod options;
mod outcome;
mod query;
mod redundancy;
mod sat;
mod sink;

pub use exchange::{Proof, decode, export, prove};
pub use options::{Engine, Options};
pub use outcome::{Count, End, Outcome, Stats};
pub use query::Query;
pub use redundancy::RedundancyCheck;

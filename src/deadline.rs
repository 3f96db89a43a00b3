//! The moment at which work on a puzzle has to stop.

use std::time::{Duration, Instant};

/// A point in time, or never.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deadline(Option<Instant>);

/// Work stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedOut;

impl Deadline {
    /// `timeout` from now. One too long for the clock never passes.
    pub fn after(timeout: Option<Duration>) -> Deadline {
        Deadline(timeout.and_then(|timeout| Instant::now().checked_add(timeout)))
    }

    pub fn is_set(self) -> bool {
        self.0.is_some()
    }

    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|end| Instant::now() >= end)
    }

    pub fn check(self) -> Result<(), TimedOut> {
        if self.has_passed() { Err(TimedOut) } else { Ok(()) }
    }
}

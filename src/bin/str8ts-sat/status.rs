//! Exit codes.

use std::process::ExitCode;

use str8ts_sat::{End, Verdict};

/// How a command went. In a batch, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success,
    Negative,
    Undecided,
    Failed,
}

impl Status {
    /// After a search for solutions.
    pub fn of_search(verdict: Verdict, end: End) -> Status {
        match verdict {
            _ if !end.is_decided() => Status::Undecided,
            Verdict::None => Status::Negative,
            _ => Status::Success,
        }
    }

    pub fn code(self) -> u8 {
        match self {
            Status::Success => 0,
            Status::Negative => 1,
            Status::Failed => 2,
            Status::Undecided => 3,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        status.code().into()
    }
}

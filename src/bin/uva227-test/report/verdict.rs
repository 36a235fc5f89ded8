//! Determines the verdict for the outcome of a case.

use super::whitespace::{WhitespaceDifference, compare_whitespace};
use crate::outcome::{Limit, Mebibytes, Outcome, Status, Termination};
use std::fmt;

/// The reason that a case failed.
#[derive(Clone, Copy, Debug)]
pub enum Verdict {
    LimitExceeded(Limit),
    RuntimeError(Status),
    PresentationError,
    WrongAnswer,
}

impl Verdict {
    /// Compares `outcome` with the `expected` output. Returns `None` if the case passed.
    pub fn from_outcome(outcome: &Outcome, expected: &str) -> Option<Verdict> {
        let actual = String::from_utf8_lossy(&outcome.stdout);
        Some(match outcome.termination {
            Termination::LimitExceeded(limit) => Verdict::LimitExceeded(limit),
            Termination::Exited(status) if status != Status::SUCCESS => {
                Verdict::RuntimeError(status)
            }
            _ if actual == expected => return None,
            _ if compare_whitespace(&actual, expected) == Some(WhitespaceDifference::Format) => {
                Verdict::PresentationError
            }
            _ => Verdict::WrongAnswer,
        })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::LimitExceeded(Limit::Time(limit)) => {
                write!(f, "time limit exceeded ({limit:?})")
            }
            Verdict::LimitExceeded(Limit::Memory(Mebibytes(limit))) => {
                write!(f, "memory limit exceeded ({limit} MiB)")
            }
            Verdict::LimitExceeded(Limit::Output) => f.write_str("output limit exceeded"),
            Verdict::RuntimeError(status) => write!(f, "runtime error ({status})"),
            Verdict::PresentationError => f.write_str("presentation error"),
            Verdict::WrongAnswer => f.write_str("wrong answer"),
        }
    }
}

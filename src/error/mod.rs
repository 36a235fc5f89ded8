//! Error types and their messages.
//!
//! An [`Error`] for invalid input contains a [`Problem`], which under `--strict` may contain a
//! [`Rule`]. A [`Warning`] does not stop the run.

mod parse;
mod problem;
mod quote;
mod rule;
mod symbol;
mod warning;

pub(crate) use parse::convert_parse_error;
pub use problem::Problem;
pub(crate) use quote::quote_line;
pub use rule::Rule;
pub use symbol::Symbol;
pub use warning::Warning;

use crate::input::Place;
use std::io;

/// An error that ended a run.
///
/// ```
/// use uva227::{Error, Problem};
///
/// let result = uva227::solve("ABCDE\nFG\n".as_bytes(), std::io::sink());
/// let Err(Error::Input { place, problem }) = result else { return Err("expected an error") };
/// assert_eq!((place.line, place.column, place.puzzle), (2, 3, 1));
/// std::assert_matches!(problem, Problem::ShortRow { row: 2, .. });
/// # Ok::<(), &str>(())
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is invalid. The answers to all earlier puzzles have been written.
    #[error("{place}: puzzle {}: {problem}", place.puzzle)]
    Input {
        /// The position of the error.
        place: Place,
        /// The cause of the error.
        problem: Problem,
    },
    /// The input could not be read.
    #[error("cannot read the input: {0}")]
    Read(io::Error),
    /// The output could not be written.
    #[error("cannot write the output: {0}")]
    Write(io::Error),
    /// The trace could not be written. All answers have been written.
    #[error("cannot write the trace: {0}")]
    Trace(io::Error),
}

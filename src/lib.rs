//! Solves UVa 227 "Puzzle": slides the tiles of a 5x5 frame, and prints the result in the judge's
//! exact output format.
//!
//! ```
//! let input = "TRGSJ\nXDOKI\nM VLN\nWPABE\nUQHCF\nARRBBL0\nZ\n";
//! let mut output = Vec::new();
//! uva227::solve(input.as_bytes(), &mut output)?;
//! assert_eq!(
//!     output,
//!     b"Puzzle #1:\nT R G S J\nX O K L I\nM D V B N\nW P   A E\nU Q H C F\n"
//! );
//! # Ok::<(), uva227::Error>(())
//! ```
//!
//! [`Solver`] is [`solve`] with options. The three stages can also be used separately: [`Reader`],
//! [`Board::apply`] and [`Formatter`].
//!
//! ```
//! let board: uva227::Board = "ABCDE\nFGHIJ\nKL MN\nOPQRS\nTUVWX".parse()?;
//! assert_eq!(board.apply(b"AR")?.to_string(), "ABCDE\nFGI J\nKLHMN\nOPQRS\nTUVWX");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[clippy::msrv = "1.75"] // The module's documentation gives the reason.
mod engine;
mod error;
mod input;
mod output;
mod pipeline;
mod reader;
mod solver;
mod std_impls;
mod strict;
mod trace;
mod typos;

pub use engine::board::Board;
pub use engine::format::Formatter;
pub use engine::moves::{Direction, IllegalMove, Reason};
pub use error::{Error, Problem, Rule, Symbol, Warning};
pub use input::Place;
pub use reader::Reader;
pub use solver::{Solver, solve};

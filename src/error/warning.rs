//! Warnings about answers that a typo may have caused.

use super::Symbol;
use crate::input::Place;

/// A warning that an answer follows the problem's rules, but may be the result of a typo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    /// The moves of a puzzle contain a character that is not a move. The warning reports the first
    /// such character, even after an illegal move. At most five puzzles get this warning.
    #[error(
        "{place}: warning: puzzle {}: {symbol} is not a move, so the puzzle has no final configuration; {}",
        place.puzzle, describe_likely_cause(*symbol)
    )]
    NotAMove {
        /// The position of the character.
        place: Place,
        /// The character that is not a move.
        symbol: Symbol,
    },
    /// The number of suppressed warnings, reported at the end of the run.
    #[error(
        "warning: {puzzles} more {} a character that is not a move",
        if *puzzles == 1 { "puzzle has" } else { "puzzles have" }
    )]
    More {
        /// The number of puzzles whose [`Warning::NotAMove`] was suppressed.
        puzzles: u64,
    },
}

fn describe_likely_cause(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Char('O' | 'o') => "moves end with the digit 0, not the letter O",
        Symbol::Char('\u{ff10}') => "moves end with the ASCII digit 0, not the full-width one",
        Symbol::Char(',' | ';') => "moves need no separators",
        Symbol::Char('A'..='Z') => {
            "moves are A, B, L and R; if they end earlier, their 0 is missing"
        }
        _ => "moves are the capitals A, B, L and R",
    }
}

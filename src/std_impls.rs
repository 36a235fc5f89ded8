//! Standard trait implementations for the engine's types. They are outside the engine to keep their
//! messages out of the submissions.

use crate::engine::board::Board;
use crate::engine::format::Formatter;
use crate::engine::moves::{Direction, IllegalMove, Reason};
use crate::engine::parser::{Event, Parser};
use crate::engine::text::Text;
use crate::error::{Error, Problem, convert_parse_error, quote_line};
use crate::input::{Block, Place};
use std::fmt;
use std::str::FromStr;

fn format_rows(board: &Board) -> [String; 5] {
    board.rows().map(|row| String::from_iter(row.map(char::from)))
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        format_rows(self).fmt(f)
    }
}

/// Formats the five rows, without a final line ending.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format_rows(self).join("\n"))
    }
}

/// Parses exactly five rows, in any form that [`solve`](crate::solve) accepts.
impl FromStr for Board {
    /// Always [`Error::Input`].
    type Err = Error;

    fn from_str(text: &str) -> Result<Board, Error> {
        let mut rest = Text { bytes: text.as_bytes(), ends_input: true };
        let block = Block { text: rest, start: Place::START };
        let mut parser = Parser::new();
        let (offset, problem) = match parser.next_event(&mut rest) {
            Ok(Some(Event::Board(board))) => match text[block.find_offset(rest)..].trim_start() {
                "" => return Ok(board),
                trailing_text => (
                    text.len() - trailing_text.len(),
                    Problem::TextAfterBoard { text: quote_line(trailing_text.as_bytes()) },
                ),
            },
            Ok(_) => (0, Problem::MissingRow { row: 1 }),
            Err(error) => return Err(convert_parse_error(error, &parser, &block, rest)),
        };
        Err(Error::Input { place: block.locate(offset, 1), problem })
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Reason::Wall(Direction::Above) => "there is no tile above the gap",
            Reason::Wall(Direction::Below) => "there is no tile below the gap",
            Reason::Wall(Direction::Left) => "there is no tile left of the gap",
            Reason::Wall(Direction::Right) => "there is no tile right of the gap",
            Reason::NotAMove => "it is not one of A, B, L and R",
        })
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the move at index {} is illegal: {}", self.index, self.reason)
    }
}

impl std::error::Error for IllegalMove {}

impl fmt::Debug for Formatter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let answers = String::from_utf8_lossy(self.digits());
        f.debug_struct("Formatter").field("answers", &format_args!("{answers:0>1}")).finish()
    }
}

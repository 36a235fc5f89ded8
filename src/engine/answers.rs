//! Solves a complete input for the submissions, which need neither streaming nor error messages.

use super::format::Formatter;
use super::parser::{Event, Parser};
use super::text::Text;

/// A lending iterator over the answers to a complete input.
pub struct Answers<'a> {
    text: Text<'a>,
    parser: Parser,
    formatter: Formatter,
}

impl<'a> Answers<'a> {
    /// Creates an iterator that starts at the first puzzle of `input`.
    pub fn new(input: &'a [u8]) -> Answers<'a> {
        let text = Text { bytes: input, ends_input: true };
        Answers { text, parser: Parser::new(), formatter: Formatter::new() }
    }

    /// Returns the next answer, or `None` at the end of the input or on a parse error.
    pub fn next_answer(&mut self) -> Option<&[u8]> {
        let mut board = None;
        loop {
            match self.parser.next_event(&mut self.text).ok()?? {
                Event::Board(start) => board = Some(start),
                Event::Moves(moves) => board = board.and_then(|board| board.apply(moves).ok()),
                Event::UnicodeSpace(_) => {}
                Event::EndOfPuzzle => return Some(self.formatter.answer(board.as_ref())),
            }
        }
    }
}

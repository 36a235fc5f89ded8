//! A pull parser, for programs that implement their own loop.

use crate::engine::board::Board;
use crate::engine::parser::{Event, Parser};
use crate::engine::text::Text;
use crate::error::{Error, convert_parse_error};
use crate::input::{Input, Span};
use crate::typos::{SpanContent, TypoCheck};
use std::io::Read;
use std::{fmt, mem};

/// Splits input into boards and their moves, in constant memory.
///
/// It returns the same error as [`solve`](crate::solve), whether or not the caller reads the moves.
/// Some errors are detected only in the moves, so a board is known to be valid only after
/// [`next_moves`](Reader::next_moves) has returned `None` or [`next_board`](Reader::next_board) has
/// returned the next board.
///
/// ```
/// let input = "ABCDE\nFGHIJ\nKLMNO\nPQRS\nTUVWX\nAAA\nLLLL0\nZ\n";
/// let mut reader = uva227::Reader::new(input.as_bytes());
/// let mut board = reader.next_board()?.ok_or("no puzzle")?;
/// while let Some(moves) = reader.next_moves()? {
///     board = board.apply(moves)?;
/// }
/// assert_eq!(&board.rows()[0], b" ABCD");
/// assert_eq!(reader.next_board()?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<R> {
    input: Input<R>,
    /// The number of bytes of the current block that the parser has consumed.
    offset: usize,
    parser: Parser,
    typos: TypoCheck,
    state: State,
}

/// The item that the caller can read next.
#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Board,
    Moves,
    Finished,
}

/// An event that does not borrow the buffer, so that the reader can refill it.
enum OwnedEvent {
    Board(Board),
    /// Moves of this length, which end at the reader's offset.
    Moves(usize),
    Other,
}

impl<R: Read> Reader<R> {
    /// Creates a reader of `input`, which does not need to be buffered.
    pub fn new(input: R) -> Reader<R> {
        let (input, parser) = (Input::new(input), Parser::new());
        Reader { input, offset: 0, parser, typos: TypoCheck::new(), state: State::Board }
    }

    /// Skips any unread moves, and returns the next board. Returns `None` after the `Z` terminator,
    /// EOF or an error.
    ///
    /// # Errors
    /// Returns [`Error::Input`] for invalid input, and [`Error::Read`] for a failed read.
    pub fn next_board(&mut self) -> Result<Option<Board>, Error> {
        while self.state != State::Finished {
            if let OwnedEvent::Board(board) = self.read_event()? {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    /// Returns the next chunk of the current board's moves, for [`Board::apply`]. Returns `None`
    /// after their `0`.
    ///
    /// # Errors
    /// Returns [`Error::Input`] for invalid input, and [`Error::Read`] for a failed read.
    pub fn next_moves(&mut self) -> Result<Option<&[u8]>, Error> {
        while self.state == State::Moves {
            if let OwnedEvent::Moves(length) = self.read_event()? {
                return Ok(Some(&self.input.block().text.bytes[self.offset - length..self.offset]));
            }
        }
        Ok(None)
    }

    /// Parses one event, or else reads one block.
    fn read_event(&mut self) -> Result<OwnedEvent, Error> {
        // An early return on an error leaves the state `Finished`.
        let state = mem::replace(&mut self.state, State::Finished);
        let block = self.input.block();
        let mut text = Text { bytes: &block.text.bytes[self.offset..], ..block.text };
        let event = self.parser.next_event(&mut text);
        self.offset = block.find_offset(text);
        let span = |bytes| Span::new(bytes, &block, text, self.parser.puzzle_number());
        let owned_event;
        (self.state, owned_event) = match event {
            Ok(Some(Event::Board(board))) => {
                self.typos.check_board(board, || span(&[]))?;
                (State::Moves, OwnedEvent::Board(board))
            }
            Ok(Some(Event::Moves(moves))) => {
                self.typos.check_moves(|| span(moves), SpanContent::Unknown).result?;
                (State::Moves, OwnedEvent::Moves(moves.len()))
            }
            Ok(Some(Event::UnicodeSpace(space))) => {
                self.typos.check_moves(|| span(space), SpanContent::OnlyMovesAndBlanks).result?;
                (State::Moves, OwnedEvent::Other)
            }
            Ok(Some(Event::EndOfPuzzle)) => (State::Board, OwnedEvent::Other),
            Ok(None) if self.parser.is_finished() => (State::Finished, OwnedEvent::Other),
            Ok(None) => {
                self.offset = 0;
                self.input.next_block().map_err(Error::Read)?;
                (state, OwnedEvent::Other)
            }
            Err(error) => return Err(convert_parse_error(error, &self.parser, &block, text)),
        };
        Ok(owned_event)
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = self.input.block().locate(self.offset, self.parser.puzzle_number());
        f.debug_struct("Reader")
            .field("place", &place)
            .field("state", &self.state)
            .finish_non_exhaustive()
    }
}

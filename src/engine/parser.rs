//! An incremental parser that converts complete lines to events.

use super::board::Board;
use super::fast_path;
use super::line::{self, Content, Line, RowError};
use super::row::SIDE_LENGTH;
use super::scan;
use super::text::{BYTE_ORDER_MARK, Text, skip_blanks, split_first};

/// An item that the parser has read.
pub enum Event<'a> {
    /// The start of a puzzle.
    Board(Board),
    /// A chunk of the moves, for `Board::apply`. It never splits a character.
    Moves(&'a [u8]),
    /// A non-ASCII space among the moves, which must not be passed to `Board::apply`.
    UnicodeSpace(&'a [u8]),
    /// The `0`, and the rest of its line.
    EndOfPuzzle,
}

/// A syntax error. `row` is zero-based, and `index` is the offset of the invalid byte in the text,
/// which is positioned at the invalid row or after the `0`.
pub enum ParseError {
    InvalidRow { row: usize, error: RowError, index: usize },
    InvalidGapCount,
    TextAfterZero,
    MissingRow { row: usize },
    MissingZero,
}

/// The element that the parser expects next.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    ByteOrderMark,
    Board,
    Row(usize),
    Moves,
    LineEndingAfterZero,
    Finished,
}

/// The parse state, which persists from one `Text` to the next.
pub struct Parser {
    state: State,
    puzzle_number: u64,
    rows: [Line; SIDE_LENGTH],
}

impl Parser {
    /// Creates a parser at the start of the input.
    pub fn new() -> Parser {
        Parser { state: State::ByteOrderMark, puzzle_number: 1, rows: [Line::EMPTY; SIDE_LENGTH] }
    }

    /// Returns the one-based number of the current puzzle.
    pub fn puzzle_number(&self) -> u64 {
        self.puzzle_number
    }

    /// Returns the rows that caused a `ParseError::InvalidGapCount`.
    pub fn rows(&self) -> &[Line; SIDE_LENGTH] {
        &self.rows
    }

    /// Returns whether the parser has read the `Z` terminator, or EOF where a board would start.
    pub fn is_finished(&self) -> bool {
        self.state == State::Finished
    }

    /// Consumes the next event from `text`. Returns `None` if `text` contains no further event.
    #[inline(always)]
    pub fn next_event<'a>(&mut self, text: &mut Text<'a>) -> Result<Option<Event<'a>>, ParseError> {
        if self.state == State::Moves && text.is_at_zero() {
            text.take(1);
            self.state = State::LineEndingAfterZero;
        }
        match self.state {
            State::Moves => return read_moves(text),
            State::LineEndingAfterZero => return self.finish_puzzle(text),
            State::Board => {
                if let Some(board) = fast_path::parse_board(text) {
                    self.state = State::Moves;
                    return Ok(Some(Event::Board(board)));
                }
            }
            _ => {}
        }
        // The copy lets `text` stay in registers.
        let mut rest = *text;
        let board = self.read_rows(&mut rest);
        text.bytes = rest.bytes;
        Ok(board?.map(Event::Board))
    }

    fn finish_puzzle<'a>(&mut self, text: &mut Text) -> Result<Option<Event<'a>>, ParseError> {
        if !text.take_line_ending() {
            text.bytes = skip_blanks(text.bytes);
            if !text.take_line_ending() {
                return if text.bytes.is_empty() {
                    Ok(None)
                } else {
                    Err(ParseError::TextAfterZero)
                };
            }
        }
        (self.state, self.puzzle_number) = (State::Board, self.puzzle_number + 1);
        Ok(Some(Event::EndOfPuzzle))
    }

    /// Parses a board in any accepted form, line by line.
    #[inline(never)]
    fn read_rows(&mut self, text: &mut Text) -> Result<Option<Board>, ParseError> {
        while !text.bytes.is_empty() || text.ends_input {
            match self.state {
                State::ByteOrderMark => {
                    text.bytes = text.bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text.bytes);
                    self.state = State::Board;
                }
                State::Board => self.start_row(0),
                State::Row(row) => {
                    let line = text.bytes;
                    match self.read_row(row, text) {
                        Ok(None) => {}
                        Ok(board) => return Ok(board),
                        Err(error) => {
                            text.bytes = line;
                            return Err(error);
                        }
                    }
                }
                _ => break,
            }
        }
        Ok(None)
    }

    fn start_row(&mut self, row: usize) {
        (self.state, self.rows[row]) = (State::Row(row), Line::EMPTY);
    }

    /// Parses one line, or a fragment of one, as the row with index `row`.
    fn read_row(&mut self, row: usize, text: &mut Text) -> Result<Option<Board>, ParseError> {
        let is_at_end = text.is_at_end();
        let line = &mut self.rows[row];
        if !line.read(text) && !line.is_invalid() {
            // The result depends on the next fragment.
            return Ok(None);
        }
        match (line.content(), line.error) {
            (Content::Z, _) if row == 0 => self.state = State::Finished,
            (Content::Blank, _) if row == 0 && is_at_end => self.state = State::Finished,
            (Content::Blank, _) if is_at_end => return Err(ParseError::MissingRow { row }),
            (Content::Blank, _) => self.start_row(row),
            (_, Some((error, index))) => return Err(ParseError::InvalidRow { row, error, index }),
            _ if row + 1 < SIDE_LENGTH => self.start_row(row + 1),
            _ => {
                self.state = State::Moves;
                return line::build_board(&self.rows).ok_or(ParseError::InvalidGapCount).map(Some);
            }
        }
        Ok(None)
    }
}

/// Consumes ASCII bytes up to the `0`, or else one non-ASCII character.
fn read_moves<'a>(text: &mut Text<'a>) -> Result<Option<Event<'a>>, ParseError> {
    let length = scan::find_first(text.bytes, |byte| (byte == b'0') | !byte.is_ascii());
    if length > 0 {
        return Ok(Some(Event::Moves(text.take(length))));
    }
    match split_first(text.bytes) {
        Some((b' ', rest)) => {
            Ok(Some(Event::UnicodeSpace(text.take(text.bytes.len() - rest.len()))))
        }
        Some((_, rest)) => {
            let continuation = rest.iter().take_while(|byte| matches!(byte, 0x80..=0xbf));
            Ok(Some(Event::Moves(text.take(1 + continuation.count()))))
        }
        None if text.ends_input => Err(ParseError::MissingZero),
        None => Ok(None),
    }
}

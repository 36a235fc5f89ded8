//! Validates a test file against the exact format of the problem statement:
//!
//! ```text
//! file   = puzzle* "Z" LF
//! puzzle = row row row row row (move+ LF)* move* "0" LF
//! row    = cell cell cell cell cell LF
//! ```
//!
//! A board's first cell is not `Z`.

mod board;

use crate::engine::moves::is_move;
use crate::engine::row::SIDE_LENGTH;
use crate::engine::scan;
use crate::engine::text::{BYTE_ORDER_MARK, Text, is_line_ending, skip_blanks};
use crate::error::{Problem, Rule, Symbol, quote_line};
use board::Cells;

/// The first format violation in a block.
pub(crate) struct Violation {
    pub(crate) offset: usize,
    pub(crate) problem: Problem,
}

/// The element that the validator expects next. Row numbers start at 1.
#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    BoardOrZ,
    Row(usize),
    LineOfMoves,
    MoreMoves,
    LineEndingAfterZero,
    Finished,
}

/// The validation state, which persists across blocks.
#[derive(Default)]
pub(crate) struct Validator {
    state: State,
    cells: Cells,
}

impl Validator {
    pub(crate) fn check(&mut self, block: Text) -> Result<(), Violation> {
        let mut text = block;
        let result = self.read(&mut text);
        result
            .map_err(|problem| Violation { offset: block.bytes.len() - text.bytes.len(), problem })
    }

    /// Consumes all of `text`. On an error, `text` is positioned at the first invalid byte.
    fn read(&mut self, text: &mut Text) -> Result<(), Problem> {
        while !text.bytes.is_empty() {
            self.state = match self.state {
                State::BoardOrZ => self.start_board(text)?,
                State::Row(row) => self.read_row(row, text)?,
                State::LineOfMoves => reject_blank_line(*text).map(|()| State::MoreMoves)?,
                State::MoreMoves => read_moves(text)?,
                State::LineEndingAfterZero => {
                    read_line_ending(text, |rest| Problem::TextAfterZero {
                        text: quote_line(rest),
                    })?;
                    State::BoardOrZ
                }
                State::Finished => return Err(Rule::TextAfterZ.into()),
            };
        }
        match self.state {
            _ if !text.ends_input => Ok(()),
            State::BoardOrZ => Err(Rule::MissingZ.into()),
            State::Row(row) => Err(Problem::MissingRow { row }),
            State::LineOfMoves | State::MoreMoves => Err(Problem::MissingZero),
            State::LineEndingAfterZero => Err(Rule::NoFinalNewline.into()),
            State::Finished => Ok(()),
        }
    }

    fn start_board(&mut self, text: &mut Text) -> Result<State, Problem> {
        self.cells = Cells::default();
        match text.bytes {
            bytes if bytes.starts_with(BYTE_ORDER_MARK) => Err(Rule::ByteOrderMark.into()),
            [b'z', rest @ ..] if is_blank_line(rest) => Err(Rule::SmallZ.into()),
            [b'Z', b'A'..=b'Z', ..] | [b'Z', b' ', b'A'..=b'Z', ..] => Err(Rule::FirstTileZ.into()),
            [b'Z', rest @ ..] => {
                text.bytes = rest;
                let build_error =
                    |rest: &[u8]| Rule::TextBesideZ(Symbol::decode_at(skip_blanks(rest), 0));
                read_line_ending(text, |rest| build_error(rest).into()).map(|()| State::Finished)
            }
            bytes if matches!(skip_blanks(bytes), [b'Z' | b'z', rest @ ..] if is_blank_line(rest)) => {
                Err(Rule::IndentedZ.into())
            }
            _ => Ok(State::Row(1)),
        }
    }

    fn read_row(&mut self, row: usize, text: &mut Text) -> Result<State, Problem> {
        reject_blank_line(*text)?;
        let line = text.bytes;
        self.cells.read_row(row, text)?;
        // At EOF, the missing rows or moves are reported instead of the missing LF.
        if !text.is_at_end() {
            read_line_ending(text, |_| Problem::LongRow { row, text: quote_line(line) })?;
        }
        Ok(if row < SIDE_LENGTH { State::Row(row + 1) } else { State::LineOfMoves })
    }
}

fn read_moves(text: &mut Text) -> Result<State, Rule> {
    let length = scan::find_first(text.bytes, |byte| !(is_move(byte) | (byte == b'\n')));
    let lines = text.take(find_empty_line(&text.bytes[..length]));
    match text.bytes.first() {
        _ if lines.ends_with(b"\n") => Ok(State::LineOfMoves),
        None => Ok(State::MoreMoves),
        Some(b'0') => {
            text.take(1);
            Ok(State::LineEndingAfterZero)
        }
        Some(b'\r') => Err(Rule::CarriageReturn),
        Some(_) => Err(Rule::NotAMove(Symbol::decode_at(text.bytes, 0))),
    }
}

/// Returns the index of the second of two consecutive LFs, or the length of `bytes`.
fn find_empty_line(bytes: &[u8]) -> usize {
    let pairs = bytes
        .iter()
        .zip(bytes.get(1..).unwrap_or_default())
        .map(|(&a, &b)| (a == b'\n') & (b == b'\n'));
    // Without an early exit this pass vectorizes, which halves the run time on long puzzles.
    if !pairs.clone().fold(false, |any, is_pair| any | is_pair) {
        return bytes.len();
    }
    1 + pairs.take_while(|&is_pair| !is_pair).count()
}

/// Consumes an LF. If other text is next, `build_problem` converts it to the error.
fn read_line_ending(
    text: &mut Text,
    build_problem: impl Fn(&[u8]) -> Problem,
) -> Result<(), Problem> {
    match text.bytes {
        [b'\n', rest @ ..] => text.bytes = rest,
        [b'\r', ..] => return Err(Rule::CarriageReturn.into()),
        [] => return Err(Rule::NoFinalNewline.into()),
        rest if is_blank_line(rest) => return Err(Rule::TrailingBlanks.into()),
        rest => return Err(build_problem(rest)),
    }
    Ok(())
}

fn reject_blank_line(text: Text) -> Result<(), Rule> {
    if is_blank_line(text.bytes) { Err(Rule::BlankLine) } else { Ok(()) }
}

fn is_blank_line(bytes: &[u8]) -> bool {
    skip_blanks(bytes).first().is_none_or(|&byte| is_line_ending(byte))
}

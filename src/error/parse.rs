//! Converts a `ParseError` to an [`Error`] with a message and a position.

use super::{Error, Problem, Symbol, quote_line};
use crate::engine::line::{Line, RowError};
use crate::engine::parser::{ParseError, Parser};
use crate::engine::row::{GAP, SIDE_LENGTH};
use crate::engine::text::Text;
use crate::input::Block;

/// Converts `error`, which `parser` returned with `rest` of `block` unread.
pub(crate) fn convert_parse_error(
    error: ParseError,
    parser: &Parser,
    block: &Block,
    rest: Text,
) -> Error {
    let mut offset = block.find_offset(rest);
    let text = quote_line(rest.bytes);
    let problem = match error {
        ParseError::InvalidRow { row, error, index } => {
            offset += index;
            match error {
                RowError::Tab => Problem::NotATile { row: row + 1, byte: b'\t' },
                RowError::NotATile => {
                    Problem::from_invalid_tile(row + 1, Symbol::decode_at(rest.bytes, index))
                }
                RowError::TooLong => Problem::LongRow { row: row + 1, text },
                RowError::TooShort => Problem::ShortRow { row: row + 1, text },
            }
        }
        ParseError::InvalidGapCount => build_gap_problem(parser.rows()),
        ParseError::TextAfterZero => Problem::TextAfterZero { text },
        ParseError::MissingRow { row } => Problem::MissingRow { row: row + 1 },
        ParseError::MissingZero => Problem::MissingZero,
    };
    Error::Input { place: block.locate(offset, parser.puzzle_number()), problem }
}

fn build_gap_problem(lines: &[Line; SIDE_LENGTH]) -> Problem {
    let find_rows = |predicate: fn(&Line) -> bool| -> Vec<usize> {
        (1..=SIDE_LENGTH).filter(|row| predicate(&lines[row - 1])).collect()
    };
    let rows = find_rows(|line| line.cells.contains(&GAP));
    if rows.is_empty() {
        return Problem::NoGap;
    }
    Problem::ManyGaps { rows, trimmed_rows: find_rows(|line| line.width < SIDE_LENGTH) }
}

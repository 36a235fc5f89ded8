//! Validates a board: five lines of five cells, which are 24 distinct capitals and one space.

use crate::engine::row::{GAP, SIDE_LENGTH};
use crate::engine::text::{Text, is_line_ending};
use crate::error::{Problem, Rule, Symbol, quote_line};

/// The cells of the current board that have been read.
#[derive(Default)]
pub(super) struct Cells {
    /// A bit set of the letters read.
    letters: u32,
    gap_row: Option<usize>,
}

impl Cells {
    /// Consumes the five cells of the one-based `row`. On an error, `text` is positioned at the
    /// first invalid byte.
    pub(super) fn read_row(&mut self, row: usize, text: &mut Text) -> Result<(), Problem> {
        let line = text.bytes;
        for column in 0..SIDE_LENGTH {
            let bit = match line.get(column) {
                Some(letter @ b'A'..=b'Z') => 1 << (letter - b'A'),
                Some(&GAP) if self.gap_row.is_none() => {
                    self.gap_row = Some(row);
                    continue;
                }
                _ => 0,
            };
            let needs_gap =
                self.gap_row.is_none() && (row, column) == (SIDE_LENGTH, SIDE_LENGTH - 1);
            if bit & !self.letters == 0 || needs_gap {
                text.take(column);
                return Err(self.diagnose_cell(row, column, line));
            }
            self.letters |= bit;
        }
        text.take(SIDE_LENGTH);
        Ok(())
    }

    /// Returns the problem with the byte of `line` at the zero-based `column`.
    fn diagnose_cell(&self, row: usize, column: usize, line: &[u8]) -> Problem {
        let symbol = match (line.get(column), self.gap_row) {
            (Some(b'\r'), _) => return Rule::CarriageReturn.into(),
            (Some(b'\n'), _) if column < SIDE_LENGTH - 1 => {
                return Problem::ShortRow { row, text: quote_line(line) };
            }
            (Some(b'\n'), None) => return Rule::TrimmedRow.into(),
            (Some(b'\n'), Some(_)) => return Rule::LostTile.into(),
            (None, _) => return Problem::MissingRow { row },
            _ => Symbol::decode_at(line, column),
        };
        match (symbol, self.gap_row) {
            (Symbol::Byte(_) | Symbol::Char('\0'), _) => Problem::from_invalid_tile(row, symbol),
            // For a title or a comment, the length is a more useful error than the invalid cell.
            _ if is_too_long(line) => Problem::LongRow { row, text: quote_line(line) },
            (Symbol::Char(' '), Some(first)) => {
                let rows = if first == row { vec![row] } else { vec![first, row] };
                Problem::ManyGaps { rows, trimmed_rows: Vec::new() }
            }
            (Symbol::Char(tile @ 'A'..='Z'), _) if self.letters >> (tile as u8 - b'A') & 1 == 1 => {
                Rule::RepeatedTile(tile).into()
            }
            (Symbol::Char('A'..='Z'), _) => Problem::NoGap,
            _ => Rule::NotACapital(symbol).into(),
        }
    }
}

/// Returns whether `line` has more than five ASCII characters, excluding trailing blanks.
fn is_too_long(line: &[u8]) -> bool {
    let length = line.iter().take_while(|&&byte| !is_line_ending(byte)).count();
    line[..length].trim_ascii_end().iter().filter(|byte| byte.is_ascii()).count() > SIDE_LENGTH
}

//! The fast path for a plain board, which has LF or CRLF directly after each row. It halves the run
//! time on short puzzles.
//!
//! It never reports an error; other input falls back to the general parser. A blank line or a `Z`
//! cannot be misread as a row, because that would give several gaps.

use super::board::Board;
use super::row::{Row, SIDE_LENGTH};
use super::text::Text;

/// Enough bytes to load a word from the fifth row, even after four CRLFs.
const LOOKAHEAD_LENGTH: usize = 4 * (SIDE_LENGTH + 2) + 8;

/// Consumes a plain board from `text`, if one is next.
#[inline(always)]
pub fn parse_board(text: &mut Text) -> Option<Board> {
    let lookahead = text.bytes.get(..LOOKAHEAD_LENGTH)?;
    let is_crlf = lookahead[SIDE_LENGTH - 1] == b'\r' || lookahead[SIDE_LENGTH] == b'\r';
    let (rows, length) =
        if is_crlf { load_rows(lookahead, b"\r\n") } else { load_rows(lookahead, b"\n") }?;
    let board = Board::from_rows(rows)?;
    text.take(length);
    Some(board)
}

/// Returns five unvalidated rows from `lookahead`, and their length in bytes.
#[inline(always)]
fn load_rows(lookahead: &[u8], line_ending: &[u8]) -> Option<([Row; SIDE_LENGTH], usize)> {
    let mut rows = [Row(0); SIDE_LENGTH];
    let mut length = 0;
    for row in &mut rows {
        let line = &lookahead[length..length + 8];
        if line[SIDE_LENGTH..].starts_with(line_ending) {
            *row = Row::load(line);
            length += SIDE_LENGTH + line_ending.len();
        } else if line[SIDE_LENGTH - 1..].starts_with(line_ending) {
            *row = Row::load(line).with_trailing_gap();
            length += SIDE_LENGTH - 1 + line_ending.len();
        } else {
            return None;
        }
    }
    Some((rows, length))
}

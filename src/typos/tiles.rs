//! Row predicates and formatting that several rules share.

use crate::engine::line::Line;
use crate::engine::moves::is_move;
use crate::engine::row::{GAP, SIDE_LENGTH};
use crate::error::quote_line;
use std::mem;

pub(super) fn are_distinct(rows: &[[u8; SIDE_LENGTH]]) -> bool {
    let mut seen = [false; 256];
    rows.as_flattened().iter().all(|&cell| !mem::replace(&mut seen[usize::from(cell)], true))
}

/// Returns whether `line`, which is among the moves, could be a row and could not be moves.
pub(super) fn is_row_of_tiles(line: &Line) -> bool {
    let has_non_move = line.cells.iter().any(|&cell| !is_move(cell) && cell != GAP);
    line.error.is_none() && has_non_move && !line.cells.contains(&b'0')
}

/// Quotes `row` for an error message.
pub(super) fn quote_row(row: [u8; SIDE_LENGTH]) -> String {
    quote_line(row.trim_ascii_end())
}

//! Detects a title or a duplicated row, which shifts the board's last row into the moves.

use super::tiles::{are_distinct, is_row_of_tiles, quote_row};
use crate::engine::board::Board;
use crate::engine::line::{Line, replace_star_with_gap};
use crate::engine::row::GAP;
use crate::error::Problem;

/// Rejects a `first_line` of moves that looks like a row, unless nothing indicates a shift: `board`
/// has 24 distinct capitals, and the line does not repeat row 5.
pub(super) fn check_next_line(board: Board, first_line: &Line) -> Result<(), Problem> {
    let rows @ [first, .., fifth] = board.rows();
    let is_canonical = || {
        let is_uppercase_or_gap = |&cell: &u8| cell.is_ascii_uppercase() || cell == GAP;
        rows.as_flattened().iter().all(is_uppercase_or_gap) && are_distinct(&rows)
    };
    if is_row_of_tiles(first_line)
        && (!is_canonical() || replace_star_with_gap(first_line.cells) == fifth)
    {
        return Err(Problem::SixRows { first_row: quote_row(first) });
    }
    Ok(())
}

//! Detects a missing row, which makes the first line of moves row 5.

use super::tiles::{are_distinct, is_row_of_tiles, quote_row};
use crate::engine::board::Board;
use crate::engine::line::{Content, Line};
use crate::engine::moves::is_move;
use crate::error::Problem;

/// Returns whether row 5 starts with four moves, which `check_board` requires for an error. This
/// prefilter on one word limits the cost of the rule to a few percent.
pub(super) fn may_have_four_rows(board: Board) -> bool {
    let first_four = (board.last_row().0 as u32).to_le_bytes();
    first_four.iter().fold(true, |all, &cell| all & is_move(cell))
}

/// Rejects `board` if row 5 has only moves, and is the first row to repeat a tile.
#[cold]
pub(super) fn check_board(board: &Board) -> Result<(), Problem> {
    let rows @ [.., fifth] = board.rows();
    if are_moves(fifth.trim_ascii_end()) && are_distinct(&rows[..4]) && !are_distinct(&rows) {
        return Err(Problem::FourRows { fifth_row: quote_row(fifth) });
    }
    Ok(())
}

/// Rejects `board` if row 5 is moves and their `0`. A `0` can also be a tile, so the `next` line
/// must be a row or the `Z`.
pub(super) fn check_next_line(board: Board, next: &Line) -> Result<(), Problem> {
    let [.., fifth] = board.rows();
    let is_moves = fifth.trim_ascii_end().strip_suffix(b"0").is_some_and(are_moves);
    if is_moves && (is_row_of_tiles(next) || next.content() == Content::Z) {
        return Err(Problem::FourRows { fifth_row: quote_row(fifth) });
    }
    Ok(())
}

fn are_moves(cells: &[u8]) -> bool {
    cells.iter().all(|&cell| is_move(cell))
}

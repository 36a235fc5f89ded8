//! Detects a missing or mistyped `0`, which makes the next board part of the moves.

use super::tiles::are_distinct;
use crate::engine::line::{self, Line};
use crate::engine::row::SIDE_LENGTH;
use crate::error::Problem;

/// The most recent consecutive lines of the moves that could be rows.
pub(super) struct RecentRows {
    /// A ring buffer; the order of the rows does not affect a board's validity.
    rows: [Line; SIDE_LENGTH],
    /// The number of consecutive rows.
    count: u64,
}

impl RecentRows {
    pub(super) const EMPTY: RecentRows = RecentRows { rows: [Line::EMPTY; SIDE_LENGTH], count: 0 };

    pub(super) fn clear(&mut self) {
        self.count = 0;
    }

    /// Adds the non-blank `line`, and rejects it if it completes a board of distinct tiles.
    pub(super) fn check_line(&mut self, line: Line) -> Result<(), Problem> {
        if line.error.is_some() {
            self.clear();
            return Ok(());
        }
        self.rows[(self.count % SIDE_LENGTH as u64) as usize] = line;
        self.count += 1;
        let is_board = self.count >= SIDE_LENGTH as u64
            && are_distinct(&self.rows.map(|row| row.cells))
            && line::build_board(&self.rows).is_some();
        if is_board { Err(Problem::BoardAmongMoves) } else { Ok(()) }
    }
}

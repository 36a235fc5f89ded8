//! The board and its move simulation.
//!
//! Random moves defeat the branch predictor, so nothing here branches on a direction. A lookup
//! table maps each byte to an offset in a flat grid, and an illegal move reaches a sentinel or an
//! index out of bounds.

use super::moves::{Direction, IllegalMove, Reason};
use super::row::{GAP, Row, SIDE_LENGTH, find_gap};
use super::text::is_whitespace;
use core::array::from_fn;

/// The value of the three padding bytes of a `Row`, which separate it from the next row.
const SENTINEL: u8 = 0;
const STRIDE: usize = 8;
const GRID_SIZE: usize = SIDE_LENGTH * STRIDE;

const STEPS: [isize; 256] = {
    let mut steps = [0; 256];
    let mut byte = 0;
    while byte < steps.len() {
        steps[byte] = match Direction::of(byte as u8) {
            Some(Direction::Above) => -(STRIDE as isize),
            Some(Direction::Below) => STRIDE as isize,
            Some(Direction::Left) => -1,
            Some(Direction::Right) => 1,
            None if is_whitespace(byte as u8) => 0,
            None => GRID_SIZE as isize,
        };
        byte += 1;
    }
    steps
};

/// A 5x5 frame of 24 tiles and exactly one gap.
///
/// `Display` and `FromStr` use the five rows of the input format.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    rows: [Row; SIDE_LENGTH],
    /// The gap's index in the grid.
    gap: usize,
}

impl Board {
    /// Creates a board from `rows`. Returns `None` unless all cells are printable ASCII and exactly
    /// one is a space, the gap.
    #[inline(never)] // A single copy keeps the C submission small.
    pub fn new(rows: [[u8; SIDE_LENGTH]; SIDE_LENGTH]) -> Option<Board> {
        Board::from_rows(rows.map(Row::new))
    }

    #[inline(always)]
    pub(crate) fn from_rows(rows: [Row; SIDE_LENGTH]) -> Option<Board> {
        let (row, column) = find_gap(rows)?;
        Some(Board { rows, gap: row * STRIDE + column })
    }

    /// Returns the rows from top to bottom, with a space for the gap.
    pub fn rows(&self) -> [[u8; SIDE_LENGTH]; SIDE_LENGTH] {
        from_fn(|row| self.rows[row].cells())
    }

    /// Returns the last row as one word, which is cheaper than `rows`.
    pub(crate) fn last_row(&self) -> Row {
        self.rows[SIDE_LENGTH - 1]
    }

    /// Returns the board after `moves`, ignoring spaces, tabs and line endings. Applying `a` and
    /// then `b` equals applying their concatenation.
    ///
    /// # Errors
    /// Returns [`IllegalMove`] for the first illegal move.
    #[inline(always)]
    pub fn apply(self, moves: &[u8]) -> Result<Board, IllegalMove> {
        let mut grid = [SENTINEL; GRID_SIZE];
        for (cells, row) in grid.chunks_exact_mut(STRIDE).zip(self.rows) {
            cells.copy_from_slice(&row.0.to_le_bytes());
        }
        // The gap is always in bounds; `min` lets the compiler omit a bounds check for each move.
        let mut gap = self.gap.min(GRID_SIZE - 1);
        for (index, &byte) in moves.iter().enumerate() {
            let next_gap = gap.wrapping_add_signed(STEPS[usize::from(byte)]);
            match grid.get(next_gap) {
                Some(&tile) if tile != SENTINEL => grid[gap] = tile,
                _ => {
                    let reason = Direction::of(byte).map_or(Reason::NotAMove, Reason::Wall);
                    return Err(IllegalMove { index, reason });
                }
            }
            gap = next_gap;
        }
        // Each move leaves a stale tile in the gap, which the next one overwrites.
        grid[gap] = GAP;
        let rows = from_fn(|row| Row::load(&grid[row * STRIDE..]));
        Ok(Board { rows, gap })
    }
}

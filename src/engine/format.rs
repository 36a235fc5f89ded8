//! Formats answers in the judge's output format.
//!
//! One buffer is updated in place for each answer. The heading ends at a fixed index and grows to
//! the left, and its number is incremented in decimal, which saves nearly a tenth on short puzzles.

use super::board::Board;
use super::row::SIDE_LENGTH;

const HEADING_PREFIX: &[u8] = b"\nPuzzle #";
const NO_FINAL_MESSAGE: &[u8] = b"This puzzle has no final configuration.\n";
const EMPTY_BOARD: &[u8] = b"         \n         \n         \n         \n         \n";
/// Twenty digits are enough for any 64-bit number.
const COLON_INDEX: usize = HEADING_PREFIX.len() + 20;
const BODY_START: usize = COLON_INDEX + 2;
const LINE_LENGTH: usize = 2 * SIDE_LENGTH;
const BUFFER_LENGTH: usize = BODY_START + SIDE_LENGTH * LINE_LENGTH;

/// Formats the answers, numbered from 1.
#[derive(Clone)]
pub struct Formatter {
    buffer: [u8; BUFFER_LENGTH],
    /// The start index of the answer in `buffer`, valid after the first answer.
    start: usize,
}

impl Formatter {
    /// Creates a formatter whose next answer has the number 1.
    pub fn new() -> Formatter {
        let mut buffer = [0; BUFFER_LENGTH];
        buffer[COLON_INDEX - 1..BODY_START].copy_from_slice(b"#:\n");
        Formatter { buffer, start: COLON_INDEX }
    }

    /// Formats the next answer. `board` is the final board, or `None` after an illegal move. Every
    /// answer except the first starts with the separating empty line.
    #[inline(never)]
    pub fn answer(&mut self, board: Option<&Board>) -> &[u8] {
        let start = self.increment_number();
        let Some(board) = board else {
            self.buffer[BODY_START..][..NO_FINAL_MESSAGE.len()].copy_from_slice(NO_FINAL_MESSAGE);
            return &self.buffer[start..BODY_START + NO_FINAL_MESSAGE.len()];
        };
        self.buffer[BODY_START..].copy_from_slice(EMPTY_BOARD);
        for (line, row) in self.buffer[BODY_START..].chunks_exact_mut(LINE_LENGTH).zip(board.rows())
        {
            for (column, &cell) in row.iter().enumerate() {
                line[2 * column] = cell;
            }
        }
        &self.buffer[start..]
    }

    /// Returns the digits of the last answer's number, or an empty slice before the first answer.
    pub(crate) fn digits(&self) -> &[u8] {
        &self.buffer[COLON_INDEX.min(self.start + HEADING_PREFIX.len())..COLON_INDEX]
    }

    /// Increments the number, and returns the start index of the answer. The first answer has no
    /// leading empty line.
    fn increment_number(&mut self) -> usize {
        let mut index = COLON_INDEX - 1;
        while self.buffer[index] == b'9' {
            self.buffer[index] = b'0';
            index -= 1;
        }
        if self.buffer[index] != b'#' {
            self.buffer[index] += 1;
            return self.start;
        }
        // The carry has reached the prefix, which shifts left by one digit.
        self.buffer[index] = b'1';
        self.start = index - HEADING_PREFIX.len();
        self.buffer[self.start..index].copy_from_slice(HEADING_PREFIX);
        self.start + usize::from(index == COLON_INDEX - 1)
    }
}

impl Default for Formatter {
    fn default() -> Formatter {
        Formatter::new()
    }
}

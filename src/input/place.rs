//! Line and column numbers. Few are needed, so they are computed on demand.

use std::fmt;

/// The position of a byte in the input. `Display` formats it as `line:column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The line number, counted by LF from 1.
    pub line: u64,
    /// The column number, counted in bytes from 1.
    pub column: u64,
    /// The number of the current puzzle, from 1. After the last puzzle, it is the puzzle count plus
    /// one.
    pub puzzle: u64,
}

impl Place {
    pub(crate) const START: Place = Place { line: 1, column: 1, puzzle: 1 };

    /// Returns the position after `bytes`, which start at this position.
    pub(crate) fn advance(self, bytes: &[u8]) -> Place {
        let line_count = count_lines(bytes);
        if line_count == 0 {
            return Place { column: self.column + bytes.len() as u64, ..self };
        }
        let last_line = bytes.iter().rev().take_while(|&&byte| byte != b'\n');
        Place { line: self.line + line_count, column: 1 + last_line.count() as u64, ..self }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

fn count_lines(bytes: &[u8]) -> u64 {
    // Sums that fit in a byte vectorize, which saves a fifth on short puzzles.
    let count_chunk = |chunk: &[u8]| chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    bytes.chunks(224).map(|chunk| u64::from(count_chunk(chunk))).sum()
}

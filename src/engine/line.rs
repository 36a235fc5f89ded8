//! Parses a line as a row, and five rows as a board.
//!
//! Blanks can make a valid line arbitrarily long, so it is parsed incrementally, in fragments.

use super::board::Board;
use super::row::{GAP, SIDE_LENGTH};
use super::text::{Text, split_first};

/// The content of a line, ignoring blanks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Blank,
    /// One `Z` or `z`.
    Z,
    Other,
}

impl Content {
    /// Returns the content after adding `byte` at any position.
    fn add_byte(self, byte: u8) -> Content {
        match (self, byte) {
            (_, b' ' | b'\t') => self,
            (Content::Blank, b'Z' | b'z') => Content::Z,
            _ => Content::Other,
        }
    }
}

/// The reason that a line is not a row.
#[derive(Clone, Copy)]
#[repr(usize)] // A word-sized tag keeps the parser's result in registers.
pub enum RowError {
    Tab,
    NotATile,
    TooLong,
    TooShort,
}

/// The parse state of one line.
#[derive(Clone, Copy)]
pub struct Line {
    /// The first five characters, padded with gaps.
    pub cells: [u8; SIDE_LENGTH],
    /// The number of cells read.
    pub width: usize,
    /// The first error, and its index in the latest fragment; 0 if it was in an earlier one.
    pub error: Option<(RowError, usize)>,
    /// The content outside `cells`. A line that is not a row may still be an indented `Z`.
    overflow: Content,
}

impl Line {
    /// The state before the first byte of a line.
    pub const EMPTY: Line =
        Line { cells: [GAP; SIDE_LENGTH], width: 0, error: None, overflow: Content::Blank };

    /// Consumes the line, or its fragment in `text`, and returns whether the line is complete.
    /// Returns `false` early once the line is invalid.
    pub fn read(&mut self, text: &mut Text) -> bool {
        self.error = self.error.map(|(error, _)| (error, 0));
        let mut unread = text.bytes;
        while let Some((byte, rest)) = split_first(unread) {
            match byte {
                b' '..=b'~' if self.width < SIDE_LENGTH => {
                    self.cells[self.width] = byte;
                    self.width += 1;
                }
                b' ' | b'\t' if self.width >= SIDE_LENGTH => {}
                b'\n' | b'\r' => break,
                _ => {
                    self.record_invalid_byte(byte, text.bytes.len() - unread.len());
                    if self.is_invalid() {
                        return false;
                    }
                }
            }
            unread = rest;
        }
        let length = text.bytes.len() - unread.len();
        text.bytes = unread;
        let is_complete = text.take_line_ending();
        // Four cells are enough, as editors trim a trailing gap.
        if is_complete && self.width < SIDE_LENGTH - 1 {
            self.error.get_or_insert((RowError::TooShort, length));
        }
        is_complete
    }

    /// Records `byte`, which is invalid in a row, at `index`.
    fn record_invalid_byte(&mut self, byte: u8, index: usize) {
        let error = match byte {
            _ if self.width >= SIDE_LENGTH => RowError::TooLong,
            b'\t' => RowError::Tab,
            _ => RowError::NotATile,
        };
        self.error.get_or_insert((error, index));
        self.overflow = self.overflow.add_byte(byte);
    }

    /// Returns whether the line cannot be a row, a blank line or a `Z`, regardless of what follows.
    pub fn is_invalid(&self) -> bool {
        self.error.is_some() && self.content() == Content::Other
    }

    /// Returns the content of the line, ignoring blanks.
    pub fn content(&self) -> Content {
        let mut tiles = self.cells.iter().filter(|&&cell| cell != GAP);
        match tiles.next().map_or(self.overflow, |&tile| self.overflow.add_byte(tile)) {
            Content::Z if tiles.next().is_some() => Content::Other,
            content => content,
        }
    }
}

/// Builds a board from `lines`. Returns `None` unless they have exactly one gap.
pub fn build_board(lines: &[Line; SIDE_LENGTH]) -> Option<Board> {
    let rows = lines.map(|line| line.cells);
    // If the board has a space, a `*` is a tile.
    Board::new(rows).or_else(|| Board::new(rows.map(replace_star_with_gap)))
}

/// Replaces each `*` in `cells` with a gap. Tutorials print the gap as `*`.
pub fn replace_star_with_gap(cells: [u8; SIDE_LENGTH]) -> [u8; SIDE_LENGTH] {
    cells.map(|cell| if cell == b'*' { GAP } else { cell })
}

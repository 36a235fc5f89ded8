//! A chunk of moves with its position, for the trace and the typo check.

use super::{Block, Place};
use crate::engine::text::{Text, is_line_ending};

/// A chunk of a puzzle's moves, which can compute the position of each byte.
#[derive(Clone, Copy)]
pub(crate) struct Span<'a> {
    pub(crate) bytes: &'a [u8],
    /// The remainder of the block.
    rest: Text<'a>,
    block: &'a Block<'a>,
    puzzle: u64,
}

impl<'a> Span<'a> {
    /// Creates the span of `bytes`, which the parser has just read from `block`, leaving `rest`.
    pub(crate) fn new(bytes: &'a [u8], block: &'a Block, rest: Text<'a>, puzzle: u64) -> Self {
        Span { bytes, rest, block, puzzle }
    }

    /// Returns whether the puzzle's `0` follows.
    pub(crate) fn is_last(self) -> bool {
        self.rest.is_at_zero()
    }

    /// Returns the span as text. If the puzzle's `0` follows, the text includes it and ends there.
    pub(crate) fn text(self) -> Text<'a> {
        let length = self.bytes.len() + usize::from(self.is_last());
        Text { bytes: &self.bytes_to_block_end()[..length], ends_input: self.is_last() }
    }

    pub(crate) fn bytes_to_block_end(self) -> &'a [u8] {
        &self.block.text.bytes[self.offset()..]
    }

    pub(crate) fn locate(self, index: usize) -> Place {
        self.block.locate(self.offset() + index, self.puzzle)
    }

    /// Returns the start position of the line that ends before `index`.
    pub(crate) fn locate_previous_line(self, index: usize) -> Place {
        let before = self.block.text.bytes[..self.offset() + index].iter().rev();
        let through_line = before.skip_while(|&&byte| is_line_ending(byte));
        let start = through_line.skip_while(|&&byte| !is_line_ending(byte)).count();
        self.block.locate(start, self.puzzle)
    }

    fn offset(self) -> usize {
        self.block.find_offset(self.rest) - self.bytes.len()
    }
}

//! A block of complete lines from the input buffer.

use super::Place;
use crate::engine::text::Text;

/// Text for the parser, and the position of its first byte.
#[derive(Clone, Copy)]
pub(crate) struct Block<'a> {
    pub(crate) text: Text<'a>,
    pub(crate) start: Place,
}

impl Block<'_> {
    /// Returns the offset of `rest`, the unread suffix of this block.
    pub(crate) fn find_offset(&self, rest: Text) -> usize {
        self.text.bytes.len() - rest.bytes.len()
    }

    /// Returns the position of the byte at `offset`. EOF after a final LF is reported on the
    /// preceding line, because no line follows it.
    pub(crate) fn locate(&self, offset: usize, puzzle: u64) -> Place {
        let place = Place { puzzle, ..self.start.advance(&self.text.bytes[..offset]) };
        let is_at_end = self.text.ends_input && offset == self.text.bytes.len();
        if is_at_end && place.column == 1 && place.line > 1 {
            return Place { line: place.line - 1, ..place };
        }
        place
    }
}

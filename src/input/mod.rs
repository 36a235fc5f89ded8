//! Splits a stream into blocks of complete lines, in one fixed-size buffer.
//!
//! The units of input, from largest to smallest:
//!
//! | Name | Meaning |
//! |---|---|
//! | [`Block`] | The complete lines from one read, and their position. A long line may be split into *fragments*, across several blocks |
//! | [`Text`] | The unread suffix of a block, without a position |
//! | [`Span`] | Moves that the parser has just read, up to the `0`, the end of the block or a non-ASCII character |
//! | [`Line`](crate::engine::line::Line) | One line parsed as a possible row. It stores five cells, not the bytes |

mod block;
mod place;
mod span;

pub(crate) use block::Block;
pub use place::Place;
pub(crate) use span::Span;

use crate::engine::text::{Text, is_line_ending};
use std::io::{self, ErrorKind, Read};
use std::mem;

const CAPACITY: usize = 1 << 16;
/// A line longer than this may be split into fragments.
const LONG_LINE_LENGTH: usize = 256;

pub(crate) struct Input<R> {
    stream: R,
    /// The current block, followed by an incomplete line.
    buffer: Box<[u8]>,
    block_end: usize,
    filled_length: usize,
    block_start: Place,
    is_at_eof: bool,
}

impl<R: Read> Input<R> {
    pub(crate) fn new(stream: R) -> Input<R> {
        let (buffer, block_start) = (vec![0; CAPACITY].into(), Place::START);
        Input { stream, buffer, block_end: 0, filled_length: 0, block_start, is_at_eof: false }
    }

    /// Reads once, and returns the lines that are now complete, if any. Must not be called after
    /// the last block, because a terminal would block again.
    pub(crate) fn next_block(&mut self) -> io::Result<Block<'_>> {
        self.block_start = self.block_start.advance(&self.buffer[..self.block_end]);
        self.buffer.copy_within(self.block_end..self.filled_length, 0);
        self.filled_length -= mem::take(&mut self.block_end);
        match self.stream.read(&mut self.buffer[self.filled_length..]) {
            Ok(0) => self.is_at_eof = true,
            Ok(count) => self.filled_length += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        let bytes = &self.buffer[..self.filled_length];
        self.block_end = if self.is_at_eof { bytes.len() } else { find_block_end(bytes) };
        Ok(self.block())
    }
}

impl<R> Input<R> {
    /// Returns the current block.
    pub(crate) fn block(&self) -> Block<'_> {
        let text = Text { bytes: &self.buffer[..self.block_end], ends_input: self.is_at_eof };
        Block { text, start: self.block_start }
    }
}

/// Returns the end of the block in `bytes`: after the last line ending, or else at a character
/// boundary in a long line.
fn find_block_end(bytes: &[u8]) -> usize {
    let find_last = |count, predicate: fn(u8) -> bool| {
        (0..bytes.len()).rev().take(count).find(|&index| predicate(bytes[index]))
    };
    match find_last(LONG_LINE_LENGTH, is_line_ending) {
        Some(index) => index + 1,
        None if bytes.len() < LONG_LINE_LENGTH => 0,
        // A character that starts in the last three bytes may be incomplete.
        None => find_last(3, |byte| byte >= 0xc0).unwrap_or(bytes.len()),
    }
}

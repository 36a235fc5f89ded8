//! Detects a non-move: a character among the moves that is neither a move nor whitespace.

use crate::engine::moves::is_move;
use crate::engine::scan;
use crate::engine::text::is_whitespace;
use crate::input::Span;

/// Returns the index of the first non-move in `moves`.
pub(super) fn find_non_move(moves: Span) -> Option<usize> {
    // With the rest of the block appended, even a short span fills a chunk of the scan.
    let bytes = moves.bytes_to_block_end();
    // Scanning with the cheaper predicate first saves a sixth on long illegal puzzles.
    let mut index = scan::find_first(bytes, |byte| !(is_move(byte) | (byte == b'\n')));
    if index < moves.bytes.len() {
        index += scan::find_first(&bytes[index..], |byte| !(is_move(byte) | is_whitespace(byte)));
    }
    (index < moves.bytes.len()).then_some(index)
}

/// Returns the start index of the last five moves in `moves`. No rule needs earlier bytes: five
/// moves fill a row and repeat a letter, so a board cannot start before them.
pub(super) fn find_last_five_moves(moves: &[u8]) -> usize {
    (0..moves.len()).rev().filter(|&index| is_move(moves[index])).nth(4).unwrap_or(0)
}

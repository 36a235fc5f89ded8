//! Quotes input for error messages.

use crate::engine::moves::is_move;
use crate::engine::text::is_line_ending;

/// The maximum number of bytes quoted from a line.
const MAX_QUOTE_LENGTH: usize = 24;

/// Escapes the first line of `text`. A long line is truncated with an ellipsis.
pub(crate) fn quote_line(text: &[u8]) -> String {
    let length = text.iter().position(|&byte| is_line_ending(byte)).unwrap_or(text.len());
    let ellipsis = if length > MAX_QUOTE_LENGTH { "..." } else { "" };
    format!("{}{ellipsis}", text[..length.min(MAX_QUOTE_LENGTH)].escape_ascii())
}

/// Returns whether `quoted` contains only moves, blanks and an optional final `0`.
pub(super) fn is_line_of_moves(quoted: &str) -> bool {
    // One space replaces each byte of a blank, so that the truncation offset is preserved.
    let line =
        quoted.replace(r"\t", " ").replace(r"\xc2\xa0", "  ").replace(r"\xe3\x80\x80", "   ");
    // Truncation can leave two bytes of a Unicode space.
    let start: Vec<_> =
        line.bytes().take(MAX_QUOTE_LENGTH - 2).filter(|&byte| byte != b' ').collect();
    start.split_last().is_some_and(|(&last, moves)| {
        moves.iter().all(|&byte| is_move(byte)) && (is_move(last) || last == b'0')
    })
}

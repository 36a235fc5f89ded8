//! Compares outputs that may differ only in whitespace.

use std::iter;

/// The five cells of a row and the four spaces between them.
pub const ROW_WIDTH: usize = 9;

/// How an output differs from the expected one if all their other characters are equal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WhitespaceDifference {
    /// A well-formed board has its gap in the wrong cell.
    GapPosition,
    /// Spaces or line endings are missing or added.
    Format,
}

/// Classifies the difference of two unequal outputs. Returns `None` if it is not only whitespace.
pub fn compare_whitespace(actual: &str, expected: &str) -> Option<WhitespaceDifference> {
    if strip_whitespace(actual) != strip_whitespace(expected) {
        return None;
    }
    let [actual, expected] = [actual, expected].map(|text| text.split('#').map(parse_board));
    let has_misplaced_gap = iter::zip(actual, expected)
        .any(|boards| matches!(boards, (Some(actual), Some(expected)) if actual != expected));
    Some(if has_misplaced_gap {
        WhitespaceDifference::GapPosition
    } else {
        WhitespaceDifference::Format
    })
}

/// Returns `text` without its ASCII whitespace.
pub fn strip_whitespace(text: &str) -> String {
    text.split_ascii_whitespace().collect()
}

/// Returns the well-formed rows of `answer`, if there are exactly five.
pub fn parse_board(answer: &str) -> Option<[&str; 5]> {
    let is_valid = |(column, byte): (usize, u8)| {
        byte == b' ' || (column % 2 == 0 && byte.is_ascii_uppercase())
    };
    let is_row = |line: &&str| {
        line.len() == ROW_WIDTH && !line.trim().is_empty() && line.bytes().enumerate().all(is_valid)
    };
    Vec::from_iter(answer.split('\n').filter(is_row)).try_into().ok()
}

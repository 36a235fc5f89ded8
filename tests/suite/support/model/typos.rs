//! The model of the rules for shifted rows.

use super::Rows;
use super::solver::{Line, ModelError, is_z, parse_row};
use std::collections::HashSet;
use uva227::Problem;

pub fn has_four_rows(rows: Rows) -> bool {
    let is_moves = are_moves(&rows[4][..4]) && b"ABLR ".contains(&rows[4][4]);
    is_moves && count_distinct(&rows[..4]) == 20 && count_distinct(&rows) < 25
}

/// Returns the error for a shift that the first `line` after the board reveals.
pub fn find_shift(rows: Rows, line: Line, input: &[u8]) -> Option<ModelError> {
    let has_non_move = |cells: &[u8; 5]| cells.iter().any(|cell| !b"ABLR ".contains(cell));
    let sixth =
        parse_row(line, 6, input).ok().filter(|row| has_non_move(row) && !row.contains(&b'0'));
    let has_zero = match rows[4] {
        [a, b, c, b'0', b' '] => are_moves(&[a, b, c]),
        [a, b, c, d, b'0'] => are_moves(&[a, b, c, d]),
        _ => false,
    };
    if has_zero && (sixth.is_some() || is_z(line)) {
        return Some((line[0].1, Problem::FourRows { fifth_row: quote_row(rows[4]) }));
    }
    let capitals = rows.concat().iter().filter(|cell| cell.is_ascii_uppercase()).count();
    let is_duplicated = sixth?.map(|cell| if cell == b'*' { b' ' } else { cell }) == rows[4];
    (capitals < 24 || count_distinct(&rows) < 25 || is_duplicated)
        .then(|| (line[0].1, Problem::SixRows { first_row: quote_row(rows[0]) }))
}

pub fn quote_row(row: [u8; 5]) -> String {
    row.escape_ascii().to_string().trim_end().to_owned()
}

fn are_moves(cells: &[u8]) -> bool {
    cells.iter().all(|cell| b"ABLR".contains(cell))
}

fn count_distinct(rows: &[[u8; 5]]) -> usize {
    HashSet::<u8>::from_iter(rows.concat()).len()
}

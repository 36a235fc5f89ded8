//! A deliberately naive reference solver. It shares only the result types with the product.

pub mod faulty;
mod solver;
mod strict;
mod trace;
mod typos;

pub use solver::{Expected, solve, solve_as_submission};
pub use strict::find_first_violation;

use uva227::Place;

pub type Rows = [[u8; 5]; 5];

/// Splits 25 `cells` into rows.
pub fn split_into_rows(cells: &[u8]) -> Rows {
    std::array::from_fn(|row| std::array::from_fn(|column| cells[5 * row + column]))
}

/// Applies the move `letter` by coordinates. Returns `None` if it is illegal.
pub fn apply_move(mut rows: Rows, letter: u8) -> Option<Rows> {
    let gap = rows.as_flattened().iter().position(|&cell| cell == b' ').unwrap();
    let (y, x) = (gap / 5, gap % 5);
    let (from_y, from_x) = match letter {
        b'A' if y > 0 => (y - 1, x),
        b'B' if y < 4 => (y + 1, x),
        b'L' if x > 0 => (y, x - 1),
        b'R' if x < 4 => (y, x + 1),
        _ => return None,
    };
    rows[y][x] = rows[from_y][from_x];
    rows[from_y][from_x] = b' ';
    Some(rows)
}

/// Formats the answer to puzzle `number`.
pub fn format_answer(number: usize, rows: Option<Rows>) -> String {
    let no_final = "This puzzle has no final configuration.\n".to_owned();
    let body = rows.map_or(no_final, |rows| rows.map(|row| join_cells(row) + "\n").concat());
    format!("{}Puzzle #{number}:\n{body}", if number > 1 { "\n" } else { "" })
}

fn join_cells(row: [u8; 5]) -> String {
    row.map(|cell| char::from(cell).to_string()).join(" ")
}

/// Returns the position of `input[offset]`. After a final LF, it is the start of the last line.
pub fn locate(input: &[u8], offset: usize, puzzle: usize) -> Place {
    let lines: Vec<_> = input[..offset].split(|&byte| byte == b'\n').collect();
    let column = lines.last().unwrap().len() as u64 + 1;
    let is_past_last_line = offset == input.len() && input.ends_with(b"\n");
    Place { line: lines.len() as u64 - u64::from(is_past_last_line), column, puzzle: puzzle as u64 }
}

//! The part of the first case's hint that explains the output.

use super::whitespace::{
    ROW_WIDTH, WhitespaceDifference, compare_whitespace, parse_board, strip_whitespace,
};
use crate::outcome::{Outcome, Status, Termination};

/// The rows of the sample's first board that have no gap.
const SAMPLE_ROWS: [&str; 4] = ["TRGSJ", "XDOKI", "WPABE", "UQHCF"];

const TRUNCATED: &str = "\
    The answer is missing or incomplete. If there is a leftover freopen, remove it,\n\
    or compile with -DONLINE_JUDGE if that guards it.";
const NO_ANSWER: &str = "\
    The program printed no answer. The usual causes are a leftover freopen or fopen\n\
    (compile with -DONLINE_JUDGE if that guards it), a return before printing, and\n\
    output that is never flushed.";
const SAMPLE_BOARD: &str = "\
    The output has a row of the statement's sample, but this case does not. So the\n\
    program does not read stdin: look for a freopen or a built-in board.";
const MISPLACED_GAP: &str = "\
    The tiles are in the correct order, but the gap is in the wrong cell. Apply each\n\
    move once, and update the gap's position.";
const WHITESPACE: &str = "\
    Only whitespace differs. Check the format: the heading, one space between cells\n\
    (the gap is a cell), no space after the last cell, a line ending after each row,\n\
    and no empty line before the first answer or after the last.";
const EXTRA_ANSWERS: &str = "\
    There are more answers than puzzles. Usually the Z is not detected, an LF is\n\
    left unread after the 0, a freopen reads another file, or an answer is printed\n\
    before all rows and moves are read.";
const NUL_BYTE: &str = "\
    The output has a NUL byte: usually a cell that was never filled, or one past the\n\
    row. cin >> and scanf(\"%s\") stop at the gap, getchar also returns each LF, and\n\
    the character tested for Z is a tile. The gap is a space, not \\0.";
const WRONG_HEADING: &str = "\
    The board is correct, but its heading is missing or differs. Print \"Puzzle #1:\",\n\
    with numbers from 1.";
const EXTRA_TEXT: &str = "\
    The board is correct, but the output has other text. Remove any debug prints,\n\
    prompts and system(\"pause\"). If a launcher echoes its command, as make does,\n\
    silence it: make -s.";
const WRONG_HEADING_AND_EXTRA_TEXT: &str = "\
    The board is correct, but its heading is missing or differs, and the output has\n\
    other text. Print \"Puzzle #1:\", with numbers from 1. Remove any debug prints,\n\
    prompts and system(\"pause\"), and silence a launcher's echo: make -s.";
const NO_FINAL_CONFIGURATION: &str = "\
    The output seems to report an illegal move, but these moves are legal. Look for\n\
    rows read with cin >>, scanf(\"%s\") or split(), an LF read as a tile or a move,\n\
    a wrong bounds check, or a function with no return, which -Wall shows.";
const IDENTICAL_ROWS: &str = "\
    The five rows are identical. Usually they share one list, as after\n\
    [[' '] * 5] * 5 in Python, or one buffer.";
const NO_GAP: &str = "\
    The board has no gap. cin >>, scanf and split() drop it, so read each row as a\n\
    whole line. A move must swap two cells, not copy one.";
const WRONG_SEPARATORS: &str = "\
    The tiles are in the correct order, so check the format: the heading, then one\n\
    space between cells and nothing else. The gap is a space.";
const WRONG_SEPARATORS_AND_EXTRA_TEXT: &str = "\
    The tiles are in the correct order, but other text comes first: remove any\n\
    prompts. Check the format: the heading, then one space between cells and\n\
    nothing else. The gap is a space.";
const MISSING_TILES: &str = "\
    Most tiles are missing. The usual causes are characters printed as numbers\n\
    ('A' + ' ' in Java), a return before printing, and moves that never reach the 0.";
const WRONG_BOARD: &str = "\
    The board differs, and these causes are only guesses. cin >>, scanf(\"%s\") and\n\
    split() drop the gap, so read each row as a whole line. A move must swap two\n\
    cells, and update the gap's position.";

/// Returns the hint for the output of `outcome`. Returns `None` if the output equals `expected`,
/// or if an error message explains why it is incomplete.
pub fn select_output_hint(outcome: &Outcome, expected: &str) -> Option<&'static str> {
    let actual = String::from_utf8_lossy(&outcome.stdout);
    let is_abnormal = !matches!(outcome.termination, Termination::Exited(Status::SUCCESS));
    if actual == expected {
        None
    } else if is_abnormal && (extract_letters(&actual).is_empty() || outcome.is_prefix_of(expected))
    {
        (!outcome.has_error_message()).then_some(TRUNCATED)
    } else {
        Some(select_text_hint(&actual, expected))
    }
}

/// Returns the hint of the first rule that matches `actual`.
fn select_text_hint(actual: &str, expected: &str) -> &'static str {
    let (heading, board) = expected.split_once('\n').unwrap_or_default();
    let (letters, tiles) = (extract_letters(actual), extract_letters(board));
    let stripped = strip_whitespace(actual);
    let normalized = normalize_row_width(actual);
    let rows = parse_board(&normalized);
    if letters.is_empty() {
        NO_ANSWER
    } else if SAMPLE_ROWS.iter().any(|row| letters.contains(row)) {
        SAMPLE_BOARD
    } else if let Some(difference) = compare_whitespace(actual, expected) {
        match difference {
            WhitespaceDifference::GapPosition => MISPLACED_GAP,
            WhitespaceDifference::Format => WHITESPACE,
        }
    } else if ["Puzzle#", "nofinal"].iter().any(|marker| stripped.matches(marker).count() > 1) {
        EXTRA_ANSWERS
    } else if actual.contains('\0') {
        NUL_BYTE
    } else if let Some((before, after)) = remove_rows(actual, board) {
        select_correct_board_hint(before, &after, heading)
    } else if actual.contains("final") {
        NO_FINAL_CONFIGURATION
    } else if rows.is_some_and(|rows| rows == [rows[0]; 5]) {
        IDENTICAL_ROWS
    } else if rows.is_some_and(|rows| extract_letters(&rows.concat()).len() > tiles.len()) {
        NO_GAP
    } else if let Some(before) = letters.strip_suffix(&tiles) {
        match before.to_ascii_lowercase().as_str() {
            "" | "puzzle" | "case" => WRONG_SEPARATORS,
            _ => WRONG_SEPARATORS_AND_EXTRA_TEXT,
        }
    } else if 2 * tiles.chars().filter(|&tile| letters.contains(tile)).count() < tiles.len() {
        MISSING_TILES
    } else {
        WRONG_BOARD
    }
}

/// Returns the hint for a correct board, given the other text `before` and `after` its first row.
fn select_correct_board_hint(before: &str, after: &str, heading: &str) -> &'static str {
    if before.contains(heading) {
        return EXTRA_TEXT;
    }
    // A wrong heading is not extra text, but a prompt before it on the same line is.
    let before = before.trim_end().to_ascii_lowercase();
    let last_line = before.rsplit('\n').next().unwrap_or_default();
    let heading_start = ["puzzle", "case", "#"].iter().find_map(|word| last_line.rfind(word));
    let heading_length = heading_start.map_or(0, |start| last_line.len() - start);
    if before[..before.len() - heading_length].trim().is_empty() && after.trim().is_empty() {
        WRONG_HEADING
    } else {
        WRONG_HEADING_AND_EXTRA_TEXT
    }
}

/// If `text` has all rows of `board` in order, returns the text before the first row and the
/// remaining text without the rows.
fn remove_rows<'a>(text: &'a str, board: &str) -> Option<(&'a str, String)> {
    let mut rows = board.lines();
    let (before, mut rest) = text.split_once(rows.next()?)?;
    let mut after = String::new();
    for row in rows {
        let (between_rows, next) = rest.split_once(row)?;
        after += between_rows;
        rest = next;
    }
    Some((before, after + rest))
}

/// Adjusts the trailing spaces of each line to a row's width, so that they do not hide a board.
fn normalize_row_width(text: &str) -> String {
    text.lines().map(|line| format!("{:ROW_WIDTH$}\n", line.trim_end())).collect()
}

fn extract_letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphabetic).collect()
}

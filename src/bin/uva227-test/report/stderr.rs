//! Formats the stderr of a runtime error. Java prints its error first and Python last, so both
//! ends are kept.

use super::PAGE_WIDTH;
use crate::stdio::escape_control_characters;

const LABEL: &str = "stderr: ";
const TEXT_WIDTH: usize = PAGE_WIDTH - LABEL.len();
/// Prevents one long line from displacing the others.
const MAX_ROWS_PER_LINE: usize = 4;
const ELISION_MARKER: &str = "[... truncated; to see all of it, run your program on the case ...]";

/// Formats `stderr` in at most `max_rows` rows. Only the first row of each line has the label.
pub fn format_stderr(stderr: &[u8], max_rows: usize) -> Vec<String> {
    let text = String::from_utf8_lossy(stderr);
    let lines =
        text.lines().map(|line| escape_control_characters(&line.trim_end().replace('\t', "    ")));
    let rows = lines.flat_map(|line| elide_middle(wrap_line(&line), MAX_ROWS_PER_LINE));
    elide_middle(rows.collect(), max_rows)
}

/// Wraps `line`, after a space if possible, and drops blank rows. Widths are measured in bytes,
/// because no character has more columns than bytes.
fn wrap_line(mut line: &str) -> Vec<String> {
    let mut rows = Vec::new();
    while !line.is_empty() {
        let prefix = &line[..line.floor_char_boundary(TEXT_WIDTH)];
        let space = prefix.rfind(' ').filter(|&index| index > TEXT_WIDTH / 2 && prefix != line);
        let (row, rest) = line.split_at(space.map_or(prefix.len(), |index| index + 1));
        let label = if rows.is_empty() { LABEL } else { "" };
        if !row.trim().is_empty() {
            rows.push(format!("{label:0$}{1}", LABEL.len(), row.trim_end()));
        }
        line = rest;
    }
    rows
}

/// Replaces the middle of `rows` with a marker if there are more than `max_rows`.
fn elide_middle(mut rows: Vec<String>, max_rows: usize) -> Vec<String> {
    if rows.len() > max_rows {
        let (head_length, tail_length) = (max_rows / 2, max_rows.saturating_sub(1) / 2);
        let marker = format!("{:1$}{ELISION_MARKER}", "", LABEL.len());
        rows.splice(head_length..rows.len() - tail_length, [marker]);
    }
    rows
}

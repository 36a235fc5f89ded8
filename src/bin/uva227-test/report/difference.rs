//! Formats the first puzzle whose answer differs.

use super::PAGE_WIDTH;
use crate::cases::Case;
use crate::outcome::Outcome;

/// The rows of a column: an answer, the empty line before it and one extra line.
const COLUMN_HEIGHT: usize = 8;
/// The total width of three columns that are separated by two spaces.
const TABLE_WIDTH: usize = PAGE_WIDTH - 4;

/// Returns a table of the puzzle's input and both answers, followed by the first difference.
pub fn format_difference(case: &Case, outcome: &Outcome) -> Vec<String> {
    let (expected, actual) = (case.expected.as_bytes(), &outcome.stdout[..]);
    if actual == expected && outcome.has_exceeded_memory_limit() {
        return vec!["The output is correct.".into()];
    } else if actual == expected {
        return vec!["The output is correct, but the program must also exit with status 0.".into()];
    }
    let offset = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
    // An answer starts with the empty line before it.
    let starts = case.expected.match_indices("\n\n").map(|(index, _)| index + 1);
    let (earlier, later): (Vec<_>, Vec<_>) = starts.partition(|&start| start <= offset);
    let (puzzle_index, start) = (earlier.len(), earlier.last().copied().unwrap_or(0));
    let input = case.input.split_inclusive("0\n").nth(puzzle_index).unwrap_or_default();

    let mut lines = format_table([
        format_column(&format!("puzzle {}", puzzle_index + 1), input.as_bytes()),
        format_column("expected", extract_answer(expected, start, offset)),
        format_column("actual", extract_answer(actual, start, offset)),
    ]);

    let line_start =
        expected[..offset].iter().rposition(|&byte| byte == b'\n').map_or(0, |index| index + 1);
    let format_line =
        |text: &[u8]| escape_lines(&text[line_start..]).next().unwrap_or("(end of output)".into());
    lines.extend([
        format!("expected: {}", format_line(expected)),
        truncate_line(&format!("actual:   {}", format_line(actual)), PAGE_WIDTH),
        format!("          {}^ first difference", " ".repeat(offset - line_start)),
    ]);
    if outcome.was_killed() && outcome.is_prefix_of(case.expected) && !later.is_empty() {
        lines.push("Any buffered output was lost, so a later puzzle may be at fault.".into());
    }
    lines
}

/// Returns `text` from `start` to the first empty line after `offset` that precedes a heading.
fn extract_answer(text: &[u8], start: usize, offset: usize) -> &[u8] {
    let end = (offset..text.len()).find(|&index| text[index..].starts_with(b"\n\nPuzzle #"));
    &text[start..end.map_or(text.len(), |end| end + 1)]
}

fn format_column(heading: &str, text: &[u8]) -> Vec<String> {
    let mut cells: Vec<_> = [heading.to_owned()].into_iter().chain(escape_lines(text)).collect();
    if cells.len() > 1 + COLUMN_HEIGHT {
        cells.splice(COLUMN_HEIGHT.., ["...".to_owned()]);
    }
    cells
}

fn format_table(columns: [Vec<String>; 3]) -> Vec<String> {
    let measure_width = |cells: &Vec<String>| cells.iter().map(|cell| cell.chars().count()).max();
    let widths = fit_widths(columns.each_ref().map(|cells| measure_width(cells).unwrap_or(0)));
    let format_row = |row: usize| {
        let cells = columns.iter().zip(widths).map(|(cells, width)| {
            format!("{:width$}  ", truncate_line(cells.get(row).map_or("", String::as_str), width))
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    (0..=COLUMN_HEIGHT).map(format_row).filter(|line| !line.is_empty()).collect()
}

/// Fits the column widths into the table. The input shrinks first, and the answers share the rest.
fn fit_widths([input, expected, actual]: [usize; 3]) -> [usize; 3] {
    let input = input.min(TABLE_WIDTH.saturating_sub(expected + actual).clamp(12, 26));
    let remaining = TABLE_WIDTH - input;
    let expected = expected.min(remaining.saturating_sub(actual).max(remaining / 2));
    [input, expected, remaining - expected]
}

/// Returns the lines of `text`, escaped and with a middle dot for each space.
fn escape_lines(text: &[u8]) -> impl Iterator<Item = String> {
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| line.escape_ascii().to_string().replace(' ', "·"))
}

fn truncate_line(line: &str, width: usize) -> String {
    if line.chars().count() <= width {
        line.to_owned()
    } else {
        format!("{line:.0$}...", width - 3)
    }
}

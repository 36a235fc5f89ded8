//! Arranges boards side by side, each under its label, within 80 columns.

use crate::engine::board::Board;
use crate::engine::row::{GAP, SIDE_LENGTH};
use crate::error::Error;
use crate::output::Output;

const PAGE_WIDTH: usize = 80;
const BOARD_WIDTH: usize = 2 * SIDE_LENGTH - 1;
/// The distance between two boards, unless a label is wider.
const COLUMN_STRIDE: usize = BOARD_WIDTH + 4;

#[derive(Default)]
pub(super) struct Layout {
    /// The character displayed for the gap.
    pub(super) gap_marker: u8,
    /// The labels, then the rows.
    lines: [Vec<u8>; 1 + SIDE_LENGTH],
    /// The column of the next board.
    next_column: usize,
}

impl Layout {
    /// Adds `board` under `label`. If it does not fit, flushes the pending boards first.
    pub(super) fn add_board(
        &mut self,
        label: &str,
        board: Board,
        output: &mut Output,
    ) -> Result<(), Error> {
        if self.next_column + label.len().max(BOARD_WIDTH) > PAGE_WIDTH {
            self.flush(output)?;
            output.write_trace(b"\n")?;
        }
        let [labels, lines @ ..] = &mut self.lines;
        labels.resize(self.next_column, b' ');
        labels.extend(label.as_bytes());
        for (line, row) in lines.iter_mut().zip(board.rows()) {
            let [a, b, c, d, e] = row.map(|cell| if cell == GAP { self.gap_marker } else { cell });
            line.resize(self.next_column, b' ');
            line.extend_from_slice(&[a, b' ', b, b' ', c, b' ', d, b' ', e]);
        }
        self.next_column += COLUMN_STRIDE.max(label.len() + 2);
        Ok(())
    }

    /// Writes the pending boards to `output`, and clears them.
    pub(super) fn flush(&mut self, output: &mut Output) -> Result<(), Error> {
        for line in &mut self.lines {
            line.push(b'\n');
            output.write_trace(line)?;
            line.clear();
        }
        self.next_column = 0;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::TraceTarget;

    #[test]
    fn long_labels_widen_columns_within_the_page_width() {
        let board = Board::new([*b" BCDE", *b"FGHIJ", *b"KLMNO", *b"PQRSA", *b"TUVWX"]).unwrap();
        let mut layout = Layout { gap_marker: b'.', ..Layout::default() };
        let mut text = Vec::new();
        let mut output = Output::new(&mut text, TraceTarget::Inline);
        for width in [5, 22, 22, 19, 1, 22] {
            layout.add_board(&"x".repeat(width), board, &mut output).unwrap();
        }
        layout.flush(&mut output).unwrap();
        drop(output);
        let text = String::from_utf8(text).unwrap();
        let lines: Vec<_> = text.lines().collect();
        assert_eq!(lines[0], format!("xxxxx        {0:x<22}  {0:x<22}  {0:x<19}", ""));
        assert_eq!(lines[1], format!("{0:13}{0:24}{0:24}{0}", ". B C D E"));
        assert_eq!(lines[7], format!("x            {:x<22}", ""));
    }
}

//! Traces each puzzle move by move, and reports its illegal move.

mod layout;

use crate::engine::board::Board;
use crate::engine::moves::Reason;
use crate::engine::row::GAP;
use crate::engine::text::is_whitespace;
use crate::error::{Error, Symbol};
use crate::input::Span;
use crate::output::Output;
use layout::Layout;

#[derive(Default)]
pub(crate) struct Trace {
    /// The current board; `None` after the end of the puzzle or an illegal move.
    board: Option<Board>,
    move_count: u64,
    layout: Layout,
}

impl Trace {
    #[cold]
    pub(crate) fn start_puzzle(
        &mut self,
        puzzle_number: u64,
        board: Board,
        output: &mut Output,
    ) -> Result<(), Error> {
        let marker = choose_gap_marker(board);
        let separator = if puzzle_number == 1 { "" } else { "\n" };
        let heading = match char::from(marker) {
            '.' => format!("{separator}Puzzle #{puzzle_number}\n"),
            marker => format!("{separator}Puzzle #{puzzle_number} (the gap is {marker})\n"),
        };
        output.write_trace(heading.as_bytes())?;
        (self.board, self.move_count, self.layout.gap_marker) = (Some(board), 0, marker);
        self.layout.add_board("start", board, output)
    }

    #[cold]
    pub(crate) fn apply_moves(&mut self, moves: Span, output: &mut Output) -> Result<(), Error> {
        for (index, &byte) in moves.bytes.iter().enumerate() {
            let Some(board) = self.board else { break };
            match board.apply(&[byte]) {
                Ok(_) if is_whitespace(byte) => {}
                Ok(next) => {
                    (self.board, self.move_count) = (Some(next), self.move_count + 1);
                    let label = format!("{}: {}", self.move_count, char::from(byte));
                    self.layout.add_board(&label, next, output)?;
                }
                Err(illegal) => {
                    self.finish_puzzle(output)?;
                    let line =
                        format_illegal_move(self.move_count + 1, illegal.reason, moves, index);
                    output.write_trace(line.as_bytes())?;
                }
            }
        }
        Ok(())
    }

    /// Writes the pending boards of the puzzle, unless it is already finished.
    #[cold]
    pub(crate) fn finish_puzzle(&mut self, output: &mut Output) -> Result<(), Error> {
        self.board.take().map_or(Ok(()), |_| self.layout.flush(output))
    }
}

/// Returns a dot, or another character if the dot is a tile. 24 tiles leave most of ASCII unused.
fn choose_gap_marker(board: Board) -> u8 {
    let mut markers = b"._".iter().copied().chain(b'!'..=b'~');
    markers.find(|marker| !board.rows().as_flattened().contains(marker)).unwrap_or(GAP)
}

fn format_illegal_move(number: u64, reason: Reason, moves: Span, index: usize) -> String {
    let name = match reason {
        Reason::Wall(_) => char::from(moves.bytes[index]).to_string(),
        Reason::NotAMove => Symbol::decode_at(moves.bytes, index).to_string(),
    };
    format!("move {number} ({name}, at {}) is illegal: {reason}\n", moves.locate(index))
}

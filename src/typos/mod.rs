//! Detects typos that the parser accepts, and that would give a wrong answer. Each rule has a
//! module:
//!
//! | Module | Typo | Result |
//! |---|---|---|
//! | `four_rows` | A row is missing, so a line of moves completes the board | error |
//! | `six_rows` | A title or a duplicated row shifts a row into the moves | error |
//! | `missing_zero` | A `0` is missing, so the next board is among the moves | error |
//! | `non_move` | A character among the moves is not a move | warning |
//!
//! The check does no I/O, so the pipeline and `Reader` share it. Only the pipeline uses `warnings`.

mod four_rows;
mod missing_zero;
mod non_move;
mod six_rows;
mod tiles;
mod warnings;

pub(crate) use warnings::Warnings;

use crate::engine::board::Board;
use crate::engine::line::{Content, Line};
use crate::engine::scan;
use crate::engine::text::{Text, is_line_ending};
use crate::error::{Error, Problem};
use crate::input::Span;
use missing_zero::RecentRows;
use std::mem;

/// The caller's knowledge of a span's content. It only lets the check skip a scan.
#[derive(Clone, Copy)]
pub(crate) enum SpanContent {
    OnlyMovesAndBlanks,
    Unknown,
}

/// The result of checking a span.
#[must_use]
pub(crate) struct CheckResult {
    /// The index of the puzzle's first non-move: a character that is neither a move nor whitespace.
    pub(crate) non_move: Option<usize>,
    pub(crate) result: Result<(), Error>,
}

/// The state of the check for one puzzle.
///
/// For most puzzles the two inlined methods make no call, so they take a closure that creates the
/// span lazily.
pub(crate) struct TypoCheck {
    /// The board, until the first line of its moves is complete.
    board: Option<Board>,
    has_non_move: bool,
    line: Line,
    recent_rows: RecentRows,
}

impl TypoCheck {
    pub(crate) fn new() -> TypoCheck {
        TypoCheck {
            board: None,
            has_non_move: false,
            line: Line::EMPTY,
            recent_rows: RecentRows::EMPTY,
        }
    }

    /// Starts a puzzle, and checks its `board`. `create_span` returns the empty span after the
    /// board.
    #[inline(always)]
    pub(crate) fn check_board<'a>(
        &mut self,
        board: Board,
        create_span: impl Fn() -> Span<'a>,
    ) -> Result<(), Error> {
        (self.has_non_move, self.line) = (false, Line::EMPTY);
        self.recent_rows.clear();
        let stored = self.board.insert(board);
        if four_rows::may_have_four_rows(board) {
            four_rows::check_board(stored).map_err(|problem| Error::Input {
                place: create_span().locate_previous_line(0),
                problem,
            })?;
        }
        Ok(())
    }

    /// Checks the next span of the puzzle's moves.
    #[inline(always)]
    pub(crate) fn check_moves<'a>(
        &mut self,
        create_span: impl Fn() -> Span<'a>,
        content: SpanContent,
    ) -> CheckResult {
        if matches!(content, SpanContent::OnlyMovesAndBlanks)
            && create_span().is_last()
            && !self.has_non_move
        {
            return CheckResult { non_move: None, result: Ok(()) };
        }
        self.scan_moves(create_span(), content)
    }

    #[inline(never)]
    fn scan_moves(&mut self, moves: Span, content: SpanContent) -> CheckResult {
        if self.has_non_move {
            return CheckResult { non_move: None, result: self.read_lines(moves, 0) };
        }
        let non_move = match content {
            SpanContent::OnlyMovesAndBlanks => None,
            SpanContent::Unknown => non_move::find_non_move(moves),
        };
        self.has_non_move = non_move.is_some();
        let result = match non_move {
            // The line rules require a non-move, and none can follow.
            None if moves.is_last() => Ok(()),
            _ => self.read_lines(moves, non_move.unwrap_or(moves.bytes.len())),
        };
        CheckResult { non_move, result }
    }

    /// Returns whether the current line may still turn out to be a shifted row. A non-move in it
    /// would then be a tile, and need no warning.
    pub(crate) fn is_line_ambiguous(&self) -> bool {
        self.board.is_some() && !self.line.is_invalid()
    }

    /// Checks `moves` line by line. Its first `valid_length` bytes precede the puzzle's non-move.
    fn read_lines(&mut self, moves: Span, valid_length: usize) -> Result<(), Error> {
        let mut text = moves.text();
        let length = text.bytes.len();
        text.take(non_move::find_last_five_moves(&moves.bytes[..valid_length]));
        while !text.bytes.is_empty() {
            if self.line.read(&mut text) || skip_line(&mut text) {
                let end = length - text.bytes.len();
                self.finish_line().map_err(|problem| Error::Input {
                    place: moves.locate_previous_line(end),
                    problem,
                })?;
            }
        }
        Ok(())
    }

    fn finish_line(&mut self) -> Result<(), Problem> {
        let line = mem::replace(&mut self.line, Line::EMPTY);
        if line.content() == Content::Blank {
            return Ok(());
        }
        if let Some(board) = self.board.take() {
            four_rows::check_next_line(board, &line)?;
            six_rows::check_next_line(board, &line)?;
        }
        self.recent_rows.check_line(line)
    }
}

/// Skips the current line or its fragment in `text`, and returns whether the line is complete.
fn skip_line(text: &mut Text) -> bool {
    text.take(scan::find_first(text.bytes, is_line_ending));
    text.take_line_ending()
}

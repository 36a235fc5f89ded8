//! Reports non-moves: one warning for each of the first puzzles, then the number suppressed.
//!
//! A warning is deferred until it is confirmed, because a later error may show that its character
//! was a tile.

use super::CheckResult;
use crate::error::{Error, Problem, Symbol, Warning};
use crate::input::Span;
use crate::output::Output;

/// The maximum number of puzzles that get a warning.
const MAX_WARNING_COUNT: u64 = 5;

/// The deferred handling of a puzzle's non-move.
enum PendingWarning {
    Reported(Warning),
    Suppressed,
}

pub(crate) struct Warnings<'a> {
    handler: Box<dyn FnMut(Warning) + 'a>,
    pending: Option<PendingWarning>,
    /// The number of puzzles whose warning has been reported or suppressed.
    puzzle_count: u64,
}

impl<'a> Warnings<'a> {
    pub(crate) fn new(handler: Box<dyn FnMut(Warning) + 'a>) -> Warnings<'a> {
        Warnings { handler, pending: None, puzzle_count: 0 }
    }

    /// Defers a warning for the non-move in `check_result`, if any, and propagates its error.
    #[inline(always)]
    pub(crate) fn defer_warning<'s>(
        &mut self,
        check_result: CheckResult,
        create_span: impl Fn() -> Span<'s>,
    ) -> Result<(), Error> {
        if let Some(index) = check_result.non_move {
            let moves = create_span();
            self.pending = Some(if self.puzzle_count < MAX_WARNING_COUNT {
                let (place, symbol) = (moves.locate(index), Symbol::decode_at(moves.bytes, index));
                PendingWarning::Reported(Warning::NotAMove { place, symbol })
            } else {
                PendingWarning::Suppressed
            });
        }
        check_result.result
    }

    /// Emits the pending warning, after flushing all earlier answers.
    #[inline(always)]
    pub(crate) fn emit_pending(&mut self, output: &mut Output) -> Result<(), Error> {
        let Some(pending) = &self.pending else { return Ok(()) };
        if let PendingWarning::Reported(warning) = *pending {
            output.flush()?;
            (self.handler)(warning);
        }
        (self.pending, self.puzzle_count) = (None, self.puzzle_count + 1);
        Ok(())
    }

    /// Emits the remaining warnings after the run has ended with `result`.
    pub(crate) fn finish(
        &mut self,
        result: &Result<(), Error>,
        output: &mut Output,
    ) -> Result<(), Error> {
        use Problem::{FourRows, SixRows};
        if !matches!(result, Err(Error::Input { problem: FourRows { .. } | SixRows { .. }, .. })) {
            self.emit_pending(output)?;
        }
        if self.puzzle_count > MAX_WARNING_COUNT {
            (self.handler)(Warning::More { puzzles: self.puzzle_count - MAX_WARNING_COUNT });
        }
        Ok(())
    }
}

//! The main loop: input, parser, `Board::apply`, formatter, output.

use crate::engine::board::Board;
use crate::engine::format::Formatter;
use crate::engine::parser::{Event, Parser};
use crate::engine::text::Text;
use crate::error::{Error, convert_parse_error};
use crate::input::{Block, Input, Span};
use crate::output::Output;
use crate::strict::{Validator, Violation};
use crate::trace::Trace;
use crate::typos::{SpanContent, TypoCheck, Warnings};
use std::io::Read;

/// The state of one run, which persists across blocks.
pub(crate) struct Pipeline<'o, 'a> {
    pub(crate) validator: Option<Validator>,
    pub(crate) parser: Parser,
    /// `None` after an illegal move.
    pub(crate) board: Option<Board>,
    pub(crate) formatter: Formatter,
    pub(crate) output: Output<'o, 'a>,
    pub(crate) trace: Option<Trace>,
    pub(crate) typos: TypoCheck,
    pub(crate) warnings: Warnings<'a>,
}

impl Pipeline<'_, '_> {
    pub(crate) fn run(mut self, input: &mut dyn Read) -> Result<(), Error> {
        let result = self.read_blocks(Input::new(input));
        if let Some(trace) = &mut self.trace {
            trace.finish_puzzle(&mut self.output)?;
        }
        // Error priority: a failed write of the answers, then invalid input, then a failed trace.
        self.output.flush()?;
        self.warnings.finish(&result, &mut self.output)?;
        result.and(self.output.into_trace_result())
    }

    fn read_blocks(&mut self, mut input: Input<&mut dyn Read>) -> Result<(), Error> {
        loop {
            let block = input.next_block().map_err(Error::Read)?;
            let result = self.validator.as_mut().map(|validator| validator.check(block.text));
            if let Some(Err(Violation { offset, problem })) = result {
                let text = Text { bytes: &block.text.bytes[..offset], ends_input: false };
                self.process_block(&Block { text, ..block })?;
                let place = block.locate(offset, self.parser.puzzle_number());
                return Err(Error::Input { place, problem });
            }
            self.process_block(&block)?;
            // The validator must also check that nothing follows the `Z`.
            if block.text.ends_input || (self.parser.is_finished() && self.validator.is_none()) {
                return Ok(());
            }
            // Flush, because the next read may block.
            if !self.typos.is_line_ambiguous() {
                self.warnings.emit_pending(&mut self.output)?;
            }
            self.output.flush()?;
            self.trace.take_if(|_| self.output.has_trace_failed());
        }
    }

    fn process_block(&mut self, block: &Block) -> Result<(), Error> {
        let Pipeline { parser, formatter, output, trace, typos, warnings, .. } = self;
        let (mut text, mut board) = (block.text, self.board);
        loop {
            match parser.next_event(&mut text) {
                Ok(Some(Event::Board(start))) => {
                    typos.check_board(start, || {
                        Span::new(&[], block, text, parser.puzzle_number())
                    })?;
                    board = Some(start);
                    if let Some(trace) = trace {
                        trace.start_puzzle(parser.puzzle_number(), start, output)?;
                    }
                }
                Ok(Some(Event::Moves(moves))) => {
                    board = board.and_then(|board| board.apply(moves).ok());
                    let span = || Span::new(moves, block, text, parser.puzzle_number());
                    if let Some(trace) = trace {
                        trace.apply_moves(span(), output)?;
                    }
                    let content =
                        board.map_or(SpanContent::Unknown, |_| SpanContent::OnlyMovesAndBlanks);
                    warnings.defer_warning(typos.check_moves(span, content), span)?;
                }
                Ok(Some(Event::UnicodeSpace(space))) => {
                    let span = || Span::new(space, block, text, parser.puzzle_number());
                    typos.check_moves(span, SpanContent::OnlyMovesAndBlanks).result?;
                }
                Ok(Some(Event::EndOfPuzzle)) => {
                    if let Some(trace) = trace {
                        trace.finish_puzzle(output)?;
                    }
                    warnings.emit_pending(output)?;
                    output.write_answer(formatter.answer(board.take().as_ref()))?;
                }
                Ok(None) => break,
                Err(error) => return Err(convert_parse_error(error, parser, block, text)),
            }
        }
        self.board = board;
        Ok(())
    }
}

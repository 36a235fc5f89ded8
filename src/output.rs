//! Buffers the answers and the trace.
//!
//! Both may go to the same terminal, so they are flushed in the order in which they were written.

use crate::error::Error;
use std::io::{self, BufWriter, Write};

/// Half the capacity of a Linux pipe, so that its reader drains one half while the other is filled.
const CAPACITY: usize = 1 << 15;

/// The destination of the trace.
pub(crate) enum TraceTarget<'a> {
    /// The same stream as the answers.
    Inline,
    Separate(BufWriter<Box<dyn Write + 'a>>),
    /// The trace is discarded after this error; the answers are still written.
    Failed(io::Error),
}

impl<'a> TraceTarget<'a> {
    pub(crate) fn from_writer(writer: impl Write + 'a) -> TraceTarget<'a> {
        TraceTarget::Separate(BufWriter::with_capacity(CAPACITY, Box::new(writer)))
    }

    /// Calls `action` on a separate stream, and stores any error until the end of the run.
    fn try_write(&mut self, action: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if let TraceTarget::Separate(writer) = self
            && let Err(error) = action(writer)
        {
            *self = TraceTarget::Failed(error);
        }
    }
}

pub(crate) struct Output<'o, 't> {
    answers: BufWriter<&'o mut dyn Write>,
    trace: TraceTarget<'t>,
}

impl<'o, 't> Output<'o, 't> {
    pub(crate) fn new(answers: &'o mut dyn Write, trace: TraceTarget<'t>) -> Self {
        Output { answers: BufWriter::with_capacity(CAPACITY, answers), trace }
    }

    pub(crate) fn write_answer(&mut self, text: &[u8]) -> Result<(), Error> {
        self.answers.write_all(text).map_err(Error::Write)
    }

    pub(crate) fn write_trace(&mut self, text: &[u8]) -> Result<(), Error> {
        if let TraceTarget::Inline = self.trace {
            return self.write_answer(text);
        }
        if !self.answers.buffer().is_empty() {
            self.flush()?;
        }
        self.trace.try_write(|trace| trace.write_all(text));
        Ok(())
    }

    pub(crate) fn flush(&mut self) -> Result<(), Error> {
        self.trace.try_write(|trace| trace.flush());
        self.answers.flush().map_err(Error::Write)
    }

    pub(crate) fn has_trace_failed(&self) -> bool {
        matches!(self.trace, TraceTarget::Failed(_))
    }

    /// Returns the write error of the trace, if there was one.
    pub(crate) fn into_trace_result(self) -> Result<(), Error> {
        match self.trace {
            TraceTarget::Failed(error) => Err(Error::Trace(error)),
            _ => Ok(()),
        }
    }
}

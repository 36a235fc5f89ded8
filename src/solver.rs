//! The library's main entry point and its options.

use crate::engine::format::Formatter;
use crate::engine::parser::Parser;
use crate::error::{Error, Warning};
use crate::output::{Output, TraceTarget};
use crate::pipeline::Pipeline;
use crate::strict::Validator;
use crate::trace::Trace;
use crate::typos::{TypoCheck, Warnings};
use std::fmt;
use std::io::{Read, Write};

/// Writes the answer to every puzzle of `input` to `output`, in constant memory.
///
/// Neither stream needs to be buffered. Pending answers are flushed before each read, and there is
/// no read after the line of the `Z` terminator.
///
/// # Errors
/// Returns an [`Error`] for invalid input, or for a failed read or write.
pub fn solve(input: impl Read, output: impl Write) -> Result<(), Error> {
    Solver::new().run(input, output)
}

/// A builder that runs [`solve`] with options.
///
/// ```
/// let input = "ABCDE\nFGHIJ\nKLMNO\nPQRS \nTUVWX\nAl0\nZ\n";
/// let mut warnings = Vec::new();
/// uva227::Solver::new()
///     .on_warning(|warning| warnings.push(warning.to_string()))
///     .run(input.as_bytes(), std::io::sink())?;
/// assert!(warnings[0].starts_with("6:2: warning: puzzle 1: 'l' is not a move"));
/// # Ok::<(), uva227::Error>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct Solver<'a> {
    is_strict: bool,
    trace: Option<TraceTarget<'a>>,
    on_warning: Option<Box<dyn FnMut(Warning) + 'a>>,
}

impl<'a> Solver<'a> {
    /// Creates a solver with the default options, which is equivalent to [`solve`].
    pub fn new() -> Solver<'a> {
        Solver::default()
    }

    /// Accepts only the exact format of the problem statement, and reports the first violation of a
    /// [`Rule`](crate::Rule) as an error. The input is read past the `Z` terminator, to EOF.
    pub fn strict(mut self) -> Solver<'a> {
        self.is_strict = true;
        self
    }

    /// Writes a trace of each puzzle to `writer` before its answer, with a board for each move. If
    /// a write fails, the run continues and then returns [`Error::Trace`].
    pub fn trace_to(mut self, writer: impl Write + 'a) -> Solver<'a> {
        self.trace = Some(TraceTarget::from_writer(writer));
        self
    }

    /// Writes a trace of each puzzle to the output before its answer, with a board for each move.
    pub fn trace_inline(mut self) -> Solver<'a> {
        self.trace = Some(TraceTarget::Inline);
        self
    }

    /// Calls `handler` with each warning as soon as its line has been read. The answers to all
    /// earlier puzzles are flushed first.
    pub fn on_warning(mut self, handler: impl FnMut(Warning) + 'a) -> Solver<'a> {
        self.on_warning = Some(Box::new(handler));
        self
    }

    /// Writes the answer to every puzzle of `input` to `output`.
    ///
    /// # Errors
    /// Returns an [`Error`] for invalid input, or for a failed read or write.
    pub fn run(self, mut input: impl Read, mut output: impl Write) -> Result<(), Error> {
        let pipeline = Pipeline {
            validator: self.is_strict.then(Validator::default),
            parser: Parser::new(),
            board: None,
            formatter: Formatter::new(),
            trace: self.trace.is_some().then(Trace::default),
            output: Output::new(&mut output, self.trace.unwrap_or(TraceTarget::Inline)),
            typos: TypoCheck::new(),
            warnings: Warnings::new(self.on_warning.unwrap_or(Box::new(drop))),
        };
        pipeline.run(&mut input)
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solver")
            .field("strict", &self.is_strict)
            .field("trace", &self.trace.is_some())
            .field("on_warning", &self.on_warning.is_some())
            .finish()
    }
}

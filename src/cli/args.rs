//! Parses the command line of `uva227`.

use lexopt::Arg::{Long, Short, Value};
use std::path::PathBuf;

/// The action that the arguments request.
pub enum Command {
    Solve(Options),
    Help,
    Version,
}

/// The input file and the solver's options.
#[derive(Default)]
pub struct Options {
    /// The input file; `None` selects stdin.
    pub file: Option<PathBuf>,
    pub strict: bool,
    pub trace: bool,
}

/// Parses the arguments of this process.
pub fn parse_arguments() -> Result<Command, lexopt::Error> {
    let mut options = Options::default();
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Short('V') | Long("version") => return Ok(Command::Version),
            Long("strict") => options.strict = true,
            Long("trace") => options.trace = true,
            Value(file) if options.file.is_none() => options.file = Some(file.into()),
            _ => return Err(argument.unexpected()),
        }
    }
    options.file.take_if(|file| file.as_os_str() == "-");
    Ok(Command::Solve(options))
}

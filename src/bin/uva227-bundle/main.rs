//! The `uva227-bundle` command: writes the engine as one file for a judge.

mod file;
mod rust;
#[path = "../../cli/stdio.rs"]
mod stdio;

use lexopt::Arg::{Long, Short, Value};
use std::path::PathBuf;
use std::process::ExitCode;

const HELP: &str = "\
Writes the uva227 solver as one file for an online judge.

Usage:
  uva227-bundle rust -o main.rs   For judges that accept Rust 1.75 or later
  uva227-bundle c -o 227.c        For onlinejudge.org (x86-64 Linux)

Options:
  -o, --output FILE  Write to FILE instead of stdout. A FILE with different
                     content is not overwritten, and the exit status is 2
  -h, --help         Print this help
  -V, --version      Print the version
";

enum Command {
    /// The language and the output file; `None` selects stdout.
    Bundle(Language, Option<PathBuf>),
    Help,
    Version,
}

enum Language {
    Rust,
    C,
}

fn main() -> ExitCode {
    match parse_arguments() {
        Ok(Command::Bundle(language, file)) => write_bundle(language, file),
        Ok(Command::Help) => stdio::print_text(HELP),
        Ok(Command::Version) => stdio::print_text(stdio::VERSION),
        Err(error) => stdio::report_usage_error(&error),
    }
}

fn write_bundle(language: Language, path: Option<PathBuf>) -> ExitCode {
    let text = match language {
        Language::Rust => &rust::build_submission(),
        // The file is pregenerated, so that it does not depend on the user's compiler.
        Language::C => include_str!("227.c"),
    };
    let Some(path) = path else { return stdio::print_text(text) };
    file::write_submission(&path, text).map_or_else(stdio::report_failure, |()| ExitCode::SUCCESS)
}

fn parse_arguments() -> Result<Command, lexopt::Error> {
    let (mut language, mut file) = (None, None);
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Short('V') | Long("version") => return Ok(Command::Version),
            Short('o') | Long("output") => file = Some(parser.value()?),
            Value(name) if language.is_none() && name == "rust" => language = Some(Language::Rust),
            Value(name) if language.is_none() && name == "c" => language = Some(Language::C),
            _ => return Err(argument.unexpected()),
        }
    }
    let file = file.filter(|file| file != "-").map(PathBuf::from);
    Ok(Command::Bundle(language.ok_or("missing language argument: rust or c")?, file))
}

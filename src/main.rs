//! The `uva227` command: solves a file or stdin.

mod cli {
    pub mod args;
    pub mod stdio;
}

use cli::args::{self, Command, Options};
use cli::stdio::{self, print_diagnostic};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::process::ExitCode;
use uva227::{Error, Solver, Warning};

const EXIT_INVALID_INPUT: u8 = 1;

fn main() -> ExitCode {
    match args::parse_arguments() {
        Ok(Command::Solve(options)) => solve(&options),
        Ok(Command::Help) => stdio::print_text(include_str!("cli/help.txt")),
        Ok(Command::Version) => stdio::print_text(stdio::VERSION),
        Err(error) => stdio::report_usage_error(&error),
    }
}

fn solve(options: &Options) -> ExitCode {
    let name = options.file.as_ref().map_or("<stdin>".into(), |path| path.to_string_lossy());
    let solver = Solver::new().on_warning(|warning| match warning {
        Warning::NotAMove { .. } => print_diagnostic(format_args!("{name}:{warning}")),
        _ => print_diagnostic(format_args!("{name}: {warning}")),
    });
    match run_solver(options, solver) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Write(error) | Error::Trace(error)) => stdio::handle_write_error(error),
        Err(error @ Error::Input { .. }) => {
            print_diagnostic(format_args!("{name}:{error}"));
            EXIT_INVALID_INPUT.into()
        }
        Err(error) => stdio::report_failure(format_args!("{name}: {error}")),
    }
}

fn run_solver(options: &Options, solver: Solver) -> Result<(), Error> {
    let input = open_input(options).map_err(Error::Read)?;
    let output = stdio::open_unbuffered(io::stdout()).map_err(Error::Write)?;
    let solver = if options.strict { solver.strict() } else { solver };
    let solver = match options.trace {
        false => solver,
        true if is_stderr_same_as_stdout() => solver.trace_inline(),
        true => solver.trace_to(stdio::open_unbuffered(io::stderr()).map_err(Error::Trace)?),
    };
    solver.run(input, output)
}

/// Returns whether both streams are the same file, as on a terminal or after `2>&1`. If that file
/// is closed the run ends immediately, whereas a closed stderr alone loses no answer.
#[cfg(unix)]
fn is_stderr_same_as_stdout() -> bool {
    use std::os::unix::fs::MetadataExt;
    let get_file_id = |file: io::Result<File>| {
        file.and_then(|file| file.metadata()).map(|metadata| (metadata.dev(), metadata.ino())).ok()
    };
    let stdout = get_file_id(stdio::open_unbuffered(io::stdout()));
    stdout.is_some() && stdout == get_file_id(stdio::open_unbuffered(io::stderr()))
}

#[cfg(not(unix))]
fn is_stderr_same_as_stdout() -> bool {
    false
}

fn open_input(options: &Options) -> io::Result<Box<dyn Read>> {
    if let Some(path) = &options.file {
        return Ok(Box::new(File::open(path)?));
    }
    if io::stdin().is_terminal() {
        print_diagnostic(
            "type five rows of five characters, then moves (A, B, L, R) and 0; \
             a line with Z after that ends the input, and Ctrl-C quits at any time",
        );
    }
    Ok(Box::new(stdio::open_unbuffered(io::stdin())?))
}

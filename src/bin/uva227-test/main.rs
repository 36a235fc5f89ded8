//! The `uva227-test` command: runs the cases of `fixtures/judge` on a user's solution.

mod args;
mod cases;
mod error;
mod outcome;
mod process;
mod report;
#[path = "../../cli/stdio.rs"]
mod stdio;
#[cfg(test)]
mod tests;

use args::Command;
use cases::{CASES, Case};
use error::Error;
use process::{Solution, Supervisor, watchdog};
use report::Verdict;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::ExitCode;

const EXIT_CASE_FAILED: u8 = 1;

fn main() -> ExitCode {
    match args::parse_arguments() {
        Ok(Command::Test(solution)) => {
            test_solution(solution).unwrap_or_else(stdio::report_failure)
        }
        Ok(Command::Watchdog(id)) => watchdog::run(id).unwrap_or_else(stdio::report_failure),
        Ok(Command::Help) => stdio::print_text(include_str!("help.txt")),
        Ok(Command::Version) => stdio::print_text(stdio::VERSION),
        Err(error) => stdio::report_usage_error(&error),
    }
}

fn test_solution(solution: Solution) -> Result<ExitCode, Error> {
    print_progress(&format!("Running {} cases ", CASES.len()));
    let failure = run_cases(&solution);
    print_progress("\n");
    let Some(report) = failure? else {
        return Ok(stdio::print_text(&format!("All {} cases passed.\n", CASES.len())));
    };
    // The exit status reports the failed case even if the report cannot be written.
    let _ = stdio::print_text(&report);
    Ok(EXIT_CASE_FAILED.into())
}

/// Runs the cases until one fails, and returns the report for that case.
fn run_cases(solution: &Solution) -> Result<Option<String>, Error> {
    let mut supervisor = Supervisor::new()?;
    for case in CASES {
        let input = create_input_file(case).map_err(Error::TemporaryFile)?;
        let outcome = supervisor.run_case(solution, input, case.expected)?;
        if let Some(verdict) = Verdict::from_outcome(&outcome, case.expected) {
            let path = save_input(case).map_err(Error::TemporaryFile)?;
            return Ok(Some(report::format_report(verdict, case, &outcome, &path)));
        }
        print_progress(".");
    }
    Ok(None)
}

/// Writes the input of `case` to an unnamed file, which a fatal signal cannot leak.
fn create_input_file(case: &Case) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(case.input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// Writes the input of `case` to a persistent file, and returns its path.
fn save_input(case: &Case) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("uva227-").suffix(".in").tempfile()?;
    file.write_all(case.input.as_bytes())?;
    Ok(file.into_temp_path().keep()?)
}

/// Writes `text` to stderr. Unlike `eprint!`, it does not panic if stderr is closed.
fn print_progress(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

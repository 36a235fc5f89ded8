//! The part of the first case's hint that explains how the solution terminated.

use crate::outcome::{Limit, Outcome, Status, Termination};

/// The hint for the time limit and the output limit. The report's headline names the limit.
const INFINITE_LOOP: &str = "\
    The usual cause is an infinite loop: the Z is not detected (an LF left unread\n\
    after the 0), the moves are compared with 0 or the letter O, not with '0', or a\n\
    function has no return, which -Wall shows.";
const STILL_COMPILING: &str = "\
    A command that is still compiling would also print nothing.";
const CRASH: &str = "\
    The program crashed. The usual causes are an index out of range, a local array\n\
    too large for the stack, an unchecked fopen, and a function with no return,\n\
    which -Wall shows.";
const ERROR_MESSAGE: &str = "\
    The exit status is not 0, so read stderr below.";
const EOF_ERROR: &str = "\
    An EOF error usually means that the Z was not detected. In Java, create only\n\
    one Scanner, and compare strings with equals.";
const MISSING_FILE: &str = "\
    A file was not found. If it is the input, read stdin instead of a named file.";
const DEBUG_MESSAGE: &str = "\
    If stderr has no error, main must return 0: in C, use int main, not void main.";
const MISSING_RETURN: &str = "\
    The exit status is not 0, and stderr is empty. main must return 0: in C, use\n\
    int main, not void main.";
const EARLY_EXIT: &str = "\
    The exit status is not 0, and stderr is empty. Look for an exit or a return with\n\
    a nonzero status before the answer is printed.";
const ERROR_ON_STDOUT: &str = "\
    The exit status is not 0, and stderr is empty. The output below may be an error\n\
    message, such as the JVM's. If it is not, check that main returns 0.";

/// Returns the hints for the termination of `outcome`. Exit status 0 has none.
pub fn select_termination_hints(outcome: &Outcome, expected: &str) -> &'static [&'static str] {
    let is_output_correct = outcome.stdout == expected.as_bytes();
    let is_output_empty = outcome.stdout.trim_ascii().is_empty();
    match outcome.termination {
        Termination::Exited(Status::SUCCESS) => &[],
        Termination::LimitExceeded(Limit::Time(_)) if outcome.stdout.is_empty() => {
            &[INFINITE_LOOP, STILL_COMPILING]
        }
        Termination::LimitExceeded(_) => &[INFINITE_LOOP],
        Termination::Exited(status) if status.is_crash() => &[CRASH],
        _ if has_error(outcome, ["EOF", "NoSuchElementException"]) => &[ERROR_MESSAGE, EOF_ERROR],
        _ if has_error(outcome, ["FileNotFound", "ENOENT"]) => &[ERROR_MESSAGE, MISSING_FILE],
        _ if outcome.has_error_message() && is_output_correct => &[ERROR_MESSAGE, DEBUG_MESSAGE],
        _ if outcome.has_error_message() => &[ERROR_MESSAGE],
        _ if is_output_correct => &[MISSING_RETURN],
        _ if is_output_empty => &[EARLY_EXIT],
        _ => &[ERROR_ON_STDOUT],
    }
}

/// Returns whether the stderr of `outcome` reports an error with one of `names`.
fn has_error(outcome: &Outcome, names: [&str; 2]) -> bool {
    // An indented line quotes source code, and the EOF of a `SyntaxError` is that of the source.
    String::from_utf8_lossy(&outcome.stderr)
        .lines()
        .filter(|line| !line.starts_with([' ', '\t']) && !line.contains("SyntaxError"))
        .any(|line| names.iter().any(|name| line.contains(name)))
}

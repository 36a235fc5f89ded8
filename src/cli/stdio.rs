//! Standard stream helpers that all three commands share.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const PROGRAM: &str = env!("CARGO_BIN_NAME");
/// The output of `--version`.
pub const VERSION: &str = concat!(env!("CARGO_BIN_NAME"), " ", env!("CARGO_PKG_VERSION"), "\n");
/// The exit status for invalid arguments and I/O errors.
const EXIT_ERROR: u8 = 2;

/// Duplicates the descriptor of `stream`, to bypass std's wrapper. The wrapper is line-buffered,
/// and treats `EBADF` as EOF on a read and as success on a write.
#[cfg(unix)]
pub fn open_unbuffered(stream: impl std::os::fd::AsFd) -> io::Result<std::fs::File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

/// Returns `stream` unchanged. On other platforms, std's wrapper is required for the console.
#[cfg(not(unix))]
pub fn open_unbuffered<S>(stream: S) -> io::Result<S> {
    Ok(stream)
}

/// Writes `message` to stderr as one line, even if it quotes a file name with control characters.
pub fn print_diagnostic(message: impl Display) {
    let line = escape_control_characters(&format!("{PROGRAM}: {message}")) + "\n";
    // A failed write to stderr cannot be reported.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Escapes control characters, line separators and bidirectional controls. Quotes, backslashes
/// and the letters and marks of all scripts are unchanged.
pub fn escape_control_characters(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Writes `text` to stdout, and returns the exit status.
pub fn print_text(text: &str) -> ExitCode {
    let result =
        open_unbuffered(io::stdout()).and_then(|mut stdout| stdout.write_all(text.as_bytes()));
    result.map_or_else(handle_write_error, |()| ExitCode::SUCCESS)
}

/// Prints `message`, and returns the exit status for an error.
pub fn report_failure(message: impl Display) -> ExitCode {
    print_diagnostic(message);
    EXIT_ERROR.into()
}

/// Returns the exit status for the write `error`. A broken pipe is not a failure: its reader needs
/// no more output.
pub fn handle_write_error(error: io::Error) -> ExitCode {
    if error.kind() == ErrorKind::BrokenPipe {
        return ExitCode::SUCCESS;
    }
    report_failure(uva227::Error::Write(error))
}

/// Prints the usage `error`, and returns the exit status for an error.
pub fn report_usage_error(error: &lexopt::Error) -> ExitCode {
    report_failure(format_args!("{error}; see {PROGRAM} --help"))
}

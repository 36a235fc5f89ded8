//! Shared test helpers.

pub mod fixtures;
pub mod library;
pub mod model;
#[cfg(target_os = "linux")]
pub mod procfs;
pub mod random_walk;
pub mod seeded_cases;
pub mod strategies;
mod timeout;

pub use timeout::{TEST_TIMEOUT, reset_timeout};

use assert_cmd::Command;
use std::thread;

pub const UVA227: &str = env!("CARGO_BIN_EXE_uva227");
pub const UVA227_BUNDLE: &str = env!("CARGO_BIN_EXE_uva227-bundle");
pub const UVA227_TEST: &str = env!("CARGO_BIN_EXE_uva227-test");

pub const SAMPLE: &str = include_str!("../../../fixtures/valid/sample.in");
pub const SAMPLE_OUTPUT: &str = include_str!("../../../fixtures/valid/sample.out");
/// A board with the gap in the center.
pub const BOARD: &str = "ABCDE\nFGHIJ\nKL MN\nOPQRS\nTUVWX\n";

/// Calls `check` on each of `items` in its own thread, so that their waits overlap.
pub fn check_concurrently<T: Send>(items: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    thread::scope(|scope| {
        for item in items {
            scope.spawn(|| check(item));
        }
    });
}

pub fn create_command(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    command.timeout(TEST_TIMEOUT);
    command
}

/// Writes `content` to the executable file `path`. A shell does it, because a file that this
/// process opened for writing could fail to run with ETXTBSY.
#[cfg(target_os = "linux")]
pub fn write_executable(path: &std::path::Path, content: impl Into<Vec<u8>>) {
    let mut shell = create_command("sh");
    shell.args(["-c", r#"cat >"$0" && chmod +x "$0""#]).arg(path);
    shell.write_stdin(content).assert().success();
}

pub fn create_solver_command() -> Command {
    create_command(UVA227)
}

pub fn create_tester_command() -> Command {
    create_command(UVA227_TEST)
}

pub fn create_bundler_command() -> Command {
    create_command(UVA227_BUNDLE)
}

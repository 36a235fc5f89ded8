//! Tests the arguments, input files and exit statuses of `uva227`.

use crate::support::{BOARD, SAMPLE, SAMPLE_OUTPUT, create_solver_command};
use predicates::prelude::*;
use predicates::str::{contains, ends_with, starts_with};
use std::ffi::OsStr;
use tempfile::TempDir;

fn create_directory_with(name: impl AsRef<OsStr>, text: &str) -> TempDir {
    let directory = TempDir::new().unwrap();
    std::fs::write(directory.path().join(name.as_ref()), text).unwrap();
    directory
}

fn is_one_diagnostic_line() -> impl Predicate<str> {
    starts_with("uva227: ").and(ends_with("\n")).and(contains("\n").count(1))
}

#[test]
fn reads_stdin_for_no_file_or_a_dash() {
    for arguments in [&[][..], &["-"], &["--"], &["--", "-"]] {
        create_solver_command()
            .args(arguments)
            .write_stdin(SAMPLE)
            .assert()
            .success()
            .stdout(SAMPLE_OUTPUT)
            .stderr("");
    }
}

#[test]
fn reads_a_file_named_like_an_option_after_two_dashes() {
    let directory = create_directory_with("--help", SAMPLE);
    create_solver_command()
        .current_dir(&directory)
        .args(["--", "--help"])
        .assert()
        .success()
        .stdout(SAMPLE_OUTPUT);
}

#[cfg(target_os = "linux")]
#[test]
fn non_utf8_file_name_is_accepted_and_escaped_in_messages() {
    let name: &OsStr = std::os::unix::ffi::OsStrExt::from_bytes(b"\xff\n\x1b.in");
    let directory = create_directory_with(name, &SAMPLE.replace('Z', "?"));
    let run = create_solver_command()
        .current_dir(&directory)
        .arg(name)
        .assert()
        .code(1)
        .stdout(SAMPLE_OUTPUT);
    run.stderr(starts_with("uva227: \u{fffd}\\n\\u{1b}.in:20:2: puzzle 4: "));
}

#[test]
fn strict_and_trace_combine_with_a_file() {
    let directory = create_directory_with("in.txt", &format!("{BOARD}AlR0\nZ\n"));
    let run = create_solver_command()
        .current_dir(&directory)
        .args(["--strict", "in.txt", "--trace"])
        .assert();
    run.code(1).stdout("").stderr(
        starts_with("Puzzle #1\nstart        1: A\n")
            .and(contains("\nuva227: in.txt:6:2: puzzle 1: 'l' is not a move")),
    );
}

#[test]
fn help_lists_options_format_example_and_exit_statuses() {
    for flag in ["-h", "--help"] {
        let mut run = create_solver_command().arg(flag).assert().success().stderr("");
        for text in ["--trace", "--strict", "five rows", "W P   A E", "Exit status"] {
            run = run.stdout(contains(text));
        }
    }
}

#[test]
fn version() {
    for flag in ["-V", "--version"] {
        let expected = format!("uva227 {}\n", env!("CARGO_PKG_VERSION"));
        create_solver_command().arg(flag).assert().success().stdout(expected);
    }
}

#[test]
fn invalid_arguments_exit_2() {
    for arguments in
        [&["--fast"][..], &["-x"], &["a", "b"], &["-", "-"], &["--trace=1"], &["--a\nb"]]
    {
        create_solver_command()
            .args(arguments)
            .assert()
            .code(2)
            .stdout("")
            .stderr(is_one_diagnostic_line().and(contains("--help")));
    }
}

#[test]
fn missing_file_or_directory_argument_exits_2() {
    for name in ["missing.in", "fixtures"] {
        let contains_name = contains(format!("{name}: cannot read"));
        create_solver_command()
            .arg(name)
            .assert()
            .code(2)
            .stdout("")
            .stderr(is_one_diagnostic_line().and(contains_name));
    }
}

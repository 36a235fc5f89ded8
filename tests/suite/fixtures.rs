//! Runs every fixture through the command, `Solver` and `Reader`.

use crate::support::fixtures::{self, Fixture};
use crate::support::{create_solver_command, library, model};
use std::panic;

/// Larger fixtures run only at [`BOUNDARY_READ_SIZES`].
const MAX_SMALL_FIXTURE_LENGTH: usize = 4_096;
/// One byte, a row with its LF, and the sizes around a scan chunk and a long line.
const BOUNDARY_READ_SIZES: [usize; 8] = [1, 6, 63, 64, 65, 255, 257, usize::MAX];

/// Checks all fixtures in `directory` with `flags`, and fails with the name of each mismatch.
fn check_directory(directory: &str, flags: &[&str]) {
    let mismatches = find_mismatches(&fixtures::load_directory(directory), flags);
    assert!(mismatches.is_empty(), "mismatching fixtures, with details above: {mismatches:#?}");
}

fn find_mismatches(fixtures: &[Fixture], flags: &[&str]) -> Vec<String> {
    let is_mismatch =
        |fixture: &&Fixture| panic::catch_unwind(|| check_fixture(fixture, flags)).is_err();
    fixtures.iter().filter(is_mismatch).map(|fixture| fixture.name.clone()).collect()
}

fn check_fixture(Fixture { name, input, stdout, stderr }: &Fixture, flags: &[&str]) {
    let is_error = |line: &str| line.starts_with("uva227: ") && !line.contains(": warning: ");
    if !flags.contains(&"--strict") {
        assert_eq!(model::solve(input).stdout, *stdout, "{name}, solved by the model");
    }
    create_solver_command()
        .args(flags)
        .write_stdin(input.clone())
        .assert()
        .append_context("fixture", name.clone())
        .stdout(stdout.clone())
        .stderr(stderr.clone())
        .code(i32::from(stderr.lines().any(is_error)));
    for read_size in [1, 7, usize::MAX] {
        library::check_reader(input, read_size);
    }
    for read_size in list_read_sizes(input.len()) {
        let run = library::run(flags, input, read_size);
        assert_eq!(run.stdout, *stdout, "{name}, read size {read_size}");
        assert_eq!(run.stderr, *stderr, "{name}, read size {read_size}");
    }
}

fn list_read_sizes(input_length: usize) -> Vec<usize> {
    if input_length > MAX_SMALL_FIXTURE_LENGTH {
        return BOUNDARY_READ_SIZES.into();
    }
    (1..=input_length.min(130)).chain([usize::MAX]).collect()
}

#[test]
fn every_mismatch_is_reported() {
    let fixtures = [("a", "wrong"), ("b", ""), ("c", "wrong")].map(|(name, stderr)| Fixture {
        name: name.into(),
        input: b"Z\n".into(),
        stdout: String::new(),
        stderr: stderr.into(),
    });
    assert_eq!(find_mismatches(&fixtures, &[]), ["a", "c"]);
}

#[test]
fn valid() {
    check_directory("valid", &[]);
}

#[test]
fn judge() {
    check_directory("judge", &[]);
}

#[test]
fn warned() {
    check_directory("warned", &[]);
}

#[test]
fn invalid() {
    check_directory("invalid", &[]);
}

#[test]
fn strict() {
    check_directory("strict", &["--strict"]);
}

#[test]
fn trace() {
    check_directory("trace", &["--trace"]);
}

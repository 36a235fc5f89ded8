//! Tests that the report fits the page for every combination of termination and output.

use super::{Verdict, format_report};
use crate::cases::{CASES, Case};
use crate::outcome::{Limit, Mebibytes, Outcome, Status, Termination};
use std::path::Path;
use std::time::Duration;

/// Returns each termination but the memory limit, with its stderr and a phrase of its hint.
fn list_terminations() -> Vec<(Termination, String, &'static str)> {
    let long_stderr = format!("first line\n{}last line\n", "trace\n".repeat(50));
    let time_limit = Limit::Time(Duration::new(1_000, 123_456_789));
    let limits = [time_limit, Limit::Output];
    let mut terminations = Vec::from_iter(
        limits.map(|limit| (Termination::LimitExceeded(limit), String::new(), "infinite loop")),
    );
    for (status, phrase) in [
        (Status::SUCCESS, ""),
        (Status::Code(1), "exit status is not 0"),
        (Status::Code(139), "crashed"),
        (Status::Code(0xC000_0005), "crashed"),
        // SIGSEGV with a core dump has the longest description.
        #[cfg(unix)]
        (Status::Signal(std::os::unix::process::ExitStatusExt::from_raw(0x8b)), "crashed"),
    ] {
        for stderr in [String::new(), long_stderr.clone()] {
            terminations.push((Termination::Exited(status), stderr, phrase));
        }
    }
    for (error, phrase) in [("EOFError: ", "one Scanner"), ("ENOENT: ", "named file")] {
        let termination = Termination::Exited(Status::Code(1));
        terminations.push((termination, error.to_owned() + &long_stderr, phrase));
    }
    terminations
}

/// Returns the report with its lines joined, after checking that it fits 24 lines of 80 columns.
fn format_checked_report(case: &Case, outcome: &Outcome) -> String {
    let Some(verdict) = Verdict::from_outcome(outcome, case.expected) else { return String::new() };
    let report = format_report(verdict, case, outcome, Path::new("case.in"));
    assert!(report.lines().count() <= 24, "{report}");
    assert!(report.lines().all(|line| line.chars().count() <= 80), "{report}");
    if outcome.has_error_message() {
        assert!(report.contains("first line") && report.contains("last line"), "{report}");
    }
    report.replace('\n', " ")
}

#[test]
fn first_case_report_has_both_hints_and_fits_the_page() {
    let expected = CASES[0].expected;
    let outputs = [
        (expected.to_owned(), ""),
        (String::new(), ""),
        ("1 2 3".into(), ""),
        (expected[..30].into(), ""),
        ("TRGSJ".into(), "statement's sample"),
        (expected.replace("L   M", "  L M"), "gap is in the wrong cell"),
        (expected.replace(' ', ""), "Only whitespace differs"),
        (expected.repeat(2), "more answers than puzzles"),
        (expected.replace('X', "\0"), "NUL byte"),
        (expected.replace('1', "0"), "heading is missing or differs."),
        (format!("{expected}debug"), "but the output has other text"),
        (expected.replace('1', "0") + "debug", "differs, and the output has other text"),
        ("no final configuration".into(), "these moves are legal"),
        (expected.replace(' ', ","), "and nothing else"),
        (format!("Enter: {}", expected.replace(' ', ",")), "other text comes first"),
        ("T U V W X\n".repeat(5), "rows are identical"),
        (expected.replace("L   M", "L L M"), "has no gap"),
        ("Puzzle #1:\n463".into(), "Most tiles are missing"),
        (expected.replace('X', "Y"), "only guesses"),
    ];
    for (termination, stderr, termination_phrase) in list_terminations() {
        for (output, output_phrase) in &outputs {
            // The padding gives the table its maximum height.
            for padding in [String::new(), "\n".repeat(20)] {
                let stdout = format!("{output}{padding}").into();
                let outcome = Outcome { termination, stdout, stderr: stderr.clone().into() };
                let report = format_checked_report(&CASES[0], &outcome);
                assert!(report.contains(termination_phrase), "{report}");
                assert!(report.contains(output_phrase), "{report}");
            }
        }
    }
}

#[test]
fn memory_limit_has_one_hint_on_every_case() {
    let termination = Termination::LimitExceeded(Limit::Memory(Mebibytes(u64::MAX)));
    for case in CASES {
        for stdout in ["", case.expected, &"x\n".repeat(20)] {
            let outcome = Outcome { termination, stdout: stdout.into(), stderr: Vec::new() };
            let report = format_checked_report(case, &outcome);
            let hint = "with -m. The usual causes are a very large array, and a container that \
                        grows in an infinite loop.  ";
            assert!(report.contains(hint) && !report.contains("status 0"), "{report}");
        }
    }
}

#[test]
fn later_case_report_fits_the_page() {
    for (termination, stderr, _) in list_terminations() {
        for case in &CASES[1..] {
            for stdout in ["", &case.expected[..12], &"x\n".repeat(20)] {
                let outcome =
                    Outcome { termination, stdout: stdout.into(), stderr: stderr.clone().into() };
                let hint = case.hint.unwrap().replace('\n', " ");
                assert!(format_checked_report(case, &outcome).contains(&hint));
            }
        }
    }
}

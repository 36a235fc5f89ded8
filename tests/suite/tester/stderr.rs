//! The report for a runtime error shows the solution's stderr.

use super::sandbox::{LONG_TIME_LIMIT_ARGS, Sandbox};
use crate::support::create_tester_command;
use predicates::str::contains;

const ELISION_MARKER: &str =
    "\n        [... truncated; to see all of it, run your program on the case ...]\n";

#[test]
fn head_and_tail_of_long_stderr_are_shown() {
    let sandbox = Sandbox::new();
    for (filler, count) in
        [("warning: unused\n", "30"), ("warning: unused\n", "100000"), ("x", "1000000")]
    {
        for output in [&[][..], &["replace", "X", "Y"]] {
            let first = ["eprint", "Exception in main\n", "1"];
            let last = ["eprint", " IndexError\n", "1", "exit-nonzero"];
            let actions = [output, &first, &["eprint", filler, count], &last].concat();
            let report = sandbox.get_report(LONG_TIME_LIMIT_ARGS, &actions);
            let (start, end) = report.split_once(ELISION_MARKER).unwrap();
            assert!(start.contains("\nstderr: Exception in main\n"), "{report}");
            assert!(end.contains("IndexError\n") && end.contains("The case is in "), "{report}");
            assert_eq!(end.contains("^ first difference"), !output.is_empty(), "{report}");
        }
    }
}

#[test]
fn stderr_is_ignored_after_exit_status_0() {
    let report = Sandbox::new()
        .get_report(LONG_TIME_LIMIT_ARGS, &["eprint", "noise", "1", "replace", "X\n", "X \n"]);
    assert!(report.contains("Check the format") && !report.contains("noise"), "{report}");
}

#[test]
fn stderr_replaces_the_table_if_stdout_is_empty() {
    let report = Sandbox::new()
        .get_report(LONG_TIME_LIMIT_ARGS, &["eprint", "at Main\n\n", "19", "exit-nonzero"]);
    assert_eq!(report.matches("stderr: at Main\n").count(), 19, "{report}");
    assert!(!report.contains(ELISION_MARKER), "{report}");
}

#[test]
fn long_line_is_wrapped_and_only_control_characters_are_escaped() {
    let error = "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: \
                 Index 5 out of bounds for length 5\r\n\
                 \tat 'C:\\Main.java'\n  \u{1b}[2J\u{7}\r\u{9b}\u{202e}\u{2066}\u{2028}!\n";
    let expected = r#"
stderr: Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException:
        Index 5 out of bounds for length 5
stderr:     at 'C:\Main.java'
stderr:   \u{1b}[2J\u{7}\r\u{9b}\u{202e}\u{2066}\u{2028}!
The case is in "#;
    let report =
        Sandbox::new().get_report(LONG_TIME_LIMIT_ARGS, &["eprint", error, "1", "exit-nonzero"]);
    assert!(report.contains(expected), "{report}");
}

#[test]
fn non_ascii_error_is_wrapped_at_character_boundaries() {
    let run = Sandbox::new()
        .run_tester(LONG_TIME_LIMIT_ARGS, &["eprint", "错误", "15", "exit-nonzero"])
        .code(1);
    let expected = format!("\nstderr: {}\n        {}\n", "错误".repeat(12), "错误".repeat(3));
    run.stdout(contains(expected));
}

#[test]
fn combining_marks_and_joiners_are_not_escaped() {
    let sandbox = Sandbox::new();
    for word in ["त्रुटि", "ข้อผิดพลาด", "نمی\u{200c}شود", "e\u{301}chec\u{a0}!"]
    {
        let run = sandbox
            .run_tester(LONG_TIME_LIMIT_ARGS, &["eprint", word, "1", "exit-nonzero"])
            .code(1);
        run.stdout(contains(format!("\nstderr: {word}\n")));
        create_tester_command()
            .arg(word)
            .assert()
            .code(2)
            .stderr(contains(format!("start \"{word}\"")));
    }
    create_tester_command()
        .arg("\u{1b}\u{202e}")
        .assert()
        .code(2)
        .stderr(contains(r"\u{1b}\u{202e}"));
}

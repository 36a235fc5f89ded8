//! Tests behavior that passes, and terminations that fail regardless of the output.

use super::sandbox::{LONG_TIME_LIMIT_ARGS, SUCCESS_MESSAGE, Sandbox};
use crate::support::check_concurrently;

#[test]
fn crlf_large_stderr_late_output_and_open_pipes_pass() {
    let scenarios = [
        &["replace", "\n", "\r\n"][..],
        &["solve", "eprint", "x", "1000000"],
        &["solve", "exit-after-first-run", "spawn", "hang"],
        &["spawn", "sleep-on-first-run", "solve"],
    ];
    check_concurrently(scenarios, |actions| {
        Sandbox::new()
            .run_tester(LONG_TIME_LIMIT_ARGS, actions)
            .success()
            .stdout(SUCCESS_MESSAGE.clone());
    });
}

#[test]
fn abnormal_termination_fails_despite_correct_output() {
    let sandbox = Sandbox::new();
    let scenarios = [
        (&[][..], &["solve", "hang"][..], "time limit exceeded (3s)", "The output is correct"),
        (
            &["--time-limit", "0.5"],
            &["loop-stderr"],
            "time limit exceeded (500ms)",
            "(end of output)",
        ),
        (LONG_TIME_LIMIT_ARGS, &["loop-stdout"], "output limit exceeded", "xxx..."),
        (LONG_TIME_LIMIT_ARGS, &["spawn", "loop-stdout"], "output limit exceeded", "xxx..."),
        (
            LONG_TIME_LIMIT_ARGS,
            &["solve", "exit-nonzero"],
            "runtime error (exit ",
            "The output is correct",
        ),
        (LONG_TIME_LIMIT_ARGS, &["solve", "abort"], "runtime error (", "The output is correct"),
        (LONG_TIME_LIMIT_ARGS, &[], "wrong answer", "actual:   (end of output)"),
    ];
    check_concurrently(scenarios, |(options, actions, prefix, excerpt)| {
        let report = sandbox.get_report(options, actions);
        assert!(report.starts_with(prefix) && report.contains(excerpt), "{report}");
        assert!(report.contains(" on case 01_"), "{report}");
    });
}

#[test]
fn extra_output_from_a_child_after_the_exit_fails() {
    let report = Sandbox::new()
        .get_report(LONG_TIME_LIMIT_ARGS, &["solve", "spawn", "sleep", "print", "late"]);
    assert!(report.starts_with("wrong answer") && report.contains("actual:   late"), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn closed_streams_do_not_hide_a_failure() {
    use crate::support::{UVA227, UVA227_TEST, create_command};

    let directory = tempfile::TempDir::new().unwrap();
    let run_script = |script: &str| {
        let mut shell = create_command("bash");
        shell.args(["-c", script, UVA227_TEST, UVA227]);
        shell.env("TMPDIR", directory.path()).assert()
    };
    let close_streams_script = r#""$0" -t 0.5 bash -c '"$0"; exec sleep 300 >&- 2>&-' "$1""#;
    run_script(close_streams_script)
        .code(1)
        .stdout(predicates::str::starts_with("time limit exceeded"));
    run_script(r#""$0" sleep 0.2 2>&1 | true; exit "${PIPESTATUS[0]}""#).code(1);
    run_script(r#""$0" true >/dev/full 2>&1"#).code(1);
}

//! The tester kills the processes of its solution, and no others.
//!
//! The `connect` action keeps a socket open until the process exits, so EOF proves the exit.

use super::sandbox::{LONG_TIME_LIMIT_ARGS, SUCCESS_MESSAGE, Sandbox};
use crate::support::check_concurrently;
use assert_cmd::assert::OutputAssertExt;
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use std::fs;
use std::io::{Read, Write};
use std::os::unix::net::UnixStream;

/// Blocks until the process at the other end of `socket` exits.
pub fn assert_exits(mut socket: UnixStream) {
    assert_eq!(socket.read(&mut [0]).unwrap(), 0);
}

#[test]
fn every_verdict_kills_all_processes() {
    let short_limit = &["-t", "1"][..];
    let cleared_environment = &["-t", "1", "env", "-i"];
    let scenarios = [
        (short_limit, &["spawn-and-wait", "spawn-and-wait", "connect", "hang"][..], "time limit"),
        // This is what `timeout` does, as the solution and inside a wrapper script.
        (short_limit, &["set-process-group", "spawn-and-wait", "connect", "hang"], "time limit"),
        (short_limit, &["spawn-and-wait", "set-process-group", "connect", "hang"], "time limit"),
        (cleared_environment, &["spawn-and-wait", "connect", "hang"], "time limit"),
        (&["-m", "32"], &["spawn-and-wait", "connect", "allocate", "40", "hang"], "memory limit"),
        (LONG_TIME_LIMIT_ARGS, &["spawn-and-wait", "connect", "loop-stdout"], "output limit"),
        (
            LONG_TIME_LIMIT_ARGS,
            &["solve", "spawn-connected-child", "exit-nonzero"],
            "runtime error",
        ),
    ];
    check_concurrently(scenarios, |(options, actions, verdict)| {
        let sandbox = Sandbox::new();
        let accept_process = sandbox.listen();
        let report = sandbox.get_report(options, actions);
        assert!(report.starts_with(verdict), "{report}");
        assert_exits(accept_process());
    });
}

#[test]
fn child_that_closed_its_pipes_is_killed_during_the_next_case() {
    let sandbox = Sandbox::new();
    let accept_process = sandbox.listen();
    let script = r#"[ -e started ] && exec "$0" "$1" hang
        "$0" "$1" spawn-connected-child >started 2>&1; exec "$1""#;
    let options = [LONG_TIME_LIMIT_ARGS, &["sh", "-c", script]].concat();
    let mut tester = sandbox.spawn_tester(&options, &[]);
    assert_exits(accept_process());
    assert_eq!(tester.try_wait().unwrap(), None);
    tester.kill().and_then(|()| tester.wait()).unwrap();
}

#[test]
fn children_are_killed_after_a_passed_case_and_after_a_fatal_signal() {
    let signal_senders: [fn(Pid) -> _; _] = [
        |tester| kill_process(tester, Signal::TERM),
        |tester| kill_process(tester, Signal::KILL),
        |tester| kill_process_group(tester, Signal::TERM),
        |tester| kill_process_group(tester, Signal::KILL),
    ];
    for send_signal in signal_senders {
        let sandbox = Sandbox::new();
        let accept_process = sandbox.listen();
        let actions =
            ["set-process-group", "solve", "spawn-connected-child", "exit-on-first-run", "hang"];
        let mut tester = sandbox.spawn_tester(LONG_TIME_LIMIT_ARGS, &actions);
        assert_exits(accept_process());

        let child_in_second_case = accept_process();
        send_signal(Pid::from_child(&tester)).unwrap();
        assert_eq!(tester.wait().unwrap().code(), None);
        assert_exits(child_in_second_case);
        let mut paths =
            fs::read_dir(&sandbox.directory).unwrap().map(|entry| entry.unwrap().path());
        assert_eq!(paths.find(|path| path.extension() == Some("in".as_ref())), None);
    }
}

#[test]
fn solution_that_signals_its_process_group_leaks_no_process() {
    let sandbox = Sandbox::new();
    let accept_process = sandbox.listen();
    let script = r#"trap '' TERM; "$0" "$@"; kill 0"#;
    let options = [LONG_TIME_LIMIT_ARGS, &["sh", "-c", script]].concat();
    let mut tester = sandbox.spawn_tester(&options, &["spawn-connected-child"]);
    assert_eq!(tester.wait().unwrap().code(), None);
    assert_exits(accept_process());
}

#[test]
fn other_tester_and_unrelated_process_are_not_signalled() {
    let (sandbox, other_sandbox) = (Sandbox::new(), Sandbox::new());
    let (accept_process, accept_other_process) = (sandbox.listen(), other_sandbox.listen());
    let actions = ["spawn-and-wait", "read-socket-on-first-run", "solve"];
    let other_tester = other_sandbox.spawn_tester(LONG_TIME_LIMIT_ARGS, &actions);
    let mut other_solution = accept_other_process();
    // It has the same parent, process group and directory as the tester of `get_report`.
    let mut unrelated = sandbox.build_solution_command(&["hang"]).spawn().unwrap();

    sandbox.get_report(&["-t", "0.3"], &["spawn-and-wait", "hang"]);
    let mut tester = sandbox.spawn_tester(LONG_TIME_LIMIT_ARGS, &["connect", "hang"]);
    let solution = accept_process();
    tester.kill().and_then(|()| tester.wait()).unwrap();
    assert_exits(solution);

    other_solution.write_all(b"!").unwrap();
    other_tester.wait_with_output().unwrap().assert().success().stdout(SUCCESS_MESSAGE.clone());
    let status = unrelated.try_wait().unwrap();
    unrelated.kill().and_then(|()| unrelated.wait()).unwrap();
    assert_eq!(status, None);
}

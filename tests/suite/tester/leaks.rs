//! No process, file or memory is leaked, regardless of when the tester exits.

use super::job_control::restore_default_action;
use super::sandbox::{LONG_TIME_LIMIT_ARGS, Sandbox};
use crate::support::procfs::{list_children, list_processes_in, read_status_field, wait_until};
use crate::support::random_walk::RandomWalk;
use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use std::time::Duration;
use std::{fs, thread};

/// Fails if a process is running in `sandbox`, and kills any such process.
fn assert_no_process(sandbox: &Sandbox) {
    let leaked = list_processes_in(sandbox.directory.path());
    leaked.iter().for_each(|&pid| _ = kill_process(pid, Signal::KILL));
    assert_eq!(leaked, []);
}

#[test]
fn repeated_fatal_signals_leak_nothing() {
    let signals = [Signal::INT, Signal::HUP, Signal::TERM, Signal::KILL];
    signals[..3].iter().copied().for_each(restore_default_action);
    let sandbox = Sandbox::new();
    // The background child survives SIGINT and SIGHUP, and does not hold the pipes.
    let script = r#"(trap '' HUP; exec "$0" "$1" hang) >/dev/null 2>&1 & exec "$1""#;
    let options = [LONG_TIME_LIMIT_ARGS, &["sh", "-c", script]].concat();
    let mut random = RandomWalk::new();
    for signal in signals.repeat(15) {
        let mut tester = sandbox.spawn_tester(&options, &[]);
        thread::sleep(Duration::from_micros(random.next_below(30_000) as u64));
        [kill_process, kill_process_group][random.next_below(2)](Pid::from_child(&tester), signal)
            .unwrap();
        tester.wait().unwrap();
    }
    let _ = wait_until(|| list_processes_in(sandbox.directory.path()).is_empty());
    assert_no_process(&sandbox);
    assert_eq!(fs::read_dir(&sandbox.directory).unwrap().count(), 0);
}

#[test]
fn normal_exit_leaks_neither_the_watchdog_nor_a_starting_child() {
    let sandbox = Sandbox::new();
    // Each `env` calls `exec`, during which a process shows no environment.
    let script = r#"env env env env env env "$0" "$1" hang >/dev/null 2>&1 &"#;
    let options = [LONG_TIME_LIMIT_ARGS, &["sh", "-c", script]].concat();
    for _ in 0..10 {
        sandbox.run_tester(&options, &[]).code(1);
        assert_no_process(&sandbox);
    }
}

#[test]
fn child_that_holds_a_pipe_is_killed_before_the_next_case() {
    // The second case prints whether the child of the first is alive. A zombie has no `cwd`.
    let script = r#"if [ -e pid ]; then [ -e /proc/$(cat pid)/cwd ] && echo alive || echo dead
        else "$0" "$1" hang & echo $! >pid; exec "$1"; fi"#;
    let options = [LONG_TIME_LIMIT_ARGS, &["sh", "-c", script]].concat();
    let report = Sandbox::new().get_report(&options, &[]);
    assert!(report.contains("on case 02_") && report.contains("actual:   dead"), "{report}");
}

#[test]
fn killed_tester_leaks_no_root_with_a_cleared_environment() {
    let sandbox = Sandbox::new();
    let accept_process = sandbox.listen();
    let options = [LONG_TIME_LIMIT_ARGS, &["env", "-i"]].concat();
    // The output exceeds a pipe's capacity, so the tester has finished spawning before `connect`.
    let actions = [
        "solve",
        "exit-on-first-run",
        "eprint",
        "x",
        "2000000",
        "spawn-and-wait",
        "connect",
        "hang",
    ];
    let mut tester = sandbox.spawn_tester(&options, &actions);
    let _child_of_second_root = accept_process();
    tester.kill().and_then(|()| tester.wait()).unwrap();
    let _ = wait_until(|| list_processes_in(sandbox.directory.path()).is_empty());
    assert_no_process(&sandbox);
}

#[test]
fn tester_keeps_neither_all_of_stderr_nor_processes_of_earlier_cases() {
    let sandbox = Sandbox::new();
    let accept_process = sandbox.listen();
    let actions =
        ["solve", "exit-on-first-run", "eprint", "0123456789", "5000000", "connect", "hang"];
    let mut tester = sandbox.spawn_tester(LONG_TIME_LIMIT_ARGS, &actions);
    let _solution = accept_process();
    let pid = Pid::from_child(&tester);
    let (peak_memory, children) = (read_status_field(pid, "VmHWM:"), list_children(pid));
    tester.kill().and_then(|()| tester.wait()).unwrap();
    let kilobytes: u32 = peak_memory.unwrap().parse().unwrap();
    assert!(kilobytes < 25_000, "{kilobytes} kB after 50 MB of stderr");
    assert_eq!(children.len(), 2, "expected only the solution and the watchdog");
}

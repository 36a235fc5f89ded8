//! The tester behaves as an ordinary foreground command: Ctrl-Z and terminal input work.

use super::children::assert_exits;
use super::sandbox::{LONG_TIME_LIMIT_ARGS, SUCCESS_MESSAGE, Sandbox};
use crate::support::procfs::{is_stopped, list_children, wait_until};
use crate::support::random_walk::RandomWalk;
use crate::support::{
    TEST_TIMEOUT, UVA227, UVA227_TEST, check_concurrently, create_command, write_executable,
};
use assert_cmd::assert::OutputAssertExt;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use rustix::pty;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Write;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::Duration;
use tempfile::TempDir;

/// Gives `signal` its default action in child processes, even if the suite inherited `SIG_IGN`.
pub fn restore_default_action(signal: Signal) {
    // `exec` resets a caught signal. The handler emulates the default action for this process.
    signal_hook::flag::register_conditional_default(signal.as_raw(), Arc::new(true.into()))
        .unwrap();
}

/// Sends Ctrl-Z, and waits as a shell does. Returns `false` if `tester` has exited instead.
fn suspend_tester(tester: &Child) -> bool {
    let pid = Pid::from_child(tester);
    kill_process_group(pid, Signal::TSTP).unwrap();
    let events = WaitIdOptions::STOPPED | WaitIdOptions::EXITED;
    let options = events | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let get_status = || waitid(WaitId::Pid(pid), options).unwrap();
    if !wait_until(|| get_status().is_some()) {
        kill_process_group(pid, Signal::KILL).unwrap();
        panic!("the tester neither stopped nor exited");
    }
    // bash leaves a `for` loop only if the command was stopped by SIGTSTP.
    let signal = get_status().unwrap().stopping_signal();
    signal.inspect(|&signal| assert_eq!(signal, Signal::TSTP.as_raw())).is_some()
}

/// Suspends `tester`, and waits until its solution and the solution's only child have stopped.
fn suspend_tree(tester: &Child) {
    let children = list_children(Pid::from_child(tester));
    let pairs = children.into_iter().filter_map(|pid| Some([pid, list_children(pid).pop()?]));
    let [solution_and_child] = Vec::from_iter(pairs)[..] else { panic!("no unique solution") };
    assert!(suspend_tester(tester));
    assert!(wait_until(|| solution_and_child.into_iter().all(is_stopped)));
}

fn resume_tester(tester: &Child) {
    kill_process_group(Pid::from_child(tester), Signal::CONT).unwrap();
}

#[test]
fn sigtstp_suspends_the_solution_and_its_clock() {
    restore_default_action(Signal::TSTP);
    let sandbox = Sandbox::new();
    let accept_process = sandbox.listen();
    let actions = ["spawn-and-wait", "read-socket-on-first-run", "solve"];
    let tester = sandbox.spawn_tester(&["-t", "1"], &actions);
    let mut solution = accept_process();
    for _ in 0..2 {
        suspend_tree(&tester);
        thread::sleep(Duration::from_millis(600));
        resume_tester(&tester);
    }
    solution.write_all(b"!").unwrap();
    tester.wait_with_output().unwrap().assert().success().stdout(SUCCESS_MESSAGE.clone());
}

/// Fails if the tester uses `posix_spawn` for a path, a bare name in `PATH` or a script.
#[test]
fn repeated_sigtstp_never_hangs() {
    restore_default_action(Signal::TSTP);
    let directory = TempDir::new().unwrap();
    let script = directory.path().join("script");
    write_executable(&script, "#!/bin/sh\nexec uva227\n");
    check_concurrently([UVA227.as_ref(), "uva227".as_ref(), script.as_path()], suspend_repeatedly);
}

/// Suspends testers of `program` at 300 random times, and asserts that each passes.
fn suspend_repeatedly(program: &Path) {
    let mut random = RandomWalk::new();
    let mut suspension_count = 0;
    while suspension_count < 300 {
        let mut tester = Command::new(UVA227_TEST);
        tester.env("PATH", Path::new(UVA227).parent().unwrap());
        tester.args(LONG_TIME_LIMIT_ARGS).arg(program).process_group(0);
        let tester = tester.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        while suspend_tester(&tester) {
            resume_tester(&tester);
            suspension_count += 1;
            thread::sleep(Duration::from_micros(random.next_below(2_000) as u64));
        }
        tester.wait_with_output().unwrap().assert().success().stdout(SUCCESS_MESSAGE.clone());
    }
}

#[test]
fn killing_a_suspended_tester_kills_the_solution() {
    restore_default_action(Signal::TSTP);
    let sandbox = Sandbox::new();
    let accept_process = sandbox.listen();
    let actions = ["spawn-and-wait", "connect", "hang"];
    let mut tester = sandbox.spawn_tester(LONG_TIME_LIMIT_ARGS, &actions);
    let solution = accept_process();
    suspend_tree(&tester);
    tester.kill().and_then(|()| tester.wait()).unwrap();
    assert_exits(solution);
}

/// An interactive bash ignores SIGTSTP inside `$(...)`, where nothing could resume the tester.
#[test]
fn ignored_sigtstp_stays_ignored() {
    let script = r#"trap '' TSTP; exec "$0" sh -c 'kill -TSTP 0; exec "$0"' "$1""#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, UVA227_TEST, UVA227]).process_group(0);
    let result = assert_cmd::Command::from(shell).timeout(TEST_TIMEOUT).assert();
    result.success().stdout(SUCCESS_MESSAGE.clone());
}

#[test]
fn solution_can_read_the_terminal() {
    let flags = pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY | pty::OpenptFlags::CLOEXEC;
    let mut terminal = File::from(pty::openpt(flags).unwrap());
    pty::unlockpt(&terminal).unwrap();
    let terminal_path = pty::ptsname(&terminal, []).unwrap();
    terminal.write_all(&b"typed\n".repeat(100)).unwrap();

    // The first terminal that a session leader opens becomes its controlling terminal.
    let session = r#"exec <"$2" "$0" sh -c 'read line </dev/tty && exec "$0"' "$1""#;
    let mut setsid = create_command("setsid");
    setsid.args(["sh", "-c", session, UVA227_TEST, UVA227]);
    setsid.arg(OsStr::from_bytes(terminal_path.as_bytes()));
    setsid.assert().success().stdout(SUCCESS_MESSAGE.clone());
}

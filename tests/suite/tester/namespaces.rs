//! Runs the tester in a new PID namespace, where a test controls `/proc` and the next PID.

use crate::support::{UVA227, UVA227_TEST, create_command};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use tempfile::TempDir;

/// Runs `unshare` with `arguments`, followed by the paths of the tester and the solver.
fn run_in_namespace(arguments: &[&str]) -> Assert {
    let directory = TempDir::new().unwrap();
    let mut unshare = create_command("unshare");
    unshare.args(["--map-root-user", "--mount", "--pid", "--kill-child"]).args(arguments);
    unshare.args([UVA227_TEST, UVA227]).current_dir(&directory).assert()
}

#[test]
#[ignore = "requires unshare and user namespaces; .ci/run runs it"]
fn procfs_must_belong_to_the_pid_namespace() {
    let hide_procfs = ["sh", "-c", r#"mount -t tmpfs none /proc && exec "$@""#, "-"];
    for (arguments, cause) in
        [(&[][..], "/proc belongs to another PID namespace"), (&hide_procfs, "/proc is missing")]
    {
        let message = contains(cause).and(contains("mount the sandbox's own /proc"));
        run_in_namespace(arguments).code(2).stdout("").stderr(message);
    }
    run_in_namespace(&["--mount-proc"]).success();
}

#[test]
#[ignore = "requires unshare and user namespaces; .ci/run runs it"]
fn watchdog_does_not_signal_the_reused_pid_of_a_root() {
    // The root's child keeps the case running. EOF on `fifo` means that the watchdog has exited.
    let script = r#"mkfifo fifo
        "$0" -t 1000 sh -c 'sleep 300 & echo $$ >pid' 3>fifo & tester=$!
        exec 4<fifo
        until [ -s pid ] && read root <pid && [ ! -e /proc/$root ]; do :; done
        echo $((root - 1)) >/proc/sys/kernel/ns_last_pid
        sleep 300 & [ $! = $root ] && echo reused
        kill -KILL $tester; cat <&4
        kill -TERM $root; wait $root; kill -l $?"#;
    run_in_namespace(&["--mount-proc", "sh", "-c", script]).success().stdout("reused\nTERM\n");
}

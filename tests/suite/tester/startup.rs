//! An environment in which the tester cannot supervise processes gives exit status 2 and its cause.

use crate::support::{UVA227, UVA227_TEST, create_command};
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;
use tempfile::TempDir;

#[test]
fn failed_sigchld_probe_is_not_reported_as_the_watchdog() {
    let directory = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::hard_link(UVA227_TEST, directory.path().join("tester")).unwrap();
    // A tester whose file is deleted cannot start a copy of itself.
    let script = r#"exec 3<tester; rm tester; exec /proc/self/fd/3 "$0""#;
    let result = create_command("sh").args(["-c", script, UVA227]).current_dir(&directory).assert();
    result.code(2).stderr(contains("to check whether SIGCHLD").and(contains("watchdog").not()));
}

#[test]
fn ignored_sigchld_is_reported() {
    let directory = TempDir::new().unwrap();
    let script = r#"echo '#!/missing' >script; chmod +x script; trap '' CHLD; exec "$@""#;
    for program in [UVA227, "./missing", "./script"] {
        let mut shell = create_command("bash");
        shell.args(["-c", script, "-", UVA227_TEST, program]).current_dir(&directory);
        let message = contains("SIGCHLD is ignored").and(contains("temporary").not());
        shell.assert().code(2).stdout("").stderr(message);
    }
}

//! Runs the tester on `support/solution.rs`.

use crate::support::{TEST_TIMEOUT, UVA227, UVA227_TEST, create_command, fixtures};
use assert_cmd::assert::Assert;
use std::env::consts::EXE_EXTENSION;
use std::fs;
#[cfg(unix)]
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tempfile::TempDir;

/// A time limit above `TEST_TIMEOUT`, which no test reaches.
pub const LONG_TIME_LIMIT_ARGS: &[&str] = &["-t", "1000"];

pub static SUCCESS_MESSAGE: LazyLock<String> =
    LazyLock::new(|| format!("All {} cases passed.\n", fixtures::load_directory("judge").len()));

/// The path of `support/solution.rs`, compiled once. It is renamed atomically, because two runs of
/// the suite may share Cargo's directory.
static SOLUTION: LazyLock<PathBuf> = LazyLock::new(|| {
    let shared_directory = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let output_directory = TempDir::new_in(shared_directory).unwrap();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/suite/support/solution.rs");
    let mut rustc = create_command("rustc");
    rustc.args(["--edition", "2024", "--out-dir"]).arg(output_directory.path()).arg(source);
    rustc.assert().success();
    let name = Path::new("solution").with_extension(EXE_EXTENSION);
    fs::rename(output_directory.path().join(&name), shared_directory.join(&name)).unwrap();
    shared_directory.join(name)
});

/// A working directory for the tester, which also receives its temporary files.
pub struct Sandbox {
    pub directory: TempDir,
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox { directory: TempDir::new().unwrap() }
    }

    /// Creates a command that runs the solution without the tester.
    #[cfg(unix)]
    pub fn build_solution_command(&self, actions: &[&str]) -> Command {
        let mut solution = Command::new(&*SOLUTION);
        solution.current_dir(&self.directory).arg(UVA227).args(actions);
        solution
    }

    fn build_tester_command(&self, options: &[&str], actions: &[&str]) -> Command {
        let mut tester = Command::new(UVA227_TEST);
        tester.current_dir(&self.directory);
        tester.envs(["TMPDIR", "TMP"].map(|name| (name, self.directory.path())));
        tester.args(options).arg(&*SOLUTION).arg(UVA227).args(actions);
        tester
    }

    /// Spawns the tester in its own process group, as a shell spawns a job.
    #[cfg(unix)]
    pub fn spawn_tester(&self, options: &[&str], actions: &[&str]) -> std::process::Child {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut tester = self.build_tester_command(options, actions);
        tester.process_group(0).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
    }

    /// Returns a function that blocks until the next process connects.
    #[cfg(unix)]
    pub fn listen(&self) -> impl Fn() -> UnixStream + use<> {
        crate::support::reset_timeout();
        let listener = UnixListener::bind(self.directory.path().join("socket")).unwrap();
        move || listener.accept().unwrap().0
    }

    pub fn run_tester(&self, options: &[&str], actions: &[&str]) -> Assert {
        assert_cmd::Command::from(self.build_tester_command(options, actions))
            .timeout(TEST_TIMEOUT)
            .assert()
    }

    /// Returns the report for a solution that is correct until it performs `actions` on `case`.
    pub fn get_report_for_case(&self, case: &str, options: &[&str], actions: &[&str]) -> String {
        let path = fixtures::resolve_path(&format!("judge/{case}.in"));
        let report = self
            .get_report(options, &[&["solve-except", path.to_str().unwrap()], actions].concat());
        assert!(report.contains(&format!("on case {case}\n")), "{report}");
        report
    }

    /// Returns the report of a failing run, after checking that it fits one screen.
    pub fn get_report(&self, options: &[&str], actions: &[&str]) -> String {
        let output = self.run_tester(options, actions).code(1).get_output().stdout.clone();
        let report = String::from_utf8(output).unwrap();
        let is_within_width =
            |line: &str| line.chars().count() <= 80 || line.starts_with("The case is in");
        assert!(report.lines().count() <= 24 && report.lines().all(is_within_width), "{report}");
        assert!(report.chars().all(|c| matches!(c, ' '..='~' | '\n' | '·')), "{report}");
        report
    }
}

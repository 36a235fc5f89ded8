//! Runs a solution within limits on time, memory and output, and kills its processes afterwards.
//!
//! The solution stays in the tester's process group, so Ctrl-C, Ctrl-Z and terminal input work
//! without signal handlers. [`tree`] identifies its processes by an inherited environment
//! variable, and [`watchdog`] kills them if the tester itself is killed.

mod advice;
mod capture;
mod clock;
mod execution;
#[cfg(target_os = "linux")]
mod fork;
mod lookup;
mod tree;
pub mod watchdog;

pub use tree::RunId;

use crate::error::Error;
use crate::outcome::{Mebibytes, Outcome};
use execution::Execution;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::process::{Child, Command};
use std::time::Duration;
use tree::ProcessTree;
use watchdog::Watchdog;

/// The command under test, and its limits for each case.
pub struct Solution {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub time_limit: Duration,
    pub memory_limit: Mebibytes,
}

/// Runs a solution on one case at a time. Kills its remaining processes on drop.
pub struct Supervisor {
    solution: Solution,
    tree: ProcessTree,
    /// Dropped after [`Supervisor::drop`], so the watchdog also covers the cleanup.
    _watchdog: Watchdog,
}

impl Supervisor {
    /// Starts the watchdog for a new run of `solution`.
    pub fn new(solution: Solution) -> Result<Supervisor, Error> {
        #[cfg(target_os = "linux")]
        fork::check_wait_support()?;
        let run_id = RunId::generate();
        let watchdog = Watchdog::spawn(run_id).map_err(Error::Watchdog)?;
        Ok(Supervisor { solution, tree: ProcessTree::new(run_id)?, _watchdog: watchdog })
    }

    /// Runs the solution with `input` as stdin. `expected` determines the output limit.
    pub fn run_case(&mut self, input: File, expected: &str) -> Result<Outcome, Error> {
        Execution::start(&self.solution, &mut self.tree, input, expected)?.wait_for_outcome()
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.tree.kill_all();
    }
}

/// Spawns `command`. On Linux it prefers `fork`, which has no race with Ctrl-Z.
fn spawn_child(command: &mut Command) -> io::Result<Child> {
    #[cfg(target_os = "linux")]
    fork::prefer_fork(command);
    command.spawn()
}

//! Owns the processes of one run: the watchdog, and the root of each case.

use super::execution::Execution;
use super::tree::{ProcessTree, RunId};
use super::watchdog::Watchdog;
use super::{Solution, spawn_child};
use crate::error::Error;
use crate::outcome::Outcome;
use std::fs::File;
use std::io;
use std::process::{Child, Command, ExitStatus};
use sysinfo::Pid;

/// Runs a solution on one case at a time. Kills its remaining processes on drop.
pub struct Supervisor {
    tree: ProcessTree,
    /// `None` once the root is reaped.
    root: Option<Child>,
    /// Dropped after [`Supervisor::drop`], so the watchdog also covers the cleanup.
    watchdog: Watchdog,
}

impl Supervisor {
    /// Checks the environment, and starts the watchdog for a new run.
    pub fn new() -> Result<Supervisor, Error> {
        #[cfg(target_os = "linux")]
        {
            super::procfs::check_namespace()?;
            super::fork::check_wait_support()?;
        }
        let run_id = RunId::generate();
        // The tree is first, because the watchdog cannot report why its own tree failed.
        let tree = ProcessTree::new(run_id)?;
        let watchdog = Watchdog::spawn(run_id).map_err(Error::Watchdog)?;
        Ok(Supervisor { tree, root: None, watchdog })
    }

    /// Runs `solution` with `input` as stdin. `expected` determines the output limit.
    pub fn run_case(
        &mut self,
        solution: &Solution,
        input: File,
        expected: &str,
    ) -> Result<Outcome, Error> {
        Execution::start(solution, self, input, expected)?.wait_for_outcome()
    }

    /// Spawns `command` as the root of the next case.
    pub(super) fn spawn_root(&mut self, command: &mut Command) -> io::Result<&mut Child> {
        self.tree.start_case(command);
        let root = spawn_child(command)?;
        self.set_root_pid(Some(Pid::from_u32(root.id())));
        Ok(self.root.insert(root))
    }

    /// Reaps the root if it has exited, and returns its status once.
    pub(super) fn try_wait_root(&mut self) -> io::Result<Option<ExitStatus>> {
        if !self.root.as_mut().map_or(Ok(false), has_exited)? {
            return Ok(None);
        }
        self.take_root().map(|mut root| root.wait()).transpose()
    }

    /// Returns the result of [`ProcessTree::sample_memory`].
    pub(super) fn sample_memory(&mut self) -> Option<u64> {
        self.tree.sample_memory()
    }

    /// Kills all processes of the solution, and reaps the root.
    pub(super) fn kill_all(&mut self) {
        self.tree.kill_all();
        if let Some(mut root) = self.take_root() {
            // This fails if the root belongs to another user.
            let _ = root.kill().and_then(|()| root.wait());
        }
    }

    /// Withdraws the root's PID, which can be reused as soon as the caller reaps the root.
    fn take_root(&mut self) -> Option<Child> {
        self.set_root_pid(None);
        self.root.take()
    }

    fn set_root_pid(&mut self, pid: Option<Pid>) {
        self.watchdog.send_root_pid(pid);
        self.tree.set_root_pid(pid);
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.kill_all();
    }
}

/// Returns whether `child` has exited, without releasing its PID.
#[cfg(unix)]
fn has_exited(child: &mut Child) -> io::Result<bool> {
    use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let status = waitid(WaitId::Pid(Pid::from_child(child)), options)?;
    // macOS may also report a stopped child.
    Ok(status.is_some_and(|status| !status.stopped()))
}

/// Returns whether `child` has exited. On Windows, its handle reserves the PID until the drop.
#[cfg(not(unix))]
fn has_exited(child: &mut Child) -> io::Result<bool> {
    Ok(child.try_wait()?.is_some())
}

//! Finds, measures and kills the processes of a solution.
//!
//! The solution inherits an environment variable whose name contains the run ID, and whose value
//! is the case number. A process is a *member* if it or an ancestor has that variable, or is the
//! root: the child that the tester spawned.

use crate::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::process::{self, Command};
use std::time::{Duration, Instant};
use std::{iter, thread};
use sysinfo::{
    Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind,
};

/// A scan reads every process of the system, so it is too slow to run for each case.
const SCAN_INTERVAL: Duration = Duration::from_millis(100);
/// The delay before each scan of `kill_all`. It is finite, because a member may be unkillable.
const KILL_DELAYS_MS: [u64; 10] = [0, 0, 1, 2, 4, 8, 16, 32, 64, 128];

/// Distinguishes one run of the tester from all others, including an enclosing one.
#[derive(Clone, Copy)]
pub struct RunId(pub u64);

impl RunId {
    /// Generates a random ID.
    pub fn generate() -> RunId {
        RunId(RandomState::new().hash_one(process::id()))
    }
}

/// The processes that a solution has started during one run.
pub struct ProcessTree {
    system: System,
    variable_name: String,
    case_number: u32,
    root_pid: Option<Pid>,
    last_scan: Instant,
}

impl ProcessTree {
    /// Creates the tree of the run `run_id`, without a root.
    pub fn new(run_id: RunId) -> Result<ProcessTree, Error> {
        Ok(ProcessTree {
            system: System::new().map_err(Error::ProcessList)?,
            variable_name: format!("UVA227_TEST_RUN_{}", run_id.0),
            case_number: 0,
            root_pid: None,
            last_scan: Instant::now(),
        })
    }

    /// Starts the next case, and adds its variable to the environment of `command`.
    pub fn start_case(&mut self, command: &mut Command) {
        self.case_number += 1;
        command.env(&self.variable_name, self.case_number.to_string());
    }

    /// Sets the PID of the root, or withdraws it with `None`.
    pub fn set_root_pid(&mut self, pid: Option<Pid>) {
        self.root_pid = pid;
    }

    /// Returns the resident bytes of the current case, and kills the members of earlier cases.
    /// Returns `None` without scanning if the last scan was less than [`SCAN_INTERVAL`] ago.
    pub fn sample_memory(&mut self) -> Option<u64> {
        if self.last_scan.elapsed() < SCAN_INTERVAL {
            return None;
        }
        self.scan_processes();
        let mut pids = Vec::new();
        for (process, case_number) in self.find_members() {
            if case_number == self.case_number {
                pids.push(process.pid());
            } else {
                process.kill();
            }
        }
        self.refresh_processes(
            ProcessesToUpdate::Some(&pids),
            ProcessRefreshKind::nothing().with_memory(),
        );
        Some(pids.iter().filter_map(|&pid| self.system.process(pid)).map(Process::memory).sum())
    }

    /// Kills all members, and rescans until two consecutive scans find none.
    ///
    /// One scan is not atomic: it misses the child of a member that forks and exits during it.
    /// Without the second empty scan, such a member leaked in 374 of 1,000 exits, against 1.
    pub fn kill_all(&mut self) {
        let mut was_empty = false;
        for delay in KILL_DELAYS_MS {
            thread::sleep(Duration::from_millis(delay));
            self.scan_processes();
            let mut is_empty = !self.system.processes().values().any(may_be_in_exec);
            for (process, _) in self.find_members() {
                // A zombie is signalled too, because its other threads may be running.
                process.kill();
                is_empty &= !is_alive(process);
            }
            // In the watchdog, the killed root is reaped by `init`, so its PID can be reused.
            self.root_pid = None;
            if is_empty && was_empty {
                break;
            }
            was_empty = is_empty;
        }
    }

    /// Lists all processes. Reading each environment once, and the memory of members only, saves
    /// over a tenth of a run with 400 idle processes.
    fn scan_processes(&mut self) {
        let fields = ProcessRefreshKind::nothing().with_environ(UpdateKind::OnlyIfNotSet);
        self.refresh_processes(ProcessesToUpdate::All, fields);
        self.last_scan = Instant::now();
    }

    fn refresh_processes(&mut self, processes: ProcessesToUpdate, fields: ProcessRefreshKind) {
        // Threads are excluded, because each reports the memory of its whole process.
        self.system.refresh_processes_specifics(processes, true, fields.without_tasks());
    }

    /// Returns each member in the last scan, with its case number.
    fn find_members(&self) -> impl Iterator<Item = (&Process, u32)> {
        let processes = self.system.processes();
        processes.values().filter_map(|process| {
            let ancestors = iter::successors(Some(process), |child| self.find_parent(child));
            // Reused PIDs can form a cycle.
            let case_number =
                ancestors.take(processes.len()).find_map(|p| self.read_case_number(p));
            Some((process, case_number?))
        })
    }

    fn find_parent(&self, child: &Process) -> Option<&Process> {
        let parent = self.system.process(child.parent()?)?;
        // On Windows an orphan keeps its parent's PID, which an unrelated process can reuse. Start
        // times are in seconds, so a tie counts only if the child's environment is cleared.
        let is_tie_accepted = !cfg!(windows) || child.environ().is_empty();
        let order = parent.start_time().cmp(&child.start_time());
        (order.is_lt() || (order.is_eq() && is_tie_accepted)).then_some(parent)
    }

    /// Returns the case number of `process` if it is the root or has the run's variable.
    fn read_case_number(&self, process: &Process) -> Option<u32> {
        if self.root_pid == Some(process.pid()) {
            return Some(self.case_number);
        }
        process.environ().iter().find_map(|entry| {
            entry.to_str()?.strip_prefix(&self.variable_name)?.strip_prefix('=')?.parse().ok()
        })
    }
}

fn is_alive(process: &Process) -> bool {
    !matches!(process.status(), ProcessStatus::Zombie | ProcessStatus::Dead)
}

/// Returns whether `process` is new and shows no environment, as a member does during `exec`.
/// A sleeping process is not in `exec`, and would only delay the cleanup.
///
/// With a member that calls `exec`, omitting this check leaked in 7 of 1,000 exits, against 0.
fn may_be_in_exec(process: &Process) -> bool {
    let is_kernel_thread = process.thread_kind().is_some();
    process.environ().is_empty()
        && process.run_time() <= 1
        && is_alive(process)
        && process.status() != ProcessStatus::Sleep
        && !is_kernel_thread
}

#[cfg(all(test, target_os = "linux"))]
#[test]
fn sleeping_process_without_an_environment_does_not_delay_the_cleanup() {
    let mut sleeper = Command::new("/bin/sleep").arg("10").env_clear().spawn().unwrap();
    let (mut system, pid) = (System::new().unwrap(), Pid::from_u32(sleeper.id()));
    while system.process(pid).is_none_or(|p| is_alive(p) && p.status() != ProcessStatus::Sleep) {
        system.refresh_processes(ProcessesToUpdate::Some(&[pid]), true);
    }
    sleeper.kill().and_then(|()| sleeper.wait()).unwrap();
    assert!(!may_be_in_exec(system.process(pid).unwrap()));
}

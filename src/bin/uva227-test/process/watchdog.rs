//! A second instance of the tester, which kills the solution's processes if the tester is killed.
//!
//! The tester holds the only write end of the watchdog's stdin, so EOF means that it has exited.
//! Until then it sends the PID of each root, whose environment may be cleared or unreadable.

use super::spawn_child;
use super::tree::{ProcessTree, RunId};
use crate::error::Error;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitCode, Stdio};
use std::time::Duration;
use std::{env, thread};
use sysinfo::Pid;

/// The internal option that selects [`run`]. Its value is the run ID.
pub const OPTION: &str = "internal-watchdog";
/// The delay before a second cleanup, for a member that forked or was in `exec` during the first.
/// Without that cleanup, a member that forks leaked after 9 of 1,000 signals, against 0.
const RETRY_DELAY: Duration = Duration::from_millis(200);
/// The message that withdraws the root's PID.
const NO_ROOT: u32 = 0;

/// The tester's handle to the watchdog process. Kills that process on drop.
pub struct Watchdog(Child);

impl Watchdog {
    /// Spawns the watchdog for `run_id`, and waits until signals to the tester cannot reach it.
    pub fn spawn(run_id: RunId) -> io::Result<Watchdog> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(format!("--{OPTION}={}", run_id.0));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(windows)]
        {
            const DETACHED_PROCESS: u32 = 0x8;
            std::os::windows::process::CommandExt::creation_flags(&mut command, DETACHED_PROCESS);
        }
        let mut watchdog = Watchdog(spawn_child(&mut command)?);
        if let Some(mut stdout) = watchdog.0.stdout.take() {
            stdout.read_exact(&mut [0])?;
        }
        Ok(watchdog)
    }

    /// Sends the PID of the root, or withdraws it with `None`.
    pub fn send_root_pid(&mut self, pid: Option<Pid>) {
        if let Some(stdin) = &mut self.0.stdin {
            // A write this short is atomic. It fails only if the watchdog was killed.
            let _ = stdin.write_all(&pid.map_or(NO_ROOT, Pid::as_u32).to_ne_bytes());
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Runs the watchdog process: waits for the tester to exit, then kills the members of `run_id`.
pub fn run(run_id: RunId) -> Result<ExitCode, Error> {
    // Unlike a new process group, a new session also discards a pending SIGTSTP.
    #[cfg(unix)]
    rustix::process::setsid().map_err(|error| Error::Watchdog(error.into()))?;
    let mut tree = ProcessTree::new(run_id)?;
    io::stdout().write_all(b"\n").and_then(|()| io::stdout().flush()).map_err(Error::Watchdog)?;
    let mut message = NO_ROOT.to_ne_bytes();
    while io::stdin().read_exact(&mut message).is_ok() {
        let pid = u32::from_ne_bytes(message);
        tree.set_root_pid((pid != NO_ROOT).then(|| Pid::from_u32(pid)));
    }
    tree.kill_all();
    thread::sleep(RETRY_DELAY);
    tree.kill_all();
    Ok(ExitCode::SUCCESS)
}

//! Runs a solution within limits on time, memory and output, and kills its processes afterwards.
//!
//! The solution stays in the tester's process group, so Ctrl-C, Ctrl-Z and terminal input work
//! without signal handlers. [`tree`] identifies its processes by an inherited environment
//! variable, and [`watchdog`] kills them if the tester itself is killed.
//!
//! # Exceptions
//!
//! - The cleanup misses an orphan whose environment is cleared (`env -i`) or unreadable (another
//!   user's, or overwritten by Perl's `$0`). The root, which the tester spawns, is found by its
//!   PID, unless the tester is killed between spawning it and sending that PID to the watchdog.
//! - The cleanup can miss an orphan that forks and exits during each of its scans.
//! - There is no cleanup if both the tester and the watchdog, a second `uva227-test`, are killed.
//! - Ctrl-Z does not suspend a child in another process group.
//! - A solution's `kill 0` also signals the tester.
//!
//! The leak counts in [`tree`] and [`watchdog`] are from one run on 2 Linux cores, with 8 testers
//! and 2 busy loops at a time. Each solution left an orphan that called `exec` 1 to 50 times, or
//! forked and exited 1 to 5 times. Signals were SIGTERM or SIGKILL, in the run's first 20 ms.

mod advice;
mod capture;
mod clock;
mod execution;
#[cfg(target_os = "linux")]
mod fork;
mod lookup;
#[cfg(target_os = "linux")]
mod procfs;
mod supervisor;
mod tree;
pub mod watchdog;

pub use supervisor::Supervisor;
pub use tree::RunId;

use crate::outcome::Mebibytes;
use std::ffi::OsString;
use std::io;
use std::process::{Child, Command};
use std::time::Duration;

/// The command under test, and its limits for each case.
pub struct Solution {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub time_limit: Duration,
    pub memory_limit: Mebibytes,
}

/// Spawns `command`. On Linux it prefers `fork`, which has no race with Ctrl-Z.
fn spawn_child(command: &mut Command) -> io::Result<Child> {
    #[cfg(target_os = "linux")]
    fork::prefer_fork(command);
    command.spawn()
}

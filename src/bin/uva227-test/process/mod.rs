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

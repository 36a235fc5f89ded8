//! Checks that `/proc`, the source of the process list on Linux, is usable.

use crate::error::Error;
use std::{fs, process};

/// Fails unless `/proc/self` is the tester's PID. The `/proc` of another PID namespace lists PIDs
/// that mean other processes to `kill`.
pub fn check_namespace() -> Result<(), Error> {
    let listed_pid = fs::read_link("/proc/self").map_err(Error::UnreadableProcfs)?;
    if listed_pid == process::id().to_string() { Ok(()) } else { Err(Error::ForeignProcfs) }
}

//! Errors that prevent the cases from running.

use std::ffi::OsString;
use std::io;

#[cfg(target_os = "linux")]
const PROCFS_ADVICE: &str = "mount the sandbox's own /proc, as unshare --mount-proc does";

/// An error of the tester or its environment, as opposed to a failed case.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot start \"{}\": {source}; {advice}", program.display())]
    Spawn { program: OsString, source: io::Error, advice: String },
    #[error("cannot start the watchdog process, which kills the program's children: {0}")]
    Watchdog(io::Error),
    #[error("cannot list processes: {0}")]
    ProcessList(sysinfo::Error),
    #[cfg(target_os = "linux")]
    #[error(
        "cannot read /proc/self: {0}; /proc is missing or belongs to another PID namespace, so {PROCFS_ADVICE}"
    )]
    UnreadableProcfs(io::Error),
    #[cfg(target_os = "linux")]
    #[error(
        "/proc belongs to another PID namespace, so its process IDs are wrong; {PROCFS_ADVICE}"
    )]
    ForeignProcfs,
    #[cfg(target_os = "linux")]
    #[error("cannot start a copy of the tester to check whether SIGCHLD is ignored: {0}")]
    WaitProbe(io::Error),
    #[error(
        "cannot get the exit status of a child process: {0}; the usual cause is that SIGCHLD is ignored, as after trap '' CHLD"
    )]
    Wait(io::Error),
    #[error("cannot start a thread to read the program's output: {0}")]
    Thread(io::Error),
    #[error("cannot write the case to a temporary file: {0}")]
    TemporaryFile(io::Error),
}

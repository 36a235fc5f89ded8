//! Avoids a race between `posix_spawn` and Ctrl-Z on Linux.
//!
//! If a child of `posix_spawn` receives SIGTSTP before `exec`, its parent stays in
//! uninterruptible sleep and never stops, so the terminal hangs. `fork` has no such race.
//!
//! The format check that selects `fork` is a heuristic, which reads only the start of the file:
//!
//! - An unreadable executable, a 32-bit one and a format of `binfmt_misc` keep the race.
//! - A truncated executable and a script with an empty `#!` line pass, so `/bin/sh` runs them.

use super::lookup::find_program;
use super::spawn_child;
use crate::error::Error;
use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

/// The prefix of an ELF header that ends with `e_type` and `e_machine`.
const HEADER_LENGTH: usize = 20;

/// Makes `command` spawn with `fork`, if its program is a script or a native executable.
///
/// After `fork`, std calls `execvp`, which runs a file of unknown format as a shell script. Each
/// `>` in a source or object file would then overwrite a file. `posix_spawn` fails instead.
pub fn prefer_fork(command: &mut Command) {
    if find_program(command.get_program().as_ref()).is_some_and(|path| has_known_format(&path)) {
        // Setting a group ID makes std use `fork`. That is an implementation detail of std, so
        // the test `repeated_sigtstp_never_hangs` checks it.
        command.gid(rustix::process::getgid().as_raw());
    }
}

/// Fails if child processes cannot be waited for, as when SIGCHLD is ignored.
///
/// In that state, `Command::spawn` would panic if `exec` failed after `fork`.
pub fn check_wait_support() -> Result<(), Error> {
    let mut command = Command::new(env::current_exe().map_err(Error::WaitProbe)?);
    let child = spawn_child(command.arg("--version").stdout(Stdio::null()));
    child.map_err(Error::WaitProbe)?.wait().map(drop).map_err(Error::Wait)
}

fn has_known_format(path: &Path) -> bool {
    match read_header(path).as_deref() {
        Ok([b'#', b'!', ..]) => true,
        // `e_type` is ET_EXEC or ET_DYN, in little-endian order, and `e_machine` is the tester's.
        Ok([0x7f, b'E', b'L', b'F', .., 2 | 3, 0, low, high]) => {
            read_header("/proc/self/exe".as_ref()).is_ok_and(|own| own.ends_with(&[*low, *high]))
        }
        _ => false,
    }
}

fn read_header(path: &Path) -> io::Result<Vec<u8>> {
    let mut header = Vec::with_capacity(HEADER_LENGTH);
    File::open(path)?.take(HEADER_LENGTH as u64).read_to_end(&mut header)?;
    Ok(header)
}

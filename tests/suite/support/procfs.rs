//! Reads the state of processes from `/proc`.

use rustix::process::Pid;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Returns the first word of `field` in the status of `pid`.
pub fn read_status_field(pid: Pid, field: &str) -> Option<String> {
    let text = fs::read(format!("/proc/{pid}/status")).ok()?;
    let text = String::from_utf8_lossy(&text);
    let line = text.lines().find_map(|line| line.strip_prefix(field))?;
    line.split_whitespace().next().map(str::to_owned)
}

pub fn is_stopped(pid: Pid) -> bool {
    read_status_field(pid, "State:").is_some_and(|state| state == "T")
}

pub fn list_children(parent: Pid) -> Vec<Pid> {
    list_processes(|pid| read_status_field(pid, "PPid:") == Some(parent.to_string()))
}

/// Returns the processes whose working directory is `directory`. Zombies have none.
pub fn list_processes_in(directory: &Path) -> Vec<Pid> {
    let directory = directory.canonicalize().unwrap();
    list_processes(|pid| {
        fs::read_link(format!("/proc/{pid}/cwd")).is_ok_and(|cwd| cwd == directory)
    })
}

fn list_processes(predicate: impl Fn(Pid) -> bool) -> Vec<Pid> {
    let names = fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.file_name());
    let pids = names.filter_map(|name| Pid::from_raw(name.to_str()?.parse().ok()?));
    pids.filter(|&pid| predicate(pid)).collect()
}

/// Polls `predicate` for up to 30 seconds, and returns whether it became true.
#[must_use]
pub fn wait_until(mut predicate: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !predicate() {
        if Instant::now() > deadline {
            return false;
        }
        thread::sleep(Duration::from_micros(500));
    }
    true
}

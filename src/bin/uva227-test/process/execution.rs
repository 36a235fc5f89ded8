//! Runs a solution on one case, and enforces its limits.

use super::capture::Capture;
use super::clock::Clock;
use super::{Solution, Supervisor, advice};
use crate::error::Error;
use crate::outcome::{Limit, Outcome, Status, Termination};
use std::fs::File;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

/// The delay between checks of a running solution. It is short, because it adds to every case.
const POLL_INTERVAL: Duration = Duration::from_micros(250);
/// How long a pipe may stay open after the exit. A child process may never close it.
const DRAIN_TIMEOUT: Duration = Duration::from_millis(100);
/// The number of bytes that stdout may have beyond twice the expected length.
const STDOUT_MARGIN: usize = 1 << 16;
/// The number of bytes kept from each end of stderr.
const STDERR_LIMIT: usize = 1 << 16;

/// A solution that is running on one case.
pub struct Execution<'a> {
    solution: &'a Solution,
    supervisor: &'a mut Supervisor,
    expected: &'a str,
    stdout: Capture,
    stderr: Capture,
    clock: Clock,
    status: Option<Status>,
    peak_resident_bytes: u64,
}

impl<'a> Execution<'a> {
    /// Spawns `solution` under `supervisor`, with `input` as stdin.
    pub fn start(
        solution: &'a Solution,
        supervisor: &'a mut Supervisor,
        input: File,
        expected: &'a str,
    ) -> Result<Self, Error> {
        let mut command = Command::new(&solution.program);
        command.args(&solution.arguments);
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let child = supervisor.spawn_root(&mut command).map_err(|source| Error::Spawn {
            program: solution.program.clone(),
            advice: advice::explain_spawn_error(&solution.program, &source),
            source,
        })?;
        let stdout = Capture::new(child.stdout.take(), 2 * expected.len() + STDOUT_MARGIN)?;
        let stderr = Capture::new(child.stderr.take(), STDERR_LIMIT)?;
        Ok(Execution {
            solution,
            supervisor,
            expected,
            stdout,
            stderr,
            clock: Clock::new(),
            status: None,
            peak_resident_bytes: 0,
        })
    }

    /// Waits until the solution exits or exceeds a limit.
    pub fn wait_for_outcome(mut self) -> Result<Outcome, Error> {
        let time_limit = self.solution.time_limit;
        self.wait_until(time_limit, |this| this.status.is_some())?;
        if self.status.is_some() {
            // A child may still be writing, so incorrect output gets the remaining time.
            self.wait_until(time_limit, |this| this.stdout.is_closed() || this.is_correct())?;
            self.drain_pipes()?;
        }
        if self.status.is_none() || !self.are_pipes_closed() {
            self.supervisor.kill_all();
            self.drain_pipes()?;
        }
        let termination = match (self.find_exceeded_limit(), self.status) {
            (Some(limit), _) => Termination::LimitExceeded(limit),
            (None, Some(status)) => Termination::Exited(status),
            (None, None) => Termination::LimitExceeded(Limit::Time(time_limit)),
        };
        let stdout = convert_crlf(&self.stdout.bytes());
        Ok(Outcome { termination, stdout, stderr: self.stderr.bytes().clone() })
    }

    fn is_correct(&self) -> bool {
        convert_crlf(&self.stdout.bytes()) == self.expected.as_bytes()
    }

    fn are_pipes_closed(&self) -> bool {
        self.stdout.is_closed() && self.stderr.is_closed()
    }

    fn drain_pipes(&mut self) -> Result<(), Error> {
        self.wait_until(self.clock.elapsed() + DRAIN_TIMEOUT, Self::are_pipes_closed)
    }

    /// Polls until `predicate` holds, the clock reaches `deadline` or another limit is exceeded.
    fn wait_until(
        &mut self,
        deadline: Duration,
        predicate: fn(&Self) -> bool,
    ) -> Result<(), Error> {
        while !predicate(self)
            && self.clock.elapsed() < deadline
            && self.find_exceeded_limit().is_none()
        {
            thread::sleep(POLL_INTERVAL);
            if let Some(resident_bytes) = self.supervisor.sample_memory() {
                self.peak_resident_bytes = self.peak_resident_bytes.max(resident_bytes);
            }
            self.clock.tick();
            if let Some(status) = self.supervisor.try_wait_root().map_err(Error::Wait)? {
                self.status = Some(status.into());
            }
        }
        Ok(())
    }

    /// Returns the memory limit or the output limit, if it has been exceeded.
    fn find_exceeded_limit(&self) -> Option<Limit> {
        let memory_limit = self.solution.memory_limit;
        if self.peak_resident_bytes > memory_limit.to_bytes() {
            return Some(Limit::Memory(memory_limit));
        }
        self.stdout.is_full().then_some(Limit::Output)
    }
}

/// Replaces each CRLF in `text` with LF.
fn convert_crlf(text: &[u8]) -> Vec<u8> {
    let indices = (0..text.len()).filter(|&index| !text[index..].starts_with(b"\r\n"));
    indices.map(|index| text[index]).collect()
}

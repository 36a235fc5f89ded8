//! The result of running a solution on one case.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

/// An amount of memory in MiB.
#[derive(Clone, Copy, Debug)]
pub struct Mebibytes(pub u64);

impl Mebibytes {
    /// Converts to bytes, saturating at `u64::MAX`.
    pub fn to_bytes(self) -> u64 {
        self.0.saturating_mul(1 << 20)
    }
}

/// An exit status that, unlike `ExitStatus`, can hold the exit code of any platform.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// An exit code. On Windows, a crash gives an NTSTATUS.
    Code(u32),
    /// Termination by a Unix signal.
    Signal(ExitStatus),
}

impl Status {
    /// Exit code 0.
    pub const SUCCESS: Status = Status::Code(0);

    /// Returns whether this is a signal, a shell's code for one (128 plus the signal number) or
    /// an NTSTATUS error.
    pub fn is_crash(self) -> bool {
        matches!(self, Status::Signal(_) | Status::Code(129..=159 | 0xC000_0000..=0xCFFF_FFFF))
    }
}

impl From<ExitStatus> for Status {
    fn from(status: ExitStatus) -> Status {
        status.code().map_or(Status::Signal(status), |code| Status::Code(code.cast_unsigned()))
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Status::Code(0xC000_0005) => f.write_str("exit status: 0xC0000005, access violation"),
            Status::Code(0xC000_00FD) => f.write_str("exit status: 0xC00000FD, stack overflow"),
            Status::Code(code) if self.is_crash() && code > 255 => {
                write!(f, "exit status: {code:#X}")
            }
            Status::Code(code) => write!(f, "exit status: {}", code.cast_signed()),
            Status::Signal(status) => status.fmt(f),
        }
    }
}

/// A limit that the solution exceeded, with its configured value.
#[derive(Clone, Copy, Debug)]
pub enum Limit {
    Time(Duration),
    Memory(Mebibytes),
    Output,
}

/// How the solution terminated.
#[derive(Clone, Copy, Debug)]
pub enum Termination {
    Exited(Status),
    LimitExceeded(Limit),
}

/// The termination and the output of a solution.
pub struct Outcome {
    pub termination: Termination,
    /// The output, with CRLF converted to LF because Windows programs write CRLF.
    pub stdout: Vec<u8>,
    /// The head and the tail of stderr.
    pub stderr: Vec<u8>,
}

impl Outcome {
    /// Returns whether the solution exited with a nonzero status and wrote text to stderr.
    pub fn has_error_message(&self) -> bool {
        matches!(self.termination, Termination::Exited(status) if status != Status::SUCCESS)
            && !self.stderr.trim_ascii().is_empty()
    }

    /// Returns whether a memory sample was above the limit.
    pub fn has_exceeded_memory_limit(&self) -> bool {
        matches!(self.termination, Termination::LimitExceeded(Limit::Memory(_)))
    }

    /// Returns whether the solution was terminated before it could flush its buffers.
    pub fn was_killed(&self) -> bool {
        match self.termination {
            Termination::Exited(status) => status.is_crash(),
            Termination::LimitExceeded(_) => true,
        }
    }

    /// Returns whether the output is a prefix of `expected`.
    pub fn is_prefix_of(&self, expected: &str) -> bool {
        // The output may be truncated between a CR and its LF.
        expected.as_bytes().starts_with(self.stdout.trim_suffix(b"\r"))
    }
}

//! Parses the command line of `uva227-test`.

use crate::outcome::Mebibytes;
use crate::process::{RunId, Solution, watchdog};
use lexopt::Arg::{Long, Short, Value};
use lexopt::ValueExt;
use std::time::Duration;

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(3);
const DEFAULT_MEMORY_LIMIT: Mebibytes = Mebibytes(512);

/// The action that the arguments request.
pub enum Command {
    Test(Solution),
    Watchdog(RunId),
    Help,
    Version,
}

/// Parses the arguments of this process.
pub fn parse_arguments() -> Result<Command, lexopt::Error> {
    let (mut time_limit, mut memory_limit) = (DEFAULT_TIME_LIMIT, DEFAULT_MEMORY_LIMIT);
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Command::Help),
            Short('V') | Long("version") => return Ok(Command::Version),
            Short('t') | Long("time-limit") => {
                time_limit = parser.value()?.parse_with(parse_time_limit)?;
            }
            Short('m') | Long("memory-limit") => {
                memory_limit = parser.value()?.parse_with(parse_memory_limit)?;
            }
            Long(watchdog::OPTION) => {
                return Ok(Command::Watchdog(RunId(parser.value()?.parse()?)));
            }
            Value(program) => {
                let arguments = parser.raw_args()?.collect();
                let solution = Solution { program, arguments, time_limit, memory_limit };
                return Ok(Command::Test(solution));
            }
            _ => return Err(argument.unexpected()),
        }
    }
    Err("missing argument PROGRAM, the solution to test".into())
}

fn parse_time_limit(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit
        .filter(|limit| !limit.is_zero())
        .ok_or("the time limit must be a positive number of seconds")
}

fn parse_memory_limit(text: &str) -> Result<Mebibytes, &'static str> {
    let limit = text.parse().ok().filter(|&limit| limit > 0);
    limit.map(Mebibytes).ok_or("the memory limit must be a positive integer number of MiB")
}

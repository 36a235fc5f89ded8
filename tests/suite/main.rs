//! All integration tests, in one crate so that they link once.

mod board;
mod bundler;
mod cli;
mod fixtures;
mod judge_cases;
mod library;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod pipes;
mod properties;
mod std_impls;
mod streams;
mod submissions;
mod support;
mod tester;

// The tester's modules that `judge_cases` includes refer to these from the crate root.
use judge_cases::{cases, outcome};

//! Tests `uva227-test` with real child processes.

mod arguments;
#[cfg(unix)]
mod children;
mod first_case;
#[cfg(target_os = "linux")]
mod job_control;
mod later_cases;
#[cfg(target_os = "linux")]
mod leaks;
mod limits;
mod memory;
#[cfg(target_os = "linux")]
mod namespaces;
mod reports;
mod sandbox;
#[cfg(target_os = "linux")]
mod startup;
mod stderr;

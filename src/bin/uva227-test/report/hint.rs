//! Selects the hint for a failed case.

use super::first_case;
use crate::cases::Case;
use crate::outcome::Outcome;

/// Applies to every case, because the case during which memory is sampled is arbitrary.
const MEMORY: &str = "\
    The usual causes are a very large array, and a container that grows in an\n\
    infinite loop.";

/// Returns the hint for the memory limit if `outcome` exceeded it. Otherwise returns the fixed hint
/// of `case`, or for the first case a hint built from `outcome`.
pub fn select_hint(case: &Case, outcome: &Outcome) -> String {
    if outcome.has_exceeded_memory_limit() {
        return MEMORY.into();
    }
    case.hint.map_or_else(|| first_case::build_hint(outcome, case.expected), String::from)
}

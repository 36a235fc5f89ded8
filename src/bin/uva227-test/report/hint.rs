//! Selects the hint for a failed case.

use super::first_case;
use crate::cases::Case;
use crate::outcome::Outcome;

/// Returns the fixed hint of `case`, or for the first case a hint built from `outcome`.
pub fn select_hint(case: &Case, outcome: &Outcome) -> String {
    case.hint.map_or_else(|| first_case::build_hint(outcome, case.expected), String::from)
}

//! Builds the hint for the first case, which catches every bug that needs no trigger.
//!
//! The termination and the output are classified independently, so that neither hides the other.
//! The rules do not apply to later cases, where a buffer overflow can produce any outcome.

mod output;
mod termination;

use super::whitespace;
use crate::outcome::Outcome;

/// Joins the hints on the termination and on the output of `outcome`. Each is omitted if that
/// part is correct.
pub fn build_hint(outcome: &Outcome, expected: &str) -> String {
    let termination_hints = termination::select_termination_hints(outcome, expected);
    let output_hint = output::select_output_hint(outcome, expected);
    [termination_hints, output_hint.as_slice()].concat().join("\n")
}

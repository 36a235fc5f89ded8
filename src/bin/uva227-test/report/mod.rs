//! Formats the report for a failed case, to fit one screen.

mod difference;
mod first_case;
mod hint;
mod stderr;
#[cfg(test)]
mod tests;
mod verdict;
mod whitespace;

pub use verdict::Verdict;

use crate::cases::Case;
use crate::outcome::{Limit, Outcome};
use std::path::Path;

const PAGE_WIDTH: usize = 80;
const PAGE_HEIGHT: usize = 24;

/// Formats the report for `case`, whose input is saved at `input_path`.
pub fn format_report(
    verdict: Verdict,
    case: &Case,
    outcome: &Outcome,
    input_path: &Path,
) -> String {
    let hint = hint::select_hint(case, outcome);
    let header = format!("{}\n{hint}", format_headline(verdict, case));
    let table = difference::format_difference(case, outcome).join("\n");
    let path_line = format!("The case is in {}\n", input_path.display());
    if !outcome.has_error_message() {
        return format!(
            "{header}\n\n{table}\n\n{path_line}\
             Pass that file to your program, or to uva227 --trace to see each move.\n"
        );
    }
    // The error message is the best evidence, so it gets all remaining rows.
    let footer =
        if outcome.stdout.is_empty() { path_line } else { format!("{table}\n{path_line}") };
    let available_rows =
        PAGE_HEIGHT.saturating_sub(header.lines().count() + footer.lines().count());
    let stderr = stderr::format_stderr(&outcome.stderr, available_rows).join("\n");
    format!("{header}\n{stderr}\n{footer}")
}

/// Formats the verdict and the case name, followed by a description of any exceeded limit.
fn format_headline(verdict: Verdict, case: &Case) -> String {
    let mut headline = format!("{verdict} on case {}", case.name);
    if headline.len() > PAGE_WIDTH {
        headline = headline.replace(" on case", "\non case");
    }
    match verdict {
        Verdict::LimitExceeded(limit) => format!("{headline}\n{}", describe_limit(limit)),
        _ => headline,
    }
}

fn describe_limit(limit: Limit) -> &'static str {
    match limit {
        Limit::Time(_) => {
            "The program did not exit in time. If it is only slow, raise the limit with -t."
        }
        Limit::Memory(_) => {
            "The program used too much memory. If it needs more, raise the limit with -m."
        }
        Limit::Output => "The program printed far more than the expected output.",
    }
}

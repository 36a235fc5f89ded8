//! Tests the report for a crash or a timeout after the first case.

use super::sandbox::{LONG_TIME_LIMIT_ARGS, Sandbox};

const LATER_PUZZLE_NOTE: &str = "a later puzzle may be at fault";

#[test]
fn time_limit_report_names_its_option_above_the_hint() {
    let case = "14_gap_left_over_from_the_last_puzzle";
    // With this many digits, the verdict and the case name do not fit on one line.
    let report = Sandbox::new().get_report_for_case(case, &["-t", "1.123456789"], &["hang"]);
    let (headline, _) = report.split_once("\nSearch for the gap again").unwrap();
    assert!(headline.contains("did not exit") && headline.contains(" -t"), "{report}");
    assert!(report.contains(LATER_PUZZLE_NOTE), "{report}");
}

#[cfg(unix)]
#[test]
fn later_puzzle_is_suspected_only_if_a_crash_truncated_correct_output() {
    let case = "37_many_random_puzzles";
    let expected = include_str!("../../../fixtures/judge/37_many_random_puzzles.out");
    let sandbox = Sandbox::new();
    for (actions, is_suspected) in [
        (&["abort"][..], true),
        (&["print", &expected[..4096], "abort"], true),
        (&["print", &expected[..4096], "eprint", "error\n", "50", "abort"], true),
        (&["print", "Puzzle #1:\r", "abort"], true),
        (&["print", "Puzzle #2:", "abort"], false),
        (&["print", &expected[..4096], "exit-nonzero"], false),
        (&["print", &expected[..4096]], false),
        (&["print", &expected[..expected.len() - 5], "abort"], false),
        (&["print", expected, "abort"], false),
    ] {
        let report = sandbox.get_report_for_case(case, LONG_TIME_LIMIT_ARGS, actions);
        assert_eq!(report.contains(LATER_PUZZLE_NOTE), is_suspected, "{report}");
    }
    let wrapper_options = [LONG_TIME_LIMIT_ARGS, &["sh", "-c", r#""$0" "$@"; exit $?"#]].concat();
    let report =
        sandbox.get_report_for_case(case, &wrapper_options, &["print", &expected[..4096], "abort"]);
    assert!(report.contains(LATER_PUZZLE_NOTE), "{report}");
}

#[test]
fn crash_report_for_the_longest_case_name_fits_the_page() {
    let case = "36_l_and_r_do_not_wrap_into_another_row";
    let actions = ["print", "Puzzle", "eprint", "error\n", "50", "abort"];
    let report = Sandbox::new().get_report_for_case(case, LONG_TIME_LIMIT_ARGS, &actions);
    assert!(report.starts_with("runtime error ("), "{report}");
}

//! Tests the report for an incorrect output.

use super::sandbox::{LONG_TIME_LIMIT_ARGS, Sandbox};
use crate::support::fixtures;
use std::fs;

#[test]
fn wrong_answer_report_shows_the_puzzle_and_saves_the_case() {
    let sandbox = Sandbox::new();
    let report = sandbox.get_report(LONG_TIME_LIMIT_ARGS, &["replace", "#2", "#1"]);
    let (excerpt, rest) = report.split_once("The case is in ").unwrap();
    assert!(excerpt.starts_with("wrong answer on case 13_several_puzzles\nPrint one empty line"));
    let expected = r"
puzzle 2  expected      actual
ABCDE\n   \n            \n
FGHIJ\n   Puzzle·#2:\n  Puzzle·#1:\n
KL·MN\n   A·B·C·D·E\n   A·B·C·D·E\n
OPQRS\n   F·G·H·I·J\n   F·G·H·I·J\n
TUVWX\n   K·L·Q·M·N\n   K·L·Q·M·N\n
BR0\n     O·P·R···S\n   O·P·R···S\n
          T·U·V·W·X\n   T·U·V·W·X\n
expected: Puzzle·#2:\n
actual:   Puzzle·#1:\n
                  ^ first difference
";
    assert!(excerpt.contains(expected), "{excerpt}");
    let saved_input = fs::read(rest.lines().next().unwrap()).unwrap();
    assert_eq!(
        saved_input,
        fs::read(fixtures::resolve_path("judge/13_several_puzzles.in")).unwrap()
    );
}

#[test]
fn each_difference_gets_its_verdict_and_its_case() {
    let sandbox = Sandbox::new();
    let long_text = "\u{1b}[2J\u{e9}".repeat(50) + &"\n".repeat(50);
    for (old, new, prefix, excerpt) in [
        ("X\n", "X \n", "presentation error on case 01", r"actual:   T·U·V·W·X·\n"),
        ("X\n", "X", "presentation error on case 01", "actual:   T·U·V·W·X\n"),
        ("X\n", "X\n\n", "presentation error on case 01", "expected: (end of output)"),
        ("\n", "\r", "presentation error on case 01", r"Puzzle·#1:\rA·B"),
        ("\n", "\r\r\n", "presentation error on case 01", r"Puzzle·#1:\r\n"),
        ("  \n", "\n", "presentation error on case 09", r"actual:   K·L·M·N\n"),
        ("\n\n", "\n", "presentation error on case 13", r"actual:   Puzzle·#2:\n"),
        ("L   M", "  L M", "wrong answer on case 01", "actual:   K···L·M·N"),
        ("K L   M N\nO P Q R S", "K L M N O\n  P Q R S\n", "wrong answer on case 01", "wrong cell"),
        ("K L M N  ", "K L M   N", "wrong answer on case 09", "actual:   K·L·M···N"),
        ("X\n", "X\nPuzzle #2:\n", "wrong answer on case 01", "Z is not detected"),
        (
            "n.",
            "n",
            "wrong answer on case 22",
            r"actual:   This·puzzle·has·no·final·configuration\n",
        ),
        ("#1", &long_text, "wrong answer on case 01", r"Puzzle·\x1b[2J\xc3\xa9"),
        ("#100:", "#00:", "wrong answer on case 37", "puzzle 100  "),
    ] {
        let report = sandbox.get_report(LONG_TIME_LIMIT_ARGS, &["replace", old, new]);
        assert!(report.starts_with(prefix) && report.contains(excerpt), "{report}");
    }
}

#[test]
fn empty_line_before_an_answer_belongs_to_its_puzzle() {
    let report = Sandbox::new().get_report(LONG_TIME_LIMIT_ARGS, &["replace", "\n\n", "\n"]);
    assert!(report.contains("\npuzzle 2  expected"), "{report}");
}

#[test]
fn input_column_is_truncated_before_the_answers() {
    let report = Sandbox::new().get_report(LONG_TIME_LIMIT_ARGS, &["reject-long-lines"]);
    assert!(report.starts_with("wrong answer on case 39_over_100_moves_on_one_line"), "{report}");
    let table_row = r"  A·B·C·D·E\n   This·puzzle·has·no·final·configuration.\n";
    assert!(report.contains(table_row), "{report}");
}

#[test]
fn two_long_answers_share_the_width() {
    let report = Sandbox::new().get_report(LONG_TIME_LIMIT_ARGS, &["replace", "n.", "n!"]);
    assert!(report.contains(&"  This·puzzle·has·no·final·config...".repeat(2)), "{report}");
}

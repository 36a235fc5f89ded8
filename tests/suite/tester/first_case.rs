//! The hint of the first case describes both the termination and the output.

use super::sandbox::{LONG_TIME_LIMIT_ARGS, Sandbox};
use crate::support::SAMPLE_OUTPUT;
use std::collections::BTreeSet;

// The causes that each hint names.
const INFINITE_LOOP: &[&str] =
    &["infinite loop", "not detected", "left unread", "not with '0'", "-Wall"];
const CRASH: &[&str] = &["out of range", "too large for the stack", "unchecked fopen", "-Wall"];
const ERROR_MESSAGE: &[&str] = &["read stderr"];
const EOF_ERROR: &[&str] = &["EOF", "not detected", "one Scanner", "equals"];
const MISSING_FILE: &[&str] = &["named file"];
const LARGE_ARRAY: &[&str] = &["very large array", "infinite loop"];
const RETURN_ZERO: &[&str] = &["must return 0", "int main"];
const ERROR_ON_STDOUT: &[&str] = &["may be an error message"];
const EARLY_EXIT: &[&str] = &["nonzero status before"];
const STILL_COMPILING: &[&str] = &["still compiling"];
const FREOPEN: &[&str] = &["freopen", "-DONLINE_JUDGE"];
const NO_ANSWER: &[&str] = &["or fopen", "return before printing", "never flushed"];
const SAMPLE_BOARD: &[&str] = &["freopen", "built-in board"];
const MISPLACED_GAP: &[&str] = &["each move once"];
const WHITESPACE: &[&str] = &["format", "heading", "no empty line"];
const EXTRA_ANSWERS: &[&str] = &["not detected", "left unread", "freopen", "before all rows"];
const NUL_BYTE: &[&str] = &["never filled", "cin >>"];
const WRONG_HEADING: &[&str] = &["board is correct", "heading"];
const EXTRA_TEXT: &[&str] =
    &["board is correct", "debug prints", "prompts", "system(\"pause\")", "make -s"];
const NO_FINAL: &[&str] = &["moves are legal", "cin >>", "bounds check", "-Wall"];
const IDENTICAL_ROWS: &[&str] = &["rows are identical", "[[' '] * 5] * 5", "one buffer"];
const NO_GAP: &[&str] = &["has no gap", "cin >>", "swap two cells"];
const PROMPTS: &[&str] = &["prompts"];
const WRONG_SEPARATORS: &[&str] = &["format", "heading", "nothing else"];
const MISSING_TILES: &[&str] =
    &["tiles are missing", "printed as numbers", "return before printing", "never reach the 0"];
const WRONG_BOARD: &[&str] = &["guesses", "cin >>", "swap two cells"];

#[rustfmt::skip]
const ALL_HINTS: &[&[&str]] = &[
    INFINITE_LOOP, CRASH, ERROR_MESSAGE, RETURN_ZERO, ERROR_ON_STDOUT, EARLY_EXIT, STILL_COMPILING,
    FREOPEN, NO_ANSWER, SAMPLE_BOARD, MISPLACED_GAP, WHITESPACE, EXTRA_ANSWERS, NUL_BYTE,
    WRONG_HEADING, EXTRA_TEXT, NO_FINAL, WRONG_SEPARATORS, MISSING_TILES, WRONG_BOARD, EOF_ERROR,
    MISSING_FILE, LARGE_ARRAY, IDENTICAL_ROWS, NO_GAP, PROMPTS,
];

const NO_FINAL_LINE: &str = "This puzzle has no final configuration.\n";

/// Asserts that the hint for each of `solutions` names the `expected` causes and no others.
fn assert_hints_with(options: &[&str], solutions: &[&[&str]], expected: &[&[&str]]) {
    let sandbox = Sandbox::new();
    for actions in solutions {
        let report = sandbox.get_report(options, actions);
        assert!(report.contains("on case 01_"), "{report}");
        let is_header = |line: &&str| !line.is_empty() && !line.starts_with("stderr: ");
        let header = Vec::from_iter(report.lines().take_while(is_header)).join(" ");
        let causes = ALL_HINTS.concat().into_iter().filter(|cause| header.contains(cause));
        let expected = BTreeSet::from_iter(expected.concat());
        assert_eq!(BTreeSet::from_iter(causes), expected, "{actions:?}\n{report}");
    }
}

fn assert_hints(solutions: &[&[&str]], expected: &[&[&str]]) {
    assert_hints_with(LONG_TIME_LIMIT_ARGS, solutions, expected);
}

#[test]
fn nonzero_status_with_stderr() {
    let error = ["eprint", "error", "1", "exit-nonzero"];
    let after = |actions: &[&'static str]| [actions, &error].concat();
    assert_hints(&[&error, &after(&["print", "Puzzle #1:\n"])], &[ERROR_MESSAGE]);
    assert_hints(&[&after(&["replace", "\n", " \n"])], &[ERROR_MESSAGE, WHITESPACE]);
    // Also `void main` with a debug print.
    assert_hints(&[&after(&["solve"])], &[ERROR_MESSAGE, RETURN_ZERO]);
}

#[test]
fn unrelated_error_only_refers_to_stderr() {
    for stderr in [
        "  File \"main.py\", line 4\n    except EOFError\n    ^\nSyntaxError: expected ':'\n",
        "SyntaxError: unexpected EOF while parsing\n",
        "TypeError: 'str' object does not support item assignment\n",
        "python3: can't open file 'nosuch.py': [Errno 2] No such file or directory\n",
        "Main.java:3: error: '{' expected\n\tvoid run() throws FileNotFoundException\n",
    ] {
        assert_hints(&[&["eprint", stderr, "1", "exit-nonzero"]], &[ERROR_MESSAGE]);
    }
}

/// In Java, a second `Scanner` and `line == "Z"` both fail after the correct output.
#[test]
fn eof_error_or_missing_file_with_or_without_output() {
    for (stderr, causes) in [
        ("Traceback (most recent call last):\nEOFError: EOF when reading a line\n", EOF_ERROR),
        ("Exception in thread \"main\" java.util.NoSuchElementException\n", EOF_ERROR),
        ("FileNotFoundError: [Errno 2] No such file or directory: 'in.txt'\n", MISSING_FILE),
        ("Error: ENOENT: no such file or directory, open 'in.txt'\n", MISSING_FILE),
    ] {
        let actions = ["solve", "eprint", stderr, "1", "exit-nonzero"];
        assert_hints(&[&actions, &actions[1..]], &[ERROR_MESSAGE, causes]);
    }
}

#[test]
fn nonzero_status_without_stderr() {
    let blank_stderr = ["solve", "eprint", "\n", "1", "exit-nonzero"];
    assert_hints(&[&["solve", "exit-nonzero"], &blank_stderr], &[RETURN_ZERO]);
    assert_hints(&[&["exit-nonzero"]], &[EARLY_EXIT, FREOPEN]);
    let jvm_error = "Error occurred during initialization of VM\nToo small maximum heap\n";
    assert_hints(&[&["print", jvm_error, "exit-nonzero"]], &[ERROR_ON_STDOUT, MISSING_TILES]);
}

#[test]
fn crash_with_any_output() {
    assert_hints(&[&["solve", "abort"]], &[CRASH]);
    // An unchecked `fopen`, or a `bool` function without `return` that traps.
    assert_hints(&[&["abort"], &["print", "Puzzle #1:\nA B", "abort"]], &[CRASH, FREOPEN]);
    // A warning, and then a stack overflow.
    assert_hints(&[&["eprint", "warning\n", "1", "abort"]], &[CRASH]);
    assert_hints(&[&["replace", "#1", "#0", "abort"]], &[CRASH, WRONG_HEADING]);
}

#[test]
fn time_limit_after_correct_output() {
    assert_hints_with(
        &["-t", "1"],
        &[&["solve", "eprint", "debug", "1", "hang"]],
        &[INFINITE_LOOP],
    );
}

#[test]
fn limit_without_an_answer() {
    // `while ((c = getchar()) != 0)`, or a `bool` function without `return` at `-O2`.
    assert_hints_with(&["-t", "0.2"], &[&["hang"]], &[INFINITE_LOOP, STILL_COMPILING, FREOPEN]);
    assert_hints_with(&["-m", "16"], &[&["allocate", "20", "hang"]], &[LARGE_ARRAY]);
    assert_hints(&[&["print-repeated", "\n", "90000"]], &[INFINITE_LOOP, FREOPEN]);
}

#[test]
fn output_limit_with_repeated_answers() {
    assert_hints(&[&["print-repeated", NO_FINAL_LINE, "5000"]], &[INFINITE_LOOP, EXTRA_ANSWERS]);
}

#[test]
fn output_without_letters() {
    assert_hints(&[&[], &["print", "\n \n"], &["print", "2 2\n"]], &[FREOPEN, NO_ANSWER]);
}

#[test]
fn sample_board() {
    let solutions = [
        &["print", SAMPLE_OUTPUT][..],
        &["print", "T R G S J", "print-nul"],
        &["print", &SAMPLE_OUTPUT.replace(' ', ",")],
        &["print", &SAMPLE_OUTPUT.replace("T R G", "T R C")],
        &["print", "X D O K I"],
        &["print", "W P A B E"],
    ];
    assert_hints(&solutions, &[SAMPLE_BOARD]);
}

#[test]
fn only_the_gap_position_differs() {
    let solutions = [
        &["replace", "K L   M", "K   L M"][..],
        &["replace", "  M N", "M N  "],
        &["replace", "  M N\nO ", "M N O\n  "],
    ];
    assert_hints(&solutions, &[MISPLACED_GAP]);
}

#[test]
fn only_whitespace_differs() {
    let solutions = [
        &["replace", "\n", " \n"][..],
        &["replace", " ", ""],
        &["replace", "L   M", "L M"],
        &["replace", "L   M N", "L  M  N"],
        &["replace", "L   M", "L \t M"],
        &["replace", " #", "# "],
        &["solve", "print", "\n"],
    ];
    assert_hints(&solutions, &[WHITESPACE]);
}

#[test]
fn more_answers_than_puzzles() {
    let solutions = [&["solve", "print", "\nPuzzle #2:\n"][..], &["print", "Puzzle#1 Puzzle#2"]];
    assert_hints(&solutions, &[EXTRA_ANSWERS]);
}

#[test]
fn nul_byte() {
    let solutions = [
        &["solve", "print-nul"][..],
        &["print", "Puzzle #1:\nA B ", "print-nul"],
        &["print-nul", "print", "no final configuration"],
    ];
    assert_hints(&solutions, &[NUL_BYTE]);
}

#[test]
fn correct_board_with_extra_text() {
    let solutions = [
        &["print", "Enter the board: ", "solve"][..],
        &["replace", ":\n", ":\n2 2\n"],
        &["solve", "print", "Press any key to continue . . . "],
        &["print", "The final board:\n", "solve"],
        // `make run` echoes its command.
        &["print", "./a.out\n", "solve"],
    ];
    assert_hints(&solutions, &[EXTRA_TEXT]);
}

#[test]
fn correct_board_with_wrong_heading() {
    for heading in ["", "Case #1:\n", "Puzzle #0:\n", "Puzzle #1\n", "PUZZLE number 1:\n\n"] {
        assert_hints(&[&["replace", "Puzzle #1:\n", heading]], &[WRONG_HEADING]);
    }
}

#[test]
fn correct_board_with_wrong_heading_and_extra_text() {
    let solutions = [
        // Python's `input("Enter row: ")` and `print("Puzzle #", n, ":")`.
        &["print-repeated", "Enter row: ", "6", "replace", "#1:", "# 1 :"][..],
        &["replace", "Puzzle #1:\n", "Enter row: "],
        &["replace", "#1", "#0", "print", "done"],
    ];
    assert_hints(&solutions, &[WRONG_HEADING, EXTRA_TEXT]);
}

/// A `bool` function without `return` gives this output in an unoptimized build.
#[test]
fn no_final_configuration() {
    let with_heading = ["print", "Puzzle #1:\n", "print", NO_FINAL_LINE];
    assert_hints(&[&with_heading, &["print", NO_FINAL_LINE]], &[NO_FINAL]);
}

#[test]
fn identical_rows() {
    for row in ["T U V W X\n", "T U V W X \n", "T U   W X\n"] {
        assert_hints(&[&["print", "Puzzle #1:\n", "print-repeated", row, "5"]], &[IDENTICAL_ROWS]);
    }
}

#[test]
fn board_without_a_gap() {
    // `cin >>` skips the gap, and reads the first move as the last tile.
    let shifted = "Puzzle #1:\nA B C D E\nF G H I J\nK L M N O\nP Q R S T\nU V W X L\n";
    let solutions = [
        &["print", shifted][..],
        &["print", &shifted.replace('\n', " \n")],
        &["replace", "L   M", "L L M"],
    ];
    assert_hints(&solutions, &[NO_GAP]);
}

#[test]
fn correct_tiles_with_wrong_separators() {
    let solutions = [
        &["replace", "L   M", "L * M"][..],
        &["replace", "L   M", "L 0 M"],
        &["replace", "A B C D E", "['A', 'B', 'C', 'D', 'E']"],
        &["replace", "Puzzle #1:\nA B C D E", "Case 1\nABCDE"],
    ];
    assert_hints(&solutions, &[WRONG_SEPARATORS]);
    assert_hints(&[&["print", "Enter row: ", "replace", " ", ","]], &[WRONG_SEPARATORS, PROMPTS]);
}

#[test]
fn fewer_than_half_of_the_tiles() {
    let solutions = [
        // Java's `println(row[0] + ' ' + row[1] ...)`.
        &["print", "Puzzle #1:\n463\n488\n466\n533\n558\n"][..],
        &["print", "Puzzle #1:\n"],
        &["print", "Puzzle #1:\nA B C D E\nF G H I J\n"],
    ];
    assert_hints(&solutions, &[MISSING_TILES]);
}

#[test]
fn any_other_board() {
    let solutions = [
        &["replace", "L   M N\nO P Q R S\nT U V W X", "LMNO\nPQRST\nUVWXL"][..],
        &["replace", "K L", "L K"],
        &["replace", "L   M", "L x M"],
        &["print", "Puzzle #1:\nA B C D E\nF G H I J\nK L\n"],
    ];
    assert_hints(&solutions, &[WRONG_BOARD]);
}

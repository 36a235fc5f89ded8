//! Compares complete runs with the naive model.

use crate::support::library::{RunResult, check_reader, run};
use crate::support::strategies::*;
use crate::support::{BOARD, model};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use uva227::{Place, Problem, Rule};

fn read_size() -> impl Strategy<Value = usize> {
    prop_oneof![1..8_usize, 8..400_usize, Just(usize::MAX)]
}

/// Checks every mode on `input`, which may be invalid.
fn check_all_modes(input: &[u8], max_io_size: usize) {
    let (plain, expected) = (run(&[], input, max_io_size), model::solve(input));
    assert_eq!(plain.stdout, expected.stdout);
    assert_eq!(plain.warnings, expected.warnings);
    let long_blanks = &LONG_BLANKS.as_bytes()[..60];
    let has_long_blanks = input.windows(60).any(|window| window == long_blanks);
    let normalize_column = |(place, problem): (Place, Problem)| {
        // If a row is fragmented, the column may be that of a later fragment.
        (if has_long_blanks { Place { column: 0, ..place } } else { place }, problem)
    };
    assert_eq!(
        plain.error.clone().map(normalize_column),
        expected.error.clone().map(normalize_column)
    );
    check_reader(input, max_io_size);
    check_trace(input, max_io_size, &plain, &expected);
    check_strict(input, max_io_size, &plain);
}

fn check_trace(input: &[u8], max_io_size: usize, plain: &RunResult, expected: &model::Expected) {
    let traced = run(&["--trace"], input, max_io_size);
    assert_eq!((&traced.stdout, &traced.error), (&plain.stdout, &plain.error));
    assert!(traced.stderr.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')));
    let lines = traced.stderr.split_inclusive('\n');
    let (messages, trace): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("uva227: "));
    let (illegal_move_lines, board_lines): (Vec<_>, Vec<_>) =
        trace.into_iter().partition(|line| line.starts_with("move "));
    assert_eq!(messages.concat(), plain.stderr);
    assert_eq!(board_lines.concat(), expected.render_trace());
    assert_eq!(illegal_move_lines.len(), expected.illegal_moves.len());
    for (line, place) in illegal_move_lines.iter().zip(&expected.illegal_moves) {
        assert!(line.contains(&format!(", at {}:{})", place.line, place.column)), "{line}");
    }
}

fn check_strict(input: &[u8], max_io_size: usize, plain: &RunResult) {
    let strict = run(&["--strict"], input, max_io_size);
    let traced = run(&["--strict", "--trace"], input, max_io_size);
    assert_eq!((&traced.stdout, &traced.error), (&strict.stdout, &strict.error));
    let Some((offset, puzzle)) = model::find_first_violation(input) else {
        return assert_eq!(&strict, plain);
    };
    let (place, problem) = strict.error.expect("--strict accepted an invalid file");
    let expected = model::locate(input, offset, puzzle);
    if matches!(problem, Problem::Strict(Rule::BlankLine | Rule::FirstTileZ | Rule::IndentedZ)) {
        assert_eq!(place, Place { column: 1, ..expected });
    } else {
        assert_eq!(place, expected, "{problem}");
    }
    assert!(plain.stdout.starts_with(&strict.stdout));
    assert_eq!(strict.stdout.matches("Puzzle #").count(), puzzle - 1);
}

fn take_answers_before(puzzle: usize, answers: &str) -> &str {
    let earlier = answers.split(&format!("Puzzle #{puzzle}:")).next().unwrap();
    earlier.strip_suffix('\n').unwrap_or_default()
}

/// Substitutes each boundary byte at each offset of the second puzzle of a file.
#[test]
fn every_boundary_byte_at_every_offset() {
    let board = "ABCDE\nFGHI \nJKLMN\nOPQRS\nTUVWX\n";
    let puzzles = [
        format!("{board}LR\nA0\n"),
        format!("{}0\n", board.replace('X', "X\t")),
        format!("{}0\n", board.replace('\n', "   \r\n")),
        format!("{board}L\n{BOARD}0\n"),
        format!("Input\n{board}L0\n"),
        format!("{board}TUVWX\nL0\n"),
        format!("{}AABBL\nL0\n", &board[..24]),
        format!("{}ABLR0\n", &board[..24]),
    ];
    for second in puzzles {
        let file = format!("{BOARD}0\n{second}{BOARD}0\nZ\n").into_bytes();
        for offset in BOARD.len() + 2..BOARD.len() + 2 + second.len() {
            check_all_modes(&file[..offset], usize::MAX);
            for byte in *b"\0\t\n\r\x1f !*0@AZ[`a~\x7f\x80\xff" {
                check_all_modes(
                    &[&file[..offset], &[byte], &file[offset + 1..]].concat(),
                    usize::MAX,
                );
            }
        }
    }
}

#[test]
fn non_move_at_every_index_of_a_long_line() {
    for (start, index) in
        ["LR", "AA"].into_iter().flat_map(|start| (0..200).map(move |i| (start, i)))
    {
        let mut moves = start.repeat(100);
        moves.insert(index, if index % 3 == 1 { '\u{1f600}' } else { 'x' });
        check_all_modes(format!("{BOARD}{moves}0\nZ\n").as_bytes(), usize::MAX);
    }
}

/// The warning for a possible sixth row is deferred until the line is complete, and never lost.
#[test]
fn fragmented_first_line_of_moves() {
    let lowercase = BOARD.to_lowercase();
    for line in ["ab\u{a0}de", "abcde_", "abcde_L", "abcd_0", "abcde_0x", "_abcde", "_Z_", "é_"] {
        for (board, end) in [(BOARD, "\nL0\n"), (&lowercase, "\nL0\n"), (&lowercase, "")] {
            let input = format!("{board}{}{end}", line.replace('_', &LONG_BLANKS));
            for max_io_size in [1, 2, 3, 100, usize::MAX] {
                check_all_modes(input.as_bytes(), max_io_size);
            }
        }
    }
}

proptest! {
    #![proptest_config(create_seeded_config())]

    #[test]
    fn lenient_forms_give_the_same_answers((file, answers) in lenient_file(), max_io_size in read_size()) {
        let run = run(&[], &file, max_io_size);
        prop_assert_eq!((run.stdout, run.stderr), (answers, String::new()));
    }

    #[test]
    fn strict_files_pass_validation((file, answers) in strict_file(), max_io_size in read_size()) {
        let run = run(&["--strict"], &file, max_io_size);
        prop_assert_eq!((run.stdout, run.stderr), (answers, String::new()));
    }

    #[test]
    fn missing_zero_is_rejected_after_all_earlier_answers(
        (file, answers) in prop_oneof![
            strict_file().prop_map(|(file, answers)| (String::from_utf8(file).unwrap(), answers)),
            lenient_puzzles(prop_oneof![strict_board(), board_with_move_prefix()]),
        ],
        typo in select(&["", "O", "o", "\u{ff10}", "9", ")"]),
        max_io_size in read_size(),
    ) {
        let zero_count = file.matches('0').count();
        for ((offset, _), puzzle) in file.match_indices('0').zip(1..) {
            let corrupted = [&file[..offset], typo, &file[offset + 1..]].concat();
            let run = run(&[], corrupted.as_bytes(), max_io_size);
            prop_assert_eq!(run.stdout, take_answers_before(puzzle, &answers));
            let (place, problem) = run.error.unwrap();
            let cause = if puzzle < zero_count { Problem::BoardAmongMoves } else { Problem::MissingZero };
            prop_assert_eq!((place.puzzle, problem), (puzzle as u64, cause));
            check_all_modes(corrupted.as_bytes(), max_io_size);
        }
    }

    #[test]
    fn inserted_or_deleted_line_is_rejected_after_all_earlier_answers(
        (file, answers) in strict_file(),
        title in select(&["Input", "INPUT", "Case1", "-----", "Copy", "Test:", "No. 1", "Case0"]),
        line_ending in select(&["\n", "\r\n", "\u{a0}\n\n"]),
        max_io_size in read_size(),
    ) {
        let file = String::from_utf8(file).unwrap();
        let puzzles: Vec<_> = file.split_inclusive("0\n").collect();
        for (index, puzzle) in puzzles[..puzzles.len() - 1].iter().enumerate() {
            let duplicated = (0..5).map(|row| [&puzzle[..6 * row + 6], &puzzle[6 * row..]].concat());
            let deleted = (0..5).map(|row| [&puzzle[..6 * row], &puzzle[6 * row + 6..]].concat());
            for edited in duplicated.chain(deleted).chain([format!("{title}\n{puzzle}")]) {
                let cause = if edited.len() < puzzle.len() { "missing" } else { "title" };
                let corrupted = [puzzles[..index].concat(), edited, puzzles[index + 1..].concat()];
                let corrupted = corrupted.concat().replace('\n', line_ending);
                let run = run(&[], corrupted.as_bytes(), max_io_size);
                prop_assert_eq!(run.stdout, take_answers_before(index + 1, &answers), "{}", corrupted);
                prop_assert_eq!(run.error.map(|(place, _)| place.puzzle), Some(index as u64 + 1));
                prop_assert!(run.stderr.contains(cause) && run.warnings.is_empty(), "{}", run.stderr);
                check_reader(corrupted.as_bytes(), max_io_size);
            }
        }
    }

    #[test]
    fn invalid_lines_among_the_moves_match_the_model(
        board in prop_oneof![strict_board(), board_with_move_prefix(), any_board()],
        start in prop_oneof![strict_board(), any_board()],
        extras in vec((any::<Index>(), select(&["", " ", "AB", "ABLR", "ABLRA", "x", "#$%&"])), 0..4),
        max_io_size in read_size(),
    ) {
        let mut lines = board.map(Vec::from).to_vec();
        for (index, extra) in extras {
            lines.insert(index.index(lines.len() + 1), extra.into());
        }
        let lines = [start.map(Vec::from).to_vec(), lines, vec![b"0\nZ\n".to_vec()]].concat();
        check_all_modes(&lines.join(&b'\n'), max_io_size);
    }

    #[test]
    fn corrupted_files_match_the_model(file in corrupted_file(), max_io_size in read_size()) {
        check_all_modes(&file, max_io_size);
    }

    #[test]
    fn arbitrary_bytes_match_the_model(bytes in vec(any::<u8>(), 0..100), max_io_size in read_size()) {
        check_all_modes(&bytes, max_io_size);
        check_all_modes(&[BOARD.as_bytes(), &bytes, b"0\n"].concat(), max_io_size);
    }
}

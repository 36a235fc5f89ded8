//! Tests the library's reader, formatter and errors, and input larger than its buffer.

use crate::support::library::{create_formatter, create_reader, create_solver, run, solve};
use crate::support::{BOARD, SAMPLE, model};
use std::assert_matches;
use std::io::{self, Read};
use uva227::{Board, Error, Place, Problem, Rule};

#[test]
fn formatter_increments_across_every_power_of_ten_up_to_100_000() {
    let rows = [*b" BCDE", *b"FGHIJ", *b"KLMNO", *b"PQRSA", *b"TUVWX"];
    let board = Board::new(rows).unwrap();
    let mut formatter = create_formatter();
    for number in 1..=100_001 {
        let is_legal = number % 7 < 4;
        let expected = model::format_answer(number, is_legal.then_some(rows));
        assert_eq!(formatter.answer(is_legal.then_some(&board)), expected.as_bytes());
    }
}

#[test]
fn reader_returns_moves_and_skips_unread_ones() {
    let mut reader = create_reader(SAMPLE.as_bytes());
    assert_eq!(reader.next_moves().unwrap(), None);
    assert_eq!(&reader.next_board().unwrap().unwrap().rows()[2], b"M VLN");
    assert_eq!(&reader.next_board().unwrap().unwrap().rows()[3], b"PQRS ");
    let mut moves = Vec::new();
    while let Some(chunk) = reader.next_moves().unwrap() {
        moves.extend_from_slice(chunk);
    }
    assert_eq!(moves, b"AAA\nLLLL");
    assert!(reader.next_board().unwrap().is_some());
    assert_eq!(reader.next_board().unwrap(), None);
}

#[test]
fn reader_is_fused_after_z_or_an_error() {
    for (start, is_error) in
        [("Z\n", false), ("AB\n", true), (&BOARD.replace("TUVWX", "AABBL"), true)]
    {
        let input = format!("{start}{SAMPLE}");
        let mut reader = create_reader(input.as_bytes());
        assert_eq!(reader.next_board().is_err(), is_error);
        assert_eq!(reader.next_board().unwrap(), None);
    }
}

#[test]
fn positions_are_correct_across_many_blocks() {
    let (padding, moves, lines) = (" ".repeat(70_000), "LR".repeat(70_000), "\n".repeat(70_000));
    let puzzles = format!("{BOARD}AR0\n").repeat(5_000);
    let input =
        format!("{puzzles}{}{lines}{moves}0{padding}x", BOARD.replace('E', &format!("E{padding}")));
    for size in [4_093, usize::MAX] {
        let run = run(&[], input.as_bytes(), size);
        assert_eq!(run.error.unwrap().0, Place { line: 100_006, column: 210_002, puzzle: 5_001 });
        assert_eq!(run.stdout, model::solve(puzzles.as_bytes()).stdout);
    }
}

#[test]
fn blanks_of_any_length_around_a_row_or_a_z() {
    let blanks = " \u{a0}\u{3000}".repeat(100);
    for line in [
        "_Z_",
        "\t_Z",
        "_",
        "_ABCDE",
        "\t_A",
        "Z_x",
        "\tZ_",
        "ABCD_",
        "AB_",
        "A\tC_",
        "ABCDE_\u{e9}",
    ] {
        for (before, after) in
            [("", ""), ("", &BOARD[5..]), (&BOARD[..6], ""), (&BOARD[..6], &BOARD[11..])]
        {
            let input = format!("{before}{}{after}", line.replace('_', &blanks));
            let extract_line = |(place, problem): (Place, Problem)| (place.line, problem);
            let expected = model::solve(input.as_bytes()).error.map(extract_line);
            for size in [1, 2, 3, 100, usize::MAX] {
                let error = run(&[], input.as_bytes(), size).error;
                assert_eq!(error.map(extract_line), expected, "{before:?} {line:?} {size}");
            }
        }
    }
}

#[test]
fn reader_is_sync_and_the_library_runs_on_a_small_stack() {
    fn assert_send_sync<T: Send + Sync>(value: T) -> T {
        value
    }
    let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(|| {
        create_solver().strict().trace_to(io::sink()).run(SAMPLE.as_bytes(), io::sink())?;
        assert_send_sync(create_reader(SAMPLE.as_bytes())).next_board()
    });
    assert!(thread.unwrap().join().unwrap().unwrap().is_some());
}

#[test]
fn infinite_invalid_input_is_rejected_immediately() {
    let Err(Error::Input { problem, .. }) = solve(io::repeat(0), io::sink()) else { panic!() };
    assert_eq!(problem, Problem::NotATile { row: 1, byte: 0 });
    let Err(Error::Input { problem, .. }) = solve(io::repeat(b'A'), io::sink()) else { panic!() };
    assert_matches!(problem, Problem::LongRow { row: 1, .. });
}

#[test]
fn strict_violation_can_be_matched() {
    let result = create_solver().strict().run("Z\r\n".as_bytes(), io::sink());
    assert_matches!(
        result,
        Err(Error::Input { problem: Problem::Strict(Rule::CarriageReturn), .. })
    );
}

struct FailingReader;

impl Read for FailingReader {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::TimedOut.into())
    }
}

#[test]
fn read_error_loses_no_answer_and_no_read_follows_z() {
    let input = format!("{BOARD}0\n");
    let mut output = Vec::new();
    assert_matches!(solve(input.as_bytes().chain(FailingReader), &mut output), Err(Error::Read(_)));
    assert_eq!(output, model::solve(input.as_bytes()).stdout.as_bytes());
    solve("Z\r".as_bytes().chain(FailingReader), io::sink()).unwrap();
}

#[test]
fn write_error_takes_priority_over_invalid_input() {
    for input in [SAMPLE.to_owned(), SAMPLE.replace('Z', "?")] {
        assert_matches!(solve(input.as_bytes(), &mut [0; 100][..]), Err(Error::Write(_)));
    }
}

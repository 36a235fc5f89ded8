//! Tests the standard traits of the public types.

use crate::support::library::{create_reader, create_solver, parse_board};
use crate::support::strategies::{any_board, create_seeded_config};
use crate::support::{BOARD, SAMPLE};
use proptest::prelude::*;
use std::collections::HashSet;
use uva227::{Board, Formatter, Place};

#[test]
fn illegal_move_implements_error() {
    let apply_moves = |moves: &[u8]| -> Result<Board, Box<dyn std::error::Error + Send + Sync>> {
        Ok(parse_board(BOARD)?.apply(moves)?)
    };
    let get_message = |moves| apply_moves(moves).unwrap_err().to_string();
    assert_eq!(
        get_message(b"LLL"),
        "the move at index 2 is illegal: there is no tile left of the gap"
    );
    assert_eq!(get_message(b"x"), "the move at index 0 is illegal: it is not one of A, B, L and R");
}

#[test]
fn board_parses_from_any_lenient_form() {
    let rows = [*b"ABCDE", *b"FGHI ", *b"JKLMN", *b"OPQRS", *b"TUVWX"];
    let forms = [
        "ABCDE\nFGHI \nJKLMN\nOPQRS\nTUVWX",
        "\u{feff}ABCDE\r\nFGHI\r\nJKLMN\r\nOPQRS\r\nTUVWX\r\n",
        "\nABCDE\nFGHI*\n\nJKLMN \nOPQRS\nTUVWX\n \u{3000}\n\n",
    ];
    let boards: HashSet<Board> = forms.iter().map(|form| parse_board(form).unwrap()).collect();
    assert_eq!(boards, HashSet::from([Board::new(rows).unwrap()]));
}

#[test]
fn string_that_is_not_one_board_is_rejected() {
    for (text, message) in [
        ("", "1:1: puzzle 1: the input ends inside the board; expected row 1 of 5"),
        ("Z\n", "1:1: puzzle 1: the input ends inside the board; expected row 1 of 5"),
        (&BOARD[..23], "4:6: puzzle 1: the input ends inside the board; expected row 5 of 5"),
        (&BOARD.replace(' ', "Y"), "5:1: puzzle 1: the board has no gap"),
        (&format!("{BOARD}\n AR0\n"), "7:2: puzzle 1: text after the board (\"AR0\")"),
    ] {
        let error = parse_board(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn place_displays_as_line_and_column() {
    assert_eq!(Place { line: 6, column: 2, puzzle: 1 }.to_string(), "6:2");
}

#[test]
fn debug_shows_the_state_and_no_buffer() {
    let board = parse_board(BOARD).unwrap();
    assert_eq!(format!("{board:?}"), r#"["ABCDE", "FGHIJ", "KL MN", "OPQRS", "TUVWX"]"#);

    let mut formatter = Formatter::default();
    for answers in 0..12 {
        assert_eq!(format!("{formatter:?}"), format!("Formatter {{ answers: {answers} }}"));
        formatter.answer(None);
    }

    let mut reader = create_reader(SAMPLE.as_bytes());
    reader.next_board().unwrap();
    let expected = "Reader { place: Place { line: 6, column: 1, puzzle: 1 }, state: Moves, .. }";
    assert_eq!(format!("{reader:?}"), expected);

    let expected = "Solver { strict: true, trace: false, on_warning: false }";
    assert_eq!(format!("{:?}", create_solver().strict()), expected);
}

proptest! {
    #![proptest_config(create_seeded_config())]

    #[test]
    fn board_round_trips_through_display(rows in any_board()) {
        let board = Board::new(rows).unwrap();
        prop_assert_eq!(board.to_string().into_bytes(), rows.join(&b'\n'));
        prop_assert_eq!(parse_board(&board.to_string()).unwrap(), board);
    }
}

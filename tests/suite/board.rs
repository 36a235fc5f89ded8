//! Tests `Board` in isolation.

use crate::support::model::{self, Rows};
use crate::support::strategies::{any_board, create_seeded_config, puzzle};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use uva227::{Board, Direction, IllegalMove, Reason};

fn build_rows(cells: &[(usize, u8)]) -> Rows {
    let mut rows = [*b"ABCDE", *b"FGHIJ", *b"KLMNO", *b"PQRST", *b"UVWXY"];
    for &(index, cell) in cells {
        rows[index / 5][index % 5] = cell;
    }
    rows
}

#[test]
fn every_byte_as_a_move_from_every_gap_position() {
    for (gap, byte) in (0..25).flat_map(|gap| (0..=255).map(move |byte| (gap, byte))) {
        let rows = build_rows(&[(gap, b' ')]);
        let reason = match byte {
            b'A' => Reason::Wall(Direction::Above),
            b'B' => Reason::Wall(Direction::Below),
            b'L' => Reason::Wall(Direction::Left),
            b'R' => Reason::Wall(Direction::Right),
            _ => Reason::NotAMove,
        };
        let expected =
            if b" \t\r\n".contains(&byte) { Some(rows) } else { model::apply_move(rows, byte) };
        for index in [0, 3] {
            let moves = [vec![b' '; index], vec![byte]].concat();
            let result = Board::new(rows).unwrap().apply(&moves).map(|board| board.rows());
            assert_eq!(result, expected.ok_or(IllegalMove { index, reason }), "{gap} {byte}");
        }
    }
}

#[test]
fn new_requires_printable_tiles_and_exactly_one_gap() {
    for (index, byte) in (0..25).flat_map(|index| (0..=255).map(move |byte| (index, byte))) {
        assert_eq!(Board::new(build_rows(&[(index, byte)])).is_some(), byte == b' ');
        for gap in (0..25).filter(|&gap| gap != index) {
            let rows = build_rows(&[(gap, b' '), (index, byte)]);
            let expected = byte.is_ascii_graphic().then_some(rows);
            assert_eq!(Board::new(rows).map(|board| board.rows()), expected);
        }
    }
}

proptest! {
    #![proptest_config(create_seeded_config())]

    #[test]
    fn apply_matches_the_model(puzzle in puzzle(any_board())) {
        let result = Board::new(puzzle.rows).unwrap().apply(&puzzle.moves);
        prop_assert_eq!(result.ok().map(|board| board.rows()), puzzle.compute_final_rows());
    }

    #[test]
    fn opposite_moves_cancel(rows in any_board(), pair in select(&[b"AB", b"BA", b"LR", b"RL"])) {
        prop_assume!(model::apply_move(rows, pair[0]).is_some());
        let board = Board::new(rows).unwrap();
        prop_assert_eq!(board.apply(pair), Ok(board));
    }

    #[test]
    fn applying_in_chunks_equals_applying_at_once(puzzle in puzzle(any_board()), split_index: Index) {
        let board = Board::new(puzzle.rows).unwrap();
        let (first, second) = puzzle.moves.split_at(split_index.index(puzzle.moves.len() + 1));
        let shift = |illegal: IllegalMove| IllegalMove { index: first.len() + illegal.index, ..illegal };
        let in_chunks = board.apply(first).and_then(|board| board.apply(second).map_err(shift));
        prop_assert_eq!(in_chunks, board.apply(&puzzle.moves));
    }
}

//! Proptest strategies for boards, moves and files.

use super::model::{self, Rows, split_into_rows};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::sync::LazyLock;

/// Long enough to split a line into fragments, which must end at character boundaries.
pub static LONG_BLANKS: LazyLock<String> = LazyLock::new(|| " \u{a0}\u{3000}".repeat(50));

/// Creates a configuration that generates the same cases on every run.
pub fn create_seeded_config() -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(227);
    ProptestConfig { rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A board of distinct capitals, whose first tile is not `Z`.
pub fn strict_board() -> impl Strategy<Value = Rows> {
    let cells = Just(b"ABCDEFGHIJKLMNOPQRSTUVWZ ".to_vec()).prop_shuffle();
    cells
        .prop_filter("Z is first", |cells| cells[0] != b'Z')
        .prop_map(|cells| split_into_rows(&cells))
}

/// A board of distinct capitals, whose first row is also a valid line of moves.
pub fn board_with_move_prefix() -> impl Strategy<Value = Rows> {
    let shuffled = |cells: &[u8]| Just(cells.to_vec()).prop_shuffle();
    let parts = (shuffled(b"ABLR "), shuffled(b"CDEFGHIJKMNOPQSTUVWX"));
    parts.prop_map(|(first, rest)| split_into_rows(&[first, rest].concat()))
}

/// A board of arbitrary printable tiles.
pub fn any_board() -> impl Strategy<Value = Rows> {
    (vec(b'!'..=b'~', 25), 0..25_usize).prop_map(|(mut cells, gap)| {
        cells[gap] = b' ';
        split_into_rows(&cells)
    })
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub rows: Rows,
    pub moves: Vec<u8>,
}

impl Puzzle {
    pub fn compute_final_rows(&self) -> Option<Rows> {
        self.moves.iter().try_fold(self.rows, |rows, &letter| model::apply_move(rows, letter))
    }
}

/// A puzzle with a short or long list of legal moves, followed by up to four random moves.
pub fn puzzle(board: impl Strategy<Value = Rows>) -> impl Strategy<Value = Puzzle> {
    let letters = |max_count| vec(select(b"ABLR".as_slice()), 0..max_count);
    let legal_moves = prop_oneof![letters(12), letters(300)];
    (board, legal_moves, letters(5)).prop_map(|(rows, mut moves, random_moves)| {
        let mut current_rows = rows;
        moves.retain(|&letter| {
            model::apply_move(current_rows, letter).map(|next| current_rows = next).is_some()
        });
        moves.extend(random_moves);
        Puzzle { rows, moves }
    })
}

fn format_answers(puzzles: &[Puzzle]) -> String {
    puzzles
        .iter()
        .zip(1..)
        .map(|(puzzle, n)| model::format_answer(n, puzzle.compute_final_rows()))
        .collect()
}

/// A file that `--strict` accepts, and its expected output.
pub fn strict_file() -> impl Strategy<Value = (Vec<u8>, String)> {
    (vec(puzzle(strict_board()), 0..5), 1..200_usize).prop_map(|(puzzles, width)| {
        let mut file = Vec::new();
        for Puzzle { rows, moves } in &puzzles {
            let moves = [moves.as_slice(), b"0"].concat();
            for line in rows.iter().map(|row| row.as_slice()).chain(moves.chunks(width)) {
                file.extend([line, b"\n"].concat());
            }
        }
        ([&file[..], b"Z\n"].concat(), format_answers(&puzzles))
    })
}

/// Puzzles in a mixture of the forms that only the lenient parser accepts, and their expected
/// output.
pub fn lenient_puzzles(
    board: impl Strategy<Value = Rows>,
) -> impl Strategy<Value = (String, String)> {
    // Cycling through a few choices produces files with a consistent style.
    (vec(puzzle(board), 0..5), vec(any::<Index>(), 1..12)).prop_map(|(puzzles, choices)| {
        let mut choices = choices.iter().cycle();
        let mut choose = |forms: &[&'static str]| *choices.next().unwrap().get(forms);
        let line_endings =
            ["\n", "\n", "\r\n", "\r\n", "\r", "\n\n", "\n \t\r\n", "\n     \n", "\n\u{a0}\n"];
        let padding = ["", "", "", "", "", "", "", "", " ", "\t \u{a0}", "\u{3000}", &*LONG_BLANKS];
        let mut file = String::new();
        for Puzzle { rows, moves } in &puzzles {
            let star = if rows.concat().contains(&b'*') { " " } else { "*" };
            for row in rows.iter().map(|row| std::str::from_utf8(row).unwrap()) {
                match choose(&[" ", "", "", "\u{a0}", "\u{3000}", star]) {
                    "" => file += row.trim_end(),
                    gap => file += &(row.replace(' ', gap) + choose(&padding)),
                }
                file += choose(&line_endings);
            }
            for &letter in moves {
                file.push(letter.into());
                file +=
                    choose(&["", "", "", "", "", " ", "\t", "\n", "\r\n", "\u{a0}", "\u{3000}"]);
            }
            file.extend(["0", choose(&padding), choose(&line_endings)]);
        }
        (file, format_answers(&puzzles))
    })
}

/// A file of lenient puzzles with any accepted prefix and terminator, and its expected output.
pub fn lenient_file() -> impl Strategy<Value = (Vec<u8>, String)> {
    let start = select(&["", "", "\u{feff}", "\n"]);
    let end = select(&[
        "Z\n",
        "Z",
        "z\r\n",
        "Z \t\n",
        " Z\n",
        "\t\u{3000}    z \n",
        "Z\nthe end",
        "",
        "\n",
    ]);
    (start, lenient_puzzles(any_board()), end).prop_map(|(start, (puzzles, answers), end)| {
        (format!("{start}{puzzles}{end}").into_bytes(), answers)
    })
}

/// A valid file with a few bytes inserted, deleted or replaced.
pub fn corrupted_file() -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), select(b" \t\r\n0Zz*Aa\xc2\xa0".as_slice())];
    let edits = vec((any::<Index>(), 0..3_usize, vec(byte, 0..3)), 0..3);
    (prop_oneof![strict_file(), lenient_file()], edits).prop_map(|((mut file, _), edits)| {
        for (index, deleted_count, bytes) in edits {
            let index = index.index(file.len() + 1);
            file.splice(index..(index + deleted_count).min(file.len()), bytes);
        }
        file
    })
}

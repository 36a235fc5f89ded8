//! Generates the large inputs of `fixtures/judge`.

use super::BOARD;
use super::random_walk::RandomWalk;

const ONE_LINE: usize = usize::MAX;

/// Generates the input of the case `name`, or returns `None` if that case is not generated.
pub fn generate_input(name: &str) -> Option<Vec<u8>> {
    let mut builder = InputBuilder { walk: RandomWalk::new(), text: Vec::new() };
    match name.split_once('_')?.0 {
        "21" => builder.add_last_lines(1..=70),
        "37" => return Some(generate_random_puzzles(builder)),
        "42" => b"ABLR".iter().for_each(|&illegal_move| {
            builder.add_puzzle(70, |walk| generate_late_illegal_move(walk, illegal_move))
        }),
        "43" => builder.add_puzzle(70, |walk| walk.generate_legal_moves(20_000)),
        "44" => builder.add_puzzle(ONE_LINE, |walk| walk.generate_legal_moves(20_000)),
        "45" => builder.add_puzzle(ONE_LINE, |walk| {
            [b"AAAAA".to_vec(), walk.generate_random_moves(20_000)].concat()
        }),
        "46" => builder.add_last_lines((71..=135).chain(list_boundary_lengths())),
        "47" => return Some(generate_repeated_moves(builder)),
        _ => return None,
    }
    // A following puzzle exposes any input that a solution leaves unread.
    builder.add_last_lines([3]);
    Some(builder.finish())
}

/// Returns line lengths near common buffer sizes. `fgets` reads one byte less than its size, and
/// programs often add a small margin.
fn list_boundary_lengths() -> impl Iterator<Item = usize> {
    let sizes =
        [200, 250, 256, 300, 500, 512, 1_000, 1_024, 2_000, 2_048, 4_096, 5_000, 8_192, 10_000];
    sizes.into_iter().flat_map(|size| [size - 2, size - 1, size, size + 1, size + 4, size + 9])
}

/// Generates over 600 legal moves, one `illegal_move` and its opposite, so that no other bound is
/// exceeded.
fn generate_late_illegal_move(walk: &mut RandomWalk, illegal_move: u8) -> Vec<u8> {
    let legal_moves = walk.generate_legal_moves(601);
    let (row, column) = (walk.gap / 5, walk.gap % 5);
    let (distance, opposite_move) = match illegal_move {
        b'A' => (row, b'B'),
        b'B' => (4 - row, b'A'),
        b'L' => (column, b'R'),
        _ => (4 - column, b'L'),
    };
    [legal_moves, vec![illegal_move; distance + 1], vec![opposite_move]].concat()
}

/// Generates 300 puzzles of up to 60 moves, with random line lengths.
fn generate_random_puzzles(mut builder: InputBuilder) -> Vec<u8> {
    for _ in 0..300 {
        let walk = &mut builder.walk;
        builder.text.extend(walk.generate_board());
        let (legal_count, random_count) =
            (walk.next_below(50), walk.next_below(3) * walk.next_below(6));
        let moves =
            [walk.generate_legal_moves(legal_count), walk.generate_random_moves(random_count)]
                .concat();
        let width = 1 + walk.next_below(70);
        builder.add_moves(width, &moves);
    }
    builder.finish()
}

/// Generates a puzzle for each direction, with 5,000 repeats of that move.
fn generate_repeated_moves(mut builder: InputBuilder) -> Vec<u8> {
    for letter in *b"ABLR" {
        builder.add_puzzle(70, |_| vec![letter; 5_000]);
    }
    builder.finish()
}

struct InputBuilder {
    walk: RandomWalk,
    text: Vec<u8>,
}

impl InputBuilder {
    fn add_puzzle(&mut self, width: usize, generate_moves: impl Fn(&mut RandomWalk) -> Vec<u8>) {
        self.text.extend(self.walk.generate_board());
        let moves = generate_moves(&mut self.walk);
        self.add_moves(width, &moves);
    }

    /// Adds a puzzle for each of the line `lengths`, which include the `0`. The puzzles are
    /// otherwise equal, so no other bug fails here first.
    fn add_last_lines(&mut self, lengths: impl IntoIterator<Item = usize>) {
        for length in lengths {
            self.text.extend(BOARD.as_bytes());
            self.add_moves(ONE_LINE, &b"ARBL".repeat(length)[..length - 1]);
        }
    }

    fn add_moves(&mut self, width: usize, moves: &[u8]) {
        for line in [moves, b"0"].concat().chunks(width) {
            self.text.extend([line, b"\n"].concat());
        }
    }

    fn finish(self) -> Vec<u8> {
        [&self.text[..], b"Z\n"].concat()
    }
}

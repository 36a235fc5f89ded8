//! Seeded inputs for the benchmark.

use crate::random_walk::RandomWalk;

const MIN_INPUT_LENGTH: usize = 50_000_000;

type Generator = fn() -> Vec<u8>;

/// The name and the generator of each workload.
pub const ALL: [(&str, Generator); 7] = [
    ("short", generate_short),
    ("CRLF", generate_crlf),
    ("medium", || {
        generate_file(|walk| {
            walk.generate_legal_moves(500).chunks(70).collect::<Vec<_>>().join(&b'\n')
        })
    }),
    ("long", || generate_file(|walk| walk.generate_legal_moves(10_000_000))),
    ("illegal", || {
        generate_file(|walk| {
            [vec![b'A'; walk.gap / 5 + 1], walk.generate_random_moves(10_000_000)].concat()
        })
    }),
    ("padded", generate_padded),
    ("LRLR", || {
        generate_file(|walk| if walk.gap % 5 == 0 { b"RL" } else { b"LR" }.repeat(5_000_000))
    }),
];

fn generate_short() -> Vec<u8> {
    generate_file(|walk| {
        let count = walk.next_below(41);
        if walk.next_below(4) == 0 {
            walk.generate_random_moves(count)
        } else {
            walk.generate_legal_moves(count)
        }
    })
}

fn generate_crlf() -> Vec<u8> {
    let strict_input = generate_short();
    strict_input
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
        .collect::<Vec<_>>()
        .join(&b"\r\n"[..])
}

fn generate_padded() -> Vec<u8> {
    generate_short().split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"  \n"[..])
}

/// Generates shuffled boards, each with the moves that `generate_moves` returns.
fn generate_file(generate_moves: fn(&mut RandomWalk) -> Vec<u8>) -> Vec<u8> {
    let mut walk = RandomWalk::new();
    let mut text = Vec::new();
    while text.len() < MIN_INPUT_LENGTH {
        text.extend(walk.generate_board());
        text.extend(generate_moves(&mut walk).iter().chain(b"0\n"));
    }
    text.extend(b"Z\n");
    text
}

//! The model of `--strict`.

/// Returns the offset of the first byte that violates the strict format, and its puzzle number. For
/// a truncated file, the offset is its length.
pub fn find_first_violation(input: &[u8]) -> Option<(usize, usize)> {
    let (mut offset, mut puzzle) = (0, 1);
    // Consumes the next byte if it is in `allowed`.
    let mut consume = |allowed: &[u8], puzzle| match input.get(offset) {
        Some(byte) if allowed.contains(byte) => {
            offset += 1;
            Ok(*byte)
        }
        _ => Err((offset, puzzle)),
    };
    let mut validate = || {
        while consume(b"Z", puzzle).is_err() {
            let mut unused = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ ".to_vec();
            for index in 0..25 {
                let needs_gap = index == 24 && unused.contains(&b' ');
                let cell = consume(if needs_gap { b" " } else { &unused }, puzzle)?;
                unused.retain(|&other| other != cell);
                if index % 5 == 4 {
                    consume(b"\n", puzzle)?;
                }
            }
            let mut byte = b'\n';
            while byte != b'0' {
                byte = consume(if byte == b'\n' { b"ABLR0" } else { b"ABLR0\n" }, puzzle)?;
            }
            consume(b"\n", puzzle)?;
            puzzle += 1;
        }
        consume(b"\n", puzzle)
    };
    validate().err().or((offset < input.len()).then_some((offset, puzzle)))
}

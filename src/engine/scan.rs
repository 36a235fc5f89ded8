//! A byte search that the compiler vectorizes, in safe and portable code. Compared with `position`,
//! it saves a fifth of the run time on short puzzles, and most of it on long illegal ones.

const CHUNK_SIZE: usize = 64;

/// Returns the index of the first byte that matches `predicate`, or the length of `bytes` if none
/// does. `predicate` should be branchless.
pub fn find_first(bytes: &[u8], predicate: impl Fn(u8) -> bool) -> usize {
    let mut offset = 0;
    // The loops inside a chunk vectorize because they have no early exit.
    for chunk in bytes.chunks_exact(CHUNK_SIZE) {
        if chunk.iter().fold(false, |any, &byte| any | predicate(byte)) {
            // Computes the minimum index; a byte that does not match counts as 255.
            let mut first_index = u8::MAX;
            for (index, &byte) in chunk.iter().enumerate() {
                first_index =
                    first_index.min(index as u8 | u8::from(predicate(byte)).wrapping_sub(1));
            }
            return offset + usize::from(first_index);
        }
        offset += CHUNK_SIZE;
    }
    offset + bytes[offset..].iter().take_while(|&&byte| !predicate(byte)).count()
}

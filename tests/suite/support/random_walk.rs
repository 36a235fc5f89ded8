//! Generates boards and moves from a fixed seed, independently of any crate's version.

/// A random walk of the gap.
pub struct RandomWalk {
    state: u64,
    pub gap: usize,
}

impl RandomWalk {
    pub fn new() -> RandomWalk {
        RandomWalk { state: 227, gap: 0 }
    }

    /// Generates the five lines of a strict board without a `Z`. The walk restarts at its gap.
    pub fn generate_board(&mut self) -> Vec<u8> {
        let mut cells = b"ABCDEFGHIJKLMNOPQRSTUVWXY".to_vec();
        for index in 1..cells.len() {
            cells.swap(index, self.next_below(index + 1));
        }
        self.gap = self.next_below(cells.len());
        cells[self.gap] = b' ';
        cells.chunks(5).flat_map(|row| [row, b"\n"].concat()).collect()
    }

    /// Returns a number below `limit`, from the high bits of Knuth's 64-bit linear congruential
    /// generator.
    pub fn next_below(&mut self, limit: usize) -> usize {
        self.state = self.state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.state >> 33) as usize % limit
    }

    pub fn generate_random_moves(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| b"ABLR"[self.next_below(4)]).collect()
    }

    pub fn generate_legal_moves(&mut self, count: usize) -> Vec<u8> {
        let mut moves = Vec::new();
        while moves.len() < count {
            let letter = b"ABLR"[self.next_below(4)];
            self.gap = match letter {
                b'A' if self.gap >= 5 => self.gap - 5,
                b'B' if self.gap < 20 => self.gap + 5,
                b'L' if self.gap % 5 >= 1 => self.gap - 1,
                b'R' if self.gap % 5 < 4 => self.gap + 1,
                _ => continue,
            };
            moves.push(letter);
        }
        moves
    }
}

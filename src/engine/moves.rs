//! Move directions and illegal moves.

/// The side of the gap from which a move takes its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(usize)] // A word-sized tag keeps the result of `apply` in registers.
pub enum Direction {
    /// The move `A`.
    Above,
    /// The move `B`.
    Below,
    /// The move `L`.
    Left,
    /// The move `R`.
    Right,
}

impl Direction {
    /// Returns the direction of the move `byte`, or `None` if it is not `A`, `B`, `L` or `R`.
    pub const fn of(byte: u8) -> Option<Direction> {
        match byte {
            b'A' => Some(Direction::Above),
            b'B' => Some(Direction::Below),
            b'L' => Some(Direction::Left),
            b'R' => Some(Direction::Right),
            _ => None,
        }
    }
}

/// Returns whether `byte` is `A`, `B`, `L` or `R`. Unlike `Direction::of`, this vectorizes.
pub const fn is_move(byte: u8) -> bool {
    (byte == b'A') | (byte == b'B') | (byte == b'L') | (byte == b'R')
}

/// The error of `Board::apply`: a move after which the puzzle has no final configuration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IllegalMove {
    /// The byte index of the move in the `moves` argument of `Board::apply`.
    pub index: usize,
    /// The reason that the move is illegal.
    pub reason: Reason,
}

/// The reason that a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// The move is out of bounds: there is no tile on that side of the gap.
    Wall(Direction),
    /// The byte is not `A`, `B`, `L`, `R` or whitespace.
    NotAMove,
}

//! Five cells packed into one word. Unlike byte arrays, words stay in registers and can be searched
//! with SWAR, which saves over a quarter on short puzzles.

/// The number of rows, and of cells in a row.
pub const SIDE_LENGTH: usize = 5;
/// The value of the cell without a tile.
pub const GAP: u8 = b' ';

/// Five cells, the first in the lowest byte, and three zero bytes of padding.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Row(pub u64);

impl Row {
    /// Packs five cells, which may be any bytes.
    pub const fn new([a, b, c, d, e]: [u8; SIDE_LENGTH]) -> Row {
        Row(u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]))
    }

    /// Packs the first five of `bytes` with one load. `bytes` must have at least eight.
    #[inline]
    pub fn load(bytes: &[u8]) -> Row {
        let mut word = [0; 8];
        word.copy_from_slice(&bytes[..8]);
        Row(u64::from_le_bytes(word) & broadcast_byte(0xff))
    }

    /// Returns the row with its fifth cell replaced by a gap.
    pub fn with_trailing_gap(self) -> Row {
        Row(self.0 & 0xffff_ffff | u64::from(GAP) << 32)
    }

    /// Returns the cells from left to right.
    pub fn cells(self) -> [u8; SIDE_LENGTH] {
        let [a, b, c, d, e, ..] = self.0.to_le_bytes();
        [a, b, c, d, e]
    }

    /// Returns a mask with the high bit set for each cell outside `!` to `~`. A non-ASCII byte may
    /// also carry into higher cells.
    fn mask_non_tiles(self) -> u64 {
        let below = broadcast_byte(0x7f + b'!').wrapping_sub(self.0);
        let above = broadcast_byte(0x7f - b'~').wrapping_add(self.0);
        (below | above) & broadcast_byte(0x80)
    }
}

/// Returns the word with `byte` in each cell.
const fn broadcast_byte(byte: u8) -> u64 {
    Row::new([byte; SIDE_LENGTH]).0
}

/// Returns the row and column of the gap, or `None` unless every other cell is a tile.
pub fn find_gap(rows: [Row; SIDE_LENGTH]) -> Option<(usize, usize)> {
    // Each cell that is not a tile sets bit `8 * column + row`.
    let bits = rows.iter().rfold(0, |bits, row| 2 * bits + row.mask_non_tiles()) >> 7;
    let bit = bits.trailing_zeros() as usize;
    let (row, column) = (bit % 8, bit / 8);
    let is_gap = bits.is_power_of_two() && (rows.get(row)?.0 >> (8 * column)) as u8 == GAP;
    is_gap.then_some((row, column))
}

//! The causes of invalid input, with messages that suggest a fix.

use super::quote::is_line_of_moves;
use super::{Rule, Symbol};
use crate::engine::row::SIDE_LENGTH;

/// The cause of an [`Error::Input`](crate::Error::Input). Row numbers start at 1, and quoted text
/// is truncated and escaped to printable ASCII.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// A row has fewer than four characters.
    #[error(
        "row {row} is too short (\"{text}\"); a row has 5 characters, or 4 with its gap on the right; {}",
        advise_on_row(*row, text)
    )]
    ShortRow {
        /// The row number.
        row: usize,
        /// The text of the row.
        text: String,
    },
    /// A row has text past its fifth character.
    #[error("row {row} is longer than 5 characters (\"{text}\"); {}", advise_on_row(*row, text))]
    LongRow {
        /// The row number.
        row: usize,
        /// The text of the row.
        text: String,
    },
    /// A row's cells contain a tab, a control byte or invalid UTF-8.
    #[error("row {row} has {}", explain_byte(*byte))]
    NotATile {
        /// The row number.
        row: usize,
        /// The invalid byte.
        byte: u8,
    },
    /// A row's cells contain a non-ASCII UTF-8 character.
    #[error(
        "row {row} has {}; tiles are plain ASCII, so retype it, or remove the line if it is a title",
        Symbol::Char(*character)
    )]
    NotAscii {
        /// The row number.
        row: usize,
        /// The non-ASCII character.
        character: char,
    },
    /// A board has no gap.
    #[error("the board has no gap; make exactly one cell a space, {SHIFTED_ROWS_ADVICE}")]
    NoGap,
    /// A board has more than one gap.
    #[error(
        "the board has more than one gap ({}); {}, {SHIFTED_ROWS_ADVICE}",
        format_rows(rows),
        advise_on_gaps(trimmed_rows)
    )]
    ManyGaps {
        /// The numbers of the rows with a gap.
        rows: Vec<usize>,
        /// The numbers of the rows that have four characters, and therefore end in a gap.
        trimmed_rows: Vec<usize>,
    },
    /// Text follows a `0` on the same line.
    #[error("text after the 0 that ends the moves (\"{text}\"); start a new line after the 0")]
    TextAfterZero {
        /// The unexpected text.
        text: String,
    },
    /// Text follows the five rows of a string that is parsed as a [`Board`](crate::Board).
    #[error("text after the board (\"{text}\"); pass only its five rows")]
    TextAfterBoard {
        /// The unexpected text.
        text: String,
    },
    /// The input ends inside a board.
    #[error("the input ends inside the board; expected row {row} of 5")]
    MissingRow {
        /// The number of the first missing row.
        row: usize,
    },
    /// The input ends before the `0` that terminates the moves.
    #[error("the input ends inside the moves; expected the digit 0 after the last move")]
    MissingZero,
    /// Five consecutive non-blank lines among the moves form a board of 24 distinct tiles, so the
    /// `0` before them is missing or mistyped. The error's position is in the last of these lines.
    #[error(
        "the moves contain a board, which ends on this line; the 0 before that board is missing or mistyped, so end the moves with the digit 0"
    )]
    BoardAmongMoves,
    /// Either a title or a duplicated row has shifted a row into the moves, or the moves are
    /// mistyped.
    ///
    /// The first line of moves could be a row: it has four or five characters, at least one that is
    /// not a move, and no `0`. In addition, it repeats row 5, or the board is not 24 distinct
    /// capitals. The error's position is in that line.
    #[error(
        "this line could be a sixth row or moves; if it is a row, remove a title (row 1 is \"{first_row}\") or a duplicated row; if it is moves, use only the capitals A, B, L and R"
    )]
    SixRows {
        /// The text of the line that was read as row 1.
        first_row: String,
    },
    /// The line that was read as row 5 looks like moves, in one of two cases:
    ///
    /// - It has only moves and an optional trailing gap, and is the first row to repeat a tile.
    ///   Either a row is missing, or the board needs distinct tiles.
    /// - It has moves and their `0`, and the next line is a row or the `Z`. A row is missing.
    #[error("row 5 (\"{fifth_row}\") {}", advise_on_fifth_row(fifth_row))]
    FourRows {
        /// The text of row 5.
        fifth_row: String,
    },
    /// The input violates a rule for test files.
    #[error(transparent)]
    Strict(#[from] Rule),
}

const MISSING_ROW_ADVICE: &str = "looks like moves, so a row is missing; restore it";
const SHIFTED_ROWS_ADVICE: &str =
    "or look for a title above the board, a duplicated row or a missing row";

impl Problem {
    /// Creates the problem for the row number `row`, whose cells contain the invalid `symbol`.
    pub(crate) fn from_invalid_tile(row: usize, symbol: Symbol) -> Problem {
        match symbol {
            Symbol::Char(character) if !character.is_ascii() => {
                Problem::NotAscii { row, character }
            }
            Symbol::Char(character) => Problem::NotATile { row, byte: character as u8 },
            Symbol::Byte(byte) => Problem::NotATile { row, byte },
        }
    }
}

fn explain_byte(byte: u8) -> String {
    match byte {
        b'\t' => "a tab (U+0009); tiles are plain ASCII, and the gap is a space".to_owned(),
        1..0x80 => format!("{}; tiles are plain ASCII, so remove it", Symbol::Char(byte.into())),
        _ => format!(
            "{}, which is not UTF-8 text; the usual cause is UTF-16, which > writes in Windows \
             PowerShell, so save the file as UTF-8",
            Symbol::Byte(byte)
        ),
    }
}

fn advise_on_row(row: usize, quoted: &str) -> String {
    if row == SIDE_LENGTH && is_line_of_moves(quoted) {
        return format!("it {MISSING_ROW_ADVICE}");
    }
    "each row needs its own line; remove any title, comment marker, indentation or spaces between tiles".to_owned()
}

fn advise_on_fifth_row(quoted: &str) -> &'static str {
    if quoted.ends_with('0') {
        return MISSING_ROW_ADVICE;
    }
    "could be moves or a row; if it is moves, a row is missing, so restore it; if it is a row, make the tiles distinct"
}

fn format_rows(rows: &[usize]) -> String {
    let names: Vec<_> = rows.iter().map(|row| format!("row {row}")).collect();
    names.join(", ")
}

fn advise_on_gaps(trimmed_rows: &[usize]) -> String {
    match trimmed_rows {
        [] => "make exactly one cell a space".to_owned(),
        rows => format!(
            "a row of 4 characters ends in a gap, so check {} for a missing tile",
            format_rows(rows)
        ),
    }
}

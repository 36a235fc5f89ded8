//! The rules for test files, with messages that suggest a fix.

use super::Symbol;

/// A rule of [`Solver::strict`](crate::Solver::strict) that the input violates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rule {
    /// The file must not contain a byte order mark.
    #[error(
        "the line starts with a byte order mark; save the file, or each file concatenated into it, without one"
    )]
    ByteOrderMark,
    /// Lines must end in LF, without CR.
    #[error("the line ends in a carriage return (CR); save the file with LF line endings")]
    CarriageReturn,
    /// The last line must end in LF.
    #[error("the last line has no line ending; add a final LF")]
    NoFinalNewline,
    /// The file must not contain blank lines.
    #[error("the line is blank; delete it")]
    BlankLine,
    /// Spaces and tabs must not follow a row, a `0` or the `Z`.
    #[error("the line has a trailing space or tab; delete it")]
    TrailingBlanks,
    /// A row must have five bytes. This row has four, and the board has no gap so far.
    #[error(
        "the row has four characters; the gap is missing, usually because a trailing space was trimmed, so restore it in its cell"
    )]
    TrimmedRow,
    /// A row must have five bytes. This row has four, and the board already has a gap.
    #[error(
        "the row has four characters, and the board already has a gap; restore the missing tile"
    )]
    LostTile,
    /// Tiles must be capital letters, and the gap must be an ASCII space.
    #[error("{0} is on the board; use only capital letters and one ASCII space")]
    NotACapital(Symbol),
    /// The tiles of a board must be distinct.
    #[error("the tile {0:?} is on the board twice; use 24 distinct letters")]
    RepeatedTile(char),
    /// The first tile must not be `Z`.
    #[error("the first tile is Z, which many solutions interpret as the end of the input; move it")]
    FirstTileZ,
    /// Only moves and LF may precede the `0`.
    #[error(
        "{0} is not a move; use only A, B, L, R and line endings, and check that the 0 after them is not missing or mistyped"
    )]
    NotAMove(Symbol),
    /// The `Z` terminator must be a capital letter.
    #[error("the input ends with a lowercase z; make it a capital Z")]
    SmallZ,
    /// The `Z` terminator must not be indented.
    #[error("the Z that ends the input is indented; delete the blanks before it")]
    IndentedZ,
    /// The `Z` terminator must be alone on its line.
    #[error("{0} follows the Z that ends the input; delete the rest of the line")]
    TextBesideZ(Symbol),
    /// The file must end with the `Z` terminator.
    #[error("the input ends without its Z; add a last line with only Z")]
    MissingZ,
    /// Nothing may follow the line of the `Z` terminator.
    #[error("the file continues after the Z line; delete the rest")]
    TextAfterZ,
}

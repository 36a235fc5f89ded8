//! The parser's input cursor, and the definitions of line endings and blanks.

/// The prefix that Windows editors may write to a UTF-8 file.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A cursor over complete lines of the input. A long line may arrive in fragments, which are split
/// at character boundaries.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    /// The bytes that are still unread.
    pub bytes: &'a [u8],
    /// Whether EOF follows `bytes`. EOF also terminates the last line.
    pub ends_input: bool,
}

impl<'a> Text<'a> {
    /// Returns whether all input has been consumed.
    pub fn is_at_end(self) -> bool {
        self.bytes.is_empty() && self.ends_input
    }

    /// Returns whether the next byte is the `0` that terminates the moves.
    pub fn is_at_zero(self) -> bool {
        self.bytes.first() == Some(&b'0')
    }

    /// Consumes and returns `length` bytes.
    pub fn take(&mut self, length: usize) -> &'a [u8] {
        let (taken, rest) = self.bytes.split_at(length);
        self.bytes = rest;
        taken
    }

    /// Consumes a line ending if one is next. Returns whether the line is complete.
    pub fn take_line_ending(&mut self) -> bool {
        match self.bytes.split_first() {
            Some((b'\r', [b'\n', rest @ ..]) | (b'\n' | b'\r', rest)) => self.bytes = rest,
            _ => return self.is_at_end(),
        }
        true
    }
}

/// Like the slice method, but decodes a no-break space (U+00A0, from a web page) or a full-width
/// space (U+3000, from an input method) as one ASCII space.
pub fn split_first(bytes: &[u8]) -> Option<(u8, &[u8])> {
    match bytes.split_first()? {
        (0xc2, [0xa0, rest @ ..]) | (0xe3, [0x80, 0x80, rest @ ..]) => Some((b' ', rest)),
        (&byte, rest) => Some((byte, rest)),
    }
}

/// Returns `bytes` without its leading blanks: spaces and tabs.
#[inline(never)]
pub fn skip_blanks(mut bytes: &[u8]) -> &[u8] {
    while let Some((b' ' | b'\t', rest)) = split_first(bytes) {
        bytes = rest;
    }
    bytes
}

/// Returns whether `byte` is LF or CR.
pub const fn is_line_ending(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Returns whether `byte` is a space, a tab or a line ending.
pub const fn is_whitespace(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t') | is_line_ending(byte)
}

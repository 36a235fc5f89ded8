//! Formats one character of the input for a message.

use std::fmt;

/// One character of the input. `Display` formats it in printable ASCII.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// A valid UTF-8 character.
    Char(char),
    /// A byte that is not valid UTF-8.
    Byte(u8),
}

impl Symbol {
    /// Decodes the symbol that starts at `text[index]`.
    pub(crate) fn decode_at(text: &[u8], index: usize) -> Symbol {
        let chunk = text[index..].utf8_chunks().next();
        let character = chunk.and_then(|chunk| chunk.valid().chars().next());
        character.map_or(Symbol::Byte(text[index]), Symbol::Char)
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Symbol::Char(character @ (' '..='~' | '\t')) => write!(f, "{character:?}"),
            Symbol::Char('\u{a0}') => write!(f, "U+00A0 (a no-break space)"),
            Symbol::Char('\u{3000}') => write!(f, "U+3000 (a full-width space)"),
            Symbol::Char('\u{feff}') => write!(f, "U+FEFF (a byte order mark)"),
            // The code point is unambiguous: a Cyrillic A resembles the move, and some characters
            // are invisible.
            Symbol::Char(character) => write!(f, "U+{:04X}", u32::from(character)),
            Symbol::Byte(byte) => write!(f, "byte 0x{byte:02X}"),
        }
    }
}

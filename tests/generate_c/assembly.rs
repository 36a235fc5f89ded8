//! Reduces rustc's assembly to the syntax of an old assembler, and to a judge's size limit.

use std::collections::BTreeMap;

/// The only symbol that C calls.
const ENTRY_SYMBOL: &str = "uva227_solve";

/// Maps section name prefixes to output sections; `None` discards the section.
const SECTIONS: &[(&str, Option<&str>)] = &[
    (".text", Some(".text")),
    (".rodata", Some(".section .rodata")),
    (".data.rel.ro", Some(".data")),
    (".debug_", None),
    (".note.", None),
];
const KEPT_DIRECTIVES: &[&str] = &[".byte", ".short", ".long", ".quad", ".zero", ".p2align"];
/// Prefixes of the directives that only debuggers and linkers need.
const DROPPED_DIRECTIVES: &[&str] =
    &[".cfi_", ".file", ".loc", ".ident", ".type", ".size", ".globl", ".hidden"];

/// A directive that is not known to be safe either to keep or to drop.
#[derive(Debug, thiserror::Error)]
#[error("unknown directive, which a judge's old assembler may reject: {0}")]
pub struct UnknownDirective(String);

/// Converts `assembly` to statements for a top-level `__asm__` block.
pub fn make_portable(assembly: &str) -> Result<Vec<String>, UnknownDirective> {
    let labels = shorten_labels(assembly);
    let mut statements = vec![".pushsection .text".to_owned(), format!(".globl {ENTRY_SYMBOL}")];
    let mut section = Some(".text");
    for line in assembly.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let create_error = || UnknownDirective(line.to_owned());
        let (token, operands) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match token {
            ".text" | ".section" => {
                let name = if operands.is_empty() { token } else { operands };
                let known =
                    SECTIONS.iter().find(|(prefix, _)| name.trim_matches('"').starts_with(prefix));
                let next = known.ok_or_else(create_error)?.1;
                statements.extend(next.filter(|_| next != section).map(str::to_owned));
                section = next;
            }
            _ if section.is_none() => {}
            // Code does not require alignment, but data may.
            ".p2align" if section == Some(".text") => {}
            _ if token.ends_with(':') => statements.push(replace_tokens(token, &labels)),
            _ if DROPPED_DIRECTIVES.iter().any(|prefix| token.starts_with(prefix)) => {}
            ".ascii" | ".asciz" => {
                statements.extend(encode_repeats(
                    operands.strip_circumfix('"', '"').ok_or_else(create_error)?,
                ));
                statements.extend((token == ".asciz").then(|| ".byte 0".to_owned()));
            }
            _ if token.starts_with('.') && !KEPT_DIRECTIVES.contains(&token) => {
                return Err(create_error());
            }
            _ => statements
                .push(replace_tokens(&line.replace('\t', " ").replace(", ", ","), &labels)),
        }
    }
    statements.push(".popsection".to_owned());
    Ok(statements)
}

/// Maps each label to a short name. Mangled names are long, and an old assembler may reject their
/// characters.
fn shorten_labels(assembly: &str) -> BTreeMap<&str, String> {
    let labels = assembly.lines().filter_map(|line| line.strip_suffix(':'));
    let names = (0..).map(|number: usize| format!("L{number:x}"));
    labels.filter(|&label| label != ENTRY_SYMBOL).zip(names).collect()
}

/// Returns each token of `statement`, which may be empty, and the separator after it.
pub fn tokenize(statement: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_separator = |c: char| !c.is_ascii_alphanumeric() && !"_.$%".contains(c);
    let segments = statement.split_inclusive(is_separator);
    segments.map(move |segment| segment.split_at(segment.trim_end_matches(is_separator).len()))
}

/// Replaces each token of `statement` that is a key of `names`.
pub fn replace_tokens(statement: &str, names: &BTreeMap<&str, String>) -> String {
    let replace_token =
        |(token, separator)| [names.get(token).map_or(token, String::as_str), separator];
    tokenize(statement).flat_map(replace_token).collect()
}

/// Returns run-length encoded statements for the string literal `text`. The step table consists
/// mostly of equal 8-byte words, and would otherwise fill a third of the file.
fn encode_repeats(mut text: &str) -> Vec<String> {
    let mut bytes = Vec::new();
    while !text.is_empty() {
        let (byte, rest) = text.split_at(match text.as_bytes() {
            [b'\\', b'0'..=b'7', ..] => 4,
            [b'\\', ..] => 2,
            _ => 1,
        });
        bytes.push(byte);
        text = rest;
    }
    let words: Vec<String> = bytes.chunks(8).map(|word| word.concat()).collect();
    let format_run = |equal: &[String]| match equal.len() {
        1 => format!(".ascii \"{}\"", equal[0]),
        count => format!(".rept {count}\n.ascii \"{}\"\n.endr", equal[0]),
    };
    words.chunk_by(String::eq).map(format_run).collect()
}

#[cfg(test)]
mod tests {
    use super::make_portable;

    #[test]
    fn keeps_code_and_data_and_drops_debug_information() {
        let assembly = concat!(
            "\t.file\t\"x\"\n\t.section\t.text.f,\"ax\"\n\t.p2align\t4\n",
            ".Lfar:\n\t.cfi_startproc\n",
            "\tleaq\t.Lfar+8(%rip), %rax\n\t.section\t.rodata.cst16,\"aM\"\n",
            "\t.asciz\t\"\\\"234567\\000\\\"234567\\000a, b\"\n",
            "\t.section\t.debug_info,\"\"\n\t.uleb128 1\n",
        );
        let expected = [
            ".pushsection .text",
            ".globl uva227_solve",
            "L0:",
            "leaq L0+8(%rip),%rax",
            ".section .rodata",
            ".rept 2\n.ascii \"\\\"234567\\000\"\n.endr",
            ".ascii \"a, b\"",
            ".byte 0",
            ".popsection",
        ];
        assert_eq!(make_portable(assembly).unwrap(), expected);
    }

    #[test]
    fn rejects_unknown_directives() {
        for line in [".weak f", ".section .tbss,\"awT\""] {
            assert!(make_portable(line).unwrap_err().to_string().ends_with(line));
        }
    }
}

//! Formats assembly as a compact top-level `__asm__` block of C.
//!
//! Each frequent token becomes a macro with a short name. The macro `LINE` in `judge.c` expands
//! them and stringifies the result.

use crate::assembly::{replace_tokens, tokenize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The number of uses at which a macro saves more bytes than its `#define` costs.
const MIN_USE_COUNT: usize = 6;
const STATEMENTS_PER_LINE: usize = 12;

/// Formats the macro definitions and the `__asm__` block for `statements`.
pub fn format_asm_block(statements: &[String]) -> String {
    let names = assign_short_names(statements);
    let shorten = |statement: &String| match statement.contains('"') {
        // Macros do not expand in a string literal, and `-ansi` enables trigraphs.
        true => statement.replace('?', r"\077"),
        false => replace_tokens(statement, &names),
    };
    let lines = statements.chunks(STATEMENTS_PER_LINE);
    let text: Vec<_> =
        lines.map(|line| Vec::from_iter(line.iter().map(shorten)).join(";")).collect();

    let macros = names.iter().map(|(token, name)| format!("#define {name} {token}\n"));
    let lines = text.iter().flat_map(|text| text.lines()).map(|line| format!("LINE({line})\n"));
    format!("{}\n__asm__(\n{});", String::from_iter(macros), String::from_iter(lines))
}

/// Assigns the shortest unused names to the most frequent tokens.
fn assign_short_names(statements: &[String]) -> BTreeMap<&str, String> {
    let mut counts = BTreeMap::new();
    for (token, _) in statements.iter().flat_map(|statement| tokenize(statement)) {
        *counts.entry(token).or_insert(0) += 1;
    }
    let is_frequent = |token: &&str| token.len() > 2 && counts[token] >= MIN_USE_COUNT;
    let mut frequent_tokens: Vec<_> = counts.keys().copied().filter(is_frequent).collect();
    frequent_tokens.sort_by_key(|token| Reverse(counts[token]));

    let letters = || ('a'..='z').chain('A'..='Z');
    let numbered = |number: usize| letters().map(move |letter| format!("{letter}{number}"));
    let names = letters().map(String::from).chain((0..).flat_map(numbered));
    frequent_tokens
        .into_iter()
        .zip(names.filter(|name| !counts.contains_key(name.as_str())))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::format_asm_block;

    #[test]
    fn frequent_tokens_get_unused_names_and_strings_are_preserved() {
        let statements =
            ["mov %rax,%rax", "mov %rax,%rax", "a:", "sub %rax,(%rax)", "x\n\"%rax?\""];
        let expected = "#define b %rax\n\n__asm__(\n\
            LINE(mov b,b;mov b,b;a:;sub b,(b);x)\nLINE(\"%rax\\077\")\n);";
        assert_eq!(format_asm_block(&statements.map(str::to_owned)), expected);
    }
}

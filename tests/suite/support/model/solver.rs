//! The model of a run without options. It splits the complete input into lines.

use super::typos::{self, quote_row};
use super::{Rows, apply_move, format_answer, locate, trace};
use std::collections::HashSet;
use std::str;
use uva227::{Place, Problem};

#[derive(Default)]
pub struct Expected {
    pub stdout: String,
    /// For each puzzle, its sequence of boards and its moves.
    histories: Vec<(Vec<Rows>, Vec<u8>)>,
    pub illegal_moves: Vec<Place>,
    pub warnings: Vec<Place>,
    /// Quoted text is empty.
    pub error: Option<(Place, Problem)>,
}

impl Expected {
    /// Renders the trace, without the lines that report illegal moves.
    pub fn render_trace(&self) -> String {
        let puzzles = self.histories.iter().zip(1..);
        puzzles
            .map(|((boards, letters), number)| trace::render_puzzle(number, boards, letters))
            .collect()
    }
}

/// A byte and its offset in the input. No-break and full-width spaces become ASCII spaces.
type Character = (u8, usize);
pub(super) type Line<'a> = &'a [Character];
/// The offset and the cause of an error.
pub(super) type ModelError = (usize, Problem);

/// Returns the expected result of a run without options.
pub fn solve(input: &[u8]) -> Expected {
    solve_with(input, TypoMode::Reject)
}

/// Returns the expected output of a submission.
pub fn solve_as_submission(input: &[u8]) -> String {
    solve_with(input, TypoMode::Ignore).stdout
}

/// The handling of shifted rows, and of boards among the moves.
#[derive(Clone, Copy, PartialEq)]
enum TypoMode {
    Reject,
    Ignore,
}

fn solve_with(input: &[u8], typos: TypoMode) -> Expected {
    let characters = decode_characters(input);
    let lines = characters.split(|&(byte, _)| byte == b'\n' || byte == b'\r');
    let lines: Vec<_> = lines.filter(|line| !remove_blanks(line).is_empty()).collect();
    let mut lines = lines.iter().copied();
    let mut expected = Expected::default();
    for number in 1.. {
        let lookahead: Vec<_> = lines.clone().take(6).collect();
        if lookahead.first().is_none_or(|line| is_z(line)) {
            break;
        }
        let result = parse_board(&mut lines, input).and_then(|start| {
            if typos == TypoMode::Reject && typos::has_four_rows(start) {
                return Err((
                    lookahead[4][0].1,
                    Problem::FourRows { fifth_row: quote_row(start[4]) },
                ));
            }
            let mut moves = Vec::new();
            let moves_result = read_moves(&mut lines, input, typos, &mut moves);
            let sixth = lookahead
                .get(5)
                .filter(|line| typos == TypoMode::Reject && !is_unterminated(line, input));
            if let Some(error) = sixth.and_then(|line| typos::find_shift(start, line, input)) {
                // The puzzle has already been traced, but its warning is discarded.
                let warnings = expected.warnings.clone();
                simulate_moves(start, &remove_blanks(lookahead[5]), input, number, &mut expected);
                expected.warnings = warnings;
                return Err(error);
            }
            let final_rows = simulate_moves(start, &moves, input, number, &mut expected);
            moves_result.map(|()| expected.stdout += &format_answer(number, final_rows))
        });
        if let Err((offset, problem)) = result {
            expected.error = Some((locate(input, offset, number), problem));
            break;
        }
    }
    expected
}

fn decode_characters(input: &[u8]) -> Vec<Character> {
    let mut characters = Vec::new();
    let mut offset = if input.starts_with(b"\xef\xbb\xbf") { 3 } else { 0 };
    while offset < input.len() {
        let spaces = ["\u{a0}", "\u{3000}"];
        let space = spaces.iter().find(|space| input[offset..].starts_with(space.as_bytes()));
        characters.push((space.map_or(input[offset], |_| b' '), offset));
        offset += space.map_or(1, |space| space.len());
    }
    characters
}

/// Returns the non-blank characters of `line`.
fn remove_blanks(line: Line) -> Vec<Character> {
    line.iter().copied().filter(|(byte, _)| !b" \t".contains(byte)).collect()
}

pub(super) fn is_z(line: Line) -> bool {
    matches!(remove_blanks(line)[..], [(b'Z' | b'z', _)])
}

/// Returns whether `line` has no line ending. The error is then the unexpected EOF.
fn is_unterminated(line: Line, input: &[u8]) -> bool {
    !input[line[0].1..].iter().any(|byte| b"\r\n".contains(byte))
}

/// Applies `moves`, and returns the final rows. Records the trace and any warning in `expected`.
fn simulate_moves(
    start: Rows,
    moves: &[Character],
    input: &[u8],
    number: usize,
    expected: &mut Expected,
) -> Option<Rows> {
    let mut boards = vec![start];
    let mut illegal = None;
    for &(letter, offset) in moves {
        let Some(next) = apply_move(*boards.last().unwrap(), letter) else {
            illegal = Some(locate(input, offset, number));
            break;
        };
        boards.push(next);
    }
    let letters: Vec<_> = moves.iter().map(|&(letter, _)| letter).collect();
    expected.illegal_moves.extend(illegal);
    let non_move =
        moves.iter().find(|(byte, _)| !b"ABLR".contains(byte) && expected.warnings.len() < 5);
    expected.warnings.extend(non_move.map(|&(_, offset)| locate(input, offset, number)));
    let final_rows = boards.last().copied().filter(|_| illegal.is_none());
    expected.histories.push((boards, letters));
    final_rows
}

fn read_moves<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    input: &[u8],
    typos: TypoMode,
    moves: &mut Vec<Character>,
) -> Result<(), ModelError> {
    let mut seen = Vec::new();
    for line in lines {
        let zero = line.iter().position(|&(byte, _)| byte == b'0');
        moves.extend(remove_blanks(&line[..zero.unwrap_or(line.len())]));
        seen.push(&line[..zero.map_or(line.len(), |zero| zero + 1)]);
        let is_unterminated = zero.is_none() && is_unterminated(line, input);
        let last_five = &mut seen[seen.len().saturating_sub(5)..].iter().copied();
        let tiles =
            parse_board(last_five, input).map(|rows| HashSet::<u8>::from_iter(rows.concat()));
        if typos == TypoMode::Reject
            && !is_unterminated
            && tiles.is_ok_and(|tiles| tiles.len() == 25)
        {
            return Err((line[0].1, Problem::BoardAmongMoves));
        }
        if let Some(zero) = zero {
            let Some(&(_, offset)) = remove_blanks(&line[zero + 1..]).first() else {
                return Ok(());
            };
            return Err((offset, Problem::TextAfterZero { text: String::new() }));
        }
    }
    Err((input.len(), Problem::MissingZero))
}

fn parse_board<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    input: &[u8],
) -> Result<Rows, ModelError> {
    let mut rows = [[b' '; 5]; 5];
    let mut trimmed_rows = Vec::new();
    let mut last_row = 0;
    for (cells, number) in rows.iter_mut().zip(1..) {
        let line = lines.next().ok_or((input.len(), Problem::MissingRow { row: number }))?;
        *cells = parse_row(line, number, input)?;
        trimmed_rows.extend((line.len() == 4).then_some(number));
        last_row = line[0].1;
    }
    let count_cells = |value| rows.concat().iter().filter(|&&cell| cell == value).count();
    let gap_rows = (1..=5).filter(|number| rows[number - 1].contains(&b' ')).collect();
    match (count_cells(b' '), count_cells(b'*')) {
        (1, _) => Ok(rows),
        (0, 1) => Ok(rows.map(|row| row.map(|cell| if cell == b'*' { b' ' } else { cell }))),
        (0, _) => Err((last_row, Problem::NoGap)),
        _ => Err((last_row, Problem::ManyGaps { rows: gap_rows, trimmed_rows })),
    }
}

pub(super) fn parse_row(line: Line, row: usize, input: &[u8]) -> Result<[u8; 5], ModelError> {
    let mut cells = [b' '; 5];
    for (cell, &(byte, offset)) in cells.iter_mut().zip(line) {
        if byte != b' ' && !byte.is_ascii_graphic() {
            let text = |length| str::from_utf8(input.get(offset..offset + length)?).ok();
            let problem = match (1..=4).find_map(text).and_then(|text| text.chars().next()) {
                Some(character) if byte >= 0x80 => Problem::NotAscii { row, character },
                _ => Problem::NotATile { row, byte },
            };
            return Err((offset, problem));
        }
        *cell = byte;
    }
    let (start, text) = (line[0].1, String::new());
    if line.len() < 4 {
        let length = input[start..].iter().take_while(|byte| !b"\r\n".contains(byte)).count();
        return Err((start + length, Problem::ShortRow { row, text }));
    }
    match remove_blanks(line.get(5..).unwrap_or_default()).first() {
        Some(&(_, offset)) => Err((offset, Problem::LongRow { row, text })),
        None => Ok(cells),
    }
}

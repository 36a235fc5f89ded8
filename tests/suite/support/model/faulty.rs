//! A beginner's solution with one selectable bug. It accepts only strict input, and verifies that
//! `fixtures/judge` detects each bug.

use super::format_answer;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    // Reading
    MissesZ,
    SkipsSpaceBeforeAnyRow,
    SkipsSpaceBeforeFirstPuzzle,
    SkipsSpaceBeforeLaterPuzzles,
    TrimsRows,
    /// As with `line.strip().ljust(5)`.
    StripsAndPadsRows,
    MissesGapInFirstCell,
    MissesGapInLastCell,
    SwapsRowAndColumnOfGap,
    KeepsFirstGap,
    RequiresOneMove,
    ReadsOneLineOfMoves,
    MissesZeroAlone,
    RejectsLineEndingBeforeZero,
    TreatsFirstZeroAsMove,
    TreatsLastTileAsMove,
    LeavesLfAfterZero,
    /// Reads with `fgets` into a buffer of this size, until it has read the `0`.
    LeavesLfIfBufferIsFull(usize),
    LineCapacity(usize),
    MovesCapacity(usize),
    /// Counts the moves in a `char`, which wraps at this number.
    CountWrapsAt(usize),
    KeepsStaleMoves,
    StopsReadingAtIllegalMove,
    ReadsOnlyLineOfIllegalMove,
    SkipsAfterIllegalMoveAtMost(usize),
    /// Crashes if more than this many bytes follow an illegal move on its line.
    RestOfLineCapacity(usize),
    // Moving
    Swaps(u8, u8),
    LosesTile(u8),
    /// Applies the moves to a copy, as when the board is passed by value.
    ModifiesCopyOfBoard,
    RejectsLineEnding,
    ExcludesEdgeCells,
    LacksBoundsCheck(u8),
    LacksBoundsCheckFromSixthLine(u8),
    LacksBoundsCheckAfterManyMoves(u8),
    /// Crashes on an index of 5.
    MovesBeforeBoundsCheck,
    /// Checks the bounds with `<= 5`, and so crashes on an index of 5.
    AllowsIndexFive,
    /// Flags this move if it is illegal, but keeps applying it. Only a long overrun crashes.
    RepeatsIllegalMove(u8),
    BoundIsOffByOne(u8),
    ChecksBoundsFromStart,
    Wraps(u8),
    SkipsIllegalMove,
    ResetsFlagPerMove,
    ResetsFlagPerLine,
    ChecksOnlyFinalPosition,
    ChecksBeforeMoving,
    KeepsIllegalFlag,
    // Writing
    NumbersFromZero,
    NumberHasOneDigit,
    CountsOnlyLegalPuzzles,
    SpaceAfterRow,
    TrimsAnswerRows,
    NoPeriod,
    NoLfAfterMessage,
    NoFinalLf,
    EmptyLineBeforeFirst,
    EmptyLineAfterLast,
    EmptyLinesBetween(usize),
    NoEmptyLineBeforeIllegal,
    HeadingForZ,
}
use Bug::*;

/// The behavior of a solution when a bug makes it read past the `Z`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum EofBehavior {
    #[default]
    Crashes,
    Stops,
}

/// Returns the output for `input`, or `None` for a crash or an infinite loop.
pub fn solve(input: &str, bug: Option<Bug>, eof_behavior: EofBehavior) -> Option<String> {
    let mut solution = Solution { bug, eof_behavior, input, ..Solution::default() };
    let mut final_boards = Vec::new();
    while let Some(mut cells) = solution.read_board(final_boards.is_empty())? {
        let is_legal = solution.run_moves(&mut cells)?;
        final_boards.push(is_legal.then_some(cells));
    }
    Some(solution.format_output(&final_boards))
}

#[derive(Default)]
struct Solution<'a> {
    bug: Option<Bug>,
    eof_behavior: EofBehavior,
    input: &'a str,
    first_gap: Option<usize>,
    move_buffer: String,
    was_illegal: bool,
}

impl Solution<'_> {
    fn has_bug(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    fn read_board(&mut self, is_first: bool) -> Option<Option<Vec<u8>>> {
        let mut cells = Vec::new();
        for row in 0..5 {
            let first_row_bug =
                if is_first { SkipsSpaceBeforeFirstPuzzle } else { SkipsSpaceBeforeLaterPuzzles };
            if self.has_bug(SkipsSpaceBeforeAnyRow) || (row == 0 && self.has_bug(first_row_bug)) {
                self.input = self.input.trim_start();
            }
            let Some((line, rest)) = self.input.split_once('\n') else {
                return (self.eof_behavior == EofBehavior::Stops).then_some(None);
            };
            self.input = rest;
            if row == 0 && line == "Z" && !self.has_bug(MissesZ) {
                return Some(None);
            }
            let line = match self.bug {
                Some(TrimsRows) => line.trim_end(),
                Some(StripsAndPadsRows) => &format!("{:5}", line.trim()),
                _ => line,
            };
            cells.extend(line.bytes().chain([0; 5]).take(5));
        }
        Some(Some(cells))
    }

    /// Returns the moves with their line endings, without consuming them.
    fn peek_moves(&mut self) -> Option<String> {
        let length = match self.bug {
            Some(RequiresOneMove) => 1 + self.input[1..].find('0')?,
            Some(ReadsOneLineOfMoves) => self.input.find(['0', '\n'])?,
            // As with `line.find('0') > 0`.
            Some(MissesZeroAlone) => self
                .input
                .match_indices('0')
                .map(|(index, _)| index)
                .find(|&index| index > 0 && !self.input[..index].ends_with('\n'))?,
            _ => self.input.find('0')?,
        };
        Some(self.input[..length].to_owned())
    }

    /// Consumes the moves, applies them to `cells`, and returns whether all were legal.
    fn run_moves(&mut self, cells: &mut [u8]) -> Option<bool> {
        let text = self.peek_moves()?;
        let mut moves = self.store_moves(&text);
        if self.has_bug(TreatsLastTileAsMove) {
            moves.insert(0, cells[24].into());
        }
        let gap = self.find_gap(cells)?;
        let cells = if self.has_bug(ModifiesCopyOfBoard) { &mut cells.to_vec() } else { cells };
        let illegal = self.apply_until_illegal(cells, gap, moves.as_bytes());
        let exceeds_upper_bound = |index| b"BR".contains(&moves.as_bytes()[index]);
        let can_crash = self.has_bug(MovesBeforeBoundsCheck) || self.has_bug(AllowsIndexFive);
        if can_crash && illegal.is_some_and(exceeds_upper_bound) {
            return None;
        }
        if let (Some(RestOfLineCapacity(size)), Some(index)) = (self.bug, illegal)
            && self.input[index..].find('\n')? > size
        {
            return None;
        }
        if let (Some(RepeatsIllegalMove(letter)), Some(index)) = (self.bug, illegal)
            && moves.as_bytes()[index..].starts_with(&[letter; 15])
        {
            return None;
        }
        let last_line = text.rsplit('\n').next()?.len() + 1;
        let unread = match (self.bug, illegal) {
            (Some(StopsReadingAtIllegalMove), Some(index)) => &self.input[index + 1..],
            (Some(ReadsOnlyLineOfIllegalMove), Some(index)) => {
                self.input[index..].split_once('\n')?.1
            }
            (Some(SkipsAfterIllegalMoveAtMost(count)), Some(index))
                if index + count < text.len() =>
            {
                &self.input[index + count..]
            }
            (Some(LeavesLfAfterZero), _) => &self.input[text.len() + 1..],
            (Some(LeavesLfIfBufferIsFull(size)), _) if last_line % (size - 1) == 0 => {
                &self.input[text.len() + 1..]
            }
            _ => self.input[text.len()..].split_once('\n')?.1,
        };
        self.input = unread;
        self.was_illegal = illegal.is_some()
            || (self.has_bug(KeepsIllegalFlag) && self.was_illegal)
            || (self.has_bug(RejectsLineEndingBeforeZero) && text.ends_with('\n'))
            || (self.has_bug(TreatsFirstZeroAsMove) && text.is_empty());
        Some(!self.was_illegal)
    }

    /// Stores `text` in the move buffer, and returns the buffer's content.
    fn store_moves(&mut self, text: &str) -> String {
        let stale = self.move_buffer.get(text.len()..).unwrap_or_default();
        self.move_buffer = match self.bug {
            Some(LineCapacity(size)) => {
                text.lines().flat_map(|line| line.chars().take(size)).collect()
            }
            Some(MovesCapacity(size)) => text.lines().flat_map(str::chars).take(size).collect(),
            Some(CountWrapsAt(limit)) => text[..text.len() % limit].to_owned(),
            Some(KeepsStaleMoves) => [text, stale].concat(),
            _ => text.to_owned(),
        };
        self.move_buffer.clone()
    }

    fn find_gap(&mut self, cells: &[u8]) -> Option<usize> {
        let mut searched = match self.bug {
            Some(MissesGapInFirstCell) => 1..25,
            Some(MissesGapInLastCell) => 0..24,
            _ => 0..25,
        };
        let gap = searched.find(|&index| cells[index] == b' ')?;
        Some(match self.bug {
            Some(SwapsRowAndColumnOfGap) => gap % 5 * 5 + gap / 5,
            Some(KeepsFirstGap) => *self.first_gap.get_or_insert(gap),
            _ => gap,
        })
    }

    fn apply_until_illegal(&self, cells: &mut [u8], gap: usize, moves: &[u8]) -> Option<usize> {
        let (mut y, mut x) = (gap as i32 / 5, gap as i32 % 5);
        let bounds = if self.has_bug(ExcludesEdgeCells) { 1..4 } else { 0..5 };
        let (start_y, start_x) = (y, x);
        let mut illegal = None;
        for (index, &letter) in moves.iter().enumerate() {
            let letter = match self.bug {
                Some(Swaps(a, b)) if letter == a || letter == b => a + b - letter,
                _ => letter,
            };
            let (mut next_y, mut next_x) = match letter {
                b'A' => (y - 1, x),
                b'B' => (y + 1, x),
                b'L' => (y, x - 1),
                b'R' => (y, x + 1),
                _ if self.has_bug(RejectsLineEnding) => return Some(index),
                _ => continue,
            };
            if self.has_bug(Wraps(letter)) {
                (next_y, next_x) = (next_y + next_x.div_euclid(5), next_x.rem_euclid(5));
            }
            let tested = match self.bug {
                Some(ChecksBoundsFromStart) => (start_y + next_y - y, start_x + next_x - x),
                Some(BoundIsOffByOne(direction)) if direction == letter => (y, x),
                _ => (next_y, next_x),
            };
            let is_inside = bounds.contains(&tested.0) && bounds.contains(&tested.1);
            illegal = (!is_inside).then_some(index);
            let line = || 1 + moves[..index].iter().filter(|&&byte| byte == b'\n').count();
            match self.bug {
                _ if is_inside => {}
                Some(LacksBoundsCheck(direction)) if direction == letter => illegal = None,
                Some(LacksBoundsCheckFromSixthLine(direction))
                    if direction == letter && line() >= 6 =>
                {
                    illegal = None
                }
                Some(LacksBoundsCheckAfterManyMoves(direction))
                    if direction == letter && index > 500 =>
                {
                    illegal = None
                }
                Some(ChecksBeforeMoving) if index + 1 == moves.len() => illegal = None,
                Some(ChecksOnlyFinalPosition) => {}
                Some(ResetsFlagPerMove) => continue,
                Some(ResetsFlagPerLine) if moves[index..].contains(&b'\n') => continue,
                Some(SkipsIllegalMove) => {
                    illegal = None;
                    continue;
                }
                _ => break,
            }
            // Out of bounds, a real program would access unrelated memory.
            let cell = |y: i32, x: i32| (5 * y + x).rem_euclid(25) as usize;
            cells.swap(cell(y, x), cell(next_y, next_x));
            if self.has_bug(LosesTile(letter)) {
                cells[cell(y, x)] = b' ';
            }
            (y, x) = (next_y, next_x);
        }
        illegal
    }

    fn format_output(&self, final_boards: &[Option<Vec<u8>>]) -> String {
        let mut text = String::new();
        for (index, cells) in final_boards.iter().enumerate() {
            let empty_lines = match self.bug {
                Some(EmptyLineBeforeFirst) => 1,
                _ if index == 0 => 0,
                Some(EmptyLinesBetween(count)) => count,
                Some(NoEmptyLineBeforeIllegal) => usize::from(cells.is_some()),
                _ => 1,
            };
            let number = match self.bug {
                Some(NumbersFromZero) => index,
                Some(NumberHasOneDigit) => (index + 1) % 10,
                Some(CountsOnlyLegalPuzzles) => final_boards[..index].iter().flatten().count() + 1,
                _ => index + 1,
            };
            text += &format!("{}Puzzle #{number}:\n", "\n".repeat(empty_lines));
            for line in
                format_answer(1, cells.as_deref().map(super::split_into_rows)).lines().skip(1)
            {
                text += &match self.bug {
                    Some(SpaceAfterRow) if cells.is_some() => format!("{line} \n"),
                    Some(TrimsAnswerRows) => format!("{}\n", line.trim_end()),
                    Some(NoPeriod) => format!("{}\n", line.trim_end_matches('.')),
                    Some(NoLfAfterMessage) if cells.is_none() => line.to_owned(),
                    _ => format!("{line}\n"),
                };
            }
        }
        match self.bug {
            Some(NoFinalLf) => text.trim_end_matches('\n').to_owned(),
            Some(EmptyLineAfterLast) => text + "\n",
            Some(HeadingForZ) => format!("{text}\nPuzzle #{}:\n", final_boards.len() + 1),
            _ => text,
        }
    }
}

//! Verifies `fixtures/judge`: correct solutions pass all cases, and the hint of the first case that
//! a bug fails identifies that bug.

#[path = "../../src/bin/uva227-test/cases.rs"]
pub mod cases;
#[path = "../../src/bin/uva227-test/report/first_case/mod.rs"]
mod first_case;
#[path = "../../src/bin/uva227-test/report/hint.rs"]
mod hint;
#[path = "../../src/bin/uva227-test/outcome.rs"]
#[expect(dead_code, reason = "the model exceeds no limit")]
pub mod outcome;
#[path = "../../src/bin/uva227-test/report/whitespace.rs"]
mod whitespace;

use crate::support::model::faulty::Bug::{self, *};
use crate::support::model::faulty::EofBehavior::{self, Crashes, Stops};
use crate::support::model::{self, faulty};
use crate::support::{fixtures, library, reset_timeout, seeded_cases};
use cases::{CASES, Case};
use outcome::{Outcome, Status, Termination};
use std::{assert_matches, fs};

/// A phrase of a hint, and the bugs that it identifies.
const HINT_PHRASES: &[(&str, &[Bug])] = &[
    ("numbers from 1", &[NumbersFromZero]),
    ("no space after the last cell", &[SpaceAfterRow]),
    ("a line ending after each row", &[NoFinalLf]),
    ("no empty line", &[EmptyLineBeforeFirst, EmptyLineAfterLast]),
    ("not detected", &[HeadingForZ, MissesZ]),
    ("left unread", &[LeavesLfAfterZero]),
    ("the tile above", &[Swaps(b'A', b'B')]),
    ("swap two cells", &[LosesTile(b'A'), LosesTile(b'B'), LosesTile(b'L'), LosesTile(b'R')]),
    ("If the board is unchanged", &[ModifiesCopyOfBoard]),
    ("the tile left", &[Swaps(b'L', b'R')]),
    ("row and column are not swapped", &[SwapsRowAndColumnOfGap]),
    ("88 moves overflow any small buffer", &[LineCapacity(10), LineCapacity(20), LineCapacity(80)]),
    ("the first and the last row", &[ExcludesEdgeCells]),
    ("not at the end of their line", &[ReadsOneLineOfMoves]),
    ("line ending among them", &[RejectsLineEnding]),
    ("trim() remove it", &[TrimsRows]),
    ("not trim the output", &[TrimsAnswerRows]),
    ("all 25 cells", &[MissesGapInLastCell]),
    ("skip a leading gap", &[SkipsSpaceBeforeAnyRow]),
    ("strip() and trim() remove it. Read", &[StripsAndPadsRows]),
    ("the first cell", &[MissesGapInFirstCell]),
    ("first byte of the input", &[SkipsSpaceBeforeFirstPuzzle]),
    ("trim() and strip() on the whole input", &[SkipsSpaceBeforeFirstPuzzle]),
    ("one empty line between", &[EmptyLinesBetween(0), EmptyLinesBetween(2)]),
    ("start of the next board", &[SkipsSpaceBeforeLaterPuzzles]),
    ("the gap again", &[KeepsFirstGap]),
    ("Clear the moves", &[KeepsStaleMoves]),
    ("accepts index 0", &[MissesZeroAlone]),
    ("line ending before the 0 is not a move", &[RejectsLineEndingBeforeZero]),
    ("may have no moves", &[RequiresOneMove]),
    ("0 itself is not a move", &[TreatsFirstZeroAsMove]),
    ("last tile", &[TreatsLastTileAsMove]),
    ("not as one character", &[NumberHasOneDigit]),
    ("its period", &[NoPeriod]),
    ("a line ending after it", &[NoLfAfterMessage]),
    ("Check the bounds before each move", &[MovesBeforeBoundsCheck]),
    ("print the message instead of the board", &[SkipsIllegalMove]),
    ("an off-by-one error there", &[AllowsIndexFive]),
    ("A is illegal", &[LacksBoundsCheck(b'A'), BoundIsOffByOne(b'A')]),
    ("B is illegal", &[LacksBoundsCheck(b'B'), BoundIsOffByOne(b'B')]),
    ("L is illegal", &[LacksBoundsCheck(b'L'), BoundIsOffByOne(b'L')]),
    ("R is illegal", &[LacksBoundsCheck(b'R'), BoundIsOffByOne(b'R')]),
    ("including the last one", &[ChecksBeforeMoving]),
    ("its initial position", &[ChecksBoundsFromStart]),
    ("must not clear the flag", &[ResetsFlagPerMove]),
    ("the gap's final position", &[ChecksOnlyFinalPosition]),
    ("on the next line", &[ResetsFlagPerLine]),
    ("an empty line before it", &[NoEmptyLineBeforeIllegal]),
    ("read up to the 0", &[StopsReadingAtIllegalMove]),
    ("increments the puzzle number", &[CountsOnlyLegalPuzzles]),
    ("all lines up to the 0", &[ReadsOnlyLineOfIllegalMove]),
    ("at the start of each puzzle", &[KeepsIllegalFlag]),
    ("never change the row", &[Wraps(b'L'), Wraps(b'R')]),
    ("This list of", &[MovesCapacity(100), MovesCapacity(1_000), MovesCapacity(10_005)]),
    ("a counter stored in a char", &[CountWrapsAt(128), CountWrapsAt(256)]),
    ("including those on later lines", &[LacksBoundsCheckFromSixthLine(b'R')]),
    (
        "over 600 legal moves",
        &[LacksBoundsCheckAfterManyMoves(b'A'), LacksBoundsCheckAfterManyMoves(b'B')],
    ),
    (
        "over 600 legal moves",
        &[LacksBoundsCheckAfterManyMoves(b'L'), LacksBoundsCheckAfterManyMoves(b'R')],
    ),
    ("This line of", &[LineCapacity(100), LineCapacity(1_000), LineCapacity(10_005)]),
    ("may not reach the 0", &[SkipsAfterIllegalMoveAtMost(1_100)]),
    ("rest of the line can also overflow", &[RestOfLineCapacity(1_100)]),
    ("Stop applying moves", &[RepeatsIllegalMove(b'A'), RepeatsIllegalMove(b'B')]),
    ("Stop applying moves", &[RepeatsIllegalMove(b'L'), RepeatsIllegalMove(b'R')]),
];

/// Common sizes of an `fgets` buffer.
const BUFFER_SIZES: &[usize] = &[
    10, 16, 20, 32, 50, 64, 80, 81, 100, 101, 105, 110, 128, 200, 255, 256, 500, 512, 1_000, 1_001,
    1_005, 1_010, 1_023, 1_024, 1_025, 2_048, 4_096, 8_192, 10_000, 10_005,
];

/// Returns the hint of `uva227-test` on one line. An `output` of `None` is a runtime error with an
/// EOF error on stderr.
fn get_hint(case: &Case, output: Option<String>) -> String {
    let (code, stderr) = if output.is_none() { (1, "EOFError") } else { (0, "") };
    let stdout = output.unwrap_or_default().into();
    let outcome = Outcome {
        termination: Termination::Exited(Status::Code(code)),
        stdout,
        stderr: stderr.into(),
    };
    let hint = hint::select_hint(case, &outcome);
    assert!(hint.lines().count() <= 3 && hint.lines().all(|line| line.len() <= 80), "{hint}");
    hint.replace('\n', " ")
}

/// Returns the name and the hint of the first case that `bug` fails.
fn find_first_failure(bug: Bug, eof_behavior: EofBehavior) -> Option<(&'static str, String)> {
    CASES.iter().find_map(|case| {
        let output = faulty::solve(case.input, Some(bug), eof_behavior);
        (output.as_deref() != Some(case.expected)).then(|| (case.name, get_hint(case, output)))
    })
}

#[test]
fn first_failure_identifies_each_bug_and_each_case_detects_one() {
    reset_timeout();
    let listed_bugs =
        HINT_PHRASES.iter().flat_map(|&(phrase, bugs)| bugs.iter().map(move |&bug| (phrase, bug)));
    let buffer_bugs =
        BUFFER_SIZES.iter().map(|&size| ("exactly fills", LeavesLfIfBufferIsFull(size)));
    let mut unused_cases: Vec<_> = CASES.iter().map(|case| case.name).collect();
    let mut wrong_hints = Vec::new();
    for (phrase, bug) in listed_bugs.chain(buffer_bugs) {
        for eof_behavior in [Crashes, Stops] {
            // Stopping at EOF is equivalent to detecting the `Z`.
            if (bug, eof_behavior) != (MissesZ, Stops) {
                let (name, hint) =
                    find_first_failure(bug, eof_behavior).unwrap_or(("no case", String::new()));
                // An EOF error shows that the `Z` was missed, but not why.
                let is_eof_error = (bug, eof_behavior) == (LeavesLfAfterZero, Crashes);
                if !hint.contains(if is_eof_error { "not detected" } else { phrase }) {
                    wrong_hints.push(format!("{bug:?} with {eof_behavior:?}: {name}"));
                }
                unused_cases.retain(|&other| other != name);
            }
        }
    }
    assert!(wrong_hints.is_empty(), "{wrong_hints:#?}");
    assert_matches!(unused_cases[..], [name] if name.ends_with("random_puzzles"));
}

#[test]
fn built_in_cases_match_the_directory() {
    let names: Vec<_> =
        fixtures::load_directory("judge").into_iter().map(|case| case.name).collect();
    let built_in: Vec<_> = CASES.iter().map(|case| format!("judge/{}", case.name)).collect();
    assert_eq!(names, built_in);
}

#[test]
fn every_case_is_strict_and_accepts_a_correct_solution() {
    for &Case { name, input, expected, .. } in CASES {
        assert_eq!(library::run(&["--strict"], input.as_bytes(), usize::MAX).stderr, "", "{name}");
        assert_eq!(input.find('Z'), Some(input.len() - 2), "{name} has a Z tile");
        assert!(expected.starts_with("Puzzle #1:"), "{name}");
        assert_eq!(faulty::solve(input, None, Crashes).as_deref(), Some(expected), "{name}");
    }
}

#[test]
fn move_count_in_a_hint_matches_its_case() {
    let mut checked_count = 0;
    for case in CASES {
        let hint = get_hint(case, None).replace(',', "");
        if let ["This", kind, "of", length, ..] = Vec::from_iter(hint.split(' '))[..] {
            let moves = case.input.split_once('0').unwrap().0.splitn(6, '\n').last().unwrap();
            assert_eq!(moves.lines().map(str::len).sum::<usize>().to_string(), length);
            assert_eq!(moves.lines().count() == 1, kind == "line", "{}", case.name);
            checked_count += 1;
        }
    }
    assert_eq!(checked_count, 6);
    let first_long_line = CASES.iter().find(|case| get_hint(case, None).contains("these 88 moves"));
    assert_eq!(first_long_line.unwrap().input.lines().nth(5).unwrap().find('0'), Some(88));
}

#[test]
fn large_cases_match_their_seeded_generators() {
    let large =
        CASES.iter().filter_map(|case| Some((case, seeded_cases::generate_input(case.name)?)));
    assert_eq!(large.filter(|(case, input)| case.input.as_bytes() == input).count(), 8);
}

#[test]
#[ignore = "rewrites fixtures/judge from the model; run it after adding an input"]
fn write_files() {
    for case in CASES {
        let input = seeded_cases::generate_input(case.name).unwrap_or(case.input.into());
        let expected = model::solve(&input);
        assert_eq!(expected.error, None, "{}", case.name);
        let path = fixtures::resolve_path("judge").join(case.name);
        // Unchanged files are not rewritten, because other tests may be reading them.
        for (extension, old, new) in
            [("in", case.input, input), ("out", case.expected, expected.stdout.into())]
        {
            if old.as_bytes() != new {
                fs::write(path.with_extension(extension), new).unwrap();
            }
        }
    }
}

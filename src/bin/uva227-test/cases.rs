//! The cases of `fixtures/judge`, ordered so that the first failure identifies the bug.

/// A test file, and the usual cause of a failure on it.
pub struct Case {
    pub name: &'static str,
    /// Wrapped to 80 columns. Each case but the first has one trigger, so its hint does not
    /// depend on the outcome.
    pub hint: Option<&'static str>,
    pub input: &'static str,
    pub expected: &'static str,
}

macro_rules! case {
    ($name:literal, $hint:expr) => {
        Case {
            name: $name,
            hint: $hint,
            input: include_str!(concat!("../../../fixtures/judge/", $name, ".in")),
            expected: include_str!(concat!("../../../fixtures/judge/", $name, ".out")),
        }
    };
}

macro_rules! cases {
    ($first:literal, $($name:literal: $hint:expr,)*) => {
        &[case!($first, None), $(case!($name, Some($hint))),*]
    };
}

/// Concatenates the hint for a case that may be larger than the judge's data.
macro_rules! large_case_hint {
    ($($part:literal),+) => {
        concat!($($part),+, "\nThe statement sets no limit, but the judge's own data may be shorter.")
    };
}

macro_rules! long_list_hint {
    ($count:literal) => {
        large_case_hint!(
            "This list of ",
            $count,
            " moves may overflow a buffer, or a counter stored in a char.\nApply each move as you read it."
        )
    };
}

macro_rules! long_line_hint {
    ($count:literal) => {
        large_case_hint!(
            "This line of ",
            $count,
            " moves may overflow a buffer, or a counter stored in a char.\nRead one character at a time."
        )
    };
}

const READ_ALL_LINES: &str =
    "After an illegal move, read all lines up to the 0, not only the current one.";

pub const CASES: &[Case] = cases! {
    "01_one_puzzle_and_the_z",
    "02_direction_of_a_and_b":
        "A slides the tile above the gap into it, so the gap goes up. B moves the tile\n\
         below. Each must swap two cells, and lose no tile. If the board is unchanged,\n\
         look for a board passed by value, or rows that are immutable strings.",
    "03_direction_of_l_and_r":
        "L slides the tile left of the gap into it, so the gap goes left. R moves the\n\
         tile on the right.",
    "04_row_and_column_of_the_gap":
        "The gap is off the diagonal here. Check that its row and column are not swapped.",
    "05_line_of_moves_longer_than_a_row":
        "A line of moves can be far longer than a row: these 88 moves overflow any small\n\
         buffer. Read the moves one character at a time.",
    "06_gap_may_reach_every_edge":
        "The gap may reach the first and the last row and column. Check each bound for an\n\
         off-by-one error, and each move function for a missing return (use -Wall).",
    "07_moves_on_several_lines":
        "The moves end at the 0, not at the end of their line. A line ending among them\n\
         is not an illegal move.",
    "08_input_row_ends_with_the_gap":
        "A row of the input may end with the gap. strip() and trim() remove it.",
    "09_output_row_ends_with_the_gap":
        "The gap is a cell, so a row that ends with it ends in two spaces. Do not trim\n\
         the output.",
    "10_gap_in_the_last_cell":
        "Search all 25 cells for the gap.",
    "11_input_row_starts_with_the_gap":
        "cin >> and scanf(\" %c\") skip a leading gap, as does a \\n in a scanf format.\n\
         strip() and trim() remove it. Read each row as a whole line, and keep it as is.",
    "12_first_puzzle_starts_with_the_gap":
        "The first byte of the input may be the gap, which trim() and strip() on the\n\
         whole input remove. Do not skip whitespace when you look for the Z, and do not\n\
         skip the first cell when you search for the gap.",
    "13_several_puzzles":
        "Print one empty line between answers, and none after the last. If a later board\n\
         is shifted, the LF after the 0 was left unread.",
    "14_gap_left_over_from_the_last_puzzle":
        "Search for the gap again in each board.",
    "15_later_puzzle_starts_with_the_gap":
        "After the 0, read only its line ending. scanf(\"\\n\") and cin >> ws also skip a\n\
         gap at the start of the next board.",
    "16_moves_left_over_from_the_last_puzzle":
        "Clear the moves for each puzzle, or terminate their string: otherwise a short\n\
         list keeps the suffix of a longer one.",
    "17_zero_on_a_line_of_its_own":
        "The 0 can be the first character of its line. Check that the search for it\n\
         accepts index 0. The line ending before the 0 is not a move.",
    "18_no_moves":
        "A puzzle may have no moves. scanf(\"%[^0]\") fails then, and a do-while loop reads\n\
         past the 0. The 0 itself is not a move.",
    "19_last_tile_is_not_a_move":
        "The board's last tile is A, and may have been processed as a move. Read a new\n\
         character before the first move.",
    "20_two_digit_puzzle_numbers":
        "Print the puzzle number as a number, not as one character.",
    "21_last_lines_of_1_to_70_characters":
        "If the line with the 0 exactly fills a small fgets buffer, its LF stays unread\n\
         and shifts the next board. After the 0, read up to the line ending.",
    "22_no_final_configuration":
        "A move here is out of bounds. Check the bounds before each move, and look for an\n\
         off-by-one error there. Then read up to the 0, and print the message instead of\n\
         the board, with its period and a line ending after it.",
    "23_top_wall":
        "A is illegal in the top row, and in Python index -1 raises no error. Check the\n\
         new position before each move, including the last one.",
    "24_bottom_wall":
        "B is illegal in the bottom row. Check that bound for an off-by-one error.",
    "25_left_wall":
        "L is illegal in the left column, and in Python index -1 raises no error.",
    "26_right_wall":
        "R is illegal in the right column. Check that bound for an off-by-one error.",
    "27_gap_walks_to_a_wall":
        "Check the bounds from the gap's current position, not from its initial position.",
    "28_illegal_move_decides":
        "One illegal move determines the answer. A legal move after it must not clear the\n\
         flag.",
    "29_illegal_move_cannot_be_undone":
        "Check each move, not only the gap's final position: the gap cannot leave the\n\
         frame and return.",
    "30_moves_go_on_after_an_illegal_one": READ_ALL_LINES,
    "31_legal_move_on_the_next_line":
        "An illegal move still determines the answer when a legal one follows on the next\n\
         line. Do not reset the flag for each line.",
    "32_illegal_puzzle_after_a_legal_one":
        "An answer with no final configuration has an empty line before it, like any\n\
         other.",
    "33_puzzle_after_an_illegal_one":
        "After an illegal move, read up to the 0, or the remaining moves become the next\n\
         board. An illegal puzzle also increments the puzzle number.",
    "34_more_lines_after_an_illegal_move": READ_ALL_LINES,
    "35_legal_puzzle_after_an_illegal_one":
        "Reset the flag for an illegal move at the start of each puzzle.",
    "36_l_and_r_do_not_wrap_into_another_row":
        "In a flat array of 25 cells, check the column too: L and R never change the row.",
    "37_many_random_puzzles":
        "No single cause is known for this case. Compare your board after each move of\n\
         this puzzle with the output of uva227 --trace.",
    "38_over_100_moves_on_many_lines": long_list_hint!("150"),
    "39_over_100_moves_on_one_line": long_line_hint!("150"),
    "40_over_1000_moves_on_many_lines": long_list_hint!("1,200"),
    "41_over_1000_moves_on_one_line": long_line_hint!("1,200"),
    "42_wall_after_many_moves": large_case_hint!(
        "Each bound is first exceeded after over 600 legal moves on many lines. Check the\n\
         bounds for every move, including those on later lines."),
    "43_over_10000_moves_on_many_lines": long_list_hint!("20,000"),
    "44_over_10000_moves_on_one_line": long_line_hint!("20,000"),
    "45_long_line_after_an_illegal_move": large_case_hint!(
        "After an illegal move, one fgets or cin.ignore(1000) may not reach the 0.\n\
         The rest of the line can also overflow a buffer."),
    "46_last_line_fills_a_buffer": large_case_hint!(
        "If the line with the 0 exactly fills an fgets buffer, its LF stays unread and\n\
         shifts the next board."),
    "47_over_1000_illegal_moves": large_case_hint!(
        "Stop applying moves after an illegal one, and only read up to the 0. Each puzzle\n\
         repeats one move 5,000 times, which can take an index far out of bounds."),
};

//! The model of the trace's boards, for labels of up to eleven characters.

use super::{Rows, join_cells};

/// Renders the trace of puzzle `number`, in which the moves `letters` produced `boards`.
pub fn render_puzzle(number: usize, boards: &[Rows], letters: &[u8]) -> String {
    let markers = b"._".iter().copied().chain(b'!'..);
    let marker = markers.into_iter().find(|marker| !boards[0].concat().contains(marker)).unwrap();
    let render_board = |(index, rows): (usize, &Rows)| {
        let label = match index {
            0 => "start".to_owned(),
            _ => format!("{index}: {}", char::from(letters[index - 1])),
        };
        let rows =
            rows.map(|row| join_cells(row.map(|cell| if cell == b' ' { marker } else { cell })));
        [&[label][..], &rows].concat()
    };
    let rendered_boards: Vec<_> = boards.iter().enumerate().map(render_board).collect();
    let render_group = |rendered_boards: &[Vec<String>]| {
        let format_cells =
            |index: usize| rendered_boards.iter().map(move |board| format!("{:13}", board[index]));
        (0..6)
            .map(|index| format_cells(index).collect::<String>().trim_end().to_owned() + "\n")
            .collect()
    };
    let groups: Vec<String> = rendered_boards.chunks(6).map(render_group).collect();
    let note =
        if marker == b'.' { String::new() } else { format!(" (the gap is {})", marker as char) };
    format!("{}Puzzle #{number}{note}\n{}", if number > 1 { "\n" } else { "" }, groups.join("\n"))
}

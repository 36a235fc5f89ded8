//! Tests the timing and the order of the library's reads, writes and flushes.

use crate::support::library::create_solver;
use crate::support::{BOARD, SAMPLE, SAMPLE_OUTPUT};
use std::assert_matches;
use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Write};
use uva227::Error;

/// Records each write separately. Several streams can share one log, as they share a terminal.
#[derive(Default)]
struct WriteLog(RefCell<Vec<Vec<u8>>>);

impl WriteLog {
    fn to_text(&self) -> String {
        String::from_utf8(self.0.borrow().concat()).unwrap()
    }
}

impl Write for &WriteLog {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().push(bytes.to_vec());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// An empty input that calls a function when it is read.
struct OnRead<F>(F);

impl<F: FnMut()> Read for OnRead<F> {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0();
        Ok(0)
    }
}

#[test]
fn separate_buffered_streams_interleave_like_an_inline_trace() {
    let (inline_log, separate_log) = (WriteLog::default(), WriteLog::default());
    create_solver().trace_inline().run(SAMPLE.as_bytes(), &inline_log).unwrap();
    let solver = create_solver().trace_to(BufWriter::new(&separate_log));
    solver.run(SAMPLE.as_bytes(), BufWriter::new(&separate_log)).unwrap();
    assert_eq!(inline_log.to_text(), separate_log.to_text());
    let text = inline_log.to_text();
    let headings: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("Puzzle ")).collect();
    assert_eq!(headings, ["#1", "#1:", "#2", "#2:", "#3", "#3:"]);
}

#[test]
fn trace_is_flushed_before_each_read() {
    let (log, mut flushed) = (WriteLog::default(), String::new());
    let start = format!("{BOARD}LRLRLRLR\n");
    let input = start.as_bytes().chain(OnRead(|| flushed = log.to_text())).chain(&b"0\n"[..]);
    create_solver().trace_to(BufWriter::new(&log)).run(input, io::sink()).unwrap();
    assert!(flushed.contains("5: L\n"), "{flushed}");
}

#[test]
fn trace_of_a_long_line_is_written_in_bounded_chunks() {
    let input = format!("{BOARD}{}0\n", "LR".repeat(10_000));
    let (separate, inline) = (WriteLog::default(), WriteLog::default());
    create_solver().trace_to(&separate).run(input.as_bytes(), io::sink()).unwrap();
    create_solver().trace_inline().run(input.as_bytes(), &inline).unwrap();
    for log in [separate, inline] {
        assert!(log.to_text().len() > 1 << 20);
        assert!(log.0.borrow().iter().all(|write| write.len() <= 1 << 16));
    }
}

#[test]
fn trace_error_hides_neither_answers_nor_invalid_input() {
    let run = |input: &str| {
        let mut output = Vec::new();
        let result = create_solver().trace_to(&mut [0; 10][..]).run(input.as_bytes(), &mut output);
        assert_eq!(output, SAMPLE_OUTPUT.as_bytes());
        result
    };
    assert_matches!(run(SAMPLE), Err(Error::Trace(_)));
    assert_matches!(run(&SAMPLE.replace('Z', "?")), Err(Error::Input { .. }));
}

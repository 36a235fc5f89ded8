//! Runs the library with a timeout, and on streams with partial and interrupted I/O.

use super::{model, reset_timeout};
use std::cell::RefCell;
use std::io::{self, ErrorKind, Read, Write};
use uva227::{Board, Error, Formatter, Place, Problem, Reader, Solver, Warning};

pub fn solve(input: impl Read, output: impl Write) -> Result<(), Error> {
    reset_timeout();
    uva227::solve(input, output)
}

pub fn create_solver<'a>() -> Solver<'a> {
    reset_timeout();
    Solver::new()
}

pub fn create_reader<R: Read>(input: R) -> Reader<R> {
    reset_timeout();
    Reader::new(input)
}

pub fn create_formatter() -> Formatter {
    reset_timeout();
    Formatter::new()
}

pub fn parse_board(text: &str) -> Result<Board, Error> {
    reset_timeout();
    text.parse()
}

/// Transfers at most `max_io_size` bytes per call, and returns `Interrupted` on every other call.
pub struct PartialIo<T> {
    inner: T,
    max_io_size: usize,
    should_interrupt: bool,
    is_at_eof: bool,
}

impl<T> PartialIo<T> {
    pub fn new(inner: T, max_io_size: usize) -> Self {
        PartialIo { inner, max_io_size, should_interrupt: false, is_at_eof: false }
    }

    fn limit_length(&mut self, requested: usize) -> io::Result<usize> {
        self.should_interrupt = !self.should_interrupt;
        if self.should_interrupt {
            Err(ErrorKind::Interrupted.into())
        } else {
            Ok(requested.min(self.max_io_size))
        }
    }
}

impl<T: Read> Read for PartialIo<T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.is_at_eof, "read after EOF, which would block on a terminal");
        let length = self.limit_length(buffer.len())?;
        self.inner.read(&mut buffer[..length]).inspect(|&count| self.is_at_eof = count == 0)
    }
}

impl Write for PartialIo<&RefCell<Vec<u8>>> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = self.limit_length(bytes.len())?;
        self.inner.borrow_mut().write(&bytes[..length])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The output, warnings and error of a run.
#[derive(Debug, PartialEq)]
pub struct RunResult {
    pub stdout: String,
    /// The text that the command would write to stderr.
    pub stderr: String,
    pub warnings: Vec<Place>,
    /// Quoted text is cleared, as in the model; `stderr` contains it.
    pub error: Option<(Place, Problem)>,
}

/// Runs the library as the command does with `flags`, transferring at most `max_io_size` bytes per
/// call.
pub fn run(flags: &[&str], input: &[u8], max_io_size: usize) -> RunResult {
    let (stdout, stderr) = (RefCell::new(Vec::new()), RefCell::new(Vec::new()));
    let print_diagnostic =
        |line: String| writeln!(stderr.borrow_mut(), "uva227: <stdin>:{line}").unwrap();
    let mut warnings = Vec::new();
    let mut solver = create_solver().on_warning(|warning| match warning {
        Warning::NotAMove { place, .. } => {
            warnings.push(place);
            print_diagnostic(warning.to_string());
        }
        _ => print_diagnostic(format!(" {warning}")),
    });
    if flags.contains(&"--strict") {
        solver = solver.strict();
    }
    if flags.contains(&"--trace") {
        solver = solver.trace_to(PartialIo::new(&stderr, max_io_size));
    }
    let result =
        solver.run(PartialIo::new(input, max_io_size), PartialIo::new(&stdout, max_io_size));
    let error = result.err().map(|error| {
        print_diagnostic(error.to_string());
        let Error::Input { place, mut problem } = error else { panic!("{error}") };
        if let Problem::ShortRow { text, .. }
        | Problem::LongRow { text, .. }
        | Problem::TextAfterZero { text } = &mut problem
        {
            text.clear();
        }
        (place, problem)
    });
    let into_string = |bytes: RefCell<Vec<u8>>| String::from_utf8(bytes.into_inner()).unwrap();
    RunResult { stdout: into_string(stdout), stderr: into_string(stderr), warnings, error }
}

/// Checks that `Reader` returns the answers and the error of `solve`, whether its caller reads all,
/// some or none of the moves.
pub fn check_reader(input: &[u8], max_io_size: usize) {
    let mut stdout = Vec::new();
    let error = format!("{:?}", solve(PartialIo::new(input, max_io_size), &mut stdout));
    for max_read_count in [usize::MAX, 1, 0] {
        let mut answers = Vec::new();
        let result = read_puzzles(
            create_reader(PartialIo::new(input, max_io_size)),
            max_read_count,
            &mut answers,
        );
        let context = format!("{max_read_count} reads per puzzle of \"{}\"", input.escape_ascii());
        assert_eq!(format!("{result:?}"), error, "{context}");
        if max_read_count == usize::MAX {
            assert_eq!(answers.concat().as_bytes(), stdout, "{context}");
        }
    }
}

/// Solves each puzzle after at most `max_read_count` calls of `next_moves`.
fn read_puzzles(
    mut reader: Reader<impl Read>,
    max_read_count: usize,
    answers: &mut Vec<String>,
) -> Result<(), Error> {
    while let Some(start) = reader.next_board()? {
        let mut board = Some(start);
        for _ in 0..max_read_count {
            let Some(moves) = reader.next_moves()? else { break };
            assert!(!moves.is_empty());
            board = board.and_then(|board| board.apply(moves).ok());
        }
        answers.push(model::format_answer(answers.len() + 1, board.map(|board| board.rows())));
    }
    Ok(())
}

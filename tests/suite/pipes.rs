//! Tests `uva227` with terminals, open and closed pipes, and failing devices.

use crate::support::{
    BOARD, SAMPLE, SAMPLE_OUTPUT, TEST_TIMEOUT, UVA227, create_command, model, procfs,
};
use assert_cmd::assert::Assert;
use predicates::str::{contains, starts_with};
use rustix::process::Pid;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::{sync::mpsc, thread};

/// Runs `script` with `input` as stdin. In the script, `"$0"` is the path of `uva227`.
fn run_script(script: &str, input: &str) -> Assert {
    create_command("bash").args(["-c", script, UVA227]).write_stdin(input).assert()
}

/// Spawns `uva227`, and passes it to `callback`. Fails on a timeout.
fn run_interactive(
    flags: &[&str],
    stdin: Stdio,
    callback: impl FnOnce(&mut Child) + Send + 'static,
) {
    let mut command = Command::new(UVA227);
    command.args(flags).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let id = child.id().to_string();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        callback(&mut child);
        child.kill().unwrap();
        sender.send(child.wait())
    });
    if let Err(error) = receiver.recv_timeout(TEST_TIMEOUT) {
        run_script(&format!("kill {id}"), "");
        panic!("the callback timed out or panicked: {error}");
    }
}

fn assert_reads(stream: &mut Option<impl Read>, text: &str) {
    let mut bytes = vec![0; text.len()];
    stream.as_mut().unwrap().read_exact(&mut bytes).unwrap();
    assert_eq!(String::from_utf8_lossy(&bytes), text);
}

#[test]
fn answers_are_flushed_before_blocking_and_z_exits_without_eof() {
    for (flags, line_ending) in [(&[][..], "\n"), (&[], "\r"), (&["--trace"], "\r\n")] {
        run_interactive(flags, Stdio::piped(), move |child| {
            let mut stdin = child.stdin.take().unwrap();
            for number in 1..=3 {
                stdin
                    .write_all(format!("{BOARD}AAA0\n").replace('\n', line_ending).as_bytes())
                    .unwrap();
                assert_reads(&mut child.stdout, &model::format_answer(number, None));
            }
            stdin.write_all(format!("Z{line_ending}").as_bytes()).unwrap();
            assert!(child.wait().unwrap().success());
        });
    }
}

#[test]
fn warning_is_printed_before_blocking() {
    for (moves, column) in [("ARRBBLO\n".to_owned(), 7), ("ARRO\n".into(), 4), ("O".repeat(300), 1)]
    {
        run_interactive(&[], Stdio::piped(), move |child| {
            child.stdin.as_mut().unwrap().write_all(format!("{BOARD}{moves}").as_bytes()).unwrap();
            assert_reads(
                &mut child.stderr,
                &format!("uva227: <stdin>:6:{column}: warning: puzzle 1: 'O' is not a move"),
            );
        });
    }
}

#[test]
fn terminal_input_prints_instructions() {
    let terminal = File::open("/dev/ptmx").unwrap();
    run_interactive(&[], terminal.into(), |child| {
        let hint = BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
        assert!(hint.starts_with("uva227: type five rows") && hint.contains("Ctrl-C quits"));
    });
}

#[test]
fn memory_does_not_grow_with_line_length() {
    run_interactive(&[], Stdio::piped(), |child| {
        let input = format!("{BOARD}AAA{}0\n", "LR".repeat(8 << 20));
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        assert_reads(&mut child.stdout, &model::format_answer(1, None));
        let peak_memory = procfs::read_status_field(Pid::from_child(child), "VmHWM:");
        assert!(peak_memory.unwrap().parse::<usize>().unwrap() < 8 << 10);
    });
}

#[test]
fn trace_is_written_before_its_puzzle_ends() {
    run_interactive(&["--trace"], Stdio::piped(), |child| {
        writeln!(child.stdin.as_mut().unwrap(), "{BOARD}LRLRLRLR").unwrap();
        let mut lines = BufReader::new(child.stderr.as_mut().unwrap()).lines();
        assert!(lines.nth(1).unwrap().unwrap().ends_with("5: L"));
    });
}

#[test]
fn broken_pipe_exits_silently_on_infinite_input() {
    let infinite_puzzles = r#"yes "$(cat)" | "$0" | head -n 1; exit "${PIPESTATUS[1]}""#;
    run_script(infinite_puzzles, &format!("{BOARD}0")).success().stdout("Puzzle #1:\n").stderr("");
    let infinite_moves =
        r#"{ cat; yes LR; } | "$0" --trace 2>&1 | head -n 1; exit "${PIPESTATUS[1]}""#;
    run_script(infinite_moves, BOARD).success().stdout("Puzzle #1\n").stderr("");
}

#[test]
fn closed_stderr_loses_no_answer() {
    let input = format!("{BOARD}LRAB0\n").repeat(5_000);
    let script =
        r#"exec 3>&1; "$0" --trace 2>&1 >&3 | head -n 1 >/dev/null; exit "${PIPESTATUS[0]}""#;
    run_script(script, &input).success().stdout(model::solve(input.as_bytes()).stdout);
}

#[test]
fn merged_streams_order_trace_then_warning_then_answer() {
    let input = format!("{BOARD}x0\n").repeat(2) + "?";
    let script = r#""$0" --trace 2>&1 | grep -o -E '^(Puzzle.*|uva227: <stdin>:[0-9]+)'"#;
    run_script(script, &input).stdout(
        "Puzzle #1\nuva227: <stdin>:6\nPuzzle #1:\n\
         Puzzle #2\nuva227: <stdin>:12\nPuzzle #2:\nuva227: <stdin>:13\n",
    );
}

#[test]
fn read_or_write_error_exits_2() {
    for script in [r#""$0" >/dev/full"#, r#""$0" --help >/dev/full"#, r#""$0" 1</dev/null"#] {
        run_script(script, SAMPLE).code(2).stderr(starts_with("uva227: cannot write the output: "));
    }
    run_script(r#""$0" 0>/dev/null"#, "").code(2).stderr(contains("<stdin>: cannot read"));
    run_script(r#""$0" --trace 2>/dev/full"#, SAMPLE).code(2).stdout(SAMPLE_OUTPUT);
}

#[test]
fn unwritable_stderr_changes_neither_stdout_nor_exit_status() {
    let script = r#""$0" 2>/dev/full"#;
    run_script(script, &SAMPLE.replace('Z', "?")).code(1).stdout(SAMPLE_OUTPUT);
    run_script(script, &format!("{BOARD}x0\n")).success().stdout(model::format_answer(1, None));
    run_script(r#""$0" --wrong 2>/dev/full"#, "").code(2);
}

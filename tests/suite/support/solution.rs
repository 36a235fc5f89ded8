//! A test solution for `uva227-test`: `solution UVA227 [ACTION...]`. It performs each action in
//! order, and gets the correct output from `UVA227`. Some actions have arguments.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::{io::OwnedFd, net::UnixStream, process::CommandExt};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, mem, thread};

fn main() -> io::Result<()> {
    let arguments: Vec<_> = env::args().collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let [executable, solver, actions @ ..] = &arguments[..] else { process::exit(9) };
    let create_child = |actions: &[&str]| {
        let mut child = Command::new(executable);
        child.arg(solver).args(actions);
        child
    };
    let capture_output = || {
        let output = Command::new(solver).stdin(Stdio::inherit()).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let solve_input = |input: String| {
        fs::write("input", input)?;
        Command::new(solver).arg("input").status().map(drop)
    };
    let is_first_run = || File::create_new("first-run-marker").is_ok();
    let mut actions = actions.iter().copied();
    while let Some(action) = actions.next() {
        let mut next_argument = || actions.next().unwrap();
        match action {
            "solve" => print!("{}", capture_output()),
            "replace" => {
                let (old, new) = (next_argument(), next_argument());
                print!("{}", capture_output().replace(old, new));
            }
            "reject-long-lines" => {
                let input = io::read_to_string(io::stdin())?;
                let is_long = |line: &str| line.len() > 100;
                let input = input.lines().map(|line| if is_long(line) { "AAAAA0" } else { line });
                solve_input(Vec::from_iter(input).join("\n"))?;
            }
            "solve-except" => {
                let input = io::read_to_string(io::stdin())?;
                if input != fs::read_to_string(next_argument())? {
                    return solve_input(input);
                }
            }
            "print" => print!("{}", next_argument()),
            "print-repeated" => {
                print!("{}", next_argument().repeat(next_argument().parse().unwrap()))
            }
            "allocate" => mem::forget(black_box(vec![1_u8; parse_mebibytes(next_argument())])),
            "reserve" => {
                mem::forget(black_box(Vec::<u8>::with_capacity(parse_mebibytes(next_argument()))))
            }
            "spawn-threads" => (0..20).for_each(|_| drop(thread::spawn(thread::park))),
            "print-nul" => print!("\0"),
            "eprint" => eprint!("{}", next_argument().repeat(next_argument().parse().unwrap())),
            "exit-nonzero" => process::exit(3),
            "abort" => process::abort(),
            "hang" => thread::sleep(Duration::from_secs(300)),
            "loop-stdout" => write_forever(io::stdout()),
            "loop-stderr" => write_forever(io::stderr()),
            "sleep-on-first-run" if is_first_run() => thread::sleep(Duration::from_secs(1)),
            "exit-on-first-run" if is_first_run() => break,
            "exit-after-first-run" if !is_first_run() => break,
            "sleep-on-first-run" | "exit-on-first-run" | "exit-after-first-run" => {}
            "sleep" => thread::sleep(Duration::from_millis(20)),
            // These three pass the remaining actions to a new process.
            "spawn" => return create_child(&Vec::from_iter(actions)).spawn().map(drop),
            "spawn-and-wait" => return create_child(&Vec::from_iter(actions)).status().map(drop),
            #[cfg(unix)]
            "set-process-group" => {
                return Err(create_child(&Vec::from_iter(actions)).process_group(0).exec());
            }
            #[cfg(unix)]
            "read-socket-on-first-run" if is_first_run() => {
                io::Read::read_exact(&mut UnixStream::connect("socket")?, &mut [0])?;
            }
            "read-socket-on-first-run" => {}
            #[cfg(unix)]
            "connect" => mem::forget(UnixStream::connect("socket")?),
            #[cfg(unix)]
            "spawn-connected-child" => {
                let socket = OwnedFd::from(UnixStream::connect("socket")?);
                create_child(&["hang"]).stdin(socket).spawn()?;
            }
            _ => process::exit(9),
        }
        io::stdout().flush()?;
    }
    Ok(())
}

fn parse_mebibytes(text: &str) -> usize {
    text.parse::<usize>().unwrap() << 20
}

/// Writes to `stream` in an infinite loop. As in Java, write errors are ignored.
fn write_forever(mut stream: impl Write) {
    loop {
        let _ = stream.write_all(&[b'x'; 1000]);
    }
}

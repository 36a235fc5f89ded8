//! Benchmarks `uva227` against a C baseline: `cargo bench [-- OTHER_SOLVER...]`.
//!
//! The processes run in turn, with a file as stdin and the null device as stdout. The minimum time
//! of each is reported, because other load on the machine only adds time.

#[path = "../suite/support/random_walk.rs"]
mod random_walk;
mod workloads;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ROUND_COUNT: usize = 21;
const STARTUP_ROUND_COUNT: usize = 1001;
const UVA227: &str = env!("CARGO_BIN_EXE_uva227");

struct Runner {
    name: String,
    command: Command,
}

impl Runner {
    fn new(name: &str, program: impl AsRef<Path>, arguments: &[&str]) -> Runner {
        let mut command = Command::new(program.as_ref());
        command.args(arguments).stderr(Stdio::null());
        Runner { name: name.to_owned(), command }
    }

    /// Returns the stdout for `input`, or `None` after a nonzero exit status.
    fn capture_output(&mut self, input: &Path) -> Option<Vec<u8>> {
        let output = self.command.stdin(File::open(input).unwrap()).stdout(Stdio::piped()).output();
        let output = output.unwrap_or_else(|error| panic!("cannot run {}: {error}", self.name));
        output.status.success().then_some(output.stdout)
    }

    fn measure_time(&mut self, input: &Path) -> Duration {
        self.command.stdin(File::open(input).unwrap()).stdout(Stdio::null());
        let start = Instant::now();
        assert!(self.command.status().unwrap().success(), "{} failed", self.name);
        start.elapsed()
    }
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` also runs this binary, but without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let directory = tempfile::tempdir().unwrap();
    let compile = |name, source: &[u8], command_line| {
        compile_program(&directory.path().join(name), source, command_line)
    };
    let mut runners = vec![
        Runner::new("baseline", compile("baseline.c", include_bytes!("baseline.c"), "cc -O2"), &[]),
        Runner::new("uva227", UVA227, &[]),
        Runner::new("uva227 --strict", UVA227, &["--strict"]),
        Runner::new(
            "Rust submission",
            compile("main.rs", &capture_submission("rust"), "rustc -O"),
            &[],
        ),
    ];
    if cfg!(all(target_arch = "x86_64", target_os = "linux")) {
        runners.push(Runner::new(
            "C submission",
            compile("227.c", &capture_submission("c"), "cc -O2"),
            &[],
        ));
    }
    let others = arguments.iter().filter(|&argument| argument != "--bench");
    runners.extend(others.map(|program| Runner::new(program, program, &[])));

    let input = directory.path().join("input");
    for (name, generate_input) in workloads::ALL {
        fs::write(&input, generate_input()).unwrap();
        run_benchmark(name, &input, select_matching_runners(&mut runners, &input), ROUND_COUNT);
    }

    fs::write(&input, include_bytes!("../../fixtures/valid/sample.in")).unwrap();
    let empty = compile("empty.rs", b"fn main() {}", "rustc -O -C lto -C panic=abort");
    let mut empty = Runner::new("empty Rust program", empty, &[]);
    let mut selected_runners = select_matching_runners(&mut runners, &input);
    selected_runners.push(&mut empty);
    run_benchmark("sample", &input, selected_runners, STARTUP_ROUND_COUNT);
}

fn capture_submission(language: &str) -> Vec<u8> {
    let mut bundler = Command::new(env!("CARGO_BIN_EXE_uva227-bundle"));
    let output = bundler.arg(language).stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success());
    output.stdout
}

fn compile_program(path: &Path, source: &[u8], command_line: &str) -> PathBuf {
    fs::write(path, source).unwrap();
    let program = path.with_extension(std::env::consts::EXE_EXTENSION);
    let mut words = command_line.split(' ');
    let status =
        Command::new(words.next().unwrap()).args(words).arg(path).arg("-o").arg(&program).status();
    assert!(
        status.is_ok_and(|status| status.success()),
        "cannot build {path:?} with {command_line}"
    );
    program
}

/// Returns the runners whose output matches the baseline's. Panics unless `uva227` is one.
fn select_matching_runners<'a>(runners: &'a mut [Runner], input: &Path) -> Vec<&'a mut Runner> {
    let expected = runners[0].capture_output(input).expect("the baseline failed");
    let mut selected_runners: Vec<_> = runners.iter_mut().collect();
    selected_runners.retain_mut(|runner| {
        let is_matching = runner.capture_output(input).is_some_and(|output| output == expected);
        assert!(is_matching || runner.name != "uva227", "uva227 and the baseline disagree");
        if !is_matching {
            println!("({} rejects the next input, or its output differs)", runner.name);
        }
        is_matching
    });
    selected_runners
}

fn run_benchmark(
    name: &str,
    input: &Path,
    mut selected_runners: Vec<&mut Runner>,
    round_count: usize,
) {
    let mut best_times = vec![Duration::MAX; selected_runners.len()];
    for _ in 0..round_count {
        for (runner, best_time) in selected_runners.iter_mut().zip(&mut best_times) {
            *best_time = runner.measure_time(input).min(*best_time);
        }
    }
    println!("{name}, {} bytes", fs::metadata(input).unwrap().len());
    for (runner, time) in selected_runners.iter().zip(&best_times) {
        let (milliseconds, ratio) =
            (time.as_secs_f64() * 1e3, best_times[0].div_duration_f64(*time));
        println!("  {:20}{milliseconds:9.3} ms{ratio:7.2}x", runner.name);
    }
    println!();
}

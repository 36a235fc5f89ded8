//! Tests the tester's arguments, and its errors when the cases cannot run.

use super::sandbox::SUCCESS_MESSAGE;
use crate::support::{UVA227, create_tester_command, fixtures};
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};
use tempfile::TempDir;

#[test]
fn solver_passes_from_any_directory_with_progress_and_no_leaked_file() {
    let directory = TempDir::new().unwrap();
    let case_count = fixtures::load_directory("judge").len();
    let mut tester = create_tester_command();
    tester.current_dir(&directory).env("TMPDIR", directory.path()).env("PATH", "");
    let run =
        tester.args(["--", UVA227, "--strict"]).assert().success().stdout(SUCCESS_MESSAGE.clone());
    run.stderr(format!("Running {case_count} cases {}\n", ".".repeat(case_count)));
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 0);
}

/// Node.js solutions usually read their input from this path.
#[cfg(target_os = "linux")]
#[test]
fn solution_can_open_its_input_as_dev_stdin() {
    create_tester_command()
        .args([UVA227, "/dev/stdin"])
        .assert()
        .success()
        .stdout(SUCCESS_MESSAGE.clone());
}

#[test]
fn invalid_arguments_exit_2() {
    for arguments in [&[][..], &["-t"], &["-t", "1"], &["--fast", UVA227]] {
        create_tester_command()
            .args(arguments)
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains("--help"));
    }
    for seconds in ["0", "-1", "nan", "inf", "1e99", "3s"] {
        create_tester_command()
            .args(["-t", seconds, UVA227])
            .assert()
            .code(2)
            .stderr(contains("seconds"));
    }
}

#[test]
fn invalid_memory_limit_exits_2() {
    for limit in ["0", "-1", "1.5", "512M", "", "18446744073709551616"] {
        create_tester_command()
            .args(["-m", limit, UVA227])
            .assert()
            .code(2)
            .stderr(contains("MiB"));
    }
    create_tester_command()
        .args(["--memory-limit", &u64::MAX.to_string(), UVA227])
        .assert()
        .success();
}

#[test]
fn missing_program_exits_2_with_advice_for_its_name() {
    let directory = TempDir::new().unwrap();
    for name in ["b.exe", "my b.exe"] {
        fs::copy(UVA227, directory.path().join(name)).unwrap();
    }
    for name in ["main.py", "notes.txt"] {
        fs::write(directory.path().join(name), "").unwrap();
    }
    let solver_directory = Path::new(UVA227).parent().unwrap();
    for (program, advice) in [
        ("a.out", "pass the path of a compiled program, as in ."),
        (
            "b.exe",
            &format!("the file is in the current directory, so type .{MAIN_SEPARATOR}b.exe\n"),
        ),
        (
            "my b.exe",
            &format!(
                "the file is in the current directory, so type \".{MAIN_SEPARATOR}my b.exe\"\n"
            ),
        ),
        ("main.py", "the file is not executable, so compile it, name its interpreter"),
        ("./main.py", "the file is not executable, so compile it, name its interpreter"),
        ("uva227 --strict", "if this is a program and its arguments, remove the quotes"),
        (
            &format!("{UVA227} --strict"),
            "if this is a program and its arguments, remove the quotes",
        ),
        ("./My Code/b.out", "the file does not exist"),
        ("./notes.txt b.out", "the file does not exist"),
        ("my program", "pass the path of a compiled program"),
    ] {
        let mut tester = create_tester_command();
        tester.current_dir(&directory).env("PATH", solver_directory).arg(program);
        let start = contains(format!("\nuva227-test: cannot start \"{program}\": "));
        tester.assert().code(2).stdout("").stderr(start.and(contains(format!("; {advice}"))));
    }
}

/// Such a file must not be run as a shell script, which would create `created`.
#[cfg(target_os = "linux")]
#[test]
fn executable_file_of_unknown_format_is_not_run() {
    use crate::support::write_executable;

    let native_header = &fs::read(UVA227).unwrap()[..20];
    let patch_header = |offset: usize, byte: u8| {
        let mut header = native_header.to_vec();
        header[offset] = byte;
        [&header[..], b"\n: > created\n"].concat()
    };
    let format_error = "(os error 8); pass the path of a compiled program";
    let directory = TempDir::new().unwrap();
    for (program, content, message) in [
        ("./main", b"x = y > created;\n".to_vec(), format_error),
        ("main", b"x = y > created;\n".to_vec(), format_error),
        // An object file, and an executable for an unassigned machine type.
        ("./main", patch_header(16, 1), format_error),
        ("./main", patch_header(19, 0x77), format_error),
        ("./main", b"#!/bin/sh\r\n: > created\r\n".to_vec(), "so check its interpreter"),
    ] {
        write_executable(&directory.path().join("main"), content);
        let result =
            create_tester_command().arg(program).env("PATH", ".").current_dir(&directory).assert();
        result.code(2).stdout("").stderr(contains(message));
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
    }
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn thread_spawn_error_exits_2() {
    let huge_stack_size = (1_u64 << 60).to_string();
    let run = create_tester_command().arg(UVA227).env("RUST_MIN_STACK", huge_stack_size).assert();
    run.code(2).stdout("").stderr(contains("uva227-test: cannot start a thread"));
}

#[test]
fn help_and_version() {
    create_tester_command()
        .arg("--help")
        .assert()
        .success()
        .stdout(contains("uva227-test ./a.out"));
    let version = format!("uva227-test {}\n", env!("CARGO_PKG_VERSION"));
    create_tester_command().arg("--version").assert().success().stdout(version);
}

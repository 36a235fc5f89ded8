//! Tests both submissions, compiled as the judges compile them.

use crate::support::strategies::{any_board, create_seeded_config, lenient_puzzles};
use crate::support::{
    create_bundler_command, create_command, create_tester_command, fixtures, model,
};
use predicates::str::contains;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use tempfile::TempDir;

const RUST_SIZE_LIMIT: usize = 30_000;

/// Writes the submission to a new directory, and checks that it has fewer than `limit` bytes.
fn write_submission(language: &str, name: &str, limit: usize) -> TempDir {
    let directory = TempDir::new().unwrap();
    create_bundler_command()
        .args([language, "-o", name])
        .current_dir(&directory)
        .assert()
        .success()
        .stderr("");
    let size = fs::read(directory.path().join(name)).unwrap().len();
    assert!(size < limit, "{name} has {size} bytes");
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
    directory
}

/// Returns the compiler at `path` that `.ci/install` installs, after checking its `version`.
fn find_old_compiler(path: &str, version: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/old-compilers").join(path);
    create_command(&program).arg("--version").assert().success().stdout(contains(version));
    program
}

/// Inputs and expected outputs: the fixtures that `uva227-test` lacks, and one large file.
static CASES: LazyLock<Vec<(Vec<u8>, String)>> = LazyLock::new(|| {
    let mut runner = TestRunner::new(create_seeded_config());
    let chunks =
        (0..2_000).map(|_| lenient_puzzles(any_board()).new_tree(&mut runner).unwrap().current().0);
    let large = chunks.collect::<String>().into_bytes();
    let expected = model::solve(&large);
    assert!(expected.error.is_none() && expected.stdout.len() > 200_000);
    let fixtures = ["valid", "warned", "invalid"].into_iter().flat_map(fixtures::load_directory);
    let pair_with_output = |input: Vec<u8>| (input.clone(), model::solve_as_submission(&input));
    fixtures.map(|case| pair_with_output(case.input)).chain([(large, expected.stdout)]).collect()
});

fn compile_and_test(directory: &TempDir, compiler: impl AsRef<OsStr>, arguments: &str) {
    let program = format!("solution{}", std::env::consts::EXE_SUFFIX);
    let command_line = format!("{} {arguments}", compiler.as_ref().display());
    let mut compiler = create_command(compiler);
    compiler.args(arguments.split(' ')).args(["-o", &program]).current_dir(directory);
    compiler.assert().success().stderr("");
    create_tester_command().arg(directory.path().join(&program)).assert().success();
    for (input, answers) in CASES.iter() {
        let run =
            create_command(directory.path().join(&program)).write_stdin(input.clone()).assert();
        run.append_context("compiled with", command_line.clone())
            .success()
            .stdout(answers.clone())
            .stderr("");
    }
}

#[test]
fn rust_submission_passes_in_every_edition() {
    let directory = write_submission("rust", "main.rs", RUST_SIZE_LIMIT);
    for edition in [2015, 2018, 2021, 2024] {
        compile_and_test(
            &directory,
            "rustc",
            &format!("-O -D warnings --edition {edition} main.rs"),
        );
    }
}

#[test]
#[ignore = "needs rustc 1.75; .ci/run runs this test"]
fn rust_submission_passes_on_rust_1_75() {
    let directory = write_submission("rust", "main.rs", RUST_SIZE_LIMIT);
    let rustc = find_old_compiler("rust-1.75/bin/rustc", "rustc 1.75.0");
    for edition in [2015, 2018, 2021] {
        compile_and_test(
            &directory,
            &rustc,
            &format!("-O -D warnings --edition {edition} main.rs"),
        );
    }
}

#[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
mod c {
    use super::*;

    const C_SIZE_LIMIT: usize = 20_000;
    /// The compilers of onlinejudge.org, each with its language standard.
    const LANGUAGES: [(&str, &str); 3] =
        [("gcc", "-ansi"), ("g++", "-std=gnu++98"), ("g++", "-std=c++11")];
    const FLAGS: &str = "-lm -lcrypt -O2 -pipe -DONLINE_JUDGE";

    #[test]
    fn c_submission_passes_and_reports_an_unsupported_platform() {
        let directory = write_submission("c", "227.c", C_SIZE_LIMIT);
        compile_and_test(&directory, "cc", "-O2 227.c");
        for undefine_flag in ["-U__x86_64__", "-U__linux__"] {
            let run = create_command("cc")
                .args(["-E", undefine_flag, "227.c"])
                .current_dir(&directory)
                .assert();
            run.failure().stderr(contains("can be submitted, but compiles only on x86-64 Linux"));
        }
    }

    #[test]
    #[ignore = "needs gcc, g++, a static libc and libcrypt; .ci/run runs this test"]
    fn c_submission_passes_with_each_flag_set_and_link_mode() {
        let directory = write_submission("c", "227.c", C_SIZE_LIMIT);
        for (compiler, standard) in LANGUAGES {
            for linking in ["-fPIE -pie", "-fno-PIE -no-pie", "-static"] {
                compile_and_test(
                    &directory,
                    compiler,
                    &format!("{standard} {linking} 227.c {FLAGS}"),
                );
            }
        }
    }

    /// The judge has gcc 5.3, but conda-forge has none older than this.
    #[test]
    #[ignore = "needs gcc 7.3; .ci/run runs this test"]
    fn c_submission_passes_with_each_flag_set_on_gcc_7_3() {
        let directory = write_submission("c", "227.c", C_SIZE_LIMIT);
        for (compiler, standard) in LANGUAGES {
            let path = format!("gcc-7.3/bin/x86_64-conda_cos6-linux-gnu-{compiler}");
            let compiler = find_old_compiler(&path, " 7.3.0");
            compile_and_test(&directory, compiler, &format!("{standard} 227.c {FLAGS}"));
        }
    }
}

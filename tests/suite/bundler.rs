//! The arguments of `uva227-bundle`, and which files it writes.

use crate::support::uva227_bundle;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;
use tempfile::TempDir;

/// How both files start.
const TITLE: &str = "UVa 227 \"Puzzle\". Generated ";

fn stdout(language: &str) -> String {
    let run = uva227_bundle().args([language, "-o", "-"]).assert().success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// Writes a submission over `old`, and gives what the file then holds.
fn write_over(language: &str, old: &[u8]) -> (Assert, Vec<u8>) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("main");
    fs::write(&path, old).unwrap();
    let run = uva227_bundle().args([language, "--output", "main"]).current_dir(&folder).assert();
    (run.stdout(""), fs::read(path).unwrap())
}

#[test]
fn the_c_file_is_the_committed_one_and_needs_no_compiler() {
    let committed = include_str!("../../src/bin/uva227-bundle/227.c");
    assert!(committed.starts_with(&format!("/* {TITLE}with rustc 1.")));
    let run = uva227_bundle().arg("c").envs([("PATH", ""), ("TMPDIR", "missing")]).assert();
    run.success().stdout(committed).stderr("");
}

#[test]
fn an_empty_or_equal_file_ends_up_with_what_stdout_would_get() {
    for (language, end) in [("rust", "\n\tlet _ = solve();\n}\n"), ("c", "\n#endif\n")] {
        let text = stdout(language);
        assert!(text.contains(TITLE) && text.ends_with(end));
        for old in ["", &text] {
            let (run, new) = write_over(language, old.as_bytes());
            run.success().stderr("");
            assert_eq!(new, text.as_bytes());
        }
    }
}

#[test]
fn any_other_file_stays_as_it_is() {
    for (language, other) in [("rust", "c"), ("c", "rust")] {
        let text = stdout(language);
        let first_line = text.lines().next().unwrap();
        for old in [
            &b"fn main() {}\n"[..],
            b"\n",
            b"\xff\xfef\0n\0",
            format!("{first_line}\nfn mine() {{}}\n").as_bytes(),
            format!("{text}fn mine() {{}}\n").as_bytes(),
            format!("fn mine() {{}}\n{text}").as_bytes(),
            text.replace("1 << 16", "1 << 17").as_bytes(),
            text.trim_end().as_bytes(),
            stdout(other).as_bytes(),
        ] {
            let (run, new) = write_over(language, old);
            let advice = contains("pick another name, or delete the file");
            run.code(2).stderr(starts_with("uva227-bundle: main exists").and(advice));
            assert_eq!(new, old);
        }
    }
}

#[test]
fn a_new_file_is_written_but_no_new_folder() {
    let folder = TempDir::new().unwrap();
    let write = |name| uva227_bundle().args(["-o", name, "rust"]).current_dir(&folder).assert();
    write("main.rs").success();
    assert_eq!(fs::read_to_string(folder.path().join("main.rs")).unwrap(), stdout("rust"));
    write("missing/main.rs").code(2).stderr(contains("cannot write missing/main.rs: "));
}

#[cfg(unix)]
#[test]
fn a_device_is_written_and_a_link_is_followed() {
    let write = |name| uva227_bundle().args(["rust", "-o", name]).assert();
    write("/dev/null").success().stdout("");
    write("/dev/stdout").success().stdout(stdout("rust"));

    let folder = TempDir::new().unwrap();
    let [mine, link] = ["mine.rs", "main.rs"].map(|name| folder.path().join(name));
    fs::write(&mine, "mine").unwrap();
    std::os::unix::fs::symlink(&mine, &link).unwrap();
    write(link.to_str().unwrap()).code(2);
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
}

#[test]
fn wrong_arguments_write_nothing() {
    for arguments in [&[][..], &["java"], &["rust", "c"], &["rust", "-o"], &["--fast"]] {
        uva227_bundle()
            .args(arguments)
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains("uva227-bundle --help"));
    }
}

#[test]
fn help_and_version() {
    uva227_bundle().arg("--help").assert().success().stdout(contains("uva227-bundle c -o 227.c"));
    let version = format!("uva227-bundle {}\n", env!("CARGO_PKG_VERSION"));
    uva227_bundle().arg("--version").assert().success().stdout(version);
}

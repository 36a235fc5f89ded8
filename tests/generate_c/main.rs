//! Generates the C submission that `uva227-bundle` embeds: the engine's assembly inside `judge.c`.
//! With `--check`, it writes nothing and fails if the file is out of date.

mod assembly;
mod inline;
mod rustc;

use rustc::Compiler;
use std::error::Error;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

const OUTPUT_PATH: &str = "src/bin/uva227-bundle/227.c";
const COMMAND: &str = "cargo run --example generate-c";

fn main() -> ExitCode {
    run(&Vec::from_iter(env::args_os().skip(1)), Path::new(env!("CARGO_MANIFEST_DIR")))
}

/// Runs the generator with `arguments` in `project_directory`, and reports any error.
fn run(arguments: &[OsString], project_directory: &Path) -> ExitCode {
    let Err(error) = try_run(arguments, project_directory) else { return ExitCode::SUCCESS };
    eprintln!("generate-c: {error}");
    ExitCode::FAILURE
}

fn try_run(arguments: &[OsString], project_directory: &Path) -> Result<(), Box<dyn Error>> {
    let path = project_directory.join(OUTPUT_PATH);
    match arguments {
        [] => Ok(fs::write(path, generate_submission(project_directory)?)?),
        [flag] if flag == "--check" => check_file(&path, &generate_submission(project_directory)?),
        _ => Err(format!("usage: {COMMAND} [-- --check]").into()),
    }
}

fn generate_submission(project_directory: &Path) -> Result<String, Box<dyn Error>> {
    let compiler = Compiler::find(project_directory)?;
    let statements = assembly::make_portable(&compiler.compile_engine()?)?;
    Ok(include_str!("templates/judge.c")
        .replace("RUSTC", &compiler.query_version()?)
        .replace("COMMAND", COMMAND)
        .replace("ASSEMBLY", &inline::format_asm_block(&statements)))
}

/// Fails unless the content of the file at `path` is `expected`.
fn check_file(path: &Path, expected: &str) -> Result<(), Box<dyn Error>> {
    if fs::read(path).is_ok_and(|actual| actual == expected.as_bytes()) {
        return Ok(());
    }
    Err(format!("{OUTPUT_PATH} is out of date; run: {COMMAND}").into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn check_fails_on_a_missing_or_changed_file_and_names_the_command() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("227.c");
        let get_message = || check_file(&path, "ret\n").unwrap_err().to_string();
        assert!(get_message().ends_with("run: cargo run --example generate-c"));
        fs::write(&path, "ret\nret\n").unwrap();
        assert!(get_message().ends_with("run: cargo run --example generate-c"));
        check_file(&path, "ret\nret\n").unwrap();
    }

    #[test]
    fn errors_give_a_failure_status_and_a_remedy() {
        let directory = tempfile::tempdir().unwrap();
        for (arguments, remedy) in [
            (vec![], "run .ci/install"),
            (vec!["--check".into()], "run .ci/install"),
            (vec!["--unknown".into()], "usage: "),
        ] {
            assert_eq!(run(&arguments, directory.path()), ExitCode::FAILURE);
            let message = try_run(&arguments, directory.path()).unwrap_err().to_string();
            assert!(message.contains(remedy), "{message}");
        }
    }
}

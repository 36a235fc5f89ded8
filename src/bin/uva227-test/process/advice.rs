//! Suggests a fix for a program that cannot be started.

use super::lookup::{find_executable, find_file, find_program, is_bare_name};
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{MAIN_SEPARATOR, Path};

const EXAMPLE_PROGRAM: &str = if cfg!(windows) { r".\a.exe" } else { "./a.out" };
const NOT_EXECUTABLE: &str = "the file is not executable, so compile it, name its interpreter \
    (python3 main.py), or on Unix set its run bit (chmod +x)";

/// Returns the advice for `error`, which spawning `program` returned.
pub fn explain_spawn_error(program: &OsStr, error: &io::Error) -> String {
    let path = Path::new(program);
    let advice = match error.kind() {
        ErrorKind::WouldBlock | ErrorKind::OutOfMemory => {
            Some("check the system's limits on processes and memory".into())
        }
        _ if find_file(path).is_some() && find_executable(path).is_none() => {
            Some(NOT_EXECUTABLE.into())
        }
        ErrorKind::NotFound => explain_not_found(&program.to_string_lossy()),
        _ => None,
    };
    advice.unwrap_or_else(|| {
        format!(
            "pass the path of a compiled program, as in {EXAMPLE_PROGRAM}, or an interpreter and \
             its arguments, as in python3 main.py"
        )
    })
}

fn explain_not_found(program: &str) -> Option<String> {
    let is_path = !is_bare_name(program.as_ref());
    match find_file(Path::new(program)) {
        Some(_) if is_path => {
            Some("the file exists, so check its interpreter: the #! line must end in LF".into())
        }
        Some(file) => {
            let quote = if program.contains(' ') { "\"" } else { "" };
            let path = format!("{quote}.{MAIN_SEPARATOR}{}{quote}", file.display());
            Some(format!("the file is in the current directory, so type {path}"))
        }
        None if program.split_once(' ').is_some_and(|(word, _)| is_program(word.as_ref())) => {
            Some("if this is a program and its arguments, remove the quotes around them".into())
        }
        None => is_path.then(|| "the file does not exist, so check its path".into()),
    }
}

/// Returns whether `name` is an executable file, in `PATH` or in the current directory.
fn is_program(name: &Path) -> bool {
    find_program(name).or_else(|| find_executable(name)).is_some()
}

//! Finds the file that a program name refers to.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};

/// Returns the executable file that `program` names: a path, or a bare name in `PATH`.
pub fn find_program(program: &Path) -> Option<PathBuf> {
    if !is_bare_name(program) {
        return find_executable(program);
    }
    env::split_paths(&env::var_os("PATH")?)
        .find_map(|directory| find_executable(&directory.join(program)))
}

/// Returns whether `program` has no directory part.
pub fn is_bare_name(program: &Path) -> bool {
    program.parent() == Some(Path::new(""))
}

/// Returns the result of [`find_file`] if that file is executable.
pub fn find_executable(path: &Path) -> Option<PathBuf> {
    find_file(path).filter(|path| is_executable(path))
}

/// Returns `path` if it is a file, or else `path` with `.exe` if that is a file on Windows.
pub fn find_file(path: &Path) -> Option<PathBuf> {
    let mut executable = path.as_os_str().to_owned();
    executable.push(EXE_SUFFIX);
    [path.into(), PathBuf::from(executable)].into_iter().find(|path| path.is_file())
}

fn is_executable(path: &Path) -> bool {
    cfg_select! {
        unix => rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok(),
        _ => path.extension().is_some_and(|extension| {
            ["exe", "com", "bat", "cmd"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        }),
    }
}

//! Loads the fixtures under `fixtures/`. Adding files there adds a test case.

use std::fs;
use std::path::{Path, PathBuf};

pub struct Fixture {
    pub name: String,
    pub input: Vec<u8>,
    pub stdout: String,
    pub stderr: String,
}

pub fn resolve_path(directory: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(directory)
}

/// Loads the fixtures of `directory`. Panics if it is empty or has unexpected files.
pub fn load_directory(directory: &str) -> Vec<Fixture> {
    let files = list_files(&resolve_path(directory));
    let has_stderr = !["judge", "valid"].contains(&directory);
    let load_fixture = |input: &PathBuf| {
        let read_sibling = |extension| {
            let path = input.with_extension(extension);
            fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"))
        };
        Fixture {
            name: format!("{directory}/{}", input.file_stem().unwrap().to_string_lossy()),
            input: fs::read(input).unwrap(),
            stdout: read_sibling("out"),
            stderr: if has_stderr { read_sibling("err") } else { String::new() },
        }
    };
    let inputs = files.iter().filter(|path| path.extension().is_some_and(|e| e == "in"));
    let cases: Vec<_> = inputs.map(load_fixture).collect();
    assert!(!cases.is_empty(), "fixtures/{directory} has no cases");
    let files_per_case = if has_stderr { 3 } else { 2 };
    assert_eq!(
        files.len(),
        files_per_case * cases.len(),
        "fixtures/{directory} has unexpected files"
    );
    cases
}

/// Returns the sorted paths in `directory`, without the dotfiles of file managers and editors.
fn list_files(directory: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(directory).unwrap().map(Result::unwrap);
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut files: Vec<_> = visible.map(|entry| entry.path()).collect();
    files.sort();
    files
}

#[test]
fn dotfiles_are_skipped() {
    let directory = tempfile::tempdir().unwrap();
    for name in [".DS_Store", "._a.in", "a.in"] {
        fs::write(directory.path().join(name), "").unwrap();
    }
    assert_eq!(list_files(directory.path()), [directory.path().join("a.in")]);
}

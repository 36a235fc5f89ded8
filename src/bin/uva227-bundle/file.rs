//! Writes a submission to a file, without overwriting different content.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// The reason that the file was not written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "{0} exists, and differs from this submission; choose another name, or delete the file"
    )]
    Differs(PathBuf),
    #[error(
        "{0} exists, and cannot be read for comparison ({1}); choose another name, or delete the file"
    )]
    Read(PathBuf, io::Error),
    #[error("cannot write {0}: {1}")]
    Write(PathBuf, io::Error),
}

/// Writes `text` to `path` if that is a new or empty file, or a device. Succeeds without writing
/// if the file already contains `text`.
pub fn write_submission(path: &Path, text: &str) -> Result<(), Error> {
    let mut existing = Vec::new();
    // Reading a device or a pipe could block forever.
    if path.is_file() {
        // One extra byte detects a longer file.
        File::open(path)
            .and_then(|file| file.take(text.len() as u64 + 1).read_to_end(&mut existing))
            .map_err(|error| Error::Read(path.into(), error))?;
    }
    match &existing[..] {
        [] => write_or_roll_back(path, text).map_err(|error| Error::Write(path.into(), error)),
        existing if existing == text.as_bytes() => Ok(()),
        _ => Err(Error::Differs(path.into())),
    }
}

/// Writes `text` to `path`. On failure, removes a new file and truncates an existing one.
///
/// Renaming a temporary file instead would replace a symlink or a device.
fn write_or_roll_back(path: &Path, text: &str) -> io::Result<()> {
    let is_new = path.symlink_metadata().is_err();
    let mut file = File::create(path)?;
    file.write_all(text.as_bytes()).inspect_err(|_| {
        // The write error is the one to report. A device cannot be truncated.
        let _ = if is_new { fs::remove_file(path) } else { file.set_len(0) };
    })
}

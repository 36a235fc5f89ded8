//! Reads a pipe on a background thread, so that the solution never blocks on a write.

use crate::error::Error;
use std::io::Read;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// The bytes read from a pipe, in bounded memory.
pub struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    limit: usize,
    /// Never joined, because it runs until all writers close the pipe.
    reader: JoinHandle<()>,
}

impl Capture {
    /// Starts reading `pipe`. Keeps the first and the last `limit` bytes, and replaces any
    /// between them with an ellipsis.
    pub fn new(pipe: Option<impl Read + Send + 'static>, limit: usize) -> Result<Capture, Error> {
        let bytes = Arc::default();
        let shared_bytes = Arc::clone(&bytes);
        let reader = thread::Builder::new().spawn(move || {
            let Some(mut pipe) = pipe else { return };
            let mut buffer = vec![0; limit];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let mut bytes = lock(&shared_bytes);
                bytes.extend(&buffer[..length]);
                let tail_start = bytes.len().saturating_sub(limit);
                if tail_start > limit {
                    bytes.splice(limit..tail_start, *b"...");
                }
            }
        });
        Ok(Capture { bytes, limit, reader: reader.map_err(Error::Thread)? })
    }

    /// Returns the bytes read so far.
    pub fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        lock(&self.bytes)
    }

    /// Returns whether at least `limit` bytes have been read.
    pub fn is_full(&self) -> bool {
        self.bytes().len() >= self.limit
    }

    /// Returns whether the pipe has reached EOF.
    pub fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }
}

fn lock(bytes: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    bytes.lock().unwrap_or_else(PoisonError::into_inner)
}

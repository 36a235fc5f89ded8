//! Detects a test that hangs.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{process, thread};

/// A test or a process that makes no progress for this long is considered hung.
pub const TEST_TIMEOUT: Duration = Duration::from_mins(2);

/// A monitor thread for one test thread.
struct Monitor {
    has_progress: Arc<AtomicBool>,
    /// Stops the monitor when the test thread exits.
    _sender: Sender<()>,
}

impl Monitor {
    fn spawn() -> Monitor {
        let test_thread = thread::current();
        let has_progress = Arc::new(AtomicBool::new(true));
        let shared_flag = Arc::clone(&has_progress);
        let (_sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            while shared_flag.swap(false, Ordering::Relaxed) {
                if receiver.recv_timeout(TEST_TIMEOUT) != Err(RecvTimeoutError::Timeout) {
                    return;
                }
            }
            // The harness would capture `eprintln!`, and never print it.
            let _ = writeln!(io::stderr(), "{} timed out", test_thread.name().unwrap_or("a test"));
            process::exit(1);
        });
        Monitor { has_progress, _sender }
    }
}

/// Starts or resets the timeout of the current test. On expiry the whole suite exits, because a
/// single thread cannot be killed. Each entry point in [`super::library`] calls this.
pub fn reset_timeout() {
    thread_local!(static MONITOR: Monitor = Monitor::spawn());
    MONITOR.with(|monitor| monitor.has_progress.store(true, Ordering::Relaxed));
}

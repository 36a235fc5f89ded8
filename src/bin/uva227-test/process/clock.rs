//! Measures wall-clock time, excluding the time for which the tester is suspended.

use std::time::{Duration, Instant};

/// A longer interval between two ticks is a suspension, and counts as this much.
const MAX_TICK: Duration = Duration::from_millis(100);

/// A stopwatch that advances only on [`Clock::tick`].
pub struct Clock {
    elapsed: Duration,
    last_tick: Instant,
}

impl Clock {
    /// Creates a clock at zero.
    pub fn new() -> Clock {
        Clock { elapsed: Duration::ZERO, last_tick: Instant::now() }
    }

    /// Adds the time since the previous tick, up to [`MAX_TICK`].
    pub fn tick(&mut self) {
        let now = Instant::now();
        self.elapsed += (now - self.last_tick).min(MAX_TICK);
        self.last_tick = now;
    }

    /// Returns the sum of all ticks.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}

//! Puts off the signals that would end us, so that we can clean up first.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::signal;

use super::system;

#[cfg(unix)]
const ENDING: [i32; 4] = [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(windows)]
const ENDING: [i32; 2] = [signal::SIGINT, signal::SIGTERM];

/// The number of the signal that has come, or 0.
#[derive(Default)]
pub struct Signals(Arc<AtomicUsize>);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        for number in ENDING.into_iter().filter(|&number| !system::is_ignored(number)) {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        // The signal for `ulimit -f` would end the process. If it is caught, only the write fails.
        #[cfg(unix)]
        signal_hook::flag::register(signal::SIGXFSZ, Arc::default())?;
        Ok(Self(signal))
    }

    /// Fails once a signal has come.
    pub fn require_none(&self) -> io::Result<()> {
        match self.0.load(Ordering::Relaxed) {
            0 => Ok(()),
            _ => Err(io::Error::other("interrupted")),
        }
    }

    /// Ends the process, if a signal has come.
    pub fn obey(&self) -> io::Result<()> {
        match self.0.load(Ordering::Relaxed) {
            0 => Ok(()),
            number => system::die_of(number as i32),
        }
    }
}

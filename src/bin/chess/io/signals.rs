//! Puts off the signals that would end or stop us, so that we can clean up first.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use process_wrap::std::ChildWrapper;
use signal_hook::consts::signal;

use super::system;

#[cfg(unix)]
const ENDING: [i32; 4] = [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(windows)]
const ENDING: [i32; 2] = [signal::SIGINT, signal::SIGTERM];

/// The number of the signal that has come, or 0.
pub struct Signals(Arc<AtomicUsize>);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let signal = Arc::new(AtomicUsize::new(0));
        for number in ENDING.into_iter().filter(|&number| !system::is_ignored(number)) {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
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

/// Hears Ctrl-Z. A child in its own process group does not.
#[derive(Default)]
pub struct CtrlZ {
    #[cfg(unix)]
    is_pressed: Arc<std::sync::atomic::AtomicBool>,
    /// How long we have stood still in all. It is locked meanwhile, so that no thread sees the clock
    /// go on without it.
    stopped_for: Mutex<Duration>,
}

impl CtrlZ {
    pub fn catch() -> io::Result<Self> {
        let ctrl_z = Self::default();
        #[cfg(unix)]
        if !system::is_ignored(signal::SIGTSTP) {
            signal_hook::flag::register(signal::SIGTSTP, Arc::clone(&ctrl_z.is_pressed))?;
        }
        Ok(ctrl_z)
    }

    pub fn stopped_for(&self) -> Duration {
        *self.stopped_for.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// After Ctrl-Z, this stops `child` and us, and returns once both go on.
    #[cfg(unix)]
    pub fn obey(&self, child: &dyn ChildWrapper) -> io::Result<()> {
        if !self.is_pressed.swap(false, Ordering::Relaxed) {
            return Ok(());
        }
        let mut stopped_for = self.stopped_for.lock().unwrap_or_else(PoisonError::into_inner);
        let start = std::time::Instant::now();
        // The two signals to the child fail if it has just ended.
        let _ = child.signal(signal::SIGSTOP);
        signal_hook::low_level::emulate_default_handler(signal::SIGTSTP)?;
        let _ = child.signal(signal::SIGCONT);
        *stopped_for += start.elapsed();
        Ok(())
    }

    /// Windows does not stop programs.
    #[cfg(windows)]
    pub fn obey(&self, _child: &dyn ChildWrapper) -> io::Result<()> {
        Ok(())
    }
}

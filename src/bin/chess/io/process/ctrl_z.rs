//! Hears Ctrl-Z, and stops the programs too. In their own process groups, they do not hear it.

use std::io;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

#[derive(Default)]
pub struct CtrlZ {
    #[cfg(unix)]
    is_pressed: std::sync::Arc<std::sync::atomic::AtomicBool>,
    /// How long we have stood still in all. It is locked meanwhile, so that no thread sees the clock
    /// go on without it.
    stopped_for: Mutex<Duration>,
}

impl CtrlZ {
    pub fn stopped_for(&self) -> Duration {
        *self.stopped_for.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(unix)]
mod on_unix {
    use std::sync::atomic::Ordering;
    use std::time::Instant;

    use signal_hook::consts::SIGTSTP;

    use super::*;
    use crate::io::process::descendants;
    use crate::io::system;

    impl CtrlZ {
        pub fn catch() -> io::Result<Self> {
            let ctrl_z = Self::default();
            if !system::is_ignored(SIGTSTP) {
                signal_hook::flag::register(SIGTSTP, ctrl_z.is_pressed.clone())?;
            }
            Ok(ctrl_z)
        }

        /// After Ctrl-Z, this stops every program and us, and returns once all go on.
        pub fn obey(&self) -> io::Result<()> {
            if !self.is_pressed.swap(false, Ordering::Relaxed) {
                return Ok(());
            }
            let mut stopped_for = self.stopped_for.lock().unwrap_or_else(PoisonError::into_inner);
            let start = Instant::now();
            descendants::while_all_are_stopped(|| {
                signal_hook::low_level::emulate_default_handler(SIGTSTP)
            })?;
            *stopped_for += start.elapsed();
            Ok(())
        }
    }
}

/// Windows does not stop programs.
#[cfg(windows)]
impl CtrlZ {
    pub fn catch() -> io::Result<Self> {
        Ok(Self::default())
    }

    pub fn obey(&self) -> io::Result<()> {
        Ok(())
    }
}

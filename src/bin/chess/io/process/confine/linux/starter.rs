//! A thread that stays under one filter of system calls, and starts other threads. They inherit the
//! filter. To load it anew for each would take longer than most programs run.

use std::sync::mpsc::{self, Sender};
use std::{io, thread};

type Task = Box<dyn FnOnce() + Send>;

/// Its thread ends when this is dropped.
pub struct Starter(Sender<Task>);

impl Starter {
    /// The thread first calls `restrict`, and takes no task if that fails.
    pub fn new(restrict: impl FnOnce() -> io::Result<()> + Send + 'static) -> io::Result<Self> {
        let (sender, tasks) = mpsc::channel::<Task>();
        let (report, outcome) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let _ = report.send(restrict());
            for task in tasks {
                // If this fails, the task is dropped, and `run` says so.
                let _ = thread::Builder::new().spawn(task);
            }
        })?;
        outcome.recv().map_err(no_thread)??;
        Ok(Self(sender))
    }

    /// Calls `task` on a new thread under the filter, and waits for its result.
    pub fn run<T: Send + 'static>(
        &self,
        task: impl FnOnce() -> io::Result<T> + Send + 'static,
    ) -> io::Result<T> {
        let (report, outcome) = mpsc::channel();
        self.0.send(Box::new(move || drop(report.send(task())))).map_err(no_thread)?;
        outcome.recv().map_err(no_thread)?
    }
}

fn no_thread<E>(_error: E) -> io::Error {
    io::Error::other("no thread can be started")
}

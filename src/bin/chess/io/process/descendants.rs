//! Finds the processes that a program has started. Unless it is confined, its process group is not
//! enough, since `timeout` and `setsid` leave that.

use std::collections::{BTreeSet, HashSet};
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use process_wrap::std::ChildWrapper;
use sysinfo::{
    Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind,
};

/// This variable names a program's workspace. Its children inherit it, and so it shows whose they are
/// even after their parent has ended.
pub const MARK: &str = "CHESS_WORKSPACE";

/// A process may start another while it is being ended, so this many sweeps are made at most.
const MOST_SWEEPS: usize = 10;

/// A child is started only while this is held for reading, and a sweep holds it for writing.
static STARTING: RwLock<()> = RwLock::new(());
/// The ids of the children that are no orphans.
static WATCHED: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

/// Makes each descendant our child once its parent has ended, so that even one without the mark is
/// found. Only Linux can.
pub fn adopt_orphans() -> io::Result<()> {
    // A shell may have left us children of its own, as with `> >(tee log)`.
    let system = all_processes(ProcessRefreshKind::nothing());
    let inherited = system.processes().values().filter(|process| is_our_child(process));
    watched().extend(inherited.map(|process| process.pid().as_u32()));
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    Ok(())
}

/// Calls `start` while no sweep runs, which would take a new child for an orphan.
pub fn between_sweeps<T>(start: impl FnOnce() -> T) -> T {
    let _starting = STARTING.read().unwrap_or_else(PoisonError::into_inner);
    start()
}

/// Until this is dropped, a child is known to be no orphan.
pub struct Watched(u32);

impl Watched {
    pub fn new(child: &dyn ChildWrapper) -> Self {
        watched().insert(child.id());
        Self(child.id())
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        watched().remove(&self.0);
    }
}

fn watched() -> MutexGuard<'static, BTreeSet<u32>> {
    WATCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends process `id`, each that bears the mark of `workspace`, each orphan of ours that bears no
/// mark, and all their descendants.
pub fn end_all(id: Option<u32>, workspace: &Path) {
    // On Windows the program is in a job, which no descendant can leave.
    if cfg!(windows) {
        return;
    }
    let _sweeping = STARTING.write().unwrap_or_else(PoisonError::into_inner);
    let watched = watched().clone();
    let mut mark = OsString::from(format!("{MARK}="));
    mark.push(workspace);
    let is_an_orphan =
        |process: &Process| is_our_child(process) && !watched.contains(&process.pid().as_u32());
    let is_to_end = |process: &Process| {
        let is_a_mark =
            |variable: &OsString| variable.as_encoded_bytes().starts_with(MARK.as_bytes());
        Some(process.pid().as_u32()) == id
            || process.environ().contains(&mark)
            || (is_an_orphan(process) && !process.environ().iter().any(is_a_mark))
    };
    for _ in 0..MOST_SWEEPS {
        let system = all_processes(ProcessRefreshKind::nothing().with_environ(UpdateKind::Always));
        let mut has_ended_one = false;
        for process in family(&system, is_to_end) {
            if process.status() != ProcessStatus::Zombie {
                has_ended_one |= process.kill();
            } else if is_an_orphan(process) {
                process.wait();
            }
        }
        if !has_ended_one {
            return;
        }
    }
}

#[cfg(unix)]
pub fn while_all_are_stopped<T>(job: impl FnOnce() -> T) -> T {
    use sysinfo::Signal;
    let _sweeping = STARTING.write().unwrap_or_else(PoisonError::into_inner);
    let send = |signal| {
        for process in family(&all_processes(ProcessRefreshKind::nothing()), is_our_child) {
            process.kill_with(signal);
        }
    };
    // The second time is for a process that was started during the first.
    send(Signal::Stop);
    send(Signal::Stop);
    let outcome = job();
    send(Signal::Continue);
    outcome
}

pub fn is_our_child(process: &Process) -> bool {
    process.parent().is_some_and(|parent| parent.as_u32() == std::process::id())
}

pub fn all_processes(details: ProcessRefreshKind) -> System {
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details.without_tasks());
    system
}

/// The processes that are roots, and their descendants.
pub fn family(
    system: &System,
    is_a_root: impl Fn(&Process) -> bool,
) -> impl Iterator<Item = &Process> {
    let all = system.processes();
    let mut members: HashSet<Pid> = HashSet::new();
    loop {
        let before = members.len();
        for (&id, process) in all {
            if is_a_root(process)
                || process.parent().is_some_and(|parent| members.contains(&parent))
            {
                members.insert(id);
            }
        }
        if members.len() == before {
            return all.values().filter(move |process| members.contains(&process.pid()));
        }
    }
}

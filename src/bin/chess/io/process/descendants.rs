//! Finds the processes that a program has started. Its process group is not enough, since `timeout`
//! and `setsid` leave that.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use sysinfo::{
    Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind,
};

/// This variable names a program's workspace. Its children inherit it, and so it shows whose they are
/// even after their parent has ended.
pub const MARK: &str = "CHESS_WORKSPACE";

/// A process may start another while it is being ended, so this many sweeps are made at most.
const MOST_SWEEPS: usize = 10;

/// What a process and its descendants use.
#[derive(Default)]
pub struct Usage {
    pub bytes: u64,
    pub busy_time: Duration,
}

pub fn usage_of(id: u32) -> Usage {
    let system = all_processes(ProcessRefreshKind::nothing().with_memory().with_cpu());
    let mut usage = Usage::default();
    for process in family(&system, |process| process.pid().as_u32() == id) {
        usage.bytes += process.memory();
        usage.busy_time += Duration::from_millis(process.accumulated_cpu_time());
    }
    usage
}

/// Ends process `id`, each that bears the mark of `workspace`, and all their descendants.
pub fn end_all(id: Option<u32>, workspace: &Path) {
    // On Windows the program is in a job, which no descendant can leave.
    if cfg!(windows) {
        return;
    }
    let mut mark = OsString::from(format!("{MARK}="));
    mark.push(workspace);
    let is_ours =
        |process: &Process| Some(process.pid().as_u32()) == id || process.environ().contains(&mark);
    for _ in 0..MOST_SWEEPS {
        let system = all_processes(ProcessRefreshKind::nothing().with_environ(UpdateKind::Always));
        let mut has_ended_one = false;
        for process in family(&system, is_ours) {
            if process.status() != ProcessStatus::Zombie {
                has_ended_one |= process.kill();
            }
        }
        if !has_ended_one {
            return;
        }
    }
}

fn all_processes(details: ProcessRefreshKind) -> System {
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details.without_tasks());
    system
}

/// The processes that are roots, and their descendants.
fn family(system: &System, is_a_root: impl Fn(&Process) -> bool) -> impl Iterator<Item = &Process> {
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

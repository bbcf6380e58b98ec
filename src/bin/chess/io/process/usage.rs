//! What a program and its descendants use. Only Linux tells what they share, and how long they have
//! waited for a processor.

use std::fs;
use std::io::ErrorKind;
use std::time::Duration;

use sysinfo::ProcessRefreshKind;

use super::descendants::{all_processes, family};

pub struct Usage {
    /// The time on all processors together.
    pub busy_time: Duration,
    processes: Vec<Member>,
}

struct Member {
    id: u32,
    /// The memory that it holds, with all that it shares.
    bytes: u64,
}

impl Usage {
    pub fn of(id: u32) -> Self {
        let system = all_processes(ProcessRefreshKind::nothing().with_memory().with_cpu());
        let mut usage = Self { busy_time: Duration::ZERO, processes: Vec::new() };
        for process in family(&system, |process| process.pid().as_u32() == id) {
            usage.busy_time += Duration::from_millis(process.accumulated_cpu_time());
            usage.processes.push(Member { id: process.pid().as_u32(), bytes: process.memory() });
        }
        usage
    }

    /// Memory that forks share counts once. That is slow to find out, and so is asked last.
    pub fn holds_more_than(&self, bytes: u64) -> bool {
        let own_share = |member: &Member| share_of_memory(member.id).unwrap_or(member.bytes);
        self.processes.iter().map(|member| member.bytes).sum::<u64>() > bytes
            && self.processes.iter().map(own_share).sum::<u64>() > bytes
    }

    /// The longest time that one of the threads was ready to run, but others had the processors.
    pub fn time_kept_waiting(&self) -> Duration {
        let threads_of = |member: &Member| fs::read_dir(format!("/proc/{}/task", member.id));
        let threads = self.processes.iter().flat_map(threads_of).flatten().flatten();
        let waits = threads.filter_map(|thread| {
            let times = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            times.split(' ').nth(1)?.parse().ok()
        });
        Duration::from_nanos(waits.max().unwrap_or_default())
    }
}

/// The bytes in a line such as `Pss:   1234 kB`, or `None` if the system does not tell.
fn share_of_memory(id: u32) -> Option<u64> {
    let totals = match fs::read_to_string(format!("/proc/{id}/smaps_rollup")) {
        Ok(totals) => totals,
        Err(error) if error.kind() == ErrorKind::PermissionDenied || !cfg!(target_os = "linux") => {
            return None;
        }
        Err(_) => String::new(),
    };
    // A process that has just ended has no such line, and holds nothing.
    let Some(line) = totals.lines().find_map(|line| line.strip_prefix("Pss:")) else {
        return Some(0);
    };
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

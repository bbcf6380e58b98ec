//! What a program and its descendants use. Only Linux tells what they share, which files they have
//! open, and how long they have waited for a processor.

use std::fs;
use std::io::ErrorKind;
use std::time::Duration;

use sysinfo::{Process, ProcessRefreshKind, ProcessStatus};

use super::confine::Enclosure;
use super::descendants::{all_processes, family, is_our_child};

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
    /// The orphans in its `enclosure`, which have become our children, count too.
    pub fn of(id: u32, enclosure: Option<&Enclosure>) -> Self {
        let is_of_the_run = |process: &Process| {
            let its_id = process.pid().as_u32();
            let is_enclosed = || enclosure.is_some_and(|enclosure| enclosure.holds(its_id));
            its_id == id
                || (is_our_child(process)
                    && process.status() != ProcessStatus::Zombie
                    && is_enclosed())
        };
        let system = all_processes(ProcessRefreshKind::nothing().with_memory().with_cpu());
        let mut usage = Self { busy_time: Duration::ZERO, processes: Vec::new() };
        for process in family(&system, is_of_the_run) {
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

    /// A file that is open in several processes counts once.
    #[cfg(unix)]
    pub fn bytes_in_unlinked_files(&self) -> u64 {
        use std::collections::HashSet;
        use std::os::unix::fs::MetadataExt;
        let open_in = |member: &Member| fs::read_dir(format!("/proc/{}/fd", member.id));
        let links = self.processes.iter().flat_map(open_in).flatten().flatten();
        let mut seen = HashSet::new();
        links
            .flat_map(|link| fs::metadata(link.path()))
            .filter(|file| file.nlink() == 0 && seen.insert((file.dev(), file.ino())))
            .fold(0, |bytes, file| bytes.saturating_add(file.len()))
    }

    /// On Windows an open file keeps its name.
    #[cfg(windows)]
    pub const fn bytes_in_unlinked_files(&self) -> u64 {
        0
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

/// Has the kernel end process `id`, and each that it starts, once it has been busy for longer than any
/// run of this `time` can be. That is for the case that we are killed, and watch it no more.
#[cfg(target_os = "linux")]
pub fn bound_busy_time(id: u32, time: Duration) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    const SECONDS_TO_SPARE: u64 = 2;
    let processors = rustix::thread::sched_getaffinity(None).map_or(1, |set| set.count());
    let seconds = time.as_secs().saturating_add(SECONDS_TO_SPARE).checked_mul(processors.into());
    if let Some(process) = Pid::from_raw(id.cast_signed()) {
        // This fails if the process has ended, or if the user's own limit is lower.
        let _ =
            prlimit(Some(process), Resource::Cpu, Rlimit { current: seconds, maximum: seconds });
    }
}

#[cfg(not(target_os = "linux"))]
pub const fn bound_busy_time(_id: u32, _time: Duration) {}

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

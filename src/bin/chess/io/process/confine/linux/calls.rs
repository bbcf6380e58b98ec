//! Keeps a thread from the system calls that reach past Landlock, by seccomp. That works in the same
//! way on every kernel.

use std::collections::BTreeMap;
use std::io;

use rustix::process::Pid;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Role;

/// The crate `libc` lacks these calls on some processors. Each has one number on all.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
const FILE_SETATTR: i64 = 469;
/// On x86-64, a call may have a second number, with this bit.
const X32: i64 = 0x4000_0000;

/// A system call, or only some uses of it.
struct Call {
    number: i64,
    only_if: Option<Argument>,
}

/// A test of the lower 32 bits of an argument.
struct Argument {
    index: u8,
    comparison: SeccompCmpOp,
    value: u64,
}

fn always<const N: usize>(numbers: [i64; N]) -> [Call; N] {
    numbers.map(|number| Call { number, only_if: None })
}

fn unless(number: i64, index: u8, allowed: i32) -> Call {
    let only_if = Argument { index, comparison: SeccompCmpOp::Ne, value: bits(allowed) };
    Call { number, only_if: Some(only_if) }
}

/// The call, if the argument's bits under `mask` are `value`.
fn with_bits(number: i64, index: u8, mask: i32, value: i32) -> Call {
    let comparison = SeccompCmpOp::MaskedEq(bits(mask));
    Call { number, only_if: Some(Argument { index, comparison, value: bits(value) }) }
}

fn bits(value: i32) -> u64 {
    value.cast_unsigned().into()
}

pub fn restrict(role: Role, group: Pid) -> io::Result<()> {
    let mut refused = Vec::new();
    refused.extend(connections());
    refused.extend(ways_out_of(group));
    refused.extend(changes_to_other_processes());
    if role == Role::Program {
        refused.extend(signals());
        refused.extend(ways_to_empty_a_file());
        // A filter cannot see a path. Python's `shutil.copy` sets the mode of its own copy, and
        // would stop at an error. So these calls do nothing, and report success.
        answer(changes_to_attributes(), 0)?;
    }
    answer(refused, libc::EPERM)?;
    // A filter cannot see the flags of these calls. After this answer, libraries use the older ones.
    answer(always([libc::SYS_clone3, libc::SYS_openat2]).into(), libc::ENOSYS)
}

/// Sockets, and what processes share by a number or a name.
fn connections() -> Vec<Call> {
    let mut calls = Vec::from(always([libc::SYS_socket, libc::SYS_io_uring_setup]));
    // Java needs a pair of streams. A pair for datagrams could send to any address.
    calls.push(unless(libc::SYS_socketpair, 0, libc::AF_UNIX));
    calls.push(with_bits(libc::SYS_socketpair, 1, libc::SOCK_DGRAM, libc::SOCK_DGRAM));
    calls.extend(always([libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl]));
    calls.extend(always([libc::SYS_msgget, libc::SYS_msgsnd, libc::SYS_msgrcv, libc::SYS_msgctl]));
    calls.extend(always([libc::SYS_semget, libc::SYS_semop, libc::SYS_semtimedop]));
    calls.extend(always([libc::SYS_semctl, libc::SYS_mq_open, libc::SYS_mq_unlink]));
    calls.extend(always([libc::SYS_keyctl, libc::SYS_add_key, libc::SYS_request_key]));
    calls
}

fn ways_out_of(group: Pid) -> Vec<Call> {
    let mut calls = Vec::from(always([libc::SYS_setsid]));
    calls.push(unless(libc::SYS_setpgid, 1, group.as_raw_pid()));
    // In a new namespace, the group's number would mean another group.
    calls.push(with_bits(libc::SYS_unshare, 0, libc::CLONE_NEWPID, libc::CLONE_NEWPID));
    calls.push(with_bits(libc::SYS_clone, 0, libc::CLONE_NEWPID, libc::CLONE_NEWPID));
    calls
}

/// Limits, priorities and processors. For each call, process 0 is the caller.
fn changes_to_other_processes() -> Vec<Call> {
    const PRIO_PROCESS: i32 = 0;
    let mut calls = Vec::from(always([libc::SYS_ioprio_set]));
    calls.push(unless(libc::SYS_setpriority, 0, PRIO_PROCESS));
    calls.push(unless(libc::SYS_setpriority, 1, 0));
    let by_process = [
        libc::SYS_prlimit64,
        libc::SYS_sched_setaffinity,
        libc::SYS_sched_setattr,
        libc::SYS_sched_setparam,
        libc::SYS_sched_setscheduler,
    ];
    calls.extend(by_process.map(|number| unless(number, 0, 0)));
    calls
}

/// For `kill`, process 0 is the caller's group. A signal to a thread stays possible: `abort` sends
/// one, and a filter cannot tell whose thread it is.
fn signals() -> Vec<Call> {
    let mut calls = vec![unless(libc::SYS_kill, 0, 0)];
    calls.extend(always([
        libc::SYS_pidfd_send_signal,
        libc::SYS_rt_sigqueueinfo,
        libc::SYS_rt_tgsigqueueinfo,
    ]));
    calls
}

/// Before Linux 6.2, Landlock lets these empty a file that may not be written.
fn ways_to_empty_a_file() -> Vec<Call> {
    let only_reading = |number, index| {
        with_bits(number, index, libc::O_ACCMODE | libc::O_TRUNC, libc::O_RDONLY | libc::O_TRUNC)
    };
    let mut calls = Vec::from(always([libc::SYS_truncate]));
    calls.push(only_reading(libc::SYS_openat, 2));
    #[cfg(target_arch = "x86_64")]
    calls.push(only_reading(libc::SYS_open, 1));
    calls
}

/// Modes, owners, times and extended attributes, none of which Landlock governs.
fn changes_to_attributes() -> Vec<Call> {
    let mut calls = Vec::from(always([libc::SYS_fchmod, libc::SYS_fchmodat, FCHMODAT2]));
    calls.extend(always([libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat]));
    calls.extend(always([libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr]));
    calls.extend(always([libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr]));
    calls.extend(always([SETXATTRAT, REMOVEXATTRAT, FILE_SETATTR]));
    #[cfg(target_arch = "x86_64")]
    {
        calls.extend(always([libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown]));
        calls.extend(always([libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat]));
    }
    calls
}

/// From now on the kernel answers these `calls` with `error`, and does not carry them out.
fn answer(calls: Vec<Call>, error: i32) -> io::Result<()> {
    let filter = filter(calls, error).map_err(io::Error::other)?;
    seccompiler::apply_filter(&filter).map_err(io::Error::other)
}

fn filter(calls: Vec<Call>, error: i32) -> Result<BpfProgram, seccompiler::BackendError> {
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
    for Call { number, only_if } in calls {
        let of_the_call = rules.entry(number).or_default();
        if let Some(Argument { index, comparison, value }) = only_if {
            let test = SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value)?;
            of_the_call.push(SeccompRule::new(vec![test])?);
        }
    }
    if cfg!(target_arch = "x86_64") {
        let second_numbers: Vec<i64> = rules.keys().map(|number| number | X32).collect();
        rules.extend(second_numbers.into_iter().map(|number| (number, Vec::new())));
    }
    let answer = SeccompAction::Errno(error.cast_unsigned());
    let processor = std::env::consts::ARCH.try_into()?;
    SeccompFilter::new(rules, SeccompAction::Allow, answer, processor)?.try_into()
}

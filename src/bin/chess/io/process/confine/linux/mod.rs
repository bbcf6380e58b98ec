//! Confines processes without any privilege. The rules for `files` and for `calls` hold for one
//! thread and all that it starts.

mod calls;
mod files;
mod starter;

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{fs, io};

use rustix::io::retry_on_intr;
use rustix::process::{
    DumpableBehavior, Pid, Signal, WaitOptions, kill_process_group, set_dumpable_behavior, waitpgid,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

use super::Role;
use starter::Starter;

/// Where the processes of one workspace run, one job after another. All are in one process group,
/// which none can leave.
pub struct Enclosure {
    readable: Vec<PathBuf>,
    group: Pid,
    of_compilers: Starter,
    of_programs: Starter,
}

impl Enclosure {
    pub fn new(readable: Vec<PathBuf>) -> io::Result<Self> {
        // Otherwise a program could read our environment and our memory through `/proc`.
        set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        let group = empty_group()?;
        let starter = |role| {
            Starter::new(move || {
                drop_privileges()?;
                calls::restrict(role, group)
            })
        };
        let of_compilers = starter(Role::Compiler)?;
        let of_programs = starter(Role::Program)?;
        // This fails at once if there is no Landlock.
        of_programs.run(|| files::restrict(Path::new("/dev/null"), &[]))?;
        Ok(Self { readable, group, of_compilers, of_programs })
    }

    /// Starts `command`, which may write only in `folder`.
    pub fn spawn(&self, mut command: Command, role: Role, folder: &Path) -> io::Result<Child> {
        command.process_group(self.group.as_raw_pid());
        let folder = folder.to_owned();
        let readable = self.readable.clone();
        let starter = match role {
            Role::Compiler => &self.of_compilers,
            Role::Program => &self.of_programs,
        };
        starter.run(move || {
            files::restrict(&folder, &readable)?;
            command.spawn()
        })
    }

    /// Whether `process` is in the group. The `getpgid` of `rustix` would panic for one whose group is 0.
    pub fn holds(&self, process: u32) -> bool {
        // The line is like `71 (a.out) R 60 65`, with the parent and the group after the state.
        let line = fs::read(format!("/proc/{process}/stat")).unwrap_or_default();
        let line = String::from_utf8_lossy(&line);
        let group = line.rsplit(')').next().and_then(|rest| rest.split_whitespace().nth(2));
        group.and_then(|group| group.parse().ok()) == Some(self.group.as_raw_pid())
    }

    pub fn end_all(&self) {
        // This fails if nothing is left to end.
        let _ = kill_process_group(self.group, Signal::KILL);
    }
}

impl Drop for Enclosure {
    fn drop(&mut self) {
        self.end_all();
        while retry_on_intr(|| waitpgid(self.group, WaitOptions::empty())).is_ok() {}
    }
}

/// Makes the group before any program starts, since the filter cannot let a program make one and
/// forbid that to its children. The group lasts until we wait for its leader, which is ended at once.
fn empty_group() -> io::Result<Pid> {
    let mut command = Command::new("/proc/self/exe");
    command.arg("--version").stdin(Stdio::null()).stdout(Stdio::null()).process_group(0);
    let mut leader = command.spawn()?;
    leader.kill()?;
    Ok(Pid::from_child(&leader))
}

/// Root's privileges would let a program read the environment of any process. It keeps only the one
/// to pass the modes of files, since the tools may be another user's.
fn drop_privileges() -> io::Result<()> {
    let mut privileges = capabilities(None)?;
    privileges.permitted &= CapabilitySet::DAC_OVERRIDE;
    privileges.effective &= CapabilitySet::DAC_OVERRIDE;
    privileges.inheritable = CapabilitySet::empty();
    Ok(set_capabilities(None, privileges)?)
}

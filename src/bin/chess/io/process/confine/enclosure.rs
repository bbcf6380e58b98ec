//! Stands in for `linux` on a system where no program can be confined. So this type has no value.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use super::Role;

pub enum Enclosure {}

impl Enclosure {
    pub fn new(_readable: Vec<PathBuf>) -> io::Result<Self> {
        Err(io::Error::other("that takes Linux, on x86-64 or ARM64"))
    }

    pub fn spawn(&self, _command: Command, _role: Role, _folder: &Path) -> io::Result<Child> {
        match *self {}
    }

    pub const fn holds(&self, _process: u32) -> bool {
        match *self {}
    }

    pub const fn end_all(&self) {
        match *self {}
    }
}

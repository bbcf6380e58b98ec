//! Tries each language's tools once under confinement, so that no student is blamed if they fail there.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};

use crate::io::console;
use crate::io::process::Supervisor;
use crate::io::temporary::TemporaryFolder;
use crate::sources::{Language, Programs};
use crate::tester::{Policy, Subject, try_out};

/// For each language that has been tried, why it does not work.
#[derive(Default)]
pub struct SelfTests(Mutex<HashMap<Language, Option<String>>>);

impl SelfTests {
    /// Why no program in this `language` can be tested, if that is so.
    pub fn trouble_with(
        &self,
        language: Language,
        policy: &Policy,
        supervisor: &Supervisor,
    ) -> Option<String> {
        if !supervisor.is_confining() {
            return None;
        }
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let trouble = known.entry(language).or_insert_with(|| {
            let why = try_the_tools(language, policy, supervisor).err()?;
            let trouble =
                format!("the marker's tools fail on a program of ours under confinement: {why:#}");
            if supervisor.signals.require_none().is_ok() {
                console::note(format_args!("warning: {}", console::printable(&trouble)));
            }
            Some(trouble)
        });
        trouble.clone()
    }
}

fn try_the_tools(language: Language, policy: &Policy, supervisor: &Supervisor) -> Result<()> {
    let (name, code) = match language {
        Language::C => ("least.c", "#include <stdio.h>\nint main(void) { return 0; }\n"),
        Language::Cpp => ("least.cpp", "#include <iostream>\nint main() { std::cout << 1; }\n"),
        Language::Java => {
            ("Least.java", "class Least { public static void main(String[] a) {} }\n")
        }
        Language::Python => ("least.py", "import math, random\n"),
    };
    let folder = TemporaryFolder::new("chess-mark-")?;
    fs::write(folder.path().join(name), code)?;
    let source =
        Programs::find(folder.path(), Path::new("")).sources().next().context("it is lost")?;
    try_out(&Subject::handed_in(source, &[]), policy, supervisor)
}

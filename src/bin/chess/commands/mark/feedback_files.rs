//! Names and writes the file that each student gets.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tromino::class::Student;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::roster::Person;
use crate::io::console::{self, is_unprintable, shown};
use crate::io::replace::replace_at_once;

/// A student's name and id each take at most this many bytes of a file's name.
const MOST_BYTES: usize = 100;
/// Windows takes these for devices, also with a digit or an extension after them.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// The path of each student's file, in the order of the class.
pub struct FeedbackFiles(Vec<PathBuf>);

impl FeedbackFiles {
    pub fn new(output: &Path, people: &[&Person]) -> Result<Self> {
        let folder = output.join("feedback");
        fs::create_dir(&folder)
            .with_context(|| format!("cannot make the folder {}", shown(&folder)))?;

        // Windows and macOS do not tell capitals from small letters.
        let mut namesakes: HashMap<String, usize> = HashMap::new();
        for person in people {
            *namesakes.entry(safe(&person.name).to_lowercase()).or_default() += 1;
        }
        let mut taken = HashSet::new();
        let mut paths = Vec::new();
        for Person { name, id, .. } in people {
            let mut stem = safe(name);
            if namesakes[&stem.to_lowercase()] > 1 && !id.is_empty() {
                stem += &format!(" ({})", safe(id));
            }
            let numbered = (2..).map(|number| format!("{stem} ({number})"));
            let mut stems = [stem.clone()].into_iter().chain(numbered);
            let free =
                stems.find(|stem| taken.insert(stem.to_lowercase())).expect("the numbers go on");
            paths.push(folder.join(free + ".txt"));
        }
        Ok(Self(paths))
    }

    pub fn write(&self, student: usize, text: &str) -> Result<()> {
        let path = &self.0[student];
        fs::write(path, text).with_context(|| format!("cannot write {}", shown(path)))
    }

    /// Packs the finished files under the names that the system's import takes, if it has one.
    pub fn pack(&self, path: &Path, people: &[&Person], students: &[Student]) -> Result<()> {
        if students.iter().all(|student| student.feedback_path.is_none()) {
            return Ok(());
        }
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut taken = HashSet::new();
        for (person, file) in people.iter().zip(&self.0).filter(|(_, file)| file.exists()) {
            // Under one name, one student would get the feedback of another.
            let name = students[person.submission].feedback_path.as_ref();
            let Some(name) = name.filter(|name| taken.insert(name.to_lowercase())) else {
                let who = shown(&person.name);
                let archive = shown(path);
                console::note(format_args!(
                    "warning: {archive} lacks {who}, for whom the import has no name of its own"
                ));
                continue;
            };
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(&fs::read(file)?)?;
        }
        replace_at_once(path, &zip.finish()?.into_inner())
            .with_context(|| format!("cannot write {}", shown(path)))
    }
}

/// `name` as the name of a file on any system.
pub fn safe(name: &str) -> String {
    let is_unsafe = |sign: char| is_unprintable(sign) || r#"<>:"/\|?*"#.contains(sign);
    let mut safe = name.replace(is_unsafe, "_");
    while safe.len() > MOST_BYTES {
        safe.pop();
    }
    let safe = safe.trim_matches([' ', '.']);
    let before_a_dot = safe.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let is_a_device = DEVICES.contains(&before_a_dot.trim_end_matches(char::is_numeric));
    if safe.is_empty() || is_a_device || safe.starts_with('-') {
        format!("_{safe}")
    } else {
        safe.to_owned()
    }
}

//! Finds the programs among someone's files.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use tromino::class::{Standing, is_clutter};
use walkdir::WalkDir;

use super::Language;
use super::words::{self, imports, position_of_main};
use crate::io::system::{with_slashes, without_dots};

/// A file with one of these in a string is likely to be about our subject.
const SIGNS_OF_THE_SUBJECT: [&str; 6] =
    ["showpage", "preamble", "tromino", "til", "cover", "board"];

/// A search of this depth enters every folder.
const ALL_LEVELS: usize = usize::MAX;

/// One program, in one file or several.
#[derive(Clone)]
pub struct Source {
    pub language: Language,
    /// The folder that the other paths start from. Messages leave it out.
    pub base: PathBuf,
    /// The folder that was named or handed in.
    pub top: PathBuf,
    /// How many levels of `top` belong to the program.
    pub depth: usize,
    pub main: PathBuf,
    /// The files that `main` may need, the nearest first.
    pub helpers: Vec<PathBuf>,
}

/// A source file, with what its code shows.
struct CodeFile {
    path: PathBuf,
    language: Language,
    code: String,
    has_a_main: bool,
    standing: Standing,
}

impl CodeFile {
    fn read(base: &Path, top: &Path, path: &Path) -> Option<Self> {
        let mut language = Language::of(path)?;
        let code = words::read(&base.join(path));
        // `CHESS.C` may be either, and some editors compile any `.c` file as C++.
        if language == Language::C && words::bare(&code, language).contains("<iostream") {
            language = Language::Cpp;
        }
        let has_a_main = match language {
            Language::Python => words::strings(&code, language).contains(&"__main__"),
            _ => position_of_main(&words::words(&code, language)).is_some(),
        };
        let standing = Standing::of(&with_slashes(path.strip_prefix(top).unwrap_or(path)));
        Some(Self { path: path.to_owned(), language, code, has_a_main, standing })
    }

    fn is_a_program(&self, imported: &HashSet<String>) -> bool {
        if self.has_a_main || self.language != Language::Python {
            return self.has_a_main;
        }
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy();
        name != "__init__" && !imported.contains(&*name)
    }

    fn can_help(&self, main: &Self) -> bool {
        match main.language {
            // A C program can have only one `main`.
            Language::C | Language::Cpp => {
                matches!(self.language, Language::C | Language::Cpp) && !self.has_a_main
            }
            language => self.language == language && self.path != main.path,
        }
    }
}

/// The modules that one of the Python `files` imports from another. A test of a program imports it
/// too, and does not count.
fn imported_by(files: &[CodeFile]) -> HashSet<String> {
    let mut imported = HashSet::new();
    for file in
        files.iter().filter(|file| file.language == Language::Python && !file.standing.is_spare())
    {
        let own_name = file.path.file_stem().unwrap_or_default();
        imported.extend(imports(&file.code).into_iter().filter(|module| own_name != &**module));
    }
    imported
}

/// How likely a program is the one that is meant. A later field counts only if the earlier ones are
/// equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    standing: Standing,
    is_on_the_subject: bool,
    tokens: usize,
}

impl Likelihood {
    fn of(file: &CodeFile) -> Self {
        let text = words::strings(&file.code, file.language).concat().to_lowercase();
        Self {
            standing: file.standing,
            is_on_the_subject: SIGNS_OF_THE_SUBJECT.iter().any(|sign| text.contains(sign)),
            tokens: words::tokens(&file.code, file.language).len(),
        }
    }
}

/// The programs in a folder, the likeliest first.
pub struct Programs {
    base: PathBuf,
    top: PathBuf,
    files: Vec<CodeFile>,
    /// The index in `files` of each program's main file.
    mains: Vec<usize>,
}

impl Programs {
    /// If no file in `top` has a `main`, the likeliest file stands for one, so that its compiler says
    /// what is wrong.
    pub fn find(base: &Path, top: &Path) -> Self {
        let top = without_dots(top);
        let paths = files_in(&base.join(&top), ALL_LEVELS);
        let mut files: Vec<CodeFile> =
            paths.iter().filter_map(|path| CodeFile::read(base, &top, &top.join(path))).collect();
        files.sort_by_cached_key(|file| Reverse(Likelihood::of(file)));

        let imported = imported_by(&files);
        let mut mains: Vec<usize> =
            (0..files.len()).filter(|&index| files[index].is_a_program(&imported)).collect();
        if mains.is_empty() && !files.is_empty() {
            mains.push(0);
        }
        Self { base: base.to_owned(), top, files, mains }
    }

    pub fn main_files(&self) -> impl Iterator<Item = &PathBuf> {
        self.mains.iter().map(|&index| &self.files[index].path)
    }

    pub fn sources(&self) -> impl Iterator<Item = Source> {
        let source =
            |&main: &usize| Source::new(&self.base, &self.top, &self.files[main], &self.files);
        self.mains.iter().map(source)
    }
}

impl Source {
    /// The program of the `named` files, of which `first` is a source file. If that is the only one,
    /// the files beside it may help.
    pub fn named(first: &Path, named: &[PathBuf]) -> Self {
        let base = Path::new("");
        let top = first.parent().unwrap_or(base);
        let read = |path: &PathBuf| CodeFile::read(base, top, path);
        let mut files: Vec<CodeFile> = named.iter().filter_map(read).collect();
        let imported = imported_by(&files);
        let main = files.iter().position(|file| file.is_a_program(&imported)).unwrap_or(0);
        if files.len() == 1 {
            let beside: Vec<PathBuf> = files_in(top, 1).iter().map(|name| top.join(name)).collect();
            files.extend(beside.iter().filter_map(read));
        }
        // The file may lie in a home folder, so only one level of folders is searched for headers.
        Self { depth: 2, ..Self::new(base, top, &files[main], &files) }
    }

    fn new(base: &Path, top: &Path, main: &CodeFile, files: &[CodeFile]) -> Self {
        let mut helpers: Vec<&CodeFile> = files.iter().filter(|file| file.can_help(main)).collect();
        let shared_folders = |file: &CodeFile| {
            file.path
                .components()
                .zip(main.path.components())
                .take_while(|(one, other)| one == other)
                .count()
        };
        helpers.sort_by_key(|file| {
            (
                Reverse(shared_folders(file)),
                file.standing.is_spare(),
                file.path.components().count(),
            )
        });
        // Of two files with one name, the further one is another version.
        let mut names = HashSet::from([main.path.file_name()]);
        helpers.retain(|file| names.insert(file.path.file_name()));
        Self {
            language: main.language,
            base: base.to_owned(),
            top: top.to_owned(),
            depth: ALL_LEVELS,
            main: main.path.clone(),
            helpers: helpers.iter().map(|file| file.path.clone()).collect(),
        }
    }

    /// The main file, and then its helpers.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.main].into_iter().chain(&self.helpers)
    }

    /// The folder of the main file, and each above it that was named or handed in.
    pub fn folders(&self) -> impl Iterator<Item = &Path> {
        self.main.ancestors().skip(1).take_while(|folder| folder.starts_with(&self.top))
    }

    /// Two sources have the same fingerprints if only their names, strings, blanks and comments differ.
    pub fn fingerprints(&self) -> BTreeSet<u64> {
        let helpers =
            self.helpers.iter().filter(|file| !Standing::of(&with_slashes(file)).is_spare());
        let files = [&self.main].into_iter().chain(helpers);
        files.map(|file| words::fingerprint(&self.read(file), self.language)).collect()
    }

    pub fn read(&self, file: &Path) -> String {
        words::read(&self.base.join(file))
    }
}

/// The files in `folder` down to this `depth`, by their paths from there, without clutter and links
/// to folders.
pub fn files_in(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let folder = Path::new(".").join(folder);
    let entries =
        WalkDir::new(&folder).min_depth(1).max_depth(depth).sort_by_file_name().into_iter();
    let entries = entries
        .filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy()))
        .filter_map(Result::ok);
    let files = entries.filter(|entry| entry.path().is_file());
    files.filter_map(|entry| Some(entry.path().strip_prefix(&folder).ok()?.to_owned())).collect()
}

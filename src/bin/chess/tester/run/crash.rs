//! Finds the kind of a crash and the student's own line in what Python or Java printed.

use std::fmt;

use crate::io::console::shown;
use crate::sources::Language;
use crate::sources::words::words;

/// This is the usual cause of a stack overflow.
pub const ENDLESS: &str = "the recursion does not end";

/// The path of a file in Python's library has one of these.
const LIBRARIES_OF_PYTHON: [&str; 3] = ["/lib/python", "\\Lib\\", "site-packages"];

#[derive(Clone)]
pub struct Crash {
    /// The name of the error, with its message.
    pub error: String,
    /// The student's file and line, as in `chess.c:12`.
    pub place: Option<String>,
    /// What that means, in a student's words.
    pub meaning: Option<String>,
}

/// Writes words such as `IndexError: list index out of range, at chess.py:12`.
impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&shown(&self.error))?;
        if let Some(place) = &self.place {
            write!(f, ", at {}", shown(place))?;
        }
        self.meaning.iter().try_for_each(|meaning| write!(f, ": {meaning}"))
    }
}

impl Crash {
    pub fn of_an_exception(stderr: &str) -> Option<Self> {
        let mut crash = Self::in_python(stderr).or_else(|| Self::in_java(stderr))?;
        if crash.error.starts_with("RecursionError")
            || crash.error.starts_with("StackOverflowError")
        {
            crash.meaning = Some(ENDLESS.to_owned());
        }
        if ["'raw_input'", "'xrange'"].iter().any(|name| crash.error.contains(name)) {
            crash.meaning = Some("it is written for Python 2".to_owned());
        }
        Some(crash)
    }

    /// Python lists the innermost call last:
    ///
    /// ```text
    /// Traceback (most recent call last):
    ///   File "chess.py", line 12, in cover
    /// IndexError: list index out of range
    /// ```
    fn in_python(stderr: &str) -> Option<Self> {
        let (_, traceback) = stderr.rsplit_once("Traceback (most recent call last):")?;
        let place = traceback.lines().rev().find_map(|line| {
            let (path, rest) =
                line.trim_start().strip_prefix("File \"")?.split_once("\", line ")?;
            let is_a_library =
                path.contains('<') || LIBRARIES_OF_PYTHON.iter().any(|mark| path.contains(mark));
            let number = rest.split(',').next()?;
            (!is_a_library).then(|| format!("{}:{number}", without_folders(path)))
        });
        let error = traceback.lines().find(|line| line.starts_with(char::is_alphabetic))?;
        Some(Self { error: error.to_owned(), place, meaning: None })
    }

    /// Java lists the innermost call first:
    ///
    /// ```text
    /// Exception in thread "main" java.lang.StackOverflowError
    ///     at Tiles.cover(Tiles.java:12)
    /// ```
    fn in_java(stderr: &str) -> Option<Self> {
        let (_, rest) = stderr.rsplit_once("Exception in thread \"")?;
        let mut lines = rest.split_once("\" ")?.1.lines();
        let error = lines.next()?.trim_start_matches("java.lang.");
        let place = lines.find_map(|line| {
            let (method, place) = line.trim().strip_prefix("at ")?.split_once('(')?;
            let is_a_library =
                ["java.", "javax.", "jdk.", "sun."].iter().any(|start| method.starts_with(start));
            (!is_a_library).then(|| place.trim_end_matches(')').to_owned())
        });
        Some(Self { error: error.to_owned(), place, meaning: None })
    }
}

/// Whether `stderr` tells of a failed assertion, or of an exception that the student's code threw.
pub fn is_deliberate(stderr: &str) -> bool {
    // C++ and Java throw these to refuse a number.
    const REFUSALS: [&str; 7] = [
        "std::invalid_argument",
        "std::runtime_error",
        "std::domain_error",
        "java.lang.IllegalArgumentException",
        "java.lang.AssertionError",
        "java.lang.RuntimeException",
        "java.lang.Exception",
    ];
    // Python quotes the lines of the source with an indent, and their comments must not count.
    let (quoted, said): (Vec<&str>, Vec<&str>) =
        stderr.lines().partition(|line| line.starts_with("    "));
    let says = |text: &&str| said.iter().any(|line| line.contains(text));
    // The C library has assertions of its own, which fail when the heap has been overwritten.
    let is_an_assertion = says(&"Assertion") && !says(&"malloc");
    let python_raises = quoted.iter().any(|line| words(line, Language::Python).contains(&"raise"));
    let is_in_a_library = LIBRARIES_OF_PYTHON.iter().any(says);
    is_an_assertion || (python_raises && !is_in_a_library) || REFUSALS.iter().any(says)
}

fn without_folders(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

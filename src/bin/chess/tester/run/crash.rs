//! Finds the kind of a crash and the student's own line in what Python, Java or a sanitizer printed.

use std::fmt;

use crate::io::console::shown;

/// This is the usual cause of a stack overflow.
const ENDLESS: &str = "the recursion does not end";

pub struct Crash {
    /// The name of the error, with its message.
    error: String,
    /// The student's file and line, as in `chess.c:12`.
    place: Option<String>,
    /// What that means, in a student's words.
    meaning: Option<String>,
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
            let is_a_library = ["<", "/lib/python", "\\Lib\\", "site-packages"]
                .iter()
                .any(|mark| path.contains(mark));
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

    /// The first call in one of the student's `files` is the place:
    ///
    /// ```text
    /// ==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020
    ///     #0 0x55d1 in cover /home/me/chess.c:12
    /// ```
    pub fn of_a_sanitizer(stderr: &str, files: &[String]) -> Option<Self> {
        let (_, report) = stderr.split_once("ERROR: AddressSanitizer: ")?;
        let error = report
            .trim_start_matches("attempting ")
            .split_whitespace()
            .next()?
            .trim_end_matches(':');
        let places_in = |text: &str| -> Vec<String> {
            text.lines().filter_map(|line| place_of_a_call(line, files)).collect()
        };
        let places = places_in(report);
        let meaning = match error {
            "stack-overflow" if places.len() > MOST_CALLS_WITHOUT_RECURSION => ENDLESS.to_owned(),
            // If the stack ends inside `malloc`, the sanitizer may list no calls.
            "stack-overflow" if places.is_empty() => {
                format!("{ENDLESS}, or a local array is too large")
            }
            "stack-overflow" => {
                "a local array is too large; make it static, or use malloc".to_owned()
            }
            "heap-buffer-overflow" => {
                let allocation = report.split_once("allocated by").map_or("", |(_, calls)| calls);
                match places_in(allocation).first() {
                    Some(place) => format!(
                        "it goes past the end of the memory that it got at {}",
                        shown(place)
                    ),
                    None => "it goes past the end of memory that it got from malloc".to_owned(),
                }
            }
            "global-buffer-overflow"
            | "stack-buffer-overflow"
            | "dynamic-stack-buffer-overflow" => "it goes past the end of an array".to_owned(),
            "heap-use-after-free" => "it uses memory that it has freed".to_owned(),
            "SEGV" => "a pointer is null or bad, or an index is far out of range".to_owned(),
            "FPE" => "it divides by zero".to_owned(),
            _ => String::new(),
        };
        let meaning = Some(meaning).filter(|meaning| !meaning.is_empty());
        Some(Self { error: error.to_owned(), place: places.into_iter().next(), meaning })
    }
}

/// No program that ends nests more calls than this on the boards that we try.
const MOST_CALLS_WITHOUT_RECURSION: usize = 30;

/// `chess.c:12` for a line such as `#0 0x55d1 in cover /home/me/chess.c:12:5`.
fn place_of_a_call(line: &str, files: &[String]) -> Option<String> {
    if !line.trim_start().starts_with('#') {
        return None;
    }
    files.iter().find_map(|file| {
        let (before, after) = line.rsplit_once(&format!("{file}:"))?;
        let number = after.split(':').next()?.trim();
        before.ends_with([' ', '/', '\\']).then(|| format!("{file}:{number}"))
    })
}

fn without_folders(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

//! Reads what AddressSanitizer has reported.

use crate::io::console::shown;
use crate::tester::run::{Crash, ENDLESS};

/// No program that ends nests more calls than this on the boards that we try.
const MOST_CALLS_WITHOUT_RECURSION: usize = 30;

/// One report:
///
/// ```text
/// ==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020
/// WRITE of size 4 at 0x6020 thread T0
///     #0 0x55d1 in cover /home/me/chess.c:12
///
/// allocated by thread T0 here:
///     #1 0x55d1 in main /home/me/chess.c:54
/// ```
pub struct Finding {
    error: String,
    text: String,
    /// The student's lines among the calls that led to the error, the innermost first.
    calls: Vec<String>,
    /// The student's line that got the memory.
    allocation: Option<String>,
}

impl Finding {
    /// All reports in `notes`. The student's source has these `files`.
    pub fn all_in(notes: &str, files: &[String]) -> Vec<Self> {
        let reports = notes.split("ERROR: AddressSanitizer: ").skip(1);
        reports.map(|report| Self::of(report, files)).collect()
    }

    fn of(report: &str, files: &[String]) -> Self {
        let error = report.trim_start_matches("attempting ").split([' ', ':', '\n']).next();
        let places_in = |text: &str| -> Vec<String> {
            let first_calls = text.split("\n\n").next().unwrap_or_default();
            first_calls.lines().filter_map(|line| place_of_a_call(line, files)).collect()
        };
        let allocation = report.split_once("allocated by").map(|(_, calls)| places_in(calls));
        Self {
            error: error.unwrap_or_default().to_owned(),
            text: report.to_owned(),
            calls: places_in(report),
            allocation: allocation.and_then(|places| places.into_iter().next()),
        }
    }

    /// The lines of the source that it names, such as `chess.c:12`.
    pub fn places(&self) -> Vec<String> {
        self.calls.first().into_iter().chain(&self.allocation).cloned().collect()
    }

    /// An access that lies only partly outside its array is an `unknown-crash`.
    pub fn is_out_of_bounds(&self) -> bool {
        self.error.contains("-buffer-") || self.error == "unknown-crash"
    }

    /// Words such as ``it writes out of bounds at chess.c:12, outside the array `board` ``.
    pub fn as_an_access(&self) -> String {
        let verb = if self.text.contains("\nWRITE of size") { "writes" } else { "reads" };
        let place =
            self.calls.first().map_or(String::new(), |place| format!(" at {}", shown(place)));
        let array = match (self.array(), &self.allocation) {
            (Some(name), _) => format!("the array `{}`", shown(name)),
            (None, Some(place)) => format!("the memory that it got at {}", shown(place)),
            (None, None) => "an array".to_owned(),
        };
        format!("it {verb} out of bounds{place}, outside {array}")
    }

    /// The name in a line such as one of these. Of two globals, the nearer is meant.
    ///
    /// ```text
    /// [32, 72) 'row' (line 5) <== Memory access at offset 72 overflows this variable
    /// 0x55d1 is located 4 bytes after global variable 'board' defined in 'chess.c:3:5'
    /// ```
    fn array(&self) -> Option<&str> {
        let distance = |line: &&str| -> Option<u64> {
            line.split_once("is located ")?.1.split(' ').next()?.parse().ok()
        };
        let local = self.text.lines().find(|line| line.contains("<== Memory access"));
        let globals = self.text.lines().filter(|line| line.contains(" global variable '"));
        let line = local.or(globals.min_by_key(distance))?;
        line.split('\'').nth(1).filter(|name| !name.starts_with(['*', '<', '.']))
    }

    pub fn as_a_crash(&self) -> Crash {
        let meaning = match self.error.as_str() {
            "stack-overflow" if self.calls.len() > MOST_CALLS_WITHOUT_RECURSION => {
                Some(ENDLESS.to_owned())
            }
            // If the stack ends inside `malloc`, the sanitizer may list no calls.
            "stack-overflow" if self.calls.is_empty() => {
                Some(format!("{ENDLESS}, or a local array is too large"))
            }
            "stack-overflow" => {
                Some("a local array is too large; make it static, or use malloc".to_owned())
            }
            "heap-use-after-free" => Some("it uses memory that it has freed".to_owned()),
            "SEGV" => Some("a pointer is null or bad, or an index is far out of range".to_owned()),
            "FPE" => Some("it divides by zero".to_owned()),
            _ if self.is_out_of_bounds() => Some("it goes past the end of an array".to_owned()),
            _ => None,
        };
        Crash { error: self.error.clone(), place: self.calls.first().cloned(), meaning }
    }
}

/// `chess.c:12` for a line such as `#0 0x55d1 in cover /home/me/chess.c:12:5`.
fn place_of_a_call(line: &str, files: &[String]) -> Option<String> {
    if !line.trim_start().starts_with('#') {
        return None;
    }
    files.iter().find_map(|file| {
        let (before, after) = line.rsplit_once(&format!("{file}:"))?;
        let number = after.split([':', ' ']).next()?;
        before.ends_with([' ', '/', '\\']).then(|| format!("{file}:{number}"))
    })
}

//! What programs and shells print when a program crashes.

use super::scanner::holds;

/// A line that holds one of these tells of a crash.
const MARKS: [&str; 12] = [
    // Python, Java, Rust, C# and C++.
    "Traceback",
    "Exception in thread",
    "panicked at",
    "Unhandled exception",
    "terminate called",
    // C's libraries, and the shells.
    "stack smashing detected",
    "AddressSanitizer",
    "core dumped",
    "Segmentation fault",
    "Bus error",
    "Floating point exception",
    "Abort trap",
];

pub fn tells_of_a_crash(text: &[u8]) -> bool {
    MARKS.iter().any(|mark| holds(text, mark))
}

/// Where the last words that tell of a crash begin in `text`.
pub fn last_crash_in(text: &[u8]) -> Option<usize> {
    MARKS.iter().filter_map(|mark| memchr::memmem::find_iter(text, mark).last()).max()
}

//! Reads what the compiler and its sanitizer say of code whose effect C leaves undefined. Each says it
//! in one line:
//!
//! ```text
//! chess.c:12:9: runtime error: index 64 out of bounds for type 'int [64]'
//! chess.c:54:27: runtime error: signed integer overflow: 1073741824 * 64 cannot be represented in type 'int'
//! chess.c:26:29: warning: use of uninitialized value 'qx' [-Wanalyzer-use-of-uninitialized-value]
//! ```

use crate::io::console::shown;
use crate::tester::run::Run;

/// gcc quotes a name with one or the other of these, as the locale has it.
const QUOTES: [char; 3] = ['\'', '‘', '’'];

/// One line about the student's source.
struct Remark<'a> {
    /// The file and the line, as in `chess.c:12`.
    place: String,
    text: &'a str,
}

/// The remarks in `lines` that follow this `label`, and are about one of the student's `files`.
fn remarks<'a>(
    lines: &'a str,
    label: &'a str,
    files: &'a [String],
) -> impl Iterator<Item = Remark<'a>> {
    lines.lines().filter_map(move |line| {
        let (start, text) = line.split_once(label)?;
        let mut parts = start.rsplitn(3, ':').skip(1);
        let number = parts.next()?;
        let path = parts.next()?;
        // The program's own text may come before the path, on the same line.
        let file =
            files.iter().filter(|file| path.ends_with(*file)).max_by_key(|file| file.len())?;
        Some(Remark { place: format!("{file}:{number}"), text })
    })
}

/// gcc's sanitizer reports to standard error, and clang's to the notes.
fn first_error<'a>(run: &'a Run, label: &'a str, files: &'a [String]) -> Option<Remark<'a>> {
    remarks(&run.notes, label, files).chain(remarks(&run.end_of_stderr, label, files)).next()
}

/// An index outside its own array, though perhaps inside the one around that.
pub struct BadIndex {
    pub place: String,
    index: String,
    kind: String,
}

impl BadIndex {
    pub fn first_in(run: &Run, files: &[String]) -> Option<Self> {
        let Remark { place, text } = first_error(run, ": runtime error: index ", files)?;
        let (index, kind) = text.split_once(" out of bounds for type ")?;
        let kind = kind.split(QUOTES).nth(1)?;
        Some(Self { place, index: index.to_owned(), kind: kind.to_owned() })
    }

    pub fn as_an_access(&self) -> String {
        let [place, index, kind] = [&self.place, &self.index, &self.kind].map(shown);
        format!(
            "it goes out of bounds at {place}, with the index {index} in an array of type `{kind}`"
        )
    }
}

pub fn overflow(run: &Run, files: &[String]) -> Option<String> {
    let Remark { place, text } =
        first_error(run, ": runtime error: signed integer overflow: ", files)?;
    let case = run.case.description();
    Some(format!("with {case}, a number overflows at {}: {}", shown(place), shown(text)))
}

/// The first plain variable that the compiler's `warnings` call unset. What they say of an array's
/// elements is often false.
pub fn unset_variable(warnings: &str, files: &[String]) -> Option<String> {
    remarks(warnings, ": warning: ", files).find_map(|Remark { place, text }| {
        let name = text.split(QUOTES).nth(1)?;
        let is_plain = name.chars().all(|sign| sign.is_alphanumeric() || sign == '_');
        (is_plain && text.contains("uninitialized")).then(|| {
            format!(
                "the compiler finds that `{name}` may be used before it is set, at {}",
                shown(place)
            )
        })
    })
}

//! Compares a program's copy of the preamble with the one that it was given.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::io::console::shown;

/// This many bytes of other text may come before the copy.
const ROOM_BEFORE: usize = 64 << 10;

/// A word of PostScript outside comments.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a [u8],
    line: usize,
}

/// Where a copy first differs.
pub struct Damage {
    /// The line of the copy, from 1.
    pub line: usize,
    /// What is wrong there, as the end of a sentence.
    pub what: String,
}

/// Line ends, blank lines and comments are no damage, so only the words count.
pub fn first_difference(preamble: &[u8], output: &[u8]) -> Option<Damage> {
    let due = words(preamble);
    let copy = words(start_of(output, preamble));
    let last = due.last()?;
    let Some(start) = (0..copy.len()).find(|&start| starts_with(&copy[start..], &due)) else {
        return any_difference(preamble, start_of(output, preamble));
    };

    // `while (!feof(f))` around `fgets` copies the last line twice.
    let last_line = &due[due.partition_point(|word| word.line < last.line)..];
    let rest = &copy[start + due.len()..];
    starts_with(rest, last_line)
        .then(|| Damage { line: rest[0].line, what: "repeats the last line".to_owned() })
}

/// Like [`first_difference`], for a `copy` that must hold nothing else.
pub fn any_difference(preamble: &[u8], copy: &[u8]) -> Option<Damage> {
    let due = words(preamble);
    let found = words(copy);
    let same = found.iter().zip(&due).take_while(|(one, other)| one.text == other.text).count();
    let what = match (found.get(same), due.get(same)) {
        (None, None) => return None,
        (Some(word), Some(due)) => {
            format!("has {} where {} is due", quoted(word.text), quoted(due.text))
        }
        (Some(word), None) => format!("adds {}", quoted(word.text)),
        (None, Some(due)) => format!("is not followed by {}", quoted(due.text)),
    };
    Some(Damage { line: found.get(same).or(found.last()).map_or(1, |word| word.line), what })
}

/// A number that two preambles share if they have the same words.
pub fn fingerprint(preamble: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for word in words(preamble) {
        word.text.hash(&mut hasher);
    }
    hasher.finish()
}

/// As much of `output` as a copy of `preamble` could lie in.
fn start_of<'a>(output: &'a [u8], preamble: &[u8]) -> &'a [u8] {
    &output[..output.len().min(ROOM_BEFORE + 2 * preamble.len())]
}

fn words(text: &[u8]) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for (line, text) in (1..).zip(text.split(|&byte| byte == b'\n')) {
        // A carriage return ends a comment too.
        for part in text.split(|&byte| byte == b'\r') {
            let code = part.split(|&byte| byte == b'%').next().unwrap_or_default();
            let texts = code.split(u8::is_ascii_whitespace).filter(|text| !text.is_empty());
            words.extend(texts.map(|text| Word { text, line }));
        }
    }
    words
}

fn starts_with(words: &[Word<'_>], start: &[Word<'_>]) -> bool {
    words.len() >= start.len() && words.iter().zip(start).all(|(one, other)| one.text == other.text)
}

fn quoted(word: &[u8]) -> String {
    format!("`{}`", shown(String::from_utf8_lossy(word).as_ref()))
}

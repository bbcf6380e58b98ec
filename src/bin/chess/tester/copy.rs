//! Compares a program's copy of the preamble with the one that it was given.

use std::collections::HashSet;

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
        let same = copy.iter().zip(&due).take_while(|(one, other)| one.text == other.text).count();
        let wanted = quoted(due[same].text);
        return Some(match copy.get(same) {
            Some(word) => Damage {
                line: word.line,
                what: format!("has {} where {wanted} is due", quoted(word.text)),
            },
            None => Damage {
                line: copy.last().map_or(1, |word| word.line),
                what: format!("is not followed by {wanted}"),
            },
        });
    };

    // `while (!feof(f))` around `fgets` copies the last line twice.
    let last_line = &due[due.partition_point(|word| word.line < last.line)..];
    let rest = &copy[start + due.len()..];
    starts_with(rest, last_line)
        .then(|| Damage { line: rest[0].line, what: "repeats the last line".to_owned() })
}

/// Whether `page` starts with something much like `preamble`: it has half of its runs of three words.
pub fn resembles(preamble: &[u8], page: &[u8]) -> bool {
    let due = triples(&words(preamble));
    let found = triples(&words(start_of(page, preamble)));
    2 * due.intersection(&found).count() > due.len()
}

fn triples<'a>(words: &[Word<'a>]) -> HashSet<[&'a [u8]; 3]> {
    words.windows(3).map(|three| [three[0].text, three[1].text, three[2].text]).collect()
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

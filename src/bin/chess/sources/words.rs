//! Reads just enough of a source file to see what it holds.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::Path;

use super::Language;
use crate::io::system;

/// No more than this many bytes of a source file are read.
const MOST_BYTES: u64 = 16 << 20;

/// Each of these starts and ends a string or a character.
pub const QUOTES: [char; 2] = ['"', '\''];

/// The text of a file. One that cannot be read is empty, and its compiler will say why.
pub fn read(path: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = system::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    // This heeds a byte-order mark, also one of UTF-16.
    encoding_rs::UTF_8.decode(&bytes).0.into_owned()
}

/// The names, signs, strings and characters of C, C++ or Java, without comments and blanks.
pub fn tokens(code: &str) -> Vec<&str> {
    tokens_between_comments(code, "//")
}

/// A number that two files share if they are the same but for blanks and comments.
pub fn fingerprint(code: &str, language: Language) -> u64 {
    let line_comment = if language == Language::Python { "#" } else { "//" };
    let mut hasher = DefaultHasher::new();
    tokens_between_comments(code, line_comment).hash(&mut hasher);
    hasher.finish()
}

fn tokens_between_comments<'a>(mut code: &'a str, line_comment: &str) -> Vec<&'a str> {
    let is_in_a_name = |sign: char| sign.is_alphanumeric() || sign == '_' || sign == '$';
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        if let Some(comment) = code.strip_prefix(line_comment) {
            code = comment.split_once('\n').map_or("", |(_, rest)| rest);
        } else if let Some(comment) = code.strip_prefix("/*") {
            code = comment.split_once("*/").map_or("", |(_, rest)| rest);
        } else {
            let length = if QUOTES.contains(&first) {
                code.len() - after_the_quote(&code[1..], first).len()
            } else {
                code.find(|sign| !is_in_a_name(sign)).unwrap_or(code.len()).max(first.len_utf8())
            };
            let (token, rest) = code.split_at(length);
            if !first.is_whitespace() {
                tokens.push(token);
            }
            code = rest;
        }
    }
    tokens
}

/// The [`tokens`] that are no strings or characters.
pub fn words(code: &str) -> Vec<&str> {
    tokens(code).into_iter().filter(|token| !token.starts_with(QUOTES)).collect()
}

/// The files that C `code` names in `#include "…"`.
pub fn includes(code: &str) -> Vec<&str> {
    let mut files = Vec::new();
    for three in tokens(code).windows(3) {
        if three[..2] == ["#", "include"] && three[2].starts_with('"') {
            files.push(three[2].trim_matches('"'));
        }
    }
    files
}

/// The code after the `quote` that ends a string, or after its line.
fn after_the_quote(string: &str, quote: char) -> &str {
    let mut signs = string.chars();
    while let Some(sign) = signs.next() {
        if sign == '\\' {
            signs.next();
        } else if sign == quote || sign == '\n' {
            break;
        }
    }
    signs.as_str()
}

/// Where `main(` stands among `words`, after something that can end its type.
pub fn position_of_main(words: &[&str]) -> Option<usize> {
    let is_a_call = |index: usize| index > 0 && [".", "=", "return"].contains(&words[index - 1]);
    (0..words.len()).find(|&index| words[index..].starts_with(&["main", "("]) && !is_a_call(index))
}

/// The names that Python `code` may import from its own folder.
pub fn imports(code: &str) -> Vec<&str> {
    let is_an_import = |line: &&str| line.starts_with("import ") || line.starts_with("from ");
    let lines = code.lines().map(str::trim_start).filter(is_an_import);
    lines.flat_map(|line| line.split(|sign: char| !sign.is_alphanumeric() && sign != '_')).collect()
}

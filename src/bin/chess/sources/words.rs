//! Reads just enough of a source file to see what it holds.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::Path;

use super::Language;
use crate::io::system;

/// No more than this many bytes of a source file are read.
const MOST_BYTES: u64 = 16 << 20;

/// Each of these starts and ends a string or a character.
const QUOTES: [char; 2] = ['"', '\''];
/// In Python and Java, each of these starts and ends a string of several lines.
const LONG_QUOTES: [&str; 2] = ["\"\"\"", "'''"];

/// The text of a file. One that cannot be read is empty, and its compiler will say why.
pub fn read(path: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = system::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    // This heeds a byte-order mark, also one of UTF-16.
    encoding_rs::UTF_8.decode(&bytes).0.into_owned()
}

/// The names, signs, strings and characters of `code`, without comments and blanks.
pub fn tokens(code: &str, language: Language) -> Vec<&str> {
    let mut tokens = pieces(code, language);
    tokens.retain(|piece| !piece.starts_with(char::is_whitespace));
    tokens
}

/// The [`tokens`] that are no strings or characters.
pub fn words(code: &str, language: Language) -> Vec<&str> {
    tokens(code, language).into_iter().filter(|token| !token.starts_with(QUOTES)).collect()
}

/// What the strings of `code` hold.
pub fn strings(code: &str, language: Language) -> Vec<&str> {
    let strings = tokens(code, language).into_iter().filter(|token| token.starts_with(QUOTES));
    strings.map(|string| string.trim_matches(QUOTES)).collect()
}

/// `code` without its comments and its strings.
pub fn bare(code: &str, language: Language) -> String {
    pieces(code, language).into_iter().filter(|piece| !piece.starts_with(QUOTES)).collect()
}

/// A number that two files share if they are the same but for blanks, comments, strings and names.
pub fn fingerprint(code: &str, language: Language) -> u64 {
    let mut hasher = DefaultHasher::new();
    for word in words(code, language) {
        let is_a_name = word.starts_with(|sign: char| is_in_a_name(sign) && !sign.is_ascii_digit());
        if is_a_name { "name" } else { word }.hash(&mut hasher);
    }
    hasher.finish()
}

/// The tokens, and the blanks between them.
fn pieces(mut code: &str, language: Language) -> Vec<&str> {
    let mut pieces = Vec::new();
    while !code.is_empty() {
        if let Some(rest) = after_a_comment(code, language) {
            code = rest;
            continue;
        }
        let (piece, rest) = code.split_at(code.len() - after_a_piece(code).len());
        pieces.push(piece);
        code = rest;
    }
    pieces
}

/// `None` unless `code` starts with a comment.
fn after_a_comment(code: &str, language: Language) -> Option<&str> {
    let is_python = language == Language::Python;
    if code.starts_with(if is_python { "#" } else { "//" }) {
        return Some(code.trim_start_matches(|sign| sign != '\n' && sign != '\r'));
    }
    if is_python {
        return None;
    }
    Some(code.strip_prefix("/*")?.split_once("*/").map_or("", |(_, rest)| rest))
}

/// The rest of `code` after its first name, string or sign.
fn after_a_piece(code: &str) -> &str {
    for quotes in LONG_QUOTES {
        if let Some(string) = code.strip_prefix(quotes) {
            return string.split_once(quotes).map_or("", |(_, rest)| rest);
        }
    }
    let mut signs = code.chars();
    match signs.next() {
        Some(quote) if QUOTES.contains(&quote) => after_the_quote(signs.as_str(), quote),
        Some(sign) if is_in_a_name(sign) => code.trim_start_matches(is_in_a_name),
        _ => signs.as_str(),
    }
}

fn is_in_a_name(sign: char) -> bool {
    sign.is_alphanumeric() || sign == '_' || sign == '$'
}

/// The files that C `code` names in `#include "…"`.
pub fn includes(code: &str) -> Vec<&str> {
    let mut files = Vec::new();
    for three in tokens(code, Language::C).windows(3) {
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
pub fn imports(code: &str) -> Vec<String> {
    let mut names = Vec::new();
    for statement in bare(code, Language::Python).split(['\n', '\r', ';', ':']) {
        if let ["import" | "from", rest @ ..] = words(statement, Language::Python).as_slice() {
            let modules = rest.iter().filter(|word| word.starts_with(is_in_a_name));
            names.extend(modules.map(|&name| name.to_owned()));
        }
    }
    names
}

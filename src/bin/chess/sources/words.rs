//! Reads just enough of a source file to see what it holds.

use std::io::Read;
use std::path::Path;

use crate::io::system;

/// No more than this many bytes of a source file are read.
const MOST_BYTES: u64 = 16 << 20;

/// The text of a file. One that cannot be read is empty, and its compiler will say why.
pub fn read(path: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = system::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    // This heeds a byte-order mark, also one of UTF-16.
    encoding_rs::UTF_8.decode(&bytes).0.into_owned()
}

/// The names and the signs of C, C++ or Java, without comments, strings and characters.
pub fn words(mut code: &str) -> Vec<&str> {
    let is_in_a_name = |sign: char| sign.is_alphanumeric() || sign == '_' || sign == '$';
    let mut words = Vec::new();
    while let Some(first) = code.chars().next() {
        if let Some(comment) = code.strip_prefix("//") {
            code = comment.split_once('\n').map_or("", |(_, rest)| rest);
        } else if let Some(comment) = code.strip_prefix("/*") {
            code = comment.split_once("*/").map_or("", |(_, rest)| rest);
        } else if first == '"' || first == '\'' {
            code = after_the_quote(&code[1..], first);
        } else {
            let name = code.find(|sign| !is_in_a_name(sign)).unwrap_or(code.len());
            let (word, rest) = code.split_at(name.max(first.len_utf8()));
            if !first.is_whitespace() {
                words.push(word);
            }
            code = rest;
        }
    }
    words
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

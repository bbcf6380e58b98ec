//! Talking to the user, without the panics of `println!` on a closed stream.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn note(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// A file name or an argument, fit for a message: no control characters, and not too long.
pub fn shown(text: impl AsRef<OsStr>) -> String {
    // This many characters are kept from each end of a long text.
    const ENDS: usize = 60;
    let mut characters: Vec<char> = text.as_ref().to_string_lossy().chars().collect();
    if characters.len() > 2 * ENDS {
        characters.splice(ENDS..characters.len() - ENDS, ['…']);
    }
    printable(&String::from_iter(characters))
}

/// A list such as `ps, pdf or svg`, whose last item follows the `conjunction`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let names: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match names.as_slice() {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => names.concat(),
    }
}

/// `text` with its control characters spelled out, so that a terminal does not obey them.
pub fn printable(text: &str) -> String {
    let mut printable = String::new();
    for character in text.chars() {
        if is_unprintable(character) {
            printable.extend(character.escape_default());
        } else {
            printable.push(character);
        }
    }
    printable
}

/// Whether `character` is a control character, breaks lines, or reverses the direction of text.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

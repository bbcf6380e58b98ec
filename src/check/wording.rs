//! Small parts of messages.

/// Input, fit for a message: in backticks, short, and with what cannot be seen spelled out.
pub fn quote(text: &[u8]) -> String {
    // A longer text is cut short.
    const MOST_BYTES: usize = 40;
    let text = text.trim_ascii();
    let mut quoted = String::from('`');
    for chunk in text[..text.len().min(MOST_BYTES)].utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '"' | '\'' | '\\' => quoted.push(character),
                _ => quoted.extend(character.escape_debug()),
            }
        }
        quoted += &chunk.invalid().escape_ascii().to_string();
    }
    if text.len() > MOST_BYTES {
        quoted.push('…');
    }
    quoted + "`"
}

/// A number with its noun, such as "1 square" or "3 squares".
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

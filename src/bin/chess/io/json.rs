//! JSON, for other programs.

use anyhow::Result;
use serde::Serialize;

use super::console::is_unprintable;

/// `object` as one line of JSON.
pub fn json(object: &impl Serialize) -> Result<String> {
    // JSON lets some control characters through, and a terminal would obey them.
    let mut line = String::new();
    for character in serde_json::to_string(object)?.chars() {
        if is_unprintable(character) {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    Ok(line + "\n")
}

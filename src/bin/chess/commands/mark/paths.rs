//! Keeps the paths of the marker's machine out of what a student may read.

/// `text` with each absolute path cut down to its last name, since the rest is the marker's machine.
/// A compiler names its own headers so, and Python its library.
pub fn without_paths(text: &str) -> String {
    let mut text = text.to_owned();
    // The home folder's name may have spaces, at which a path would seem to end.
    if let Some(home) = std::env::home_dir().filter(|home| home.parent().is_some()) {
        text = text.replace(&format!("{}{}", home.display(), std::path::MAIN_SEPARATOR), "/home/");
    }
    let ends_a_word = |sign: char| sign.is_whitespace() || "\"'`‘’()=,".contains(sign);
    let words = text.split_inclusive(ends_a_word);
    words.map(|word| if is_an_absolute_path(word) { last_name_of(word) } else { word }).collect()
}

/// PostScript's `/L1` is no path, since it has no second name.
fn is_an_absolute_path(word: &str) -> bool {
    match word.as_bytes() {
        [b'/', second, rest @ ..] => *second != b'/' && rest.contains(&b'/'),
        [drive, b':', b'\\' | b'/', ..] => drive.is_ascii_alphabetic(),
        _ => false,
    }
}

fn last_name_of(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

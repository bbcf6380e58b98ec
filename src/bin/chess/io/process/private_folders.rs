//! Keeps the folders of the user's machine out of what a stranger may read.

use std::path::{PathBuf, is_separator};

/// The folders as text, the longest first.
#[derive(Default)]
pub struct PrivateFolders(Vec<String>);

impl PrivateFolders {
    pub fn new(folders: &[PathBuf]) -> Self {
        let below_the_root = folders.iter().filter(|folder| folder.parent().is_some());
        let mut folders: Vec<String> =
            below_the_root.map(|folder| folder.to_string_lossy().into_owned()).collect();
        folders.sort_by_key(|folder| std::cmp::Reverse(folder.len()));
        Self(folders)
    }

    /// `text` with each path into one of the folders cut down to its last name. A compiler names its own
    /// headers by such paths, and Python its library. Any other path is the student's own, and stays.
    pub fn hidden_in(&self, text: &str) -> String {
        let mut hidden = String::new();
        let mut rest = text;
        while !rest.is_empty() {
            let folder_length = self.length_at_the_start_of(rest);
            let after_the_word =
                rest[folder_length..].trim_start_matches(|sign| !ends_a_word(sign));
            let (word, after) = rest.split_at(rest.len() - after_the_word.len());
            let last_name = word.rsplit(is_separator).next().unwrap_or(word);
            hidden += if folder_length > 0 { last_name } else { word };
            rest = after.trim_start_matches(ends_a_word);
            hidden += &after[..after.len() - rest.len()];
        }
        hidden
    }

    /// The length of the folder that `text` starts with, or 0. A folder's name may have blanks.
    fn length_at_the_start_of(&self, text: &str) -> usize {
        let leads_into = |folder: &&String| {
            text.strip_prefix(folder.as_str()).is_some_and(|rest| rest.starts_with(is_separator))
        };
        self.0.iter().find(leads_into).map_or(0, String::len)
    }
}

fn ends_a_word(sign: char) -> bool {
    sign.is_whitespace() || "\"'`‘’()=,:".contains(sign)
}

//! What its name says of a file that has rivals.

use super::names::EARLIER;

/// A file with one of these in its path is not the one that is meant.
const WORDS_FOR_SPARES: [&str; 7] = ["old", "copy", "bak", "backup", "test", "draft", EARLIER];

/// Of two programs or two pages, the one with the higher standing counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    is_no_spare: bool,
    name: Name,
    /// Whether it has a name of the assignment, and lies in no folder.
    is_at_the_top: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Name {
    Other,
    Main,
    /// `chess`, with any extension.
    Chess,
    /// `chess.c` or `chess.ps`.
    AsAssigned,
}

impl Standing {
    /// `path` starts from the folder that was named or handed in, and its names are parted by `/`.
    pub fn of(path: &str) -> Self {
        let text = path.to_lowercase();
        let mut words = text.split(|sign: char| !sign.is_alphabetic());
        let file = text.rsplit('/').next().unwrap_or_default();
        let name = match file.rsplit_once('.') {
            Some(("chess", "c" | "ps")) => Name::AsAssigned,
            Some(("chess", _)) => Name::Chess,
            Some(("main", _)) => Name::Main,
            _ => Name::Other,
        };
        Self {
            is_no_spare: !words.any(|word| WORDS_FOR_SPARES.contains(&word)),
            name,
            is_at_the_top: name != Name::Other && !path.contains('/'),
        }
    }

    /// Whether its path says that it is a draft, a test or an earlier upload.
    pub const fn is_spare(self) -> bool {
        !self.is_no_spare
    }
}

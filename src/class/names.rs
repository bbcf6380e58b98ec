//! What the name of a file or a folder shows by itself.

/// A student's files that a later upload has replaced lie in this folder.
pub const EARLIER: &str = "earlier";
/// Moodle has this in the name of each submission.
pub const MOODLE: &str = "_assignsubmission_";

/// What editors, build tools and archivers leave behind, beside hidden files.
const CLUTTER: [&str; 10] = [
    ".ds_store",
    "__macosx",
    "__pycache__",
    "cmakefiles",
    "node_modules",
    "site-packages",
    "venv",
    "thumbs.db",
    "desktop.ini",
    "nbproject",
];

/// A folder with one of these names is a part of its parent.
const PARTS: [&str; 15] = [
    "src", "source", "code", "include", "lib", "build", "out", "main", "java", "test", "tests",
    "old", "new", "final", "backup",
];
/// A folder with one of these names is likely to be the marker's.
const MARKERS: [&str; 5] = ["solution", "solutions", "starter", "template", "marks"];

pub fn is_a_part(folder: &str) -> bool {
    PARTS.iter().any(|part| folder.eq_ignore_ascii_case(part))
}

pub fn is_the_markers(folder: &str) -> bool {
    MARKERS.iter().any(|name| folder.eq_ignore_ascii_case(name))
}

/// Whether a file or a folder of this `name` is no part of anyone's work.
pub fn is_clutter(name: &str) -> bool {
    // A student may be listed as `. Kumar`, and a group as `.NET fans`.
    let is_hidden = name.strip_prefix('.').is_some_and(|rest| {
        rest.starts_with('_') || (rest.starts_with(char::is_lowercase) && !rest.contains(MOODLE))
    });
    let name = name.to_lowercase();
    is_hidden || name.starts_with("cmake-build-") || CLUTTER.contains(&name.as_str())
}

/// Whether a file of this `name` is a preamble, unless it holds a listing.
pub fn names_a_preamble(name: &str) -> bool {
    name.to_lowercase().contains("preamble")
}

/// What a file is, by its extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Code in C, C++, Java or Python.
    Source,
    /// A header of C or C++.
    Header,
    /// PostScript.
    Page,
    /// A zip file.
    Zip,
    /// An archive that is no zip file.
    OtherArchive,
    /// Anything else.
    Other,
}

impl Kind {
    /// The kind of a file with this `name`, in any letter case.
    pub fn of(name: &str) -> Self {
        match name.rsplit_once('.').map_or(String::new(), |(_, end)| end.to_lowercase()).as_str() {
            "c" | "cpp" | "cc" | "cxx" | "c++" | "java" | "py" => Self::Source,
            "h" | "hpp" => Self::Header,
            "ps" | "eps" => Self::Page,
            "zip" => Self::Zip,
            "rar" | "7z" | "tar" | "gz" | "tgz" | "bz2" | "xz" | "zst" | "zipx" => {
                Self::OtherArchive
            }
            _ => Self::Other,
        }
    }

    pub(super) const fn is_an_archive(self) -> bool {
        matches!(self, Self::Zip | Self::OtherArchive)
    }

    /// Whether such a file may be, or hold, a program or its page.
    pub const fn may_be_work(self) -> bool {
        !matches!(self, Self::Header | Self::Other)
    }
}

pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn is_a_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

//! What the program finds as `preamble.ps`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use tromino::check::preamble_warning;
use tromino::{PREAMBLE, Size};

use crate::options::preamble;
use crate::sources::Source;

/// The assignment gives the preamble this name.
pub const PREAMBLE_NAME: &str = "preamble.ps";

/// A program that gets this preamble shows whether a fault comes from copying the real one.
pub const SHORTEST_PREAMBLE: &[u8] = b"\n";

/// Any square board will do to look a preamble over.
const ANY_SQUARE: Size = Size::square(2);

#[derive(Clone)]
pub struct Preamble {
    pub bytes: Arc<[u8]>,
    /// The user's file, unless the preamble is ours.
    pub path: Option<PathBuf>,
    /// Whether the program may have been written for another preamble.
    pub is_a_guess: bool,
}

impl Preamble {
    pub fn given(path: &Path) -> Result<Self> {
        let bytes = preamble::read(path, ANY_SQUARE)?.into();
        Ok(Self { bytes, path: Some(path.to_owned()), is_a_guess: false })
    }

    /// Ours is no guess if the user works with it too.
    pub fn ours() -> Self {
        let is_here =
            Self::in_folder(Path::new("")).is_some_and(|here| *here.bytes == *PREAMBLE.as_bytes());
        Self { is_a_guess: !is_here, ..Self::guessed() }
    }

    pub fn guessed() -> Self {
        Self { bytes: PREAMBLE.as_bytes().into(), path: None, is_a_guess: true }
    }

    /// The preamble that belongs to `source`, or else the one in this folder, or else ours.
    pub fn near(source: Option<&Source>) -> Self {
        let found = source.and_then(Self::of_source).or_else(|| Self::in_folder(Path::new("")));
        found.unwrap_or_else(Self::guessed)
    }

    /// The preamble beside `source`, or in a folder above it that was named or handed in.
    pub fn of_source(source: &Source) -> Option<Self> {
        source.folders().find_map(|folder| Self::in_folder(&source.base.join(folder)))
    }

    /// A file that would spoil the page is left out, since nobody has said that it is the one.
    fn in_folder(folder: &Path) -> Option<Self> {
        let entries = fs::read_dir(Path::new(".").join(folder)).ok()?.filter_map(Result::ok);
        let name = entries
            .map(|entry| entry.file_name())
            .filter(|name| name.eq_ignore_ascii_case(PREAMBLE_NAME))
            .max()?;
        let path = folder.join(name);
        if !path.is_file() {
            return None;
        }
        let bytes = preamble::read_in_silence(&path).ok()?;
        if bytes.is_empty() || preamble_warning(&bytes, ANY_SQUARE).is_some() {
            return None;
        }
        Some(Self { bytes: bytes.into(), path: Some(path), is_a_guess: false })
    }
}

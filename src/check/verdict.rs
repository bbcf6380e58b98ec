//! What the checker finds.

use std::io;

use super::{MAX_SIDE, Sketch};
use crate::Square;

/// The judgement of one input.
#[derive(Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// The board's side, if the input gives one.
    pub side: Option<u64>,
    /// The hole, if the input gives one on the board.
    pub hole: Option<Square>,
    /// The number of tiles read.
    pub tiles: u64,
    /// The first ten faults, by line.
    pub faults: Vec<Fault>,
    /// The number of faults beyond those.
    pub more_faults: u64,
    /// The one slip that explains every fault, if undoing it gives a valid cover.
    pub hints: Vec<String>,
    /// Remarks that do not change the verdict.
    pub warnings: Vec<String>,
    /// The input as given, if the [`Checker`](super::Checker) was told to keep it.
    pub sketch: Option<Sketch>,
}

impl Verdict {
    /// Whether the input is an exact cover of the board that was asked for.
    pub fn is_valid(&self) -> bool {
        self.faults.is_empty()
    }
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// Counted from 1.
    pub line: u64,
    /// For programs.
    pub kind: FaultKind,
    /// For people. What it quotes from the input is short and has no control characters.
    pub message: String,
}

/// The kinds of fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// A tile or the hole is not on the board.
    OffBoard,
    /// A square is covered twice.
    Overlap,
    /// A tile covers the hole.
    HoleCovered,
    /// Squares have no tile.
    Bare,
    /// A piece of a grid is no L.
    NotL,
    /// A row of a grid is longer or shorter than the others.
    Ragged,
    /// A grid has more or fewer rows than columns.
    NotSquare,
    /// There is no `D`, no hole or no `showpage`.
    Missing,
    /// There is a second `D`, `H` or `showpage`.
    Repeated,
    /// `D` is not first, or `showpage` is not last.
    Misplaced,
    /// Text within a listing is no part of it.
    Syntax,
    /// The side is not the one asked for, or is below 1.
    WrongSize,
    /// The hole is not the one asked for.
    WrongHole,
}

impl FaultKind {
    /// A name that will not change, such as `off-board`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OffBoard => "off-board",
            Self::Overlap => "overlap",
            Self::HoleCovered => "hole-covered",
            Self::Bare => "bare",
            Self::NotL => "not-l",
            Self::Ragged => "ragged",
            Self::NotSquare => "not-square",
            Self::Missing => "missing",
            Self::Repeated => "repeated",
            Self::Misplaced => "misplaced",
            Self::Syntax => "syntax",
            Self::WrongSize => "wrong-size",
            Self::WrongHole => "wrong-hole",
        }
    }
}

/// Why an input is neither valid nor faulty.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum Unjudged {
    #[error(transparent)]
    Unreadable(#[from] io::Error),

    #[error("it is empty; the program that should have written it may have failed")]
    Empty,

    #[error("it is {what}, which holds no listing; check the listing or the grid behind it")]
    Foreign { what: &'static str },

    #[error(
        "it holds no listing: outside procedures, strings and comments there is no `dim D`, \
         no `i j L1` and no `x y H`; a page that only draws the tiles cannot be checked"
    )]
    NoListing,

    #[error("the `{opener}` on line {line} is never closed, so it hides any listing; close it")]
    Unclosed { opener: &'static str, line: u64 },

    #[error(
        "it holds neither a listing (`dim D`, lines such as `2 5 L1`, `x y H`, `showpage`) \
         nor a grid (rows of labels, equal within each tile)"
    )]
    Unrecognised,

    #[error("line {line} makes the board too large to check: the limit is {MAX_SIDE} a side")]
    SideTooLarge { line: u64 },

    #[error("line {line} is too long for a row of a grid: the limit is {most} bytes")]
    RowTooLong { line: u64, most: usize },
}

/// Keeps the faults with the lowest line numbers, and counts the rest.
#[derive(Default)]
pub(super) struct Faults {
    pub first: Vec<Fault>,
    pub more: u64,
}

impl Faults {
    pub const KEPT: usize = 10;

    /// `message` is not called for a fault that is only counted: there may be millions.
    pub fn add(&mut self, line: u64, kind: FaultKind, message: impl FnOnce() -> String) {
        let place = self.first.partition_point(|fault| fault.line <= line);
        if place < Self::KEPT {
            self.first.insert(place, Fault { line, kind, message: message() });
        }
        if place == Self::KEPT || self.first.len() > Self::KEPT {
            self.first.truncate(Self::KEPT);
            self.more += 1;
        }
    }

    pub fn are_only(&self, kind: FaultKind) -> bool {
        matches!(self.first.as_slice(), [only] if only.kind == kind)
    }
}

/// Input, fit for a message: in backticks, short, and with what cannot be seen spelled out.
pub(super) fn quote(text: &[u8]) -> String {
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
    quoted + if text.len() > MOST_BYTES { "…`" } else { "`" }
}

/// Such as "1 square" or "3 squares".
pub(super) fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

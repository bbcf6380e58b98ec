//! Why an input gets no verdict. Each message has the cause, and then the fix.

use std::collections::{BTreeSet, TryReserveError};
use std::io::{self, ErrorKind};

use super::wording::quote;
use crate::geometry::Size;

/// The largest side that can be checked. Its squares take 512 MiB, at a bit each.
pub const MAX_SIDE: u64 = 65_536;

/// Fails if the board that starts on `line` is too large.
pub(super) fn require_checkable(size: Size, line: u64) -> Result<(), Unjudged> {
    if size.longer_side() > MAX_SIDE {
        return Err(Unjudged::side_too_large(line, size.longer_side()));
    }
    Ok(())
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

    #[error("it is a program or its source code; run it, and check what it prints")]
    Program,

    #[error(
        "line {line} tells of a crash, so the last board may be missing or unfinished; fix the program first"
    )]
    Crashed { line: u64 },

    #[error("it says that there is no solution, and has no board; check the program's input")]
    NoSolution,

    #[error("it draws the walls between tiles, which are not read; print a label in every square")]
    Walls,

    #[error(
        "it holds no listing: outside procedures, strings and comments there is no `dim D`, \
         no `i j L1` and no `x y H`; a page that only draws the tiles cannot be checked"
    )]
    NoListing,

    #[error(
        "on line {line}, `D` follows {name} and not a number, and nothing in a file is run; \
         write the side itself, as in `8 D`"
    )]
    Computed { name: String, line: u64 },

    #[error("the `{opener}` on line {line} is never closed, so it hides any listing; close it")]
    Unclosed { opener: &'static str, line: u64 },

    #[error(
        "{what} starts in mid-file, on line {line}, as after Windows PowerShell's `>>`; \
         write the whole file in one encoding, as `cmd /c \"prog >> file\"` does"
    )]
    MixedEncodings { what: &'static str, line: u64 },

    #[error(
        "it holds neither a listing (`dim D`, lines such as `2 5 L1`, `x y H`, `showpage`), \
         nor a grid (rows of labels, equal within each tile), nor three squares a tile; \
         have the program print one of these"
    )]
    Unrecognised,

    /// A board would be wrong as it was read, but its author may have meant something else.
    #[error("the board at line {line} may have been misread: {why}")]
    Unsure { line: u64, why: &'static str },

    #[error(
        "{} not understood; the form that always works is rows of numbers, with nothing else on \
         their lines",
        if first == last { format!("line {first} was") } else { format!("lines {first}-{last} were") }
    )]
    NotUnderstood { first: u64, last: u64 },

    #[error(
        "lines {first}-{last} come after a right board, and may be a later one that is wrong; mend \
         that, or print nothing like a board after the answer"
    )]
    LaterBlock { first: u64, last: u64 },

    /// `labels` names the shared ones, if they are known.
    #[error(
        "in the board at line {line}, tiles that touch may share a label{labels}, so the text does \
         not show whether the tiling is right; give each tile a label of its own"
    )]
    SharedLabels { line: u64, labels: String },

    #[error(
        "it is longer than {most_mebibytes} MiB, which only a listing or a plain grid may be; \
         look for an endless loop, or print the board alone"
    )]
    TooLong { most_mebibytes: usize },

    #[error(
        "it has too many lines that may be rows or tiles; look for an endless loop, or print the \
         board alone"
    )]
    LongLog,

    #[error(
        "line {line} makes the board too large to check, with {what}: the limit is {MAX_SIDE} a side"
    )]
    BoardTooLarge { line: u64, what: String },

    #[error("line {line} is too long for a row of a grid: the limit is {most} bytes")]
    RowTooLong { line: u64, most: usize },

    #[error("it lists more than {most} tiles by their squares; print a listing or a grid")]
    TooManyTriples { most: usize },

    #[error("there is not enough memory for so large a board; allow more, up to 600 MiB")]
    OutOfMemory,
}

impl Unjudged {
    pub(super) fn side_too_large(line: u64, side: u64) -> Self {
        Self::BoardTooLarge { line, what: format!("a side of {side} or more") }
    }

    pub(super) fn shared_labels(line: u64, labels: &BTreeSet<&[u8]>) -> Self {
        // The message names this many labels at most.
        const MOST_NAMED: usize = 6;
        let mut named: Vec<String> =
            labels.iter().take(MOST_NAMED).map(|label| quote(label)).collect();
        if labels.len() > MOST_NAMED {
            named.push("…".to_owned());
        }
        Self::SharedLabels { line, labels: format!(" ({})", named.join(", ")) }
    }

    /// The message, with a fix for the usual trouble with files.
    pub fn reason(&self) -> String {
        match self {
            Self::Unreadable(error) if error.kind() == ErrorKind::IsADirectory => {
                "it is a folder; name the files in it".to_owned()
            }
            Self::Unreadable(error) if error.kind() == ErrorKind::NotFound => {
                "there is no such file; check its name".to_owned()
            }
            _ => self.to_string(),
        }
    }
}

impl From<TryReserveError> for Unjudged {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

/// A known reason why a board that seems wrong may have been misread.
#[derive(Clone, Copy)]
pub(super) enum Doubt {
    Colours,
    Log,
    Pairs,
    RunTogether,
    Shortened,
    Table,
    TwoSpellings,
}

impl Doubt {
    pub fn at(self, line: u64) -> Unjudged {
        let why = match self {
            Self::Colours => {
                "only colours or walls may tell its tiles apart; give neighbours different labels"
            }
            Self::Log => "it may be a log and no list of all tiles; print only the tiles or a grid",
            Self::Pairs => {
                "that line has pairs for no whole tile; give each tile three pairs of whole numbers"
            }
            Self::RunTogether => "its numbers run together; put spaces between the labels",
            Self::Table => {
                "hardly anything in it is an L, so it may be a table; if it is a board, set its size"
            }
            Self::TwoSpellings => {
                "two squares side by side spell one number in two ways; write each tile's label alike"
            }
            Self::Shortened => "`...` stands for part of it; print every row in full",
        };
        Unjudged::Unsure { line, why }
    }
}

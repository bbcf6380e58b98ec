//! What the checker finds.

use std::ops::RangeInclusive;

use crate::geometry::{Place, Size, Square};
use crate::output::Sketch;

/// The judgement of one input. Of several boards, all count for the faults, and the last is the one
/// that the other fields describe.
#[derive(Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// The board's side, if the input gives one and it is judged as a square.
    pub side: Option<u64>,
    /// The board's width and height, if the input gives them.
    pub size: Option<Size>,
    /// The hole, if the input gives one on the board.
    pub hole: Option<Square>,
    /// All the squares that the input gives as removed. Without a region, that is `hole`.
    pub holes: Vec<Square>,
    /// Whether a tile lies on the hole that the [`Checker`](super::Checker) was given.
    pub covers_the_set_hole: bool,
    /// The number of tiles read.
    pub tiles: u64,
    /// Up to ten faults, by line: the first ones, but at least one of each kind.
    pub faults: Vec<Fault>,
    /// The number of faults beyond those.
    pub more_faults: u64,
    /// The likely cause: one mistake that explains every fault, if undoing it makes the input pass.
    pub hints: Vec<String>,
    /// Where a wrong listing of a 2^k board, up to k = 10, first differs from the proof's tiling.
    pub departure: Option<Departure>,
    /// Remarks that do not change the verdict.
    pub warnings: Vec<String>,
    /// Why a viewer would show no page, if the input is a preamble and a listing and that is sure.
    pub viewer_stop: Option<String>,
    /// How the board is written.
    pub form: Form,
    /// The first and last line of each board that was judged, counted from 1.
    pub lines: Vec<RangeInclusive<u64>>,
    /// Whether the input holds more than one board and its preamble.
    pub(super) holds_more: bool,
    /// Whether a viewer has any PostScript to draw the board with.
    pub has_a_preamble: bool,
    /// The input as given, if the [`Checker`](super::Checker) was told to keep it.
    pub sketch: Option<Sketch>,
}

impl Verdict {
    /// Whether the input is an exact cover of the board that was asked for.
    pub fn is_valid(&self) -> bool {
        self.faults.is_empty()
    }
}

/// The smallest sub-board around the hole that lacks one of the proof's tiles. A program that
/// follows the proof gives that sub-board as its answer for a smaller k, so its bug shows there
/// first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// The sub-board's side.
    pub side: u64,
    /// The sub-board's lower-left square.
    pub origin: Square,
    /// The sub-board and all that is wrong in it, for people.
    pub message: String,
    /// The first thing that is wrong in it, such as `its upper-left quadrant is empty`.
    pub first_problem: String,
    /// The part of a program that would cause that, such as `the direction and the number of turns`.
    pub suspect: &'static str,
}

/// The ways to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// PostScript lines such as `2 5 L1`.
    Listing,
    /// Rows of labels, which are equal within a tile and differ between neighbours.
    Grid,
    /// Rows of labels, one for each type of tile.
    Types,
    /// The three squares of each tile.
    Triples,
}

impl Form {
    /// A name that will not change, such as `grid`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Listing => "listing",
            Self::Grid => "grid",
            Self::Types => "types",
            Self::Triples => "triples",
        }
    }
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The line of the input, counted from 1.
    pub line: u64,
    /// The kind of fault, for programs.
    pub kind: FaultKind,
    /// The fault in words. What it quotes from the input is short and has no control characters.
    pub message: String,
    /// The squares that the message names. A sketch leads to them with rings.
    pub(super) places: Vec<Place>,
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
    /// A piece of a grid, or a triple, is no L.
    NotL,
    /// A row of a grid is longer or shorter than the others.
    Ragged,
    /// A grid or a list of triples is not square, and no rectangle was asked for.
    NotSquare,
    /// There is no `D`, no hole or no `showpage`.
    Missing,
    /// There is a second `D`, `H` or `showpage`.
    Repeated,
    /// `D` is not first, or `showpage` is not last.
    Misplaced,
    /// Text within a listing is no part of it.
    Syntax,
    /// The size is not the one asked for, or a side is below 1.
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

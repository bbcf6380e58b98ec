//! How a program is told a case, and where its answer is.

use tromino::{Numbering, Size, Square};

use super::case::{Case, Seed};
use super::policy::Given;

/// The assignment has the program write this file.
pub const USUAL_FILE: &str = "chess.ps";
/// The assignment has the program read this text.
pub const USUAL_INPUT: &str = "{k}\n{x} {y}\n";

#[derive(Clone)]
pub struct Way {
    /// Arguments that follow the user's own. Like the next two, they may hold placeholders.
    pub more_arguments: Vec<String>,
    /// Standard input. It is empty, or ends in a newline.
    pub input: String,
    /// Whether each line of the input waits until the one before has been read.
    pub is_line_by_line: bool,
    /// The file that is judged, if the program writes it.
    pub file: String,
    pub holes: Holes,
    pub sizes: Sizes,
}

/// What a program makes of the size that it is told.
#[derive(Clone, PartialEq, Eq)]
pub enum Sizes {
    All,
    /// It takes these orders, and refuses the others.
    Only(Vec<u32>),
    /// It picks its own size, such as this one.
    ItsOwn(Size),
}

/// What a program makes of the hole's two numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holes {
    Counted(Counting),
    /// It picks its own hole.
    ItsOwn,
    /// Its own hole has been seen to stay where it is, whatever the seed.
    Fixed,
}

/// One of the sixteen ways in which two numbers can name a square.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Counting {
    pub numbering: Numbering,
    /// Whether the two numbers come in the other order.
    pub is_swapped: bool,
    /// Whether the columns count from the right.
    pub is_mirrored: bool,
}

impl Counting {
    pub fn as_given(given: &Given) -> Self {
        Self { numbering: given.numbering.unwrap_or_default(), ..Self::default() }
    }

    /// All sixteen, the likeliest first.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for is_mirrored in [false, true] {
            for is_swapped in [false, true] {
                for numbering in Numbering::ALL {
                    all.push(Self { numbering, is_swapped, is_mirrored });
                }
            }
        }
        all
    }

    /// The two numbers for `square`, which lies on a board of `size`.
    pub fn numbers(self, square: Square, size: Size) -> Square {
        self.in_its_order(self.numbering.written(self.seen(square, size), size))
    }

    /// The square that two `numbers` name, if it is on the board.
    pub fn square(self, numbers: Square, size: Size) -> Option<Square> {
        Some(self.seen(self.numbering.square(self.in_its_order(numbers), size)?, size))
    }

    fn seen(self, square: Square, size: Size) -> Square {
        if self.is_mirrored { Square::new(size.width - 1 - square.x, square.y) } else { square }
    }

    fn in_its_order(self, numbers: Square) -> Square {
        if self.is_swapped { Square::new(numbers.y, numbers.x) } else { numbers }
    }
}

impl Way {
    /// Only what the user has `given`.
    pub fn of_the_options(given: &Given) -> Self {
        let counted = Holes::Counted(Counting::as_given(given));
        let is_the_usual_input = given.input.is_none() && !given.places_the_size;
        Self {
            more_arguments: Vec::new(),
            input: given.input.clone().unwrap_or_default(),
            is_line_by_line: false,
            file: given.file.clone().unwrap_or(USUAL_FILE.to_owned()),
            holes: if given.places_the_hole || is_the_usual_input {
                counted
            } else {
                Holes::ItsOwn
            },
            sizes: Sizes::All,
        }
    }

    /// What the user has `given`, with the usual input if that says nothing.
    pub fn without_a_search(given: &Given) -> Self {
        let mut way = Self::of_the_options(given);
        if given.input.is_none() && !given.places_the_size {
            way.input = USUAL_INPUT.to_owned();
        }
        way
    }

    /// The case with this `hole`, as far as this way can tell it.
    pub fn case(&self, order: u32, hole: Square, seed: Seed) -> Case {
        let size = match self.sizes {
            Sizes::ItsOwn(size) => size,
            Sizes::All | Sizes::Only(_) => Size::square(1 << order),
        };
        let any_hole = Case { order, numbers: None, size, hole: None, seed };
        match self.holes {
            Holes::Counted(counting) => {
                Case { numbers: Some(counting.numbers(hole, size)), hole: Some(hole), ..any_hole }
            }
            Holes::ItsOwn | Holes::Fixed => any_hole,
        }
    }

    pub const fn picks_its_hole(&self) -> bool {
        !matches!(self.holes, Holes::Counted(_))
    }

    /// This way, with `more` after its input.
    pub fn followed_by(&self, more: &str) -> Self {
        Self { input: format!("{}{more}", self.input), ..self.clone() }
    }

    pub const fn picks_its_size(&self) -> bool {
        matches!(self.sizes, Sizes::ItsOwn(_))
    }

    /// Whether the input or the arguments hold this `placeholder`.
    pub fn has(&self, placeholder: &str) -> bool {
        self.input.contains(placeholder) || self.more_arguments.concat().contains(placeholder)
    }

    pub fn counting(&self) -> Counting {
        match self.holes {
            Holes::Counted(counting) => counting,
            Holes::ItsOwn | Holes::Fixed => Counting::default(),
        }
    }
}

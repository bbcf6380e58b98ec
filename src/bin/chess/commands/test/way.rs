//! How a program is told a case, and where its answer is.

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Result, ensure};
use tromino::{Numbering, PREAMBLE, Size, Square};

use super::cases::Case;
use crate::options::preamble;
use crate::options::test::TestArgs;

pub const USUAL_FILE: &str = "chess.ps";
pub const USUAL_INPUT: &str = "{k}\n{x} {y}\n";

#[derive(Clone)]
pub struct Way {
    /// Arguments that follow the user's own. Like the next two, they may hold placeholders.
    pub more_arguments: Vec<String>,
    /// Standard input. It is empty, or ends in a newline.
    pub input: String,
    /// The file that is judged, if the program writes it.
    pub file: String,
    pub holes: Holes,
    /// The size of the board, if the program covers that whatever it is told.
    pub fixed_size: Option<Size>,
    pub preamble: Preamble,
    /// Whether the program needs more of `--adapt` than other options can give.
    pub needs_adapt: bool,
    /// What the user should know of this way.
    pub warnings: Vec<String>,
}

/// What a program makes of the hole's two numbers.
#[derive(Clone, Copy)]
pub enum Holes {
    Counted(Counting),
    /// It gets two numbers, but any hole will do, since we do not know how it counts.
    NotKnown,
    /// It gets none.
    ItsOwn,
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
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for numbering in Numbering::ALL {
            for is_swapped in [false, true] {
                for is_mirrored in [false, true] {
                    all.push(Self { numbering, is_swapped, is_mirrored });
                }
            }
        }
        all
    }

    /// The two numbers for `square`, which lies on a board of `size`.
    pub fn numbers(self, square: Square, size: Size) -> Square {
        let x = if self.is_mirrored { size.width - 1 - square.x } else { square.x };
        let written = self.numbering.written(Square::new(x, square.y), size);
        if self.is_swapped { Square::new(written.y, written.x) } else { written }
    }
}

/// What the program finds as `preamble.ps`.
#[derive(Clone)]
pub struct Preamble {
    pub bytes: Rc<[u8]>,
    /// The user's file, unless the preamble is one of ours.
    pub path: Option<PathBuf>,
}

impl Preamble {
    pub fn read(path: PathBuf) -> Result<Self> {
        Ok(Self { bytes: preamble::read(&path, Size::square(2))?.into(), path: Some(path) })
    }

    pub fn of_ours(text: &str) -> Self {
        Self { bytes: text.as_bytes().into(), path: None }
    }
}

/// What the user's arguments and `--input` have placeholders for.
#[derive(Clone, Copy)]
pub struct Placed {
    pub size: bool,
    pub hole: bool,
}

impl Placed {
    pub fn by(args: &TestArgs) -> Result<Self> {
        let has = |name: &str| {
            args.command[1..].iter().any(|word| word.to_string_lossy().contains(name))
                || args.input.as_ref().is_some_and(|input| input.contains(name))
        };
        let placed = Self { size: has("{k}") || has("{n}"), hole: has("{x}") || has("{y}") };
        let is_the_usual_input = args.input.is_none() && !placed.hole;
        ensure!(
            placed.size || is_the_usual_input || args.adapt,
            "the program is never told the board's size: put {{k}} or {{n}} into --input or its \
             arguments, or add --adapt"
        );
        ensure!(
            has("{x}") == has("{y}"),
            "the hole has two numbers: give both {{x}} and {{y}}, or neither"
        );
        Ok(placed)
    }
}

impl Way {
    /// The way that the options give.
    pub fn as_given(args: &TestArgs) -> Result<Self> {
        let placed = Placed::by(args)?;
        let mut input = match &args.input {
            Some(input) => input.replace("\\n", "\n"),
            None if placed.size || args.adapt => String::new(),
            None => USUAL_INPUT.to_owned(),
        };
        if !input.is_empty() && !input.ends_with('\n') {
            input.push('\n');
        }
        let numbering = args.hole_as.unwrap_or_default();
        let holes = if placed.hole || input.contains("{x}") {
            Holes::Counted(Counting { numbering, ..Counting::default() })
        } else {
            Holes::ItsOwn
        };
        let preamble = match &args.preamble {
            Some(path) => Preamble::read(path.clone())?,
            None => Preamble::of_ours(PREAMBLE),
        };
        Ok(Self {
            more_arguments: Vec::new(),
            input,
            file: args.file.clone().unwrap_or(USUAL_FILE.to_owned()),
            holes,
            fixed_size: None,
            preamble,
            needs_adapt: false,
            warnings: Vec::new(),
        })
    }

    pub fn counting(&self) -> Counting {
        match self.holes {
            Holes::Counted(counting) => counting,
            Holes::NotKnown | Holes::ItsOwn => Counting::default(),
        }
    }
}

/// `text` with the numbers of `case` for its placeholders.
pub fn fill(text: &str, case: Case) -> String {
    let mut text = text.replace("{k}", &case.order.to_string());
    text = text.replace("{n}", &case.told_size().width.to_string());
    if let Some(numbers) = case.numbers {
        text = text.replace("{x}", &numbers.x.to_string());
        text = text.replace("{y}", &numbers.y.to_string());
    }
    text
}

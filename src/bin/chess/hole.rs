//! The options that name a hole.

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use tromino::{Numbering, Size, Square};

use crate::console::shown;
use crate::values;

#[derive(Args)]
#[command(next_help_heading = "Board")]
pub struct HoleArgs {
    /// The removed square
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    hole: Option<String>,

    /// How --hole counts [default: xy0]
    #[arg(long, value_name = "AS", requires = "hole", ignore_case = true)]
    hole_as: Option<NumberingName>,

    /// Pick the hole by a number, the same on every platform and in every release
    #[arg(long, value_name = "N", value_parser = values::seed)]
    #[arg(allow_negative_numbers = true, conflicts_with_all = ["hole", "hole_as"])]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum NumberingName {
    /// X,Y from 0,0 at the lower left
    Xy0,
    /// X,Y from 1,1 at the lower left
    Xy1,
    /// Row and column from 0,0 at the top left
    Rc0,
    /// Row and column from 1,1 at the top left
    Rc1,
}

impl From<NumberingName> for Numbering {
    fn from(name: NumberingName) -> Self {
        match name {
            NumberingName::Xy0 => Self::Xy0,
            NumberingName::Xy1 => Self::Xy1,
            NumberingName::Rc0 => Self::Rc0,
            NumberingName::Rc1 => Self::Rc1,
        }
    }
}

impl HoleArgs {
    pub fn is_given(&self) -> bool {
        self.hole.is_some() || self.seed.is_some()
    }

    pub fn numbering(&self) -> Numbering {
        self.hole_as.map_or(Numbering::Xy0, Numbering::from)
    }

    /// The two numbers of `--hole`, if they name a square of a board of `size`.
    pub fn written(&self, size: Size) -> Result<Option<Square>> {
        let Some(text) = &self.hole else { return Ok(None) };
        let numbering = self.numbering();
        let written = values::pair("--hole", text, size)?;
        let on_board = written.filter(|&written| numbering.square(written, size).is_some());
        on_board.map(Some).with_context(|| off_board(text, written, numbering, size))
    }

    /// The square that `--hole` names on a board of `size`.
    pub fn square(&self, size: Size) -> Result<Option<Square>> {
        Ok(self.written(size)?.and_then(|written| self.numbering().square(written, size)))
    }
}

fn off_board(text: &str, written: Option<Square>, numbering: Numbering, size: Size) -> String {
    let first = numbering.first();
    let [x, y] = [size.width, size.height].map(|length| length - 1 + first);
    let range = match numbering {
        Numbering::Xy0 => format!("squares run from {}, from the lower left", size.range()),
        _ if numbering.is_by_row() => {
            format!(
                "rows run from {first} to {y} and columns from {first} to {x}, from the top left"
            )
        }
        _ => format!("squares run from 1,1 to {x},{y}, from the lower left"),
    };
    let fits = |other: &Numbering| written.is_some_and(|it| other.square(it, size).is_some());
    let others = Numbering::ALL.into_iter().filter(fits).map(|other| format!("--hole-as {other}"));
    let others = others.collect::<Vec<_>>().join(" or ");
    let advice = if others.is_empty() { "" } else { "; it is on the board with " };
    format!("--hole {} is off the {size} board: {range}{advice}{others}", shown(text.trim()))
}

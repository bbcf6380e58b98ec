//! The options that remove squares from a board.

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use tromino::{Error, Numbering, Rectangle, Region, Size, Square};

use super::{names, values};
use crate::io::console::shown;

#[derive(Args)]
#[command(next_help_heading = "Board")]
pub struct HoleArgs {
    /// A removed square; may be repeated, or be `none`
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    hole: Vec<String>,

    /// Take out W × H squares, from X,Y at their lower left; may be repeated
    #[arg(long, value_name = "X,Y,W,H", allow_hyphen_values = true)]
    cut: Vec<String>,

    /// How --hole counts [default: xy0]
    #[arg(long, value_name = "AS", requires = "hole", ignore_case = true)]
    #[arg(value_parser = names::numbering())]
    hole_as: Option<Numbering>,

    /// Pick the hole by a number, the same on every platform and in every release
    #[arg(long, value_name = "N", value_parser = values::seed)]
    #[arg(allow_negative_numbers = true, conflicts_with_all = ["hole", "hole_as"])]
    pub seed: Option<u64>,
}

impl HoleArgs {
    pub fn is_given(&self) -> bool {
        !self.hole.is_empty() || !self.cut.is_empty() || self.seed.is_some()
    }

    /// Whether these options say more than where one hole is.
    pub fn name_a_region(&self) -> bool {
        !self.cut.is_empty() || self.hole.len() > 1 || self.hole.iter().any(|text| is_none(text))
    }

    pub fn numbering(&self) -> Numbering {
        self.hole_as.unwrap_or_default()
    }

    /// The two numbers of the first `--hole`, which must name a square of a board of `size`.
    pub fn first_as_written(&self, size: Size) -> Result<Option<Square>> {
        let Some(text) = self.hole.first() else { return Ok(None) };
        Ok(Some(self.numbering().written(self.square(text, size)?, size)))
    }

    /// The board of `size`, less all that these options remove.
    pub fn region(&self, size: Size) -> Result<Region> {
        if let Some(seed) = self.seed {
            ensure!(
                self.cut.is_empty(),
                "--seed picks no hole on a board with a --cut: name one with --hole"
            );
            return Ok(Rectangle::seeded(size, seed)?.into());
        }
        let mut region = Region::new(size)?;
        for text in &self.cut {
            let cut = values::cut(text).and_then(|cut| Ok(region.with_cut(cut)?));
            region = cut.with_context(|| format!("--cut {}", shown(text)))?;
        }
        for text in &self.hole {
            if is_none(text) {
                ensure!(
                    self.hole.len() == 1,
                    "--hole none allows no other --hole: leave out one of them"
                );
                continue;
            }
            // The library's own messages count from 0 at the lower left, and the user may not.
            region = region.with_hole(self.square(text, size)?).map_err(|error| match error {
                Error::RepeatedHole { .. } => {
                    anyhow!("--hole {} is given twice: give each hole once", shown(text))
                }
                _ => {
                    anyhow!("--hole {} lies in a --cut, which has removed it already", shown(text))
                }
            })?;
        }
        Ok(region)
    }

    fn square(&self, text: &str, size: Size) -> Result<Square> {
        let numbering = self.numbering();
        let written = values::pair("--hole", text, size)?;
        let square = written.and_then(|written| numbering.square(written, size));
        square.with_context(|| off_board(text, written, numbering, size))
    }
}

fn is_none(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case("none")
}

fn off_board(text: &str, written: Option<Square>, numbering: Numbering, size: Size) -> String {
    let range = range(numbering, size);
    let mut message = format!("--hole {} is off the {size} board: {range}", shown(text.trim()));
    let fits = |other: &Numbering| written.is_some_and(|pair| other.square(pair, size).is_some());
    let others = Numbering::ALL.into_iter().filter(fits);
    let options: Vec<String> = others.map(|other| format!("--hole-as {other}")).collect();
    if !options.is_empty() {
        message += &format!("; it is on the board with {}", options.join(" or "));
    }
    message
}

fn range(numbering: Numbering, size: Size) -> String {
    let first = numbering.first();
    let x = size.width - 1 + first;
    let y = size.height - 1 + first;
    if numbering.is_by_row() {
        format!("rows run from {first} to {y} and columns from {first} to {x}, from the top left")
    } else if first == 0 {
        format!("squares run from {}, from the lower left", size.range())
    } else {
        format!("squares run from 1,1 to {x},{y}, from the lower left")
    }
}

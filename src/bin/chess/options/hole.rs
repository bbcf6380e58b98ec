//! The options that remove squares from a board.

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use tromino::{Error, Numbering, Rectangle, Region, Size, Square, parse};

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
        !self.cut.is_empty()
            || self.hole.len() > 1
            || self.hole.iter().any(|text| parse::is_none(text))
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
            let option = || format!("--cut {}", shown(text));
            let cut = parse::cut(text).with_context(option)?;
            region = region.with_cut(cut).with_context(option)?;
        }
        for text in &self.hole {
            if parse::is_none(text) {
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

    /// If the square is off the board, the error names the numberings that would put it on.
    fn square(&self, text: &str, size: Size) -> Result<Square> {
        values::square("--hole", text, self.numbering(), size).map_err(|error| {
            let fits = |other: &Numbering| parse::square(text, *other, size).is_ok();
            let others = Numbering::ALL.into_iter().filter(fits);
            let options: Vec<String> = others.map(|other| format!("--hole-as {other}")).collect();
            if options.is_empty() {
                return error;
            }
            anyhow!("{error}; it is on the board with {}", options.join(" or "))
        })
    }
}

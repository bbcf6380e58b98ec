//! The options that name a board.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Context, Result};
use clap::Args;
use tromino::{Covering, Error, Rectangle, Region, Size, parse};

use super::hole::HoleArgs;
use super::values;
use crate::io::console;

#[derive(Args)]
#[command(next_help_heading = "Board")]
#[group(id = "side", multiple = false)]
pub struct SizeArgs {
    /// The board has 2^K × 2^K squares, for K from 0 to 63
    #[arg(short = 'k', long, value_name = "K", value_parser = values::order)]
    #[arg(allow_negative_numbers = true)]
    pub order: Option<u32>,

    /// The board has N × N squares, or is W wide and H high
    #[arg(short = 'n', long, value_name = "N|WxH", value_parser = parse::size)]
    #[arg(allow_hyphen_values = true)]
    size: Option<Size>,
}

impl SizeArgs {
    pub fn size(&self) -> Option<Size> {
        self.order.map(|order| Size::square(1 << order)).or(self.size)
    }
}

#[derive(Args)]
#[command(mut_group("side", |group| group.required(true)))]
pub struct BoardArgs {
    #[command(flatten)]
    pub size: SizeArgs,

    #[command(flatten)]
    pub hole: HoleArgs,
}

impl BoardArgs {
    /// The board with just the holes and cuts that are given.
    pub fn as_given(&self) -> Result<Region> {
        self.hole.region(self.size.size().context("give the board's --order or its --size")?)
    }

    /// The board with a random hole, if it needs one and nothing else is removed.
    pub fn board(&self) -> Result<Region> {
        let board = self.as_given()?;
        if self.hole.is_given() {
            return Ok(board);
        }
        // The standard library keys its hashers from the system's randomness.
        Ok(Rectangle::seeded(board.size(), RandomState::new().hash_one(()))?.into())
    }

    /// Covers `board` as far as `step` needs. If it cannot be covered, the reason counts as the
    /// user does.
    pub fn cover(&self, board: Region, step: Option<u32>) -> Result<Covering> {
        Covering::for_step(board, step).map_err(|error| match error {
            Error::Impossible(why) => why.counted_as(self.hole.numbering()).into(),
            other => other.into(),
        })
    }

    /// Says how to repeat the run, if chance picked its hole.
    pub fn announce(&self, board: Rectangle) {
        if let Some(hole) = board.hole()
            && !self.hole.is_given()
        {
            console::note(format_args!("random hole; repeat it with --hole {hole}"));
        }
    }
}

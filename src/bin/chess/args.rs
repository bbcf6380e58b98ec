//! The command line as clap parses it. The doc comments here are the text of `--help`.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{ArgGroup, Args, Parser, Subcommand};
use tromino::{Board, Size};

use crate::format::PictureArgs;
use crate::hole::HoleArgs;
use crate::{console, values};

const INTRODUCTION: &str = "\
Cover a 2^k × 2^k board, less one square, with L-trominoes

Examples:
  chess -k 6 --hole 4,6 -o chess.ps              a PostScript page
  chess -k 3 --hole 4,6 -f text --labels         see it in the terminal
  chess -n 32 --style level -o figure.pdf        a figure, with a random hole
  chess -k 4 --seed 1 --steps -o proof.svg       the proof, animated
  chess -k 63 --seed 1 --window 16,8 -f text     part of a huge board
  chess at 2,4 -k 3 --hole 4,6                   the tile on one square
  chess check mine.ps                            is my tiling right?

Squares are X,Y, from 0,0 at the lower left. A tile is named by its central
square C and its type, as in `2 5 L1`:

  y ^          L1     L2     L3     L4
    |          C #    # C    # .    . #
    +--> x     # .    . #    C #    # C";

const CHECKING: &str = "\
Say whether each file is a valid tiling, and if not, why

Examples:
  chess check mine.ps --draw faults.png          see what is wrong
  ./mine | chess check -                         check a program's output
  chess check -k 6 --hole 4,6 --json class/*.ps  mark a class

A file is a listing (`dim D`, lines such as `2 5 L1`, `x y H`, `showpage`)
after any PostScript preamble or none, or a grid of labels, top row first.
Any valid tiling passes, in any order, on a board of any side up to 65536.";

const EXIT_STATUS: &str = "\
Exit status: 0 for success; 1 if `check` finds faults; 2 for bad arguments,
trouble with a file, or a file that `check` cannot judge.";

#[derive(Parser)]
#[command(name = "chess", version, max_term_width = 100)]
#[command(about = INTRODUCTION.lines().next(), long_about = INTRODUCTION)]
#[command(after_long_help = EXIT_STATUS)]
#[command(args_conflicts_with_subcommands = true, arg_required_else_help = true)]
pub struct Cli {
    #[command(flatten)]
    pub cover: CoverArgs,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Say whether each file is a valid tiling, and if not, why
    #[command(long_about = CHECKING, after_long_help = EXIT_STATUS)]
    Check(CheckArgs),
    /// Print the tile that covers each of some squares
    At(AtArgs),
    /// Print the PostScript that draws a listing, for those who write their own tiler
    Preamble,
    /// Print a completion script for a shell
    Completions {
        /// The shell that will load the script
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Args)]
pub struct CoverArgs {
    #[command(flatten)]
    pub board: BoardArgs,

    /// Keep W × H squares: around the hole, or from X,Y at their lower left
    #[arg(long, value_name = "[X,Y,]W,H", allow_hyphen_values = true, help_heading = "Part")]
    pub window: Option<String>,

    /// Keep the tiles of the proof's first S steps, from 0 (none) to K (all)
    #[arg(long, value_name = "S", allow_negative_numbers = true, help_heading = "Part")]
    pub step: Option<String>,

    /// Show every step: pages in ps and pdf, an animation in svg, frames in text
    #[arg(long, conflicts_with = "step", help_heading = "Part")]
    pub steps: bool,

    #[command(flatten)]
    pub picture: PictureArgs,

    /// Write to FILE, replacing it only once the new one is whole [default: -, standard output]
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,

    /// Copy FILE in place of the PostScript preamble
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub preamble: Option<PathBuf>,

    /// Write a listing of any size; the limit is otherwise that of k = 14, 1.2 GB
    #[arg(long, help_heading = "Output")]
    pub force: bool,
}

#[derive(Args)]
pub struct CheckArgs {
    /// Listings or grids; - is standard input
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,

    /// Print a JSON object a file, a line each
    #[arg(long)]
    pub json: bool,

    /// The board must have 2^K × 2^K squares
    #[arg(short = 'k', long, value_name = "K", value_parser = values::order)]
    #[arg(allow_negative_numbers = true, help_heading = "Board")]
    pub order: Option<u32>,

    /// The board must have N × N squares, for any N
    #[arg(short = 'n', long, value_name = "N", value_parser = values::checked_size)]
    #[arg(allow_negative_numbers = true, help_heading = "Board", conflicts_with = "order")]
    pub size: Option<Size>,

    #[command(flatten)]
    pub hole: HoleArgs,

    /// Draw the one input to FILE, with its faults marked
    #[arg(long, value_name = "FILE", help_heading = "Picture")]
    pub draw: Option<PathBuf>,

    #[command(flatten)]
    pub picture: PictureArgs,
}

#[derive(Args)]
pub struct AtArgs {
    /// Squares to look up. Each gets a line: `i j LT`, or `x y H` for the hole
    #[arg(value_name = "X,Y", required = true)]
    pub squares: Vec<String>,

    #[command(flatten)]
    pub board: BoardArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Board")]
#[command(group = ArgGroup::new("side").args(["order", "size"]).required(true))]
pub struct BoardArgs {
    /// The board has 2^K × 2^K squares, for K from 0 to 63
    #[arg(short = 'k', long, value_name = "K", value_parser = values::order)]
    #[arg(allow_negative_numbers = true)]
    pub order: Option<u32>,

    /// The board has N × N squares, for N a power of two
    #[arg(short = 'n', long, value_name = "N", value_parser = values::order_of_side)]
    #[arg(allow_negative_numbers = true)]
    size: Option<u32>,

    #[command(flatten)]
    hole: HoleArgs,
}

impl BoardArgs {
    pub fn board(&self) -> Result<Board> {
        let order = self.order.or(self.size).context("give the board's --order or its --size")?;
        Ok(match self.hole.square(Size::square(1 << order))? {
            Some(hole) => Board::new(order, hole)?,
            // The standard library keys its hashers from the system's randomness.
            None => {
                Board::seeded(order, self.hole.seed.unwrap_or(RandomState::new().hash_one(())))?
            }
        })
    }

    /// Says how to repeat the run, if chance picked its hole.
    pub fn announce(&self, board: Board) {
        if !self.hole.is_given() {
            console::note(format_args!("random hole; repeat it with --hole {}", board.hole()));
        }
    }
}

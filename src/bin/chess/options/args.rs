//! The command line as clap parses it. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use tromino::FormatName;

use super::board::{BoardArgs, SizeArgs};
use super::format::PictureArgs;
use super::hole::HoleArgs;
use super::mark::{self, MarkArgs};
use super::names;
use super::test::{self, TestArgs};

/// This starts `chess --help`.
const INTRODUCTION: &str = "\
Cover a 2^k × 2^k board, less one square, with L-trominoes

Examples:
  chess -k 6 --hole 4,6 -o chess.ps              a PostScript page
  chess -k 3 --hole 4,6 -f text --labels         see it in the terminal
  chess -n 32 --style level -o figure.pdf        a figure, with a random hole
  chess -k 4 --seed 1 --steps -o proof.svg       the proof, animated
  chess -k 3 --steps --captions -o slides.pdf    the proof, as slides
  chess -k 63 --seed 1 --window 16,8 -f text     part of a huge board
  chess -n 9x5 -f text                           a board of any size
  chess -n 8 --cut 4,4,4,4 -f text               the L-shaped board
  chess count -n 8 --hole 4,6                    in how many ways?
  chess at 2,4 -k 3 --hole 4,6                   the tile on one square
  chess check mine.ps                            is my tiling right?
  chess test chess.c                             is my program right?
  chess mark submissions.zip                     marks for a whole class

Squares are X,Y, from 0,0 at the lower left. Without --hole or --seed the hole
is random. A tile is named by its central square C and its type, as in `2 5 L1`:

  y ^          L1     L2     L3     L4
    |          C #    # C    # .    . #
    +--> x     # .    . #    C #    # C";

/// This starts `chess check --help`.
const CHECKING: &str = "\
Say whether each file is a valid tiling, and if not, why

Examples:
  chess check mine.ps --draw faults.png          see what is wrong
  ./mine | chess check -                         check a program's output
  chess check -k 6 --hole 4,6 --json class/*.ps  judge a class's files

A file is a listing (`dim D`, lines such as `2 5 L1`, `x y H`, `showpage`)
after any PostScript preamble or none, or all that a program printed, with its
boards as grids of labels or as three squares a tile. Any valid tiling passes,
on sides up to 65536. A board that may have been misread is not judged.";

/// This ends `chess --help` and `chess check --help`.
const EXIT_STATUS: &str = "\
Exit status: 0 for success; 1 if the board cannot be covered or `check` or
`test` finds faults; 2 for bad arguments, trouble with a file, or one that cannot
be judged.";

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
    /// Run a program on many boards, and show the smallest that it gets wrong
    #[command(long_about = test::INTRODUCTION, after_long_help = test::EXIT_STATUS)]
    Test(TestArgs),
    /// Test a whole class's programs, check their pages, and write marks and feedback
    #[command(long_about = mark::INTRODUCTION, after_long_help = mark::EXIT_STATUS)]
    Mark(MarkArgs),
    /// Print the tile that covers each of some squares
    At(AtArgs),
    /// Print the number of tilings; without a hole, the sum over all holes
    Count(BoardArgs),
    /// Print the PostScript that draws a listing; with -n, for a board that is not 2^k × 2^k
    Preamble(SizeArgs),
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

    /// Explain each step with a sentence, bold edges and marks on the squares that quadrants lack
    #[arg(long, help_heading = "Part")]
    pub captions: bool,

    #[command(flatten)]
    pub picture: PictureArgs,

    /// Write to FILE, replacing it only once the new one is whole [default: -, standard output]
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,

    /// Copy FILE in place of the PostScript preamble
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    pub preamble: Option<PathBuf>,

    /// Write a listing of any size; without this, the largest is that of k = 14, about 1.3 GB
    #[arg(long, help_heading = "Output")]
    pub force: bool,
}

#[derive(Args)]
#[command(mut_arg("format", |format| format.value_parser(names::format(FormatName::is_a_picture))))]
#[command(mut_arg("order", |order| order.help("The board must have 2^K × 2^K squares")))]
#[command(mut_arg("size", |size| size.help("The board must have N × N squares, or be W wide and H high")))]
#[command(mut_arg("hole", |hole| hole.help("This square must be removed; may be repeated, or be `none`")))]
#[command(mut_arg("cut", |cut| cut.help("These W × H squares, from X,Y at their lower left, must be removed")))]
#[command(mut_arg("seed", |seed| seed.help("The hole must be the one that this seed picks")))]
pub struct CheckArgs {
    /// Files to judge; - is standard input
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,

    /// Print a JSON object a file, a line each
    #[arg(long)]
    pub json: bool,

    /// Give exit status 1 for a warning too
    #[arg(long)]
    pub strict: bool,

    #[command(flatten)]
    pub size: SizeArgs,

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
    /// Squares to look up. Each gets a line: `i j LT`, or `x y H` if it is removed
    #[arg(value_name = "X,Y", required = true)]
    pub squares: Vec<String>,

    #[command(flatten)]
    pub board: BoardArgs,
}

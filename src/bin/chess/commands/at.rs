//! `chess at`: the tile that covers a square.

use anyhow::Result;
use tromino::Numbering;

use crate::io::destination::print;
use crate::options::args::AtArgs;
use crate::options::values;

pub fn run(args: &AtArgs) -> Result<()> {
    let board = args.board.board()?;
    let mut squares = Vec::new();
    for text in &args.squares {
        squares.push(values::square("square", text, Numbering::Xy0, board.size())?);
    }
    let covering = args.board.cover(board, None)?;
    let mut lines = String::new();
    for square in squares {
        lines += &match covering.at(square)? {
            Some(tile) => format!("{tile}\n"),
            None => format!("{} {} H\n", square.x, square.y),
        };
    }
    args.board.announce(covering.part().board());
    print(lines.as_bytes())
}

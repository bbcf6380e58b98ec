//! `chess at`: the tile that covers a square.

use anyhow::Result;

use crate::io::destination::print;
use crate::options::args::AtArgs;
use crate::options::values;

pub fn run(args: &AtArgs) -> Result<()> {
    let board = args.board.board()?;
    let squares = args.squares.iter().map(|text| values::square(text, board.size()));
    let squares = squares.collect::<Result<Vec<_>>>()?;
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

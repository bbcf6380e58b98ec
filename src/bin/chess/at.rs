//! `chess at`: the tile that covers a square.

use anyhow::Result;
use tromino::{Size, Tiling};

use crate::args::AtArgs;
use crate::{console, values};

pub fn run(args: &AtArgs) -> Result<()> {
    let board = args.board.board()?;
    let tiling = Tiling::new(board);
    let line = |text: &String| {
        let square = values::square(text, Size::square(board.side()))?;
        Ok(match tiling.at(square)? {
            Some(tile) => format!("{tile}\n"),
            None => format!("{} {} H\n", square.x, square.y),
        })
    };
    let lines = args.squares.iter().map(line).collect::<Result<String>>()?;
    args.board.announce(board);
    console::print(lines.as_bytes())
}

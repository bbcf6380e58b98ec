//! `chess count`: the number of a board's tilings.

use anyhow::Result;
use tromino::Count;

use crate::io::destination::print;
use crate::io::progress::Progress;
use crate::options::board::BoardArgs;

pub fn run(args: &BoardArgs) -> Result<()> {
    let progress = Progress::of_shares(true);
    let tell = |share| progress.set_share(share);
    let region = args.as_given()?;
    let count = match region.as_rectangle() {
        // With `--hole none`, the count must not add up all holes.
        Some(board) if !args.hole.name_a_region() => Count::with_progress(board, tell)?,
        _ => Count::of_region(&region, tell)?,
    };
    drop(progress);
    print(format!("{count}\n").as_bytes())
}

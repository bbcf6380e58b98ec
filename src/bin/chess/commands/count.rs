//! `chess count`: the number of a board's tilings.

use anyhow::Result;
use tromino::Count;

use crate::io::destination::print;
use crate::io::progress::Progress;
use crate::options::board::BoardArgs;

pub fn run(args: &BoardArgs) -> Result<()> {
    let progress = Progress::of_shares();
    let (region, tell) = (args.as_given()?, |share| progress.set_share(share));
    let count = match region.as_rectangle().filter(|_| !args.hole.name_a_region()) {
        Some(board) => Count::with_progress(board, tell)?,
        None => Count::of_region(&region, tell)?,
    };
    drop(progress);
    print(format!("{count}\n").as_bytes())
}

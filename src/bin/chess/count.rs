//! `chess count`: the number of a board's tilings.

use anyhow::Result;
use tromino::Count;

use crate::board::BoardArgs;
use crate::destination::print;
use crate::progress::Progress;

pub fn run(args: &BoardArgs) -> Result<()> {
    let progress = Progress::of_shares();
    let count = Count::with_progress(args.as_given()?, |share| progress.set_share(share))?;
    drop(progress);
    print(format!("{count}\n").as_bytes())
}

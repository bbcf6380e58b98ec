//! The board that was set for `chess check`.

use anyhow::{Result, bail};
use tromino::check::{Checker, MAX_SIDE};
use tromino::{Rectangle, Region, Size, Square};

use super::args::CheckArgs;

pub struct SetBoard {
    /// The checker knows the size and the hole, if those were set.
    pub checker: Checker,
    /// The region, if more than one hole was set.
    pub region: Option<Region>,
}

impl SetBoard {
    pub fn new(args: &CheckArgs) -> Result<Self> {
        let size = checkable_size(args)?;
        let checker = Checker::default().size(size).hole_as(args.hole.numbering());
        if !args.hole.name_a_region() {
            return Ok(Self { checker: checker.hole(hole(args, size)?), region: None });
        }
        let Some(size) = size else {
            bail!("--cut, --hole none and several holes need the board's size: add -k or -n");
        };
        Ok(Self { checker, region: Some(args.hole.region(size)?) })
    }
}

fn checkable_size(args: &CheckArgs) -> Result<Option<Size>> {
    let Some(size) = args.size.size() else { return Ok(None) };
    if size.width.max(size.height) <= MAX_SIDE {
        return Ok(Some(size));
    }
    match args.size.order {
        Some(order) => bail!(
            "-k {order} is too large to check: the limit is -k {}; \
             for a {order}×{order} board, use --size {order}",
            MAX_SIDE.ilog2()
        ),
        None => bail!("the {size} board is too large to check: sides run from 1 to {MAX_SIDE}"),
    }
}

/// The hole's two numbers, as the user counts.
fn hole(args: &CheckArgs, size: Option<Size>) -> Result<Option<Square>> {
    match (args.hole.seed, size) {
        (Some(_), None) => bail!("--seed needs the board's size: add -k or -n"),
        (Some(seed), Some(size)) => Ok(Rectangle::seeded(size, seed)?.hole()),
        (None, _) => args.hole.first_as_written(size.unwrap_or(Size::square(MAX_SIDE))),
    }
}

//! Finds out whether a program makes the page that is handed in with it.

use anyhow::Result;
use tromino::check::Listing;
use tromino::{Size, Square};

use crate::tester::build::Rebuilder;
use crate::tester::case::Seed;
use crate::tester::handed_in::Page;
use crate::tester::run::Runner;
use crate::tester::way::{Sizes, Way};

/// The board of a page, and its tiles.
struct Wanted<'a> {
    order: u32,
    hole: Square,
    listing: &'a Listing,
}

/// Whether the program, run for the `page`'s own board, gives its tiles in their order. `None` if we
/// cannot run it for that board, or if it gives other tiles each time.
pub fn is_made(
    runner: Runner<'_>,
    rebuilder: Option<&Rebuilder>,
    way: &Way,
    page: &Page,
) -> Result<Option<bool>> {
    let Some(wanted) = Wanted::of(page) else { return Ok(None) };
    if matches!(&way.sizes, Sizes::Only(orders) if !orders.contains(&wanted.order)) {
        return Ok(None);
    }

    let hole = wanted.hole;
    let mut answer = wanted.is_given_by(runner, way, hole)?;
    if answer.is_none() && way.picks_its_hole() {
        // A program that picks its hole may draw y first.
        answer = wanted.is_given_by(runner, way, Square::new(hole.y, hole.x))?;
    }
    if answer == Some(true) {
        return Ok(answer);
    }

    let Runner { program, workspace, policy } = runner;
    let with_its_own_seed = match rebuilder {
        Some(rebuilder) => rebuilder.with_its_own_seed(program, workspace, policy)?,
        None => Some(program.with_its_own_seed()),
    };
    let Some(program) = &with_its_own_seed else { return Ok(answer) };
    Ok(wanted.is_given_by(Runner { program, ..runner }, way, hole)?.or(answer))
}

impl<'a> Wanted<'a> {
    fn of(page: &'a Page) -> Option<Self> {
        let verdict = page.outcome.as_ref().ok().filter(|verdict| verdict.tiles > 0)?;
        let order = verdict.size?.order()?;
        Some(Self { order, hole: verdict.hole?, listing: page.listing.as_ref()? })
    }

    /// A program may choose its tiles by chance, so "no" needs two runs that agree.
    fn is_given_by(&self, runner: Runner<'_>, way: &Way, steering: Square) -> Result<Option<bool>> {
        let with_the_seed =
            |case| self.listing_by(runner, way, Seed { case, square: Some(steering) });
        let Some(first) = with_the_seed(0)? else { return Ok(None) };
        if first.has_the_tiles_of(self.listing) {
            return Ok(Some(true));
        }
        let agrees = with_the_seed(1)?.is_some_and(|second| second.has_the_tiles_of(&first));
        Ok(agrees.then_some(false))
    }

    /// The program's listing, if it is one of this board.
    fn listing_by(&self, runner: Runner<'_>, way: &Way, seed: Seed) -> Result<Option<Listing>> {
        let size = Size::square(1 << self.order);
        if !way.picks_its_hole() && matches!(way.sizes, Sizes::ItsOwn(own) if own != size) {
            return Ok(None);
        }
        let run = runner.run(way, way.case(self.order, self.hole, seed))?;
        let has_the_board = run.verdict().is_some_and(|verdict| verdict.size == Some(size))
            && run.hole() == Some(self.hole);
        Ok(if has_the_board { Listing::read(run.bytes()) } else { None })
    }
}

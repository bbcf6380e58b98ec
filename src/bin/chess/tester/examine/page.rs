//! Finds out whether a program makes the page that is handed in with it.

use anyhow::Result;
use tromino::Square;

use crate::tester::case::Seed;
use crate::tester::handed_in::{Page, tiles_in};
use crate::tester::run::Runner;
use crate::tester::search::Found;
use crate::tester::way::{Holes, Sizes};

/// Whether the program, run for the `page`'s own board, gives its tiles in their order. `None` if it
/// cannot be run for that board.
pub fn makes(runner: Runner<'_>, found: &Found, page: &Page) -> Result<Option<bool>> {
    let way = &found.way;
    let Ok(verdict) = &page.outcome else { return Ok(None) };
    let (Some(size), Some(hole)) = (verdict.size, verdict.hole) else { return Ok(None) };
    let Some(order) = size.order() else { return Ok(None) };
    let tiles = page.tiles();
    let is_refused = match &way.sizes {
        Sizes::All => false,
        Sizes::Only(orders) => !orders.contains(&order),
        Sizes::ItsOwn(own) => *own != size,
    };
    if !found.is_followed() || is_refused || tiles.is_empty() {
        return Ok(None);
    }

    // A program that picks its hole may draw y first.
    let steerings = match way.holes {
        Holes::ItsOwn => vec![hole, Square::new(hole.y, hole.x)],
        Holes::Counted(_) | Holes::NotKnown => vec![hole],
    };
    for square in steerings {
        let run = runner.run(way, way.case(order, hole, Seed { case: 0, square: Some(square) }))?;
        if let Some(own) = run.verdict()
            && own.size == Some(size)
            && own.hole == Some(hole)
        {
            return Ok(Some(tiles_in(run.bytes(), own) == tiles));
        }
    }
    Ok(None)
}

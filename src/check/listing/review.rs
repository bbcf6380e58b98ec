//! After the first reading: what is missing, and from a second reading, who is to blame.

use std::ops::ControlFlow::{Break, Continue};

use super::judge::{Judge, Stated, kind_of};
use super::parse::{self, Statement};
use super::slips::{Claim, Trials};
use crate::Square;
use crate::check::place::{Laid, Place};
use crate::check::scanner::Scanner;
use crate::check::verdict::{count, quote};
use crate::check::{FaultKind, Verdict, mirror};

const BARE_SQUARES_NAMED: usize = 6;

/// A search for the first tile on a square.
struct Search {
    square: Square,
    found: Option<Stated<()>>,
}

impl Judge<'_> {
    /// `reread` opens the input again, if that is possible.
    pub fn conclude<'a>(mut self, reread: impl FnOnce() -> Option<Scanner<'a>>) -> Verdict {
        let side = self.review_side();
        let hole = self.review_hole();
        let covered_hole = hole.filter(|&hole| !self.coverage.cover(hole));
        self.review_bare_squares();
        if self.showpage.is_none() {
            self.missing(self.last_line, "`showpage` is missing: end the listing with it".into());
        }

        let mut hints = Vec::new();
        if self.faults.are_only(FaultKind::WrongHole) && covered_hole.is_none() {
            let explain = || mirror::explain_hole(hole?, self.checker.hole?, side?);
            hints.extend(explain());
        } else if covered_hole.is_some() || !self.faults.first.is_empty() {
            let clashes = self.clashes.iter().copied();
            let mut searches: Vec<Search> =
                clashes.chain(covered_hole).map(|square| Search { square, found: None }).collect();
            let mut trials = self.claim().map(|claim| Trials::new(claim, self.checker));
            if read_again(reread, &mut searches, trials.as_mut()).is_some() {
                hints.extend(trials.and_then(Trials::hint));
            }
            self.blame(&searches);
        }

        Verdict {
            side,
            hole,
            tiles: self.tiles,
            faults: self.faults.first,
            more_faults: self.faults.more,
            hints,
            warnings: self.warnings,
            sketch: self.sketch.map(|sketch| sketch.finish(self.hole.map(|hole| hole.value))),
        }
    }

    fn missing(&mut self, line: u64, message: String) {
        self.malformed = true;
        self.faults.add(line, FaultKind::Missing, || message);
    }

    fn review_side(&mut self) -> Option<u64> {
        let Some(Stated { value, line, quoted }) = self.side.clone() else {
            let message = "`D` is missing: start the listing with the board's side, as in `8 D`";
            self.missing(self.first_line.unwrap_or(1), message.into());
            return None;
        };
        let side = u64::try_from(value).ok().filter(|&side| side > 0);
        match side {
            Some(side) => self.checker.require_side(side, line, &mut self.faults),
            None => self.faults.add(line, FaultKind::WrongSize, || {
                format!("{quoted} makes no board: the side is 1 or more")
            }),
        }
        side
    }

    fn review_hole(&mut self) -> Option<Square> {
        let Some(Stated { value, line, quoted }) = self.hole.clone() else {
            let advice = match self.coverage.bare().next() {
                Some(Square { x, y }) if self.coverage.bare_count() == 1 => {
                    format!("the one bare square is {x},{y}, so add `{x} {y} H`")
                }
                _ => "name the hole, as in `4 6 H`".to_owned(),
            };
            self.missing(self.last_line, format!("`H` is missing: {advice}"));
            return None;
        };
        let hole = value.on_board(self.coverage.side());
        match hole {
            Some(hole) => self.checker.require_hole(hole, line, &mut self.faults),
            None => self.off_board(line, &|| format!("the hole {quoted}")),
        }
        hole
    }

    fn review_bare_squares(&mut self) {
        let number = self.coverage.bare_count();
        if !self.side_is_known || number == 0 || (number == 1 && self.hole.is_none()) {
            return;
        }
        let bare: Vec<Square> = self.coverage.bare().take(BARE_SQUARES_NAMED).collect();
        let names: Vec<String> = bare.iter().map(Square::to_string).collect();
        let mut message = format!("{} left bare: {}", count(number, "square"), names.join(" "));
        if number > bare.len() as u64 {
            message += " …";
        } else if let Ok(three) = <[Square; 3]>::try_from(bare)
            && let Some(tile) = Laid::on(three.map(Place::from))
        {
            message += &format!("; `{tile}` would cover them");
        }
        self.faults.add(self.last_line, FaultKind::Bare, || message);
    }

    fn claim(&self) -> Option<Claim> {
        let (side, hole) = (self.side.as_ref()?.value, self.hole.as_ref()?.value);
        (!self.malformed).then_some(Claim { side, hole, tiles: self.tiles, digits: self.digits })
    }

    /// `searches` has one for each clash, and then one for the hole if that is covered.
    fn blame(&mut self, searches: &[Search]) {
        let (for_clashes, for_hole) = searches.split_at(self.clashes.len());
        let overlaps = self.faults.first.iter_mut().filter(|it| it.kind == FaultKind::Overlap);
        for (fault, search) in overlaps.zip(for_clashes) {
            if let Some(Stated { line, quoted, .. }) = &search.found {
                fault.message += &format!(", after {quoted} on line {line}");
            }
        }
        if let ([Search { square, found }], Some(hole)) = (for_hole, &self.hole) {
            let (line, tile) =
                found.as_ref().map_or((hole.line, "a tile"), |it| (it.line, &it.quoted));
            self.faults
                .add(line, FaultKind::HoleCovered, || format!("{tile} covers the hole {square}"));
        }
    }
}

/// `None` unless the trials have seen every tile.
fn read_again<'a>(
    reread: impl FnOnce() -> Option<Scanner<'a>>,
    searches: &mut [Search],
    mut trials: Option<&mut Trials>,
) -> Option<()> {
    let mut scanner = reread()?;
    let mut unfound = searches.len();
    let flow = parse::read(&mut scanner, |entry| {
        let Statement::Tile { centre, digit } = entry.statement else { return Continue(()) };
        if let Some(kind) = kind_of(digit).filter(|_| unfound > 0) {
            let places = Laid { centre, kind }.places();
            for search in searches.iter_mut().filter(|search| search.found.is_none()) {
                if places.contains(&search.square.into()) {
                    let quoted = quote(entry.text);
                    search.found = Some(Stated { value: (), line: entry.line, quoted });
                    unfound -= 1;
                }
            }
        }
        let any_left = trials.as_mut().is_some_and(|trials| trials.lay(centre, digit));
        if any_left || unfound > 0 { Continue(()) } else { Break(()) }
    });
    scanner.finish().ok()?;
    flow.ok()?.continue_value().map(drop)
}

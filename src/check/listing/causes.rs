//! Looks for the likely cause, the one mistake behind every fault. Each cause is undone and tried:
//! its tiles are laid on a board of its own, and it is dropped at the first that does not fit.

use crate::check::judge::{
    CoveredSquares, MIRRORS, Mirror, POWER_IN_C, Task, is_too_small_for_causes,
};
use crate::check::unjudged::MAX_SIDE;
use crate::check::verdict::Form;
use crate::geometry::{Kind, Place, Size, Tile};

/// Any digit may follow an `L`.
pub const DIGITS: usize = 10;

/// What the first reading found.
#[derive(Clone, Copy)]
pub struct Claim {
    pub size: Size,
    pub hole: Option<Place>,
    pub tiles: u64,
    /// Which digits follow an `L`.
    pub digits: [bool; DIGITS],
}

/// The type that each digit after an `L` stands for.
type TypeByDigit = [Option<Kind>; DIGITS];

#[derive(Clone, Copy)]
enum Cause {
    /// The tiles are right, so the mistake is in the hole's line.
    Hole,
    CountingFromOne,
    /// The number before `D` is k, or what `2^k` gives in C.
    Side(u32),
    TypeByDigit(TypeByDigit),
}

struct Hypothesis {
    cause: Cause,
    covered: CoveredSquares,
}

impl Hypothesis {
    /// The hypothesis that `cause` explains the faults, unless the numbers alone rule it out.
    fn new(cause: Cause, claim: Claim, task: &Task) -> Option<Self> {
        let size = match cause {
            Cause::Side(order) => Size::square(1u64.checked_shl(order)?),
            _ => claim.size,
        };
        // With this many tiles, a hypothesis that lays them all leaves only the hole bare.
        let squares = 3 * u128::from(claim.tiles) + u128::from(claim.hole.is_some());
        let fits = size.width <= MAX_SIDE && size.area() == squares;
        let is_wanted = task.size.is_none_or(|wanted| wanted == size);
        if !fits || !is_wanted || is_too_small_for_causes(size) {
            return None;
        }
        Some(Self { cause, covered: CoveredSquares::new(size).ok()? })
    }

    /// Lays a tile with the mistake undone, and says whether it fits.
    fn lay(&mut self, centre: Place, digit: u8) -> bool {
        let centre = match self.cause {
            Cause::CountingFromOne => centre.shifted(-1, -1),
            _ => centre,
        };
        let kind = match self.cause {
            Cause::TypeByDigit(types) => types[usize::from(digit)],
            _ => Kind::numbered(digit),
        };
        let Some(kind) = kind else { return false };
        for place in (Tile { centre, kind }).places() {
            let Some(square) = place.on_board(self.covered.size()) else { return false };
            let was_free = self.covered.cover(square);
            if !was_free {
                return false;
            }
        }
        true
    }
}

pub struct Hypotheses<'a> {
    claim: Claim,
    task: Task<'a>,
    left: Vec<Hypothesis>,
}

impl<'a> Hypotheses<'a> {
    pub fn new(claim: Claim, task: &Task<'a>) -> Self {
        let mut causes = vec![Cause::Hole, Cause::CountingFromOne];
        if let Some(side) = claim.size.side() {
            causes.push(Cause::Side(side as u32));
            // If the side is `2 ^ k`, another exclusive or gives k back.
            causes.push(Cause::Side(side as u32 ^ 2));
        }
        causes.extend(renumberings(claim.digits).into_iter().map(Cause::TypeByDigit));
        let hypotheses = causes.into_iter().filter_map(|cause| Hypothesis::new(cause, claim, task));
        Self { claim, task: *task, left: hypotheses.collect() }
    }

    /// Lays a tile in each hypothesis, and says whether any hypothesis is left.
    pub fn lay(&mut self, centre: Place, digit: u8) -> bool {
        self.left.retain_mut(|hypothesis| hypothesis.lay(centre, digit));
        !self.left.is_empty()
    }

    /// The likely cause, in words. Every tile must have been laid.
    pub fn cause(self) -> Option<String> {
        let words = self.left.iter().find_map(|hypothesis| self.explain(hypothesis))?;
        Some(format!("{words}; with that undone, the cover is valid"))
    }

    /// The cause of a `hypothesis` whose tiles all fit, if the hole fits too.
    fn explain(&self, hypothesis: &Hypothesis) -> Option<String> {
        hypothesis.covered.require_memory().ok()?;
        let size = hypothesis.covered.size();
        // The tiles leave one square bare, which need not be the hole that the listing names.
        let bare = hypothesis.covered.bare().next().map(Place::from);
        if let Cause::TypeByDigit(types) = hypothesis.cause
            && let Some(words) = self.explain_as_a_mirror(&types, bare, size)
        {
            return Some(words);
        }
        if !self.is_the_set_hole(bare, size) {
            return None;
        }

        let hole = self.claim.hole;
        let is_right = hole == bare;
        let is_from_one = hole.map(|hole| hole.shifted(-1, -1)) == bare;
        let is_swapped = hole == bare.map(|bare| Place { x: bare.y, y: bare.x });
        let right_line =
            bare.map_or(String::new(), |Place { x, y }| format!("it should read `{x} {y} H`"));
        Some(match hypothesis.cause {
            Cause::Hole if is_swapped => {
                format!("the hole's two numbers are swapped: {right_line}")
            }
            Cause::Hole if is_from_one => {
                format!("the hole is counted from 1, not from 0: {right_line}")
            }
            Cause::CountingFromOne if is_from_one => {
                "coordinates are counted from 1, not from 0".into()
            }
            Cause::CountingFromOne if is_right => {
                "the tiles' coordinates are counted from 1, not from 0 as the hole's are".into()
            }
            Cause::Side(order) if is_right => wrong_side(self.claim.size.width, order),
            Cause::TypeByDigit(types) if is_right => {
                format!("the types are numbered another way ({})", changes(&types))
            }
            _ => return None,
        })
    }

    /// A mirrored tiling is a valid tiling whose types have other numbers.
    fn explain_as_a_mirror(
        &self,
        types: &TypeByDigit,
        bare: Option<Place>,
        size: Size,
    ) -> Option<String> {
        let mirror = mirror_of(types).filter(|mirror| mirror.keeps(size))?;
        let meant = bare.map(|bare| mirror.meant(bare, size));
        if !self.is_the_set_hole(meant, size) {
            None
        } else if self.claim.hole == meant {
            Some(format!("in every tile's line, {}", mirror.cause))
        } else if self.claim.hole == bare {
            Some(format!("in every line, {}", mirror.cause))
        } else {
            None
        }
    }

    /// Whether `hole` is the one that was set. If none was, any will do.
    fn is_the_set_hole(&self, hole: Option<Place>, size: Size) -> bool {
        let wanted = self.task.hole_on(size, Form::Listing).map(Place::from);
        self.task.hole.is_none() || (hole.is_some() && hole == wanted)
    }
}

/// Every way to give the digits in use different types, the mirrors first.
fn renumberings(digits: [bool; DIGITS]) -> Vec<TypeByDigit> {
    let mut all: Vec<TypeByDigit> = vec![[None; DIGITS]];
    for digit in (0..DIGITS).filter(|&digit| digits[digit]) {
        all = all.into_iter().flat_map(|types| with_a_type_for(digit, types)).collect();
    }
    all.retain(|types| !changes(types).is_empty());
    all.sort_by_key(|types| mirror_of(types).is_none());
    all
}

/// Each way to give `digit` a type that no other digit has.
fn with_a_type_for(digit: usize, types: TypeByDigit) -> Vec<TypeByDigit> {
    let mut ways = Vec::new();
    for kind in Kind::ALL {
        if !types.contains(&Some(kind)) {
            let mut longer = types;
            longer[digit] = Some(kind);
            ways.push(longer);
        }
    }
    ways
}

/// Each digit that is in use, with its type.
fn in_use(types: &TypeByDigit) -> impl Iterator<Item = (u8, Kind)> {
    (0..).zip(types).filter_map(|(digit, &kind)| Some((digit, kind?)))
}

fn mirror_of(types: &TypeByDigit) -> Option<&'static Mirror> {
    MIRRORS.iter().find(|mirror| {
        let mirrored = |digit| Kind::numbered(digit).map(|kind| mirror.types[kind.index()]);
        in_use(types).all(|(digit, kind)| mirrored(digit) == Some(kind))
    })
}

fn changes(types: &TypeByDigit) -> String {
    let changed = in_use(types).filter(|&(digit, kind)| Kind::numbered(digit) != Some(kind));
    let changes: Vec<String> =
        changed.map(|(digit, kind)| format!("L{digit} means {kind}")).collect();
    changes.join(", ")
}

fn wrong_side(written: u64, order: u32) -> String {
    let right = format!("it should read `{} D`", 1u64 << order);
    if written == u64::from(order) {
        format!("`{written} D` gives k in place of the side, 2^k: {right}")
    } else {
        format!("`{written} D` gives the wrong side: {right}{POWER_IN_C}")
    }
}

//! Looks for the likely cause, the one mistake behind every fault. Each cause is undone and tried:
//! its tiles are laid on a board of its own, and it is dropped at the first that does not fit.

use super::statements::kind_of;
use crate::check::judge::{Coverage, MIRRORS, Mirror, POWER_IN_C, Task, is_too_small_for_causes};
use crate::check::unjudged::MAX_SIDE;
use crate::check::verdict::Form;
use crate::geometry::{Kind, Place, Size, Tile};

/// What the first reading found.
#[derive(Clone, Copy)]
pub struct Claim {
    pub size: Size,
    pub hole: Option<Place>,
    pub tiles: u64,
    /// Which digits follow an `L`.
    pub digits: [bool; 10],
}

/// The type that each digit after an `L` stands for.
type TypeByDigit = [Option<Kind>; 10];

#[derive(Clone, Copy)]
enum Cause {
    /// The tiles are right, so the mistake is in the hole's line.
    Hole,
    CountingFromOne,
    /// The number before `D` is k, or what `2^k` gives in C.
    Side(u32),
    TypeByDigit(TypeByDigit),
}

struct Trial {
    cause: Cause,
    coverage: Coverage,
}

pub struct Trials<'a> {
    claim: Claim,
    task: Task<'a>,
    left: Vec<Trial>,
}

impl<'a> Trials<'a> {
    pub fn new(claim: Claim, task: &Task<'a>) -> Self {
        let orders = claim.size.side().into_iter().flat_map(|side| [side as u32, side as u32 ^ 2]);
        let causes =
            [Cause::Hole, Cause::CountingFromOne].into_iter().chain(orders.map(Cause::Side));
        let causes = causes.chain(renumberings(claim.digits).into_iter().map(Cause::TypeByDigit));
        let trial = |cause| {
            let size = match cause {
                Cause::Side(order) => Size::square(1u64.checked_shl(order)?),
                _ => claim.size,
            };
            // With this many tiles, a trial that lays them all leaves only the hole bare.
            let squares = 3 * u128::from(claim.tiles) + u128::from(claim.hole.is_some());
            let fits = size.width <= MAX_SIDE && size.area() == squares;
            let is_wanted = task.size.is_none_or(|wanted| wanted == size);
            (fits && is_wanted && !is_too_small_for_causes(size)).then_some(())?;
            Some(Trial { cause, coverage: Coverage::new(size).ok()? })
        };
        Self { claim, task: *task, left: causes.filter_map(trial).collect() }
    }

    /// Lays a tile in each trial, and says whether any trial is left.
    pub fn lay(&mut self, centre: Place, digit: u8) -> bool {
        self.left.retain_mut(|Trial { cause, coverage }| {
            let (centre, kind) = match cause {
                Cause::Hole | Cause::Side(_) => (centre, kind_of(digit)),
                Cause::CountingFromOne => (centre.shifted(-1, -1), kind_of(digit)),
                Cause::TypeByDigit(types) => (centre, types[usize::from(digit)]),
            };
            let fits = |place: Place| {
                place.on_board(coverage.size()).is_some_and(|square| coverage.cover(square))
            };
            kind.is_some_and(|kind| Tile { centre, kind }.places().into_iter().all(fits))
        });
        !self.left.is_empty()
    }

    /// The likely cause, in words. Every tile must have been laid.
    pub fn cause(self) -> Option<String> {
        let words = self.left.iter().find_map(|trial| self.explain(trial))?;
        Some(format!("{words}; with that undone, the cover is valid"))
    }

    fn explain(&self, Trial { cause, coverage }: &Trial) -> Option<String> {
        coverage.require_memory().ok()?;
        // `hole` is the one that the listing names, and `gap` the square that its tiles leave.
        let (hole, size) = (self.claim.hole, coverage.size());
        let gap = coverage.bare().next().map(Place::from);
        let is_wanted = |hole: Option<Place>| {
            let wanted = || self.task.hole_on(size, Form::Listing).map(Place::from);
            self.task.hole.is_none() || (hole.is_some() && hole == wanted())
        };
        if let Cause::TypeByDigit(types) = cause
            && let Some(mirror) = mirror_of(types).filter(|it| it.keeps(size))
        {
            let meant = gap.map(|gap| mirror.meant(gap, size));
            if is_wanted(meant) && (hole == gap || hole == meant) {
                let place = if hole == meant { "tile's line" } else { "line" };
                return Some(format!("in every {place}, {}", mirror.cause));
            }
        }
        is_wanted(gap).then_some(())?;

        let from_one = hole.map(|hole| hole.shifted(-1, -1)) == gap;
        let right_line =
            gap.map_or(String::new(), |Place { x, y }| format!("it should read `{x} {y} H`"));
        Some(match cause {
            Cause::Hole if hole == gap.map(|Place { x, y }| Place { x: y, y: x }) => {
                format!("the hole's two numbers are swapped: {right_line}")
            }
            Cause::Hole if from_one => {
                format!("the hole is counted from 1, not from 0: {right_line}")
            }
            Cause::CountingFromOne if from_one => {
                "coordinates are counted from 1, not from 0".into()
            }
            Cause::CountingFromOne if hole == gap => {
                "the tiles' coordinates are counted from 1, not from 0 as the hole's are".into()
            }
            &Cause::Side(order) if hole == gap => {
                let written = self.claim.size.width;
                let (what, note) = if written == order.into() {
                    ("k in place of the side, 2^k", "")
                } else {
                    ("the wrong side", POWER_IN_C)
                };
                format!("`{written} D` gives {what}: it should read `{} D`{note}", size.width)
            }
            Cause::TypeByDigit(types) if hole == gap => {
                format!("the types are numbered another way ({})", changes(types))
            }
            _ => return None,
        })
    }
}

/// Every way to give the digits in use different types, the mirrors first.
fn renumberings(digits: [bool; 10]) -> Vec<TypeByDigit> {
    let mut all: Vec<TypeByDigit> = vec![[None; 10]];
    for digit in (0..10).filter(|&digit| digits[digit]) {
        let extend = |types: TypeByDigit| {
            let unused = Kind::ALL.into_iter().filter(move |&kind| !types.contains(&Some(kind)));
            unused.map(move |kind| {
                let mut longer = types;
                longer[digit] = Some(kind);
                longer
            })
        };
        all = all.into_iter().flat_map(extend).collect();
    }
    all.retain(|types| !changes(types).is_empty());
    all.sort_by_key(|types| mirror_of(types).is_none());
    all
}

fn mirror_of(types: &TypeByDigit) -> Option<&'static Mirror> {
    MIRRORS.iter().find(|mirror| {
        let mirrored = |digit: u8| kind_of(digit).map(|_| mirror.types[usize::from(digit) - 1]);
        (0..).zip(types).all(|(digit, &kind)| kind.is_none() || kind == mirrored(digit))
    })
}

fn changes(types: &TypeByDigit) -> String {
    let changed = (0..).zip(types).filter(|&(digit, &kind)| kind != kind_of(digit));
    let changes = changed.filter_map(|(digit, &kind)| Some(format!("L{digit} means {}", kind?)));
    changes.collect::<Vec<_>>().join(", ")
}

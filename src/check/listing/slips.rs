//! Looks for the one slip behind every fault. Each candidate is undone and put to the test: its
//! tiles are laid on a board of its own, and it is dropped at the first that does not fit.

use super::statements::kind_of;
use crate::check::cover::Coverage;
use crate::check::cover::Task;
use crate::check::cover::is_too_small_for_hints;
use crate::check::cover::{MIRRORS, Mirror};
use crate::check::unjudged::MAX_SIDE;
use crate::check::verdict::Form;
use crate::place::{Place, Tile};
use crate::{Kind, Size};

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
type Types = [Option<Kind>; 10];

#[derive(Clone, Copy)]
enum Slip {
    /// The tiles are right, so it is in the hole's line.
    Hole,
    CountingFromOne,
    OrderForSide,
    Types(Types),
}

struct Trial {
    slip: Slip,
    coverage: Coverage,
}

pub struct Trials {
    claim: Claim,
    task: Task,
    left: Vec<Trial>,
}

impl Trials {
    pub fn new(claim: Claim, task: &Task) -> Self {
        let slips = [Slip::Hole, Slip::CountingFromOne, Slip::OrderForSide];
        let slips =
            slips.into_iter().chain(renumberings(claim.digits).into_iter().map(Slip::Types));
        let trial = |slip| {
            let size = match slip {
                Slip::OrderForSide => Size::square(1u64.checked_shl(claim.size.side()? as u32)?),
                _ => claim.size,
            };
            // With this many tiles, a trial that lays them all leaves only the hole bare.
            let squares = 3 * u128::from(claim.tiles) + u128::from(claim.hole.is_some());
            let fits = size.width <= MAX_SIDE && size.area() == squares;
            let is_wanted = task.size.is_none_or(|wanted| wanted == size);
            (fits && is_wanted && !is_too_small_for_hints(size)).then_some(())?;
            Some(Trial { slip, coverage: Coverage::new(size).ok()? })
        };
        Self { claim, task: *task, left: slips.filter_map(trial).collect() }
    }

    /// Says whether any trial is left.
    pub fn lay(&mut self, centre: Place, digit: u8) -> bool {
        self.left.retain_mut(|Trial { slip, coverage }| {
            let (centre, kind) = match slip {
                Slip::Hole | Slip::OrderForSide => (centre, kind_of(digit)),
                Slip::CountingFromOne => (centre.shifted(-1, -1), kind_of(digit)),
                Slip::Types(types) => (centre, types[usize::from(digit)]),
            };
            let fits = |place: Place| {
                place.on_board(coverage.size()).is_some_and(|square| coverage.cover(square))
            };
            kind.is_some_and(|kind| Tile { centre, kind }.places().into_iter().all(fits))
        });
        !self.left.is_empty()
    }

    /// To be asked once every tile is laid.
    pub fn hint(self) -> Option<String> {
        let cause = self.left.iter().find_map(|trial| self.explain(trial))?;
        Some(format!("{cause}; with that undone, the cover is valid"))
    }

    fn explain(&self, Trial { slip, coverage }: &Trial) -> Option<String> {
        coverage.require_memory().ok()?;
        // The hole as the listing names it, as its tiles leave it, and as a mirror would mean that.
        let (hole, size) = (self.claim.hole, coverage.size());
        let gap = coverage.bare().next().map(Place::from);
        let mirror = if let Slip::Types(types) = slip { mirror_of(types) } else { None };
        let meant = mirror.and_then(|mirror| Some(mirror.meant(gap?, size)));
        if self.task.hole.is_some() {
            let wanted = Place::from(self.task.hole_on(size, Form::Listing)?);
            [hole, gap, meant].contains(&Some(wanted)).then_some(())?;
        }

        let from_one = hole.map(|hole| hole.shifted(-1, -1)) == gap;
        let right_line =
            gap.map_or(String::new(), |Place { x, y }| format!("it should read `{x} {y} H`"));
        Some(match slip {
            Slip::Hole if hole == gap.map(|Place { x, y }| Place { x: y, y: x }) => {
                format!("the hole's two numbers are swapped: {right_line}")
            }
            Slip::Hole if from_one => {
                format!("the hole is counted from 1, not from 0: {right_line}")
            }
            Slip::CountingFromOne if from_one => {
                "coordinates are counted from 1, not from 0".into()
            }
            Slip::CountingFromOne if hole == gap => {
                "the tiles' coordinates are counted from 1, not from 0 as the hole's are".into()
            }
            Slip::OrderForSide if hole == gap => format!(
                "`{} D` gives k in place of the side, 2^k: it should read `{} D`",
                self.claim.size.width, size.width
            ),
            Slip::Types(types) if hole == gap || meant == hole => {
                let amounts_to = mirror.map(|mirror| format!(", which amounts to {}", mirror.name));
                let but = if hole == gap { "" } else { " in the tiles but not in the hole" };
                let amounts_to = amounts_to.unwrap_or_default();
                format!("the types are numbered another way ({}){amounts_to}{but}", changes(types))
            }
            _ => return None,
        })
    }
}

/// Every way to give the digits in use different types, the mirrors first.
fn renumberings(digits: [bool; 10]) -> Vec<Types> {
    let mut all: Vec<Types> = vec![[None; 10]];
    for digit in (0..10).filter(|&digit| digits[digit]) {
        let extend = |types: Types| {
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

fn mirror_of(types: &Types) -> Option<&'static Mirror> {
    MIRRORS.iter().find(|mirror| {
        let mirrored = |digit: u8| kind_of(digit).map(|_| mirror.types[usize::from(digit) - 1]);
        (0..).zip(types).all(|(digit, &kind)| kind.is_none() || kind == mirrored(digit))
    })
}

fn changes(types: &Types) -> String {
    let changed = (0..).zip(types).filter(|&(digit, &kind)| kind != kind_of(digit));
    let changes = changed.filter_map(|(digit, &kind)| Some(format!("L{digit} means {}", kind?)));
    changes.collect::<Vec<_>>().join(", ")
}

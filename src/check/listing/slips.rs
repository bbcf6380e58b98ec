//! Looks for the one slip behind every fault. Each candidate is undone and put to the test: its
//! tiles are laid on a board of its own, and it is dropped at the first that does not fit.

use super::coverage::Coverage;
use super::judge::kind_of;
use crate::Kind;
use crate::check::mirror::{MIRRORS, Mirror};
use crate::check::place::{Laid, Place};
use crate::check::{Checker, MAX_SIDE};

/// What the first reading found.
#[derive(Clone, Copy)]
pub struct Claim {
    pub side: i64,
    pub hole: Place,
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
    wanted_hole: Option<Place>,
    left: Vec<Trial>,
}

impl Trials {
    pub fn new(claim: Claim, checker: &Checker) -> Self {
        let slips = [Slip::Hole, Slip::CountingFromOne, Slip::OrderForSide];
        let slips =
            slips.into_iter().chain(renumberings(claim.digits).into_iter().map(Slip::Types));
        let trial = |slip| {
            let side = match slip {
                Slip::OrderForSide => 1u64.checked_shl(claim.side.try_into().ok()?)?,
                _ => claim.side.try_into().ok()?,
            };
            // With this many tiles, a trial that lays them all leaves exactly one square bare.
            let fits = side <= MAX_SIDE && side * side == 3 * claim.tiles + 1;
            let is_wanted = checker.side.is_none_or(|wanted| wanted == side);
            (fits && is_wanted).then(|| Trial { slip, coverage: Coverage::new(side) })
        };
        let left = slips.filter_map(trial).collect();
        Self { claim, wanted_hole: checker.hole.map(Place::from), left }
    }

    /// Says whether any trial is left.
    pub fn lay(&mut self, centre: Place, digit: u8) -> bool {
        self.left.retain_mut(|Trial { slip, coverage }| {
            let (centre, kind) = match slip {
                Slip::Hole | Slip::OrderForSide => (centre, kind_of(digit)),
                Slip::CountingFromOne => (centre.counted_from(1), kind_of(digit)),
                Slip::Types(types) => (centre, types[usize::from(digit)]),
            };
            let fits = |place: Place| {
                place.on_board(coverage.side()).is_some_and(|square| coverage.cover(square))
            };
            kind.is_some_and(|kind| Laid { centre, kind }.places().into_iter().all(fits))
        });
        !self.left.is_empty()
    }

    /// To be asked once every tile is laid.
    pub fn hint(self) -> Option<String> {
        let cause = self.left.iter().find_map(|trial| self.explain(trial))?;
        Some(format!("{cause}; with that undone, the cover is valid"))
    }

    fn explain(&self, Trial { slip, coverage }: &Trial) -> Option<String> {
        let (hole, side) = (self.claim.hole, coverage.side());
        let gap = Place::from(coverage.bare().next().filter(|_| coverage.bare_count() == 1)?);
        let mirror = if let Slip::Types(types) = slip { mirror_of(types) } else { None };
        let meant = mirror.map(|mirror| mirror.meant(gap, side));
        if self.wanted_hole.is_some_and(|it| ![Some(gap), Some(hole), meant].contains(&Some(it))) {
            return None;
        }

        let from_one = hole.counted_from(1) == gap;
        let Place { x, y } = gap;
        Some(match slip {
            Slip::Hole if hole == gap => return None,
            Slip::Hole if hole == (Place { x: y, y: x }) => {
                format!("the hole's two numbers are swapped: it should read `{x} {y} H`")
            }
            Slip::Hole if from_one => {
                format!("the hole is counted from 1, not from 0: it should read `{x} {y} H`")
            }
            Slip::CountingFromOne if from_one => {
                "coordinates are counted from 1, not from 0".into()
            }
            Slip::CountingFromOne if hole == gap => {
                "the tiles' coordinates are counted from 1, not from 0 as the hole's are".into()
            }
            Slip::OrderForSide if hole == gap => format!(
                "`{} D` gives k in place of the side, 2^k: it should read `{side} D`",
                self.claim.side
            ),
            Slip::Types(types) if hole == gap || meant == Some(hole) => {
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

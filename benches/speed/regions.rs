//! Seeded regions of many kinds, and how long the search takes for them.

use std::time::Instant;

use fastrand::Rng;
use tromino::{Covering, Error, Region, Size, Square};

use super::measure::Table;

pub fn measure(table: &mut Table) {
    for (side, count) in [(32, 1_000), (64, 200)] {
        let (mut rng, mut decided, mut worst) = (Rng::with_seed(side), 0, 0f64);
        for kind in 0..count {
            let region = region(side, kind, &mut rng);
            let start = Instant::now();
            decided += u64::from(!matches!(Covering::of(region), Err(Error::GaveUp { .. })));
            worst = worst.max(start.elapsed().as_secs_f64() * 1e3);
        }
        let measured = format!("{decided} decided, the slowest in {worst:.0} ms");
        let (target, is_met) = match side {
            32 => ("all, 100 ms", decided == count && worst <= 100.0),
            _ => ("none", true),
        };
        table.row(&format!("searching {count} regions of side {side}"), &measured, target, is_met);
    }
}

/// An L, a staircase, a diamond, a frame, two rooms with one door, a board with few or many holes,
/// a position from play, or a strip 3 wide. Random holes make its area a multiple of 3.
fn region(side: u64, kind: u64, rng: &mut Rng) -> Region {
    let [a, b] = [(); 2].map(|()| rng.u64(2..side - 2));
    let ring = rng.u64(2..side / 4);
    let is_kept = |Square { x, y }: &Square| match kind % 9 {
        0 => *x < a || *y < b,
        1 => x + y < side,
        2 => (2 * x).abs_diff(side - 1) + (2 * y).abs_diff(side - 1) <= side,
        3 => [x, y].iter().any(|&&it| it < ring || it >= side - ring),
        4 => *x != a || *y == b,
        8 => *x < 3 && *y <= 2 * (b / 2),
        _ => true,
    };
    let all = || (0..side * side).map(|index| Square::new(index % side, index / side));
    let mut kept: Vec<Square> = all().filter(is_kept).collect();
    rng.shuffle(&mut kept);
    if kind % 9 == 7 {
        for _ in 0..rng.usize(..kept.len() / 12) {
            let Square { x, y } = kept[rng.usize(..kept.len())];
            let [dx, dy] = [(); 2].map(|()| if rng.bool() { 1 } else { u64::MAX });
            let tile = [[x, y], [x.wrapping_add(dx), y], [x, y.wrapping_add(dy)]]
                .map(|[x, y]| Square::new(x, y));
            if tile.iter().all(|square| kept.contains(square)) {
                kept.retain(|square| !tile.contains(square));
            }
        }
    }
    let holes = match kind % 9 {
        5 => 2,
        6 => rng.usize(2..kept.len() / 10),
        _ => 0,
    };
    kept.truncate((kept.len() - holes) / 3 * 3);
    kept.sort();
    let mut removed = all().filter(|square| kept.binary_search(square).is_err());
    removed.try_fold(Region::new(Size::square(side)).unwrap(), Region::with_hole).unwrap()
}

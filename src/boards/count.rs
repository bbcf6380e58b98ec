//! Counts tilings. Square by square, it keeps for each pattern of taken squares the number of ways
//! that lead to it. Those patterns are only a row and a square long, so the shorter side decides
//! the cost.

use std::collections::HashSet;
use std::fmt;

use super::moves::{Move, Taken, moves, reading_order};
use super::rectangle::Rectangle;
use super::region::Region;
use crate::error::Error;
use crate::geometry::{Place, Square};

/// Numbers are kept in digits of this base, lowest first, which makes them easy to print.
const BASE: u64 = 1_000_000_000_000_000_000;

/// The largest boards that are counted, each as its shorter and its longer side.
const LIMITS: [[u64; 2]; 3] = [[10, 10_000], [16, 1_000], [20, 100]];

/// The number of a board's tilings. It prints exactly, however long it is.
///
/// ```
/// use tromino::{Count, Rectangle, Size, Square};
///
/// let board = Rectangle::new(Size::square(8), Some(Square::new(4, 6)))?;
/// assert_eq!(Count::of(board)?.to_string(), "11909");
/// # Ok::<(), tromino::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count(Vec<u64>);

impl Count {
    /// If `board` needs a hole and has none, this adds up the tilings for all holes.
    pub fn of(board: Rectangle) -> Result<Self, Error> {
        Self::with_progress(board, |_| ())
    }

    /// Like [`of`](Self::of), and tells `progress` now and then what share is done, from 0 to 1.
    pub fn with_progress(board: Rectangle, progress: impl FnMut(f64)) -> Result<Self, Error> {
        let any_hole = board.hole().is_none() && board.size().area() % 3 == 1;
        Self::add_up(&board.into(), any_hole, progress)
    }

    /// The tilings of just this `region`, with no hole added. `progress` is told as above.
    pub fn of_region(region: &Region, progress: impl FnMut(f64)) -> Result<Self, Error> {
        Self::add_up(region, false, progress)
    }

    fn add_up(
        region: &Region,
        any_hole: bool,
        mut progress: impl FnMut(f64),
    ) -> Result<Self, Error> {
        let size = region.size();
        let (shorter, longer) = (size.width.min(size.height), size.width.max(size.height));
        if !LIMITS.iter().any(|&[width, height]| shorter <= width && longer <= height) {
            return Err(Error::TooLargeToCount { size });
        }
        // Swapping the axes changes no count.
        let upright = |Square { x, y }| {
            if size.width == shorter { Square::new(x, y) } else { Square::new(y, x) }
        };
        let removed: HashSet<Place> = region.removed().map(upright).map(Place::from).collect();
        if (size.area() - removed.len() as u128) % 3 != u128::from(any_hole) {
            return Ok(Self(Vec::new()));
        }

        let (width, height) = (shorter as i32, longer as i32);
        let (mut now, mut next) = (Ways::new(width), Ways::new(width));
        now.add(0, &[1]);
        for (index, at) in reading_order(width, height).enumerate() {
            let is_removed = removed.contains(&at);
            let moves: Vec<Move> = moves(at, width).filter(|_| !is_removed).collect();
            next.clear_for(&now);
            for (taken, ways) in now.iter() {
                if taken & 1 == 1 {
                    if !is_removed {
                        next.add(taken >> 1, ways);
                    }
                    continue;
                }
                // So far there is no hole if the squares that are settled are a multiple of 3.
                if is_removed || (any_hole && (index as u32 + taken.count_ones()).is_multiple_of(3))
                {
                    next.add(taken >> 1, ways);
                }
                for tile in moves.iter().filter(|tile| tile.squares & taken == 0) {
                    next.add((taken | tile.squares) >> 1, ways);
                }
            }
            std::mem::swap(&mut now, &mut next);
            progress((index + 1) as f64 / size.area() as f64);
        }

        // No move leaves the board, so the only pattern left is the empty one.
        let mut digits = now.digits;
        while digits.pop_if(|highest| *highest == 0).is_some() {}
        Ok(Self(digits))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = self.0.iter().rev();
        write!(f, "{}", digits.next().unwrap_or(&0))?;
        digits.try_for_each(|digit| write!(f, "{digit:018}"))
    }
}

/// A number for each pattern that can occur. Few patterns can, so they are kept in a list.
struct Ways {
    patterns: Vec<Taken>,
    /// For every pattern, its place in that list counted from 1, or 0.
    positions: Vec<u32>,
    /// The numbers: `length` digits for each pattern in the list.
    digits: Vec<u64>,
    length: usize,
}

impl Ways {
    fn new(width: i32) -> Self {
        Self { patterns: Vec::new(), positions: vec![0; 2 << width], digits: Vec::new(), length: 1 }
    }

    fn iter(&self) -> impl Iterator<Item = (Taken, &[u64])> {
        self.patterns.iter().copied().zip(self.digits.chunks_exact(self.length))
    }

    /// Makes room for sums of the numbers in `before`. A sum has at most six terms.
    fn clear_for(&mut self, before: &Self) {
        for pattern in self.patterns.drain(..) {
            self.positions[pattern as usize] = 0;
        }
        self.digits.clear();
        let may_overflow = before.iter().any(|(_, ways)| ways[before.length - 1] >= BASE / 8);
        self.length = before.length + usize::from(may_overflow);
    }

    #[inline]
    fn add(&mut self, pattern: Taken, ways: &[u64]) {
        let position = &mut self.positions[pattern as usize];
        if *position == 0 {
            self.patterns.push(pattern);
            *position = self.patterns.len() as u32;
            self.digits.extend((0..self.length).map(|index| ways.get(index).unwrap_or(&0)));
            return;
        }
        let sum = &mut self.digits[(*position as usize - 1) * self.length..][..self.length];
        let mut carry = 0;
        for (index, digit) in sum.iter_mut().enumerate() {
            *digit += ways.get(index).unwrap_or(&0) + carry;
            carry = u64::from(*digit >= BASE);
            *digit -= carry * BASE;
        }
    }
}

//! Counts tilings. Square by square, it keeps for each pattern of taken squares the number of ways
//! that lead to it. Those patterns are only a row and a square long, so the shorter side decides
//! the cost.

use std::collections::HashSet;
use std::fmt;

use super::moves::{CURRENT, Move, Taken, advanced, moves};
use super::rectangle::Rectangle;
use super::region::Region;
use crate::error::Error;
use crate::geometry::{Size, Square, Window};

/// Numbers are kept in digits of this base, lowest first, which makes them easy to print.
const BASE: u64 = 10u64.pow(DECIMALS_PER_DIGIT as u32);
/// A digit of `BASE` is printed as this many decimal ones.
const DECIMALS_PER_DIGIT: usize = 18;

/// A sum has at most six terms, so it needs no further digit while they all start below this.
const SAFE_HIGHEST_DIGIT: u64 = BASE / 8;

/// The largest boards that are counted, each with its shorter side as its width.
const LIMITS: [Size; 3] = [Size::new(10, 10_000), Size::new(16, 1_000), Size::new(20, 100)];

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

    /// With `any_hole`, one more square is left out, in every way that works.
    fn add_up(
        region: &Region,
        any_hole: bool,
        mut progress: impl FnMut(f64),
    ) -> Result<Self, Error> {
        // Swapping the axes changes no count, so the rows are made the shorter side.
        let size = region.size();
        let upright = Size::new(size.shorter_side(), size.longer_side());
        let is_within =
            |limit: &Size| upright.width <= limit.width && upright.height <= limit.height;
        if !LIMITS.iter().any(is_within) {
            return Err(Error::TooLargeToCount { size });
        }
        let removed: HashSet<Square> =
            region.removed().map(|square| size.upright(square)).collect();
        let free_squares = size.area() - removed.len() as u128;
        if free_squares % 3 != u128::from(any_hole) {
            return Ok(Self(Vec::new()));
        }

        let width = upright.width as i32;
        let mut now = Ways::new(width);
        let mut next = Ways::new(width);
        now.add(0, &[1]);
        for (index, square) in Window::whole(upright).squares().enumerate() {
            next.clear_for(&now);
            if removed.contains(&square) {
                pass_removed_square(&now, &mut next);
            } else {
                let moves: Vec<Move> = moves(square.into(), width).collect();
                let may_be_the_hole = |taken| any_hole && has_no_hole_yet(index, taken);
                pass_square(&now, &moves, may_be_the_hole, &mut next);
            }
            std::mem::swap(&mut now, &mut next);
            progress((index + 1) as f64 / size.area() as f64);
        }

        // No move leaves the board, so the only pattern left is the empty one.
        let mut digits = now.digits;
        while digits.last() == Some(&0) {
            digits.pop();
        }
        Ok(Self(digits))
    }
}

/// The ways go on only if no tile has taken the removed square.
fn pass_removed_square(now: &Ways, next: &mut Ways) {
    for (taken, ways) in now.iter() {
        if taken & CURRENT == 0 {
            next.add(advanced(taken), ways);
        }
    }
}

/// The square is taken already, or becomes the hole, or starts a tile by one of its `moves`.
fn pass_square(
    now: &Ways,
    moves: &[Move],
    may_be_the_hole: impl Fn(Taken) -> bool,
    next: &mut Ways,
) {
    for (taken, ways) in now.iter() {
        if taken & CURRENT != 0 {
            next.add(advanced(taken), ways);
            continue;
        }
        if may_be_the_hole(taken) {
            next.add(advanced(taken), ways);
        }
        for tile in moves.iter().filter(|tile| tile.fits(taken)) {
            next.add(advanced(taken | tile.squares), ways);
        }
    }
}

/// Tiles alone settle a multiple of 3 squares, so any other number shows a hole.
fn has_no_hole_yet(squares_passed: usize, taken: Taken) -> bool {
    let settled = squares_passed as u32 + taken.count_ones();
    settled.is_multiple_of(3)
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = self.0.iter().rev();
        write!(f, "{}", digits.next().unwrap_or(&0))?;
        for digit in digits {
            write!(f, "{digit:0DECIMALS_PER_DIGIT$}")?;
        }
        Ok(())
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
        let all_patterns = 1 << (width + 1);
        Self {
            patterns: Vec::new(),
            positions: vec![0; all_patterns],
            digits: Vec::new(),
            length: 1,
        }
    }

    fn iter(&self) -> impl Iterator<Item = (Taken, &[u64])> {
        self.patterns.iter().copied().zip(self.digits.chunks_exact(self.length))
    }

    /// Makes room for sums of the numbers in `before`.
    fn clear_for(&mut self, before: &Self) {
        for pattern in self.patterns.drain(..) {
            self.positions[pattern as usize] = 0;
        }
        self.digits.clear();
        let highest = before.length - 1;
        let may_overflow = before.iter().any(|(_, ways)| ways[highest] >= SAFE_HIGHEST_DIGIT);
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
        let start = (*position as usize - 1) * self.length;
        let sum = &mut self.digits[start..start + self.length];
        let mut carry = 0;
        for (index, digit) in sum.iter_mut().enumerate() {
            *digit += ways.get(index).unwrap_or(&0) + carry;
            // For speed, the carry is computed and takes no branch.
            carry = u64::from(*digit >= BASE);
            *digit -= carry * BASE;
        }
    }
}

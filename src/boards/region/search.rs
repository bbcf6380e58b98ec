//! Covers a region by backtracking, the square with the fewest fitting tiles first.
//!
//! The problem is NP-complete, so the search may give up. It counts its work and not the time, and
//! nothing in it is random, so a board gets the same answer everywhere.

use std::collections::HashSet;

use super::Region;
use super::free_squares::{Floor, TileNumber};
use crate::boards::Impossible;
use crate::boards::rectangle::Reason;
use crate::error::Error;
use crate::geometry::Tromino;

/// The search gives up after looking at so many squares, which takes a few seconds.
const MOST_WORK: u64 = 500_000_000;
/// Small rooms come up again and again, so those that cannot be covered are remembered.
const LARGEST_REMEMBERED: usize = 200;
const MOST_REMEMBERED: usize = 200_000;

/// Free squares that are joined by their edges.
type Room = Vec<usize>;

/// The round has met all the dead ends that it may, or the work is used up.
struct Interrupted;

/// The tiles of a cover.
pub fn search(region: &Region) -> Result<Vec<Tromino>, Error> {
    let mut search = Search::new(Floor::new(region));
    let floor = &search.floor;
    let free: Vec<usize> = (0..floor.is_free.len()).filter(|&it| floor.is_free[it]).collect();
    let reason = match search.plain_obstacle(&free) {
        Some(reason) => reason,
        None if search.in_rounds(&free).ok_or(Error::GaveUp { size: region.size() })? => {
            return Ok(search.floor.laid.iter().map(|&it| search.floor.tromino(it)).collect());
        }
        None => Reason::TriedEverything,
    };
    Err(Impossible::new(region.size(), None, reason).into())
}

struct Search {
    floor: Floor,
    /// How many dead ends were met at each square. Hard squares are tried early.
    dead_ends: Vec<u64>,
    /// The tile that last lay on each square. It is tried first, so a new round keeps what worked.
    last_tile: Vec<TileNumber>,
    hopeless: HashSet<Vec<u16>>,
    dead_ends_left: u64,
    work: u64,
    /// For each square, the value of `work` when it was last put into a room.
    seen_at: Vec<u64>,
}

impl Search {
    fn new(floor: Floor) -> Self {
        let count = floor.is_free.len();
        Self {
            floor,
            dead_ends: vec![0; count],
            last_tile: vec![0; count],
            hopeless: HashSet::new(),
            dead_ends_left: 0,
            work: 0,
            seen_at: vec![0; count],
        }
    }

    /// A reason that needs no search.
    fn plain_obstacle(&mut self, free: &[usize]) -> Option<Reason> {
        let rooms = self.rooms(free);
        if !free.len().is_multiple_of(3) {
            Some(Reason::AreaLeft(free.len()))
        } else if let Some(room) = rooms.iter().find(|room| !room.len().is_multiple_of(3)) {
            Some(Reason::AreaOfPart { squares: room.len(), at: self.floor.square(room[0]) })
        } else {
            let &square = free.iter().find(|&&square| self.floor.fitting[square] == 0)?;
            Some(Reason::NoTileFits(self.floor.square(square)))
        }
    }

    /// Whether the `free` squares can be covered, or `None` if the work is used up. An early
    /// mistake can take very long to undo, so the search starts again, now and then with more
    /// patience.
    fn in_rounds(&mut self, free: &[usize]) -> Option<bool> {
        (1u32..).find_map(|round| {
            self.floor.lift_down_to(0);
            self.floor.urgent.extend(free);
            self.dead_ends_left = 100 << round.trailing_zeros();
            let outcome = self.covers(free).ok();
            (outcome.is_some() || self.work > MOST_WORK).then_some(outcome)
        })?
    }

    /// Whether those of `squares` that are free can be covered. If not, the caller lifts the tiles.
    fn covers(&mut self, squares: &[usize]) -> Result<bool, Interrupted> {
        while let Some(square) = self.floor.urgent.pop() {
            if self.floor.is_free[square] && self.floor.fitting[square] <= 1 {
                match self.floor.tiles_over(square).into_iter().find(|&it| self.floor.fits(it)) {
                    Some(only) => self.lay(only),
                    None => return self.dead_end(square),
                }
            }
        }
        let rooms = self.rooms(squares);
        if let Some(room) = rooms.iter().find(|room| !room.len().is_multiple_of(3)) {
            return self.dead_end(self.hardest_square(room));
        }
        for room in rooms {
            if !self.covers_by_choice(&room)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Tries each tile that fits on the hardest square of `room`.
    fn covers_by_choice(&mut self, room: &[usize]) -> Result<bool, Interrupted> {
        let square = self.hardest_square(room);
        let key = (room.len() < LARGEST_REMEMBERED).then(|| key_of(room));
        if key.as_ref().is_some_and(|key| self.hopeless.contains(key)) {
            return self.dead_end(square);
        }
        let mut tiles = Vec::from(self.floor.tiles_over(square));
        tiles.retain(|&tile| self.floor.fits(tile));
        tiles.sort_by_key(|&tile| tile != self.last_tile[square]);

        let count = self.floor.laid.len();
        for tile in tiles {
            self.lay(tile);
            if self.covers(room)? {
                return Ok(true);
            }
            self.floor.lift_down_to(count);
        }
        self.hopeless.extend(key.filter(|_| self.hopeless.len() < MOST_REMEMBERED));
        Ok(false)
    }

    fn lay(&mut self, tile: TileNumber) {
        // Laying a tile and lifting it again looks at about so many squares.
        self.work += 64;
        self.floor.lay(tile);
        self.floor.squares_of(tile).into_iter().for_each(|square| self.last_tile[square] = tile);
    }

    fn dead_end(&mut self, square: usize) -> Result<bool, Interrupted> {
        self.dead_ends[square] += 1;
        self.dead_ends_left -= 1;
        if self.dead_ends_left == 0 || self.work > MOST_WORK { Err(Interrupted) } else { Ok(false) }
    }

    /// The square with the fewest fitting tiles for its dead ends.
    fn hardest_square(&self, room: &[usize]) -> usize {
        // The ratios are compared by multiplying across, which needs no fractions.
        let product = |one: usize, other: usize| {
            u64::from(self.floor.fitting[one]) * (1 + self.dead_ends[other])
        };
        let harder = |best, &next| {
            if (product(next, best), next) < (product(best, next), best) { next } else { best }
        };
        room.iter().fold(room[0], harder)
    }

    /// Splits those of `squares` that are free into rooms, the smallest first.
    fn rooms(&mut self, squares: &[usize]) -> Vec<Room> {
        self.work += 1 + squares.len() as u64;
        let mut is_new = |square: usize| {
            self.floor.is_free[square]
                && std::mem::replace(&mut self.seen_at[square], self.work) != self.work
        };
        let mut rooms = Vec::new();
        for &start in squares {
            if is_new(start) {
                let (mut room, mut done) = (vec![start], 0);
                while let Some(&square) = room.get(done) {
                    room.extend(self.floor.neighbours(square).into_iter().filter(|&it| is_new(it)));
                    done += 1;
                }
                rooms.push(room);
            }
        }
        rooms.sort_by_key(Vec::len);
        rooms
    }
}

/// A key for `room` that does not depend on the order of its squares.
fn key_of(room: &[usize]) -> Vec<u16> {
    let mut key: Vec<u16> = room.iter().map(|&square| square as u16).collect();
    key.sort_unstable();
    key
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    #[test]
    fn a_search_that_has_used_up_its_work_gives_no_answer() {
        // Only a search shows that the whole 3×3 board has no cover.
        let region = Region::new(Size::square(3)).unwrap();
        for (work, answer) in [(0, Some(false)), (MOST_WORK, None)] {
            let mut search = Search { work, ..Search::new(Floor::new(&region)) };
            let is_free = &search.floor.is_free;
            let free: Vec<usize> = (0..is_free.len()).filter(|&it| is_free[it]).collect();
            assert_eq!(search.in_rounds(&free), answer);
        }
    }
}

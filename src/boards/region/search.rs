//! Covers a region by backtracking, the square with the fewest fitting tiles first.
//!
//! The problem is NP-complete, so the search may give up. It counts its work and not the time, and
//! nothing in it is random, so a board gets the same answer everywhere.

use std::collections::HashSet;

use super::free_squares::{FreeSquares, SquareNumber, TileNumber};
use super::problem::Region;
use crate::boards::impossible::{Impossible, Reason};
use crate::error::Error;
use crate::geometry::Tromino;

/// The search gives up after looking at this many squares, which takes a few seconds.
const MOST_WORK: u64 = 500_000_000;
/// Laying a tile and lifting it again looks at about this many squares.
const WORK_PER_TILE: u64 = 64;
/// The dead ends that the shortest round may meet.
const LEAST_PATIENCE: u64 = 100;
/// Small rooms come up again and again, so those that cannot be covered are remembered.
const LARGEST_REMEMBERED: usize = 200;
/// At most this many rooms are remembered, which bounds the memory.
const MOST_REMEMBERED: usize = 200_000;

/// Free squares that are joined by their edges.
type Room = Vec<SquareNumber>;

/// The round has met all the dead ends that it may, or the work is used up.
struct Interrupted;

/// The tiles of a cover.
pub fn search(region: &Region) -> Result<Vec<Tromino>, Error> {
    let size = region.size();
    let impossible = |reason| Error::from(Impossible::new(size, None, reason));
    let mut search = Search::new(FreeSquares::new(region));
    let free = search.squares.all();

    if let Some(reason) = search.plain_obstacle(&free) {
        return Err(impossible(reason));
    }
    match search.in_rounds(&free) {
        Some(true) => Ok(search.tiles()),
        Some(false) => Err(impossible(Reason::TriedEverything)),
        None => Err(Error::GaveUp { size }),
    }
}

struct Search {
    squares: FreeSquares,
    /// How many dead ends were met at each square. Hard squares are tried early.
    dead_ends: Vec<u64>,
    /// The tile that last lay on each square. It is tried first, so a new round keeps what worked.
    last_tile: Vec<TileNumber>,
    hopeless_rooms: HashSet<RoomKey>,
    dead_ends_left: u64,
    /// How many squares have been looked at.
    work: u64,
    /// How often squares have been split into rooms.
    splits: u64,
    /// For each square, the last split that put it into a room. So no marks need to be cleared.
    last_split: Vec<u64>,
}

impl Search {
    fn new(squares: FreeSquares) -> Self {
        let count = squares.is_free.len();
        Self {
            squares,
            dead_ends: vec![0; count],
            last_tile: vec![0; count],
            hopeless_rooms: HashSet::new(),
            dead_ends_left: 0,
            work: 0,
            splits: 0,
            last_split: vec![0; count],
        }
    }

    fn tiles(&self) -> Vec<Tromino> {
        self.squares.laid.iter().map(|&tile| self.squares.tromino(tile)).collect()
    }

    /// A reason that needs no search.
    fn plain_obstacle(&mut self, free: &[SquareNumber]) -> Option<Reason> {
        if !free.len().is_multiple_of(3) {
            return Some(Reason::AreaLeft(free.len()));
        }
        if let Some(room) = self.rooms(free).iter().find(|room| !room.len().is_multiple_of(3)) {
            let at = self.squares.square(room[0]);
            return Some(Reason::AreaOfPart { squares: room.len(), at });
        }
        let &square = free.iter().find(|&&square| self.squares.fitting[square] == 0)?;
        Some(Reason::NoTileFits(self.squares.square(square)))
    }

    /// Whether the `free` squares can be covered, or `None` if the work is used up. An early
    /// mistake can take very long to undo, so the search starts again, now and then with more
    /// patience.
    fn in_rounds(&mut self, free: &[SquareNumber]) -> Option<bool> {
        let mut round = 1u32;
        loop {
            self.squares.lift_down_to(0);
            self.squares.urgent.extend(free);
            // The rounds have 1, 2, 1, 4, 1, 2, 1, 8, … times the least patience.
            self.dead_ends_left = LEAST_PATIENCE << round.trailing_zeros();
            match self.covers(free) {
                Ok(answer) => return Some(answer),
                Err(Interrupted) if self.work > MOST_WORK => return None,
                Err(Interrupted) => round += 1,
            }
        }
    }

    /// Whether those of `squares` that are free can be covered. If not, the caller lifts the tiles.
    fn covers(&mut self, squares: &[SquareNumber]) -> Result<bool, Interrupted> {
        // A square on which only one tile fits leaves no choice.
        while let Some(square) = self.squares.urgent.pop() {
            if self.squares.is_free[square] && self.squares.fitting[square] <= 1 {
                let only_tile = self.squares.tiles_fitting(square).next();
                match only_tile {
                    Some(tile) => self.lay(tile),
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
    fn covers_by_choice(&mut self, room: &[SquareNumber]) -> Result<bool, Interrupted> {
        let square = self.hardest_square(room);
        let key = RoomKey::of(room);
        if key.as_ref().is_some_and(|key| self.hopeless_rooms.contains(key)) {
            return self.dead_end(square);
        }
        let mut tiles: Vec<TileNumber> = self.squares.tiles_fitting(square).collect();
        tiles.sort_by_key(|&tile| tile != self.last_tile[square]);

        let laid_before = self.squares.laid.len();
        for tile in tiles {
            self.lay(tile);
            if self.covers(room)? {
                return Ok(true);
            }
            self.squares.lift_down_to(laid_before);
        }
        if let Some(key) = key
            && self.hopeless_rooms.len() < MOST_REMEMBERED
        {
            self.hopeless_rooms.insert(key);
        }
        Ok(false)
    }

    fn lay(&mut self, tile: TileNumber) {
        self.work += WORK_PER_TILE;
        self.squares.lay(tile);
        for square in self.squares.squares_of(tile) {
            self.last_tile[square] = tile;
        }
    }

    fn dead_end(&mut self, square: SquareNumber) -> Result<bool, Interrupted> {
        self.dead_ends[square] += 1;
        self.dead_ends_left -= 1;
        if self.dead_ends_left == 0 || self.work > MOST_WORK { Err(Interrupted) } else { Ok(false) }
    }

    fn hardest_square(&self, room: &[SquareNumber]) -> SquareNumber {
        let mut hardest = room[0];
        for &square in room {
            if self.is_harder(square, hardest) {
                hardest = square;
            }
        }
        hardest
    }

    /// A square is harder if it has fewer fitting tiles for its dead ends, or else a lower number.
    fn is_harder(&self, one: SquareNumber, other: SquareNumber) -> bool {
        // The two ratios are compared by multiplying across, which needs no fractions.
        let ease_of_one = u64::from(self.squares.fitting[one]) * (1 + self.dead_ends[other]);
        let ease_of_other = u64::from(self.squares.fitting[other]) * (1 + self.dead_ends[one]);
        (ease_of_one, one) < (ease_of_other, other)
    }

    /// Splits those of `squares` that are free into rooms, the smallest first.
    fn rooms(&mut self, squares: &[SquareNumber]) -> Vec<Room> {
        self.work += 1 + squares.len() as u64;
        self.splits += 1;
        let mut rooms = Vec::new();
        for &start in squares {
            if self.is_in_no_room(start) {
                rooms.push(self.room_around(start));
            }
        }
        rooms.sort_by_key(Vec::len);
        rooms
    }

    fn is_in_no_room(&self, square: SquareNumber) -> bool {
        self.squares.is_free[square] && self.last_split[square] != self.splits
    }

    fn room_around(&mut self, start: SquareNumber) -> Room {
        let mut room = vec![start];
        self.last_split[start] = self.splits;
        let mut done = 0;
        while let Some(&square) = room.get(done) {
            for neighbour in self.squares.neighbours(square) {
                if self.is_in_no_room(neighbour) {
                    self.last_split[neighbour] = self.splits;
                    room.push(neighbour);
                }
            }
            done += 1;
        }
        room
    }
}

/// A small room's squares, in order.
#[derive(PartialEq, Eq, Hash)]
struct RoomKey(Vec<u16>);

impl RoomKey {
    fn of(room: &[SquareNumber]) -> Option<Self> {
        if room.len() >= LARGEST_REMEMBERED {
            return None;
        }
        let mut squares: Vec<u16> = room.iter().map(|&square| square as u16).collect();
        squares.sort_unstable();
        Some(Self(squares))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Size;

    #[test]
    fn a_search_that_has_used_up_its_work_gives_no_answer() {
        // Only a search shows that the whole 3×3 board has no cover.
        let region = Region::new(Size::square(3)).unwrap();
        for (work, answer) in [(0, Some(false)), (MOST_WORK, None)] {
            let mut search = Search { work, ..Search::new(FreeSquares::new(&region)) };
            let free = search.squares.all();
            assert_eq!(search.in_rounds(&free), answer);
        }
    }
}

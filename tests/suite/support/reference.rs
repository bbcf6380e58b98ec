//! Tilings by plain means, from the format's definition. Nothing here calls the library.

use std::collections::HashMap;
use std::fmt;

use fastrand::Rng;
use tromino::{Square, Tromino, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub i: i128,
    pub j: i128,
    pub kind: u8,
}

impl Tile {
    pub fn squares(self) -> [[i128; 2]; 3] {
        let Self { i, j, kind } = self;
        let [dx, dy] = [[1, -1], [-1, -1], [1, 1], [-1, 1]][usize::from(kind) - 1];
        [[i, j], [i + dx, j], [i, j + dy]]
    }

    pub fn touches(self, window: Window) -> bool {
        self.squares().into_iter().any(|square| holds(window, square))
    }

    fn middle(self) -> [i128; 2] {
        [self.i + i128::from(self.kind % 2 == 1), self.j + i128::from(self.kind > 2)]
    }

    pub fn level(self) -> u32 {
        1 + self.middle()[0].trailing_zeros()
    }

    /// By the three-colour rule.
    pub fn colour(self) -> usize {
        let [u, v] = self.middle();
        if u % 2 == 0 { 2 } else { ((u / 2 + v / 2) % 2) as usize }
    }
}

impl From<Tromino> for Tile {
    fn from(tile: Tromino) -> Self {
        Self { i: tile.centre().x.into(), j: tile.centre().y.into(), kind: tile.kind().number() }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} L{}", self.i, self.j, self.kind)
    }
}

pub fn whole(side: u64) -> Window {
    rectangle(side, side)
}

fn holds(window: Window, [x, y]: [i128; 2]) -> bool {
    (0..window.width.into()).contains(&(x - i128::from(window.origin.x)))
        && (0..window.height.into()).contains(&(y - i128::from(window.origin.y)))
}

/// The textbook's four calls, skipping the quadrants that lie outside `window`.
pub fn four_calls(order: u32, hole: Square, window: Window) -> Vec<Tile> {
    fn cover(at: [i128; 2], side: i128, hole: [i128; 2], window: Window, tiles: &mut Vec<Tile>) {
        let [left, bottom] = [window.origin.x, window.origin.y].map(i128::from);
        let is_outside = at[0] + side <= left
            || at[1] + side <= bottom
            || at[0] >= left + i128::from(window.width)
            || at[1] >= bottom + i128::from(window.height);
        if side == 1 || is_outside {
            return;
        }
        let half = side / 2;
        let [u, v] = [at[0] + half, at[1] + half];
        let holed = [i128::from(hole[0] >= u), i128::from(hole[1] >= v)];
        for [right, up] in [[0, 1], [1, 1], [0, 0], [1, 0]] {
            let missing = if [right, up] == holed { hole } else { [u - 1 + right, v - 1 + up] };
            cover([at[0] + right * half, at[1] + up * half], half, missing, window, tiles);
        }
        let kind = [[2, 4], [1, 3]][holed[0] as usize][holed[1] as usize];
        tiles.push(Tile { i: u - holed[0], j: v - holed[1], kind });
    }

    let mut tiles = Vec::new();
    cover([0, 0], 1 << order, [hole.x.into(), hole.y.into()], window, &mut tiles);
    tiles.retain(|tile| tile.touches(window));
    tiles
}

pub fn listing_of(side: u64, tiles: &[Tile], hole: Square) -> String {
    listing_on(whole(side), tiles, Some(hole))
}

pub fn listing_on(
    Window { width, height, .. }: Window,
    tiles: &[Tile],
    hole: Option<Square>,
) -> String {
    let size = if width == height { format!("{width} D") } else { format!("{width} {height} R") };
    let lines: Vec<String> = tiles.iter().map(|tile| format!("{tile}\n")).collect();
    let hole = hole.map_or(String::new(), |hole| format!("{} {} H\n", hole.x, hole.y));
    format!("{size}\n{}{hole}showpage\n", lines.concat())
}

/// The index of the tile on each square of `window`, top row first. No square may have two.
pub fn owners(tiles: &[Tile], window: Window) -> Vec<Vec<Option<usize>>> {
    let mut rows = vec![vec![None; window.width as usize]; window.height as usize];
    for (index, tile) in tiles.iter().enumerate() {
        for [x, y] in tile.squares().into_iter().filter(|&square| holds(window, square)) {
            let (x, y) = (x as u64 - window.origin.x, y as u64 - window.origin.y);
            let owner = &mut rows[(window.height - 1 - y) as usize][x as usize];
            assert_eq!(owner.replace(index), None, "{tile} overlaps another tile");
        }
    }
    rows
}

/// The square of `window` in this column, and in this row from the top.
pub fn square_at(window: Window, column: usize, row: usize) -> Square {
    Square::new(window.origin.x + column as u64, window.origin.y + window.height - 1 - row as u64)
}

/// Requires that tiles stay on the board, and cover each square of `window` but the hole once.
pub fn assert_exact_cover(tiles: &[Tile], side: u64, hole: Square, window: Window) {
    assert_covers(tiles, whole(side), Some(hole), window);
}

pub fn assert_covers(tiles: &[Tile], board: Window, hole: Option<Square>, window: Window) {
    assert!(tiles.iter().flat_map(|tile| tile.squares()).all(|square| holds(board, square)));
    for (row, owners) in owners(tiles, window).into_iter().enumerate() {
        for (column, owner) in owners.into_iter().enumerate() {
            let square = square_at(window, column, row);
            assert_eq!(owner.is_none(), Some(square) == hole, "at {square}, with hole {hole:?}");
        }
    }
}

/// Tiles numbered in reading order, 0 for the hole and `.` for a bare square.
pub fn labels(tiles: &[Tile], hole: Square, window: Window) -> Vec<Vec<String>> {
    let mut numbers = HashMap::new();
    let mut label = |owner: Option<usize>, square| match (owner, numbers.len() + 1) {
        (Some(index), next) => numbers.entry(index).or_insert(next).to_string(),
        (None, _) => if square == hole { "0" } else { "." }.to_owned(),
    };
    let rows = owners(tiles, window).into_iter().enumerate().map(|(row, owners)| {
        let squares = (0..).map(|column| square_at(window, column, row));
        owners.into_iter().zip(squares).map(|(owner, square)| label(owner, square)).collect()
    });
    rows.collect()
}

/// Some tiling of any side, found by backtracking in a random order.
pub fn search(side: u64, hole: Square, rng: &mut Rng) -> Option<Vec<Tile>> {
    search_rectangle(whole(side), Some(hole), rng)
}

pub fn rectangle(width: u64, height: u64) -> Window {
    Window { origin: Square::new(0, 0), width, height }
}

pub fn squares_of(board: Window) -> impl Iterator<Item = Square> {
    (0..board.height).flat_map(move |y| (0..board.width).map(move |x| Square::new(x, y)))
}

pub fn search_rectangle(board: Window, hole: Option<Square>, rng: &mut Rng) -> Option<Vec<Tile>> {
    fn extend(free: &mut Vec<[i128; 2]>, tiles: &mut Vec<Tile>, rng: &mut Rng) -> bool {
        let Some(&[x, y]) = free.iter().min() else { return true };
        // The tiles whose first square, by column and then by row, is this one.
        let mut choices = [(x, y, 3), (x, y + 1, 1), (x + 1, y, 2), (x + 1, y, 4)];
        rng.shuffle(&mut choices);
        for tile in choices.map(|(i, j, kind)| Tile { i, j, kind }) {
            if tile.squares().iter().all(|square| free.contains(square)) {
                free.retain(|square| !tile.squares().contains(square));
                tiles.push(tile);
                if extend(free, tiles, rng) {
                    return true;
                }
                free.extend(tiles.pop().unwrap().squares());
            }
        }
        false
    }

    let free = squares_of(board).filter(|&square| Some(square) != hole);
    let mut free = free.map(|it| [it.x.into(), it.y.into()]).collect();
    let mut tiles = Vec::new();
    extend(&mut free, &mut tiles, rng).then_some(tiles)
}

/// Every tiling of a board of at most 128 squares, counted one by one, but no more than `most`.
pub fn count_tilings(board: Window, hole: Option<Square>, most: u64) -> u64 {
    count_tilings_of(board, |square| Some(square) != hole, most)
}

/// The same for the squares of a board that are kept.
pub fn count_tilings_of(board: Window, is_kept: impl Fn(Square) -> bool, most: u64) -> u64 {
    fn count(free: u128, board: Window, most: u64) -> u64 {
        if free == 0 {
            return 1;
        }
        let (first, height) = (i128::from(free.trailing_zeros()), i128::from(board.height));
        let (x, y) = (first / height, first % height);
        let mut total = 0;
        for (i, j, kind) in [(x, y, 3), (x, y + 1, 1), (x + 1, y, 2), (x + 1, y, 4)] {
            let squares = Tile { i, j, kind }.squares();
            if total < most && squares.iter().all(|&square| holds(board, square)) {
                let bits: u128 = squares.iter().map(|[x, y]| 1 << (x * height + y)).sum();
                total +=
                    if free & bits == bits { count(free - bits, board, most - total) } else { 0 };
            }
        }
        total
    }
    let free = squares_of(board).filter(|&square| is_kept(square));
    let bits: Vec<u128> = free.map(|square| 1 << (square.x * board.height + square.y)).collect();
    if bits.len().is_multiple_of(3) { count(bits.iter().sum(), board, most) } else { 0 }
}

//! The construction. A strip 6 wide is filled by 2×3 blocks if it is at least 2 long, since every
//! such length is a sum of twos and threes. So take multiples of 6 off each side of the board, and
//! leave a small core that holds the hole and can still be covered.
//!
//! ```text
//! ┌─────────────────────┐
//! │         top         │
//! ├──────┬──────┬───────┤
//! │ left │ core │ right │
//! ├──────┴──────┴───────┤
//! │       bottom        │
//! └─────────────────────┘
//! ```

use std::ops::Range;

use super::patch::Patch;
use super::theorem::obstacle;
use crate::geometry::{Size, Square, Tromino, Window};

/// Two tiles, one above the other, fill this block.
const UPRIGHT_BLOCK: Size = Size::new(2, 3);
/// Two tiles side by side fill this block.
const FLAT_BLOCK: Size = Size::new(3, 2);

/// Both sides of a block divide this.
const STRIP_WIDTH: u64 = 6;

/// A covering of any board, held in a few hundred bytes.
#[derive(Clone, Debug)]
pub struct Strips {
    size: Size,
    /// The core and the strips, from left to right.
    patches: Vec<Patch>,
}

impl Strips {
    /// Covers the board, or gives `None` if the theorem rules it out.
    pub fn new(size: Size, hole: Option<Square>) -> Option<Self> {
        let suitable = cores(size, hole).into_iter().filter(|&core| suits(core, size, hole));
        let core = suitable.min_by_key(|core| core.width * core.height)?;
        let mut patches = vec![Patch::new(core, core.size(), within(core, hole))?];

        let Square { x, y } = core.origin;
        let after = x + core.width;
        let above = y + core.height;
        let bottom = window(0, 0, size.width, y);
        let top = window(0, above, size.width, size.height - above);
        let left = window(0, y, x, core.height);
        let right = window(after, y, size.width - after, core.height);
        for strip in [bottom, top, left, right] {
            if strip.width > 0 && strip.height > 0 {
                fill(strip, &mut patches)?;
            }
        }
        patches.sort_by_key(|patch| patch.area.origin.x);
        Some(Self { size, patches })
    }

    /// The tiles that touch `window`, in the reading order of their first squares.
    pub fn tiles(&self, window: Window) -> impl Iterator<Item = Tromino> {
        // A tile that starts just above the window may reach down into it.
        let top = (window.origin.y + window.height).min(self.size.height - 1);
        let rows = (window.origin.y..=top).rev();
        rows.flat_map(move |y| self.row(y, window)).filter(move |&tile| window.touches(tile))
    }

    fn row(&self, y: u64, window: Window) -> impl Iterator<Item = Tromino> {
        self.patches.iter().flat_map(move |patch| patch.row(y, window))
    }
}

fn window(x: u64, y: u64, width: u64, height: u64) -> Window {
    Window { origin: Square::new(x, y), width, height }
}

/// The hole, counted from the core's corner.
fn within(core: Window, hole: Option<Square>) -> Option<Square> {
    hole.map(|hole| Square::new(hole.x - core.origin.x, hole.y - core.origin.y))
}

/// The cores that leave as many sixes on each side as there is room for, or one fewer.
fn cores(size: Size, hole: Option<Square>) -> Vec<Window> {
    let inside = hole.unwrap_or(Square::ORIGIN);
    let mut cores = Vec::new();
    for columns in spans(size.width, inside.x) {
        for rows in spans(size.height, inside.y) {
            let width = columns.end - columns.start;
            let height = rows.end - rows.start;
            cores.push(window(columns.start, rows.start, width, height));
        }
    }
    cores
}

/// What a core may take of a side of this `length`, if it is to hold the position `inside`.
fn spans(length: u64, inside: u64) -> Vec<Range<u64>> {
    let mut spans = Vec::new();
    for before in margins(inside) {
        for after in margins(length - 1 - inside) {
            spans.push(before..length - after);
        }
    }
    spans
}

/// The widest multiple of 6 that fits into `room`, and the one before it.
fn margins(room: u64) -> Vec<u64> {
    let widest = room - room % STRIP_WIDTH;
    if widest == 0 { vec![0] } else { vec![widest, widest - STRIP_WIDTH] }
}

/// Whether `core` can be covered, and leaves no strip that is only 1 long.
fn suits(core: Window, size: Size, hole: Option<Square>) -> bool {
    let is_long_enough = (core.height > 1 && size.width > 1) || size.area() == 1;
    is_long_enough && obstacle(core.size(), within(core, hole)).is_none()
}

/// One side of `strip` is a multiple of 6. If one kind of block does not fill it, the other side
/// is odd, and the last 3 of it take the other kind.
fn fill(strip: Window, patches: &mut Vec<Patch>) -> Option<()> {
    let Window { origin: Square { x, y }, width, height } = strip;
    let fills =
        |block: &Size| width.is_multiple_of(block.width) && height.is_multiple_of(block.height);
    match [FLAT_BLOCK, UPRIGHT_BLOCK].into_iter().find(fills) {
        Some(block) => patches.push(Patch::new(strip, block, None)?),
        None if height.is_multiple_of(STRIP_WIDTH) => {
            fill(window(x, y, width - 3, height), patches)?;
            fill(window(x + width - 3, y, 3, height), patches)?;
        }
        None => {
            fill(window(x, y, width, height - 3), patches)?;
            fill(window(x, y + height - 3, width, 3), patches)?;
        }
    }
    Some(())
}

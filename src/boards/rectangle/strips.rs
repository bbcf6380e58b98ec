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

use super::patch::Patch;
use super::theorem::obstacle;
use crate::geometry::{Size, Square, Tromino, Window};

const UPRIGHT_BLOCK: Size = Size::new(2, 3);
const FLAT_BLOCK: Size = Size::new(3, 2);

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
        let core = cores(size, hole)
            .filter(|&core| suits(core, size, hole))
            .min_by_key(|core| core.width * core.height)?;
        let (Square { x, y }, far) = (core.origin, core.upper_right());
        let strips = [
            window(0, 0, size.width, y),
            window(0, far.y + 1, size.width, size.height - 1 - far.y),
            window(0, y, x, core.height),
            window(far.x + 1, y, size.width - 1 - far.x, core.height),
        ];

        let mut patches =
            vec![Patch::new(core, Size::new(core.width, core.height), within(core, hole))?];
        for strip in strips.into_iter().filter(|strip| strip.width > 0 && strip.height > 0) {
            fill(strip, &mut patches)?;
        }
        patches.sort_by_key(|patch| patch.area.origin.x);
        Some(Self { size, patches })
    }

    /// The tiles that touch `window`, in the reading order of their first squares.
    pub fn tiles(&self, window: Window) -> impl Iterator<Item = Tromino> {
        // A tile that starts just above the window may reach down into it.
        let top = (window.origin.y + window.height).min(self.size.height - 1);
        let rows = (window.origin.y..=top).rev();
        let tiles =
            rows.flat_map(move |y| self.patches.iter().flat_map(move |patch| patch.row(y, window)));
        tiles.filter(move |&tile| window.touches(tile))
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
fn cores(size: Size, hole: Option<Square>) -> impl Iterator<Item = Window> {
    let margins =
        |room: u64| [0, 6].into_iter().filter_map(move |less| (room / 6 * 6).checked_sub(less));
    let spans = move |length: u64, at: u64| {
        margins(at).flat_map(move |before| {
            margins(length - 1 - at).map(move |after| before..length - after)
        })
    };
    let Square { x, y } = hole.unwrap_or(Square::new(0, 0));
    spans(size.width, x).flat_map(move |columns| {
        spans(size.height, y).map(move |rows| {
            window(columns.start, rows.start, columns.end - columns.start, rows.end - rows.start)
        })
    })
}

/// Whether `core` can be covered, and leaves no strip that is only 1 long.
fn suits(core: Window, size: Size, hole: Option<Square>) -> bool {
    let is_long_enough = (core.height > 1 && size.width > 1) || size.area() == 1;
    is_long_enough && obstacle(Size::new(core.width, core.height), within(core, hole)).is_none()
}

/// One side of `strip` is a multiple of 6. If one kind of block does not fill it, the other side
/// is odd, and the last 3 of it take the other kind.
fn fill(strip: Window, patches: &mut Vec<Patch>) -> Option<()> {
    let Window { origin: Square { x, y }, width, height } = strip;
    let fills =
        |block: &Size| width.is_multiple_of(block.width) && height.is_multiple_of(block.height);
    match [FLAT_BLOCK, UPRIGHT_BLOCK].into_iter().find(fills) {
        Some(block) => patches.push(Patch::new(strip, block, None)?),
        None if height.is_multiple_of(6) => {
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

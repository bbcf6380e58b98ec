//! The other induction: an L is four Ls of half its side.
//!
//! ```text
//! a a . .
//! a b . .
//! c b b d
//! c c d d
//! ```
//!
//! That picture is also the tiling of the 4 × 4 L. So the Ls that a step leaves are the tiles of a
//! smaller L, with each of their squares enlarged.

use super::tiling::Tiling;
use super::view::View;
use crate::geometry::{Square, Window};

impl View<'_> {
    /// The Ls that this step leaves and that touch the window, each as its three square parts.
    /// There are none on a board with a hole, or after the last step.
    pub(crate) fn smaller_ls(self) -> Vec<[Window; 3]> {
        let Some(&cut) = self.cut() else { return Vec::new() };
        if self.is_at_the_last_step() {
            return Vec::new();
        }
        let side_of_an_l = self.board().side() >> self.step();
        let part_side = side_of_an_l / 2;

        let small = Tiling::of_an_l(self.step() + 1, shrunk(cut, part_side));
        let small = small.expect("a quadrant shrinks to a quadrant");
        let in_view = small.view().within(shrunk(self.window(), part_side));
        let in_view = in_view.expect("a window shrinks with its board");

        let enlarged =
            |Square { x, y }| Window::square(Square::new(x * part_side, y * part_side), part_side);
        in_view.tiles().map(|tile| tile.squares().map(enlarged)).collect()
    }
}

/// What `window` touches of a board on which each square stands for `factor` × `factor` of ours.
fn shrunk(window: Window, factor: u64) -> Window {
    let first = Square::new(window.origin.x / factor, window.origin.y / factor);
    let last = Square::new(window.upper_right().x / factor, window.upper_right().y / factor);
    Window { origin: first, width: last.x - first.x + 1, height: last.y - first.y + 1 }
}

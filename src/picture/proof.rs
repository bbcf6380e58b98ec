//! Scenes of the proof's own tiling.

use std::ops::Range;

use super::scene::{Age, Area, Cell, Cuts, Extent, Scene, Source, Tile};
use crate::{Error, Square, View, Window};

/// Beyond the edge of any scene.
const FAR: u64 = 1 << 20;

pub fn extent(view: View<'_>) -> Extent {
    let Window { width, height, .. } = view.window();
    Extent { columns: width, rows: height, tiles: view.tiles_at_most() }
}

pub fn scene(view: View<'_>) -> Scene<'_> {
    frame(Frame { view, shows_age: false })
}

pub fn steps(view: View<'_>) -> Result<Vec<Scene<'_>>, Error> {
    let at_step = |step| Ok(frame(Frame { view: view.at_step(step)?, shows_age: true }));
    (0..=view.step()).map(at_step).collect()
}

struct Frame<'a> {
    view: View<'a>,
    shows_age: bool,
}

fn frame(frame: Frame<'_>) -> Scene<'_> {
    let (board, window) = (frame.view.board(), frame.view.window());
    let origin = window.origin;
    let near = |distance: u64| distance.min(FAR) as i32;
    let open_side = board.side() >> frame.view.step();
    let to_cut = |from: u64| near(from.next_multiple_of(open_side) - from);
    Scene {
        title: title(&frame),
        columns: window.width as i32,
        rows: window.height as i32,
        board: Area {
            left: -near(origin.x).min(2),
            bottom: -near(origin.y).min(2),
            right: near(board.side() - origin.x).min(window.width as i32 + 2),
            top: near(board.side() - origin.y).min(window.height as i32 + 2),
        },
        origin,
        hole: window.contains(board.hole()).then(|| cell(board.hole(), origin)),
        unfinished: open_side > 1,
        cuts: (open_side > 1).then(|| Cuts {
            first: Cell { x: to_cut(origin.x), y: to_cut(origin.y) },
            spacing: near(open_side),
        }),
        alarms: Vec::new(),
        source: Box::new(frame),
    }
}

fn title(frame: &Frame<'_>) -> String {
    let (board, step) = (frame.view.board(), frame.view.step());
    let Window { origin, width, height } = frame.view.window();
    let side = board.side();
    let mut title = format!("L-trominoes on the {side} x {side} board with hole {}", board.hole());
    if width < side || height < side {
        title += &format!(", {width} x {height} squares from {origin}");
    }
    if frame.shows_age || step < board.order() {
        title += &format!(", step {step} of {}", board.order());
    }
    title
}

/// A tile's centre may lie one square outside the window, so the difference may be −1.
fn cell(square: Square, origin: Square) -> Cell {
    Cell { x: square.x.wrapping_sub(origin.x) as i32, y: square.y.wrapping_sub(origin.y) as i32 }
}

impl Source for Frame<'_> {
    fn tiles(&self, rows: Range<i32>, visit: &mut dyn FnMut(Tile)) {
        let (origin, newest) = (self.view.window().origin, self.view.lowest_level());
        for tromino in self.view.band(rows.start as u64..rows.end as u64).tiles() {
            let at = tromino.centre();
            let mut tile = Tile::by_the_rule(cell(at, origin), tromino.kind(), at);
            if self.shows_age {
                tile.age = if u32::from(tile.level) == newest { Age::Newest } else { Age::Older };
            }
            visit(tile);
        }
    }
}

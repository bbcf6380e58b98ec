//! Scenes of the proof's own tiling.

use std::ops::Range;

use super::scene::{Cuts, Emphasis, Extent, Scene, ShownTile, Source};
use crate::place::{Area, Place, Tile};
use crate::tiling::Middle;
use crate::{Error, Square, View, Window};

/// Beyond the edge of any scene.
const FAR: u64 = 1 << 20;

pub fn extent(view: View<'_>) -> Extent {
    let Window { width, height, .. } = view.window();
    Extent { columns: width, rows: height, tiles: view.tiles_at_most() }
}

pub fn scene(view: View<'_>) -> Scene<'_> {
    frame(Frame { view, is_in_series: false })
}

pub fn steps(view: View<'_>) -> Result<Vec<Scene<'_>>, Error> {
    let at_step = |step| Ok(frame(Frame { view: view.at_step(step)?, is_in_series: true }));
    (0..=view.step()).map(at_step).collect()
}

struct Frame<'a> {
    view: View<'a>,
    is_in_series: bool,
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
        hole: window.contains(board.hole()).then(|| place(board.hole(), origin)),
        unfinished: open_side > 1,
        cuts: (open_side > 1).then(|| Cuts {
            first: Place { x: to_cut(origin.x), y: to_cut(origin.y) },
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
    if frame.is_in_series || step < board.order() {
        title += &format!(", step {step} of {}", board.order());
    }
    title
}

/// A tile's centre may lie one square outside the window, so the difference may be −1.
fn place(square: Square, origin: Square) -> Place {
    Place { x: square.x.wrapping_sub(origin.x) as i32, y: square.y.wrapping_sub(origin.y) as i32 }
}

impl Source for Frame<'_> {
    fn tiles(&self, rows: Range<i32>, visit: &mut dyn FnMut(ShownTile)) {
        let (origin, newest) = (self.view.window().origin, self.view.lowest_level());
        for tromino in self.view.band(rows.start as u64..rows.end as u64).tiles() {
            let middle = Middle::of(tromino);
            let emphasis = match u32::from(middle.level()) == newest {
                _ if !self.is_in_series => Emphasis::None,
                true => Emphasis::Newest,
                false => Emphasis::Older,
            };
            visit(ShownTile {
                tile: Tile { centre: place(tromino.centre(), origin), kind: tromino.kind() },
                level: Some(middle.level()),
                shade: middle.shade(),
                emphasis,
            });
        }
    }
}

//! What is drawn on single squares: holes, faults, and the rings that lead to them. Sizes are in
//! squares, unless their names say points.

use super::paint::Canvas;
use super::palette::{BLACK, FAULT, WHITE};
use super::scene::{FaultMark, Scene};
use super::shapes::{Pen, Point, Segment, Shape};
use crate::geometry::Place;
use crate::output::paper::{BOARD_POINTS, DOTS_ABOVE};

/// The small ring on the hole has this radius. All of the hole's rings are the preamble's.
const HOLE_RADIUS: f32 = 0.25;
/// This pen draws the small ring on the hole.
const HOLE_PEN: Pen = Pen { colour: WHITE, width: 0.06 };
/// The thin ring passes between the middles of squares, and so hides none.
const THIN_RING_RADIUS: f32 = 2.53;
/// The thin ring has this width.
const THIN_RING_WIDTH: f32 = 0.4;
/// On a board without outlines, the ring around the hole has this radius.
const RING_RADIUS_POINTS: f32 = 13.0;
/// On a board without outlines, the ring around the hole has this width.
const RING_WIDTH_POINTS: f32 = 3.0;
/// A wider white ring lies under the ring, and sets it off from the tiles.
const HALO_WIDTH_POINTS: f32 = 7.0;

/// The mark of a taken square has this side. It is small, so that the hole stands out among many.
const TAKEN_SIDE: f32 = 0.3;

/// On a longer side than this, the mark of a fault is too small to be seen at a glance.
const FAULT_RINGS_ABOVE: i32 = 24;
/// The ring around a fault has this width.
const FAULT_RING_WIDTH_POINTS: f32 = 5.0;
/// The white ring under a fault's ring has this width.
const FAULT_HALO_WIDTH_POINTS: f32 = 11.0;

/// The ring on a bare square has this radius.
const BARE_RADIUS: f32 = 0.24;
/// This pen marks a fault on a light ground.
const FAULT_PEN: Pen = Pen { colour: FAULT, width: 0.14 };
/// This pen draws on a square that is filled as a fault.
const PEN_ON_RED: Pen = Pen { colour: WHITE, width: 0.1 };
/// A cross starts this far into its square.
const CROSS_START: f32 = 0.3;
/// A cross ends this far into its square.
const CROSS_END: f32 = 0.7;
/// A block starts this far into its square.
const BLOCK_START: f32 = 0.15;
/// A block ends this far into its square.
const BLOCK_END: f32 = 0.85;
/// This is the middle of a square.
const MIDDLE: f32 = 0.5;
/// This is the middle of the square to the left, or below.
const MIDDLE_BEFORE: f32 = -0.5;

/// Draws a hole. `outline` is the width of the tiles' outlines, if they have any.
pub fn hole(place: Place, outline: Option<f32>, canvas: &mut impl Canvas) {
    let outline = outline.map(|width| Pen { colour: BLACK, width });
    canvas.shapes(&[Shape::square(place)], BLACK, outline);
    if outline.is_some() {
        canvas.circle(middle(place), HOLE_RADIUS, HOLE_PEN);
    }
}

/// Marks a square that a tile has taken from a quadrant, and that the quadrant now lacks.
pub fn taken(place: Place, canvas: &mut impl Canvas) {
    let start = MIDDLE - TAKEN_SIDE / 2.0;
    let end = MIDDLE + TAKEN_SIDE / 2.0;
    let diagonal = Segment { from: inside(place, start, start), to: inside(place, end, end) };
    canvas.rectangle(diagonal, BLACK);
}

/// Leads the eye to a hole, if it is too small to be found without help.
pub fn hole_ring(place: Place, scene: &Scene<'_>, canvas: &mut impl Canvas) {
    let side = scene.longest_side();
    let centre = middle(place);
    if side > DOTS_ABOVE {
        let point = side as f32 / BOARD_POINTS;
        let radius = RING_RADIUS_POINTS * point;
        canvas.circle(centre, radius, Pen { colour: WHITE, width: HALO_WIDTH_POINTS * point });
        canvas.circle(centre, radius, Pen { colour: BLACK, width: RING_WIDTH_POINTS * point });
    } else if side > scene.thin_ring_above {
        canvas.circle(centre, THIN_RING_RADIUS, Pen { colour: BLACK, width: THIN_RING_WIDTH });
    }
}

/// Leads the eye to a fault. The ring is wide enough to hold all of a tile.
pub fn fault_ring(place: Place, scene: &Scene<'_>, canvas: &mut impl Canvas) {
    let side = scene.longest_side();
    if side <= FAULT_RINGS_ABOVE {
        return;
    }
    let centre = middle(place);
    let point = side as f32 / BOARD_POINTS;
    let radius = fault_ring_radius(side);
    canvas.circle(centre, radius, Pen { colour: WHITE, width: FAULT_HALO_WIDTH_POINTS * point });
    canvas.circle(centre, radius, Pen { colour: FAULT, width: FAULT_RING_WIDTH_POINTS * point });
}

/// The radius of a fault's ring, in a picture whose longer side is `side`.
pub fn fault_ring_radius(side: i32) -> f32 {
    THIN_RING_RADIUS + RING_RADIUS_POINTS * side as f32 / BOARD_POINTS
}

/// Marks a fault. Each kind has its own shape, for readers who cannot see red.
pub fn fault(
    place: Place,
    fault: FaultMark,
    outline: Pen,
    scene: &Scene<'_>,
    canvas: &mut impl Canvas,
) {
    match fault {
        FaultMark::Bare => canvas.circle(middle(place), BARE_RADIUS, FAULT_PEN),
        FaultMark::Overlap => {
            // A covered hole keeps its black rim. Any other rim would be slivers of tiles.
            if scene.holes.contains(&place) {
                canvas.rectangle(block(place, BLOCK_START, BLOCK_START), FAULT);
            } else {
                canvas.shapes(&[Shape::square(place)], FAULT, Some(outline));
            }
            canvas.lines(&cross(place), PEN_ON_RED);
        }
        FaultMark::OffBoard => {
            canvas.rectangle(block(place, BLOCK_START, BLOCK_START), WHITE);
            canvas.lines(&cross(place), FAULT_PEN);
        }
        FaultMark::Misshapen { joins_left, joins_below, fills_corner } => {
            if fills_corner {
                let from = inside(place, MIDDLE_BEFORE, MIDDLE_BEFORE);
                canvas.rectangle(Segment { from, to: middle(place) }, FAULT);
            }
            // The block reaches into each neighbour that belongs to the same piece.
            let left = if joins_left { MIDDLE_BEFORE } else { BLOCK_START };
            let bottom = if joins_below { MIDDLE_BEFORE } else { BLOCK_START };
            canvas.rectangle(block(place, left, BLOCK_START), FAULT);
            canvas.rectangle(block(place, BLOCK_START, bottom), FAULT);
        }
    }
}

/// The diagonal of a block that starts at `left` and `bottom`.
fn block(place: Place, left: f32, bottom: f32) -> Segment {
    Segment { from: inside(place, left, bottom), to: inside(place, BLOCK_END, BLOCK_END) }
}

fn cross(place: Place) -> [Segment; 2] {
    let stroke = |from_y, to_y| Segment {
        from: inside(place, CROSS_START, from_y),
        to: inside(place, CROSS_END, to_y),
    };
    [stroke(CROSS_START, CROSS_END), stroke(CROSS_END, CROSS_START)]
}

fn middle(place: Place) -> Point {
    inside(place, MIDDLE, MIDDLE)
}

fn inside(place: Place, dx: f32, dy: f32) -> Point {
    Point { x: place.x as f32 + dx, y: place.y as f32 + dy }
}

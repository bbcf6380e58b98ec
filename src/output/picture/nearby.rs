//! Brings the distances on a huge board down to the small numbers of a scene.

use crate::geometry::{Area, Window};

/// A distance that is beyond the edge of any scene.
const FAR: u64 = 1 << 20;

pub fn near(distance: u64) -> i32 {
    distance.min(FAR) as i32
}

/// `area` in the scene of `window`. An edge that is far beyond the scene is brought nearer.
pub fn near_area(area: Window, window: Window) -> Area {
    let offset = |edge: u64, origin: u64| {
        if edge >= origin { near(edge - origin) } else { -near(origin - edge) }
    };
    Area {
        left: offset(area.origin.x, window.origin.x),
        bottom: offset(area.origin.y, window.origin.y),
        right: offset(area.origin.x + area.width, window.origin.x),
        top: offset(area.origin.y + area.height, window.origin.y),
    }
}

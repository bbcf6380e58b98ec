//! Where the preamble puts a board on paper, and how it draws it. Pictures keep to the same sizes.
//! A point is 1/72 of an inch.

/// The board's longer side, in points. It fits both A4 and Letter.
pub const BOARD_POINTS: f32 = 540.0;

/// The board's middle is that of A4, this many points from the left.
pub const MIDDLE_X: f32 = 297.5;
/// The board's middle is this many points from the bottom.
pub const MIDDLE_Y: f32 = 421.0;

/// An outline takes this share of a square.
pub const OUTLINE_SHARE: f32 = 0.085;
/// No outline is wider than this.
pub const WIDEST_OUTLINE_POINTS: f32 = 2.1;

/// On a longer side than this, a square is only a dot, and tiles have no outlines.
pub const DOTS_ABOVE: i32 = 200;

/// On a longer side than this, the proof's tiling gets a thin ring around its hole.
pub const THIN_RING_ABOVE: i32 = 100;
/// Other tilings have more colours than the proof's, so their hole is harder to find.
pub const THIN_RING_ABOVE_IN_OTHER_TILINGS: i32 = 50;

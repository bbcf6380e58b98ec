//! Every colour that a picture may hold.

use super::options::Style;
use super::scene::{Emphasis, ShownTile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

/// The greys run from step 0, which is black, to this one, which is white.
pub const WHITE_STEP: u8 = 15;

/// Holes and text are black.
pub const BLACK: Rgb = Rgb::grey(0);
/// The paper is white.
pub const WHITE: Rgb = Rgb::grey(WHITE_STEP);
/// This red marks faults, and nothing else.
pub const FAULT: Rgb = Rgb([214, 24, 48]);
/// In the style `level`, a tile that is the centre of no sub-board gets this grey.
const NO_LEVEL: Rgb = Rgb::grey(12);

/// The preamble outlines its tiles in this colour.
const INK: Rgb = Rgb([22, 38, 58]);
/// This is the preamble's dark colour.
const BLUE: Rgb = Rgb([58, 124, 184]);
/// This is the preamble's light colour.
const ICE: Rgb = Rgb([214, 232, 244]);
/// This is the preamble's middle colour.
const AMBER: Rgb = Rgb([245, 170, 56]);
/// This blue lies between the other two.
const SKY: Rgb = Rgb([134, 184, 224]);
/// This green leans to blue, for readers who confuse red with green.
const GREEN: Rgb = Rgb([0, 140, 108]);
/// This is a dark purple.
const PLUM: Rgb = Rgb([126, 52, 120]);
/// This red leans to orange, so that it is not taken for a fault.
const RUST: Rgb = Rgb([204, 78, 28]);
/// This yellow is lighter than amber.
const LEMON: Rgb = Rgb([244, 230, 84]);
/// This is the darkest blue.
const NAVY: Rgb = Rgb([32, 72, 140]);
/// This is a light red.
const PINK: Rgb = Rgb([236, 150, 186]);
/// This pale green tints bare squares, and no tile has it.
const MINT: Rgb = Rgb([204, 242, 212]);

/// The classic colours. The proof's tiling needs three, and no tile has more than seven neighbours.
const SHADES: [Rgb; 8] = [BLUE, ICE, AMBER, GREEN, PLUM, SKY, LEMON, PINK];
/// These greys stand for the classic colours, where the style `outline` has no outlines.
const GREY_SHADES: [u8; 8] = [7, 15, 11, 9, 4, 13, 5, 3];
/// These are the colours of L1 to L4.
const TYPES: [Rgb; 4] = [BLUE, ICE, AMBER, PLUM];
/// The colours from level 3 on, which repeat. Levels 1 and 2 have most tiles, and so get pale ones.
const HIGH_LEVELS: [Rgb; 7] = [AMBER, GREEN, RUST, PLUM, LEMON, NAVY, PINK];

impl Rgb {
    /// A grey, from 0 for black to 15 for white.
    pub const fn grey(step: u8) -> Self {
        Self([u8::MAX / WHITE_STEP * step; 3])
    }

    /// Red, green and blue, from 0 to 1. Rounding up keeps each exact in viewers that round down.
    pub fn fractions(self) -> [f32; 3] {
        // Four decimals tell all 256 values of a channel apart.
        const FOUR_DECIMALS: f32 = 1e4;
        self.0.map(|channel| {
            let fraction = f32::from(channel) / f32::from(u8::MAX);
            (fraction * FOUR_DECIMALS).ceil() / FOUR_DECIMALS
        })
    }

    /// Whether white is easier to read on this colour than black. Green counts most for the eye.
    pub fn is_dark(self) -> bool {
        // A colour with less green than this is dark.
        const LEAST_LIGHT_GREEN: u8 = 145;
        let [_, green, _] = self.0;
        green < LEAST_LIGHT_GREEN
    }

    /// This colour, mixed with much grey. Mixed with white, an old blue tile would look like a new
    /// ice one.
    fn dulled(self) -> Self {
        // This is the grey's share of each channel.
        const THREE_QUARTERS_OF_GREY: u8 = 138;
        Self(self.0.map(|channel| THREE_QUARTERS_OF_GREY + channel / 4))
    }
}

/// What a still picture may need: the sixteen greys in order, then the colours.
pub fn all() -> Vec<Rgb> {
    let colours = [FAULT, INK, BLUE, ICE, AMBER, SKY, GREEN, PLUM, RUST, LEMON, NAVY, PINK, MINT];
    (0..=WHITE_STEP).map(Rgb::grey).chain(colours).collect()
}

/// What a tile must stand out from.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub has_outlines: bool,
    pub has_bare_squares: bool,
}

/// The colours of a board where it has no tiles.
pub struct BareBoard {
    pub squares: Rgb,
    pub grid: Rgb,
    /// The colour of the lines between the sub-boards that are still to be tiled.
    pub dividers: Rgb,
    /// The colour of the quadrants that are one problem.
    pub tint: Rgb,
}

impl Style {
    pub(super) fn fill(self, shown: ShownTile, around: Surroundings) -> Rgb {
        let colour = match (self, shown.level.map(usize::from)) {
            (Self::Classic, _) => SHADES[usize::from(shown.shade)],
            (Self::Level, None) => NO_LEVEL,
            (Self::Level, Some(1)) => ICE,
            (Self::Level, Some(2)) => SKY,
            (Self::Level, Some(level)) => HIGH_LEVELS[(level - 3) % HIGH_LEVELS.len()],
            (Self::Type, _) => TYPES[shown.tile.kind.index()],
            (Self::Outline, _) => return Self::grey_or_white(shown, around),
        };
        if shown.emphasis == Emphasis::Older { colour.dulled() } else { colour }
    }

    fn grey_or_white(shown: ShownTile, around: Surroundings) -> Rgb {
        match (shown.emphasis, around.has_outlines) {
            (Emphasis::Newest, true) => Rgb::grey(9),
            // White tiles would be lost among white squares.
            (_, true) if around.has_bare_squares => Rgb::grey(13),
            (_, true) => WHITE,
            // Without its outlines this style would be a blank page.
            (Emphasis::None, false) => Rgb::grey(GREY_SHADES[usize::from(shown.shade)]),
            (Emphasis::Newest, false) => Rgb::grey(4),
            (Emphasis::Older, false) => Rgb::grey(11),
        }
    }

    /// `outline` is for worksheets, which must survive a photocopier.
    pub(super) fn bare_board(self) -> BareBoard {
        match self {
            Self::Outline => {
                BareBoard { squares: WHITE, grid: BLACK, dividers: BLACK, tint: Rgb::grey(12) }
            }
            _ => BareBoard {
                squares: Rgb::grey(14),
                grid: Rgb::grey(12),
                dividers: Rgb::grey(6),
                tint: MINT,
            },
        }
    }

    pub(super) fn ink(self) -> Rgb {
        if self == Self::Outline { BLACK } else { INK }
    }

    /// The colour under a full tiling. Where a viewer's smoothing shows it between two tiles, it
    /// is too like them to show as a seam.
    pub(super) fn ground(self) -> Rgb {
        if self == Self::Level { ICE } else { Rgb::grey(10) }
    }
}

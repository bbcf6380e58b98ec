//! The PostScript that draws a listing.

use crate::boards::Part;
use crate::geometry::Size;

/// The PostScript that defines `D`, `L1` to `L4` and `H`, and so draws a listing.
pub const PREAMBLE: &str = include_str!("../../../assets/preamble.ps");

/// This frames the procedures of [`PREAMBLE`], and adds those that any other board needs.
const OTHER_BOARDS: &str = include_str!("../../../assets/other-boards.ps");

impl Size {
    /// The PostScript that draws a listing of this size. For a 2^k × 2^k board it is [`PREAMBLE`].
    /// Any other gets a longer one, which defines `R` too and colours any tiling.
    pub fn preamble(self) -> String {
        if self.order().is_some() { PREAMBLE.to_owned() } else { for_other_boards() }
    }
}

impl Part<'_> {
    /// The PostScript that draws this part's listing. It is the [size's](Size::preamble), but a 2^k
    /// board gets the longer one too, unless it has one hole and the proof has covered it.
    pub fn preamble(self) -> String {
        if self.is_the_assignment() { PREAMBLE.to_owned() } else { for_other_boards() }
    }
}

/// The usual procedures go first, so that the added ones can replace some of them.
fn for_other_boards() -> String {
    let start = PREAMBLE.find("%%BeginProlog").expect("the preamble has a prolog");
    let end = PREAMBLE.find("%%EndProlog").expect("the prolog ends");
    OTHER_BOARDS.replacen("%%BeginProlog\n", &PREAMBLE[start..end], 1)
}

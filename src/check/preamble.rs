//! Looks over a course's own preamble before a listing is put after it.

use super::input::Encoding;
use super::{Checker, Form};
use crate::geometry::Size;

/// What would spoil the page if `preamble` came before the listing of a board of `size`. The
/// sentence lacks its subject, which is the file.
pub fn preamble_warning(preamble: &[u8], size: Size) -> Option<&'static str> {
    Some(match Encoding::of(preamble) {
        Encoding::Utf16(_) => "is UTF-16, so no viewer will show the page; save it as ASCII",
        Encoding::MarkedUtf8 => {
            "starts with a byte-order mark, at which viewers stop; save it without one"
        }
        Encoding::Plain if has_a_listing(preamble) => {
            "already holds a listing, so the page will have two; cut it off before its `D`"
        }
        Encoding::Plain if size.side().is_none() && !names_r(preamble) => {
            "does not define `R`, which starts the listing of a board that is not square, so no \
             viewer will show the page; start from `chess preamble -n WxH`"
        }
        Encoding::Plain => return None,
    })
}

fn has_a_listing(preamble: &[u8]) -> bool {
    Checker::default().check_stream(preamble).is_ok_and(|verdict| verdict.form == Form::Listing)
}

/// Whether `preamble` has the name `/R`, and not just a longer one such as `/Red`.
fn names_r(preamble: &[u8]) -> bool {
    let mut after_slashes = preamble.split(|&byte| byte == b'/').skip(1);
    after_slashes.any(|text| match text {
        [b'R'] => true,
        [b'R', next, ..] => !next.is_ascii_alphanumeric(),
        _ => false,
    })
}

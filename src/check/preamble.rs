//! Looks over a course's own preamble before a listing is put after it.

use super::input::Encoding;
use super::{Checker, Form};
use crate::geometry::Size;

/// What would spoil the page if `preamble` came before the listing of a board of `size`. The
/// sentence lacks its subject, which is the file.
pub fn preamble_warning(preamble: &[u8], size: Size) -> Option<&'static str> {
    let has_a_listing =
        || Checker::default().check_stream(preamble).is_ok_and(|it| it.form == Form::Listing);
    let names_r = || {
        let mut names = preamble.split(|&byte| byte == b'/').skip(1);
        names.any(|it| it.starts_with(b"R") && !it.get(1).is_some_and(u8::is_ascii_alphanumeric))
    };
    Some(match Encoding::of(preamble) {
        Encoding::Utf16(_) => "is UTF-16, so no viewer will show the page; save it as ASCII",
        Encoding::MarkedUtf8 => {
            "starts with a byte-order mark, at which viewers stop; save it without one"
        }
        Encoding::Plain if has_a_listing() => {
            "already holds a listing, so the page will have two; cut it off before its `D`"
        }
        Encoding::Plain if size.side().is_none() && !names_r() => {
            "does not define `R`, which starts the listing of a board that is not square, so no \
             viewer will show the page; start from `chess preamble -n WxH`"
        }
        Encoding::Plain => return None,
    })
}

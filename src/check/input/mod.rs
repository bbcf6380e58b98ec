//! Bytes → text, and whether that text is a listing or a transcript.
//!
//! Read `sniff.rs` first. The `scanner` reads a `source` in any `encoding`.

mod crash;
mod encoding;
mod scanner;
mod sniff;
mod source;

pub use crash::{last_crash_in, tells_of_a_crash};
pub use encoding::Encoding;
pub use scanner::{CTRL_Z, FORM_FEED, Scanner, count_line_feeds, holds, is_blank};
pub use sniff::{is_a_listing, require_text};
pub use source::{Input, Unseekable};

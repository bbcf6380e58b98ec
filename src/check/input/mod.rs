//! Bytes → text, and whether that text is a listing or a transcript.

mod scanner;
mod sniff;
mod source;

pub use scanner::{Encoding, Scanner, holds, is_blank};
pub use sniff::{is_a_listing, require_text};
pub use source::{Input, Unseekable};

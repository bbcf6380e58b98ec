//! Which of a student's files are pages, and which of those counts.

use std::cmp::Reverse;
use std::io::Cursor;

use memchr::memmem;

use super::names::{Kind, names_a_preamble};
use super::standing::Standing;
use crate::check::{Checker, Form, Unjudged};

/// Files with these extensions may quote a listing, but are no page.
const DOCUMENTS: [&str; 6] = [".md", ".html", ".tex", ".pdf", ".ipynb", ".class"];

/// Whether a file of this `name` that holds these `bytes` is a page, right or wrong.
pub fn is_a_page(name: &str, bytes: &[u8]) -> bool {
    let kind = Kind::of(name);
    let is_a_document = DOCUMENTS.iter().any(|end| name.to_lowercase().ends_with(end));
    let is_postscript = kind == Kind::Page || bytes.starts_with(b"%!");
    // A note may quote a few lines of a listing, so under another name only a whole one counts.
    let may_be_a_whole_listing = bytes.trim_ascii_end().ends_with(b"showpage");
    if is_a_document || matches!(kind, Kind::Source | Kind::Header) {
        return false;
    }
    if !is_postscript && !may_be_a_whole_listing {
        return false;
    }

    let outcome = Checker::default().check(Cursor::new(bytes));
    if outcome.as_ref().is_ok_and(|verdict| verdict.form == Form::Listing && verdict.tiles > 0) {
        return true;
    }
    // A `chess.ps` without a listing is the page all the same, of a program that stopped early.
    let is_only_definitions = matches!(outcome, Err(Unjudged::NoListing))
        && memmem::find(bytes, b"/L1").is_some()
        && !name.eq_ignore_ascii_case("chess.ps");
    is_postscript && !names_a_preamble(name) && !is_only_definitions
}

/// Of a student's pages, the one with the least rank counts. A later field counts only if the earlier
/// ones are equal.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PageRank {
    standing: Reverse<Standing>,
    is_not_postscript: bool,
    folders: usize,
    path: String,
}

impl PageRank {
    /// The rank of the page with this `path`, which is as [`Standing::of`] takes it.
    pub fn of(path: &str) -> Self {
        Self {
            standing: Reverse(Standing::of(path)),
            is_not_postscript: Kind::of(path) != Kind::Page,
            folders: path.matches('/').count(),
            path: path.to_owned(),
        }
    }
}

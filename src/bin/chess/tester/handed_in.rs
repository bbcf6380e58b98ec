//! Judges a page that a student hands in.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use tromino::PREAMBLE;
use tromino::check::{Checker, Fault, FaultKind, Listing, Unjudged, Verdict};
use tromino::class::is_a_page;

use super::case::ORDERS_DUE;
use super::copy::{self, Damage};
use super::preamble::Preamble;
use crate::io::console::shown;

/// What a page comes to, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HandedIn {
    NotMarked,
    None,
    NotJudged,
    Wrong,
    OtherSize,
    NoViewer,
    Valid,
}

impl HandedIn {
    pub const fn name(self) -> &'static str {
        match self {
            Self::NotMarked => "not-marked",
            Self::None => "none",
            Self::NotJudged => "not-judged",
            Self::Wrong => "wrong",
            Self::OtherSize => "other-size",
            Self::NoViewer => "no-viewer",
            Self::Valid => "valid",
        }
    }
}

pub struct Page {
    pub file: PathBuf,
    pub listing: Option<Listing>,
    pub outcome: Result<Verdict, Unjudged>,
}

/// The preamble that a page should have.
#[derive(Clone)]
pub struct DuePreamble {
    pub bytes: Vec<u8>,
    /// Words such as `the one that most pages share`.
    pub name: &'static str,
}

impl DuePreamble {
    /// The one that `--preamble` has `given`, or else ours. A student's own `preamble.ps` is no
    /// measure, since it may have the same slip as the page.
    pub fn given_or_ours(given: Option<&Preamble>) -> Self {
        match given {
            Some(given) => Self { bytes: given.bytes.to_vec(), name: "the course's" },
            None => {
                Self { bytes: PREAMBLE.into(), name: "ours (no --preamble names the course's)" }
            }
        }
    }
}

pub struct Judged {
    pub result: HandedIn,
    /// The result, as the end of a sentence that starts with the page's name.
    pub words: String,
    pub cause: Option<String>,
}

impl Judged {
    pub fn as_a_sentence(&self, page: &Page) -> String {
        let cause = self.cause.as_ref().map_or(String::new(), |cause| format!(": {cause}"));
        format!("{} {}{cause}", shown(&page.file), self.words)
    }
}

impl Page {
    /// `None` if the `file` in the folder `base` is no page.
    pub fn read(base: &Path, file: &Path) -> Option<Self> {
        let bytes = fs::read(base.join(file)).ok()?;
        if !is_a_page(&file.file_name()?.to_string_lossy(), &bytes) {
            return None;
        }
        let outcome = Checker::default().check_file(&shown(file), Cursor::new(&bytes));
        Some(Self { file: file.to_owned(), listing: Listing::read(&bytes), outcome })
    }

    /// The lines before the listing, if they define anything.
    pub fn preamble(&self) -> Option<&[u8]> {
        let has_one = self.outcome.as_ref().is_ok_and(|verdict| verdict.has_a_preamble);
        if has_one { self.listing.as_ref().map(Listing::preamble) } else { None }
    }

    /// A number that two pages share if their preambles have the same words.
    pub fn fingerprint(&self) -> Option<u64> {
        self.preamble().map(copy::fingerprint)
    }

    pub fn judge(&self, due: &DuePreamble) -> Judged {
        let because = |result, words: &str, cause| Judged {
            result,
            words: words.to_owned(),
            cause: Some(cause),
        };
        let verdict = match &self.outcome {
            Ok(verdict) => verdict,
            Err(why) => {
                return because(HandedIn::NotJudged, "is one that we cannot judge", why.reason());
            }
        };
        if let Some(fault) = verdict.faults.iter().find(|fault| !is_of_the_showpage(fault)) {
            let cause = verdict.hints.first().unwrap_or(&fault.message);
            return because(HandedIn::Wrong, "is wrong", cause.clone());
        }
        let no_preamble = || (!verdict.has_a_preamble).then(|| "it has no preamble".to_owned());
        if let Some(why) = viewer_stop(verdict).or_else(no_preamble) {
            return because(HandedIn::NoViewer, "has a right tiling, but no viewer opens it", why);
        }
        // Only a viewer could tell damage from a change that the student meant.
        if let Some(Damage { line, what }) =
            copy::any_difference(&due.bytes, self.preamble().unwrap_or_default())
        {
            let cause =
                format!("its preamble differs from {} at line {line}, which {what}", due.name);
            return because(
                HandedIn::NotJudged,
                "has a right tiling, but we cannot tell if it opens",
                cause,
            );
        }
        let size = verdict.size.expect("a valid board has a size");
        let (result, words) = match size.order() {
            Some(order) if ORDERS_DUE.contains(&order) => {
                (HandedIn::Valid, format!("is right and opens, with k = {order}"))
            }
            _ => (HandedIn::OtherSize, format!("is a right {size} board, but k should be 5 or 6")),
        };
        Judged { result, words, cause: None }
    }
}

/// Says whether the program in the file `main` `makes` the page.
pub fn whether_it_is_made(main: &Path, makes: Option<bool>) -> String {
    let main = shown(main);
    match makes {
        Some(true) => format!("{main} makes this page"),
        Some(false) => format!("{main} gives other tiles for this page's board, or another order"),
        None => format!("we could not find out whether {main} makes this page"),
    }
}

/// Whether the tiles are right. A listing without `showpage` has a fault, but only in its page.
pub fn has_a_right_tiling(verdict: &Verdict) -> bool {
    verdict.faults.iter().all(is_of_the_showpage)
}

pub fn is_of_the_showpage(fault: &Fault) -> bool {
    fault.kind == FaultKind::Missing && fault.message.starts_with("`showpage`")
}

/// Why no viewer shows a page that [`has_a_right_tiling`], if that is so.
pub fn viewer_stop(verdict: &Verdict) -> Option<String> {
    let no_showpage = verdict.faults.first().map(|fault| fault.message.clone());
    verdict.viewer_stop.clone().or(no_showpage)
}

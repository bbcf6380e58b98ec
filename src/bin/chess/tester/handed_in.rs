//! Judges a page that a student hands in.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use memchr::memmem;
use tromino::check::{Checker, Form, Unjudged, Verdict};
use tromino::class::Kind;

use super::case::ORDERS_DUE;
use super::copy::{self, Damage};
use crate::io::console::shown;

/// Files with these extensions may quote a listing, but are no page.
const DOCUMENTS: [&str; 6] = ["md", "html", "tex", "pdf", "ipynb", "class"];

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
    bytes: Vec<u8>,
    pub outcome: Result<Verdict, Unjudged>,
}

/// The preamble that a page should have.
#[derive(Clone)]
pub struct DuePreamble {
    pub bytes: Vec<u8>,
    /// Words such as `the one that most pages share`.
    pub name: &'static str,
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
        let name = shown(file);
        let kind = Kind::of(&name);
        let extension = file.extension().unwrap_or_default();
        let is_a_document =
            DOCUMENTS.iter().any(|document| extension.eq_ignore_ascii_case(document));
        if is_a_document || matches!(kind, Kind::Source | Kind::Header) {
            return None;
        }
        let bytes = fs::read(base.join(file)).ok()?;
        let outcome = Checker::default().check_file(&name, Cursor::new(&bytes));
        let has_a_listing = outcome
            .as_ref()
            .is_ok_and(|verdict| verdict.form == Form::Listing && verdict.tiles > 0);
        let is_postscript = kind == Kind::Page || bytes.starts_with(b"%!");
        let is_named_as_the_preamble = name.to_lowercase().contains("preamble");
        let is_a_preamble = !has_a_listing
            && (is_named_as_the_preamble || is_only_definitions(file, &bytes, &outcome));
        // A note may quote a few lines of a listing, so under another name only a whole one counts.
        let is_a_whole_listing = has_a_listing && bytes.trim_ascii_end().ends_with(b"showpage");
        if is_a_preamble || !(is_postscript || is_a_whole_listing) {
            return None;
        }
        Some(Self { file: file.to_owned(), bytes, outcome })
    }

    /// The lines before the listing, if they define anything.
    pub fn preamble(&self) -> Option<&[u8]> {
        let verdict = self.outcome.as_ref().ok().filter(|verdict| verdict.has_a_preamble)?;
        Some(&self.bytes[..start_of_the_listing(&self.bytes, verdict)])
    }

    pub fn tiles(&self) -> Vec<ListedTile> {
        self.outcome.as_ref().map_or(Vec::new(), |verdict| tiles_in(&self.bytes, verdict))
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
            Err(why) => return because(HandedIn::NotJudged, "cannot be judged", why.reason()),
        };
        if let Some(fault) = verdict.faults.first() {
            let cause = verdict.hints.first().unwrap_or(&fault.message);
            return because(HandedIn::Wrong, "is wrong", cause.clone());
        }
        let no_preamble = || (!verdict.has_a_preamble).then(|| "it has no preamble".to_owned());
        if let Some(why) = verdict.viewer_stop.clone().or_else(no_preamble) {
            return because(HandedIn::NoViewer, "has a right tiling, but no viewer opens it", why);
        }
        // Only a viewer could tell damage from a change that the student meant.
        if let Some(Damage { line, what }) =
            copy::any_difference(&due.bytes, self.preamble().unwrap_or_default())
        {
            let cause =
                format!("its preamble differs from {} at line {line}, which {what}", due.name);
            return because(HandedIn::NotJudged, "has a right tiling, but may not open", cause);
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
        None => format!("{main} could not be run for this page's board"),
    }
}

/// A tile as a listing has it.
#[derive(PartialEq, Eq)]
pub struct ListedTile {
    x: i64,
    y: i64,
    name: String,
}

/// The tiles in the `bytes` that have this `verdict`, in their order.
pub fn tiles_in(bytes: &[u8], verdict: &Verdict) -> Vec<ListedTile> {
    let listing = String::from_utf8_lossy(&bytes[start_of_the_listing(bytes, verdict)..]);
    let code = listing.lines().filter_map(|line| line.split('%').next());
    let words: Vec<&str> = code.flat_map(str::split_whitespace).collect();
    let tile = |three: &[&str]| {
        let name = three[2].to_uppercase();
        let x = three[0].parse().ok()?;
        let y = three[1].parse().ok()?;
        name.starts_with('L').then_some(ListedTile { x, y, name })
    };
    words.windows(3).filter_map(tile).collect()
}

fn start_of_the_listing(bytes: &[u8], verdict: &Verdict) -> usize {
    let lines_before = verdict.lines.first().map_or(0, |lines| *lines.start() as usize - 1);
    bytes.split_inclusive(|&byte| byte == b'\n').take(lines_before).map(<[u8]>::len).sum()
}

/// A `chess.ps` without a listing is the page all the same, of a program that stopped early.
fn is_only_definitions(file: &Path, bytes: &[u8], outcome: &Result<Verdict, Unjudged>) -> bool {
    let is_named_as_the_page =
        file.file_name().is_some_and(|name| name.eq_ignore_ascii_case("chess.ps"));
    matches!(outcome, Err(Unjudged::NoListing))
        && memmem::find(bytes, b"/L1").is_some()
        && !is_named_as_the_page
}

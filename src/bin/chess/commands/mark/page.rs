//! Finds and judges the PostScript that a student has handed in.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use memchr::memmem;
use tromino::check::{Checker, Form, Unjudged, Verdict};

use super::submission::Submission;
use super::unpack::has_the_extension;
use crate::io::console::shown;
use crate::sources::Language;
use crate::tester::{ORDERS_DUE, copy};

/// Of a student's pages, this many are judged at most.
const MOST_PAGES: usize = 8;
/// These may quote a listing, but are no page.
const DOCUMENTS: [&str; 8] = ["h", "hpp", "md", "html", "tex", "pdf", "ipynb", "class"];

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
    pub result: HandedIn,
    /// Why it is not valid, as the end of a sentence.
    pub cause: Option<String>,
    /// What `chess check` says of it.
    pub report: String,
}

/// The pages among a student's files, the best first. `preamble` is the one that the program gets.
pub fn judge_all(submission: &Submission, preamble: &[u8]) -> Vec<Page> {
    let mut files: Vec<&PathBuf> = submission.files.iter().collect();
    files.sort_by_key(|file| (!is_named_as_postscript(file), file.components().count()));
    let pages = files.into_iter().filter_map(|file| judge(&submission.base, file, preamble));
    let mut pages: Vec<Page> = pages.take(MOST_PAGES).collect();
    pages.sort_by_key(|page| std::cmp::Reverse(page.result));
    pages
}

fn is_named_as_postscript(file: &Path) -> bool {
    has_the_extension(file, &["ps", "eps"])
}

/// `None` if `file` is no page.
fn judge(base: &Path, file: &Path, preamble: &[u8]) -> Option<Page> {
    if Language::of(file).is_some() || has_the_extension(file, &DOCUMENTS) {
        return None;
    }
    let bytes = fs::read(base.join(file)).ok()?;
    let name = shown(file);
    let outcome = Checker::default().check_file(&name, Cursor::new(&bytes));
    let has_a_listing =
        outcome.as_ref().is_ok_and(|verdict| verdict.form == Form::Listing && verdict.tiles > 0);
    let is_postscript = is_named_as_postscript(file) || bytes.starts_with(b"%!");
    let is_named_as_the_preamble = name.to_lowercase().contains("preamble");
    let is_a_preamble =
        !has_a_listing && (is_named_as_the_preamble || is_only_definitions(file, &bytes, &outcome));
    // A note may quote a few lines of a listing, so under another name only a whole one counts.
    let is_a_whole_listing = has_a_listing && bytes.trim_ascii_end().ends_with(b"showpage");
    if is_a_preamble || !(is_postscript || is_a_whole_listing) {
        return None;
    }

    let file = file.to_owned();
    Some(match outcome {
        Ok(verdict) => {
            let mut report = verdict.report(&name).to_string();
            let Judged { result, cause } = judged(&verdict, &bytes, preamble);
            if verdict.is_valid()
                && let Some(cause) = &cause
            {
                report += &format!("{name} {cause}\n");
            }
            Page { file, result, cause, report }
        }
        Err(why) => {
            let cause = format!("cannot be judged: {}", why.reason());
            Page {
                file,
                result: HandedIn::NotJudged,
                report: format!("{name} {cause}\n"),
                cause: Some(cause),
            }
        }
    })
}

/// A `chess.ps` without a listing is the page all the same, of a program that stopped early.
fn is_only_definitions(file: &Path, bytes: &[u8], outcome: &Result<Verdict, Unjudged>) -> bool {
    let is_named_as_the_page =
        file.file_name().is_some_and(|name| name.eq_ignore_ascii_case("chess.ps"));
    matches!(outcome, Err(Unjudged::NoListing))
        && memmem::find(bytes, b"/L1").is_some()
        && !is_named_as_the_page
}

struct Judged {
    result: HandedIn,
    cause: Option<String>,
}

fn judged(verdict: &Verdict, page: &[u8], preamble: &[u8]) -> Judged {
    let because = |result, cause: String| Judged { result, cause: Some(cause) };
    if let Some(fault) = verdict.faults.first() {
        return because(
            HandedIn::Wrong,
            format!("is wrong: {}", verdict.hints.first().unwrap_or(&fault.message)),
        );
    }
    let no_preamble = || (!verdict.has_a_preamble).then(|| "it has no preamble".to_owned());
    if let Some(why) = verdict.viewer_stop.clone().or_else(no_preamble) {
        return because(
            HandedIn::NoViewer,
            format!("has a right tiling, but no viewer opens it: {why}"),
        );
    }
    // Only a viewer could tell damage from a change that the student meant.
    if let Some(damage) = copy::first_difference(preamble, page)
        && copy::resembles(preamble, page)
    {
        let cause = format!(
            "has a right tiling, but may not open: its copy of the preamble differs at line {}, which {}",
            damage.line, damage.what
        );
        return because(HandedIn::NotJudged, cause);
    }
    match verdict.size {
        Some(size) if !size.order().is_some_and(|order| ORDERS_DUE.contains(&order)) => {
            because(HandedIn::OtherSize, format!("is a right {size} board, but k should be 5 or 6"))
        }
        _ => Judged { result: HandedIn::Valid, cause: None },
    }
}

//! A wrong tiling beside the proof's, as text.

use tromino::check::Verdict;
use tromino::{Board, Look, Medium, Picture, Tiling};

use crate::tester::case::Case;
use crate::tester::explain::is_of_the_form;
use crate::tester::run::LONGEST_SIDE_DRAWN;

/// The report may go into a file or into JSON, so it has no colour.
const MEDIUM: Medium = Medium::Text { colour: false };
/// This many blanks part the two pictures.
const COLUMNS_BETWEEN: usize = 4;
/// This line explains the marks of faults.
const KEY: &str = "o is bare, ### is covered twice, x is off the board, ??? is no L\n";

/// The two pictures, if the tiling is small, and its faults show in a picture.
pub fn pictures(case: Case, verdict: &Verdict) -> Option<String> {
    let is_small =
        verdict.size.is_none_or(|size| size.width.max(size.height) <= LONGEST_SIDE_DRAWN);
    if !is_small || verdict.faults.iter().all(is_of_the_form) {
        return None;
    }
    let look = Look::default().labels(true);
    let theirs = text_of(verdict.sketch.as_ref()?.picture(look, MEDIUM).ok()?)?;
    let theirs = format!("the program's\n{theirs}");
    let ours = the_proofs(case, verdict, look).unwrap_or_default();

    let width = theirs.lines().map(|line| line.chars().count()).max()? + COLUMNS_BETWEEN;
    let height = theirs.lines().count().max(ours.lines().count());
    let mut text = String::new();
    for y in 0..height {
        let left = theirs.lines().nth(y).unwrap_or_default();
        let right = ours.lines().nth(y).unwrap_or_default();
        text += format!("{left:width$}{right}").trim_end();
        text.push('\n');
    }
    Some(text + KEY)
}

fn the_proofs(case: Case, verdict: &Verdict, look: Look) -> Option<String> {
    let tiling = Tiling::new(Board::new(case.size.order()?, case.hole.or(verdict.hole)?).ok()?);
    let picture = text_of(Picture::new(tiling.view(), look, MEDIUM).ok()?)?;
    Some(format!("the proof's\n{picture}"))
}

fn text_of(picture: Picture<'_>) -> Option<String> {
    let mut bytes = Vec::new();
    picture.write(&mut bytes).ok()?;
    String::from_utf8(bytes).ok()
}

//! Tells an earlier drawing of ours from someone's work. With `--draw *.ps`, the shell makes a
//! submission the name of the drawing.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use tromino::check::Checker;

/// How much of an old file is read. No drawing of ours in a text format is longer.
const SAMPLE_BYTES: u64 = 64 << 20;

/// How the second line of our PostScript and SVG begins, and the line that ends each.
const TITLES_AND_ENDS: [[&str; 2]; 2] =
    [["%%Title: L-trominoes on ", "%%EOF"], ["<title>L-trominoes on ", "</svg>"]];

pub fn may_be_replaced(path: &Path) -> bool {
    let mut old = Vec::new();
    if File::open(path).and_then(|file| file.take(SAMPLE_BYTES).read_to_end(&mut old)).is_err() {
        return !path.exists();
    }
    if old.is_empty() || old.starts_with(b"\x89PNG") || old.starts_with(b"%PDF-") {
        return true;
    }
    let text = anstream::adapter::strip_str(&String::from_utf8_lossy(&old)).to_string();
    (is_only_our_document(&text) || is_only_our_text_picture(&text))
        && Checker::default().check(Cursor::new(&old)).is_err()
}

fn is_only_our_document(text: &str) -> bool {
    TITLES_AND_ENDS.iter().any(|[title, end]| {
        text.lines().nth(1).is_some_and(|line| line.starts_with(title))
            && text.split_once(end).is_some_and(|(_, after)| after.trim().is_empty())
    })
}

/// Other programs draw walls too, so it takes our mark for a hole, or a board that has no hole.
fn is_only_our_text_picture(text: &str) -> bool {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.pop_if(|last| numbers_the_columns(last));
    let walled: Vec<&str> = lines.iter().copied().filter(|line| line.contains(is_wall)).collect();
    let Some(top) = walled.first() else { return false };
    // A square takes four columns and two lines.
    let columns = top.matches(is_wall).count() / 4;
    let rows = walled.len() / 2;
    let squares = columns * rows;

    lines.iter().all(|line| is_a_line_of_our_picture(line))
        && (text.contains("(●)") || text.contains("(#)") || squares.is_multiple_of(3))
}

/// The last line that `--labels` adds: it is indented, and counts up from 0.
fn numbers_the_columns(line: &str) -> bool {
    let numbers: Result<Vec<u32>, _> = line.split_whitespace().map(str::parse).collect();
    let Ok(numbers) = numbers else { return false };
    let count_up = numbers.first() == Some(&0) && numbers.is_sorted_by(|one, next| one < next);
    line.starts_with("   ") && count_up
}

/// After the row's number, digits stand only between walls.
fn is_a_line_of_our_picture(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches(|mark: char| mark.is_ascii_digit());
    let walled = line.trim_matches([' ', 'x', '^']);
    let is_ours =
        |mark: char| is_wall(mark) || mark.is_ascii_digit() || " (●)·Lox#?".contains(mark);
    walled.is_empty()
        || (walled.starts_with(is_wall) && walled.ends_with(is_wall) && walled.chars().all(is_ours))
}

fn is_wall(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

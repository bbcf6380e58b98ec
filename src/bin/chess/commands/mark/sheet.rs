//! `marks.csv`, as a spreadsheet needs it.

use std::path::Path;

use anyhow::{Context, Result};

use super::marks::Counts;
use super::rows::Row;
use crate::io::console::{printable, shown};
use crate::io::replace::replace_at_once;
use crate::tester::Calls;

/// These are the sheet's headings.
const COLUMNS: [&str; 13] = [
    "student",
    "id",
    "result",
    "passed",
    "cases",
    "boards",
    "handed in",
    "calls",
    "page by program",
    "same as",
    "needs a look",
    "remark",
    "program",
];
/// Without this at its start, Excel takes a file for the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A cell that starts with one of these is a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// A cell is cut after this many characters, which is about all that Excel takes.
const MOST_CHARACTERS: usize = 30_000;

/// The sheet is replaced only when the new one is whole.
pub fn write(path: &Path, rows: &[Row<'_>]) -> Result<()> {
    let mut builder = csv::WriterBuilder::new();
    let mut sheet =
        builder.terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    sheet.write_record(COLUMNS)?;
    for row in rows {
        let Row { person, marks, twins, reasons_to_look } = row;
        let names: Vec<String> = twins.iter().map(|twin| twin.name_and_id()).collect();
        let [passed, cases, boards] = match marks.counts {
            Some(Counts { passed, cases, boards }) => {
                [passed, cases, boards].map(|count| count.to_string())
            }
            None => Default::default(),
        };
        let cells = [
            person.name.as_str(),
            &person.id,
            marks.result.name(),
            &passed,
            &cases,
            &boards,
            marks.handed_in.name(),
            &marks.calls.as_ref().map_or(String::new(), Calls::in_brief),
            marks.makes_the_page.map_or("", |makes| if makes { "yes" } else { "no" }),
            &names.join(", "),
            if reasons_to_look.is_empty() { "" } else { "yes" },
            &row.remark(),
            &marks.program,
        ];
        sheet.write_record(cells.map(cell))?;
    }
    replace_at_once(path, &sheet.into_inner()?)
        .with_context(|| format!("cannot write {}", shown(path)))
}

fn cell(text: &str) -> String {
    let text: String = printable(text).chars().take(MOST_CHARACTERS).collect();
    // In many countries a spreadsheet starts a new cell at each semicolon.
    text.split_inclusive(';').map(never_a_formula).collect()
}

fn never_a_formula(text: &str) -> String {
    let start = text.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '"');
    if start.starts_with(FORMULA_SIGNS) { format!("'{text}") } else { text.to_owned() }
}

//! Judges and draws files as `chess check` does, with advice that names the page's controls.

use std::io::Cursor;

use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
use tromino::check::{Checker, Controls, FaultKind, MAX_SIDE, Verdict};
use tromino::{Document, Look, Medium, Numbering, Rectangle, Size, parse};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use crate::shapes::{Extent, Point};
use crate::{Result, bytes_of, for_the_page};

/// A longer side is drawn in pixels, since browsers are slow with many shapes.
const LONGEST_SVG: u64 = 128;

/// Advice names the page's fields, and not the command's options.
const CONTROLS: Controls = Controls {
    size: "Size",
    set_size: |size| format!("set Size to {}x{}", size.width, size.height),
    numbering: |numbering| format!("“{}” under Hole counts as", label(numbering)),
};

/// The board that was set. The hole's two numbers are as `numbering` counts them.
#[derive(Deserialize)]
struct Task {
    size: Option<Extent>,
    hole: SetHole,
    numbering: String,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum SetHole {
    Any,
    None,
    #[serde(untagged)]
    At(Point),
}

/// A verdict in the library's words.
#[derive(Serialize)]
struct Outcome {
    word: &'static str,
    summary: String,
    faults: Vec<Fault>,
    more_faults: u64,
    /// One fault of each kind. Another size or hole comes first, since it matters most to a marker.
    main_faults: Vec<String>,
    remarks: Vec<String>,
}

#[derive(Serialize)]
struct Fault {
    line: u64,
    message: String,
}

#[derive(Serialize)]
struct Choice {
    value: &'static str,
    label: String,
}

/// The choices under "Hole counts as".
#[wasm_bindgen]
pub fn numberings() -> Result<JsValue> {
    let choice = |numbering: Numbering| Choice { value: numbering.name(), label: label(numbering) };
    for_the_page(&Numbering::ALL.map(choice))
}

/// The size that is set, or `null` if the text is blank.
#[wasm_bindgen]
pub fn set_size(text: &str) -> Result<JsValue> {
    if text.trim().is_empty() {
        return Ok(JsValue::NULL);
    }
    match parse::size(text) {
        Ok(size) if size.width.max(size.height) <= MAX_SIDE => for_the_page(&Extent::from(size)),
        _ => Err(JsError::new(&format!(
            "the size must be N or WxH, such as 8 or 9x5, with whole numbers from 1 to {MAX_SIDE}"
        ))),
    }
}

/// The hole that is set. A blank text allows any.
#[wasm_bindgen]
pub fn set_hole(text: &str, numbering: &str, size: JsValue) -> Result<JsValue> {
    if text.trim().is_empty() {
        return for_the_page(&SetHole::Any);
    }
    let size = from_value::<Option<Extent>>(size)?;
    if parse::is_none(text) {
        size.ok_or_else(|| JsError::new("a board without a hole needs its size too"))?;
        return for_the_page(&SetHole::None);
    }
    let numbering = Numbering::named(numbering).unwrap_or_default();
    let size = size.map_or(Size::square(MAX_SIDE), Size::from);
    match parse::square(text, numbering, size) {
        Ok(hole) => for_the_page(&SetHole::At(Point(numbering.written(hole, size)))),
        Err(mistake) => Err(JsError::new(&format!("the hole is {mistake}"))),
    }
}

/// The verdict on a file. The error says why it has none.
#[wasm_bindgen]
pub fn check(task: JsValue, name: &str, file: &[u8]) -> Result<JsValue> {
    let verdict = verdict(task, Checker::default(), name, file)?;
    let mut faults = Vec::new();
    for fault in &verdict.faults {
        faults.push(Fault { line: fault.line, message: fault.message.clone() });
    }
    for_the_page(&Outcome {
        word: if verdict.is_valid() { "valid" } else { "wrong" },
        summary: verdict.summary(),
        faults,
        more_faults: verdict.more_faults,
        main_faults: main_faults(&verdict),
        remarks: verdict.remarks(),
    })
}

/// A picture of a file with its faults marked: an SVG, or a PNG if the board is large.
#[wasm_bindgen]
pub fn draw_file(task: JsValue, file: &[u8]) -> Result<Vec<u8>> {
    let verdict = verdict(task, Checker::default().sketches(true), "", file)?;
    let is_small = verdict.size.is_some_and(|size| size.width.max(size.height) <= LONGEST_SVG);
    let medium = if is_small { Medium::Svg } else { Medium::Png { scale: None } };
    let sketch = verdict.sketch.ok_or_else(|| JsError::new("it has no board to draw"))?;
    bytes_of(&Document::Picture(Box::new(sketch.picture(Look::default().labels(true), medium)?)))
}

/// Whether `text` is an answer by itself. One tile or one row may be meant to mend another text.
#[wasm_bindgen]
pub fn holds_a_board(text: &str) -> bool {
    let verdict = Checker::default().check(Cursor::new(text));
    verdict.is_ok_and(|verdict| verdict.size.is_some() && (verdict.tiles > 1 || verdict.is_valid()))
}

fn verdict(task: JsValue, checker: Checker, name: &str, file: &[u8]) -> Result<Verdict> {
    let Task { size, hole, numbering } = from_value(task)?;
    let size = size.map(Size::from);
    let numbering = Numbering::named(&numbering).unwrap_or_default();
    let checker = checker.size(size).hole_as(numbering).controls(CONTROLS);
    let file = Cursor::new(file);
    Ok(match (hole, size) {
        (SetHole::At(Point(hole)), _) => checker.hole(Some(hole)).check_file(name, file)?,
        (SetHole::None, Some(size)) => {
            checker.check_region(&Rectangle::new(size, None)?.into(), name, file)?
        }
        _ => checker.check_file(name, file)?,
    })
}

fn label(numbering: Numbering) -> String {
    let axes = if numbering.is_by_row() { "row, col." } else { "x, y" };
    format!("{axes} from {}", numbering.first())
}

fn main_faults(verdict: &Verdict) -> Vec<String> {
    let mut kinds = vec![FaultKind::WrongSize, FaultKind::WrongHole];
    for fault in &verdict.faults {
        if !kinds.contains(&fault.kind) {
            kinds.push(fault.kind);
        }
    }
    let first_of = |kind| verdict.faults.iter().find(|fault| fault.kind == kind);
    kinds.into_iter().filter_map(first_of).map(|fault| fault.message.clone()).collect()
}

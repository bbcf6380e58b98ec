//! Covers a board, and writes it as `chess` does.

use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tromino::{Covering, Document, FormatName, Part, Rectangle, Window};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use crate::shapes::{Board, Drawing, Extent, Figure, Point, Tile};
use crate::{Result, bytes_of, for_the_page};

/// A download is held in memory twice, and a tab has little.
const MOST_BYTES: f64 = 200e6;

/// A hole that works on a board of this size, or `null` if it needs none or none does.
#[wasm_bindgen]
pub fn some_hole(size: JsValue) -> Result<JsValue> {
    let board = Rectangle::seeded(from_value::<Extent>(size)?.into(), 1)?;
    for_the_page(&board.hole().map(Point))
}

/// The proof that a board cannot be covered, if it cannot.
#[wasm_bindgen]
pub fn obstacle(board: JsValue) -> Result<Option<String>> {
    let board = from_value::<Board>(board)?.rectangle()?;
    Ok(board.obstacle().map(|why| why.to_string()))
}

/// A format, as the menu offers it.
#[derive(Serialize)]
struct FormatChoice {
    value: &'static str,
    label: &'static str,
    is_a_picture: bool,
}

/// The formats, by their extensions.
#[wasm_bindgen]
pub fn formats() -> Result<JsValue> {
    let choice = |format: FormatName| FormatChoice {
        value: format.extension(),
        label: format.label(),
        is_a_picture: format.is_a_picture(),
    };
    for_the_page(&Vec::from_iter(FormatName::all().map(choice)))
}

/// What `chess` writes for this figure, in the format that has this extension.
#[wasm_bindgen]
pub fn write(figure: JsValue, format: &str) -> Result<Vec<u8>> {
    let figure: Figure = from_value(figure)?;
    bytes_of(&document(&covering(&figure)?, &figure, format)?)
}

/// Whether [`write`] would take this figure. It writes nothing, and so answers at once.
#[wasm_bindgen]
pub fn can_write(figure: JsValue, format: &str) -> Result<bool> {
    let figure: Figure = from_value(figure)?;
    Ok(document(&covering(&figure)?, &figure, format).is_ok())
}

fn document<'a>(covering: &'a Covering, figure: &Figure, format: &str) -> Result<Document<'a>> {
    let format =
        FormatName::named(format).ok_or_else(|| JsError::new("there is no such format"))?;
    let document = Document::new(part(covering, figure)?, format.into(), figure.look())?;
    if document.bytes().is_some_and(|bytes| bytes > MOST_BYTES) {
        return Err(JsError::new("the file would pass 200 MB; take a part, or run the command"));
    }
    Ok(document)
}

/// The figure, for the screen. There a step has the marks that its caption speaks of.
#[wasm_bindgen]
pub fn draw_figure(figure: JsValue) -> Result<JsValue> {
    let figure: Figure = from_value(figure)?;
    let covering = covering(&figure)?;
    let part = part(&covering, &figure)?;
    let is_a_step_of_the_proof = figure.step.is_some() && part.view().is_some();
    for_the_page(&Drawing::of(part, figure.look().step_marks(is_a_step_of_the_proof))?)
}

/// The sentence for the figure's step, if the proof covers its board.
#[wasm_bindgen]
pub fn caption(figure: JsValue) -> Result<Option<String>> {
    let figure: Figure = from_value(figure)?;
    let covering = covering(&figure)?;
    Ok(part(&covering, &figure)?.view().map(|view| view.caption()))
}

/// The tile of the figure that covers a square, or `null`.
#[wasm_bindgen]
pub fn tile_at(figure: JsValue, square: JsValue) -> Result<JsValue> {
    let figure: Figure = from_value(figure)?;
    let Point(square) = from_value(square)?;
    let covering = covering(&figure)?;
    let window = Window { origin: square, width: 1, height: 1 };
    let tile = part(&covering, &figure)?.within(window)?.tiles().next();
    for_the_page(&tile.map(Tile::from))
}

fn covering(figure: &Figure) -> Result<Covering> {
    Ok(Covering::for_step(figure.board.rectangle()?.into(), figure.step)?)
}

fn part<'a>(covering: &'a Covering, figure: &Figure) -> Result<Part<'a>> {
    let mut part = covering.part();
    if let Some(step) = figure.step {
        part = part.at_step(step)?;
    }
    if let Some(window) = figure.window {
        part = part.within(window.into())?;
    }
    Ok(part)
}

//! The library, for the page. Nothing here tiles, paints or checks.

mod request;

use std::io::Cursor;

use request::{Board, Extent, Figure, Point, Task, Tile};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use tromino::check::Record;
use tromino::{
    Covering, Document, Error, Format, FormatName, Look, Medium, Part, Rectangle, Style, Tromino,
};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

type Result<T> = std::result::Result<T, JsError>;

/// A download is held in memory twice, and a tab has little.
const MOST_BYTES: f64 = 200e6;
/// A longer side is drawn in pixels, since browsers are slow with so many shapes.
const LONGEST_SVG: u64 = 128;

/// A hole that works on a board of this size, or `null` if it needs none or none does.
#[wasm_bindgen]
pub fn some_hole(size: JsValue) -> Result<JsValue> {
    let board = Rectangle::seeded(from_value::<Extent>(size)?.into(), 1)?;
    with_big_integers(&board.hole().map(Point))
}

/// The proof that a board cannot be covered, if it cannot.
#[wasm_bindgen]
pub fn obstacle(board: JsValue) -> Result<Option<String>> {
    let board = from_value::<Board>(board)?.region()?.as_rectangle();
    Ok(board.and_then(Rectangle::obstacle).map(|why| why.to_string()))
}

/// What `chess` writes for this figure, in the format that has this extension.
#[wasm_bindgen]
pub fn write(figure: JsValue, format: &str) -> Result<Vec<u8>> {
    let figure: Figure = from_value(figure)?;
    let covering = Covering::for_step(figure.board.region()?, figure.step)?;
    let format =
        FormatName::named(format).ok_or_else(|| JsError::new("there is no such format"))?;
    let document = Document::new(part(&covering, &figure)?, format.into(), figure.look())?;
    if document.bytes().is_some_and(|bytes| bytes > MOST_BYTES) {
        return Err(JsError::new("the file would pass 200 MB; take a part, or run the command"));
    }
    bytes_of(&document)
}

/// The tile of the figure that covers a square, or `null`.
#[wasm_bindgen]
pub fn tile_at(figure: JsValue, square: JsValue) -> Result<JsValue> {
    let figure: Figure = from_value(figure)?;
    let Point(square) = from_value(square)?;
    let covering = Covering::for_step(figure.board.region()?, figure.step)?;
    let window = tromino::Window { origin: square, width: 1, height: 1 };
    let tile = part(&covering, &figure)?.within(window)?.tiles().next();
    with_big_integers(&tile.map(Tile::from))
}

/// An SVG of the tiles that were laid by hand. Each has its type's colour, which no later move
/// changes.
#[wasm_bindgen]
pub fn draw_position(board: JsValue, tiles: JsValue) -> Result<Vec<u8>> {
    let covering = Covering::by_hand(from_value::<Board>(board)?.region()?, trominoes(tiles)?)?;
    let look = Look::default().style(Style::Type);
    bytes_of(&Document::new(covering.part(), Format::Picture(Medium::Svg), look)?)
}

/// The tiles that finish a position, or else a string that says why none do.
#[wasm_bindgen]
pub fn finish(board: JsValue, tiles: JsValue) -> Result<JsValue> {
    match from_value::<Board>(board)?.region()?.finish(&trominoes(tiles)?) {
        Err(Error::Impossible(why)) => Ok(why.to_string().into()),
        outcome => with_big_integers(&Vec::from_iter(outcome?.into_iter().map(Tile::from))),
    }
}

/// The object that `chess check --json` prints.
#[wasm_bindgen]
pub fn check(task: JsValue, name: &str, file: &[u8]) -> Result<JsValue> {
    let outcome = from_value::<Task>(task)?.checker().check_file(name, Cursor::new(file));
    Ok(Record::new(name, &outcome).serialize(&Serializer::json_compatible())?)
}

/// A picture of a file with its faults marked: an SVG, or a PNG if the board is large.
#[wasm_bindgen]
pub fn draw_file(task: JsValue, file: &[u8]) -> Result<Vec<u8>> {
    let verdict = from_value::<Task>(task)?.checker().sketches(true).check(Cursor::new(file))?;
    let is_small = verdict.size.is_some_and(|size| size.width.max(size.height) <= LONGEST_SVG);
    let medium = if is_small { Medium::Svg } else { Medium::Png { scale: None } };
    let sketch = verdict.sketch.ok_or_else(|| JsError::new("it has no board to draw"))?;
    bytes_of(&Document::Picture(Box::new(sketch.picture(Look::default().labels(true), medium)?)))
}

fn part<'a>(covering: &'a Covering, figure: &Figure) -> Result<Part<'a>> {
    let mut part = covering.part();
    if let Some(step) = figure.step {
        part = part.at_step(step)?;
    }
    if let Some(window) = figure.window() {
        part = part.within(window)?;
    }
    Ok(part)
}

fn bytes_of(document: &Document<'_>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    document.write(&mut bytes)?;
    Ok(bytes)
}

fn trominoes(tiles: JsValue) -> Result<Vec<Tromino>> {
    Ok(from_value::<Vec<Tile>>(tiles)?.into_iter().map(Tromino::from).collect())
}

fn with_big_integers(value: &impl Serialize) -> Result<JsValue> {
    let serializer = Serializer::json_compatible().serialize_large_number_types_as_bigints(true);
    Ok(value.serialize(&serializer)?)
}

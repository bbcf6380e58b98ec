//! Draws and finishes a board on which someone has laid tiles by hand.

use serde_wasm_bindgen::from_value;
use tromino::{Covering, Document, Error, Format, Look, Medium, Region, Style, Tromino};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::shapes::{Board, Frame, Tile};
use crate::{Result, bytes_of, for_the_page};

/// An SVG of the tiles in a window. Each has its type's colour, which no later move changes.
#[wasm_bindgen]
pub fn draw_position(board: JsValue, tiles: JsValue, window: JsValue) -> Result<Vec<u8>> {
    let covering = Covering::by_hand(region(board)?, trominoes(tiles)?)?;
    let part = covering.part().within(from_value::<Frame>(window)?.into())?;
    let look = Look::default().style(Style::Type);
    bytes_of(&Document::new(part, Format::Picture(Medium::Svg), look)?)
}

/// The tiles that finish a position, or else a string that says why none do.
#[wasm_bindgen]
pub fn finish(board: JsValue, tiles: JsValue) -> Result<JsValue> {
    match region(board)?.finish(&trominoes(tiles)?) {
        Err(Error::Impossible(why)) => Ok(why.to_string().into()),
        outcome => for_the_page(&Vec::from_iter(outcome?.into_iter().map(Tile::from))),
    }
}

fn region(board: JsValue) -> Result<Region> {
    Ok(from_value::<Board>(board)?.rectangle()?.into())
}

fn trominoes(tiles: JsValue) -> Result<Vec<Tromino>> {
    Ok(from_value::<Vec<Tile>>(tiles)?.into_iter().map(Tromino::from).collect())
}

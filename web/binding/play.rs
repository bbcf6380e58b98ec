//! Draws and finishes a board on which someone has laid tiles by hand.

use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tromino::{Covering, Error, Look, Region, Style, Tromino};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::shapes::{Board, Drawing, Frame, Point, Tile};
use crate::{Result, for_the_page};

/// Why a position cannot be finished, and the square that the reason names.
#[derive(Serialize)]
struct DeadEnd {
    reason: String,
    square: Option<Point>,
}

/// An SVG of the tiles in a window. Each has its type's colour, which no later move changes.
#[wasm_bindgen]
pub fn draw_position(board: JsValue, tiles: JsValue, window: JsValue) -> Result<JsValue> {
    let covering = Covering::by_hand(region(board)?, trominoes(tiles)?)?;
    let part = covering.part().within(from_value::<Frame>(window)?.into())?;
    for_the_page(&Drawing::of(part, Look::default().style(Style::Type))?)
}

/// The tiles that finish a position, or else why none do.
#[wasm_bindgen]
pub fn finish(board: JsValue, tiles: JsValue) -> Result<JsValue> {
    match region(board)?.finish(&trominoes(tiles)?) {
        Err(Error::Impossible(why)) => {
            for_the_page(&DeadEnd { reason: why.to_string(), square: why.square().map(Point) })
        }
        outcome => for_the_page(&Vec::from_iter(outcome?.into_iter().map(Tile::from))),
    }
}

fn region(board: JsValue) -> Result<Region> {
    Ok(from_value::<Board>(board)?.rectangle()?.into())
}

fn trominoes(tiles: JsValue) -> Result<Vec<Tromino>> {
    Ok(from_value::<Vec<Tile>>(tiles)?.into_iter().map(Tromino::from).collect())
}

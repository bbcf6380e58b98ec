//! Reads the text of the page's fields and links. Each error is a message for the user.

use serde_wasm_bindgen::from_value;
use tromino::{Numbering, Rectangle, Size, parse};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use crate::shapes::{Board, Extent, Frame, Point};
use crate::{Result, for_the_page};

#[wasm_bindgen]
pub fn size_of_order(text: &str) -> Result<JsValue> {
    for_the_page(&Extent::from(Size::square(1 << parse::order(text)?)))
}

/// A width or a height. An error calls it by its `name`.
#[wasm_bindgen]
pub fn side(name: &str, text: &str) -> Result<u64> {
    let longest = Rectangle::LONGEST_SIDE;
    let message = || format!("the {name} must be a whole number from 1 to {longest}");
    parse::side(text).ok_or_else(|| JsError::new(&message()))
}

#[wasm_bindgen]
pub fn size(text: &str) -> Result<JsValue> {
    for_the_page(&Extent::from(parse::size(text)?))
}

/// A square of a board of this `size`. An error calls it by its `name`.
#[wasm_bindgen]
pub fn square(name: &str, text: &str, size: JsValue) -> Result<JsValue> {
    let size = from_value::<Extent>(size)?.into();
    match parse::square(text, Numbering::Xy0, size) {
        Ok(square) => for_the_page(&Point(square)),
        Err(mistake) => Err(JsError::new(&format!("the {name} is {mistake}"))),
    }
}

/// A square, or `null` if the text is blank or says that there is no hole.
#[wasm_bindgen]
pub fn hole(text: &str, size: JsValue) -> Result<JsValue> {
    if text.trim().is_empty() || parse::is_none(text) {
        return Ok(JsValue::NULL);
    }
    square("hole", text, size)
}

/// A window as `--window` takes it. It need not lie on the board.
#[wasm_bindgen]
pub fn window(text: &str, board: JsValue) -> Result<JsValue> {
    let board = from_value::<Board>(board)?.rectangle()?;
    for_the_page(&Frame::from(parse::window(text, board.size(), board.hole())?))
}

//! The library, for the page. Nothing here tiles, paints or checks. Each view has a file,
//! `fields` reads what the user types, and `class` sorts what is dropped.

mod check;
mod class;
mod cover;
mod fields;
mod play;
mod shapes;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tromino::Document;
use wasm_bindgen::prelude::{JsError, JsValue};

type Result<T> = std::result::Result<T, JsError>;

fn bytes_of(document: &Document<'_>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    document.write(&mut bytes)?;
    Ok(bytes)
}

/// `value` as a plain object. Each `u64` becomes a big integer, since a side may be 2^63.
fn for_the_page(value: &impl Serialize) -> Result<JsValue> {
    let serializer = Serializer::json_compatible().serialize_large_number_types_as_bigints(true);
    Ok(value.serialize(&serializer)?)
}

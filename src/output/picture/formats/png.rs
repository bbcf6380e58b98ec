//! PNG, painted and compressed a band of rows at a time.

use std::io::{self, Write};

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::raster::Band;
use super::{COMPRESSION_LEVEL, Out};
use crate::output::BUFFER_BYTES;
use crate::output::picture::figure::Figure;
use crate::output::picture::palette;

/// This many rows of pixels are painted at a time.
const BAND_ROWS: i32 = 128;
/// Larger squares repeat the row above. Smaller ones repeat along the row, which deflate finds.
const SMALL_SQUARE: f32 = 2.0;

pub fn write(
    figure: &Figure<'_>,
    out: &mut Out<'_>,
    progress: &mut dyn FnMut(f64),
) -> io::Result<()> {
    let Figure { scene, layout, .. } = figure;
    let painter = figure.painter(scene);
    let palette = palette::all();

    let mut encoder = Encoder::new(out, layout.width as u32, layout.height as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(palette.iter().flat_map(|colour| colour.0).collect::<Vec<u8>>());
    encoder.set_deflate_compression(DeflateCompression::Level(COMPRESSION_LEVEL));
    encoder.set_filter(if layout.square > SMALL_SQUARE { Filter::Up } else { Filter::NoFilter });
    encoder.add_text_chunk("Title".to_owned(), scene.title.clone()).map_err(unwrapped)?;

    let mut writer = encoder.write_header().map_err(unwrapped)?;
    let mut stream = writer.stream_writer_with_size(BUFFER_BYTES).map_err(unwrapped)?;
    let height = layout.height as i32;
    for top in (1..=height).rev().step_by(BAND_ROWS as usize) {
        let bottom = (top - BAND_ROWS).max(0);
        stream.write_all(&Band::paint(&painter, &palette, bottom..top))?;
        progress(f64::from(height - bottom) / f64::from(height));
    }
    stream.finish().map_err(unwrapped)?;
    writer.finish().map_err(unwrapped)
}

/// Keeps the kind of an I/O error, by which callers tell a closed pipe from a full disk.
fn unwrapped(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}

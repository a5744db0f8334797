//! PNG encoding, a row at a time.

use std::io::{self, Write};

use png::{BitDepth, ColorType, Compression, Encoder, Filter, PixelDimensions};
use tiny_skia::Pixmap;

use crate::{
    drawing::{Brush, Drawing},
    error::{Error, Result},
    raster::render,
    ruler::Ruler,
    style::{Color, check_pixels},
};

/// What a PNG's bytes stand for.
#[derive(Clone, Copy)]
pub enum Pixels<'a> {
    /// A byte a pixel, which indexes at most 16 colours.
    Indexed(&'a [Color]),
    /// The same, where each pixel is a tile.
    Dense(&'a [Color]),
    /// Three bytes a pixel.
    Rgb,
    /// Four, with alpha.
    Rgba,
}

impl<'a> Pixels<'a> {
    /// Indexed pixels, for a picture with these rows of tiles.
    pub fn indexed(palette: &'a [Color], rows: &Ruler) -> Self {
        let is_dense = rows.0[rows.0.len() - 1] - rows.0[0] == rows.tiles();
        if is_dense { Self::Dense(palette) } else { Self::Indexed(palette) }
    }
}

/// What a PNG says beside its pixels.
#[derive(Default)]
pub struct Metadata {
    /// A keyword and its text.
    pub note: Option<(&'static str, String)>,
    /// The opacity of each colour of the palette, if any is transparent.
    pub alphas: Option<Vec<u8>>,
    /// How large a pixel is on paper.
    pub resolution: Option<PixelDimensions>,
}

/// Asks for each row in turn. `draw` finds the row above in its buffer, and may leave it there.
pub fn write_rows(
    (width, height): (u32, u32),
    pixels: Pixels,
    metadata: Option<Metadata>,
    out: impl Write,
    mut draw: impl FnMut(u32, &mut Vec<u8>) -> bool,
) -> Result<()> {
    let mut encoder = Encoder::new(out, width, height);
    // The fast compressor knows only runs of zeros, which `Up` makes of every repeated row. Where
    // no row repeats, it would make the file larger.
    let is_dense = matches!(pixels, Pixels::Dense(_));
    encoder.set_compression(if is_dense {
        Compression::NoCompression
    } else {
        Compression::Fastest
    });
    encoder.set_filter(if is_dense { Filter::NoFilter } else { Filter::Up });
    let pack: fn(&[u8], &mut Vec<u8>) = match pixels {
        Pixels::Rgb | Pixels::Rgba => {
            encoder.set_color(if matches!(pixels, Pixels::Rgb) {
                ColorType::Rgb
            } else {
                ColorType::Rgba
            });
            |row, packed| packed.extend_from_slice(row)
        }
        Pixels::Indexed(palette) | Pixels::Dense(palette) => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(palette.iter().flat_map(|color| color.0).collect::<Vec<_>>());
            encoder.set_depth(if palette.len() <= 4 { BitDepth::Two } else { BitDepth::Four });
            if palette.len() <= 4 { pack::<4> } else { pack::<2> }
        }
    };
    if let Some(Metadata { note, alphas, resolution }) = metadata {
        alphas.into_iter().for_each(|alphas| encoder.set_trns(alphas));
        encoder.set_pixel_dims(resolution);
        if let Some((keyword, text)) = note {
            encoder.add_text_chunk(keyword.into(), text).map_err(failed)?;
        }
    }
    let mut writer = encoder.write_header().map_err(failed)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(failed)?;
    let (mut row, mut packed) = (Vec::new(), Vec::new());
    for y in 0..height {
        let has_changed = draw(y, &mut row);
        if has_changed {
            packed.clear();
            pack(&row, &mut packed);
        }
        stream.write_all(&packed)?;
    }
    stream.finish().map_err(failed)?;
    writer.finish().map_err(failed)
}

fn failed(error: png::EncodingError) -> Error {
    match error {
        png::EncodingError::IoError(error) => error.into(),
        error => io::Error::other(error).into(),
    }
}

/// Packs `N` pixels into each byte, the first in its highest bits.
fn pack<const N: usize>(row: &[u8], packed: &mut Vec<u8>) {
    let byte = |pixels: &[u8; N]| {
        let mut bytes = [0; 4];
        bytes[..N].copy_from_slice(pixels);
        let word = u32::from_le_bytes(bytes);
        (0..N).fold(0, |byte, i| byte | word >> (8 * i) << (8 - 8 / N * (i + 1))) as u8
    };
    let (whole, rest) = row.as_chunks();
    packed.extend(whole.iter().map(byte));
    if !rest.is_empty() {
        packed.push(byte(&std::array::from_fn(|i| rest.get(i).copied().unwrap_or(0))));
    }
}

/// Renders a drawing in bands, so that memory does not grow with the picture's height.
pub fn write(drawing: &Drawing, out: impl Write) -> Result<()> {
    write_noted(drawing, None, out)
}

/// The same, with a keyword and its text in the file.
pub fn write_noted(
    drawing: &Drawing,
    note: Option<(&'static str, String)>,
    out: impl Write,
) -> Result<()> {
    const BAND: u32 = 64;
    /// The steps of a whole bend. Each piece has two round ends, which are slow to draw.
    const PIECE: usize = 8;
    let [width, height] = drawing.pixels();
    let (width, height) = check_pixels(width, height).map_err(Error::Undrawable)?;
    let mut pixmap = Pixmap::new(width, BAND)
        .ok_or_else(|| Error::Undrawable(format!("{width} pixels are too wide to draw")))?;
    let mut bands = vec![vec![Vec::new(); drawing.layers.len()]; height.div_ceil(BAND) as usize];
    for (index, layer) in drawing.layers.iter().enumerate() {
        for line in layer.lines() {
            // A round brush draws the same line piece by piece, so a band gets only a long line's near parts.
            let steps = if matches!(layer.brush, Brush::Round(_)) { PIECE } else { line.len() };
            for first in (0..line.len().max(2) - 1).step_by(steps) {
                let piece = &line[first..line.len().min(first + steps + 1)];
                let band = |y: f64| y.clamp(0.0, f64::from(height - 1)) as usize / BAND as usize;
                let ys = piece.iter().map(|&point| drawing.pixel(point).y);
                let top = ys.clone().fold(f64::MAX, f64::min) - drawing.scale / 2.0;
                let bottom = ys.fold(0.0, f64::max) + drawing.scale / 2.0;
                (band(top)..=band(bottom)).for_each(|band| bands[band][index].push(piece));
            }
        }
    }
    let kind = if drawing.is_transparent { Pixels::Rgba } else { Pixels::Rgb };
    write_rows(
        (width, height),
        kind,
        Some(Metadata { note, ..Metadata::default() }),
        out,
        |y, row| {
            if y % BAND == 0 {
                render(drawing, &bands[(y / BAND) as usize], y, &mut pixmap);
            }
            let pixels = &pixmap.pixels()[((y % BAND) * width) as usize..][..width as usize];
            row.clear();
            if drawing.is_transparent {
                let plain = pixels.iter().map(|pixel| pixel.demultiply());
                row.extend(plain.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]));
            } else {
                row.resize(3 * pixels.len(), 0);
                for (bytes, pixel) in row.as_chunks_mut().0.iter_mut().zip(pixels) {
                    *bytes = [pixel.red(), pixel.green(), pixel.blue()];
                }
            }
            true
        },
    )
}

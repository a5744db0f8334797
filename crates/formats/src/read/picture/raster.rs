//! Decodes pictures.

use std::{fmt::Display, io::Cursor};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage};
use wallhug_core::{Bitmap, Position};

use crate::{Color, Error, error::Result, style::check_pixels};

#[derive(Clone, Debug)]
pub(super) enum Raster {
    /// A bit a pixel, and the colours of a clear and a set bit. The largest mazes come like this.
    TwoTone(Bitmap, [Color; 2]),
    Full(RgbImage),
}

pub(super) fn format(bytes: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png};
    // A text may begin with `BM`, but holds no zero.
    let format =
        image::guess_format(bytes).ok().filter(|_| bytes.iter().take(64).any(|&byte| byte == 0));
    format.filter(|format| matches!(format, Png | Jpeg | Gif | Bmp))
}

pub(super) fn broken(error: impl Display) -> Error {
    Error::Unreadable(format!("the picture is damaged or cut short: {error}"))
}

fn decoder(bytes: &[u8], format: ImageFormat) -> Result<impl ImageDecoder> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    reader.into_decoder().map_err(broken)
}

/// Refuses a size past the limit, or past what the format could pack into so few bytes.
pub(super) fn check_size(bytes: &[u8], format: ImageFormat) -> Result<()> {
    let (width, height) = match format {
        ImageFormat::Png => {
            png::Decoder::new(Cursor::new(bytes)).read_header_info().map_err(broken)?.size()
        }
        _ => decoder(bytes, format)?.dimensions(),
    };
    check_pixels(width.into(), height.into()).map_err(Error::Unreadable)?;
    let most_per_byte = if format == ImageFormat::Png { 8400 } else { 2800 };
    if u64::from(width) * u64::from(height) > bytes.len() as u64 * most_per_byte {
        return Err(Error::Unreadable(format!(
            "the header claims {width}x{height} pixels, more than {} bytes can hold",
            bytes.len()
        )));
    }
    Ok(())
}

impl Raster {
    /// Lays the picture on a ground, and says whether any of the ground shows.
    pub fn decode(bytes: &[u8], format: ImageFormat, ground: Color) -> Result<(Self, bool)> {
        if let Some(raster) = (format == ImageFormat::Png).then(|| two_tone(bytes)).flatten() {
            return Ok((raster?, false));
        }
        let mut decoder = decoder(bytes, format)?;
        let orientation = decoder.orientation().map_err(broken)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(broken)?;
        image.apply_orientation(orientation);
        if !image.color().has_alpha() {
            return Ok((Self::Full(image.into_rgb8()), false));
        }
        let (image, mut shows) = (image.into_rgba8(), false);
        let mut flat = RgbImage::new(image.width(), image.height());
        for (flat, pixel) in flat.pixels_mut().zip(image.pixels()) {
            let alpha = u32::from(pixel[3]);
            shows |= alpha < 128;
            let blend = |i: usize| {
                (u32::from(pixel[i]) * alpha + u32::from(ground.0[i]) * (255 - alpha)) / 255
            };
            flat.0 = [0, 1, 2].map(|i| blend(i) as u8);
        }
        Ok((Self::Full(flat), shows))
    }

    pub fn size(&self) -> (u32, u32) {
        match self {
            Self::TwoTone(bits, _) => (bits.width(), bits.height()),
            Self::Full(image) => image.dimensions(),
        }
    }

    #[inline]
    pub fn get(&self, x: u32, y: u32) -> Color {
        match self {
            Self::TwoTone(bits, colors) => colors[usize::from(bits.get(Position::new(x, y)))],
            Self::Full(image) => Color(image.get_pixel(x, y).0),
        }
    }
}

pub(super) type PngReader<'a> = png::Reader<Cursor<&'a [u8]>>;

/// Gives a PNG's rows as they are stored.
pub(super) fn png_rows(bytes: &[u8]) -> Option<PngReader<'_>> {
    let limits = png::Limits { bytes: 1 << 30 };
    let reader = png::Decoder::new_with_limits(Cursor::new(bytes), limits).read_info().ok()?;
    (!reader.info().interlaced && reader.info().trns.is_none()).then_some(reader)
}

pub(super) fn next_row<'a>(reader: &'a mut PngReader) -> Result<&'a [u8]> {
    Ok(reader.next_row().map_err(broken)?.ok_or_else(|| broken("rows are missing"))?.data())
}

fn two_tone(bytes: &[u8]) -> Option<Result<Raster>> {
    let mut reader =
        png_rows(bytes).filter(|reader| reader.info().bit_depth == png::BitDepth::One)?;
    let colors = match reader.info().palette.as_deref().map(<[u8]>::as_chunks) {
        None => [[0; 3], [255; 3]],
        Some((&[zero, one, ..], _)) => [zero, one],
        Some(_) => return None,
    };
    let (width, height) = reader.info().size();
    let mut attempt = || {
        let mut bits = Bitmap::new(width, height)?;
        for y in 0..height {
            for (x, eight) in (0..).step_by(64).zip(next_row(&mut reader)?.chunks(8)) {
                let mut word = [0; 8];
                word[..eight.len()].copy_from_slice(eight);
                bits.set_word(Position::new(x, y), u64::from_be_bytes(word).reverse_bits());
            }
        }
        Ok(Raster::TwoTone(bits, colors.map(Color)))
    };
    Some(attempt())
}

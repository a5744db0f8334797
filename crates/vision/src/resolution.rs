//! How large a picture prints.

use std::io::Cursor;

use image::ImageFormat;
use png::{PixelDimensions, Unit};

use crate::jpeg;

const INCHES_PER_METRE: f64 = 1.0 / 0.0254;
const CENTIMETRES_PER_METRE: f64 = 100.0;

/// The resolution that a file states, along its rows and columns as they are stored.
pub(crate) fn of(bytes: &[u8], format: ImageFormat) -> Option<PixelDimensions> {
    match format {
        ImageFormat::Png => {
            png::Decoder::new(Cursor::new(bytes)).read_info().ok()?.info().pixel_dims
        }
        ImageFormat::Jpeg => jfif(bytes).or_else(|| {
            jpeg::segments(bytes).find_map(|(_, content)| tiff(content.strip_prefix(b"Exif\0\0")?))
        }),
        ImageFormat::Bmp => bmp(bytes),
        ImageFormat::Tiff => tiff(bytes),
        _ => None,
    }
}

fn per_metre(density: [f64; 2], units_per_metre: f64) -> Option<PixelDimensions> {
    let [xppu, yppu] = density.map(|pixels| (pixels * units_per_metre).round() as i32);
    let [xppu, yppu] = [xppu, yppu].map(|pixels| u32::try_from(pixels).ok().filter(|&n| n > 0));
    Some(PixelDimensions { xppu: xppu?, yppu: yppu?, unit: Unit::Meter })
}

fn jfif(bytes: &[u8]) -> Option<PixelDimensions> {
    let (_, content) = jpeg::segments(bytes).find(|&(marker, _)| marker == jpeg::JFIF)?;
    let &[_, _, unit, x0, x1, y0, y1] = content.strip_prefix(b"JFIF\0")?.first_chunk()?;
    let density = [[x0, x1], [y0, y1]].map(|pair| u16::from_be_bytes(pair).into());
    match unit {
        1 => per_metre(density, INCHES_PER_METRE),
        2 => per_metre(density, CENTIMETRES_PER_METRE),
        _ => None,
    }
}

fn bmp(bytes: &[u8]) -> Option<PixelDimensions> {
    const HEADER_LENGTH: usize = 14;
    const X_DENSITY: usize = 38;
    const Y_DENSITY: usize = 42;
    /// Older headers are shorter, and have no density.
    const WINDOWS_HEADER: i32 = 40;
    let field = |at: usize| Some(i32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    field(HEADER_LENGTH).filter(|&length| length >= WINDOWS_HEADER)?;
    per_metre([field(X_DENSITY)?.into(), field(Y_DENSITY)?.into()], 1.0)
}

/// Reads the first directory of a TIFF, or of EXIF data, which is laid out alike.
fn tiff(bytes: &[u8]) -> Option<PixelDimensions> {
    const X_DENSITY: usize = 282;
    const Y_DENSITY: usize = 283;
    const UNIT: usize = 296;
    const ENTRY_LENGTH: usize = 12;
    let number = |at: usize, length: usize| {
        let digits = bytes.get(at..)?.get(..length)?.iter();
        let push = |number, &byte| number << 8 | usize::from(byte);
        Some(if bytes[0] == b'M' { digits.fold(0, push) } else { digits.rfold(0, push) })
    };
    let directory = number(4, 4).filter(|_| number(2, 2) == Some(42))?;
    let entries = (0..number(directory, 2)?).map(|entry| directory + 2 + entry * ENTRY_LENGTH);
    let value = |tag| Some(entries.clone().find(|&at| number(at, 2) == Some(tag))? + 8);
    let fraction = |tag| {
        let at = number(value(tag)?, 4)?;
        Some(number(at, 4)? as f64 / number(at + 4, 4).filter(|&below| below > 0)? as f64)
    };
    let density = [fraction(X_DENSITY)?, fraction(Y_DENSITY)?];
    match value(UNIT).and_then(|at| number(at, 2)) {
        None | Some(2) => per_metre(density, INCHES_PER_METRE),
        Some(3) => per_metre(density, CENTIMETRES_PER_METRE),
        Some(_) => None,
    }
}

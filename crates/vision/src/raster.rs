//! A picture's pixels, opaque and upright.

use image::RgbImage;
use wallhug_core::{Bitmap, Position};
use wallhug_draw::Color;

use crate::{
    error::Result,
    file::{File, next_row},
};

#[derive(Clone, Debug)]
pub(crate) enum Raster {
    /// A bit a pixel, and the colours of a clear and a set bit. The largest mazes come like this.
    TwoTone(Bitmap, [Color; 2]),
    Full(RgbImage),
}

impl Raster {
    /// Lays the picture on a ground, and says whether any of the ground shows.
    pub fn decode(file: File, ground: Color) -> Result<(Self, bool)> {
        if let Some(raster) = two_tone(file) {
            return Ok((raster?, false));
        }
        let image = file.decode()?;
        if !image.color().has_alpha() {
            return Ok((Self::Full(image.into_rgb8()), false));
        }
        Ok(Self::flatten(image.width(), image.height(), &image.into_rgba8(), ground))
    }

    /// The same, for pixels of four bytes.
    pub fn flatten(width: u32, height: u32, rgba: &[u8], ground: Color) -> (Self, bool) {
        let (mut flat, mut shows) = (RgbImage::new(width, height), false);
        for (flat, pixel) in flat.pixels_mut().zip(rgba.as_chunks::<4>().0) {
            let alpha = u32::from(pixel[3]);
            shows |= alpha < 128;
            let blend = |i: usize| {
                (u32::from(pixel[i]) * alpha + u32::from(ground.0[i]) * (255 - alpha)) / 255
            };
            flat.0 = [0, 1, 2].map(|i| blend(i) as u8);
        }
        (Self::Full(flat), shows)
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

    /// A row, in three bytes a pixel. `spare` holds it if the picture does not.
    pub fn row<'a>(&'a self, y: u32, spare: &'a mut Vec<u8>) -> &'a [u8] {
        match self {
            Self::TwoTone(bits, _) => {
                spare.clear();
                spare.extend((0..bits.width()).flat_map(|x| self.get(x, y).0));
                spare
            }
            Self::Full(image) => {
                let length = 3 * image.width() as usize;
                &image.as_raw()[y as usize * length..][..length]
            }
        }
    }

    /// The pixel so far along an axis, and so far across it.
    #[inline]
    pub fn on_axis(&self, axis: usize, along: u32, across: u32) -> Color {
        if axis == 0 { self.get(along, across) } else { self.get(across, along) }
    }
}

/// The largest difference in red, green or blue.
#[inline]
pub(crate) fn distance(a: Color, b: Color) -> u8 {
    (0..3).map(|i| a.0[i].abs_diff(b.0[i])).max().unwrap_or(0)
}

/// Luma, with its weights rounded to eighths.
pub(crate) fn lightness(Color([r, g, b]): Color) -> u8 {
    ((2 * u32::from(r) + 5 * u32::from(g) + u32::from(b)) / 8) as u8
}

fn two_tone(file: File) -> Option<Result<Raster>> {
    let mut reader =
        file.png_rows().filter(|reader| reader.info().bit_depth == png::BitDepth::One)?;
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

//! An animated GIF, painted a [`Drawing`] at a time. A frame stores only the pixels that changed.

use std::{
    io::{self, Write},
    time::Duration,
};

use tiny_skia::Pixmap;

use crate::{
    drawing::Drawing,
    error::{Error, Result},
    palette, raster,
    style::Color,
};

/// The most pixels a side. Viewers hold a whole frame, at four bytes a pixel.
pub const LONGEST_SIDE: u32 = 10_000;
/// A place of the palette that no colour gets, for pixels that stay as they were.
const UNCHANGED: u8 = 0;
/// In hundredths of a second. Browsers play anything shorter much slower.
const SHORTEST_DELAY: u128 = 2;

/// A GIF that is being written.
pub struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    width: usize,
    shown: Vec<u8>,
    /// What the next frame changes, and the least rectangle round it: left, top, right, bottom.
    changes: Vec<u8>,
    bounds: [usize; 4],
}

const NO_BOUNDS: [usize; 4] = [usize::MAX, usize::MAX, 0, 0];

/// Refuses a picture that is too large for a GIF.
pub fn check_size([width, height]: [u32; 2]) -> Result<()> {
    match width.max(height) <= LONGEST_SIDE {
        true => Ok(()),
        false => Err(Error::Undrawable(format!(
            "a GIF holds at most {LONGEST_SIDE} pixels a side, and this one would have {width}x{height}"
        ))),
    }
}

impl<W: Write> Gif<W> {
    /// Begins a white picture that plays for ever.
    pub fn new(out: W, size: [u32; 2]) -> Result<Self> {
        check_size(size)?;
        let colors: Vec<_> = (0..=255).flat_map(|place| palette::color(place).0).collect();
        let mut encoder =
            gif::Encoder::new(out, size[0] as u16, size[1] as u16, &colors).map_err(to_io)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(to_io)?;
        let [width, height] = size.map(|length| length as usize);
        let shown = vec![palette::WHITE; width * height];
        Ok(Self { encoder, width, changes: shown.clone(), shown, bounds: [0, 0, width, height] })
    }

    /// Paints a drawing over a part of the picture, from this pixel on.
    ///
    /// # Panics
    /// If it reaches beyond the picture.
    pub fn paint(&mut self, drawing: &Drawing, corner: [u32; 2]) {
        let ([width, height], [left, top]) = (drawing.pixels(), corner.map(|at| at as usize));
        let Some(mut pixmap) = Pixmap::new(width as u32, height as u32) else { return };
        let lines: Vec<_> = drawing.layers.iter().map(|layer| layer.lines().collect()).collect();
        raster::render(drawing, &lines, 0, &mut pixmap);
        for (y, row) in (top..).zip(pixmap.pixels().chunks(width as usize)) {
            let mut x = left;
            for run in row.chunk_by(|a, b| a == b) {
                let place = palette::nearest(Color([run[0].red(), run[0].green(), run[0].blue()]));
                (x..x + run.len()).for_each(|x| self.set(x, y, place));
                x += run.len();
            }
        }
    }

    fn set(&mut self, x: usize, y: usize, place: u8) {
        let index = y * self.width + x;
        if self.shown[index] != place {
            (self.shown[index], self.changes[index]) = (place, place);
            let [left, top, right, bottom] = self.bounds;
            self.bounds = [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)];
        }
    }

    /// Writes what has been painted as a frame that shows for some time.
    pub fn end_frame(&mut self, time: Duration) -> Result<()> {
        // A frame cannot be empty.
        let [left, top, right, bottom] = match std::mem::replace(&mut self.bounds, NO_BOUNDS) {
            NO_BOUNDS => [0, 0, 1, 1],
            bounds => bounds,
        };
        let mut pixels = Vec::with_capacity((right - left) * (bottom - top));
        for row in self.changes.chunks_mut(self.width).take(bottom).skip(top) {
            pixels.extend_from_slice(&row[left..right]);
            row[left..right].fill(UNCHANGED);
        }
        let frame = gif::Frame {
            delay: (time.as_millis() / 10).clamp(SHORTEST_DELAY, u16::MAX.into()) as u16,
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            transparent: Some(UNCHANGED),
            buffer: pixels.into(),
            ..gif::Frame::default()
        };
        Ok(self.encoder.write_frame(&frame).map_err(to_io)?)
    }

    /// Ends the file.
    pub fn finish(self) -> Result<()> {
        Ok(self.encoder.into_inner().map_err(to_io)?.flush()?)
    }
}

fn to_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        error => io::Error::other(error),
    }
}

//! The parts of a picture that may be meant as an outline.

use wallhug_core::{Bitmap, Position};
use wallhug_draw::Color;

use crate::{
    error::Result,
    file::File,
    format,
    raster::{Raster, distance, lightness},
};

const WHITE: Color = Color([255; 3]);
/// Anything lighter than this is paper, or JPEG's noise on it.
const PALEST_SHAPE: u8 = 235;
/// A colour within this distance of the ground's is ground.
const SAME_COLOR: u8 = 40;
/// A colour is the ground if it has this share of the border. Otherwise the ground is white.
const GROUND_SHARE: f64 = 0.9;
/// Colours this far from grey are paint, however the light falls on them.
const COLORFUL: u8 = 60;

/// Two readings of a picture as an outline.
#[derive(Clone, Debug)]
pub struct MaskParts {
    /// The pixels that are darker than halfway.
    pub dark: Bitmap,
    /// Those that are not background: the opaque ones, or else those of another colour.
    pub shape: Bitmap,
}

/// `None` if the bytes are no picture.
pub fn mask_parts(bytes: &[u8]) -> Option<Result<MaskParts>> {
    let format = format::of(bytes)?;
    let attempt = || {
        let file = File::open(bytes, format)?;
        let (raster, is_transparent) = Raster::decode(file, WHITE)?;
        let (width, height) = raster.size();
        let color = |at: Position| raster.get(at.x, at.y);
        let all = (0..height).flat_map(|y| (0..width).map(move |x| Position::new(x, y)));
        // A pale shape on white is still the darker part.
        let halfway =
            all.map(|at| lightness(color(at))).min().unwrap_or(0).midpoint(255).min(PALEST_SHAPE);
        let dark = Bitmap::from_fn(width, height, |at| lightness(color(at)) <= halfway)?;
        let shape = match ground(&raster) {
            _ if is_transparent => {
                let pixels = file.decode()?.into_rgba8();
                Bitmap::from_fn(width, height, |at| pixels.get_pixel(at.x, at.y)[3] >= 128)
            }
            Some(ground) => {
                Bitmap::from_fn(width, height, |at| distance(color(at), ground) > SAME_COLOR)
            }
            // Paper in uneven light, or a shape that reaches the edges.
            None => Bitmap::from_fn(width, height, |at| dark.get(at) || is_colorful(color(at))),
        }?;
        Ok(MaskParts { dark, shape })
    };
    Some(attempt())
}

/// The colour of nearly all of the border, if there is one.
fn ground(raster: &Raster) -> Option<Color> {
    let (width, height) = raster.size();
    // A frame that is drawn along the edge is thinner than this.
    let insets = [0, width.min(height) / 40];
    let rims = insets
        .into_iter()
        .flat_map(|inset| wallhug_core::rim([inset; 2], [width - 1 - inset, height - 1 - inset]));
    let mut border: Vec<_> = rims.map(|(x, y)| raster.get(x, y)).collect();
    border.sort_unstable_by_key(|&color| lightness(color));
    let median = border[border.len() / 2];
    let same = border.iter().filter(|&&color| distance(color, median) <= SAME_COLOR / 2).count();
    (same as f64 >= GROUND_SHARE * border.len() as f64).then_some(median)
}

fn is_colorful(Color([r, g, b]): Color) -> bool {
    r.max(g).max(b) - r.min(g).min(b) > COLORFUL
}

//! Outlines for generated mazes.

use wallhug_core::{Bitmap, Position};

use super::{decode::decode, text};
use crate::error::{Error, Result};

/// Reads the dark part of a picture, or the marked part of a text, without the blank round it.
/// In a text, everything is marked but spaces, dots, dashes, underscores and zeros.
pub fn read_mask(bytes: &[u8]) -> Result<Bitmap> {
    let mask = whole_mask(bytes)?;
    let rows = || (0..mask.height()).filter_map(|y| Some((y, mask.ones_in_row(y).next()?)));
    let (Some((top, _)), Some((bottom, _))) = (rows().next(), rows().next_back()) else {
        return Err(Error::unreadable("the mask has no dark part"));
    };
    let left = rows().map(|(_, x)| x).min().unwrap_or(0);
    let right = mask.ones().map(|at| at.x).max().unwrap_or(0);
    Ok(mask.crop(Position::new(left, top), right - left + 1, bottom - top + 1, false)?)
}

fn whole_mask(bytes: &[u8]) -> Result<Bitmap> {
    #[cfg(feature = "pictures")]
    if let Some(dark) = wallhug_vision::dark_part(bytes) {
        return Ok(dark?);
    }
    text::marked_part(&text::lines(&decode(bytes)?))
}

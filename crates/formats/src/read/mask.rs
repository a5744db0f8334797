//! Outlines for generated mazes. Every figure here decides which maze a seed gives.

use wallhug_core::{Bitmap, Position};

use super::{decode::decode, text};
use crate::error::{Error, Result};

/// Lines are to be filled if they cover less than this share of what they enclose. A bold O has 0.7.
const THIN_LINES: f64 = 0.4;
/// A pen may stop short of closing its line by twice this share of the drawing's size.
const PEN_GAP: f64 = 0.015;

/// Reads the shape in a picture or a text, without the blank round it. A line drawing is filled.
/// In a text, everything is marked but spaces, dots, dashes, underscores and zeros.
pub fn read_mask(bytes: &[u8]) -> Result<Bitmap> {
    #[cfg(feature = "pictures")]
    if let Some(parts) = wallhug_vision::mask_parts(bytes) {
        return from_picture(parts?);
    }
    filled(cropped(&text::marked_part(&text::lines(&decode(bytes)?))?)?)
}

/// The shape of a line of text. `font` is a TrueType or OpenType file, in place of the built-in one.
#[cfg(feature = "text")]
pub fn text_mask(line: &str, font: Option<std::sync::Arc<[u8]>>) -> Result<Bitmap> {
    cropped(&wallhug_draw::text::outline(line, font)?)
}

#[cfg(feature = "pictures")]
fn from_picture(
    wallhug_vision::MaskParts { dark, shape }: wallhug_vision::MaskParts,
) -> Result<Bitmap> {
    /// A dark part of this share of the shape lacks only its blurred rim.
    const NEARLY_ALL: f64 = 0.8;
    /// A solid dark piece under this share of the shape is a detail of it, such as an eye.
    const DETAIL: f64 = 0.5;
    /// The pixels by which a tip can come loose, beside a hundredth of the size.
    const TIP: u32 = 2;
    let share = |part: usize| part as f64 / shape.ones().count().max(1) as f64;
    let area = dark.ones().count();
    let has_holes =
        || (enclosed(&dark, 0).map(|it| it.ones().count() - area)).map(|holes| holes * 100 > area);
    let is_dark = match dark.without_specks().pieces().count() == 1 && !has_holes()? {
        true => share(area) >= DETAIL,
        false => {
            shape.ones().next().is_none()
                || share(shape.ones().filter(|&at| dark.get(at)).count()) >= NEARLY_ALL
        }
    };
    // A thin slanted line is specks that meet at their corners, so dust is judged after filling.
    let whole = filled(cropped(if is_dark { &dark } else { &shape })?)?;
    // The specks beside a piece are the end of a sharp tip.
    let near = whole.without_specks().grown(TIP + whole.width().max(whole.height()) / 100);
    let mut clean = Bitmap::new(whole.width(), whole.height())?;
    whole
        .pieces()
        .filter(|piece| piece.positions().any(|at| near.get(at)))
        .for_each(|piece| clean.add(&piece));
    cropped(&clean)
}

fn cropped(mask: &Bitmap) -> Result<Bitmap> {
    let rows = || (0..mask.height()).filter_map(|y| Some((y, mask.ones_in_row(y).next()?)));
    let (Some((top, _)), Some((bottom, _))) = (rows().next(), rows().next_back()) else {
        return Err(Error::unreadable("the mask shows no shape"));
    };
    let left = rows().map(|(_, x)| x).min().unwrap_or(0);
    let right = mask.ones().map(|at| at.x).max().unwrap_or(0);
    Ok(mask.crop(Position::new(left, top), right - left + 1, bottom - top + 1, false)?)
}

/// Fills what thin lines enclose, and leaves the holes of a solid shape.
fn filled(mut mask: Bitmap) -> Result<Bitmap> {
    let gap = (PEN_GAP * f64::from(mask.width().min(mask.height()))) as u32;
    for piece in enclosed(&mask, gap)?.pieces() {
        let ink = piece.positions().filter(|&at| mask.get(at)).count();
        if (ink as f64) < THIN_LINES * piece.area() as f64 {
            mask.add(&piece);
        }
    }
    Ok(mask)
}

/// All that cannot be reached from outside by a square that reaches `gap` from its middle.
fn enclosed(mask: &Bitmap, gap: u32) -> Result<Bitmap> {
    let (margin, corner) = (gap + 1, Position::default());
    let (width, height) = (mask.width() + 2 * margin, mask.height() + 2 * margin);
    let mut padded = Bitmap::new(width, height)?;
    for (x, y) in
        (0..mask.height()).flat_map(|y| (0..mask.width()).step_by(64).map(move |x| (x, y)))
    {
        padded.set_word(Position::new(x + margin, y + margin), mask.word(Position::new(x, y)));
    }
    let free = padded.grown(gap).crop(corner, width, height, true)?;
    let mut outside = Bitmap::new(width, height)?;
    free.pieces().take(1).for_each(|piece| outside.add(&piece));
    Ok(outside.grown(gap).crop(Position::new(margin, margin), mask.width(), mask.height(), true)?)
}

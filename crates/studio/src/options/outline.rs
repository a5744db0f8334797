//! A mask as a text that is short enough for an address.

use std::{fmt, str::FromStr};

use wallhug_core::{Bitmap, Piece, Position};

use crate::error::Error;

/// An outline has no more pixels than a large photo, so that a short text cannot ask for much memory.
const MOST_PIXELS: u64 = 1 << 26;

/// A mask, written as its width, its height, and the lengths of its clear and set runs in turn,
/// in hexadecimal with dots between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline(pub Bitmap);

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mask, mut is_set, mut run) = (&self.0, false, 0);
        write!(f, "{:x}.{:x}", mask.width(), mask.height())?;
        for at in
            (0..mask.height()).flat_map(|y| (0..mask.width()).map(move |x| Position::new(x, y)))
        {
            if mask.get(at) != is_set {
                write!(f, ".{run:x}")?;
                (is_set, run) = (!is_set, 0);
            }
            run += 1;
        }
        write!(f, ".{run:x}")
    }
}

impl FromStr for Outline {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        const BROKEN: Error = Error::Options("it is cut short, or too large");
        let numbers: Result<Vec<_>, _> =
            text.split('.').map(|it| u32::from_str_radix(it, 16)).collect();
        let Ok([width, height, runs @ ..]) = numbers.as_deref() else { return Err(BROKEN) };
        let pixels = u64::from(*width) * u64::from(*height);
        if pixels > MOST_PIXELS || runs.iter().map(|&run| u64::from(run)).sum::<u64>() != pixels {
            return Err(BROKEN);
        }
        let (mut mask, mut start) = (Bitmap::new(*width, *height)?, 0);
        for (place, run) in runs.iter().enumerate() {
            let end = start + run;
            let part =
                |y| (y, start.max(y * width) - y * width..end.min((y + 1) * width) - y * width);
            if place % 2 == 1 {
                mask.add(&Piece((start / width..end.div_ceil(*width)).map(part).collect()));
            }
            start = end;
        }
        Ok(Self(mask))
    }
}

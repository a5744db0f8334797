use std::{fmt, str::FromStr};

use crate::{error::Error, serde_as_text};

/// A width and a height in cells, written as `N` or `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(pub u32, pub u32);

impl Default for Size {
    /// The size of the lesson's maze.
    fn default() -> Self {
        Self(12, 12)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse::<u64>().map_err(|_| Error::NotASize);
        let (width, height) = (side(width)?, side(height)?);
        let too_large = |_| Error::TooLarge(u128::from(width) * u128::from(height));
        Ok(Self(width.try_into().map_err(too_large)?, height.try_into().map_err(too_large)?))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(width, height) = self;
        if width == height { write!(f, "{width}") } else { write!(f, "{width}x{height}") }
    }
}

serde_as_text!(Size);

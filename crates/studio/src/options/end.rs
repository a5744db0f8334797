//! A start or a goal, as a user writes it.

use std::str::FromStr;

use wallhug_core::{Error, Position};

/// A cell or tile, as in `3,4`, or a pixel of a picture, as in `120,45px`.
#[derive(Clone, Copy, Debug)]
pub struct End {
    at: Position,
    is_pixel: bool,
}

impl End {
    /// The cell or tile, if it is one.
    pub fn place(self) -> Option<Position> {
        (!self.is_pixel).then_some(self.at)
    }

    /// The pixel, if it is one.
    pub fn pixel(self) -> Option<Position> {
        self.is_pixel.then_some(self.at)
    }
}

impl FromStr for End {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.to_lowercase();
        Ok(Self { at: text.replace("px", "").parse()?, is_pixel: text.contains("px") })
    }
}

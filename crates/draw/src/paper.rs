//! Sizes on paper.

use std::str::FromStr;

use wallhug_core::named_enum;

use crate::error::{Error, Result};

/// The points in each unit.
const UNITS: [(&str, f64); 5] =
    [("in", 72.0), ("\"", 72.0), ("mm", 72.0 / 25.4), ("cm", 72.0 / 2.54), ("pt", 1.0)];
/// The sides that a page can have, in points: from a card of 2 inches to the limit of a PDF.
const SIDES: std::ops::RangeInclusive<f64> = 144.0..=14_400.0;

/// A length in points, 72 to the inch. It parses from a number and `in`, `mm`, `cm` or `pt`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Length(pub f64);

impl Length {
    /// In millimetres.
    pub fn millimetres(self) -> f64 {
        self.0 * 25.4 / 72.0
    }

    /// A number with its unit, which is `usual` if it names none.
    fn parse(text: &str, usual: Option<f64>) -> Option<(Self, f64)> {
        let named =
            UNITS.iter().find_map(|&(name, unit)| Some((text.trim().strip_suffix(name)?, unit)));
        let (number, unit) = named.or(usual.map(|unit| (text, unit)))?;
        let number: f64 = number.trim().replace(',', ".").parse().ok()?;
        (number.is_finite() && number >= 0.0).then_some((Self(number * unit), unit))
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let length = Self::parse(&text.to_lowercase(), (text == "0").then_some(1.0));
        length.map(|(length, _)| length).ok_or_else(|| {
            Error::Unreadable(format!("{text:?} is no length; write one such as 0.5in or 12mm"))
        })
    }
}

/// A size of paper. It parses from a name, or from a width and a height such as `6x9in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 148 by 210 mm.
    A5,
    /// 8.5 by 11 inches.
    Letter,
    /// Any width and height.
    Sized(Length, Length),
}

impl Paper {
    /// The width and the height, in points.
    pub fn points(self) -> [f64; 2] {
        match self {
            Self::A4 => [595.276, 841.89],
            Self::A5 => [419.528, 595.276],
            Self::Letter => [612.0, 792.0],
            Self::Sized(width, height) => [width.0, height.0],
        }
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let sized = |text: &str| {
            let (width, height) = text.split_once(['x', '×'])?;
            let (height, unit) = Length::parse(height, None)?;
            Some((Length::parse(width, Some(unit))?.0, height))
        };
        match text.trim().to_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "a5" => Ok(Self::A5),
            "letter" => Ok(Self::Letter),
            size => match sized(size) {
                Some((width, height)) if SIDES.contains(&width.0) && SIDES.contains(&height.0) => {
                    Ok(Self::Sized(width, height))
                }
                Some(_) => {
                    Err(Error::Unreadable("each side of a page is from 2 to 200 inches".into()))
                }
                None => Err(Error::Unreadable(format!(
                    "{text:?} is no paper; write a4, a5, letter, or a size such as 6x9in or 148x210mm"
                ))),
            },
        }
    }
}

named_enum! {
    /// How many mazes share a page.
    pub enum PerPage {
        /// One.
        One = "1",
        /// One above the other.
        Two = "2",
        /// Two rows of two.
        Four = "4",
        /// Three rows of two.
        Six = "6",
    }
}

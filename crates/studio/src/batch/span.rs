//! Ranges as people write them: `A..B`, both ends included.

use std::{fmt, str::FromStr};

use wallhug_core::{Size, serde_as_text};

use crate::error::Error;

/// The size of a batch's first maze and that of its last. It parses from `8..30`, or from one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes(pub Size, pub Size);

impl FromStr for Sizes {
    type Err = wallhug_core::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        Ok(Self(first.parse()?, last.trim_start_matches('=').parse()?))
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(first, last) = self;
        if first == last { write!(f, "{first}") } else { write!(f, "{first}..{last}") }
    }
}

serde_as_text!(Sizes);

/// The fewest steps and the most. It parses from `40..60`, `40..`, `..60` or `50`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps(pub u64, pub u64);

impl FromStr for Steps {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        let bound = |text: &str, open| match text.trim().trim_start_matches('=') {
            "" => Some(open),
            number => number.parse().ok(),
        };
        let bounds = bound(least, 0).zip(bound(most, u64::MAX));
        let bounds = bounds.filter(|(least, most)| least <= most && !text.trim().is_empty());
        bounds
            .map(|(least, most)| Self(least, most))
            .ok_or(Error::Options("write steps as A..B, A.. or ..B, the lower first"))
    }
}

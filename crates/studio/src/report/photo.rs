//! The route through a picture without a grid.

use std::fmt;

use serde::{Serialize, Serializer};
use wallhug_core::{Outcome, Position};
use wallhug_formats::{ReadAs, Traced};

use super::{maze::how_read, solve::write_positions};

/// A traced picture. It prints as a few lines.
#[derive(Clone, Copy, Debug)]
pub struct PhotoReport<'a> {
    /// The picture with its route.
    pub traced: &'a Traced,
    /// Whether to list the pixels of the route.
    pub lists_path: bool,
}

impl PhotoReport<'_> {
    fn steps(&self) -> u64 {
        self.traced.route.length().round() as u64
    }
}

impl fmt::Display for PhotoReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Traced { photo, route, read_as, .. } = self.traced;
        let ((width, height), (kind, from), pixels) =
            (photo.size(), how_read(read_as), route.pixels());
        writeln!(f, "{kind}{width}x{height} pixels, without a grid")?;
        writeln!(f, "start {}px, goal {}px{from}", pixels[0], pixels[pixels.len() - 1])?;
        writeln!(f, "solved in {} pixels", self.steps())?;
        if self.lists_path {
            write_positions(f, "pixels", pixels.into_iter())?;
        }
        Ok(())
    }
}

impl Serialize for PhotoReport<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            width: u32,
            height: u32,
            unit: &'static str,
            start: Position,
            goals: [Position; 1],
            outcome: Outcome,
            steps: u64,
            #[serde(skip_serializing_if = "Option::is_none")]
            path: Option<&'a [Position]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            pixels: Option<&'a [Position]>,
            read_as: &'a ReadAs,
        }
        let Traced { photo, route, read_as, .. } = self.traced;
        let ((width, height), line) = (photo.size(), route.pixels());
        let (start, goals, pixels) =
            (line[0], [line[line.len() - 1]], self.lists_path.then_some(&*line));
        Fields {
            width,
            height,
            unit: "pixel",
            start,
            goals,
            outcome: Outcome::Solved,
            steps: self.steps(),
            path: pixels,
            pixels,
            read_as,
        }
        .serialize(to)
    }
}

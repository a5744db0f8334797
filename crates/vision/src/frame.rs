//! Finds the rectangle that a maze's outer walls make.

use crate::area::{Area, sample};

/// What it takes for a line to be an outer wall.
#[derive(Clone, Copy)]
pub(crate) struct Border {
    /// Its length, as a share of the longest line's.
    length: f32,
    /// Whether a side wall must meet it, as none meets the rule under a title.
    is_joined: bool,
}

/// An opening may take half the wall of a maze that is two cells wide.
const WITH_OPENING: f32 = 0.45;
/// No row of a title's letters is this full.
const FULLER_THAN_TEXT: f32 = 0.8;
/// A side wall runs on for so many pixels, which is more than a rule is thick.
const JOINT: i32 = 10;
/// Up to so many lines are all measured. Of more, the first half as many are, and a sample.
const FEW_LINES: usize = 1024;

impl Border {
    pub const ALL: [Self; 3] = [
        Self { length: WITH_OPENING, is_joined: false },
        Self { length: FULLER_THAN_TEXT, is_joined: false },
        Self { length: WITH_OPENING, is_joined: true },
    ];
}

/// The rectangle between the first and last long lines.
pub(crate) fn find(area: Area, border: Border, is_ink: impl Fn(u32, u32) -> bool) -> Option<Area> {
    let mut frame = area;
    // The second look at the rows uses only the maze's own columns, however wide the margin.
    for axis in [1, 0, 1] {
        let across = sample(frame.range(1 - axis));
        let length = |along| {
            let at = |across| if axis == 0 { is_ink(along, across) } else { is_ink(across, along) };
            across.iter().filter(|&&across| at(across)).count()
        };
        let longest = match area.range(axis).len() {
            ..=FEW_LINES => area.range(axis).map(length).max(),
            _ => {
                let edge =
                    area.range(axis).skip_while(|&along| length(along) == 0).take(FEW_LINES / 2);
                edge.chain(sample(area.range(axis))).map(length).max()
            }
        }?;
        let is_long =
            |&along: &u32| longest > 0 && length(along) as f32 >= border.length * longest as f32;
        let is_joined = |along: u32, inward: i32| {
            let sides =
                [frame.0[0].0, frame.0[0].0 + 1, frame.0[0].1 - 1, frame.0[0].1.saturating_sub(2)];
            let mut onward = (1..JOINT).map(|n| along.wrapping_add_signed(n * inward));
            let has_side = |y| {
                area.range(1).contains(&y)
                    && sides.iter().any(|&x| area.range(0).contains(&x) && is_ink(x, y))
            };
            !border.is_joined || axis == 0 || frame.0[0] == area.0[0] || onward.all(has_side)
        };
        let first = area.range(axis).find(|along| is_long(along) && is_joined(*along, 1))?;
        let last = area.range(axis).rfind(|along| is_long(along) && is_joined(*along, -1))?;
        frame.0[axis] = (first, last.max(first) + 1);
    }
    Some(frame)
}

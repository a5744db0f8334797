//! The 256 colours that terminals share. A GIF uses them too, so both show the same picture.

use crate::style::Color;

/// The darkest colour.
pub const BLACK: u8 = 16;
/// The lightest.
pub const WHITE: u8 = 231;

const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
const FIRST_GREY: u8 = 232;

/// The colour at a place. The first 16 differ between terminals, and come out black here.
pub fn color(place: u8) -> Color {
    Color(match place {
        ..BLACK => [0; 3],
        BLACK..FIRST_GREY => [36, 6, 1].map(|unit| LEVELS[usize::from((place - BLACK) / unit % 6)]),
        _ => [8 + 10 * (place - FIRST_GREY); 3],
    })
}

/// The place of the nearest colour.
pub fn nearest(Color(wanted): Color) -> u8 {
    let level = |part: u8| (0..6).min_by_key(|&level| LEVELS[usize::from(level)].abs_diff(part));
    let mixed = BLACK + wanted.into_iter().filter_map(level).fold(0, |sum, level| sum * 6 + level);
    let mean = wanted.into_iter().map(u32::from).sum::<u32>() / 3;
    let grey = FIRST_GREY + (mean.saturating_sub(3) / 10).min(23) as u8;
    let distance = |place: &u8| -> u32 {
        color(*place).0.into_iter().zip(wanted).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    std::cmp::min_by_key(mixed, grey, distance)
}

/// Black or white, whichever reads better on a colour.
pub fn ink_on(background: u8) -> u8 {
    let [r, g, b] = color(background).0.map(u32::from);
    if 2 * r + 5 * g + b > 8 * 120 { BLACK } else { WHITE }
}

//! The 256 colours that terminals share. A GIF uses them too, so both show the same picture.

const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// The first 16 differ between terminals, and come out black here.
pub fn rgb(color: u8) -> [u8; 3] {
    match color {
        ..16 => [0; 3],
        16..232 => [36, 6, 1].map(|place| LEVELS[usize::from((color - 16) / place % 6)]),
        _ => [8 + 10 * (color - 232); 3],
    }
}

pub fn nearest(color: [u8; 3]) -> u8 {
    let level = |part: u8| (0..6).min_by_key(|&level| LEVELS[usize::from(level)].abs_diff(part));
    16 + color.into_iter().filter_map(level).fold(0, |index, level| index * 6 + level)
}

/// Black or white, whichever reads better on a colour.
pub fn ink_on(background: u8) -> u8 {
    let [r, g, b] = rgb(background).map(u32::from);
    if 2 * r + 5 * g + b > 8 * 120 { 16 } else { 231 }
}

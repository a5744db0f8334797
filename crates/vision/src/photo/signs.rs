//! What is drawn beside the walls: coloured marks, labels, a route, dots and arrows.

use super::{
    light::Hue,
    plane::{Blob, Plane, THIRDS, distance},
};

/// If more of the ink than this is coloured, the walls are, and colour marks nothing.
const MOST_COLORED: f32 = 0.8;
/// So they are if more of the other ink than this lies beside the colour, as its outline.
const MOST_BESIDE: f32 = 0.6;
/// The letters of a label lie within this many corridor widths of each other, halved.
const LETTER_GAP: f32 = 0.2;
/// The longer side of a mark or a label, in corridor widths.
const MARK_SIDES: [f32; 2] = [0.2, 6.0];
/// A coloured line is a wall if it is this many times as long as it is thick, and meets other ink.
const THINNEST_MARK: f32 = 5.0;
/// A word is no line: with its gaps closed it fills this much of its box, which is so many corridors high.
const LABEL_FILL: f32 = 0.7;
const LABEL_HEIGHT: f32 = 0.7;
/// In pixels: the blurred rim of a colour, the distance at which it touches a wall, and the area of a speck.
pub(super) const RIM: f32 = 1.5;
const TOUCH: f32 = 2.5;
const SPECK: f32 = 4.0;
/// In a larger picture, the rim is this share of a corridor.
const RIM_SHARE: f32 = 0.1;
/// A drawn route touches other ink along less than this share of its length, if it is short and if it is long,
const MOST_TOUCHING: [f32; 2] = [0.05, 0.3];
/// and most of it lies nearer to one than another wall would, in corridor widths.
const LEAST_IN_MIDDLE: f32 = 0.75;
const MIDDLE: f32 = 0.8;
/// If more of the ink than this is coloured wall, small patches of colour are parts of walls too.
const MOST_KEPT: f32 = 0.1;
/// Marks this near to each other, in corridor widths, are one mark and its label, unless one is green and one red.
const ONE_MARK: f32 = 1.0;
/// A dark dot or arrow is at least this much of a corridor thick, which a piece of thin wall is not.
const LEAST_DOT: f32 = 0.3;
/// A diamond and an arrow's head fill half of the box round them, and a bent wall far less.
const LEAST_FILL: f32 = 0.3;

/// Something that may point out an end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sign {
    pub at: [f32; 2],
    pub hue: Hue,
    /// Its longer side.
    pub size: f32,
    /// From the middle of the box round it to its centre of mass, which is the way that an arrow points.
    pub lean: [f32; 2],
}

impl Sign {
    fn of(blob: &Blob, plane: &Plane<bool>, hue: Hue) -> Self {
        let (mass, middle) = (
            plane.middle(&blob.pixels),
            blob.bounds.map(|[first, last]| (first + last) as f32 / 2.0),
        );
        Self {
            at: mass,
            hue,
            size: blob.sides()[0],
            lean: [mass[0] - middle[0], mass[1] - middle[1]],
        }
    }
}

/// Takes coloured marks and a coloured route out of the ink, and gives the marks.
pub(super) fn set_aside(ink: &mut Plane<bool>, hues: &Plane<Hue>, corridor: f32) -> Vec<Sign> {
    let colored = hues.map(|hue| hue != Hue::None);
    if colored.count() == 0.0 {
        return Vec::new();
    }
    // The blurred rim of a mark is ink too, and has lost its colour.
    let blur = RIM.max(RIM_SHARE * corridor);
    let rim = colored.grown(blur);
    let walls = ink.with(&rim, |is_ink, is_rim| is_ink && !is_rim);
    let outlines =
        walls.with(&colored.grown(blur + TOUCH), |is_wall, is_beside| is_wall && is_beside);
    if walls.count() < (1.0 - MOST_COLORED) * ink.count()
        || outlines.count() > MOST_BESIDE * walls.count()
    {
        return Vec::new();
    }
    let from_walls = walls.distances();
    let (mut signs, mut gone, mut kept) = (Vec::new(), Vec::new(), 0);
    for hue in
        [Hue::Green, Hue::Red, Hue::Other].into_iter().filter(|hue| hues.values.contains(hue))
    {
        let own = hues.map(|other| other == hue);
        for group in own.grown(LETTER_GAP * corridor).blobs(true) {
            let pixels: Vec<_> =
                group.pixels.iter().copied().filter(|&pixel| own.values[pixel]).collect();
            let (area, size) =
                (pixels.len() as f32, group.sides()[0] - 2.0 * (LETTER_GAP * corridor).floor());
            let is_label =
                group.fill() >= LABEL_FILL && group.sides()[1] >= LABEL_HEIGHT * corridor;
            let is_line = size * size > THINNEST_MARK * area && size > corridor && !is_label;
            let share_within = |pixels_away: f32| {
                pixels
                    .iter()
                    .filter(|&&pixel| f32::from(from_walls.values[pixel]) <= pixels_away * THIRDS)
                    .count() as f32
                    / area
            };
            if area < (MARK_SIDES[0] * corridor).powi(2).max(SPECK) {
                continue;
            } else if !is_line && size <= MARK_SIDES[1] * corridor {
                signs.push(Sign {
                    size,
                    ..Sign::of(&Blob { pixels: pixels.clone(), ..group }, ink, hue)
                });
            } else if share_within(TOUCH.max(blur + 1.0))
                > MOST_TOUCHING[usize::from(size > MARK_SIDES[1] * corridor)]
                || share_within(MIDDLE * corridor) < LEAST_IN_MIDDLE
            {
                kept += pixels.len();
                continue;
            }
            gone.extend(pixels);
        }
    }
    if kept as f32 > MOST_KEPT * ink.count() && kept > gone.len() {
        return Vec::new();
    }
    *ink = ink.with(&ink.only(&gone).grown(blur), |is_ink, is_gone| is_ink && !is_gone);
    // A ring round a mark belongs to it.
    for blob in ink
        .blobs(true)
        .iter()
        .filter(|blob| !signs.is_empty() && blob.sides()[0] < MARK_SIDES[1] * corridor)
    {
        let middle = ink.middle(&blob.pixels);
        if signs.iter().any(|sign| {
            distance(sign.at, middle) < sign.size / 2.0 && blob.sides()[0] < 3.0 * sign.size
        }) {
            blob.pixels.iter().for_each(|&pixel| ink.values[pixel] = false);
        }
    }
    // Green and red say most, and come first.
    let mut apart: Vec<Sign> = Vec::new();
    for sign in signs {
        let is_apart = |other: &Sign| {
            (other.hue, sign.hue) == (Hue::Green, Hue::Red)
                || distance(other.at, sign.at)
                    > other.size.midpoint(sign.size) + ONE_MARK * corridor
        };
        if apart.iter().all(is_apart) {
            apart.push(sign);
        }
    }
    apart
}

/// The sign that a piece of ink makes, if it is a dot or an arrow.
pub(super) fn dark(blob: &Blob, ink: &Plane<bool>, corridor: f32) -> Option<Sign> {
    let [long, short] = blob.sides();
    let is_solid = blob.fill() >= LEAST_FILL
        && 4.0 * blob.pixels.len() as f32 >= LEAST_DOT * corridor * blob.edge as f32 / 2.0;
    (is_solid
        && short >= LEAST_DOT * corridor
        && long <= (MARK_SIDES[1] / 2.0 * corridor).min(3.0 * short))
    .then(|| Sign::of(blob, ink, Hue::None))
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    fn read(text: &str) -> (Plane<bool>, Vec<Sign>) {
        let hues = Plane::sketch(text, b'g', 4).map(|it| if it { Hue::Green } else { Hue::None });
        let mut ink = Plane::sketch(&text.replace('g', "#"), b'#', 4);
        let signs = set_aside(&mut ink, &hues, 12.0);
        (ink, signs)
    }

    #[test]
    fn a_coloured_dot_becomes_a_sign_and_leaves_the_walls() {
        let text = "#########\n.........\n..g......\n.........\n#########";
        let (ink, signs) = read(text);
        assert_eq!(ink, Plane::sketch(text, b'#', 4));
        assert_matches!(*signs, [Sign { at: [21.5, 21.5], hue: Hue::Green, .. }]);
    }

    #[test]
    fn coloured_walls_with_a_dark_outline_stay() {
        let text = ["#", "g", "g", "#"].map(|symbol| symbol.repeat(40)).join("\n");
        assert_eq!(read(&text).0, Plane::sketch(&text.replace('g', "#"), b'#', 4));
    }
}

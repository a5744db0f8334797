//! From pixels to how much ink each holds, whatever the light that fell on it.

use std::iter::repeat_n;

use super::plane::Plane;
use crate::raster::Raster;

/// The paper is the lightest colour within this share of the picture's longer side, which is wider than a wall.
const PAPER_SPAN: usize = 10;
/// A dark area that is wider than that passes for paper, but keeps a rim of ink this many pixels thick.
const RIM: usize = 3;
/// Added to the paper's lightness, so that the noise of a deep shadow is not magnified into ink.
const GLARE: f32 = 16.0;
/// A pixel is coloured if its channels differ by this much, out of 255 for the paper's lightness.
const LEAST_CHROMA: u8 = 72;
/// On a dark floor there is no paper to show the colour of the light, so its tint must not pass for a mark.
const LEAST_BRIGHT_CHROMA: u8 = 120;
/// And if its strongest channel is at least this light. Black ink has coloured noise.
const LEAST_VALUE: u8 = 96;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hue {
    #[default]
    None,
    Other,
    Red,
    Green,
}

/// What is taken for a wall.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Walls {
    /// Darker than the paper in any channel.
    Dark,
    /// Lighter in any.
    Light,
    /// Darker in every channel, which the tinted lines of squared paper are not.
    Pen,
}

impl Walls {
    /// Light walls are read as the dark ones of the negative.
    fn as_dark(self, value: u8) -> u8 {
        if self == Self::Light { !value } else { value }
    }
}

/// Red, green and blue.
pub(super) type Channels = [Plane<u8>; 3];

/// What lies on the paper.
pub(super) struct Print {
    /// From 0 for paper to 255.
    pub ink: Plane<u8>,
    pub hues: Plane<Hue>,
}

/// The mean of each square of so many pixels.
pub(super) fn reduced(raster: &Raster, side: usize) -> Channels {
    let (width, height) = (raster.size().0 as usize, raster.size().1 as usize);
    let mut planes =
        [(); 3].map(|()| Plane::filled((width / side).max(1), (height / side).max(1), 0));
    // The largest picture has a side of 26, so a column's sum fits.
    let (mut sums, mut spare) = (vec![0_u16; 3 * width], Vec::new());
    let (scale, columns) = (1.0 / (side * side.min(width)) as f32, planes[0].width);
    for y in 0..planes[0].height() {
        sums.fill(0);
        for row in (y * side..(y + 1) * side).map(|y| y.min(height - 1)) {
            let values = raster.row(row as u32, &mut spare);
            sums.iter_mut().zip(values).for_each(|(sum, &value)| *sum += u16::from(value));
        }
        for (x, square) in (0..columns).zip(sums.as_chunks::<3>().0.chunks(side)) {
            let add = |sum: [u32; 3], column: &[u16; 3]| {
                [0, 1, 2].map(|it| sum[it] + u32::from(column[it]))
            };
            for (plane, sum) in planes.iter_mut().zip(square.iter().fold([0; 3], add)) {
                plane.values[y * columns + x] = (sum as f32 * scale) as u8;
            }
        }
    }
    planes
}

impl Print {
    /// Divides out the shadows.
    pub fn new(channels: &Channels, walls: Walls) -> Self {
        let [red, green, blue] = channels.each_ref().map(|plane| {
            let plane = plane.map(|value| walls.as_dark(value));
            let reach = plane.width.max(plane.height()) / PAPER_SPAN / 2 + RIM;
            let paper = closed(&plane, reach);
            plane.with(&paper, ink)
        });
        let inks = red.with(&green, |red, green| [red, green]);
        let ink = inks.with(&blue, |[red, green], blue| red.max(green).max(blue));
        // Light walls leave a mark its own colour, so that is taken from the picture itself.
        let hues = match walls == Walls::Light {
            true => channels[0]
                .with(&channels[1], |red, green| [red, green])
                .with(&channels[2], |[red, green], blue| {
                    hue(brightened([red, green, blue]), LEAST_BRIGHT_CHROMA)
                }),
            false => {
                inks.with(&blue, |[red, green], blue| hue([!red, !green, !blue], LEAST_CHROMA))
            }
        };
        let hues =
            hues.with(&ink, |hue, ink| if ink >= LEAST_CHROMA / 2 { hue } else { Hue::None });
        match walls {
            Walls::Pen => Self {
                ink: inks.with(&blue, |[red, green], blue| red.min(green).min(blue)),
                hues: hues.map(|hue| if hue == Hue::Other { Hue::None } else { hue }),
            },
            _ => Self { ink, hues },
        }
    }

    /// The level that best parts ink from paper, by Otsu's method.
    pub fn threshold(&self) -> f32 {
        let mut counts = [0.0; 256];
        self.ink.values.iter().step_by(3).for_each(|&ink| counts[usize::from(ink)] += 1.0);
        let sums = |levels: std::ops::Range<usize>| {
            levels.fold([0.0_f64; 2], |[count, sum], it| {
                [count + counts[it], sum + counts[it] * it as f64]
            })
        };
        let splits = (1..256).map(|level| {
            let ([paper, paper_sum], [ink, ink_sum]) = (sums(0..level), sums(level..256));
            let [paper_mean, ink_mean] = [paper_sum / paper.max(1.0), ink_sum / ink.max(1.0)];
            (paper * ink * (ink_mean - paper_mean).powi(2), paper_mean.midpoint(ink_mean))
        });
        splits.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, level)| level as f32)
    }
}

fn ink(value: u8, paper: u8) -> u8 {
    (255.0 * f32::from(paper.saturating_sub(value)) / (f32::from(paper) + GLARE)) as u8
}

/// How much darker a point is than another, in every channel. In a [`Print`], a wide shadow is paper.
pub(super) fn ink_at(channels: &Channels, walls: Walls, at: [f32; 2], paper: [f32; 2]) -> u8 {
    let inks = channels.iter().map(|plane| {
        let [value, paper] = [at, paper].map(|it| walls.as_dark(plane.values[plane.pixel(it)]));
        ink(value, paper)
    });
    inks.fold(u8::MAX, u8::min)
}

/// A colour as it would be in full light, if it has at least half of that.
fn brightened(color: [u8; 3]) -> [u8; 3] {
    let most = color.into_iter().fold(u8::MAX / 2, u8::max);
    color.map(|part| (u16::from(part) * 255 / u16::from(most)) as u8)
}

fn hue([red, green, blue]: [u8; 3], least_chroma: u8) -> Hue {
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let is_alone = |rest: u8| most - rest > (most - least) / 3;
    match () {
        () if most - least < least_chroma || most < LEAST_VALUE => Hue::None,
        () if most == red && is_alone(green.max(blue)) => Hue::Red,
        () if most == green && is_alone(red.max(blue)) => Hue::Green,
        () => Hue::Other,
    }
}

/// The picture without any dark thing that is narrower than twice `reach`. Its border is continued
/// outward first, or a vignette would count as such a thing.
fn closed(plane: &Plane<u8>, reach: usize) -> Plane<u8> {
    let (width, height) = (plane.width, plane.height());
    let mut wide = Plane { width: width + 2 * reach, values: Vec::new() };
    for y in 0..height + 2 * reach {
        let row = &plane.values[y.saturating_sub(reach).min(height - 1) * width..][..width];
        wide.values.extend(repeat_n(row[0], reach));
        wide.values.extend(row);
        wide.values.extend(repeat_n(row[width - 1], reach));
    }
    let wide = spread(spread(wide, reach, u8::max), reach - RIM, u8::min);
    let rows = wide.values.chunks(wide.width).skip(reach).take(height);
    Plane { width, values: rows.map(|row| &row[reach..][..width]).collect::<Vec<_>>().concat() }
}

/// Gives each pixel the pick of all within `reach` columns and rows. Each pass doubles the span.
fn spread(mut plane: Plane<u8>, reach: usize, pick: impl Fn(u8, u8) -> u8 + Copy) -> Plane<u8> {
    let mut before = plane.values.clone();
    for (unit, line) in [(1, plane.width), (plane.width, plane.values.len())] {
        let mut done = 0;
        while done < reach {
            // Near a border, a longer step would skip pixels that no shorter one has covered.
            let step = (done + 1).min(reach - done);
            before.copy_from_slice(&plane.values);
            for (line, before) in plane.values.chunks_mut(line).zip(before.chunks(line)) {
                let shift = (step * unit).min(line.len());
                line.iter_mut().zip(&before[shift..]).for_each(|(a, &b)| *a = pick(*a, b));
                line[shift..].iter_mut().zip(before).for_each(|(a, &b)| *a = pick(*a, b));
            }
            done += step;
        }
    }
    plane
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_in_the_light_is_ink_and_darker_paper_in_the_shade_is_not() {
        let is_line = |pixel: usize| pixel % 20 == 10;
        let light = |pixel: usize| (250 - pixel % 200) as u8 / if is_line(pixel) { 2 } else { 1 };
        let plane = Plane { width: 200, values: (0..200 * 200).map(light).collect() };
        let print = Print::new(&[(); 3].map(|()| plane.clone()), Walls::Dark);
        let threshold = print.threshold();
        for (pixel, &ink) in print.ink.values.iter().enumerate() {
            assert_eq!(f32::from(ink) > threshold, is_line(pixel), "{pixel}");
        }
    }
}

//! A value for each pixel, and the measures that every stage needs.

use wallhug_core::Position;

/// Distances count in thirds of a pixel: a straight step is 3 and a diagonal 4, which is within 6% of the truth.
pub(super) const THIRDS: f32 = 3.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Plane<T> {
    pub width: usize,
    pub values: Vec<T>,
}

/// A connected set of pixels.
#[derive(Clone, Debug, Default)]
pub(super) struct Blob {
    pub pixels: Vec<usize>,
    /// How many of their sides face a pixel that is not set.
    pub edge: usize,
    /// The first and the last column, and the first and the last row.
    pub bounds: [[usize; 2]; 2],
}

impl<T: Copy> Plane<T> {
    pub fn filled(width: usize, height: usize, value: T) -> Self {
        Self { width, values: vec![value; width * height] }
    }

    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn point(&self, pixel: usize) -> [f32; 2] {
        [(pixel % self.width) as f32, (pixel / self.width) as f32]
    }

    pub fn position(&self, pixel: usize) -> Position {
        Position::new((pixel % self.width) as u32, (pixel / self.width) as u32)
    }

    /// The pixel nearest to a point.
    pub fn pixel(&self, [x, y]: [f32; 2]) -> usize {
        (y.round() as usize).min(self.height() - 1) * self.width
            + (x.round() as usize).min(self.width - 1)
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Plane<U> {
        Plane {
            width: self.width,
            values: self.values.iter().map(|&value| change(value)).collect(),
        }
    }

    pub fn with<U: Copy, V>(&self, other: &Plane<U>, join: impl Fn(T, U) -> V) -> Plane<V> {
        Plane {
            width: self.width,
            values: self.values.iter().zip(&other.values).map(|(&a, &b)| join(a, b)).collect(),
        }
    }

    /// The same with a margin on every side.
    pub fn padded(&self, margin: usize, value: T) -> Self {
        let mut padded = Self::filled(self.width + 2 * margin, self.height() + 2 * margin, value);
        for (row, from) in
            padded.values.chunks_mut(padded.width).skip(margin).zip(self.values.chunks(self.width))
        {
            row[margin..][..self.width].copy_from_slice(from);
        }
        padded
    }

    /// The greatest value of each square of so many pixels, which loses no thin line.
    pub fn pooled(&self, side: usize) -> Self
    where
        T: Ord + Default,
    {
        let mut pooled =
            Self::filled(self.width.div_ceil(side), self.height().div_ceil(side), T::default());
        for (row, band) in
            pooled.values.chunks_mut(pooled.width).zip(self.values.chunks(self.width * side))
        {
            let mut most = band[..self.width].to_vec();
            band.chunks(self.width)
                .for_each(|line| most.iter_mut().zip(line).for_each(|(a, &b)| *a = b.max(*a)));
            row.iter_mut()
                .zip(most.chunks(side))
                .for_each(|(to, from)| *to = from.iter().fold(*to, |a, &b| a.max(b)));
        }
        pooled
    }
}

impl Plane<bool> {
    /// How many pixels are set.
    pub fn count(&self) -> f32 {
        self.values.iter().filter(|&&is_set| is_set).count() as f32
    }

    /// A plane of this size, with only some pixels set.
    pub fn only<'a>(&self, pixels: impl IntoIterator<Item = &'a usize>) -> Self {
        let mut plane = Self::filled(self.width, self.height(), false);
        pixels.into_iter().for_each(|&pixel| plane.values[pixel] = true);
        plane
    }

    /// Each pixel's distance from the nearest that is set, in [thirds](THIRDS).
    pub fn distances(&self) -> Plane<u16> {
        const FAR: u16 = i16::MAX as u16;
        let (mut plane, width) = (self.map(|is_set| if is_set { 0 } else { FAR }), self.width);
        let from_row = |row: &mut [u16], other: &[u16]| {
            let lower = |row: &mut [u16], other: &[u16], step| {
                row.iter_mut().zip(other).for_each(|(a, b)| *a = (*a).min(b + step))
            };
            lower(row, other, 3);
            lower(&mut row[1..], other, 4);
            lower(row, &other[1..], 4);
        };
        let along = |last: u16, value: &mut u16| {
            *value = (*value).min(last + 3);
            *value
        };
        for start in (0..plane.values.len()).step_by(width) {
            let (above, rest) = plane.values.split_at_mut(start);
            above.rchunks(width).take(1).for_each(|above| from_row(&mut rest[..width], above));
            rest[..width].iter_mut().fold(FAR, along);
        }
        for start in (0..plane.values.len()).step_by(width).rev() {
            let (row, below) = plane.values[start..].split_at_mut(width);
            below.chunks(width).take(1).for_each(|below| from_row(row, below));
            row.iter_mut().rev().fold(FAR, along);
        }
        plane
    }

    /// The pixels that lie within a distance of a set one.
    pub fn grown(&self, distance: f32) -> Self {
        let most = (distance * THIRDS) as u16;
        self.distances().map(|thirds| thirds <= most)
    }

    /// The sets of pixels that touch, at a side or, if `by_corners`, at a corner too. Without a
    /// margin, the left border touches the right one.
    pub fn blobs(&self, by_corners: bool) -> Vec<Blob> {
        let (width, mut unseen, mut blobs) = (self.width as isize, self.values.clone(), Vec::new());
        let steps = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
        for first in 0..unseen.len() {
            if !std::mem::take(&mut unseen[first]) {
                continue;
            }
            let mut blob = Blob { pixels: vec![first], edge: 0, bounds: [[usize::MAX, 0]; 2] };
            let mut done = 0;
            while let Some(&pixel) = blob.pixels.get(done) {
                done += 1;
                for (way, step) in steps[..if by_corners { 8 } else { 4 }].iter().enumerate() {
                    let next = pixel.wrapping_add_signed(*step);
                    blob.edge += usize::from(way < 4 && self.values.get(next) != Some(&true));
                    if unseen.get_mut(next).is_some_and(std::mem::take) {
                        blob.pixels.push(next);
                    }
                }
                let at = self.position(pixel);
                for (bounds, at) in blob.bounds.iter_mut().zip([at.x as usize, at.y as usize]) {
                    *bounds = [bounds[0].min(at), bounds[1].max(at)];
                }
            }
            blobs.push(blob);
        }
        blobs
    }

    /// The mean point of some pixels.
    pub fn middle(&self, pixels: &[usize]) -> [f32; 2] {
        let sum = |axis: usize| {
            pixels.iter().map(|&pixel| f64::from(self.point(pixel)[axis])).sum::<f64>()
        };
        [0, 1].map(|axis| (sum(axis) / pixels.len() as f64) as f32)
    }
}

impl Blob {
    /// The longer and the shorter side of the box round it.
    pub fn sides(&self) -> [f32; 2] {
        let [a, b] = self.bounds.map(|[first, last]| (last + 1 - first) as f32);
        [a.max(b), a.min(b)]
    }

    /// The share of that box that it fills.
    pub fn fill(&self) -> f32 {
        self.pixels.len() as f32 / self.sides().iter().product::<f32>()
    }

    pub fn surrounds(&self, other: &Self) -> bool {
        self.bounds
            .iter()
            .zip(other.bounds)
            .all(|(own, other)| own[0] < other[0] && own[1] > other[1])
    }
}

pub(super) fn distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

#[cfg(test)]
impl Plane<bool> {
    /// One symbol of a text, each a square of so many pixels, with a margin of three symbols.
    pub fn sketch(text: &str, symbol: u8, side: usize) -> Self {
        let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
        let (width, height) = (rows[0].len() * side, rows.len() * side);
        let values =
            (0..width * height).map(|at| rows[at / width / side][at % width / side] == symbol);
        Self { width, values: values.collect() }.padded(3 * side, false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_are_within_six_percent_of_a_ruler() {
        let plane = Plane::sketch("#", b'#', 1).padded(20, false);
        for (pixel, &thirds) in plane.distances().values.iter().enumerate() {
            let truth = distance(plane.point(pixel), [23.0; 2]);
            assert!((f32::from(thirds) / THIRDS - truth).abs() <= 0.06 * truth);
        }
    }

    #[test]
    fn a_corner_joins_blobs_only_on_request() {
        let plane = Plane::sketch("##.\n..#", b'#', 1);
        let edges =
            |by_corners| plane.blobs(by_corners).iter().map(|it| it.edge).collect::<Vec<_>>();
        assert_eq!((edges(false), edges(true)), (vec![6, 4], vec![10]));
    }
}

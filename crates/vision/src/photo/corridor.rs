//! How wide the corridors are.

use super::{
    light::Hue,
    plane::{Plane, THIRDS},
    signs,
};

/// Narrower gaps are cracks within a wall, or noise. In pixels.
const NARROWEST: f32 = 2.5;

/// Less colour than this share of the ink cannot be a route that halves most corridors.
const LEAST_ROUTE: f32 = 0.05;

/// The usual width in pixels of the corridors, without any route that is drawn in them. Both planes have a margin.
pub(super) fn width(mut ink: Plane<bool>, hues: &Plane<Hue>) -> Option<f32> {
    let colored = hues.map(|hue| hue != Hue::None);
    if colored.count() > LEAST_ROUTE * ink.count()
        && let Some(wide) = between_ink(
            &ink.with(&colored.grown(signs::RIM), |is_ink, is_colored| is_ink && !is_colored),
        )
    {
        signs::set_aside(&mut ink, hues, wide);
    }
    between_ink(&ink)
}

/// The usual width of the gaps beside the ink that has the most edge.
fn between_ink(ink: &Plane<bool>) -> Option<f32> {
    let main = ink.blobs(true).into_iter().max_by_key(|blob| blob.edge)?;
    let ([left, right], [top, bottom]) = (main.bounds[0], main.bounds[1]);
    let (own, all, stride) =
        (ink.only(&main.pixels).distances().values, ink.distances().values, ink.width);
    // The middle of a corridor is farther from the ink than the pixels on both sides of it.
    let is_ridge = |at: usize, step: usize| all[at] > all[at - step] && all[at] >= all[at + step];
    // Along it the distance stays level, which it does not along the line out of a corner.
    let is_level = |at: usize| {
        [1, stride - 1, stride, stride + 1]
            .iter()
            .all(|step| all[at - step].max(all[at + step]) <= all[at] + 1)
    };
    let pixels = (top..=bottom).flat_map(|y| y * stride + left..=y * stride + right);
    let ridges = pixels.filter(|&at| {
        own[at] == all[at] && (is_ridge(at, 1) || is_ridge(at, stride)) && is_level(at)
    });
    let mut widths: Vec<_> = ridges
        .map(|at| 2.0 * f32::from(all[at]) / THIRDS - 0.5)
        .filter(|&it| it >= NARROWEST)
        .collect();
    let middle = widths.len().checked_sub(1)? / 2;
    Some(*widths.select_nth_unstable_by(middle, f32::total_cmp).1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawn_route_does_not_halve_the_width() {
        let [wall, floor, route] = [("#", "#"), (".", "."), (".", "r")]
            .map(|(first, rest)| format!("#{}{}\n", first.repeat(4), rest.repeat(55)));
        let half = floor.repeat(4);
        let text = [wall.as_str(), &half, &route, &half].concat().repeat(3) + &wall;
        let hues = Plane::sketch(&text, b'r', 2).map(|it| if it { Hue::Red } else { Hue::None });
        let ink = Plane::sketch(&text.replace('r', "#"), b'#', 2);
        assert!((width(ink, &hues).unwrap() - 18.0).abs() <= 1.0);
    }
}

//! A black shadow beside a maze passes for more wall, and the gap before it for a corridor.

use super::{EndKind, light::Print, line::Line, plane::distance};

/// So many corridor widths of a route, at each end, show whether it lies in a shadow.
const MOUTH: f32 = 4.0;
/// Its floor is then darker by this share of the threshold. Uneven light alone stays below that.
const SHADE: f32 = 0.2;
/// The side of an opening lies within so many corridor widths of the route.
const FLANK: f32 = 1.5;
/// The places, in corridor widths behind that side, that are all dark in a shadow. No wall is so thick.
const DEPTHS: [f32; 5] = [0.5, 1.0, 1.5, 2.0, 2.5];
/// And the places along the route.
const LENGTHS: [f32; 5] = [-1.0, -0.5, 0.0, 0.5, 1.0];

/// Whether a route reaches an opening over floor that is far darker than its usual one.
pub(super) fn has_soft_edge(
    print: &Print,
    line: &Line,
    kinds: [EndKind; 2],
    threshold: f32,
    corridor: f32,
) -> bool {
    let median = |part: &[[f32; 2]]| {
        let mut inks = Vec::from_iter(part.iter().map(|&at| print.ink.values[print.ink.pixel(at)]));
        f32::from(*inks.select_nth_unstable(part.len() / 2).1)
    };
    let reach = ((MOUTH * corridor) as usize).clamp(1, line.len());
    let mouths = [&line[..reach], &line[line.len() - reach..]];
    kinds.into_iter().zip(mouths).any(|(kind, mouth)| {
        kind == EndKind::Opening && median(mouth) - median(line) > SHADE * threshold
    })
}

/// Whether an opening has solid darkness on one side alone. A thick border lies on both.
/// `is_dark` says whether a point is as dark as a wall, on the paper at a second point.
pub(super) fn has_sharp_edge(
    line: &Line,
    kinds: [EndKind; 2],
    corridor: f32,
    is_dark: impl Fn([f32; 2], [f32; 2]) -> bool,
) -> bool {
    let mouths = [mouth(line.iter(), corridor), mouth(line.iter().rev(), corridor)];
    let openings = kinds.into_iter().zip(mouths).filter(|it| it.0 == EndKind::Opening);
    openings.filter_map(|it| it.1).any(|(mouth, [x, y])| {
        let is_solid = |side: f32| {
            let is_dark = |across: f32, along: f32| {
                let offset = [along * x - side * across * y, along * y + side * across * x];
                is_dark([mouth[0] + offset[0], mouth[1] + offset[1]], mouth)
            };
            let mut flank = (0..(FLANK * corridor) as usize).map(|pixels| pixels as f32);
            flank.find(|&across| is_dark(across, 0.0)).is_some_and(|edge| {
                DEPTHS.iter().all(|depth| {
                    LENGTHS.iter().all(|along| is_dark(edge + depth * corridor, along * corridor))
                })
            })
        };
        is_solid(1.0) != is_solid(-1.0)
    })
}

/// The point that is one corridor width from the first, and the direction from it to the first.
fn mouth<'a>(
    mut points: impl Iterator<Item = &'a [f32; 2]>,
    corridor: f32,
) -> Option<([f32; 2], [f32; 2])> {
    let &end = points.next()?;
    let &mouth = points.find(|&&at| distance(at, end) >= corridor)?;
    Some((mouth, [0, 1].map(|axis| (end[axis] - mouth[axis]) / distance(end, mouth))))
}

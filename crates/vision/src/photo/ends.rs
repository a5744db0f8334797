//! The ends as a person finds them: two marks, else two openings, else one opening and the central room.

use super::{
    light::Hue,
    line,
    outline::Outline,
    plane::{Blob, THIRDS, distance},
    signs::Sign,
};

/// A sign outside the maze points out an opening that is within so many corridor widths of its edge.
const REACH: f32 = 4.0;
/// A mark this near an opening, in corridor widths, stands in it.
const IN_OPENING: f32 = 1.5;
/// A room is at least this much wider than a corridor. A crossing is 1.41 times as wide.
const LEAST_ROOM: f32 = 1.5;
/// And it is nearly the widest place of all.
const LEAST_OF_WIDEST: f32 = 0.85;
/// An arrow's centre of mass lies at least this share of its length ahead of its middle.
const LEAST_LEAN: f32 = 0.04;

/// A place that may be an end.
#[derive(Clone, Copy, Debug)]
pub(super) struct End {
    pub at: [f32; 2],
    pub kind: Kind,
    /// Above 0 for a start and below for a goal. An arrow says more than a colour.
    lead: i32,
}

/// What shows an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A mark or a label, inside the maze or at an opening.
    Mark,
    /// An opening in the outer wall.
    Opening,
    /// A room at the centre, or a mark in it.
    Room,
    /// It was given.
    Given,
}

impl End {
    pub fn new(at: [f32; 2], kind: Kind) -> Self {
        Self { at, kind, lead: 0 }
    }
}

fn lead(hue: Hue) -> i32 {
    i32::from(hue == Hue::Green) - i32::from(hue == Hue::Red)
}

/// The start and the goal, or else all the places that might be one.
pub(super) fn find(
    outline: &Outline,
    floor: &Blob,
    signs: &[Sign],
    corridor: f32,
) -> Result<[End; 2], Vec<End>> {
    let plane = &outline.is_inside;
    let mut openings: Vec<_> = outline
        .openings(floor, corridor)
        .into_iter()
        .map(|at| End::new(at, Kind::Opening))
        .collect();
    let (mut marks, mut dots) = (Vec::new(), Vec::new());
    for sign in signs {
        // An ornament may lie within the seal, but not on the floor.
        let is_inside = plane.values[plane.pixel(sign.at)]
            && line::nearest(plane, floor, sign.at).1 <= corridor.midpoint(sign.size);
        let reach =
            if is_inside { IN_OPENING * corridor } else { REACH * corridor + sign.size / 2.0 };
        let near = openings.iter_mut().filter(|opening| distance(opening.at, sign.at) <= reach);
        match near.min_by(|a, b| distance(a.at, sign.at).total_cmp(&distance(b.at, sign.at))) {
            Some(opening) => {
                let toward = (0..2)
                    .map(|axis| sign.lean[axis] * (opening.at[axis] - sign.at[axis]))
                    .sum::<f32>();
                let is_arrow = !is_inside
                    && toward.abs() > LEAST_LEAN * sign.size * distance(opening.at, sign.at);
                opening.lead += if is_arrow { 2 * toward.signum() as i32 } else { lead(sign.hue) };
                opening.kind = Kind::Mark;
            }
            None if !is_inside => {}
            None if sign.hue == Hue::None => dots.push(End::new(sign.at, Kind::Mark)),
            None => marks.push(End { lead: lead(sign.hue), ..End::new(sign.at, Kind::Mark) }),
        }
    }
    // Where the floor is in many pieces, loose blots of ink are common, and mean nothing.
    if outline.floors.iter().map(|other| other.edge).sum::<usize>() * 3 > floor.edge * 4 {
        dots.clear();
    }
    let room_and_radius = room(outline, floor, corridor);
    let room = room_and_radius.map(|(at, _)| End::new(at, Kind::Room));
    if let Some((room, radius)) = room_and_radius {
        // With a way in, all that is written in a room marks that room. A label narrows it, so it
        // reaches farther than its radius.
        let is_in_room = |mark: &mut End| distance(mark.at, room) < 2.0 * radius;
        let in_room: Vec<_> = marks.extract_if(.., is_in_room).collect();
        match openings.is_empty() || !marks.is_empty() {
            true => marks.extend(in_room),
            false => marks.extend(in_room.first().map(|&mark| End { kind: Kind::Room, ..mark })),
        }
    }
    let signed: Vec<_> =
        openings.iter().copied().filter(|opening| opening.kind == Kind::Mark).collect();
    let pair = match (&*marks, &*openings, &*dots) {
        ([a, b], [], _) | ([], [], [a, b]) | ([], [a, b], _) | ([b], [a], _) | ([], [a], [b]) => {
            Some([*a, *b])
        }
        ([a, b], _, _) if signed.is_empty() => Some([*a, *b]),
        ([], [a], _) => room.map(|room| [*a, room]),
        ([], _, _) => <[End; 2]>::try_from(&*signed).ok(),
        ([b], _, _) => <[End; 1]>::try_from(&*signed).ok().map(|[a]| [a, *b]),
        _ => None,
    };
    let all = || marks.iter().chain(&openings).chain(&room).chain(&dots).copied().collect();
    // Green and red are the ends even where a wall parts them.
    let pair = pair.or_else(|| match signs {
        [a, b]
            if (a.hue, b.hue) == (Hue::Green, Hue::Red)
                && signs.iter().all(|it| plane.values[plane.pixel(it.at)]) =>
        {
            Some([a, b].map(|it| End::new(it.at, Kind::Mark)))
        }
        _ => None,
    });
    pair.map(|[a, b]| if b.lead > a.lead { [b, a] } else { [a, b] }).ok_or_else(all)
}

/// The middle and the radius of a room that covers the maze's centre.
fn room(outline: &Outline, floor: &Blob, corridor: f32) -> Option<([f32; 2], f32)> {
    let plane = &outline.is_inside;
    let inside: Vec<_> = (0..plane.values.len()).filter(|&pixel| plane.values[pixel]).collect();
    let (centre, radius) =
        (plane.middle(&inside), |pixel: usize| f32::from(outline.clearance.values[pixel]) / THIRDS);
    let covers =
        |&pixel: &usize| distance(plane.point(pixel), centre) <= radius(pixel) + corridor / 2.0;
    let best = floor
        .pixels
        .iter()
        .copied()
        .filter(covers)
        .max_by_key(|&pixel| outline.clearance.values[pixel])?;
    let width = plane.width;
    let is_deep = |&pixel: &usize| {
        let step = (radius(pixel) as usize).min(pixel % width).min(pixel / width);
        [pixel - step, pixel + step, pixel - step * width, pixel + step * width]
            .iter()
            .all(|&it| plane.values.get(it) == Some(&true))
    };
    let widest = floor.pixels.iter().copied().filter(is_deep).map(radius).fold(0.0, f32::max);
    (2.0 * radius(best) - 0.5 >= LEAST_ROOM * corridor && radius(best) >= LEAST_OF_WIDEST * widest)
        .then(|| (plane.point(best), radius(best)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_centre_is_an_end_only_if_a_room_is_there() {
        let kinds = |middle: &str| {
            let outline = Outline::sketch(&format!(
                "###.###\n###.###\n{middle}\n{middle}\n{middle}\n#######\n#######"
            ));
            find(&outline, &outline.floors[0], &[], 10.0).ok().map(|ends| ends.map(|end| end.kind))
        };
        assert_eq!(kinds("##...##"), Some([Kind::Opening, Kind::Room]));
        assert_eq!(kinds("###.###"), None);
    }
}

//! The route between two points, along the middle of the corridors.

use wallhug_core::{Bitmap, Maze, Moves, Position};

use super::{
    outline::Outline,
    plane::{Blob, Plane, THIRDS, distance},
};

/// How many times as much a step costs beside a wall as in the middle of a corridor.
const WALL_COST: f32 = 12.0;
/// The line is averaged over so many corridor widths on each side, which rounds its corners and keeps it off the walls.
const SMOOTHING: f32 = 0.3;
/// Two routes are the same if neither leaves the other by more than so many corridor widths.
const SAME: f32 = 1.0;
/// Near their ends they may part farther, because the middle of a label moves with the threshold.
const SAME_AT_ENDS: f32 = 2.5;
/// A point is compared with so many corridor widths of the other line: too few to skip a detour.
const AHEAD: f32 = 4.0;

pub(super) type Line = Vec<[f32; 2]>;

/// The pixel of a floor that is nearest to a point, and how far away it is.
pub(super) fn nearest(plane: &Plane<bool>, floor: &Blob, to: [f32; 2]) -> (usize, f32) {
    let pixels = floor.pixels.iter().map(|&pixel| (pixel, distance(plane.point(pixel), to)));
    pixels.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((0, f32::MAX))
}

pub(super) fn between(
    outline: &Outline,
    floor: &Blob,
    ends: [[f32; 2]; 2],
    corridor: f32,
) -> Option<Line> {
    let (plane, [[left, right], [top, bottom]]) = (&outline.is_inside, floor.bounds);
    let in_box = |pixel| {
        let at = plane.position(pixel);
        Position::new(at.x - left as u32, at.y - top as u32)
    };
    let mut bitmap = Bitmap::new((right + 1 - left) as u32, (bottom + 1 - top) as u32).ok()?;
    floor.pixels.iter().for_each(|&pixel| bitmap.set(in_box(pixel)));
    let mut maze = Maze::from_floor(bitmap).ok()?;
    // Clutter round a maze can make its corridors seem narrower than they are. Across a corridor all
    // distances from the wall are equally common, so three quarters of them lie below three quarters of the greatest.
    let mut clearances: Vec<_> =
        floor.pixels.iter().map(|&pixel| outline.clearance.values[pixel]).collect();
    let usual =
        f32::from(*clearances.select_nth_unstable(floor.pixels.len() * 3 / 4).1) / THIRDS / 0.75;
    let (middle, corridor) = (usual.max(corridor.midpoint(1.0)), corridor.max(usual));
    let cost = |at: Position| {
        let thirds =
            outline.clearance.values[(at.y as usize + top) * plane.width + at.x as usize + left];
        let nearness = (1.0 - f32::from(thirds) / THIRDS / middle).max(0.0);
        (2.0 + 2.0 * WALL_COST * nearness * nearness) as u8
    };
    let [start, goal] = ends.map(|end| in_box(nearest(plane, floor, end).0));
    maze.set_costs(cost)
        .and(maze.set_moves(Moves::Octile))
        .and(maze.set_start(start))
        .and(maze.set_goals([goal]))
        .ok()?;
    let point = |at: Position| [(at.x as usize + left) as f32, (at.y as usize + top) as f32];
    Some(smoothed(
        &maze.shortest_route()?.positions().map(point).collect::<Line>(),
        (SMOOTHING * corridor) as usize,
    ))
}

/// Each point becomes the mean of those round it. The ends stay.
fn smoothed(line: &[[f32; 2]], reach: usize) -> Line {
    let mean = |place: usize| {
        let reach = reach.min(place).min(line.len() - 1 - place);
        let window = &line[place - reach..=place + reach];
        [0, 1].map(|axis| window.iter().map(|point| point[axis]).sum::<f32>() / window.len() as f32)
    };
    (0..line.len()).map(mean).collect()
}

/// Whether two lines take the same way, in either direction.
pub(super) fn are_same(a: &Line, b: &Line, corridor: f32) -> bool {
    follows(a, b.iter(), corridor) || follows(a, b.iter().rev(), corridor)
}

/// Matches each point with the nearest of the next few of the line.
fn follows<'a>(line: &Line, points: impl Iterator<Item = &'a [f32; 2]>, corridor: f32) -> bool {
    let (mut place, ahead) = (0, (AHEAD * corridor) as usize + 1);
    for &point in points {
        let next = (place..line.len().min(place + ahead)).map(|it| (it, distance(line[it], point)));
        let Some((best, gap)) = next.min_by(|a, b| a.1.total_cmp(&b.1)) else { return false };
        place = best;
        let is_near_end = place < ahead || place + ahead > line.len();
        if gap > corridor * if is_near_end { SAME_AT_ENDS } else { SAME } {
            return false;
        }
    }
    place + ahead > line.len()
}

pub(super) fn length(line: &[[f32; 2]]) -> f32 {
    line.windows(2).map(|pair| distance(pair[0], pair[1])).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_keeps_to_the_middle_round_a_bend() {
        let outline = Outline::sketch("#.#####\n#.....#\n#####.#\n#.....#\n#.#####");
        let (floor, plane) = (&outline.floors[0], &outline.clearance);
        let ends = outline.openings(floor, 10.0).try_into().unwrap();
        let line = between(&outline, floor, ends, 10.0).unwrap();
        assert!(line.iter().all(|&at| f32::from(plane.values[plane.pixel(at)]) >= 3.0 * THIRDS));
        assert!((105.0..135.0).contains(&length(&line)));
    }

    #[test]
    fn a_reversed_line_is_the_same_and_a_detour_is_not() {
        let line = |bulge: f32| -> Line {
            (0..200).map(|x| [x as f32, (bulge - (x as f32 - 100.0).abs()).max(0.0)]).collect()
        };
        assert!(are_same(&line(0.0), &line(5.0).into_iter().rev().collect(), 10.0));
        assert!(!are_same(&line(0.0), &line(20.0), 10.0));
    }
}

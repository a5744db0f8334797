//! Open rooms, joined by a maze.

use super::sets::Sets;
use crate::{
    grid::position::{Direction, Position},
    maze::{Maze, bitmap::Bitmap},
    rng::Rng,
};

/// A room's sides, in cells. A larger one would swallow the maze.
const LEAST_SIDE: u32 = 2;
const MOST_SIDE: u32 = 6;
/// How often a room is put down in vain before the maze counts as full.
const TRIES: u32 = 64;

/// Opens up to `count` rooms that do not touch, and takes out the passages that they make needless.
/// Gives the cells of the rooms.
pub(super) fn open(maze: &mut Maze, count: u32, mut rng: Rng) -> Bitmap {
    let (layout, mut rooms) = (maze.layout, Bitmap::unlimited(maze.width(), maze.height()));
    let mut span = |length: u32| {
        let most = (length / 3).clamp(LEAST_SIDE, MOST_SIDE).min(length);
        let side = most - rng.below((most.saturating_sub(LEAST_SIDE) + 1).into()) as u32;
        let first = rng.below((length - side + 1).into()) as u32;
        first..first + side
    };
    let (mut placed, mut failures) = (0, 0);
    while placed < count && failures < TRIES && layout.width().min(layout.height()) >= LEAST_SIDE {
        let (columns, rows) = (span(layout.width()), span(layout.height()));
        let within = |margin: u32| {
            let columns = columns.start.saturating_sub(margin)..columns.end + margin;
            (rows.start.saturating_sub(margin)..rows.end + margin)
                .flat_map(move |y| columns.clone().map(move |x| Position::new(x, y)))
        };
        if within(0).all(|at| maze.contains(at)) && !within(1).any(|at| rooms.get(at)) {
            within(0).for_each(|at| rooms.set(at));
            (placed, failures) = (placed + 1, 0);
        } else {
            failures += 1;
        }
    }

    // Kruskal's algorithm, with the rooms' insides first and their doors last, keeps only the doors that are needed.
    let ways = [Direction::Right, Direction::Down];
    let edges = layout.positions().flat_map(|at| ways.map(|way| (at, way)));
    let in_rooms = |&(at, way): &(Position, Direction)| {
        usize::from(rooms.get(at)) + usize::from(rooms.get(at.step(way)))
    };
    let (mut sets, mut doors) = (Sets::new(layout.cell_count() as usize), Vec::new());
    let mut join = |(at, way): (Position, Direction)| {
        let [a, b] = [at, at.step(way)].map(|at| (at.y * layout.width() + at.x) as usize);
        sets.join(a, b)
    };
    for edge @ (at, way) in edges {
        match (in_rooms(&edge), maze.is_open(at, way as usize)) {
            (2, _) | (0, true) => {
                maze.passages.set(layout.edge_number(at, way as usize));
                join(edge);
            }
            (1, true) => doors.push(edge),
            _ => {}
        }
    }
    rng.shuffle(&mut doors);
    doors.into_iter().for_each(|door| {
        maze.passages.put(layout.edge_number(door.0, door.1 as usize), join(door))
    });
    maze.is_tree = false;
    rooms
}

//! How much a grid that fits the pixels looks like the maze that was meant.

use wallhug_core::{Direction, Maze, Position, Tiles, Unit};

use super::ink::Ink;
use crate::{read::found::Found, ruler::Ruler};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Look {
    /// It is something else: the maze's negative, say, or a part of a larger grid.
    Wrong,
    ManyGaps,
    /// Its floor falls into pieces, as a negative's does.
    Broken,
    /// It will do, unless another guess looks better.
    Odd,
    Plain,
}

impl Look {
    pub fn of(found: &Found, rulers: &[Ruler; 2], ink: &Ink) -> Self {
        let maze = &found.entry.maze;
        let Some(tiles) = maze.tiles() else { return Self::Wrong };
        let (gaps, ring) = (maze.gaps().len(), Ring::outermost(&tiles));
        let [outer, corridor, wall] = [0, 1, 2].map(|tile| rulers[0].span(tile).len());
        let is_thin = 3 * wall <= corridor && outer <= 3 * wall + 1;
        let has_ends = gaps == 2 || found.marks.start.is_some();
        let is_ringed = gaps == 0 && ring.is_corridor();

        // A large negative gives itself away by its border.
        let is_broken = || maze.layout().cell_count() < 1 << 16 && maze.analyze().components > 1;
        let is_filled_in =
            maze.unit() == Unit::Cell && 4 * maze.cell_count() < 3 * maze.layout().cell_count();

        // Only thick walls can be taken for corridors, or for a part of something else.
        let is_mistaken = || {
            let is_borderless = gaps > 2 || gaps == 1 || !has_corners(&tiles);
            let is_margin =
                ring.depth > 1 || is_uneven(rulers) || (ring.walls == 2 && ring.length > 60);
            let is_shut_in = gaps == 0 && (ring.depth > 1 || (is_ringed && ring.length > 40));
            (is_ringed && is_margin)
                || (ink.is_light_on_dark() && (is_borderless || is_shut_in))
                || ink.spill > 0.1
                || (gaps < 2 && is_broken() && maze.shortest_route().is_none())
        };
        let is_unwalled = gaps == 0 && !maze.doors().is_empty();
        match gaps {
            _ if is_unwalled
                || is_filled_in
                || is_graph_paper(maze)
                || has_route_for_wall(maze) =>
            {
                Self::Wrong
            }
            _ if !is_thin && is_mistaken() => Self::Wrong,
            3.. => Self::ManyGaps,
            _ if !is_thin && is_broken() => Self::Broken,
            _ if !has_ends && (is_ringed || !is_thin) => Self::Odd,
            _ if ring.depth > 1 || (!is_thin && is_uneven(rulers)) => Self::Odd,
            _ if found.marks.start.is_none() && ink.inside_page_frame().is_some() => Self::Odd,
            _ => Self::Plain,
        }
    }
}

/// The tiles at one depth from the edge.
struct Ring {
    depth: u32,
    walls: usize,
    length: usize,
}

impl Ring {
    /// The first one inside the border that has any floor.
    fn outermost(tiles: &Tiles) -> Self {
        let ring = |depth: u32| {
            let (right, bottom) = (tiles.width() - 1 - depth, tiles.height() - 1 - depth);
            let all = crate::read::rim([depth, depth], [right, bottom]);
            let walls = all.clone().filter(|&at| !tiles.is_floor(at.into())).count();
            Self { depth, walls, length: all.count() }
        };
        let mut rings = (1..=tiles.width().min(tiles.height()) / 2).map(ring);
        rings.find(|ring| ring.walls < ring.length).unwrap_or(Self {
            depth: 1,
            walls: 1,
            length: 1,
        })
    }

    /// In a negative, the real outer wall is a corridor all round, broken only at its gaps.
    fn is_corridor(&self) -> bool {
        self.walls * 8 <= self.length && (self.walls <= 2 || self.depth > 1)
    }
}

/// Whether walls are much thicker than corridors, or the outer one is unlike the rest.
fn is_uneven(rulers: &[Ruler; 2]) -> bool {
    rulers.iter().any(|ruler| {
        let [outer, corridor, wall] = [0, 1, 2].map(|tile| ruler.span(tile).len());
        4 * wall > 7 * corridor || outer.abs_diff(wall) > 1.max(wall / 3)
    })
}

fn has_corners(tiles: &Tiles) -> bool {
    let (right, bottom) = (tiles.width() - 1, tiles.height() - 1);
    [(0, 0), (right, 0), (0, bottom), (right, bottom)]
        .into_iter()
        .all(|at| !tiles.is_floor(at.into()))
}

/// Lines round nearly every cell are a grid to draw on, and no walls.
fn is_graph_paper(maze: &Maze) -> bool {
    let exits = || maze.cells().map(|at| u64::from(maze.open_sides(at).count_ones())).sum::<u64>();
    maze.unit() == Unit::Cell && exits() + 1 < maze.cell_count()
}

/// A route in the walls' own colour fits a lattice twice as fine. The real walls then lie on every
/// other line of it, and are all two cells long.
fn has_route_for_wall(maze: &Maze) -> bool {
    let is_paired = |at: Position, side: Direction, along: Direction| {
        maze.is_open(at, side as usize) == maze.is_open(at.step(along), side as usize)
    };
    let mut blocks = maze.layout().positions().filter(|at| at.x % 2 == 0 && at.y % 2 == 0);
    let is_even = [maze.width(), maze.height()].iter().all(|&cells| cells >= 8 && cells % 2 == 0);
    let is_coarse = |at| {
        is_paired(at, Direction::Up, Direction::Right)
            && is_paired(at, Direction::Left, Direction::Down)
    };
    maze.unit() == Unit::Cell && is_even && blocks.all(is_coarse)
}

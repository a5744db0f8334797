//! How much a grid that fits the pixels looks like the maze that was meant.

use std::cell::OnceCell;

use wallhug_core::{Direction, Maze, Position, Tiles, Unit};
use wallhug_draw::ruler::Ruler;

use crate::{grid::Grid, ink::Ink};

/// A thin wall is at most one part in so many of a corridor.
const THIN: usize = 3;
/// Mazes of fewer cells are searched for separate pieces. A larger negative shows by its border.
const SMALL: u64 = 1 << 16;
/// A ring of so many tiles is unlikely to be all corridor by chance: with no wall in it, and with two.
const LONG_RING: usize = 40;
const LONG_BROKEN_RING: usize = 60;
/// In a ring that is a corridor, at most one tile in so many is wall.
const RING_WALLS: usize = 8;
/// More ink than this outside the frame, as a share of that inside, is more of the same drawing.
const MOST_SPILL: f32 = 0.1;
/// A maze fills at least this share of its grid.
const LEAST_FILLED: f64 = 0.75;
/// No maze has walls more than so many times as thick as its corridors.
const THICKEST: f64 = 1.75;
/// From so many cells a side, walls do not all come in pairs by chance.
const PAIRED_BY_DESIGN: u32 = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Look {
    /// It is something else: the maze's negative, say, or a part of a larger grid.
    Wrong,
    ManyGaps,
    /// Its floor falls into pieces, as a negative's does.
    Broken,
    /// It has many gaps, but they all lead to one floor, as a negative's do not.
    ManyWaysIn,
    /// It will do, unless another guess looks better.
    Odd,
    Plain,
}

impl Look {
    /// `is_marked` says whether colours mark both ends.
    pub fn of(ink: &Ink, Grid { maze, rulers, .. }: &Grid, gaps: usize, is_marked: bool) -> Self {
        let Some(tiles) = maze.tiles() else { return Self::Wrong };
        let ring = Ring::outermost(&tiles);
        let [outer, corridor, wall] = [0, 1, 2].map(|tile| rulers[0].span(tile).len());
        let is_thin = THIN * wall <= corridor && outer <= THIN * wall + 1;
        let has_ends = gaps == 2 || is_marked;
        let is_ringed = gaps == 0 && ring.is_corridor();

        let pieces = OnceCell::new();
        let is_small = maze.layout().cell_count() < SMALL;
        let is_broken = || is_small && *pieces.get_or_init(|| maze.analyze().components) > 1;
        let is_whole = || is_small && !is_broken();
        let is_filled_in = maze.unit() == Unit::Cell
            && (maze.cell_count() as f64) < LEAST_FILLED * maze.layout().cell_count() as f64;

        // Only thick walls can be taken for corridors, or for a part of something else.
        let is_mistaken = || {
            // Each wall that meets the border is a gap in the negative, and few mazes have just one.
            let is_borderless = (gaps > 2 && !is_whole())
                || (gaps == 1 && 2 * (tiles.width() + tiles.height()) as usize <= LONG_RING)
                || !has_corners(&tiles);
            let is_margin = ring.depth > 1
                || is_uneven(rulers)
                || (ring.walls == 2 && ring.length > LONG_BROKEN_RING);
            let is_shut_in =
                gaps == 0 && (ring.depth > 1 || (is_ringed && ring.length > LONG_RING));
            (is_ringed && is_margin)
                || (ink.is_light_on_dark() && (is_borderless || is_shut_in))
                || ink.spill > MOST_SPILL
                || (gaps < 2 && is_broken() && maze.shortest_route().is_none())
        };
        let is_unwalled = gaps == 0 && !maze.doors().is_empty() && maze.gaps().is_empty();
        match gaps {
            _ if is_unwalled
                || is_filled_in
                || is_graph_paper(maze)
                || has_route_for_wall(maze) =>
            {
                Self::Wrong
            }
            _ if !is_thin && is_mistaken() => Self::Wrong,
            3.. if is_whole() => Self::ManyWaysIn,
            3.. => Self::ManyGaps,
            _ if !is_thin && is_broken() => Self::Broken,
            _ if !has_ends && (is_ringed || !is_thin) => Self::Odd,
            _ if ring.depth > 1 || (!is_thin && is_uneven(rulers)) => Self::Odd,
            _ if !is_marked && ink.inside_page_frame().is_some() => Self::Odd,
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
            let all = wallhug_core::rim([depth, depth], [right, bottom]);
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
        self.walls * RING_WALLS <= self.length && (self.walls <= 2 || self.depth > 1)
    }
}

/// Whether walls are much thicker than corridors, or the outer one is unlike the rest.
fn is_uneven(rulers: &[Ruler; 2]) -> bool {
    rulers.iter().any(|ruler| {
        let [outer, corridor, wall] = [0, 1, 2].map(|tile| ruler.span(tile).len());
        wall as f64 > THICKEST * corridor as f64 || outer.abs_diff(wall) > 1.max(wall / 3)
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
    let is_even = [maze.width(), maze.height()]
        .iter()
        .all(|&cells| cells >= PAIRED_BY_DESIGN && cells % 2 == 0);
    let is_coarse = |at| {
        is_paired(at, Direction::Up, Direction::Right)
            && is_paired(at, Direction::Left, Direction::Down)
    };
    maze.unit() == Unit::Cell && is_even && blocks.all(is_coarse)
}

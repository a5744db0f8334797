//! Chooses the grid that a picture's walls lie on: square blocks, or cells between walls.

use num_integer::gcd;
use wallhug_core::{Direction, Maze, Position};
use wallhug_draw::ruler::Ruler;

use crate::{
    blocks, cells,
    ink::Ink,
    spacing::{Edges, Spacing},
};

/// A maze, and where it lies in its picture.
pub(crate) struct Grid {
    pub maze: Maze,
    pub rulers: [Ruler; 2],
    /// The places where something is drawn that is not wall: in them, or in their doors.
    pub marked: Vec<Position>,
}

impl Grid {
    /// Whether each of its lines is one of another grid's.
    pub fn is_part_of(&self, other: &Self) -> bool {
        self.rulers.iter().zip(&other.rulers).all(|(ours, theirs)| {
            let first = theirs.0.partition_point(|&edge| edge + 1 < ours.0[0]);
            let mut pairs = ours.0.iter().zip(&theirs.0[first..]);
            pairs.len() == ours.0.len() && pairs.all(|(a, b)| a.abs_diff(*b) <= 1)
        })
    }
}

/// Why no grid fits.
pub(crate) type Refusal = String;

/// With a pixel a tile, the thinner of wall and corridor measures less than the first of these,
/// and the other less than the second. Runs of two tiles raise both above 1.
const SINGLE_PIXELS: [f64; 2] = [1.42, 1.9];
/// A wall and a corridor that differ by this factor are not blocks of one size.
const UNEQUAL: f64 = 1.6;
/// Below this pitch, a pixel of error is a whole tile.
const LEAST_PITCH: f64 = 2.9;
/// The sides of a square cell differ by less than this share.
const SQUARE: f64 = 0.05;

pub(crate) fn read(ink: &Ink) -> Result<Grid, Refusal> {
    let measure = |axis| Edges::measure(ink, axis).ok_or("it has no walls round a floor");
    let edges = [measure(0)?, measure(1)?];
    as_blocks(ink, &edges).map_or_else(|| as_cells(ink, &edges), Ok)
}

/// Reads square blocks. Enlarged ones that have the lattice of cells count as cells.
fn as_blocks(ink: &Ink, edges: &[Edges; 2]) -> Option<Grid> {
    if edges.iter().all(|edges| {
        edges.is_blocky
            && edges.wall.min(edges.corridor) < SINGLE_PIXELS[0]
            && edges.wall.max(edges.corridor) < SINGLE_PIXELS[1]
    }) {
        return blocks::read(ink, ink.frame.0.map(|(start, end)| Ruler((start..=end).collect())));
    }
    let [columns, rows] =
        edges.each_ref().map(|edges| edges.is_blocky.then(|| edges.fit_tiles()).flatten());
    let is_square =
        |(columns, rows): &(Ruler, Ruler)| columns.span(0).len().abs_diff(rows.span(0).len()) <= 1;
    let grid = blocks::read(ink, columns.zip(rows).filter(is_square)?.into())?;
    // A margin in the walls' colour, or a dot that fills the middle of a cell, spoils the lattice.
    let has_margin = edges.iter().any(Edges::has_thick_border) && grid.maze.gaps().is_empty();
    let with_ends = || {
        let has_ends = |cells: &Grid| match has_margin {
            true => !cells.maze.doors().is_empty(),
            false => {
                !cells.marked.is_empty()
                    && cells.maze.cell_count() == cells.maze.layout().cell_count()
            }
        };
        as_cells(ink, edges).ok().filter(has_ends)
    };
    let is_unequal =
        |edges: &Edges| edges.corridor.max(edges.wall) > UNEQUAL * edges.corridor.min(edges.wall);
    match grid.maze.to_cells() {
        Some(maze) => has_margin.then(with_ends).flatten().or_else(|| {
            let marked = grid.marked.iter().map(|&tile| cells::beside(&maze, tile)).collect();
            Some(Grid { maze, marked, ..grid })
        }),
        // Thin walls round wide corridors are blocks too, but cells are what they show.
        None if edges.iter().any(is_unequal) => as_cells(ink, edges).ok().or(Some(grid)),
        None => with_ends().or(Some(grid)),
    }
}

fn as_cells(ink: &Ink, edges: &[Edges; 2]) -> Result<Grid, Refusal> {
    let read = |spacings| {
        let spacings = square_up(edges, spacings).ok_or("its walls are not evenly spaced")?;
        cells::read(ink, edges, spacings)
    };
    let fit = |edges: &Edges| edges.fit_cells().filter(|spacing| spacing.pitch >= LEAST_PITCH);
    // The edges of a route or a mark may fit a finer grid than the walls do.
    let fitted = read(edges.each_ref().map(fit)).and_then(|fine| match coarsest(&fine.maze) {
        cells if cells == [fine.maze.width(), fine.maze.height()] => Ok(fine),
        cells => read([0, 1].map(|axis| Some(edges[axis].spacing(cells[axis])))),
    });
    with_marks(ink, edges, fitted.as_ref().ok()).map_or(fitted, Ok)
}

/// In a small maze, the edges of its marks are enough to hide the spacing of its walls. This looks
/// for square cells, coarser than any that fitted, which leave only marks unexplained.
fn with_marks(ink: &Ink, edges: &[Edges; 2], fitted: Option<&Grid>) -> Option<Grid> {
    let most = fitted.map_or(u64::MAX, |grid| grid.maze.layout().cell_count());
    let has_filled_cells = fitted.is_some_and(|grid| grid.maze.cell_count() < most);
    let [columns, rows] = edges.each_ref().map(Edges::rough_fits);
    let pairs = columns.iter().flat_map(|&column| rows.iter().map(move |&row| [column, row]));
    pairs
        .filter(|[column, row]| u64::from(column.cells * row.cells) < most)
        .filter(|[column, row]| (column.pitch - row.pitch).abs() < SQUARE * row.pitch)
        .filter_map(|spacings| cells::read(ink, edges, spacings).ok())
        .find(|grid| {
            let Grid { maze, marked, .. } = grid;
            // A page frame, or a title, fits such a loose grid too, but not as a sound maze.
            let is_sound =
                maze.doors().len() <= 2 && has_inner_wall(maze) && maze.analyze().components == 1;
            is_sound
                && if has_filled_cells {
                    !marked.is_empty()
                } else {
                    !cells::misses_wall(ink, grid)
                }
        })
}

fn has_inner_wall(maze: &Maze) -> bool {
    let is_wall = |at, side| !maze.is_open(at, side) && maze.layout().neighbor(at, side).is_some();
    maze.cells().any(|at| (0..Direction::ALL.len()).any(|side| is_wall(at, side)))
}

/// A maze of one or two corridors has too few walls to show its pitch; its cells are square then.
fn square_up(edges: &[Edges; 2], spacings: [Option<Spacing>; 2]) -> Option<[Spacing; 2]> {
    let mut spacings = [spacings[0]?, spacings[1]?];
    for axis in [0, 1] {
        let times = spacings[axis].pitch / spacings[1 - axis].pitch;
        let is_multiple = times.round() >= 2.0 && (times - times.round()).abs() < SQUARE * times;
        if spacings[axis].cells <= 2 && is_multiple {
            spacings[axis] = edges[axis].spacing(spacings[axis].cells * times.round() as u32);
        }
    }
    Some(spacings).filter(|[columns, rows]| columns.cells * rows.cells > 1)
}

/// The fewest columns and rows of cells that can show the same walls.
fn coarsest(maze: &Maze) -> [u32; 2] {
    [(maze.width(), Direction::Left), (maze.height(), Direction::Up)].map(|(count, back)| {
        let across = 1 << back.turned(1) as u8 | 1 << back.turned(3) as u8;
        let is_line = |at: Position| {
            let differs = (maze.open_sides(at) ^ maze.open_sides(at.step(back))) & across != 0;
            differs || !maze.is_open(at, back as usize)
        };
        let lines = maze.cells().filter(|&at| is_line(at));
        count / lines.map(|at| if back == Direction::Left { at.x } else { at.y }).fold(count, gcd)
    })
}

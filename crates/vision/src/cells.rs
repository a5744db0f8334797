//! Reads each cell and wall of a fitted grid, and refuses if they are neither wall, floor nor mark.

use std::ops::Range;

use wallhug_core::{Bitmap, Direction, Door, Layout, Maze, Position, Shape, Unit, rim};
use wallhug_draw::ruler::Ruler;

use crate::{
    area::{Area, inner_part, spread},
    grid::{Grid, Refusal},
    ink::{FAINT, Ink, SAMPLES, SOLID},
    spacing::{Edges, Spacing, tolerance},
};

/// The share of a cell that may be noise.
const STRAY: f32 = 0.06;
/// Two ends, each with a mark that reaches into a second cell. More is a grid that does not fit.
/// The same number holds for doors, since an opening may be two cells wide.
const MOST_MARKS: usize = 4;
/// A wall this thick has a core at least this strong, which a grey route lacks.
const THICK: (f64, f32) = (1.95, 0.56);
/// A wall has at least this share of the ink of a usual one.
const LEAST_INK: f32 = 0.3;
/// A wall is solid along this share of its length.
const MOSTLY_SOLID: f32 = 0.8;
/// A passage is clear along this share; a route may cross the rest.
const MOSTLY_CLEAR: f32 = 2.0 / 3.0;
/// A cell that is filled less strongly than this is a grey mark, and not a block of wall.
const DARKEST_GREY: f32 = 0.8;
/// A wall beside a grey mark is stronger than the mark by at least this.
const ABOVE_GREY: f32 = 0.08;
/// A chequered line has at least so many squares. A wall with a mark across it has three parts.
const CHEQUERS: usize = 4;
/// An opening into a margin of the walls' colour is a notch, at least this share of a wall deep.
const NOTCH: f32 = 0.6;

pub(crate) fn read(ink: &Ink, edges: &[Edges; 2], spacings: [Spacing; 2]) -> Result<Grid, Refusal> {
    if (0..2).any(|axis| ink.frame.length(axis) <= 2 * spacings[axis].cells) {
        return Err("its cells would be less than two pixels wide".into());
    }
    let layout = Layout::new(Shape::Square, spacings[0].cells, spacings[1].cells);
    let layout = layout.map_err(|error| error.to_string())?;
    let rulers = [0, 1].map(|axis| spacings[axis].ruler(&edges[axis]));
    let floor = Bitmap::new(rulers[0].tiles(), rulers[1].tiles()).map_err(|e| e.to_string())?;
    let slack = spacings.map(|Spacing { pitch, wall, .. }| {
        (tolerance(pitch).ceil() as u32).min(((pitch - wall) / 3.0) as u32)
    });
    let thickness = spacings.map(|spacing| spacing.wall);
    let mut reader = Reader { ink, rulers, slack, thickness, floor, marked: Vec::new() };
    reader.read_cells(&layout)?;
    reader.read_walls()?;
    for axis in [0, 1] {
        if edges[axis].has_thick_border() {
            reader.read_notches(axis);
        }
    }
    let Reader { rulers, floor, marked, .. } = reader;
    let border =
        rim([0, 0], [floor.width() - 1, floor.height() - 1]).filter(|(x, y)| x % 2 != y % 2);
    if border.clone().filter(|&at| floor.get(at.into())).count() * 3 > border.count() {
        return Err("it has no outer wall".into());
    }
    let maze = from_tiles(layout, floor).map_err(|error| error.to_string())?;
    let marked = marked.into_iter().map(|tile| beside(&maze, tile)).collect();
    Ok(Grid { maze, rulers, marked })
}

struct Reader<'a> {
    ink: &'a Ink<'a>,
    rulers: [Ruler; 2],
    /// For each axis, how far a wall may lie from its place, and how thick it is.
    slack: [u32; 2],
    thickness: [f64; 2],
    /// These are in tiles.
    floor: Bitmap,
    marked: Vec<Position>,
}

impl Reader<'_> {
    fn read_cells(&mut self, layout: &Layout) -> Result<(), Refusal> {
        for tile in layout.positions().map(|at| Unit::Cell.to_tile(at)) {
            let is_wall = self.ink.fill(self.inside(tile, 0), self.inside(tile, 1), STRAY);
            // A large dot fills the middle of its cell too, but leaves a way in.
            let has_way_in = || {
                let is_open = |&way| self.is_clear_at_ends(tile.step(way), self.clear_beside(tile));
                Direction::ALL.iter().any(is_open)
            };
            if is_wall == Some(true) && !has_way_in() {
                continue;
            }
            self.floor.set(tile);
            if is_wall != Some(false) {
                self.marked.push(tile);
                let is_half = 2 * self.marked.len() as u64 >= layout.cell_count();
                if self.marked.len() > MOST_MARKS || is_half {
                    return Err(self.unclear(tile));
                }
            }
        }
        Ok(())
    }

    fn read_walls(&mut self) -> Result<(), Refusal> {
        let (width, height, mut doors) = (self.floor.width(), self.floor.height(), Vec::new());
        let row = |y| ((y + 1) % 2..width).step_by(2).map(move |x| Position::new(x, y));
        for tile in (0..height).flat_map(row) {
            let is_outer =
                tile.x == 0 || tile.y == 0 || tile.x + 1 == width || tile.y + 1 == height;
            let is_beside =
                |mark: &&Position| mark.x.abs_diff(tile.x) + mark.y.abs_diff(tile.y) == 1;
            let is_wall = self.is_wall(tile);
            // A pale fill leaves its cell floor, and shows only by blurring the walls round it.
            let pale_cell = || {
                let is_cell = |at: &Position| at.x % 2 == 1 && at.y % 2 == 1 && self.floor.get(*at);
                let cells = Direction::ALL.iter().map(|&way| tile.step(way));
                cells.filter(is_cell).find(|&at| self.strength(at) > FAINT)
            };
            let mark = self.marked.iter().find(is_beside).copied();
            let mark = if is_wall.is_none() { mark.or_else(pale_cell) } else { mark };
            // An arrow or a dot may cover the middle of a passage, but a wall runs from post to post.
            let clear = mark.map_or(FAINT, |mark| self.clear_beside(mark));
            match is_wall {
                Some(false) => {}
                _ if (is_outer || mark.is_some()) && self.is_clear_at_ends(tile, clear) => {
                    doors.extend(is_outer.then_some(tile));
                }
                Some(true) if is_outer && self.is_chequered(tile) => doors.push(tile),
                Some(true) => continue,
                None if is_outer => doors.push(tile),
                None => return Err(self.unclear(tile)),
            }
            if doors.len() > MOST_MARKS {
                return Err(self.unclear(tile));
            }
            self.floor.set(tile);
        }
        self.marked.extend(doors);
        Ok(())
    }

    /// Opens the two outer walls across an axis where the floor reaches deeper into them than usual.
    fn read_notches(&mut self, axis: usize) {
        let (last, wall) = (self.rulers[axis].tiles() - 1, self.thickness[axis]);
        for side in [0, last] {
            let (span, depth) = (self.rulers[axis].span(side), wall.ceil() as u32);
            let band = match side {
                0 => span.end.saturating_sub(depth).max(span.start)..span.end + self.slack[axis],
                _ => span.start.saturating_sub(self.slack[axis])..span.end.min(span.start + depth),
            };
            let band = band.start..band.end.min(self.ink.frame.range(axis).end);
            let place = |n| if axis == 0 { Position::new(side, n) } else { Position::new(n, side) };
            let tiles = (1..self.rulers[1 - axis].tiles()).step_by(2).map(place);
            let bare = |tile| {
                let line = |across| {
                    band.clone().map(|along| 1.0 - self.ink.at(axis, along, across)).sum::<f32>()
                };
                spread(self.inside(tile, 1 - axis), SAMPLES).map(line).fold(f32::MAX, f32::min)
            };
            let depths: Vec<_> = tiles.clone().map(bare).collect();
            let mut sorted = depths.clone();
            sorted.sort_by(f32::total_cmp);
            // Both openings may lie in one short side, so the median will not do.
            let usual = sorted[sorted.len() / 4];
            for (tile, depth) in tiles.zip(depths) {
                if depth - usual >= NOTCH * wall as f32 {
                    self.floor.set(tile);
                }
            }
        }
    }

    fn span(&self, tile: Position, axis: usize) -> Range<u32> {
        self.rulers[axis].span([tile.x, tile.y][axis])
    }

    fn inside(&self, tile: Position, axis: usize) -> Range<u32> {
        inner_part(self.span(tile, axis), self.slack[axis])
    }

    /// The strongest ink and all the ink on a line through a wall, at one place along it.
    fn cross_section(&self, wall: Position, place: u32) -> (f32, f32) {
        let axis = wall.x as usize % 2;
        let (span, frame) = (self.span(wall, axis), self.ink.frame.range(axis));
        let band = span.start.saturating_sub(self.slack[axis]).max(frame.start)
            ..(span.end + self.slack[axis]).min(frame.end);
        let strengths = band.map(|along| self.ink.at(axis, along, place));
        strengths.fold((0.0, 0.0), |(peak, total), one| (one.max(peak), total + one))
    }

    /// Whether a wall stands between two cells, if that is clear.
    fn is_wall(&self, wall: Position) -> Option<bool> {
        let axis = wall.x as usize % 2;
        let core = if self.thickness[axis] < THICK.0 { SOLID } else { THICK.1 };
        let (mut solid, mut clear, mut all) = (0.0, 0.0, 0.0);
        for place in spread(self.inside(wall, 1 - axis), SAMPLES) {
            let (peak, total) = self.cross_section(wall, place);
            solid += f32::from(peak >= core && total >= LEAST_INK * self.thickness[axis] as f32);
            clear += f32::from(peak <= FAINT);
            all += 1.0;
        }
        (solid / all >= MOSTLY_SOLID || clear / all >= MOSTLY_CLEAR).then_some(solid > clear)
    }

    /// Whether the place of a wall has a hole toward each of its posts.
    fn is_clear_at_ends(&self, wall: Position, clear: f32) -> bool {
        let span = self.span(wall, 1 - wall.x as usize % 2);
        let third = span.len() as u32 / 3;
        let ends = [span.start..span.start + third, span.end - third..span.end];
        ends.into_iter().all(|mut end| end.any(|place| self.cross_section(wall, place).0 <= clear))
    }

    /// Whether the middle line of a wall breaks off again and again, as a finishing flag's does.
    fn is_chequered(&self, wall: Position) -> bool {
        let (axis, span) = (wall.x as usize % 2, self.span(wall, wall.x as usize % 2));
        let middle = span.start.midpoint(span.end);
        let strengths = self.span(wall, 1 - axis).map(|place| self.ink.at(axis, middle, place));
        let mut states: Vec<_> = strengths
            .filter(|&it| it <= FAINT || it >= DARKEST_GREY)
            .map(|it| it <= FAINT)
            .collect();
        states.dedup();
        states.len() >= CHEQUERS
    }

    /// The strength up to which a passage beside a mark is clear. A grey mark may fill it.
    fn clear_beside(&self, mark: Position) -> f32 {
        let grey = Some(self.strength(mark)).filter(|&strength| strength < DARKEST_GREY);
        let is_filled =
            || self.ink.fill(self.inside(mark, 0), self.inside(mark, 1), STRAY).is_some();
        grey.filter(|_| is_filled()).map_or(FAINT, |grey| FAINT.max(grey + ABOVE_GREY))
    }

    fn strength(&self, tile: Position) -> f32 {
        let [x, y] = Area::of_tile(&self.rulers, tile).middle();
        self.ink.at(0, x, y)
    }

    fn unclear(&self, tile: Position) -> Refusal {
        let pixel = Position::new(self.span(tile, 0).start, self.span(tile, 1).start);
        format!("near pixel {pixel} there is neither clear wall nor clear floor")
    }
}

/// Whether ink runs from the inside of a cell into one of its walls. A wall that the grid misses
/// does, and a mark does not.
pub(crate) fn misses_wall(ink: &Ink, Grid { maze, rulers, .. }: &Grid) -> bool {
    let touches = |at: Position, way: Direction| {
        let (cell, side) = (Area::of_tile(rulers, Unit::Cell.to_tile(at)), way as usize);
        let axis = usize::from(matches!(way, Direction::Up | Direction::Down));
        let (span, inner) = (cell.range(axis), inner_part(cell.range(axis), 1));
        let strip = match way {
            Direction::Up | Direction::Left => span.start..inner.start,
            Direction::Down | Direction::Right => inner.end..span.end,
        };
        let is_bridge = |across| strip.clone().all(|along| ink.at(axis, along, across) >= SOLID);
        !maze.is_open(at, side)
            && !maze.doors().contains(&Door { at, side })
            && inner_part(cell.range(1 - axis), 1).any(is_bridge)
    };
    maze.cells().any(|at| Direction::ALL.iter().any(|&way| touches(at, way)))
}

/// The cell that a tile is, or lies beside.
pub(crate) fn beside(maze: &Maze, tile: Position) -> Position {
    Position::new((tile.x / 2).min(maze.width() - 1), (tile.y / 2).min(maze.height() - 1))
}

/// The cells of a lattice of tiles.
pub(crate) fn from_tiles(layout: Layout, floor: Bitmap) -> Result<Maze, wallhug_core::Error> {
    let (mut lines, mut rows) = ([const { Vec::new() }; 3], Vec::new());
    for y in 0..layout.height() {
        for (line, y) in lines.iter_mut().zip(2 * y..) {
            line.clear();
            floor.draw_row(y, [0, 1], line);
        }
        let [above, middle, below] = &lines;
        let sides = |x: usize| above[x] | middle[x + 1] << 1 | below[x] << 2 | middle[x - 1] << 3;
        let cell = |x| sides(x).cast_signed() | (middle[x].cast_signed() - 1);
        rows.push((0..layout.width() as usize).map(|x| cell(2 * x + 1)).collect());
    }
    let (mut maze, doors) = Maze::from_sides(layout, &rows)?;
    maze.add_doors(doors)?;
    Ok(maze)
}

//! A maze of any shape in small squares, for a screen that has nothing else.

use std::ops::{Range, RangeInclusive};

use wallhug_core::{Maze, Point, Position, Spot, Tiles, Unit};
use wallhug_draw::Role;

use super::view::{Part, View};

/// A rectangle of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Its top left square.
    pub corner: Position,
    /// Its columns and rows.
    pub size: Position,
}

impl Patch {
    /// The square in its middle.
    pub fn middle(self) -> Position {
        Position::new(self.corner.x + (self.size.x - 1) / 2, self.corner.y + (self.size.y - 1) / 2)
    }

    fn ranges(self) -> [Range<u32>; 2] {
        [self.corner.x..self.corner.x + self.size.x, self.corner.y..self.corner.y + self.size.y]
    }
}

/// A window of a [`View`] in squares. A wall is one square thick, and a corridor `zoom` squares wide.
pub struct Mosaic {
    window: Patch,
    roles: Vec<Role>,
    floors: Vec<(Spot, Patch)>,
}

impl Mosaic {
    /// The zooms at which a maze looks right. Slanted walls would close a narrower corridor.
    pub fn zooms(maze: &Maze) -> RangeInclusive<u32> {
        if maze.tiles().is_some() { 1..=4 } else { 3..=11 }
    }

    /// The columns and rows of a whole maze.
    pub fn size(maze: &Maze, zoom: u32) -> Position {
        let Some(tiles) = maze.tiles() else {
            let far = square(maze.layout().extent(), zoom);
            return Position::new(far.x + 1, far.y + 1);
        };
        let [x, y] =
            [tiles.width(), tiles.height()].map(|tile| first_square(maze.unit(), zoom, tile));
        Position::new(x, y)
    }

    /// The squares that are a spot's own: its tile, or the middle of its cell.
    pub fn patch(maze: &Maze, zoom: u32, spot: Spot) -> Patch {
        if let Some(tiles) = maze.tiles() {
            return tile_patch(maze.unit(), zoom, tiles.tile(spot));
        }
        let (middle, side) = (square(maze.layout().point(spot), zoom), (zoom - 1) / 4 * 2 + 1);
        let corner =
            Position::new(middle.x.saturating_sub(side / 2), middle.y.saturating_sub(side / 2));
        Patch { corner, size: Position::new(side, side) }
    }

    /// The squares of a window. The walker's have [`Role::Focus`].
    pub fn new(view: &View, zoom: u32, window: Patch) -> Self {
        let roles = vec![Role::Outside; window.size.x as usize * window.size.y as usize];
        let mut mosaic = Self { window, roles, floors: Vec::new() };
        match view.maze.tiles() {
            Some(tiles) => mosaic.add_tiles(view, &tiles, zoom),
            None => mosaic.add_outlines(view, zoom),
        }
        if let Some((spot, _)) = view.walker {
            mosaic.cover(Self::patch(view.maze, zoom, spot), Role::Focus);
        }
        mosaic
    }

    /// What a square shows.
    pub fn role(&self, square: Position) -> Role {
        self.index(square).map_or(Role::Outside, |index| self.roles[index])
    }

    /// The spots in the window on which something may be written.
    pub fn floors(&self) -> &[(Spot, Patch)] {
        &self.floors
    }

    fn add_tiles(&mut self, view: &View, tiles: &Tiles, zoom: u32) {
        let unit = view.maze.unit();
        let tile = |square: u32| match unit {
            Unit::Cell => square / (zoom + 1) * 2 + u32::from(!square.is_multiple_of(zoom + 1)),
            Unit::Tile => square / zoom,
        };
        let [columns, rows] =
            self.window.ranges().map(|range| tile(range.start)..tile(range.end) + 1);
        for y in rows.start..rows.end.min(tiles.height()) {
            for at in (columns.start..columns.end.min(tiles.width())).map(|x| Position::new(x, y)) {
                let (spot, patch) = (tiles.spot(at), tile_patch(unit, zoom, at));
                let role = view.role(spot);
                self.cover(patch, role);
                self.floors.extend((!role.is_wall()).then_some((spot, patch)));
            }
        }
    }

    fn add_outlines(&mut self, view: &View, zoom: u32) {
        let (layout, scale, [columns, rows]) =
            (view.maze.layout(), f64::from(zoom + 1), self.window.ranges());
        let point = |x: u32, y: u32| Point::new(f64::from(x) / scale, f64::from(y) / scale);
        let mut walls = Vec::new();
        for at in
            layout.positions_within(point(columns.start, rows.start), point(columns.end, rows.end))
        {
            self.floors.push((Spot::Cell(at), Self::patch(view.maze, zoom, Spot::Cell(at))));
            // One square lies between the corridors of a weave.
            view.parts(at, 0.5 - 1.0 / scale, |part, role, line| match part {
                Part::Floor => self.fill(line, scale, role),
                Part::Wall => walls.push((role, line.to_vec())),
            });
        }
        // The wall under a hand goes on last, so that no other covers its ends.
        walls.sort_by_key(|&(role, ..)| (role == Role::HeldWall, role != Role::UnseenWall));
        for (role, line) in walls {
            line.windows(2).for_each(|ends| self.stroke(ends[0], ends[1], zoom, role));
        }
        if let Some(post @ Spot::Corner(..)) = view.hand {
            self.set(square(layout.point(post), zoom), Role::HeldWall);
        }
    }

    fn index(&self, square: Position) -> Option<usize> {
        let Patch { corner, size } = self.window;
        let (x, y) = (square.x.wrapping_sub(corner.x), square.y.wrapping_sub(corner.y));
        (x < size.x && y < size.y).then(|| (y * size.x + x) as usize)
    }

    fn set(&mut self, square: Position, role: Role) {
        if let Some(index) = self.index(square) {
            self.roles[index] = role;
        }
    }

    fn cover(&mut self, patch: Patch, role: Role) {
        let [columns, rows] = patch.ranges();
        rows.for_each(|y| columns.clone().for_each(|x| self.set(Position::new(x, y), role)));
    }

    /// Fills the squares whose middles lie inside an outline, a row at a time.
    fn fill(&mut self, outline: &[Point], scale: f64, role: Role) {
        /// A little more on each side leaves no square out between two cells.
        const OVERLAP: f64 = 1e-6;
        let rows = outline.iter().map(|point| (point.y * scale) as u32);
        for y in rows.clone().min().unwrap_or(0)..=rows.max().unwrap_or(0) {
            let level = f64::from(y) / scale + OVERLAP;
            let sides = outline.iter().zip(outline.iter().cycle().skip(1));
            let crossing = sides.filter(|(a, b)| (a.y <= level) != (b.y <= level));
            let mut crossings: Vec<_> =
                crossing.map(|(a, b)| a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y)).collect();
            crossings.sort_by(f64::total_cmp);
            for &[from, to] in crossings.as_chunks().0 {
                for x in (from * scale - OVERLAP).ceil() as u32..=(to * scale + OVERLAP) as u32 {
                    self.set(Position::new(x, y), role);
                }
            }
        }
    }

    /// A line whose squares meet side to side, so that a slanted wall shows no gaps.
    fn stroke(&mut self, from: Point, to: Point, zoom: u32, role: Role) {
        let [mut at, end] = [from, to].map(|point| square(point, zoom));
        let [across, down] = [at.x.abs_diff(end.x), at.y.abs_diff(end.y)].map(i64::from);
        let toward = |at: u32, end: u32| if at < end { at + 1 } else { at - 1 };
        let mut lead = across - down;
        self.set(at, role);
        for _ in 0..across + down {
            match lead > 0 {
                true => (at.x, lead) = (toward(at.x, end.x), lead - 2 * down),
                false => (at.y, lead) = (toward(at.y, end.y), lead + 2 * across),
            }
            self.set(at, role);
        }
    }
}

/// The square on which a point of the page falls.
fn square(point: Point, zoom: u32) -> Position {
    let [x, y] = [point.x, point.y].map(|length| (length * f64::from(zoom + 1)).round() as u32);
    Position::new(x, y)
}

/// Where a column or a row of tiles begins.
fn first_square(unit: Unit, zoom: u32, tile: u32) -> u32 {
    match unit {
        Unit::Cell => tile / 2 * (zoom + 1) + tile % 2,
        Unit::Tile => tile * zoom,
    }
}

fn tile_patch(unit: Unit, zoom: u32, tile: Position) -> Patch {
    let first = |tile| first_square(unit, zoom, tile);
    let [x, y] = [tile.x, tile.y].map(|tile| first(tile + 1) - first(tile));
    Patch { corner: Position::new(first(tile.x), first(tile.y)), size: Position::new(x, y) }
}

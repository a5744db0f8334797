//! Finds the cells in a tile map.

use crate::{
    grid::{
        Grid, Square,
        bits::squeeze,
        layout::{Layout, Shape},
        position::Position,
    },
    maze::{Door, Maze, Unit},
};

impl Maze {
    /// The same maze counted in cells, if it has their lattice: floor at every odd,odd tile, wall
    /// at every even,even one, and its ends on cells or in the border. Gaps become [`Door`]s.
    pub fn to_cells(&self) -> Option<Maze> {
        if self.unit == Unit::Cell {
            return Some(self.clone());
        }
        let mut maze = self.lattice()?;
        let inside = |at: Position| {
            let (x, y) = (at.x.clamp(1, self.width() - 2), at.y.clamp(1, self.height() - 2));
            (x % 2 == 1 && y % 2 == 1).then_some(Position::new(x / 2, y / 2))
        };
        maze.set_start(inside(self.start)?).ok()?;
        maze.set_goals(self.goals.iter().map(|&goal| inside(goal)).collect::<Option<Vec<_>>>()?)
            .ok()?;
        maze.facing = self.facing;
        Some(maze)
    }

    /// The walls of a tile map as a maze of cells with its ends in the corners.
    pub(crate) fn lattice(&self) -> Option<Maze> {
        let (width, height) = (self.width(), self.height());
        let tiles =
            self.tiles().filter(|_| width % 2 == 1 && height % 2 == 1 && !self.has_terrain())?;
        let layout = Layout::new(Shape::Square, width / 2, height / 2).ok()?;
        let grid = Square::new(width / 2, height / 2);
        let (mut cells, mut links) = (layout.no_cells(), layout.no_edges());
        for y in 0..height {
            for x in (0..width).step_by(64) {
                let word = |dx| tiles.floor_word(Position::new(x + dx, y));
                if y % 2 == 0 && squeeze(word(0)) != 0 {
                    return None;
                }
                if y > 0 {
                    let cell = grid.cell(Position::new(x / 2, (y - 1) / 2));
                    if y % 2 == 1 {
                        cells.set_word(cell, squeeze(word(1)));
                        links.set_word(grid.edge(cell, Square::EAST), squeeze(word(2)));
                    } else {
                        links.set_word(grid.edge(cell, Square::SOUTH), squeeze(word(1)));
                    }
                }
            }
        }
        cells.ones().next()?;
        let mut passages = layout.edges_among(&cells);
        passages.intersect(&links);
        let mut maze = Maze::assemble(layout, Unit::Cell, cells, passages);
        for (at, outward) in self.border().filter(|&(at, _)| self.contains(at)) {
            let inside = at.step(outward.turned(2));
            maze.add_door(Door {
                at: Position::new(inside.x / 2, inside.y / 2),
                side: outward as usize,
            })
            .ok()?;
        }
        // Any floor tile left over is a passage to nowhere, which cells cannot show.
        let accounted = maze.cell_count() + maze.passages.count() + maze.doors.len() as u64;
        (accounted == self.cell_count()).then_some(maze)
    }
}

//! Open ground: what it costs to enter a tile, diagonal moves, and water. None of it fits the
//! bit-packed kernel, so it has searches of its own.

pub(crate) mod best_first;
pub(crate) mod cost;
pub(crate) mod distances;
pub(crate) mod ground;
pub(crate) mod jump;
pub(crate) mod lines;
pub(crate) mod moves;
mod queue;

use self::{cost::Cost, ground::with_ground, moves::Moves};
use crate::{
    error::Error,
    grid::{Grid, bits::Bits, layout::with_grid, position::Position},
    maze::{Maze, Unit, bitmap::Bitmap, path::Path},
};

/// What a tile map has beyond its walls.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Terrain {
    pub moves: Moves,
    /// By the grid's numbers, one less than what it costs to enter each tile. Empty while all cost 1.
    pub extra_costs: Vec<u8>,
    /// How many of those are not 0.
    costly: usize,
    pub water: Option<Bits>,
}

static PLAIN: Terrain =
    Terrain { moves: Moves::Straight, extra_costs: Vec::new(), costly: 0, water: None };

impl Maze {
    pub(crate) fn terrain(&self) -> &Terrain {
        self.terrain.as_deref().unwrap_or(&PLAIN)
    }

    /// A maze without terrain always has none, so that equal mazes compare equal.
    fn edit_terrain(
        &mut self,
        what: &'static str,
        edit: impl FnOnce(&mut Terrain),
    ) -> Result<(), Error> {
        let mut terrain = self.terrain.take().unwrap_or_default();
        edit(&mut terrain);
        let is_plain = *terrain == PLAIN;
        if !is_plain && self.unit != Unit::Tile {
            return Err(Error::NeedsTiles(what));
        }
        self.terrain = (!is_plain).then_some(terrain);
        Ok(())
    }

    /// Whether it has costs, diagonal moves or water.
    pub fn has_terrain(&self) -> bool {
        self.terrain.is_some()
    }

    /// The same walls, with straight moves that all cost 1.
    #[must_use]
    pub fn leveled(mut self) -> Self {
        let water = self.terrain.take().and_then(|terrain| terrain.water);
        Self {
            terrain: water.map(|water| Terrain { water: Some(water), ..Terrain::default() }.into()),
            ..self
        }
    }

    /// The moves that a route may make.
    pub fn moves(&self) -> Moves {
        self.terrain().moves
    }

    /// Sets the moves that a route may make. Only a tile map has diagonals.
    pub fn set_moves(&mut self, moves: Moves) -> Result<(), Error> {
        self.edit_terrain("diagonal moves", |terrain| terrain.moves = moves)
    }

    /// Whether any tile costs more than 1.
    pub fn has_costs(&self) -> bool {
        self.terrain().costly > 0
    }

    /// Whether a route's cost can differ from its steps.
    pub fn weighs_moves(&self) -> bool {
        self.has_costs() || self.moves() == Moves::Octile
    }

    /// The most that a tile costs.
    pub fn highest_cost(&self) -> u8 {
        1 + self.terrain().extra_costs.iter().copied().max().unwrap_or(0)
    }

    /// What it costs to enter a place.
    #[inline]
    pub fn cost_at(&self, at: Position) -> u8 {
        let cell = (self.has_costs() && self.layout.contains(at)).then(|| self.layout.cell(at));
        1 + cell.map_or(0, |cell| self.terrain().extra_costs[cell])
    }

    /// Sets what it costs to enter a floor tile, from 1 to 255.
    pub fn set_cost(&mut self, at: impl Into<Position>, cost: u8) -> Result<(), Error> {
        let (cell, extra) =
            (self.layout.cell(self.check(at.into())?), cost.checked_sub(1).ok_or(Error::NotACost)?);
        let slots = with_grid!(self.layout, grid => grid.slots());
        if self.terrain().extra_costs.get(cell).copied().unwrap_or(0) == extra {
            return Ok(());
        }
        self.edit_terrain("costs", |Terrain { extra_costs, costly, .. }| {
            extra_costs.resize(slots, 0);
            let old = std::mem::replace(&mut extra_costs[cell], extra);
            *costly = *costly + usize::from(extra > 0) - usize::from(old > 0);
            if *costly == 0 {
                *extra_costs = Vec::new();
            }
        })
    }

    /// Sets the cost of every floor tile.
    pub fn set_costs(&mut self, mut cost: impl FnMut(Position) -> u8) -> Result<(), Error> {
        let mut extra_costs = vec![0; with_grid!(self.layout, grid => grid.slots())];
        for cell in self.cells.ones() {
            extra_costs[cell] =
                cost(self.layout.position(cell)).checked_sub(1).ok_or(Error::NotACost)?;
        }
        let costly = extra_costs.iter().filter(|&&extra| extra > 0).count();
        self.edit_terrain("costs", |terrain| {
            (terrain.extra_costs, terrain.costly) =
                (if costly > 0 { extra_costs } else { Vec::new() }, costly)
        })
    }

    /// Whether any tile is water.
    pub fn has_water(&self) -> bool {
        self.terrain().water.is_some()
    }

    /// Whether a tile is water: floor that a route may stay in, but never passes into or out of.
    pub fn is_water(&self, at: Position) -> bool {
        self.terrain()
            .water
            .as_ref()
            .is_some_and(|water| self.contains(at) && water.get(self.layout.cell(at)))
    }

    /// Turns the set tiles into water.
    pub fn add_water(&mut self, tiles: &Bitmap) -> Result<(), Error> {
        let mut water = self.terrain().water.clone().unwrap_or_else(|| self.layout.no_cells());
        let cells: Vec<_> = tiles
            .ones()
            .filter(|&at| self.layout.contains(at))
            .map(|at| self.layout.cell(at))
            .collect();
        cells.iter().for_each(|&cell| water.set(cell));
        self.edit_terrain("water tiles", |terrain| {
            terrain.water = Some(water).filter(|it| it.count() > 0)
        })?;
        for cell in cells {
            self.cells.set(cell);
            self.join_tile(self.layout.position(cell));
        }
        Ok(())
    }

    /// Makes a tile wall or floor. An end cannot become wall.
    pub fn set_tile(&mut self, at: impl Into<Position>, is_floor: bool) -> Result<(), Error> {
        let at = at.into();
        match self.check(at) {
            _ if self.unit != Unit::Tile => {
                return Err(Error::Unsupported(
                    "a maze of cells has no tiles to set; open or close a wall",
                ));
            }
            Ok(_) if is_floor => return Ok(()),
            Ok(_) if at == self.start || self.goals.contains(&at) => return Err(Error::InWall(at)),
            Ok(_) => self.set_cost(at, 1)?,
            Err(Error::InWall(_)) => {}
            Err(outside) => return Err(outside),
        }
        let cell = self.layout.cell(at);
        self.cells.put(cell, is_floor);
        if let Some(water) = self.terrain.as_mut().and_then(|terrain| terrain.water.as_mut()) {
            water.clear(cell);
        }
        self.join_tile(at);
        Ok(())
    }

    /// Opens the edges from a tile to the floor of its own kind, and closes the others.
    fn join_tile(&mut self, at: Position) {
        self.is_tree = false;
        for side in 0..self.layout.sides() {
            let is_joined = |to| {
                self.contains(at) && self.contains(to) && self.is_water(at) == self.is_water(to)
            };
            let is_open = self.layout.neighbor(at, side).is_some_and(is_joined);
            self.passages.put(self.layout.edge_number(at, side), is_open);
        }
    }

    /// Whether one move leads from one place to another.
    #[inline]
    pub fn can_move(&self, from: Position, to: Position) -> bool {
        self.way(from, to).is_some()
    }

    /// The way of such a move, as a [`Path`] keeps it.
    #[inline]
    pub(crate) fn way(&self, from: Position, to: Position) -> Option<u8> {
        (self.contains(from) && self.layout.contains(to)).then_some(())?;
        with_ground!(self, ground => ground.way(ground.board.grid.cell(from), ground.board.grid.cell(to)))
    }

    /// What a path through this maze costs. Without costs or octile moves, that is its steps.
    pub fn cost_of(&self, path: &Path) -> Cost {
        let is_octile = self.moves() == Moves::Octile;
        let mut sums = [0; 2];
        if self.has_costs() {
            for (from, to) in path.moves() {
                sums[usize::from(is_octile && from.x != to.x && from.y != to.y)] +=
                    u64::from(self.cost_at(to));
            }
        } else {
            sums[1] = if is_octile { path.diagonals() } else { 0 };
            sums[0] = path.steps() - sums[1];
        }
        Cost { whole: sums[0], roots: sums[1] }
    }
}

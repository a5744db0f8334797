use crate::{
    error::Error,
    grid::{
        Grid,
        layout::{Layout, Shape, with_grid},
        position::{Direction, Position},
    },
    maze::Maze,
    terrain::ground::beyond,
};

/// A walk through a maze, kept as a byte a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    layout: Layout,
    start: Position,
    sides: Vec<u8>,
}

/// Added to the side of a step that goes through a tunnel. Diagonals come before it.
const TUNNEL: u8 = 8;

impl Path {
    pub(crate) fn new(maze: &Maze, start: Position, mut sides: Vec<u8>) -> Self {
        if let Some(grid) = maze.weave() {
            let mut cell = grid.cell(start);
            for side in &mut sides {
                let beside = grid.square.neighbor(cell, (*side).into());
                cell = grid.neighbor(cell, (*side).into());
                *side += if cell == beside { 0 } else { TUNNEL };
            }
        }
        Self { layout: maze.layout, start, sides }
    }

    /// The number of moves.
    pub fn steps(&self) -> u64 {
        self.sides.len() as u64
    }

    /// The number of diagonal moves.
    pub fn diagonals(&self) -> u64 {
        let sides = self.layout.sides() as u8;
        self.sides.iter().filter(|way| (sides..TUNNEL).contains(way)).count() as u64
    }

    /// Every position in order, the start included.
    #[inline]
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        let (mut at, is_square) = (self.start, self.layout.shape() == Shape::Square);
        let rest = self.sides.iter().map(move |&side| {
            // Squares are most paths, and a step on them needs no division.
            if is_square && side < 4 {
                at = at.step(Direction::Up.turned(side.into()));
                return at;
            }
            at = with_grid!(self.layout, grid => {
                let mut cell = grid.cell(at);
                if side >= TUNNEL {
                    cell = grid.neighbor(cell, (side % TUNNEL).into());
                }
                cell = beyond(grid, cell, (side % TUNNEL).into());
                grid.position(cell)
            });
            at
        });
        std::iter::once(self.start).chain(rest)
    }

    /// The moves as `U`, `R`, `D` and `L`, if its cells are squares and none is diagonal.
    /// A tunnel is one move.
    pub fn letters(&self) -> Option<String> {
        let letter = |&side: &u8| char::from(b"URDL"[usize::from(side) % 4]);
        (self.layout.shape() == Shape::Square && self.diagonals() == 0)
            .then(|| self.sides.iter().map(letter).collect())
    }

    /// Every move in order, as where it starts and where it ends.
    pub fn moves(&self) -> impl Iterator<Item = (Position, Position)> + '_ {
        let mut from = self.start;
        self.positions().skip(1).map(move |to| (std::mem::replace(&mut from, to), to))
    }
}

impl Maze {
    /// The path from the start through these further positions, if each is one step from the last.
    pub fn path_through(&self, rest: impl IntoIterator<Item = Position>) -> Result<Path, Error> {
        let mut at = self.start;
        let side_to = |to| {
            let from = std::mem::replace(&mut at, to);
            self.way(from, to).ok_or(Error::NoPassage(from, to))
        };
        let sides = rest.into_iter().map(side_to).collect::<Result<_, _>>()?;
        Ok(Path::new(self, self.start, sides))
    }
}

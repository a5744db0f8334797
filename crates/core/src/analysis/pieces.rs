//! The connected pieces of a maze's wall, and the one under a walker's hand.

use crate::{
    grid::{
        Grid,
        layout::Layout,
        position::{Direction, Hand, Position},
        spot::Spot,
    },
    maze::{
        Maze, Unit,
        board::{Board, with_board},
    },
};

/// The walls of a maze of any shape, numbered by the piece that they belong to. Walls that meet
/// at a corner are one piece, a lone post is a piece too, and doors count as closed.
/// Piece 0 is the one that the outside belongs to.
#[derive(Clone, Debug)]
pub struct WallPieces {
    layout: Layout,
    /// For each corner of each cell, its piece; [`OPEN`] where four floor tiles meet.
    corners: Vec<u32>,
    count: u32,
}

const OPEN: u32 = u32::MAX;

impl WallPieces {
    /// Finds the pieces, with union-find over the corners of the cells.
    pub fn new(maze: &Maze) -> Self {
        let layout = maze.layout;
        let mut corners = with_board!(maze, board => join_corners(board, &layout));
        // Each corner now holds an earlier one of its piece, and the first holds itself.
        let mut count = 1;
        for at in layout.positions() {
            for corner in 0..layout.sides() {
                let index = layout.cell(at) * layout.sides() + corner;
                let is_post = || maze.unit == Unit::Cell || has_wall_round(maze, at, corner);
                corners[index] = match corners[index] as usize {
                    first if first != index => corners[first],
                    _ if is_post() => {
                        count += 1;
                        count - 1
                    }
                    _ => OPEN,
                };
            }
        }
        Self { layout, corners, count }
    }

    /// The number of pieces, the outer one included.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// The piece that a wall, a post or a wall tile belongs to.
    pub fn of(&self, wall: Spot) -> Option<u32> {
        let (at, corner) = match wall {
            Spot::Cell(at) => (at, 0),
            Spot::Edge(at, side) | Spot::Corner(at, side) => (at, usize::from(side)),
        };
        let index =
            self.layout.contains(at).then(|| self.layout.cell(at) * self.layout.sides() + corner);
        index.map(|index| self.corners[index]).filter(|&piece| piece != OPEN)
    }

    /// Whether a piece touches a cell, if only at a corner.
    pub fn touches(&self, piece: u32, at: Position) -> bool {
        (0..self.layout.sides())
            .any(|corner| self.of(Spot::Corner(at, corner as u8)) == Some(piece))
    }
}

/// Corner `k` of a cell lies between its sides `k` and `k + 1`. The first corner of the padding
/// before the grid stands for the outside.
fn join_corners<G: Grid>(board: Board<G>, layout: &Layout) -> Vec<u32> {
    let grid = board.grid;
    let mut parents: Vec<u32> = (0..(grid.slots() * G::SIDES) as u32).collect();
    let mut join = |a: usize, b: usize| {
        let (a, b) = (root(&mut parents, a), root(&mut parents, b));
        parents[a.max(b)] = a.min(b) as u32;
    };
    let (all, before) = (layout.all_cells(), |side: usize| (side + G::SIDES - 1) % G::SIDES);
    for cell in all.ones() {
        let exits = board.exits(cell);
        for side in 0..G::SIDES {
            let (corner, neighbor) = (cell * G::SIDES + side, grid.neighbor(cell, side));
            if exits >> side & 1 == 0 {
                join(corner, cell * G::SIDES + before(side));
            }
            if all.get(neighbor) {
                join(corner, neighbor * G::SIDES + before(grid.back(cell, side)));
            } else if layout.is_on_rim(grid.position(cell))
                && layout.has_side(grid.position(cell), side)
            {
                join(corner, 0);
            }
        }
    }
    parents
}

fn root(parents: &mut [u32], mut index: usize) -> usize {
    while parents[index] as usize != index {
        parents[index] = parents[parents[index] as usize];
        index = parents[index] as usize;
    }
    index
}

/// Whether any of the four tiles round a corner is wall.
fn has_wall_round(maze: &Maze, at: Position, corner: usize) -> bool {
    let (first, second) = (Direction::ALL[corner], Direction::ALL[(corner + 1) % 4]);
    [at, at.step(first), at.step(second), at.step(first).step(second)]
        .iter()
        .any(|&tile| !maze.contains(tile))
}

impl Maze {
    /// The side of the start that lies behind a walker.
    pub(crate) fn behind_start(&self) -> usize {
        fn behind<G: Grid>(_: Board<G>, facing: Direction) -> usize {
            (G::side_facing(facing) + G::SIDES / 2) % G::SIDES
        }
        with_board!(self, board => behind(board, self.facing()))
    }

    /// The wall that a walker's hand is on at the start.
    pub fn first_under_hand(&self, hand: Hand) -> Option<Spot> {
        self.under_hand(self.start, self.behind_start(), hand)
    }

    /// What a hand is on in a cell: the wall beside it, else the post behind that. In a tile map
    /// it is the first wall among the tiles beside, diagonally behind and behind.
    pub(crate) fn under_hand(&self, at: Position, behind: usize, hand: Hand) -> Option<Spot> {
        let (layout, sides) = (&self.layout, self.layout.sides());
        let turn = if hand == Hand::Right { sides - 1 } else { 1 };
        let mut round = (1..=sides).map(|turns| (behind + turns * turn) % sides);
        let beside = round.find(|&side| layout.has_side(at, side))?;
        let post = Spot::Corner(
            at,
            if hand == Hand::Right { beside } else { (beside + sides - 1) % sides } as u8,
        );
        if self.unit == Unit::Cell {
            return Some(if self.is_open(at, beside) { post } else { layout.edge(at, beside) });
        }
        let (beside, behind) = (at.step(Direction::ALL[beside]), Direction::ALL[behind]);
        let wall = [beside, beside.step(behind), at.step(behind)]
            .into_iter()
            .find(|&tile| !self.contains(tile))?;
        Some(if layout.contains(wall) { Spot::Cell(wall) } else { post })
    }
}

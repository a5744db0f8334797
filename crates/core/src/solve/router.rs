//! Many routes on one maze.

use super::astar::AStar;
use crate::{
    error::Error,
    grid::{Cell, Grid, position::Position},
    maze::{
        Maze,
        board::{Board, with_board},
        flood::Flood,
        path::Path,
    },
    solve::{Outcome, Solution},
};

/// Finds shortest routes between any two places of one maze.
///
/// A maze without loops is indexed once, and each answer then takes time in proportion to its
/// route. Any other maze is searched by A*, with the memory reused.
///
/// ```
/// use wallhug_core::{Recipe, Router};
///
/// let maze = Recipe::new(50, 50).generate()?;
/// let mut router = Router::new(&maze);
/// let there = router.route((3, 4), (40, 17))?;
/// assert_eq!(there.steps(), router.route((40, 17), (3, 4))?.steps());
/// # Ok::<(), wallhug_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Router<'a> {
    maze: &'a Maze,
    method: Method,
}

#[derive(Clone, Debug)]
enum Method {
    Climb(Forest),
    Search(AStar),
}

impl<'a> Router<'a> {
    /// Prepares for a maze, in time proportional to its size.
    pub fn new(maze: &'a Maze) -> Self {
        let method = with_board!(maze, board => Forest::new(board).map_or_else(|| Method::Search(AStar::new(board.grid)), Method::Climb));
        Self { maze, method }
    }

    /// A shortest route. It is an error for either end to be outside the maze or in a wall.
    pub fn route(
        &mut self,
        from: impl Into<Position>,
        to: impl Into<Position>,
    ) -> Result<Solution, Error> {
        let layout = self.maze.layout;
        let (from, to) = (self.maze.check(from.into())?, self.maze.check(to.into())?);
        let (sides, visited) = match &mut self.method {
            Method::Climb(forest) => {
                let sides = forest.route(layout.cell(from), layout.cell(to));
                let visited = sides.as_ref().map_or(0, |sides| sides.len() + 1);
                (sides, visited)
            }
            Method::Search(search) => (
                with_board!(self.maze, board => find(search, board, from, to)),
                search.visits().len(),
            ),
        };
        let outcome = if sides.is_some() { Outcome::Solved } else { Outcome::Unreachable };
        Ok(Solution {
            outcome,
            path: Path::new(layout, from, sides.unwrap_or_default()),
            visited: visited as u64,
        })
    }
}

fn find<G: Grid>(
    search: &mut AStar,
    board: Board<G>,
    from: Position,
    to: Position,
) -> Option<Vec<u8>> {
    let goal = board.grid.cell(to);
    let estimate = |_, at: Position| G::least_moves(at.x.abs_diff(to.x), at.y.abs_diff(to.y));
    search.route(board, board.grid.cell(from), estimate, |cell| cell == goal)
}

/// The maze's trees, cut into chains that each follow the largest branch. A route crosses only a
/// logarithmic number of chains, and its steps along one are a slice.
#[derive(Clone, Debug)]
struct Forest {
    /// Where each cell is.
    places: Vec<Place>,
    chains: Vec<Chain>,
    /// By index: the side that leads down into that place.
    down: Vec<u8>,
    /// By index from the end: the side that leads up from that place.
    up: Vec<u8>,
}

/// Indexes are consecutive down a chain.
#[derive(Clone, Copy, Debug, Default)]
struct Place {
    chain: u32,
    index: u32,
}

#[derive(Clone, Copy, Debug)]
struct Chain {
    top: u32,
    /// Where it hangs from, in a chain with a lower number; `None` at a root.
    parent: Option<Place>,
}

impl Forest {
    /// `None` if the maze has a loop.
    fn new<G: Grid>(board: Board<G>) -> Option<Self> {
        let (grid, cells, passages) = (board.grid, board.cells.count(), board.passages.count());
        if passages >= cells {
            return None;
        }
        let mut flood = Flood::new(board);
        let (mut order, mut roots) = (Vec::with_capacity(cells as usize), 0);
        for cell in board.cells.ones() {
            if !flood.visits.has(cell) {
                roots += 1;
                flood.cover([cell], |cell, _| order.push(cell as u32));
            }
        }
        if passages + roots != cells {
            return None;
        }
        let up_from =
            |cell: Cell| flood.visits.back(cell).map(|side| (side, grid.neighbor(cell, side)));

        #[derive(Clone, Copy, Default)]
        struct Subtree {
            below: u32,
            heaviest_child: u32,
            chain_below: u32,
        }
        let mut subtrees = vec![Subtree::default(); grid.slots()];
        for &cell in order.iter().rev() {
            let Some((_, parent)) = up_from(cell as Cell) else { continue };
            let (own, rival) = (subtrees[cell as Cell], subtrees[parent].heaviest_child);
            subtrees[parent].below += own.below + 1;
            if rival == 0 || own.below > subtrees[rival as Cell].below {
                (subtrees[parent].heaviest_child, subtrees[parent].chain_below) =
                    (cell, own.chain_below + 1);
            }
        }

        let (places, sides) = (vec![Place::default(); grid.slots()], vec![0; order.len()]);
        let mut forest = Self { places, chains: Vec::new(), down: sides.clone(), up: sides };
        let mut next_top = 0;
        for cell in order.iter().map(|&cell| cell as Cell) {
            let up = up_from(cell);
            let parent = up.map(|(_, parent)| {
                (forest.places[parent], subtrees[parent].heaviest_child as Cell)
            });
            let place = match parent {
                Some((Place { chain, index }, heaviest)) if heaviest == cell => {
                    Place { chain, index: index + 1 }
                }
                _ => {
                    let place = Place { chain: forest.chains.len() as u32, index: next_top };
                    forest
                        .chains
                        .push(Chain { top: next_top, parent: parent.map(|(place, _)| place) });
                    next_top += subtrees[cell].chain_below + 1;
                    place
                }
            };
            forest.places[cell] = place;
            if let Some((side, _)) = up {
                forest.down[place.index as usize] = grid.back(cell, side) as u8;
                forest.up[order.len() - 1 - place.index as usize] = side as u8;
            }
        }
        Some(forest)
    }

    fn route(&self, from: Cell, to: Cell) -> Option<Vec<u8>> {
        let (mut from, mut to) = (self.places[from], self.places[to]);
        let up = |low: u32, top: u32| {
            &self.up[self.up.len() - 1 - low as usize..self.up.len() - top as usize]
        };
        let down = |top: u32, low: u32| &self.down[top as usize..low as usize + 1];
        // The climb fills this from the front, and the descent from the back.
        let mut legs: [&[u8]; 64] = [&[]; 64];
        let (mut front, mut back) = (0, legs.len());
        while from.chain != to.chain {
            let chain = self.chains[from.chain.max(to.chain) as usize];
            if from.chain > to.chain {
                (legs[front], front, from) = (up(from.index, chain.top), front + 1, chain.parent?);
            } else {
                (legs[back - 1], back, to) = (down(chain.top, to.index), back - 1, chain.parent?);
            }
        }
        legs[front] = if from.index > to.index {
            up(from.index, to.index + 1)
        } else {
            down(from.index + 1, to.index)
        };
        legs.copy_within(back.., front + 1);
        Some(legs[..front + 1 + legs.len() - back].concat())
    }
}

//! Many routes on one maze.

mod corners;
mod forest;
mod graph;
mod landmarks;
mod pieces;

use self::{forest::Forest, graph::Graph, pieces::Pieces};
use crate::{
    error::Error,
    grid::{Grid, position::Position},
    maze::{Maze, Unit, board::with_board, path::Path},
    observer::Reporter,
    solve::{AStar, Outcome, Solution, Target, astar_strategy},
    terrain::{
        best_first::BestFirst, ground::with_ground, jump::JumpSearch, lines::Lines, moves::Moves,
    },
};

/// An index takes about as long to build as so many searches without one.
const QUERIES_FOR_INDEX: u64 = 16;
/// And its landmarks, as so many searches with it.
const QUERIES_FOR_LANDMARKS: u64 = 128;

/// Finds cheapest routes between any two places of one maze, by its moves and costs.
///
/// It has a maze of its own, so it can be stored anywhere, and it builds an index once enough
/// queries have come or been [announced](Router::prepare) to repay that.
///
/// ```
/// use wallhug_core::{Recipe, Router};
///
/// let maze = Recipe::new(2, 1).generate()?;
/// let mut router = Router::new(&maze);
/// assert_eq!(router.route((0, 0), (1, 0))?.steps(), Some(1));
/// router.maze_mut().close((0, 0).into(), (1, 0).into())?;
/// assert_eq!(router.route((0, 0), (1, 0))?.steps(), None);
/// # Ok::<(), wallhug_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Router {
    maze: Maze,
    known: Known,
}

/// All that has been worked out since the maze last changed.
#[derive(Clone, Debug, Default)]
struct Known {
    queries: u64,
    index: Option<Index>,
    pieces: Pieces,
    /// The memory of each kind of search that needs no index.
    plain: Option<AStar>,
    jumping: Option<JumpSearch>,
    weighted: Option<BestFirst>,
}

#[derive(Clone, Debug)]
enum Index {
    Forest(Forest),
    Graph(Box<Graph>),
    /// No index suits the maze.
    None,
}

impl Router {
    /// A router for a copy of a maze.
    pub fn new(maze: &Maze) -> Self {
        Self { maze: maze.clone(), known: Known::default() }
    }

    /// Its maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Its maze, to change. The index is dropped.
    pub fn maze_mut(&mut self) -> &mut Maze {
        self.known = Known::default();
        &mut self.maze
    }

    /// Takes over the walls and terrain of a maze that is kept elsewhere, if they have changed.
    pub fn follow(&mut self, maze: &Maze) {
        if !self.maze.has_same_ground(maze) {
            self.maze_mut().clone_from(maze);
        }
    }

    /// Announces so many queries, and builds whatever index they repay.
    pub fn prepare(&mut self, queries: u64) {
        let (maze, known) = (&self.maze, &mut self.known);
        let queries = known.queries.saturating_add(queries);
        if queries >= QUERIES_FOR_INDEX {
            let index = known.index.get_or_insert_with(|| Index::new(maze));
            if let (Index::Graph(graph), QUERIES_FOR_LANDMARKS..) = (index, queries) {
                graph.add_landmarks();
            }
        }
    }

    /// A cheapest route. It is an error for either end to be outside the maze or in a wall.
    pub fn route(
        &mut self,
        from: impl Into<Position>,
        to: impl Into<Position>,
    ) -> Result<Solution, Error> {
        let (from, to) = (self.maze.check(from.into())?, self.maze.check(to.into())?);
        let layout = self.maze.layout;
        let (ways, visited) = match self.known.pieces.are_apart(layout.cell(from), layout.cell(to))
        {
            true => (None, 0),
            false => self.search(from, to),
        };
        if ways.is_none() && visited > 0 {
            with_ground!(self.maze, ground => self.known.pieces.add(ground, layout.cell(from)));
        }
        let outcome = if ways.is_some() { Outcome::Solved } else { Outcome::Unreachable };
        Ok(Solution {
            outcome,
            path: Path::new(&self.maze, from, ways.unwrap_or_default()),
            visited,
        })
    }

    /// The ways of a route, and how many places it took a look at.
    fn search(&mut self, from: Position, to: Position) -> (Option<Vec<u8>>, u64) {
        self.prepare(1);
        self.known.queries += 1;
        let (maze, Known { index, plain, jumping, weighted, .. }) = (&self.maze, &mut self.known);
        let (start, goal) = (maze.layout.cell(from), maze.layout.cell(to));
        match index {
            _ if maze.is_water(from) != maze.is_water(to) => (None, 0),
            Some(Index::Forest(forest)) => {
                let ways = forest.route(start, goal);
                let visited = ways.as_ref().map_or(0, |ways| ways.len() as u64 + 1);
                (ways, visited)
            }
            _ if maze.has_costs() || maze.is_water(from) => with_ground!(maze, ground => {
                let grid = ground.board.grid;
                let search = weighted.get_or_insert_with(|| BestFirst::new(grid));
                let strategy = astar_strategy(grid, maze.moves(), Target::around(&[to]));
                let end = search.run(ground, &[start], strategy, |cell| cell == goal, &mut Reporter::new(grid, &mut ()));
                (end.continue_value().flatten().map(|end| search.route_to(grid, end)), search.visited)
            }),
            Some(Index::Graph(graph)) => graph.route(from, to),
            _ if maze.moves() != Moves::Straight => {
                let size = [maze.width(), maze.height()];
                let search = jumping.get_or_insert_with(|| {
                    JumpSearch::new(Lines::floor(maze, false), size, maze.moves())
                });
                (search.route(from, &[to], &mut ()).continue_value().flatten(), search.visited)
            }
            _ => with_board!(maze, board => {
                let (search, target) = (plain.get_or_insert_with(|| AStar::new(board.grid)), Target::around(&[to]));
                let estimate = |_, at| target.estimate_on(board.grid, at);
                (search.route(board, board.grid.cell(from), estimate, |cell| cell == goal), search.visits().len() as u64)
            }),
        }
    }
}

impl Index {
    fn new(maze: &Maze) -> Self {
        // A king cuts corners, so its routes need not follow the trees.
        let forest =
            (maze.moves() != Moves::King).then(|| with_board!(maze, board => Forest::new(board)));
        match forest.flatten() {
            Some(forest) => Self::Forest(forest),
            None if maze.unit == Unit::Tile && !maze.has_costs() => {
                Self::Graph(Graph::new(maze).into())
            }
            None => Self::None,
        }
    }
}

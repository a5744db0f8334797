//! The solvers: a file each, all working on a [`Task`].

mod astar;
mod bfs;
mod dead_end_fill;
mod dfs;
mod dijkstra;
mod flood_fill;
mod greedy;
mod hand;
mod jps;
mod on_cells;
mod pledge;
mod tremaux;
mod visitor;
mod walk;

pub(crate) use self::astar::{AStar, Target, strategy as astar_strategy};

use crate::{
    error::Error,
    grid::{Cell, Grid, Side, layout::Shape, position::Hand},
    maze::{
        Maze, Unit,
        board::{Board, with_board},
        path::Path,
        widen::wide_size,
    },
    named_enum,
    observer::{Action, Event, Flow, Observer, Reporter},
    terrain::{
        Terrain,
        best_first::{BestFirst, Strategy},
        ground::Ground,
        moves::{Moves, Weight},
    },
};

named_enum! {
    /// A way to get from the start to a goal. Every one of them ends, on any maze.
    pub enum Solver {
        /// Walks with its right hand on the wall.
        RightHand = "right-hand",
        /// Walks with its left hand on the wall.
        LeftHand = "left-hand",
        /// Walks one way, and follows walls only until its turns cancel out.
        Pledge = "pledge",
        /// Walks and marks its passages; always arrives.
        Tremaux = "tremaux",
        /// Walks the shortest way past the walls it has seen; always arrives.
        FloodFill = "flood-fill",
        /// Depth-first search: some route.
        Dfs = "dfs",
        /// Breadth-first search: a shortest route.
        Bfs = "bfs",
        /// A* search: a cheapest route, looking toward the goal first.
        AStar = "astar",
        /// Fills dead ends until the route is left: a shortest one.
        DeadEndFill = "dead-end-fill",
        /// Dijkstra's algorithm: a cheapest route, looking in every direction alike.
        Dijkstra = "dijkstra",
        /// Heads for the goal, whatever that costs: some route.
        Greedy = "greedy",
        /// Jump point search: a shortest route over even ground, visiting only where it may turn.
        Jps = "jps",
    }
}

impl Solver {
    /// Whether it moves through the maze like a person, so that its path holds every move made.
    pub fn is_walker(self) -> bool {
        !self.knows_terrain() && !matches!(self, Self::Dfs | Self::Bfs | Self::DeadEndFill)
    }

    /// Whether it honours a maze's moves and costs. The others make straight moves, and ignore costs.
    pub fn knows_terrain(self) -> bool {
        matches!(self, Self::AStar | Self::Dijkstra | Self::Greedy | Self::Jps)
    }

    /// Whether its route is always a cheapest one in a maze.
    pub fn is_exact_in(self, maze: &Maze) -> bool {
        matches!(self, Self::AStar | Self::Dijkstra | Self::Jps)
            || (matches!(self, Self::Bfs | Self::DeadEndFill) && !maze.has_costs())
    }

    /// The hand that it keeps on the wall all the way, if it is a wall follower.
    pub fn hand(self) -> Option<Hand> {
        Hand::ALL.iter().copied().find(|hand| hand.solver() == self)
    }
}

named_enum! {
    /// How a solver's run ended.
    pub enum Outcome {
        /// It reached a goal.
        Solved = "solved",
        /// No route exists.
        Unreachable = "unreachable",
        /// A route exists, but this solver circles without finding it.
        Looped = "looped",
    }
}

/// What a solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether it arrived.
    pub outcome: Outcome,
    /// A search's route, or all of a walker's moves, even if it did not arrive.
    pub path: Path,
    /// The number of different places that it looked at.
    pub visited: u64,
}

impl Solution {
    /// A result that was stored.
    pub fn new(outcome: Outcome, path: Path, visited: u64) -> Self {
        Self { outcome, path, visited }
    }

    /// The path, if it leads to a goal.
    pub fn route(&self) -> Option<&Path> {
        (self.outcome == Outcome::Solved).then_some(&self.path)
    }

    /// The number of moves to the goal, if it was reached.
    pub fn steps(&self) -> Option<u64> {
        self.route().map(Path::steps)
    }
}

impl Maze {
    /// Runs a solver. The only errors are those of [`Maze::check_solver`].
    pub fn solve(&self, solver: Solver) -> Result<Solution, Error> {
        Ok(self.solve_observed(solver, &mut ())?.expect("only an observer can stop a solver"))
    }

    /// Like [`Maze::solve`], reporting each step; `None` if the observer stops it.
    pub fn solve_observed(
        &self,
        solver: Solver,
        observer: &mut impl Observer,
    ) -> Result<Option<Solution>, Error> {
        self.check_solver(solver)?;
        Ok(with_board!(self, board => self.run(board, solver, observer)).continue_value())
    }

    /// Whether a solver can work on this shape, with these moves and costs.
    pub fn check_solver(&self, solver: Solver) -> Result<(), Error> {
        if self.moves() != Moves::Straight && !solver.knows_terrain() {
            return Err(Error::OnlyStraight { solver: solver.name(), moves: self.moves().name() });
        }
        if solver == Solver::Jps && (self.has_costs() || self.tiles().is_none()) {
            return Err(Error::Unsupported(
                "jps needs squares, even costs and no tunnels; use astar or dijkstra",
            ));
        }
        if solver == Solver::Jps && self.unit == Unit::Cell {
            wide_size([self.width(), self.height()], 1)?;
        }
        if solver == Solver::Pledge && self.layout.shape() == Shape::Circle {
            return Err(Error::Unsupported(
                "pledge holds one compass heading, and rings have none; use another solver",
            ));
        }
        if solver == Solver::Pledge && self.is_weave() {
            return Err(Error::Unsupported(
                "pledge counts its turns round a wall, which fails where passages cross; use another solver",
            ));
        }
        Ok(())
    }

    /// The plainest solver that gives a cheapest route here.
    pub fn exact_solver(&self) -> Solver {
        match self.moves() {
            _ if self.has_costs() => Solver::AStar,
            Moves::Straight => Solver::Bfs,
            Moves::Octile | Moves::King => Solver::Jps,
        }
    }

    /// A shortest route from the start to the nearest goal, if there is one. Where there are costs
    /// or diagonals, it is a cheapest one.
    pub fn shortest_route(&self) -> Option<Path> {
        // In a tree there is one route to a goal, and depth-first search finds it sooner.
        let has_one_route = self.is_tree && self.goals.len() == 1 && !self.has_terrain();
        let solution =
            self.solve(if has_one_route { Solver::Dfs } else { self.exact_solver() }).ok()?;
        (solution.outcome == Outcome::Solved).then_some(solution.path)
    }

    fn run<G: Grid, O: Observer>(
        &self,
        board: Board<G>,
        solver: Solver,
        observer: &mut O,
    ) -> Flow<Solution> {
        let grid = board.grid;
        let goals: Vec<_> = self.goals.iter().map(|&goal| grid.cell(goal)).collect();
        let (start, facing) = (grid.cell(self.start), G::side_facing(self.facing()));
        let on_cells = (solver == Solver::Bfs).then(|| on_cells::bfs(self, observer)).flatten();
        let (terrain, target) = (self.terrain(), || Target::around(&self.goals));
        let task = Task {
            board,
            start,
            facing,
            goals: Goals::new(&goals),
            report: Reporter::new(grid, observer),
        };
        let found = match solver {
            Solver::RightHand => hand::solve(task, Hand::Right),
            Solver::LeftHand => hand::solve(task, Hand::Left),
            Solver::Pledge => pledge::solve(task),
            Solver::Tremaux => tremaux::solve(task),
            Solver::FloodFill => flood_fill::solve(task, &self.layout),
            Solver::Dfs => dfs::solve(task),
            Solver::Bfs => on_cells.unwrap_or_else(|| bfs::solve(task)),
            Solver::AStar if self.has_terrain() => {
                task.best_first(terrain, astar::strategy(grid, terrain.moves, target()))
            }
            Solver::AStar => astar::solve(task, target()),
            Solver::Dijkstra => dijkstra::solve(task, terrain),
            Solver::Greedy => greedy::solve(task, terrain, target()),
            Solver::Jps => jps::solve(self, observer),
            Solver::DeadEndFill => dead_end_fill::solve(task),
        }?;
        let can_loop = solver.hand().is_some() || solver == Solver::Pledge;
        let outcome = match found.arrived {
            true => Outcome::Solved,
            false if can_loop && self.shortest_route().is_some() => Outcome::Looped,
            false => Outcome::Unreachable,
        };
        let path = Path::new(self, self.start, found.sides);
        if O::LISTENS && !solver.is_walker() {
            for (from, to) in path.moves() {
                let why = "trace the route that the search found";
                observer.observe(Event::step(Action::Route, from, to, why))?;
            }
        }
        Flow::Continue(Solution { outcome, path, visited: found.visited })
    }
}

/// What a solver works with.
struct Task<'a, G, O> {
    board: Board<'a, G>,
    start: Cell,
    facing: Side,
    goals: Goals<'a>,
    report: Reporter<'a, G, O>,
}

impl<G: Grid, O: Observer> Task<'_, G, O> {
    fn best_first(
        mut self,
        terrain: &Terrain,
        strategy: Strategy<impl Fn(Cell, Weight) -> Weight>,
    ) -> Flow<Found> {
        let (grid, ground) = (self.board.grid, Ground { board: self.board, terrain });
        let mut search = BestFirst::new(grid);
        let end = search.run(
            ground,
            &[self.start],
            strategy,
            |cell| self.goals.contains(cell),
            &mut self.report,
        )?;
        Flow::Continue(Found::new(end.map(|end| search.route_to(grid, end)), search.visited))
    }
}

/// What it gives back.
struct Found {
    arrived: bool,
    sides: Vec<u8>,
    visited: u64,
}

impl Found {
    fn new(route: Option<Vec<u8>>, visited: u64) -> Self {
        Self { arrived: route.is_some(), sides: route.unwrap_or_default(), visited }
    }
}

/// Goal cells in rising order. One comparison rules out nearly every other cell.
#[derive(Clone, Copy)]
struct Goals<'a> {
    cells: &'a [Cell],
    first: Cell,
    span: usize,
}

impl<'a> Goals<'a> {
    fn new(cells: &'a [Cell]) -> Self {
        Self { cells, first: cells[0], span: cells[cells.len() - 1] - cells[0] }
    }

    #[inline(always)]
    fn contains(self, cell: Cell) -> bool {
        cell.wrapping_sub(self.first) <= self.span && self.cells.binary_search(&cell).is_ok()
    }
}

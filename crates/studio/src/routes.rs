//! Many routes on one maze.

use wallhug_core::{Maze, Moves, Router, Solution, Solver};
use wallhug_formats::Query;

use crate::{error::Error, report::solve::SolveReport};

/// Answers one query after another on the same maze.
pub struct Routes {
    solver: Solver,
    router: Router,
    /// Whether the router answers. Any other solver runs on its maze, whose ends are moved.
    is_routed: bool,
}

impl Routes {
    /// Readies for so many queries. The searches that give a cheapest route share a [`Router`],
    /// which is quicker than any of them.
    pub fn new(maze: &Maze, solver: Solver, queries: u64) -> Result<Self, Error> {
        maze.check_solver(solver)?;
        let (mut router, is_routed) =
            (Router::new(maze), solver.is_exact_in(maze) && solver != Solver::DeadEndFill);
        router.prepare(if is_routed { queries } else { 0 });
        Ok(Self { solver, router, is_routed })
    }

    /// Runs the solver between the query's ends.
    pub fn answer(&mut self, query: &Query) -> Result<Solution, Error> {
        let actual = [self.router.maze().width(), self.router.maze().height()];
        if let Some(wanted) = query.map_size.filter(|&wanted| wanted != actual) {
            return Err(Error::OtherMap { wanted, actual });
        } else if self.is_routed {
            return Ok(self.router.route(query.from, query.to)?);
        }
        let maze = self.router.maze_mut();
        maze.set_start(query.from)?;
        maze.set_goals([query.to])?;
        Ok(maze.solve(self.solver)?)
    }

    /// The report on the query that was answered last. A scenario's length holds only for octile
    /// moves over even ground.
    pub fn report<'a>(&'a self, query: &'a Query, solution: &'a Solution) -> SolveReport<'a> {
        let maze = self.router.maze();
        let expected =
            query.expected.filter(|_| maze.moves() == Moves::Octile && !maze.has_costs());
        SolveReport::new(maze, self.solver, solution).for_query(query, expected)
    }
}

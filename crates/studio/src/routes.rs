//! Many routes on one maze.

use wallhug_core::{Maze, Router, Solution, Solver};
use wallhug_formats::Query;

use crate::{error::Error, report::solve::SolveReport};

/// Answers one query after another on the same maze.
pub struct Routes<'a> {
    maze: &'a Maze,
    solver: Solver,
    finder: Finder<'a>,
}

enum Finder<'a> {
    Shortest(Router<'a>),
    /// Any other solver runs on a copy of the maze whose ends are moved.
    Solver(Maze),
}

impl<'a> Routes<'a> {
    /// Breadth-first search and A* share a [`Router`], which is quicker than either.
    pub fn new(maze: &'a Maze, solver: Solver) -> Self {
        let finder = if matches!(solver, Solver::Bfs | Solver::AStar) {
            Finder::Shortest(Router::new(maze))
        } else {
            Finder::Solver(maze.clone())
        };
        Self { maze, solver, finder }
    }

    /// Runs the solver between the query's ends.
    pub fn answer(&mut self, query: &Query) -> Result<Solution, Error> {
        let actual = [self.maze.width(), self.maze.height()];
        if let Some(wanted) = query.map_size.filter(|&wanted| wanted != actual) {
            return Err(Error::OtherMap { wanted, actual });
        }
        Ok(match &mut self.finder {
            Finder::Shortest(router) => router.route(query.from, query.to)?,
            Finder::Solver(maze) => {
                maze.set_start(query.from)?;
                maze.set_goals([query.to])?;
                maze.solve(self.solver)?
            }
        })
    }

    /// The report on the query that was answered last.
    pub fn report<'b>(&'b self, query: &'b Query, solution: &'b Solution) -> SolveReport<'b> {
        let maze = match &self.finder {
            Finder::Shortest(_) => self.maze,
            Finder::Solver(moved) => moved,
        };
        SolveReport::new(maze, self.solver, solution)
            .between(query.from, std::slice::from_ref(&query.to))
    }
}

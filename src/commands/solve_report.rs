//! Prints a solver's run.

use std::io::{self, Write};

use wallhug_core::{Maze, Outcome, Solution, Solver};
use wallhug_studio::report::SolveReport;

use crate::{
    output::Output,
    source::{Loaded, Name},
    terminal,
};

/// A maze of 32 cells, the largest of a contest, is still worth scrolling through.
const MOST_ROWS: u32 = 65;

/// Whether a maze is worth printing beside its result.
pub(super) fn fits(maze: &Maze) -> bool {
    maze.tiles()
        .is_some_and(|tiles| tiles.width() <= terminal::columns() && tiles.height() <= MOST_ROWS)
}

/// How results are printed.
#[derive(Clone, Copy)]
pub(super) struct Printer {
    /// Without one, the plainest that gives a cheapest route.
    pub solver: Option<Solver>,
    pub json: bool,
    pub path: bool,
}

impl Printer {
    pub fn solver_for(self, maze: &Maze) -> Solver {
        self.solver.unwrap_or(maze.exact_solver())
    }

    /// Calls back with the report on a run.
    pub fn report<T>(
        self,
        loaded: &Loaded,
        solution: &Solution,
        print: impl FnOnce(&SolveReport) -> T,
    ) -> T {
        let maze = &loaded.entry.maze;
        let picture =
            loaded.picture().filter(|_| self.path && solution.outcome != Outcome::Unreachable);
        let pixels = picture.and_then(|picture| picture.pixels(maze, &solution.path).ok());
        let mut report =
            self.detailed(SolveReport::new(maze, self.solver_for(maze), solution), loaded);
        report.pixels = pixels.as_deref();
        print(&report)
    }

    /// Adds how the maze was read, and the path if that was asked for.
    pub fn detailed<'a>(self, mut report: SolveReport<'a>, loaded: &'a Loaded) -> SolveReport<'a> {
        (report.lists_path, report.read_as) = (self.path, loaded.read_as());
        report
    }

    pub fn words(
        self,
        name: &Name,
        loaded: &Loaded,
        solution: &Solution,
        shows_maze: bool,
        out: &mut Output,
    ) -> io::Result<()> {
        let maze = &loaded.entry.maze;
        if shows_maze && fits(maze) {
            write!(out, "{}", maze.display(&solution.path))?;
        }
        self.report(loaded, solution, |report| write!(out, "{}\n{report}", loaded.summary(name)))
    }
}

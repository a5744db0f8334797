//! Prints a solver's run.

use std::io::{self, Write};

use wallhug_core::{Maze, Solution, Solver};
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

    pub fn report<'a>(self, loaded: &'a Loaded, solution: &'a Solution) -> SolveReport<'a> {
        self.detailed(
            SolveReport::new(&loaded.entry.maze, self.solver_for(&loaded.entry.maze), solution),
            loaded,
        )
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
        write!(out, "{}\n{}", loaded.summary(name), self.report(loaded, solution))
    }
}

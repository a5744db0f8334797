//! What `solve` prints.

use std::io::{self, Write};

use serde::Serialize;
use wallhug_core::{Maze, Outcome, Path, Solution, Solver};
use wallhug_formats::ReadAs;

use crate::{
    output::Output,
    report,
    source::{Loaded, Name},
};

/// How results are printed.
#[derive(Clone, Copy)]
pub(super) struct Printer {
    pub solver: Solver,
    pub json: bool,
    pub path: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    solver: &'static str,
    start: [u32; 2],
    goals: Vec<[u32; 2]>,
    outcome: &'static str,
    steps: Option<u64>,
    visited: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Option<Positions<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    read_as: Option<&'a ReadAs>,
}

struct Positions<'a>(&'a Path);

impl Serialize for Positions<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.positions().map(<[u32; 2]>::from))
    }
}

impl Printer {
    fn explanation(self, maze: &Maze, solution: &Solution) -> Option<String> {
        let hand = self.solver.hand().filter(|_| solution.outcome == Outcome::Looped)?;
        Some(maze.explain(hand)?.to_string())
    }

    pub fn json(
        self,
        (name, loaded): (&Name, &Loaded),
        maze: &Maze,
        (start, goals): ([u32; 2], Vec<[u32; 2]>),
        solution: &Solution,
        out: &mut Output,
    ) -> io::Result<()> {
        let path = Some(&solution.path).filter(|_| solution.outcome != Outcome::Unreachable);
        let line = Line {
            solver: self.solver.name(),
            start,
            goals,
            outcome: solution.outcome.name(),
            steps: path.map(Path::steps),
            visited: solution.visited,
            explanation: self.explanation(maze, solution),
            path: self.path.then(|| path.map(Positions)),
            read_as: loaded.read_as(),
        };
        name.json_line([maze.width(), maze.height()], maze.unit(), line, out)
    }

    /// How a run ended, in a few words.
    pub fn outcome(maze: &Maze, solution: &Solution) -> String {
        let length = maze.describe_steps(solution.path.steps());
        match solution.outcome {
            Outcome::Solved => format!("solved in {length}"),
            Outcome::Looped => format!("looped after {length}, although a route exists"),
            Outcome::Unreachable => "unreachable: no route exists".into(),
        }
    }

    pub fn positions(self, solution: &Solution, out: &mut Output) -> io::Result<()> {
        if self.path && solution.outcome != Outcome::Unreachable {
            write!(out, "path:")?;
            solution.path.positions().try_for_each(|at| write!(out, " {at}"))?;
            writeln!(out)?;
        }
        Ok(())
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
        let fits = |tiles: wallhug_core::Tiles| {
            tiles.width() <= crate::terminal::columns() && tiles.height() <= 65
        };
        if shows_maze && maze.tiles().is_some_and(fits) {
            write!(out, "{}", maze.display(&solution.path))?;
        }
        writeln!(out, "{}", loaded.summary(name))?;
        write!(
            out,
            "{}: {}; {} visited",
            self.solver,
            Self::outcome(maze, solution),
            report::count(solution.visited, maze.unit().name())
        )?;
        match (self.solver.is_walker() || self.solver == Solver::Dfs)
            .then(|| maze.shortest_route())
            .flatten()
        {
            Some(route) => {
                writeln!(out, "\nshortest route: {}", maze.describe_steps(route.steps()))?
            }
            None => writeln!(out)?,
        }
        for line in self.explanation(maze, solution).iter().flat_map(|text| report::wrap(text, 80))
        {
            writeln!(out, "{line}")?;
        }
        self.positions(solution, out)
    }
}

//! What a solver did in a maze.

use std::fmt;

use serde::{Serialize, Serializer};
use wallhug_core::{Explanation, Maze, Outcome, Path, Position, Solution, Solver};
use wallhug_formats::ReadAs;

use super::maze::{Extent, write_explanation};
use crate::words::count;

/// A solver's run. It prints as a few lines.
#[derive(Clone, Copy, Debug)]
pub struct SolveReport<'a> {
    maze: &'a Maze,
    solver: Solver,
    solution: &'a Solution,
    start: Position,
    goals: &'a [Position],
    /// Whether to list every position on the way.
    pub lists_path: bool,
    /// How the maze was read, if it came from a file.
    pub read_as: Option<&'a ReadAs>,
}

impl<'a> SolveReport<'a> {
    /// The report on what `solver` found in `maze`.
    pub fn new(maze: &'a Maze, solver: Solver, solution: &'a Solution) -> Self {
        let (start, goals) = (maze.start(), maze.goals());
        Self { maze, solver, solution, start, goals, lists_path: false, read_as: None }
    }

    pub(crate) fn between(self, start: Position, goals: &'a [Position]) -> Self {
        Self { start, goals, ..self }
    }

    /// How the run ended, in a few words.
    pub fn outcome(&self) -> String {
        let length = self.maze.describe_steps(self.solution.path.steps());
        match self.solution.outcome {
            Outcome::Solved => format!("solved in {length}"),
            Outcome::Looped => format!("looped after {length}, although a route exists"),
            Outcome::Unreachable => "unreachable: no route exists".into(),
        }
    }

    /// The lines that list the path, or nothing if there is none to list.
    pub fn path(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let Some(path) = self.walked().filter(|_| self.lists_path) else { return Ok(()) };
            write!(f, "path:")?;
            path.positions().try_for_each(|at| write!(f, " {at}"))?;
            writeln!(f)?;
            self.letters().iter().try_for_each(|letters| writeln!(f, "letters: {letters}"))
        })
    }

    fn letters(&self) -> Option<String> {
        self.walked().filter(|_| self.lists_path)?.letters()
    }

    fn walked(&self) -> Option<&'a Path> {
        (self.solution.outcome != Outcome::Unreachable).then_some(&self.solution.path)
    }

    fn explanation(&self) -> Option<Explanation> {
        self.maze.explain(self.solver.hand().filter(|_| self.solution.outcome == Outcome::Looped)?)
    }
}

impl fmt::Display for SolveReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { maze, solver, solution, .. } = *self;
        let visited = count(solution.visited, maze.unit().name());
        writeln!(f, "{solver}: {}; {visited} visited", self.outcome())?;
        if (solver.is_walker() || solver == Solver::Dfs)
            && let Some(route) = maze.shortest_route()
        {
            writeln!(f, "shortest route: {}", maze.describe_steps(route.steps()))?;
        }
        self.explanation().iter().try_for_each(|why| write_explanation(why, f))?;
        write!(f, "{}", self.path())
    }
}

impl Serialize for SolveReport<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            extent: Extent,
            solver: Solver,
            start: Position,
            goals: &'a [Position],
            outcome: Outcome,
            steps: Option<u64>,
            visited: u64,
            #[serde(skip_serializing_if = "Option::is_none")]
            explanation: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            path: Option<Option<&'a Path>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            letters: Option<Option<String>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            read_as: Option<&'a ReadAs>,
        }
        let Self { maze, solver, solution, start, goals, lists_path, read_as } = *self;
        let fields = Fields {
            extent: Extent::of(maze),
            solver,
            start,
            goals,
            outcome: solution.outcome,
            steps: self.walked().map(Path::steps),
            visited: solution.visited,
            explanation: self.explanation().map(|why| why.to_string()),
            path: lists_path.then(|| self.walked()),
            letters: (lists_path && maze.tiles().is_some()).then(|| self.letters()),
            read_as,
        };
        fields.serialize(to)
    }
}

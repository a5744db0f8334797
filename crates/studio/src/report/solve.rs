//! What a solver did in a maze.

use std::fmt;

use serde::{Serialize, Serializer};
use wallhug_core::{Cost, Explanation, Maze, Moves, Outcome, Path, Position, Solution, Solver};
use wallhug_formats::{Query, ReadAs};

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
    expected: Option<f64>,
    /// Whether to list every position on the way.
    pub lists_path: bool,
    /// The path in the pixels of the picture that the maze came from.
    pub pixels: Option<&'a [Position]>,
    /// How the maze was read, if it came from a file.
    pub read_as: Option<&'a ReadAs>,
}

impl<'a> SolveReport<'a> {
    /// The report on what `solver` found in `maze`.
    pub fn new(maze: &'a Maze, solver: Solver, solution: &'a Solution) -> Self {
        let (start, goals) = (maze.start(), maze.goals());
        Self {
            maze,
            solver,
            solution,
            start,
            goals,
            expected: None,
            lists_path: false,
            pixels: None,
            read_as: None,
        }
    }

    pub(crate) fn for_query(self, query: &'a Query, expected: Option<f64>) -> Self {
        Self { start: query.from, goals: std::slice::from_ref(&query.to), expected, ..self }
    }

    fn cost(&self) -> Option<Cost> {
        self.walked().map(|path| self.maze.cost_of(path))
    }

    /// Whether a scenario gives another length than the route has.
    pub fn differs(&self) -> bool {
        /// Scenarios are rounded to two decimals or to six digits.
        const SLACK: [f64; 2] = [0.00501, 1e-5];
        let differs = |expected: f64| {
            self.cost()
                .is_none_or(|cost| (cost.value() - expected).abs() > SLACK[0] + SLACK[1] * expected)
        };
        // A scenario has 0 or less for a query without a route.
        self.expected
            .is_some_and(|expected| differs(expected) && (expected > 0.0 || self.cost().is_some()))
    }

    /// How the run ended, in a few words.
    pub fn outcome(&self) -> String {
        let length = length(self.maze, &self.solution.path);
        let outcome = match self.solution.outcome {
            Outcome::Solved => format!("solved in {length}"),
            Outcome::Looped => format!("looped after {length}, although a route exists"),
            Outcome::Unreachable => "unreachable: no route exists".into(),
        };
        match self.expected.filter(|_| self.differs()) {
            Some(expected) => format!("{outcome}, but the scenario says {expected}"),
            None => outcome,
        }
    }

    /// The lines that list the path, or nothing if there is none to list.
    pub fn path(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let Some(path) = self.walked().filter(|_| self.lists_path) else { return Ok(()) };
            write_positions(f, "path", path.positions())?;
            if let Some(pixels) = self.pixels {
                write_positions(f, "pixels", pixels.iter().copied())?;
            }
            self.letters().iter().try_for_each(|letters| writeln!(f, "letters: {letters}"))
        })
    }

    fn letters(&self) -> Option<String> {
        self.walked().filter(|_| self.lists_path)?.letters()
    }

    /// The path, unless no route exists.
    pub fn walked(&self) -> Option<&'a Path> {
        (self.solution.outcome != Outcome::Unreachable).then_some(&self.solution.path)
    }

    /// Why a hand has looped.
    pub fn explanation(&self) -> Option<Explanation> {
        self.maze.explain(self.solver.hand().filter(|_| self.solution.outcome == Outcome::Looped)?)
    }
}

/// A path's steps in words, and its cost where that can be another figure.
fn length(maze: &Maze, path: &Path) -> String {
    let steps = maze.describe_steps(path.steps());
    match maze.weighs_moves() {
        true => format!("{steps} at a cost of {}", maze.cost_of(path)),
        false => steps,
    }
}

impl fmt::Display for SolveReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { maze, solver, solution, .. } = *self;
        let visited = count(solution.visited, maze.unit().name());
        writeln!(f, "{solver}: {}; {visited} visited", self.outcome())?;
        if !solver.is_exact_in(maze)
            && let Some(route) = maze.shortest_route()
        {
            let best = if maze.weighs_moves() { "cheapest" } else { "shortest" };
            writeln!(f, "{best} route: {}", length(maze, &route))?;
        }
        self.explanation().iter().try_for_each(|why| write_explanation(why, f))?;
        write!(f, "{}", self.path())
    }
}

/// A line with a name, and then every position.
pub(super) fn write_positions(
    f: &mut fmt::Formatter<'_>,
    name: &str,
    mut positions: impl Iterator<Item = Position>,
) -> fmt::Result {
    write!(f, "{name}:")?;
    positions.try_for_each(|at| write!(f, " {at}"))?;
    writeln!(f)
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
            cost: Option<Cost>,
            #[serde(skip_serializing_if = "Option::is_none")]
            expected: Option<f64>,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            differs: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            moves: Option<Moves>,
            visited: u64,
            #[serde(skip_serializing_if = "Option::is_none")]
            explanation: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            path: Option<Option<&'a Path>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            pixels: Option<&'a [Position]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            letters: Option<Option<String>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            read_as: Option<&'a ReadAs>,
        }
        let Self { maze, solver, solution, start, goals, expected, lists_path, pixels, read_as } =
            *self;
        let fields = Fields {
            extent: Extent::of(maze),
            solver,
            start,
            goals,
            outcome: solution.outcome,
            steps: self.walked().map(Path::steps),
            cost: self.cost(),
            expected,
            differs: self.differs(),
            moves: Some(maze.moves()).filter(|&moves| moves != Moves::Straight),
            visited: solution.visited,
            explanation: self.explanation().map(|why| why.to_string()),
            path: lists_path.then(|| self.walked()),
            pixels,
            letters: (lists_path && maze.layout().shape() == wallhug_core::Shape::Square)
                .then(|| self.letters()),
            read_as,
        };
        fields.serialize(to)
    }
}

//! The class of a solver's result.

use std::sync::Arc;

use pyo3::{prelude::*, types::PySlice};
use wallhug_core::{Path, Position, Solver};
use wallhug_formats::{Entry, Format};
use wallhug_studio::report::SolveReport;

use crate::{
    arrays::{Array, of_positions},
    failure::Result,
    helper,
    keywords::Keywords,
    maze::Maze,
    save,
};

/// What a solver found. Lengths and positions are in the maze's unit.
#[pyclass(frozen, module = "wallhug")]
pub struct Solution {
    pub entry: Arc<Entry>,
    /// The start and the goal, where many routes share a maze that has others.
    pub ends: Option<[Position; 2]>,
    pub solver: Solver,
    pub found: wallhug_core::Solution,
}

impl Solution {
    fn report(&self) -> SolveReport<'_> {
        SolveReport::new(&self.entry.maze, self.solver, &self.found)
    }

    fn walked(&self) -> Option<&Path> {
        self.report().walked()
    }

    /// The maze with this result's ends, and what a format keeps of its path.
    fn drawn(&self, format: Format) -> Result<Entry> {
        let mut entry = Entry::clone(&self.entry);
        if let Some([start, goal]) = self.ends {
            entry.maze.set_start(start)?;
            entry.maze.set_goals([goal])?;
            entry.origin = None;
        }
        entry.route = format.route_to_keep(&entry.maze, self.found.clone());
        Ok(entry)
    }
}

#[pymethods]
impl Solution {
    /// The solver's name.
    #[getter]
    fn solver(&self) -> &'static str {
        self.solver.name()
    }

    /// "solved"; "unreachable" if no route exists; "looped" if one does, and this solver circles.
    #[getter]
    fn outcome(&self) -> &'static str {
        self.found.outcome.name()
    }

    /// The number of moves made; None if no route exists.
    #[getter]
    fn steps(&self) -> Option<u64> {
        self.walked().map(Path::steps)
    }

    /// What those moves cost.
    #[getter]
    fn cost(&self) -> Option<f64> {
        self.walked().map(|path| self.entry.maze.cost_of(path).value())
    }

    /// The number of places that the solver looked at.
    #[getter]
    fn visited(&self) -> u64 {
        self.found.visited
    }

    /// The moves as U, R, D and L, if the cells are square and no move is diagonal.
    #[getter]
    fn letters(&self) -> Option<String> {
        self.walked()?.letters()
    }

    /// Every position, the start included: N×2, x and then y. It is empty if no route exists.
    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> Array<'py, i32> {
        match self.walked() {
            Some(path) => of_positions(py, path.positions()),
            None => of_positions(py, std::iter::empty()),
        }
    }

    /// The path as `(rows, columns)`, so that `array[solution.index]` gives its places.
    #[getter]
    fn index<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
        let path = self.path(py);
        Ok((path.get_item((PySlice::full(py), 1))?, path.get_item((PySlice::full(py), 0))?))
    }

    /// Why a wall follower has looped.
    #[getter]
    fn explanation(&self) -> Option<String> {
        self.report().explanation().map(|why| why.to_string())
    }

    /// This run as a GIF, with a frame every `tick` milliseconds.
    #[pyo3(signature = (*, tick=100.0, cell_size=None))]
    fn animate<'py>(
        &self,
        py: Python<'py>,
        tick: f64,
        cell_size: Option<i128>,
    ) -> Result<Bound<'py, PyAny>> {
        save::animate(py, self.drawn(Format::Png)?.into(), vec![self.solver], tick, cell_size)
    }

    /// Write the maze with this path drawn in. The keywords are those of `Maze.save`.
    #[pyo3(signature = (path, format=None, **options))]
    fn save(
        &self,
        path: &Bound<PyAny>,
        format: Option<&str>,
        options: Option<&Keywords>,
    ) -> Result<()> {
        let format = save::format_of(path, format)?;
        save::write(vec![self.drawn(format)?.into()], path, format, options)
    }

    fn _repr_svg_(&self) -> Result<Option<String>> {
        Ok(save::preview(&self.drawn(Format::Svg)?, Format::Svg)?
            .and_then(|file| String::from_utf8(file).ok()))
    }

    fn _repr_png_(&self) -> Result<Option<Vec<u8>>> {
        save::preview(&self.drawn(Format::Png)?, Format::Png)
    }

    fn __str__(&self) -> Result<String> {
        let Entry { maze, route, .. } = self.drawn(Format::Text)?;
        Ok(maze.display(&route).to_string())
    }

    fn __repr__(&self) -> String {
        format!("<Solution: {}, {}>", self.solver, self.report().outcome())
    }

    fn __eq__(&self, other: &Self) -> bool {
        (self.solver, &self.found) == (other.solver, &other.found)
            && (self.ends.is_some() || other.ends.is_some() || self.entry.maze == other.entry.maze)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<(Bound<'py, PyAny>, (Maze, String))> {
        let wallhug_core::Solution { outcome, path, visited, .. } = &self.found;
        let state = serde_json::to_string(&(self.solver, outcome, path, visited))?;
        Ok((
            helper(py, "_wallhug", "_restore_solution")?,
            (self.drawn(Format::Json)?.into(), state),
        ))
    }
}

#[pyfunction(name = "_restore_solution")]
pub fn restore_solution(maze: &Maze, state: &str) -> Result<Solution> {
    let (solver, outcome, positions, visited): (_, _, Vec<Position>, _) =
        serde_json::from_str(state)?;
    let path = maze.0.maze.path_through(positions.into_iter().skip(1))?;
    Ok(Solution {
        entry: maze.0.clone(),
        ends: None,
        solver,
        found: wallhug_core::Solution::new(outcome, path, visited),
    })
}

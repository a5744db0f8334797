//! The class of a maze.

use std::sync::Arc;

use pyo3::{
    prelude::*,
    types::{PyBytes, PyString, PyTuple},
};
use wallhug_core::{Legend, Position, Router, Solver, Tiles};
use wallhug_formats::{Entry, Format};
use wallhug_judge::Checker;
use wallhug_studio::report::{AnalysisReport, CheckReport, describe};

use crate::{
    arrays::{self, Array, Grid, array},
    failure::{Result, value_error},
    helper,
    keywords::Keywords,
    save,
    solution::Solution,
    work,
};

type Argument<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// A maze with a start and at least one goal. It never changes.
///
/// Positions are `(x, y)` in its `unit`: cells for a generated maze, and tiles for an array.
/// `as_tiles()` turns the one into the other.
#[pyclass(frozen, module = "wallhug")]
pub struct Maze(pub Arc<Entry>);

impl<T: Into<Entry>> From<T> for Maze {
    fn from(entry: T) -> Self {
        Self(Arc::new(entry.into()))
    }
}

fn place(maze: &mut wallhug_core::Maze, start: Argument, goal: Argument) -> Result<()> {
    if let Some(start) = start {
        maze.set_start(arrays::position(start, "start")?)?;
    }
    goal.map_or(Ok(()), |goal| Ok(maze.set_goals(arrays::positions(goal, "goal")?)?))
}

fn tiles(entry: &Entry) -> Result<Tiles<'_>> {
    entry.maze.tiles().ok_or_else(|| value_error("only a square maze without tunnels has tiles"))
}

impl Maze {
    fn cells(&self) -> u64 {
        self.0.maze.layout().cell_count()
    }

    /// This maze, with whichever of these are given.
    fn changed(&self, moves: Option<&str>, start: Argument, goal: Argument) -> Result<Arc<Entry>> {
        if moves.is_none() && start.is_none() && goal.is_none() {
            return Ok(self.0.clone());
        }
        let mut maze = self.0.maze.clone();
        moves.map_or(Ok(()), |moves| maze.set_moves(moves.parse()?))?;
        place(&mut maze, start, goal)?;
        Ok(Arc::new(maze.into()))
    }

    /// A value for each place, as `[y, x]`. A circle's rings are padded to the longest.
    fn grid<'py, T: numpy::Element + 'static>(
        py: Python<'py>,
        entry: Arc<Entry>,
        bytes: u64,
        fill: impl FnOnce(&wallhug_core::Maze, std::ops::Range<u32>, u32) -> Result<Vec<T>>
        + Send
        + 'static,
    ) -> Result<Array<'py, T>> {
        let (rows, columns) =
            (entry.maze.height(), entry.maze.layout().row_len(entry.maze.height() - 1));
        let size = u64::from(rows) * u64::from(columns);
        let values = work::run(py, [size, bytes], move |_| fill(&entry.maze, 0..rows, columns))?;
        Ok(array(py, &[rows as usize, columns as usize], values))
    }
}

#[pymethods]
impl Maze {
    /// A tile map from an array of integers or booleans, in which `walls[y, x]` is true for a wall.
    ///
    /// `start` and `goal` are `(x, y)`, by default the floor nearest the top left and the bottom
    /// right. `goal` may be a list. `costs[y, x]` is what it costs to enter a tile, from 1 to 255.
    #[staticmethod]
    #[pyo3(signature = (walls, start=None, goal=None, costs=None))]
    fn from_array(
        walls: &Bound<PyAny>,
        start: Argument,
        goal: Argument,
        costs: Argument,
    ) -> Result<Self> {
        let walls = Grid::new(walls, "walls")?;
        let mut maze = wallhug_core::Maze::from_floor(walls.bitmap(|tile| tile == 0)?)?;
        if let Some(costs) = costs.map(|costs| Grid::new(costs, "costs")).transpose()? {
            if costs.size != walls.size {
                return Err(value_error("costs must have the shape of walls"));
            }
            maze.set_costs(|at| {
                costs.bytes[at.y as usize * costs.size[0] as usize + at.x as usize]
            })?;
        }
        place(&mut maze, start, goal)?;
        Ok(maze.into())
    }

    /// The number of columns, or of rings.
    #[getter]
    fn width(&self) -> u32 {
        self.0.maze.width()
    }

    /// The number of rows, or of rings.
    #[getter]
    fn height(&self) -> u32 {
        self.0.maze.height()
    }

    /// The shape of its cells: square, hex, triangle or circle.
    #[getter]
    fn shape(&self) -> &'static str {
        self.0.maze.layout().shape().name()
    }

    /// What positions and steps count: cell or tile.
    #[getter]
    fn unit(&self) -> &'static str {
        self.0.maze.unit().name()
    }

    /// The start, as `(x, y)`.
    #[getter]
    fn start(&self) -> (u32, u32) {
        <[u32; 2]>::from(self.0.maze.start()).into()
    }

    /// The goals, each as `(x, y)`.
    #[getter]
    fn goals(&self) -> Vec<(u32, u32)> {
        self.0.maze.goals().iter().map(|at| (at.x, at.y)).collect()
    }

    /// The keywords of `generate` that make it, if it was generated.
    #[getter]
    fn options<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        let mut options = serde_json::to_value(&self.0.origin)?;
        if let Some(options) = options.as_object_mut() {
            let goals = options.remove("goals");
            options.extend(goals.map(|goals| ("goal".into(), goals)));
        }
        Ok(py.import("json")?.call_method1("loads", (options.to_string(),))?)
    }

    /// An array in which `[y, x]` is 1 for a wall. W by H cells are 2H+1 rows of 2W+1 tiles.
    fn tiles<'py>(&self, py: Python<'py>) -> Result<Array<'py, u8>> {
        let entry = self.0.clone();
        // Rows are written a word at a time, so this is a small job for its size.
        let (shape, walls) = work::run(py, [self.cells() / 64, 256], move |_| {
            let tiles = tiles(&entry)?;
            let shape = [tiles.height(), tiles.width()].map(|it| it as usize);
            let mut walls = Vec::with_capacity(shape[0] * shape[1] + 128);
            (0..tiles.height()).for_each(|y| tiles.draw_row(y, Legend::WALLS, &mut walls));
            Ok((shape, walls))
        })?;
        Ok(array(py, &shape, walls))
    }

    /// An array in which `[y, x]` is what it costs to enter a place, and 0 for a wall.
    fn costs<'py>(&self, py: Python<'py>) -> Result<Array<'py, u8>> {
        Self::grid(py, self.0.clone(), 1, |maze, rows, columns| {
            let cost = |at| maze.cost_at(at) * u8::from(maze.contains(at));
            Ok(rows.flat_map(|y| (0..columns).map(move |x| cost(Position::new(x, y)))).collect())
        })
    }

    /// The same maze as a tile map, so that its positions index `tiles()`.
    fn as_tiles(&self) -> Result<Self> {
        Ok(tiles(&self.0)?.to_maze()?.into())
    }

    /// Run a solver; by default, one that gives a cheapest route.
    ///
    /// On a tile map, `moves` is "straight", "octile" or "king". `start` and `goal` take the place
    /// of the maze's own.
    #[pyo3(signature = (solver=None, *, moves=None, start=None, goal=None))]
    fn solve(
        &self,
        py: Python,
        solver: Option<&str>,
        moves: Option<&str>,
        start: Argument,
        goal: Argument,
    ) -> Result<Solution> {
        let entry = self.changed(moves, start, goal)?;
        let solver = solver.map_or(Ok(entry.maze.exact_solver()), str::parse)?;
        // Flood fill searches again at every wall.
        let size = self.cells() * if solver == Solver::FloodFill { 64 } else { 1 };
        let bytes = if solver == Solver::FloodFill {
            0
        } else if solver.knows_terrain() {
            10
        } else {
            2
        };
        work::run(py, [size, bytes], move |mut stop| {
            let found = match size >= work::WATCHED {
                true => entry
                    .maze
                    .solve_observed(solver, &mut stop)?
                    .ok_or_else(|| value_error("stopped"))?,
                false => entry.maze.solve(solver)?,
            };
            Ok(Solution { entry, ends: None, solver, found })
        })
    }

    /// A cheapest route from each of `starts` to the same one of `goals`. Both are N×2, x and then y.
    ///
    /// Many routes share an index, and take far less time than as many calls of `solve`.
    #[pyo3(signature = (starts, goals, *, moves=None))]
    fn routes(
        &self,
        starts: &Bound<PyAny>,
        goals: &Bound<PyAny>,
        moves: Option<&str>,
    ) -> Result<Vec<Solution>> {
        let (py, entry) = (starts.py(), self.changed(moves, None, None)?);
        let (starts, goals) =
            (arrays::positions(starts, "starts")?, arrays::positions(goals, "goals")?);
        if starts.len() != goals.len() {
            return Err(value_error(format!(
                "there are {} starts and {} goals",
                starts.len(),
                goals.len()
            )));
        }
        work::run(py, [work::UNKNOWN.max(self.cells()), 32], move |stop| {
            let (mut router, solver) = (Router::new(&entry.maze), entry.maze.exact_solver());
            router.prepare(starts.len() as u64);
            let route = |(from, to)| {
                stop.check()?;
                Ok(Solution {
                    entry: entry.clone(),
                    ends: Some([from, to]),
                    solver,
                    found: router.route(from, to)?,
                })
            };
            starts.into_iter().zip(goals).map(route).collect()
        })
    }

    /// An array in which `[y, x]` is the cost from the start, and `inf` for a wall or where no route leads.
    ///
    /// `start` may be another position, or a list of which the nearest counts.
    #[pyo3(signature = (start=None, *, moves=None))]
    fn distances<'py>(
        &self,
        py: Python<'py>,
        start: Argument,
        moves: Option<&str>,
    ) -> Result<Array<'py, f64>> {
        let origins = start
            .map_or(Ok(vec![self.0.maze.start()]), |start| arrays::positions(start, "start"))?;
        Self::grid(py, self.changed(moves, None, None)?, 16, move |maze, rows, columns| {
            let (field, mut values) = (
                maze.distances(origins)?,
                Vec::with_capacity(maze.height() as usize * columns as usize),
            );
            for y in rows {
                values.extend(field.row(y));
                values.resize((y as usize + 1) * columns as usize, f64::INFINITY);
            }
            Ok(values)
        })
    }

    /// Count and measure it. The fields are those of `wallhug analyze --json`.
    fn analyze<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        let entry = self.0.clone();
        let json = work::run(py, [self.cells(), 4], move |_| {
            Ok(serde_json::to_string(&AnalysisReport::new(entry.maze.clone(), None))?)
        })?;
        Ok(helper(py, "_types", "Analysis")?.call_method1("_parse", (json,))?)
    }

    /// Grade an answer: letters such as "RRDD", words, positions, or the maze with its route drawn in.
    ///
    /// `expect` is "any", "shortest", "right-hand" or "left-hand". `order` says whether positions are
    /// "xy" or "yx"; without it, the reading that gets further counts.
    #[pyo3(signature = (answer, *, expect="any", order=None))]
    fn check<'py>(
        &self,
        answer: &Bound<'py, PyAny>,
        expect: &str,
        order: Option<&str>,
    ) -> Result<Bound<'py, PyAny>> {
        let (py, entry) = (answer.py(), self.0.clone());
        let checker = Checker {
            expect: expect.parse()?,
            order: order.map(str::parse).transpose()?,
            ..Checker::default()
        };
        let text = match (answer.cast::<PyString>(), answer.cast::<PyBytes>()) {
            (Ok(text), _) => text.to_string_lossy().into_owned().into_bytes(),
            (_, Ok(bytes)) => bytes.as_bytes().into(),
            _ => helper(py, "_convert", "answer_text")?
                .call1((answer,))?
                .extract::<String>()?
                .into_bytes(),
        };
        let json = work::run(py, [self.cells() + text.len() as u64, 4], move |_| {
            let (maze, checked) = (&entry.maze, &checker.check(&entry.maze, text));
            Ok(serde_json::to_string(&CheckReport { maze, checked, read_as: None })?)
        })?;
        Ok(helper(py, "_types", "Grade")?.call_method1("_parse", (json,))?)
    }

    /// A solver's run, or a race of several, as a GIF with a frame every `tick` milliseconds.
    #[pyo3(signature = (*solvers, tick=100.0, cell_size=None))]
    fn animate<'py>(
        &self,
        solvers: &Bound<'py, PyTuple>,
        tick: f64,
        cell_size: Option<i128>,
    ) -> Result<Bound<'py, PyAny>> {
        let names = solvers.extract::<Vec<String>>()?;
        let mut chosen =
            names.iter().map(|name| name.parse()).collect::<std::result::Result<Vec<_>, _>>()?;
        chosen.extend(names.is_empty().then(|| self.0.maze.exact_solver()));
        save::animate(solvers.py(), self.0.clone(), chosen, tick, cell_size)
    }

    /// The contents of a file of a format, such as "png". The keywords are those of `save`.
    #[pyo3(signature = (format, **options))]
    fn to_bytes<'py>(
        &self,
        py: Python<'py>,
        format: &str,
        options: Option<&Keywords>,
    ) -> Result<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(py, &save::encode(py, vec![self.0.clone()], format.parse()?, options)?.0))
    }

    /// Write a file, whole or not at all, in the format of its extension.
    ///
    /// `solution=True` adds a shortest route. The other keywords are the command's, such as `cell_size`.
    #[pyo3(signature = (path, format=None, **options))]
    fn save(
        &self,
        path: &Bound<PyAny>,
        format: Option<&str>,
        options: Option<&Keywords>,
    ) -> Result<()> {
        save::write(vec![self.0.clone()], path, save::format_of(path, format)?, options)
    }

    fn _repr_svg_(&self) -> Result<Option<String>> {
        Ok(save::preview(&self.0, Format::Svg)?.and_then(|file| String::from_utf8(file).ok()))
    }

    fn _repr_png_(&self) -> Result<Option<Vec<u8>>> {
        save::preview(&self.0, Format::Png)
    }

    fn __str__(&self, py: Python) -> Result<String> {
        let entry = self.0.clone();
        work::run(py, [self.cells() / 16, 16 * 12], move |_| Ok(entry.maze.to_string()))
    }

    fn __repr__(&self) -> String {
        format!("<Maze: {}>", describe(&self.0.maze, None).replace('\n', ", "))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.maze == other.0.maze
    }

    fn __hash__(&self) -> u64 {
        self.0.maze.fingerprint()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<(Bound<'py, PyAny>, (String,))> {
        let entry = self.0.clone();
        let state = work::run(py, [self.cells(), 8], move |_| {
            Ok(serde_json::to_string(&(&entry.maze, &entry.origin))?)
        })?;
        Ok((helper(py, "_wallhug", "_restore_maze")?, (state,)))
    }
}

#[pyfunction(name = "_restore_maze")]
pub fn restore_maze(state: &str) -> Result<Maze> {
    let (maze, origin) = serde_json::from_str(state)?;
    Ok(Entry { maze, route: None, origin }.into())
}

//! Mazes and data sets from options.

use std::{
    hash::{BuildHasher, RandomState},
    sync::{Mutex, mpsc},
    thread,
};

use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyDict, PyList, PyTuple},
};
use wallhug_core::{Algorithm, Generator};
use wallhug_formats::{DataSet, Entry};
use wallhug_studio::batch::{Batch, BatchOptions, Plan};

use crate::{
    arrays::{Grid, array},
    failure::{Failure, Result, check_memory, value_error},
    keywords::{Keywords, contents, give, name_of, take},
    maze::Maze,
    work::{self, Stop},
};

fn plan(count: i128, options: Option<&Keywords>, how: Option<&mut BatchOptions>) -> Result<Batch> {
    let mut plan = Plan { count: count.try_into().unwrap_or(0), ..Plan::default() };
    plan.options.seed = RandomState::new().hash_one(()) >> 32;
    let (mask, font) = (take(options, "mask")?, take(options, "font")?);
    match how {
        Some(how) => give(options, &mut [&mut plan, how]),
        None => give(options, &mut [&mut plan]),
    }?;
    if let Some(mask) = mask {
        let is_array = mask.hasattr("__array__")? || mask.is_instance_of::<PyList>();
        let outline = match is_array {
            true => Grid::new(&mask, "mask")?.bitmap(|it| it != 0)?,
            false => {
                let bytes = contents(&mask)?;
                work::run(mask.py(), [work::UNKNOWN, 0], move |_| {
                    Ok(wallhug_formats::read_mask(&bytes)?)
                })?
            }
        };
        (plan.outline, plan.options.mask) = (Some(outline.into()), Some(name_of(&mask, "mask")));
    }
    if let Some(text) = &plan.options.text {
        plan.options.font = font.as_ref().map(|font| name_of(font, "font"));
        plan.outline = Some(
            wallhug_formats::text_mask(text, font.as_ref().map(contents).transpose()?)?.into(),
        );
    } else if font.is_some() {
        return Err(value_error("a font belongs to a text"));
    }
    Ok(plan.batch()?)
}

fn plan_many(count: i128, options: Option<&Keywords>) -> Result<(Batch, BatchOptions)> {
    let mut how = BatchOptions {
        threads: thread::available_parallelism().map_or(1, usize::from),
        ..BatchOptions::default()
    };
    if let Some(files) = take(options, "exclude")? {
        let is_list = files.is_instance_of::<PyList>() || files.is_instance_of::<PyTuple>();
        for file in if is_list { files.extract()? } else { vec![files] } {
            let bytes = contents(&file)?;
            let read = move |_| Ok(wallhug_formats::read_fingerprints(&bytes)?);
            how.filter.excluded.extend(work::run(file.py(), [work::UNKNOWN, 0], read)?);
        }
    }
    let batch = plan(count, options, Some(&mut how))?;
    let [cells, bytes] = effort(batch.generator(*batch.indexes().end()));
    check_memory(cells.saturating_mul(bytes) * batch.count().min(how.threads as u64))?;
    Ok((batch, how))
}

/// The size of a job of one maze, and its bytes for each cell.
fn effort(generator: &Generator) -> [u64; 2] {
    let (recipe, [width, height]) = (generator.recipe(), generator.size().map(u64::from));
    let cells = generator.layout().cell_count().max(width * height);
    let is_wandering = matches!(recipe.algorithm, Algorithm::Wilson | Algorithm::AldousBroder);
    match () {
        () if recipe.difficulty.is_some() => [cells * 16, 6],
        () if recipe.algorithm == Algorithm::Kruskal || recipe.field.is_some() => [cells, 14],
        // A random walk takes the square of a maze's length.
        () if is_wandering => [cells.max(width.max(height).pow(2).min(work::WATCHED)), 2],
        () => [cells, 1],
    }
}

/// Make a maze. The keywords are the command's options, and give the same maze.
///
/// `size` is a number or `(width, height)`. `mask` is a path, bytes, or an array that is true
/// inside the outline. Without a `seed`, one is drawn, and `maze.options` has it.
#[pyfunction]
#[pyo3(signature = (**options))]
pub fn generate(py: Python, options: Option<&Keywords>) -> Result<Maze> {
    let batch = plan(1, options, None)?;
    if batch.count() > 1 {
        return Err(
            PyTypeError::new_err("generate makes one maze; use generate_many or dataset").into()
        );
    }
    let index = *batch.indexes().start();
    let effort @ [cells, _] = effort(batch.generator(index));
    work::run(py, effort, move |mut stop| {
        let generator = batch.generator(index);
        let is_watched = cells >= work::WATCHED && !generator.recipe().algorithm.needs_rows();
        let maze = if is_watched {
            generator.maze_observed(index, &mut stop)
        } else {
            Some(generator.maze(index))
        };
        Ok(Entry {
            maze: maze.ok_or_else(|| value_error("stopped"))?,
            route: None,
            origin: Some(batch.origin(index)),
        }
        .into())
    })
}

/// Make `count` mazes of a seed's sequence, on all cores.
///
/// Beside the keywords of `generate`, it takes `unique`, `steps=(least, most)`, `exclude` and
/// `threads`, sizes such as `"8..30"`, and a list of shapes.
#[pyfunction]
#[pyo3(signature = (count, **options))]
pub fn generate_many(py: Python, count: i128, options: Option<&Keywords>) -> Result<Vec<Maze>> {
    /// What a maze takes beside its cells.
    const OVERHEAD: u64 = 512;
    let (batch, how) = plan_many(count, options)?;
    check_memory(
        batch
            .count()
            .saturating_mul(OVERHEAD + batch.generator(*batch.indexes().end()).cell_count()),
    )?;
    work::run(py, [work::UNKNOWN, 0], move |stop| {
        let mut mazes = Vec::new();
        batch.generate(&how, |_, entry| stop.check().map(|()| mazes.push(entry.into())))?;
        Ok(mazes)
    })
}

/// Make `count` mazes as the arrays of an `.npz`, in a dict. The keywords are those of `generate_many`.
///
/// `tiles[i, y, x]` is 1 for wall, and with `solution=True`, `solution[i, y, x]` is 1 on a shortest
/// route. `start[i]` and `goal[i]` are `(x, y)`. They and `steps[i]` count in tiles.
#[pyfunction]
#[pyo3(signature = (count, **options))]
pub fn dataset<'py>(
    py: Python<'py>,
    count: i128,
    options: Option<&Keywords>,
) -> Result<Option<Bound<'py, PyDict>>> {
    batches(count, count.max(1), options)?.__next__(py)
}

/// The same as `dataset`, `batch_size` mazes at a time. The next batch is made while one is used.
#[pyfunction]
#[pyo3(signature = (count, batch_size, **options))]
pub fn batches(count: i128, batch_size: i128, options: Option<&Keywords>) -> Result<Batches> {
    let (batch, mut how) = plan_many(count, options)?;
    let size = u64::try_from(batch_size)
        .ok()
        .filter(|&it| it > 0)
        .ok_or_else(|| value_error("a batch needs at least one maze"))?;
    let generator = batch.generator(*batch.indexes().start());
    let [width, height] = generator.size().map(|side| u64::from(side) * 2 + 1);
    // Every maze needs its route for its steps, and the threads that make it can find that.
    let has_solution = std::mem::replace(&mut how.are_solved, true);
    check_memory(
        size.min(batch.count()).saturating_mul((width * height + 40) << u8::from(has_solution)),
    )?;

    let ((sender, parts), stop, seed) =
        (mpsc::sync_channel(0), Stop::default(), generator.recipe().seed);
    let flag = stop.clone();
    let empty = move || {
        (DataSet { solution: has_solution.then(Vec::new), ..DataSet::default() }, Vec::new())
    };
    let make = move || {
        let (mut part, mut left) = (empty(), batch.count());
        let made = batch.generate(&how, |index, entry| {
            flag.check()?;
            part.0.push(&entry)?;
            part.1.push(index);
            left -= 1;
            if left == 0 || part.1.len() as u64 == size {
                sender
                    .send(Ok(std::mem::replace(&mut part, empty())))
                    .map_err(|_| value_error("stopped"))?;
            }
            Ok::<_, Failure>(())
        });
        made.err().into_iter().for_each(|failure| drop(sender.send(Err(failure))));
    };
    thread::Builder::new().spawn(make).map_err(PyErr::from)?;
    Ok(Batches { parts: parts.into(), stop, seed, process: std::process::id() })
}

/// Some mazes, and their indexes.
type Part = (DataSet, Vec<u64>);

/// An iterator over the parts of a data set.
#[pyclass(frozen, module = "wallhug")]
pub struct Batches {
    parts: Mutex<mpsc::Receiver<Result<Part>>>,
    stop: Stop,
    seed: u64,
    process: u32,
}

#[pymethods]
impl Batches {
    fn __iter__(this: Bound<Self>) -> Bound<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> Result<Option<Bound<'py, PyDict>>> {
        // Its thread does not come along, so a forked process would wait for ever.
        if self.process != std::process::id() {
            return Err(value_error("batches cannot move to another process; call it there"));
        }
        let Some((set, indexes)) = work::wait(py, &self.parts)?.transpose()? else {
            return Ok(None);
        };
        let ([rows, columns], count) =
            (set.size.unwrap_or_default().map(|it| it as usize), indexes.len());
        let arrays = PyDict::new(py);
        arrays.set_item("tiles", array(py, &[count, rows, columns], set.tiles))?;
        arrays.set_item("start", array(py, &[count, 2], set.start))?;
        arrays.set_item("goal", array(py, &[count, 2], set.goal))?;
        arrays.set_item("steps", array(py, &[count], set.steps))?;
        arrays.set_item("seed", array(py, &[count], vec![self.seed; count]))?;
        arrays.set_item("index", array(py, &[count], indexes))?;
        if let Some(solution) = set.solution {
            arrays.set_item("solution", array(py, &[count, rows, columns], solution))?;
        }
        Ok(Some(arrays))
    }
}

impl Drop for Batches {
    fn drop(&mut self) {
        self.stop.set();
    }
}

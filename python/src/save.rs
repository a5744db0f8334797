//! Files that go out, and pictures for a notebook.

use std::{ffi::CString, path::PathBuf, sync::Arc, time::Duration};

use pyo3::{exceptions::PyUserWarning, prelude::*, types::PyBytes};
use wallhug_core::Solver;
use wallhug_formats::{Entry, Format, Style};
use wallhug_studio::{
    options::{Output, parse},
    save::Contents,
    show::{Animation, Lane, Show},
};

use crate::{
    failure::{Result, value_error},
    helper,
    keywords::{Keywords, contents, give, take},
    maze::Maze,
    work,
};

/// The format that is named, or else that of a path's extension.
pub fn format_of(path: &Bound<PyAny>, named: Option<&str>) -> Result<Format> {
    let extension =
        path.extract::<PathBuf>()?.extension().map(|it| it.to_string_lossy().into_owned());
    match named.or(extension.as_deref()).unwrap_or("txt") {
        "gif" => Err(value_error("a gif is an animation; use animate().save(path)")),
        name => Format::from_extension(name).map_or_else(|| Ok(name.parse()?), Ok),
    }
}

/// The bytes of a file, and the style that they were written in.
pub fn encode(
    py: Python,
    entries: Vec<Arc<Entry>>,
    format: Format,
    keywords: Option<&Keywords>,
) -> Result<(Vec<u8>, Style)> {
    let mut output = Output::new(format);
    let is_solved =
        take(keywords, "solution")?.map(|it| it.is_truthy()).transpose()?.unwrap_or(false);
    output.style.font = take(keywords, "font")?.as_ref().map(contents).transpose()?;
    if output.style.font.is_some() && format != Format::Pdf {
        return Err(value_error(format!("font: it does not apply to {format}, only to pdf")));
    }
    give(keywords, &mut [&mut output])?;
    let style = output.style.clone();
    let cells: Vec<_> = entries.iter().map(|entry| entry.maze.layout().cell_count()).collect();
    let bytes_a_cell =
        if matches!(format, Format::Svg | Format::Pdf | Format::Dot) { 150 } else { 16 };
    let total: u64 = cells.iter().sum();
    let size = if format.is_binary() { total.max(work::UNKNOWN) } else { total };
    let (file, notes) = work::run(py, [size, bytes_a_cell], move |stop| {
        let (count, is_rising) = (entries.len() as u64, cells.first() < cells.last());
        Contents { count, has_routes: is_solved, is_rising }.encode(&output, |push| {
            entries.iter().try_for_each(|entry| {
                stop.check()?;
                let solved = is_solved.then(|| Entry::clone(entry).solved());
                Ok(push(solved.as_ref().unwrap_or(entry))?)
            })
        })
    })?;
    for note in notes {
        PyErr::warn(
            py,
            &py.get_type::<PyUserWarning>(),
            &CString::new(note).unwrap_or_default(),
            1,
        )?;
    }
    Ok((file, style))
}

pub fn write(
    entries: Vec<Arc<Entry>>,
    path: &Bound<PyAny>,
    format: Format,
    keywords: Option<&Keywords>,
) -> Result<()> {
    let (py, has_costs) = (path.py(), entries.iter().any(|entry| entry.maze.has_costs()));
    let put = |path: PathBuf, file: &[u8]| {
        helper(py, "_convert", "write")?.call1((path, PyBytes::new(py, file)))
    };
    let ((file, style), path) =
        (encode(py, entries, format, keywords)?, path.extract::<PathBuf>()?);
    put(path.clone(), &file)?;
    if format == Format::Tmj {
        // A tile set that is there already may have been painted over, and is kept.
        for (name, picture) in wallhug_formats::tile_sets(&style, has_costs)? {
            Some(path.with_file_name(name))
                .filter(|path| !path.exists())
                .map(|path| put(path, &picture))
                .transpose()?;
        }
    }
    Ok(())
}

/// Write several mazes to one file: a PDF book, an `.npz`, JSON lines or text.
#[pyfunction]
#[pyo3(signature = (mazes, path, format=None, **options))]
pub fn save(
    mazes: &Bound<PyAny>,
    path: &Bound<PyAny>,
    format: Option<&str>,
    options: Option<&Keywords>,
) -> Result<()> {
    let entry = |maze: PyResult<Bound<PyAny>>| Ok(maze?.cast::<Maze>()?.get().0.clone());
    let entries = mazes.try_iter()?.map(entry).collect::<PyResult<Vec<_>>>()?;
    if entries.is_empty() {
        return Err(value_error("there is no maze to save"));
    }
    write(entries, path, format_of(path, format)?, options)
}

/// A picture for a notebook: an SVG of a small maze, a PNG of a large one, and none of a huge one.
pub fn preview(entry: &Entry, format: Format) -> Result<Option<Vec<u8>>> {
    /// The width of a notebook's column and of the largest cell, in pixels.
    const COLUMN: f64 = 640.0;
    const LARGEST_CELL: u32 = 24;
    /// The most cells for each format.
    const SMALL: u64 = 5000;
    const LARGE: u64 = 1 << 20;
    let (layout, mut file) = (entry.maze.layout(), Vec::new());
    if layout.cell_count() > if format == Format::Svg { SMALL } else { LARGE } {
        return Ok(None);
    }
    let fitting = (COLUMN / layout.extent().x.max(layout.extent().y)) as u32;
    let style = Style { cell_size: Some(fitting.clamp(4, LARGEST_CELL)), ..Style::default() };
    wallhug_formats::write(entry, format, &style, &mut file)?;
    Ok(Some(file))
}

pub fn animate<'py>(
    py: Python<'py>,
    entry: Arc<Entry>,
    solvers: Vec<Solver>,
    tick: f64,
    cell_size: Option<i128>,
) -> Result<Bound<'py, PyAny>> {
    /// A GIF's delays are hundredths of a second, in 16 bits.
    const TICKS: std::ops::RangeInclusive<f64> = 0.0..=600_000.0;
    let tick = TICKS.contains(&tick).then(|| Duration::from_secs_f64(tick / 1000.0));
    let tick = tick.ok_or_else(|| value_error("tick is from 0 to 600,000 milliseconds"))?;
    let cell_size =
        cell_size.map(|size| parse::<u16>(&size.to_string()).map_err(value_error)).transpose()?;
    let size = work::UNKNOWN.max(entry.maze.layout().cell_count());
    let gif = work::run(py, [size, 32 * solvers.len() as u64], move |_| {
        let (maze, mut gif) = (Arc::new(entry.maze.clone()), Vec::new());
        let lanes = solvers
            .into_iter()
            .map(|solver| Lane::solving(&maze, solver))
            .collect::<std::result::Result<_, _>>()?;
        let mut show = Show::new(maze, None, lanes);
        let written = Animation::new(&mut show, cell_size.map(u32::from))
            .and_then(|it| it.write(tick, &mut gif, || {}));
        written.map(|()| gif).map_err(value_error)
    })?;
    Ok(helper(py, "_types", "Animation")?.call1((PyBytes::new(py, &gif),))?)
}

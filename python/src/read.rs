//! Files and pictures that come in.

use std::sync::Arc;

use pyo3::{prelude::*, types::PyBytes};
use wallhug_formats::{Opened, ReadOptions, Style, Traced};

use crate::{
    arrays::{Array, of_positions},
    failure::Result,
    helper,
    keywords::{Keywords, contents, give},
    maze::Maze,
    work,
};

fn open<T: Send + 'static>(
    source: &Bound<PyAny>,
    keywords: Option<&Keywords>,
    read: fn(&[u8], &ReadOptions) -> std::result::Result<T, wallhug_formats::Error>,
) -> Result<T> {
    let (mut options, bytes) = (ReadOptions::default(), contents(source)?);
    give(keywords, &mut [&mut options])?;
    // A small file can hold a large picture.
    let size =
        if bytes.is_ascii() { bytes.len() as u64 } else { work::UNKNOWN.max(bytes.len() as u64) };
    work::run(source.py(), [size, 4], move |_| Ok(read(&bytes, &options)?))
}

#[derive(IntoPyObject)]
pub enum Read {
    Maze(Maze),
    Photo(Photo),
}

/// Read a maze from a path, from bytes, or from a text of several lines.
///
/// A picture without a grid gives a `Photo`. Raises `Unclear` if the file leaves something open;
/// `wall`, `tile_width`, `cost`, `start` and `goal` settle that. In a picture, an end may be a
/// pixel, such as `"120,45px"`.
#[pyfunction]
#[pyo3(signature = (source, **options))]
pub fn read(source: &Bound<PyAny>, options: Option<&Keywords>) -> Result<Read> {
    Ok(match open(source, options, wallhug_formats::open)? {
        Opened::Maze(reading) => Read::Maze(reading.entry.into()),
        Opened::Photo(traced) => Read::Photo(Photo(traced.into())),
    })
}

/// Read every maze in a file.
#[pyfunction]
#[pyo3(signature = (source, **options))]
pub fn read_all(source: &Bound<PyAny>, options: Option<&Keywords>) -> Result<Vec<Maze>> {
    open(source, options, |bytes, options| {
        wallhug_formats::read_all(bytes, options)
            .into_iter()
            .map(|it| Ok(it?.entry.into()))
            .collect()
    })
}

/// A picture without a grid, and the route through it. It has no cells to analyse or convert.
#[pyclass(frozen, module = "wallhug")]
pub struct Photo(Arc<Traced>);

#[pymethods]
impl Photo {
    /// What positions and steps count.
    #[getter]
    fn unit(&self) -> &'static str {
        "pixel"
    }

    /// A photo without a route is not read at all.
    #[getter]
    fn outcome(&self) -> &'static str {
        wallhug_core::Outcome::Solved.name()
    }

    /// The route's length in pixels.
    #[getter]
    fn steps(&self) -> u64 {
        self.0.route.length().round() as u64
    }

    /// The route along the middle of the corridors: N×2 pixels, x and then y.
    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> Array<'py, i32> {
        of_positions(py, self.0.route.pixels().into_iter())
    }

    /// The photo itself, which has its route already.
    fn solve(this: Bound<Self>) -> Bound<Self> {
        this
    }

    /// Write the picture as a PNG, with its route drawn in.
    fn save(&self, path: &Bound<PyAny>) -> Result<()> {
        if crate::save::format_of(path, None)? != wallhug_formats::Format::Png {
            return Err(crate::failure::value_error(
                "the route through a photo can only be saved as a png",
            ));
        }
        helper(path.py(), "_convert", "write")?.call1((path, self._repr_png_(path.py())?))?;
        Ok(())
    }

    fn _repr_png_<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyBytes>> {
        let traced = self.0.clone();
        let file = work::run(py, [work::UNKNOWN, 0], move |_| {
            let mut file = Vec::new();
            let written =
                traced.photo.write_with_route(&traced.route, Style::default().route, &mut file);
            Ok(written.map(|()| file).map_err(wallhug_formats::Error::from)?)
        });
        Ok(PyBytes::new(py, &file?))
    }

    fn __repr__(&self) -> String {
        let (width, height) = self.0.photo.size();
        format!("<Photo of {width}x{height} pixels, solved in {}>", self.steps())
    }
}

//! Arrays and positions, in and out.

use numpy::{Element, IntoPyArray, PyArray, PyUntypedArray, ndarray, prelude::*};
use pyo3::{intern, prelude::*, pybacked::PyBackedBytes};
use wallhug_core::{Bitmap, Position};

use crate::{
    failure::{Result, value_error},
    helper,
};

pub type Array<'py, T> = Bound<'py, PyArray<T, ndarray::IxDyn>>;

/// Hands values over to NumPy, without copying them.
pub fn array<'py, T: Element>(py: Python<'py>, shape: &[usize], values: Vec<T>) -> Array<'py, T> {
    ndarray::ArrayD::from_shape_vec(shape, values).expect("the shape fits").into_pyarray(py)
}

/// A row for each position, with its x and its y.
pub fn of_positions(py: Python<'_>, positions: impl Iterator<Item = Position>) -> Array<'_, i32> {
    let pairs: Vec<_> = positions.map(|at| [at.x.cast_signed(), at.y.cast_signed()]).collect();
    array(py, &[pairs.len(), 2], pairs.into_flattened())
}

/// A two-dimensional array as a byte for each element, in row order.
pub struct Grid {
    pub size: [u32; 2],
    pub bytes: PyBackedBytes,
}

impl Grid {
    pub fn new(values: &Bound<PyAny>, name: &str) -> Result<Self> {
        let is_bytes = |array: &&Bound<PyUntypedArray>| {
            matches!((array.dtype().kind(), array.dtype().itemsize()), (b'b' | b'u', 1))
        };
        let (shape, bytes): (Vec<usize>, _) =
            match values.cast_exact::<PyUntypedArray>().ok().filter(is_bytes) {
                Some(array) => (
                    array.shape().into(),
                    values
                        .call_method0(intern!(values.py(), "tobytes"))?
                        .extract()
                        .map_err(PyErr::from)?,
                ),
                None => {
                    helper(values.py(), "_convert", "grid")?.call1((values, name))?.extract()?
                }
            };
        match *shape {
            [rows, columns] => Ok(Self {
                size: [columns, rows].map(|it| it.try_into().unwrap_or(u32::MAX)),
                bytes,
            }),
            _ => Err(value_error(format!("{name} must have two dimensions, not {}", shape.len()))),
        }
    }

    /// Set where an element passes a test.
    pub fn bitmap(&self, test: impl Fn(u8) -> bool + Copy) -> Result<Bitmap> {
        let mut bitmap = Bitmap::new(self.size[0], self.size[1])?;
        (0..)
            .zip(self.bytes.chunks(self.size[0] as usize))
            .for_each(|(y, row)| bitmap.set_row(y, row, test));
        Ok(bitmap)
    }
}

/// One position, or any number of them.
pub fn positions(values: &Bound<PyAny>, name: &str) -> Result<Vec<Position>> {
    if let Ok(pair) = values.extract::<(u32, u32)>() {
        return Ok(vec![pair.into()]);
    }
    let pairs: Vec<(i128, i128)> =
        helper(values.py(), "_convert", "positions")?.call1((values, name))?.extract()?;
    let position = |(x, y): (i128, i128)| match (u32::try_from(x), u32::try_from(y)) {
        (Ok(x), Ok(y)) => Ok(Position::new(x, y)),
        _ => Err(value_error(format!("{name}: {x},{y} is outside the maze"))),
    };
    pairs.into_iter().map(position).collect()
}

pub fn position(value: &Bound<PyAny>, name: &str) -> Result<Position> {
    match *positions(value, name)? {
        [at] => Ok(at),
        _ => Err(value_error(format!("{name} must be one position, (x, y)"))),
    }
}

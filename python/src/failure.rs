//! Errors, and the exception that each becomes.

use std::collections::BTreeMap;

use pyo3::{
    exceptions::{PyMemoryError, PyTypeError, PyValueError},
    prelude::*,
};
use wallhug_studio::options::of_choice;

use crate::helper;

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Failure {
    Python(PyErr),
    Formats(wallhug_formats::Error),
}

pub fn value_error(message: impl ToString) -> Failure {
    PyValueError::new_err(message.to_string()).into()
}

/// Rust aborts when memory runs out, so a large job first asks for about what it will need.
pub fn check_memory(bytes: u64) -> Result<()> {
    /// Any machine that runs NumPy has so many bytes.
    const SMALL: u64 = 1 << 24;
    let fits = |bytes| std::hint::black_box(Vec::<u8>::new()).try_reserve_exact(bytes).is_ok();
    if bytes < SMALL || usize::try_from(bytes).is_ok_and(fits) {
        return Ok(());
    }
    Err(PyMemoryError::new_err(format!("this needs about {} MB", bytes / 1_000_000)).into())
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<wallhug_formats::Error> for Failure {
    fn from(error: wallhug_formats::Error) -> Self {
        Self::Formats(error)
    }
}

impl From<wallhug_core::Error> for Failure {
    fn from(error: wallhug_core::Error) -> Self {
        value_error(error)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        value_error(error)
    }
}

impl From<wallhug_studio::Error> for Failure {
    fn from(error: wallhug_studio::Error) -> Self {
        match error {
            wallhug_studio::Error::UnknownOption(_) => {
                PyTypeError::new_err(error.to_string()).into()
            }
            wallhug_studio::Error::Thread(error) => PyErr::from(error).into(),
            error => value_error(error),
        }
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Python(error) => error,
            Failure::Formats(wallhug_formats::Error::Unclear(doubt)) => Python::attach(|py| {
                let keywords = |choice| -> BTreeMap<_, _> {
                    of_choice(choice)
                        .into_iter()
                        .map(|(name, value)| (name.replace('-', "_"), value))
                        .collect()
                };
                let choices: Vec<_> = doubt.choices.iter().map(keywords).collect();
                let fields = (doubt.to_string(), doubt.topic.name(), choices);
                helper(py, "_types", "Unclear")
                    .and_then(|it| it.call1(fields))
                    .map_or_else(|error| error, Self::from_value)
            }),
            Failure::Formats(error) => PyValueError::new_err(error.to_string()),
        }
    }
}

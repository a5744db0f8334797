//! wallhug for Python. The doc comments of what it exports are its docstrings.

mod arrays;
mod failure;
mod generate;
mod keywords;
mod maze;
mod read;
mod save;
mod solution;
mod work;

#[pyo3::pymodule]
mod _wallhug {
    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use crate::{
        generate::{Batches, batches, dataset, generate, generate_many},
        maze::{Maze, restore_maze},
        read::{Photo, read, read_all},
        save::save,
        solution::{Solution, restore_solution},
    };
}

/// A function or a class of one of the package's Python modules.
fn helper<'py>(
    py: pyo3::Python<'py>,
    module: &str,
    name: &str,
) -> pyo3::PyResult<pyo3::Bound<'py, pyo3::PyAny>> {
    use pyo3::types::PyAnyMethods;
    py.import(format!("wallhug.{module}"))?.getattr(name)
}

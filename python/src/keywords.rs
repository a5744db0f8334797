//! Keyword arguments as the studio's options.

use std::sync::Arc;

use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBool, PyDict, PyList, PyString, PyTuple},
};
use wallhug_studio::options::{Options, apply};

use crate::{arrays, failure::Result, helper};

pub type Keywords<'py> = Bound<'py, PyDict>;

/// Gives each keyword that is not `None` to the first target that knows it.
pub fn give(keywords: Option<&Keywords>, targets: &mut [&mut dyn Options]) -> Result<()> {
    for (name, value) in keywords.into_iter().flatten().filter(|(_, value)| !value.is_none()) {
        let name = name.cast::<PyString>().map_err(PyErr::from)?.to_str()?;
        apply(texts(name, &value)?.into_iter().map(|text| (name, text)), targets)?;
    }
    Ok(())
}

/// Takes a keyword out, unless it is missing or `None`.
pub fn take<'py>(
    keywords: Option<&Keywords<'py>>,
    name: &str,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let Some(keywords) = keywords else { return Ok(None) };
    // There are few, and looking through them needs no Python string of the name.
    let is_named = |key: &Bound<PyAny>| key.cast::<PyString>().is_ok_and(|key| key == name);
    let value = keywords.iter().find(|(key, _)| is_named(key)).map(|(_, value)| value);
    value.iter().try_for_each(|_| keywords.del_item(name))?;
    Ok(value.filter(|value| !value.is_none()))
}

/// The contents of a path, or bytes themselves.
pub fn contents(source: &Bound<PyAny>) -> PyResult<Arc<[u8]>> {
    Ok(helper(source.py(), "_convert", "contents")?.call1((source,))?.extract::<&[u8]>()?.into())
}

/// What a recipe calls a file: its path, if it has one.
pub fn name_of(source: &Bound<PyAny>, otherwise: &str) -> String {
    let path =
        source.extract::<std::path::PathBuf>().ok().map(|path| path.to_string_lossy().into_owned());
    path.filter(|path| !path.contains('\n')).unwrap_or_else(|| otherwise.into())
}

/// An option may repeat, as several goals do.
fn texts(name: &str, value: &Bound<PyAny>) -> Result<Vec<String>> {
    let is_list = value.is_instance_of::<PyTuple>() || value.is_instance_of::<PyList>();
    let joined = |between| -> PyResult<_> {
        let part =
            |it: Bound<PyAny>| if it.is_none() { Ok(String::new()) } else { text(name, &it) };
        Ok(vec![value.try_iter()?.map(|it| part(it?)).collect::<PyResult<Vec<_>>>()?.join(between)])
    };
    Ok(match name {
        _ if value.is_instance_of::<PyString>() => vec![value.extract()?],
        "start" => vec![arrays::position(value, name)?.to_string()],
        "goal" => arrays::positions(value, name)?.iter().map(ToString::to_string).collect(),
        "size" if is_list => joined("x")?,
        "steps" if is_list => joined("..")?,
        "shape" if is_list => joined(",")?,
        "cost" if let Ok(costs) = value.cast::<PyDict>() => {
            costs.iter().map(|(symbol, cost)| format!("{symbol}={cost}")).collect()
        }
        _ => vec![text(name, value)?],
    })
}

fn text(name: &str, value: &Bound<PyAny>) -> PyResult<String> {
    if let Ok(flag) = value.cast::<PyBool>() {
        Ok(flag.is_true().to_string())
    } else if let Ok(text) = value.cast::<PyString>() {
        text.extract()
    } else if let Ok(number) = value.extract::<i128>() {
        Ok(number.to_string())
    } else if let Ok(flag) = value.extract::<bool>() {
        Ok(flag.to_string())
    } else if let Ok(number) = value.extract::<f64>() {
        Ok(format!("{number:?}"))
    } else {
        Err(PyTypeError::new_err(format!("{name} cannot be a {}", value.get_type().name()?)))
    }
}

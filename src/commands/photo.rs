//! `solve` on a picture without a grid.

use std::io::Write;

use anyhow::{Result, ensure};
use wallhug_formats::{Error, Format, Traced};
use wallhug_studio::report::PhotoReport;

use super::{save::Target, solve_report::Printer};
use crate::{
    doubt,
    output::{self, Output},
    source::{Name, Source},
};

/// The route through the picture that an error holds; otherwise that error, or why there is none.
pub(super) fn trace(
    error: anyhow::Error,
    source: &Source,
    printer: Printer,
    target: Option<&Target>,
) -> Result<Traced> {
    let (Some(Error::NoGrid(_, photo)), Source::Files(files)) = (error.downcast_ref(), source)
    else {
        return Err(error);
    };
    let for_cells = [
        ("--solver", printer.solver.is_some()),
        ("--corridor", files.openings.corridor.is_some()),
        ("--doors", files.openings.doors),
    ];
    let for_drawing = target
        .iter()
        .flat_map(|target| &target.given)
        .map(|&option| (option, option != "--route-color"));
    for (option, is_given) in for_cells.into_iter().chain(for_drawing) {
        ensure!(!is_given, "no grid fits this picture, so {option} does not apply");
    }
    ensure!(
        target.is_none_or(|target| target.format == Format::Png),
        "no grid fits this picture, so its route can only be drawn onto it, as a png"
    );
    wallhug_formats::trace(photo.clone(), &files.options).map_err(doubt::worded)
}

pub(super) fn print(
    name: &Name,
    traced: &Traced,
    printer: Printer,
    has_gap: bool,
    out: &mut Output,
) -> Result<()> {
    let report = PhotoReport { traced, lists_path: printer.path };
    Ok(match printer.json {
        true => name.json_line(&report, out),
        false => write!(out, "{}{name}: {report}", if has_gap { "\n" } else { "" }),
    }?)
}

pub(super) fn draw(
    target: &Target,
    index: u64,
    Traced { photo, route, .. }: &Traced,
) -> Result<()> {
    output::write(target.path(index).as_deref(), |out| {
        Ok(photo.write_with_route(route, target.style.route, out).map_err(Error::from)?)
    })
}

//! `solve --queries`: many routes on one maze.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use wallhug_core::{Ends, Moves, Outcome, Unit};
use wallhug_studio::Routes;

use super::solve_report::Printer;
use crate::{
    options::InputOptions,
    output, progress,
    report::{self, Status},
    source::{self, Name, Source},
};

pub fn run(
    files: Vec<PathBuf>,
    input: InputOptions,
    file: &Path,
    printer: Printer,
) -> Result<Status> {
    let mut source = Source::new(files, &input, None)?;
    if let Source::Files(files) = &mut source {
        ensure!(files.paths.len() == 1, "--queries takes one maze");
        let both_are_piped = file == Path::new("-") && files.paths[0] == file;
        ensure!(!both_are_piped, "the queries come from standard input, so name a maze file too");
        // Each query brings its own ends, so the file's need not be clear.
        (files.options.placement.ends, files.options.has_water) = (Some(Ends::Corners), true);
    }
    progress::begin("solving", 0);
    let (name, mut loaded) = source.one()?;
    let is_chosen = matches!(&source, Source::Files(files) if files.index.is_some());
    ensure!(
        name.index.is_none() || is_chosen,
        "{name}: --queries takes one maze; choose it with --index"
    );
    let list = Name { source: file.display().to_string(), index: None };
    let queries = source::bytes(file).and_then(|bytes| Ok(wallhug_formats::read_queries(&bytes)?));
    let queries = queries.with_context(|| list.to_string())?;
    let maze = &mut loaded.entry.maze;
    let is_scenario = input.ends.moves.is_none()
        && maze.unit() == Unit::Tile
        && queries.iter().flatten().any(|query| query.expected.is_some());
    if is_scenario {
        maze.set_moves(Moves::Octile)?;
    }
    let routes = Routes::new(maze, printer.solver_for(maze), queries.len() as u64);
    let mut routes = routes.map_err(|error| match is_scenario {
        true => anyhow!("{error}; a scenario has octile moves unless you give --moves straight"),
        false => error.into(),
    })?;
    progress::begin("finding routes", queries.len() as u64);
    output::write(None, |out| {
        if !printer.json {
            writeln!(out, "{}", loaded.summary(&name).lines().next().unwrap_or_default())?;
        }
        let mut differing = 0;
        let mut status = Status::Done;
        for query in queries {
            progress::advance(1);
            let answer = query.map_err(Into::into).and_then(|query| {
                Ok((query, routes.answer(&query).with_context(|| format!("line {}", query.line))?))
            });
            let (query, solution) = match answer {
                Ok(answer) => answer,
                Err(error) => {
                    status = list.failed(&error, printer.json.then_some(&mut *out))?;
                    continue;
                }
            };
            status = status.max(Status::solved_if(solution.outcome == Outcome::Solved));
            let report = printer.detailed(routes.report(&query, &solution), &loaded);
            differing += u64::from(report.differs());
            if printer.json {
                name.json_line(&report, out)?;
            } else {
                let (from, to) = (query.from, query.to);
                write!(out, "{from} to {to}: {}\n{}", report.outcome(), report.path())?;
            }
        }
        if differing > 0 {
            out.flush()?;
            report::note(format_args!(
                "{list} gives another length for {}",
                report::count(differing, "route")
            ));
        }
        Ok(status.max(Status::solved_if(differing == 0)))
    })
}

//! `solve --queries`: many routes on one maze.

use std::{io::Write, path::Path};

use anyhow::{Context, Result, ensure};
use wallhug_core::{Ends, Outcome};
use wallhug_studio::Routes;

use super::solve_report::Printer;
use crate::{
    output, progress,
    report::Status,
    source::{self, Name, Source},
};

pub fn run(mut source: Source, file: &Path, printer: Printer) -> Result<Status> {
    if let Source::Files(files) = &mut source {
        ensure!(files.paths.len() == 1, "--queries takes one maze");
        let both_are_piped = file == Path::new("-") && files.paths[0] == file;
        ensure!(!both_are_piped, "the queries come from standard input, so name a maze file too");
        // Each query brings its own ends, so the file's need not be clear.
        files.options.placement.ends = Some(Ends::Corners);
    }
    let (name, loaded) = source.one()?;
    let is_chosen = matches!(&source, Source::Files(files) if files.index.is_some());
    ensure!(
        name.index.is_none() || is_chosen,
        "{name}: --queries takes one maze; choose it with --index"
    );
    let list = Name { source: file.display().to_string(), index: None };
    let queries = source::bytes(file).and_then(|bytes| Ok(wallhug_formats::read_queries(&bytes)?));
    let queries = queries.with_context(|| list.to_string())?;
    let maze = &loaded.entry.maze;
    let mut routes = Routes::new(maze, printer.solver);
    progress::begin("finding routes", queries.len() as u64);
    output::write(None, |out| {
        if !printer.json {
            let summary = loaded.summary(&name);
            writeln!(out, "{}", summary.lines().next().unwrap_or_default())?;
            if maze.tiles().is_some() {
                writeln!(
                    out,
                    "Moves are four-neighbour; the lengths in a .scen file allow diagonals."
                )?;
            }
        }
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
            if printer.json {
                name.json_line(&report, out)?;
            } else {
                let (from, to) = (query.from, query.to);
                write!(out, "{from} to {to}: {}\n{}", report.outcome(), report.path())?;
            }
        }
        Ok(status)
    })
}

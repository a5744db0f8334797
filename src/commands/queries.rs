//! `solve --queries`: many routes on one maze.

use std::{io::Write, path::Path};

use anyhow::{Context, Result, bail, ensure};
use wallhug_core::{Ends, Maze, Outcome, Router, Solution, Solver};
use wallhug_formats::Query;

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
    let mut finder = match printer.solver {
        Solver::Bfs | Solver::AStar => Finder::Shortest(Router::new(maze)),
        solver => Finder::Solver(solver, maze.clone()),
    };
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
                Ok((
                    query,
                    finder.answer(maze, query).with_context(|| format!("line {}", query.line))?,
                ))
            });
            let (Query { from, to, .. }, solution) = match answer {
                Ok(answer) => answer,
                Err(error) => {
                    status = list.failed(&error, printer.json.then_some(&mut *out))?;
                    continue;
                }
            };
            status = status.max(Status::solved_if(solution.outcome == Outcome::Solved));
            let maze = if let Finder::Solver(_, moved) = &finder { moved } else { maze };
            if printer.json {
                printer.json(
                    (&name, &loaded),
                    maze,
                    (from.into(), vec![to.into()]),
                    &solution,
                    out,
                )?;
            } else {
                writeln!(out, "{from} to {to}: {}", Printer::outcome(maze, &solution))?;
                printer.positions(&solution, out)?;
            }
        }
        Ok(status)
    })
}

enum Finder<'a> {
    Shortest(Router<'a>),
    /// Any other solver runs on a copy of the maze whose ends are moved.
    Solver(Solver, Maze),
}

impl Finder<'_> {
    fn answer(&mut self, maze: &Maze, Query { from, to, map_size, .. }: Query) -> Result<Solution> {
        if let Some([width, height]) =
            map_size.filter(|&size| size != [maze.width(), maze.height()])
        {
            bail!(
                "this query is for a map of {width}x{height}, not {}x{}",
                maze.width(),
                maze.height()
            );
        }
        Ok(match self {
            Self::Shortest(router) => router.route(from, to)?,
            Self::Solver(solver, maze) => {
                maze.set_start(from)?;
                maze.set_goals([to])?;
                maze.solve(*solver)?
            }
        })
    }
}

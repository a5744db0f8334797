use std::{io::Write, path::PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use wallhug_core::{Maze, Outcome, Solution, Solver};
use wallhug_formats::Format;

use super::{photo, queries, save::Target, solve_report::Printer};
use crate::{
    options::{InputOptions, OutputOptions, names},
    output, progress,
    report::Status,
    source::{Loaded, Source},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wallhug solve maze.txt
  wallhug solve scan.png -o solved.png
  wallhug solve contest/*.txt --solver right-hand --json
  wallhug solve arena.map --queries arena.map.scen")]
pub struct Args {
    /// Maze files or pictures, or - for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The solver [default: bfs; with costs astar, and else with diagonals jps]
    #[arg(long, value_name = "NAME", value_parser = names!(Solver))]
    solver: Option<Solver>,
    /// Print a line of JSON for each maze
    #[arg(long)]
    json: bool,
    /// List every position from the start to the goal, and the moves as letters
    #[arg(long)]
    path: bool,
    /// Find many routes: a Moving AI .scen file, or lines of X Y X Y
    #[arg(long, value_name = "FILE", conflicts_with_all = ["output", "format", "start", "goal"])]
    queries: Option<PathBuf>,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    output: OutputOptions,
}

pub fn run(args: Args) -> Result<Status> {
    let printer = Printer { solver: args.solver, json: args.json, path: args.path };
    let draws = args.output.output.is_some() || args.output.format.is_some();
    let target = draws.then(|| Target::new(&args.output, &args.input.maze, true)).transpose()?;
    if let (None, [(option, _), ..]) = (&target, &*args.output.given()) {
        bail!("{option} styles a drawing, and none is made; name a file with -o");
    }
    let is_quiet = target.as_ref().is_some_and(Target::is_standard_output);
    ensure!(
        !(is_quiet && args.json),
        "--json and the drawing cannot share standard output; name a file with -o"
    );
    let is_one_file = args.files.len() <= 1;
    if let Some(file) = &args.queries {
        return queries::run(args.files, args.input, file, printer);
    }
    let source = Source::new(args.files, &args.input, None)?;
    progress::begin("solving", 0);
    let (mut status, mut solved, mut files) = (Status::Done, Vec::new(), Vec::new());
    let mut photos = Vec::new();
    output::write(None, |out| {
        for (place, (name, loaded)) in (0..).zip(source.mazes()) {
            let attempt = loaded.and_then(|loaded| {
                Ok((solve(&loaded.entry.maze, printer.solver_for(&loaded.entry.maze))?, loaded))
            });
            let (solution, mut loaded) = match attempt {
                Ok(done) => done,
                Err(error) => {
                    let error = match photo::trace(error, &source, printer, target.as_ref()) {
                        Ok(traced) => {
                            if !is_quiet {
                                photo::print(&name, &traced, printer, place > 0, out)?;
                            }
                            files.push((
                                name,
                                target.as_ref().and_then(|target| target.path(place)),
                            ));
                            photos.extend(target.is_some().then_some((place, traced)));
                            continue;
                        }
                        Err(error) => error,
                    };
                    status = name.failed(&error, args.json.then_some(&mut *out))?;
                    files.push((name, None));
                    continue;
                }
            };
            status = status.max(Status::solved_if(solution.outcome == Outcome::Solved));
            if args.json {
                printer.report(&loaded, &solution, |report| name.json_line(report, out))?;
            } else if !is_quiet {
                let shows_maze = target.is_none() && is_one_file && name.index.is_none();
                out.write_all(if place > 0 { b"\n" } else { b"" })?;
                printer.words(&name, &loaded, &solution, shows_maze, out)?;
            }
            if let Some(target) = &target {
                let index = match (&loaded.entry.origin, &loaded.reading) {
                    (Some(origin), None) => origin.index,
                    _ if is_one_file => name.index.unwrap_or(0),
                    // Several files have the same indexes, so their mazes are counted through.
                    _ => place,
                };
                loaded.entry.route = target.format.route_to_keep(&loaded.entry.maze, solution);
                solved.push((index, loaded));
                files.push((name, target.path(index)));
            }
        }
        Ok(())
    })?;
    if let Some(target) = target.filter(|_| !solved.is_empty() || !photos.is_empty()) {
        if status == Status::Failed && !target.has_a_file_each() {
            output::keep_old(target.path(0).as_deref())?;
        }
        source.inputs().check_mazes(&files)?;
        progress::begin("writing", 0);
        if !target.has_a_file_each() && !photos.is_empty() {
            let advice = |error| anyhow!("{error}; put {{}} in the name after -o for a file each");
            target.format.check_count((photos.len() + solved.len()) as u64).map_err(advice)?;
        }
        draw(&target, &solved)?;
        photos.iter().try_for_each(|(place, traced)| photo::draw(&target, *place, traced))?;
    }
    Ok(status)
}

fn solve(maze: &Maze, solver: Solver) -> Result<Solution> {
    let cells = maze.layout().cell_count();
    if cells > 1 << 25 && progress::is_seen() {
        progress::begin("solving", maze.cell_count() << u32::from(solver.is_walker()));
        if let Some(solution) = maze.solve_observed(solver, &mut progress::counter())? {
            return Ok(solution);
        }
    }
    Ok(maze.solve(solver)?)
}

/// A maze that came from a picture is drawn onto that picture.
pub(super) fn draw(target: &Target, solved: &[(u64, Loaded)]) -> Result<()> {
    let draws_on_pictures =
        target.format == Format::Png && (solved.len() == 1 || target.has_a_file_each());
    for (_, loaded) in solved {
        target.check_style(&loaded.entry.maze)?;
        if let Some(option) = target.given.iter().find(|&&option| option != "--route-color") {
            ensure!(
                !(draws_on_pictures && loaded.picture().is_some()),
                "{option} does not apply to a route drawn onto its picture; convert --solution draws the maze anew"
            );
        }
    }
    let mut others = Vec::new();
    for (index, loaded @ Loaded { entry, .. }) in solved {
        match loaded.picture().filter(|_| draws_on_pictures) {
            Some(picture) => output::write(target.path(*index).as_deref(), |out| {
                let (route, color) = (entry.route.as_ref(), target.style.route);
                let written = picture.write_with_route(&entry.maze, route, color, out);
                Ok(written.map_err(wallhug_formats::Error::from)?)
            })?,
            None => others.push((*index, entry)),
        }
    }
    if others.is_empty() { Ok(()) } else { target.save_all(&others) }
}

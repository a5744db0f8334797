use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use serde::Serialize;
use wallhug_core::{Maze, Outcome, Path, Solution, Solver};
use wallhug_formats::{Entry, Format};

use super::{queries, save::Target};
use crate::{
    options::{InputOptions, OutputOptions, names},
    output::{self, Output},
    progress,
    report::{self, Status},
    source::{Loaded, Name, Source},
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
    /// The solver
    #[arg(long, value_name = "NAME", default_value = "bfs", value_parser = names!(Solver))]
    solver: Solver,
    /// Print a line of JSON for each maze
    #[arg(long)]
    json: bool,
    /// List every position from the start to the goal
    #[arg(long)]
    path: bool,
    /// Find many routes, with four-neighbour moves: a Moving AI .scen file, or lines of X Y X Y
    #[arg(long, value_name = "FILE", conflicts_with_all = ["output", "format", "start", "goal"])]
    queries: Option<PathBuf>,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    output: OutputOptions,
}

/// How results are printed.
#[derive(Clone, Copy)]
pub(super) struct Printer {
    pub solver: Solver,
    pub json: bool,
    pub path: bool,
}

pub fn run(args: Args) -> Result<Status> {
    let printer = Printer { solver: args.solver, json: args.json, path: args.path };
    let draws = args.output.output.is_some() || args.output.format.is_some();
    let target = draws.then(|| Target::new(&args.output)).transpose()?;
    let is_quiet = target.as_ref().is_some_and(Target::is_standard_output);
    ensure!(
        !(is_quiet && args.json),
        "--json and the drawing cannot share standard output; name a file with -o"
    );
    let is_one_file = args.files.len() <= 1;
    let source = Source::new(args.files, &args.input, None)?;
    progress::begin("solving", 0);
    if let Some(file) = &args.queries {
        return queries::run(source, file, printer);
    }
    let (mut status, mut solved) = (Status::Done, Vec::new());
    output::write(None, |out| {
        for (place, (name, loaded)) in (0..).zip(source.mazes()) {
            let attempt =
                loaded.and_then(|loaded| Ok((solve(&loaded.entry.maze, args.solver)?, loaded)));
            let (solution, mut loaded) = match attempt {
                Ok(done) => done,
                Err(error) => {
                    status = name.failed(&error, args.json.then_some(&mut *out))?;
                    continue;
                }
            };
            status = status.max(Status::solved_if(solution.outcome == Outcome::Solved));
            if args.json {
                let maze = &loaded.entry.maze;
                let goals = maze.goals().iter().map(|&goal| goal.into()).collect();
                printer.json(&name, maze, (maze.start().into(), goals), &solution, out)?;
            } else if !is_quiet {
                let shows_maze = target.is_none() && is_one_file && name.index.is_none();
                out.write_all(if place > 0 { b"\n" } else { b"" })?;
                printer.words(&name, &loaded, &solution, shows_maze, out)?;
            }
            if target.is_some() {
                let index = match (&loaded.entry.origin, &loaded.reading) {
                    (Some(origin), None) => origin.index,
                    _ => place,
                };
                loaded.entry.route =
                    Some(solution.path).filter(|_| solution.outcome != Outcome::Unreachable);
                solved.push((index, loaded));
            }
        }
        Ok(())
    })?;
    if let Some(target) = target.filter(|_| !solved.is_empty()) {
        progress::begin("writing", 0);
        draw(&target, &solved)?;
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

fn draw(target: &Target, solved: &[(u64, Loaded)]) -> Result<()> {
    let draws_on_pictures =
        target.format == Format::Png && (solved.len() == 1 || target.has_a_file_each());
    let picture = |loaded: &'_ Loaded| {
        loaded.reading.as_ref().and_then(|how| how.picture.as_ref()).is_some() && draws_on_pictures
    };
    let (pictures, others): (Vec<_>, Vec<_>) =
        solved.iter().partition(|(_, loaded)| picture(loaded));
    for (index, Loaded { entry: Entry { maze, route, .. }, reading }) in pictures {
        if let Some(picture) = reading.as_ref().and_then(|how| how.picture.as_ref()) {
            output::write(target.path(*index).as_deref(), |out| {
                Ok(picture.write_with_route(maze, route.as_ref(), target.style.route, out)?)
            })?;
        }
    }
    if others.is_empty() {
        return Ok(());
    }
    target.save(others.len() as u64, |sink| {
        others.iter().try_for_each(|(index, loaded)| sink(*index, &loaded.entry))
    })
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    name: &'a Name,
    width: u32,
    height: u32,
    unit: &'static str,
    solver: &'static str,
    start: [u32; 2],
    goals: Vec<[u32; 2]>,
    outcome: &'static str,
    steps: Option<u64>,
    visited: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Option<Positions<'a>>>,
}

struct Positions<'a>(&'a Path);

impl Serialize for Positions<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.positions().map(<[u32; 2]>::from))
    }
}

impl Printer {
    fn explanation(self, maze: &Maze, solution: &Solution) -> Option<String> {
        let hand = self.solver.hand().filter(|_| solution.outcome == Outcome::Looped)?;
        Some(maze.explain(hand)?.to_string())
    }

    pub fn json(
        self,
        name: &Name,
        maze: &Maze,
        (start, goals): ([u32; 2], Vec<[u32; 2]>),
        solution: &Solution,
        out: &mut Output,
    ) -> io::Result<()> {
        let path = Some(&solution.path).filter(|_| solution.outcome != Outcome::Unreachable);
        let line = Line {
            name,
            width: maze.width(),
            height: maze.height(),
            unit: maze.unit().name(),
            solver: self.solver.name(),
            start,
            goals,
            outcome: solution.outcome.name(),
            steps: path.map(Path::steps),
            visited: solution.visited,
            explanation: self.explanation(maze, solution),
            path: self.path.then(|| path.map(Positions)),
        };
        report::json_line(out, &line)
    }

    /// How a run ended, in a few words.
    pub fn outcome(maze: &Maze, solution: &Solution) -> String {
        let length = maze.describe_steps(solution.path.steps());
        match solution.outcome {
            Outcome::Solved => format!("solved in {length}"),
            Outcome::Looped => format!("looped after {length}, although a route exists"),
            Outcome::Unreachable => "unreachable: no route exists".into(),
        }
    }

    pub fn positions(self, solution: &Solution, out: &mut Output) -> io::Result<()> {
        if self.path && solution.outcome != Outcome::Unreachable {
            write!(out, "path:")?;
            solution.path.positions().try_for_each(|at| write!(out, " {at}"))?;
            writeln!(out)?;
        }
        Ok(())
    }

    pub fn words(
        self,
        name: &Name,
        loaded: &Loaded,
        solution: &Solution,
        shows_maze: bool,
        out: &mut Output,
    ) -> io::Result<()> {
        let maze = &loaded.entry.maze;
        let fits = |tiles: wallhug_core::Tiles| {
            tiles.width() <= crate::terminal::columns() && tiles.height() <= 65
        };
        if shows_maze && maze.tiles().is_some_and(fits) {
            write!(out, "{}", maze.display(&solution.path))?;
        }
        writeln!(out, "{}", loaded.summary(name))?;
        write!(
            out,
            "{}: {}; {} visited",
            self.solver,
            Self::outcome(maze, solution),
            report::count(solution.visited, maze.unit().name())
        )?;
        match (self.solver.is_walker() || self.solver == Solver::Dfs)
            .then(|| maze.shortest_route())
            .flatten()
        {
            Some(route) => {
                writeln!(out, "\nshortest route: {}", maze.describe_steps(route.steps()))?
            }
            None => writeln!(out)?,
        }
        for line in self.explanation(maze, solution).iter().flat_map(|text| report::wrap(text, 80))
        {
            writeln!(out, "{line}")?;
        }
        self.positions(solution, out)
    }
}

use std::{io::Write, path::PathBuf, sync::Arc, time::Duration};

use anyhow::{Result, ensure};
use wallhug_core::{Algorithm, Maze, Moves, Outcome, Solver, replay::Player};
use wallhug_studio::show::{Lane, Show};

use super::{animate::GifOptions, solve_report::Printer};
use crate::{
    options::{InputOptions, MazeOptions, names},
    output, progress,
    report::{self, Status},
    show::{self, Stage, Style},
    source::{Cycle, Held, Source},
    terminal,
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wallhug watch --build --algorithm wilson --solver astar
  wallhug watch --braid 1 --ends contest --seed 1
  wallhug watch --solver right-hand,bfs,astar
  wallhug watch --shape circle --size 6 --build
  wallhug watch maze.txt --solver tremaux,bfs -o race.gif")]
pub struct Args {
    /// A maze file or picture, or - for standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
pub struct Options {
    /// The solver, or several with commas between them for a race [default: right-hand; with diagonals astar]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = names!(Solver))]
    solver: Vec<Solver>,
    /// Milliseconds for each step
    #[arg(long, value_name = "MS", default_value = "100", value_parser = milliseconds)]
    tick: Duration,
    /// How tiles are drawn [default: blocks; squares in the classic run; ascii under NO_COLOR]
    #[arg(long, value_parser = names!(Style), conflicts_with = "output")]
    style: Option<Style>,
    /// First show the generator carving the maze
    #[arg(long)]
    build: bool,
    #[command(flatten)]
    gif: GifOptions,
    #[command(flatten)]
    input: InputOptions,
}

fn milliseconds(text: &str) -> Result<Duration, &'static str> {
    let ms = text.parse::<f64>().ok().filter(|ms| (0.0..=3_600_000.0).contains(ms));
    Ok(Duration::from_secs_f64(
        ms.ok_or("write a number of milliseconds, from 0 to an hour")? / 1000.0,
    ))
}

pub fn run(Args { file, options }: Args) -> Result<Status> {
    let source = Source::new(file.into_iter().collect(), &options.input, None)?;
    watch(&source, &options, false)
}

pub fn classic(mut options: Options) -> Result<Status> {
    let maze = &mut options.input.maze;
    let is_plain =
        *maze == MazeOptions { seed: maze.seed, index: maze.index, ..MazeOptions::default() };
    let placement = options.input.ends.placement();
    let is_lesson = is_plain && placement == Default::default() && options.style.is_none();
    maze.algorithm = maze.algorithm.or(maze.field.is_none().then_some(Algorithm::BinaryTree));
    options.style = Style::chosen(options.style).or(Some(Style::Squares));
    watch(&Source::generated(&options.input, 1)?, &options, is_lesson)
}

fn watch(source: &Source, options: &Options, is_lesson: bool) -> Result<Status> {
    ensure!(
        !options.build || matches!(source, Source::Generated(_)),
        "--build shows a generator, so it needs a generated maze and no file"
    );
    options.gif.check(source)?;
    progress::begin("preparing", 0);
    let mut mazes = Cycle::new(source)?;
    if options.gif.output.is_some() {
        let mut show = stage(&mazes, &options.solver, options, is_lesson)?.show;
        options.gif.save(&mut show, options.tick)?;
        return Ok(Status::solved_if(!show.has_failure()));
    }
    if !terminal::is_available() {
        return print(mazes.current(), &options.solver);
    }
    let first = stage(&mazes, &options.solver, options, is_lesson)?;
    let mut restage = |is_new_maze, solvers: &[Solver]| {
        if is_new_maze {
            mazes.advance()?;
        }
        stage(&mazes, solvers, options, is_lesson)
    };
    let Stage { show, replay } =
        show::watch(first, Some(&mut restage), Style::chosen(options.style), options.tick)?;
    let ending = |lane: &Lane| Some(format!("{}: {}", lane.name(), show.ending(lane)?.words));
    print_closing(show.lanes.iter().filter_map(ending), &replay)?;
    Ok(Status::solved_if(!show.has_failure()))
}

/// Prints what stays on the terminal afterwards.
pub(super) fn print_closing(endings: impl IntoIterator<Item = String>, replay: &str) -> Result<()> {
    let mut lines = endings.into_iter().chain([format!("Replay: {replay}")]);
    output::write(None, |out| {
        Ok(lines.try_for_each(|line| writeln!(out, "{}", report::printable(line)))?)
    })
}

fn stage(mazes: &Cycle, solvers: &[Solver], options: &Options, is_lesson: bool) -> Result<Stage> {
    let Held { name, loaded, generator } = mazes.current();
    let solvers = &*or_usual(solvers, &loaded.entry.maze);
    let (maze, origin) = (Arc::new(loaded.entry.maze.clone()), loaded.entry.origin.as_ref());
    let build = match generator.clone().zip(origin) {
        Some((generator, origin)) if options.build => {
            Some((generator.recipe().algorithm, Player::building(generator, origin.index)?))
        }
        _ => None,
    };
    let mut replay = match origin.filter(|_| is_lesson) {
        Some(origin) if origin.index == 0 => format!("wallhug --seed {}", origin.seed),
        Some(origin) => format!("wallhug --seed {} --index {}", origin.seed, origin.index),
        None => format!("wallhug watch {}", mazes.source.arguments(name)),
    };
    if solvers != [Solver::RightHand] {
        let names: Vec<_> = solvers.iter().map(|solver| solver.name()).collect();
        replay += &format!(" --solver {}", names.join(","));
    }
    if options.build {
        replay += " --build";
    }
    let lanes =
        solvers.iter().map(|&solver| Lane::solving(&maze, solver)).collect::<Result<_, _>>()?;
    Ok(Stage { show: Show::new(maze, build, lanes), replay })
}

/// The solvers that were asked for, or else the lesson's, unless it cannot make the maze's moves.
fn or_usual(solvers: &[Solver], maze: &Maze) -> Vec<Solver> {
    let usual = if maze.moves() == Moves::Straight { Solver::RightHand } else { Solver::AStar };
    if solvers.is_empty() { vec![usual] } else { solvers.into() }
}

/// Without a terminal, the finished walks are printed. Only square mazes have a picture in text.
fn print(Held { name, loaded, .. }: &Held, solvers: &[Solver]) -> Result<Status> {
    let maze = &loaded.entry.maze;
    output::write(None, |out| {
        let mut status = Status::Done;
        for (place, solver) in or_usual(solvers, maze).into_iter().enumerate() {
            let solution = maze.solve(solver)?;
            if maze.tiles().is_some() {
                write!(
                    out,
                    "{}{}",
                    if place > 0 { "\n" } else { "" },
                    maze.display(&solution.path)
                )?;
            }
            Printer { solver: Some(solver), json: false, path: false }
                .words(name, loaded, &solution, false, out)?;
            status = status.max(Status::solved_if(solution.outcome == Outcome::Solved));
        }
        Ok(status)
    })
}

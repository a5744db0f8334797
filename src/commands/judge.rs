use std::{
    ffi::OsString,
    fs,
    io::{self, Write},
    ops::ControlFlow,
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use wallhug_core::{Ends, Maze, Placement};
use wallhug_judge::{Judge, Limit, Outcome, Until, Verdict};
use wallhug_studio::{
    batch,
    report::{Judged, Scoreboard, Wording},
    show::{Lane, Show},
};

use super::animate::GifOptions;
use crate::{
    cleanup,
    options::{BatchOptions, InputOptions, MazeOptions, names},
    output, progress,
    report::{self, Status, quoted},
    show::{self, Stage, Style},
    source::{Loaded, Name, Source},
    terminal,
};

/// The time that a half step takes in an animation.
const TICK: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
#[command(after_help = "\
The program speaks the protocol of the mms simulator. It runs with your rights: this is no sandbox.

Examples:
  wallhug judge contest/ -- python3 mouse.py
  wallhug judge --size 16 --braid 0.3 --count 100 --json -- ./mouse
  wallhug judge contest/japan2002.txt --watch -- ./mouse
  wallhug judge contest/japan2002.txt -o run.gif -- ./mouse")]
pub struct Args {
    /// Maze files, or folders of them
    #[arg(value_name = "FILE|DIR")]
    files: Vec<PathBuf>,
    /// End a run at the first arrival, or let the program make its several runs
    #[arg(long, value_name = "WHEN", default_value = "goal", value_parser = names!(Until))]
    until: Until,
    /// The most moves from cell to cell [default: 20 for each cell]
    #[arg(long, value_name = "N")]
    max_moves: Option<u64>,
    /// The longest time for one maze [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Print a line of JSON for each maze
    #[arg(long)]
    json: bool,
    /// Show the run in one maze, with the program's own walls, colours and text
    #[arg(long, conflicts_with_all = ["json", "count"])]
    watch: bool,
    #[command(flatten)]
    gif: GifOptions,
    /// The program and its arguments, started without a shell
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    #[command(flatten)]
    batch: BatchOptions,
    #[command(flatten)]
    input: InputOptions,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("write a number of seconds above 0")
}

pub fn run(args: Args) -> Result<Status> {
    let is_described = args.input.maze != MazeOptions::default() || args.batch.count.is_some();
    ensure!(
        is_described || !args.files.is_empty(),
        "name maze files or folders, or describe mazes, as in --size 16 --count 100"
    );
    let mut files = Vec::new();
    args.files.iter().try_for_each(|path| gather(path.clone(), &mut files))?;
    ensure!(args.files.is_empty() || !files.is_empty(), "the folders hold no files");
    let (mut input, placement) = (args.input.clone(), args.input.ends.placement());
    // A difficulty ranks the route between the ends, so it must know those that will be run.
    if input.maze.difficulty.is_some() && !placement.is_complete() {
        input.ends.ends = Some(Ends::Contest);
    }
    let mut source = Source::new(files, &input, args.batch.count)?;
    let total = match &mut source {
        Source::Files(files) => {
            files.options.is_contest = true;
            files.paths.len() as u64
        }
        Source::Generated(sequence) => sequence.count(),
    };
    let mut judge = Judge::new(&args.command[0], &args.command[1..]);
    judge.timeout = args.timeout.unwrap_or(judge.timeout);
    (judge.until, judge.max_moves) = (args.until, args.max_moves);
    args.gif.check(&source)?;
    let (is_watched, is_saved) =
        (args.watch && terminal::is_available(), args.gif.output.is_some());
    judge.records = is_watched || is_saved;
    let seed = if let Source::Files(files) = &source { files.options.seed } else { 0 };
    let run = |(name, loaded): (Name, Result<Loaded>)| {
        let judged = loaded.and_then(|loaded| {
            let maze = prepare(loaded, &placement, seed)?;
            let (size, replay) =
                ([maze.width(), maze.height()], args.replay(&source.arguments(&name)));
            let mut verdict = judge.run(maze)?;
            add_hint(&mut verdict, &placement);
            Ok(Judged { verdict, size, replay })
        });
        (name, judged)
    };

    cleanup::arm();
    let mut mazes = source.mazes();
    if args.watch || is_saved {
        // A pipe can be read only once, so the maze that is counted is kept.
        let first_two: Vec<_> = mazes.take(2).collect();
        ensure!(
            first_two.len() == 1,
            "{} shows one maze; name one file, with --index if it holds several",
            if is_saved { "a GIF" } else { "--watch" }
        );
        mazes = Box::new(first_two.into_iter());
    }
    progress::begin("judging", total);
    let (mut scoreboard, mut status) = (Scoreboard::default(), Status::Done);
    output::write(None, |out| {
        // One slow maze must not keep the other threads waiting for its turn to pass.
        batch::in_order(mazes, args.batch.threads(), 1024, run, |(name, judged)| {
            match judged {
                Ok(mut judged) => {
                    if let Some(mut show) = recording(&mut judged.verdict)? {
                        if is_saved {
                            args.gif.save(&mut show, TICK)?;
                            show.seek(0);
                        }
                        if is_watched {
                            let stage = Stage { show, replay: judged.replay.clone() };
                            show::watch(stage, None, Style::chosen(None), TICK)?;
                        }
                    }
                    if args.json {
                        name.json_line(&judged, out)?;
                    }
                    scoreboard.add(name.to_string(), judged);
                }
                Err(error)
                    if matches!(error.downcast_ref(), Some(wallhug_judge::Error::Stopped)) =>
                {
                    return Err(error);
                }
                Err(error) => {
                    status = name.failed(&error, args.json.then_some(&mut *out))?;
                    if let Some(wallhug_judge::Error::Start { .. }) = error.downcast_ref()
                        && !args.json
                    {
                        return Ok(ControlFlow::Break(()));
                    }
                }
            }
            out.flush()?;
            progress::advance(1);
            progress::relabel(|| scoreboard.so_far());
            Ok(ControlFlow::Continue(()))
        })?;
        if !args.json {
            let words = scoreboard.words(Wording { limit: option, full_list: "--json" });
            out.write_all(words.as_bytes())?;
        }
        Ok(())
    })?;
    Ok(status.max(Status::solved_if(scoreboard.has_passed())))
}

/// The option that sets a limit.
fn option(limit: Limit) -> &'static str {
    match limit {
        Limit::Moves => "--max-moves",
        Limit::Time => "--timeout",
    }
}

/// Adds a file, or the files of a folder and its folders by name, without hidden ones and notes.
fn gather(path: PathBuf, files: &mut Vec<PathBuf>) -> Result<()> {
    if !path.is_dir() {
        files.push(path);
        return Ok(());
    }
    let entries = fs::read_dir(&path).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries = entries.with_context(|| path.display().to_string())?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_note =
            [".", "readme", "license", "licence"].iter().any(|start| name.starts_with(start))
                || name.ends_with(".md");
        // A link to a folder may lead back here.
        let is_linked_folder = entry.file_type()?.is_symlink() && entry.path().is_dir();
        if !is_note && !is_linked_folder {
            gather(entry.path(), files)?;
        }
    }
    Ok(())
}

fn prepare(loaded: Loaded, placement: &Placement, seed: u64) -> Result<Maze> {
    let is_generated = loaded.reading.is_none();
    wallhug_judge::prepare(loaded.entry.maze, is_generated, placement, seed).map_err(|error| {
        if matches!(error, wallhug_judge::Error::StartElsewhere { .. }) {
            anyhow!("{error}; use --ends contest, or confirm the start with --start")
        } else {
            error.into()
        }
    })
}

/// A program that was written for mms fails a maze whose goal is not the centre.
fn add_hint(verdict: &mut Verdict, placement: &Placement) {
    if let Some(cause) = verdict.cause.as_mut().filter(|_| verdict.reached_only_centre) {
        let instead = if placement.goals.is_empty() { "" } else { " in place of --goal" };
        *cause += &format!(
            "; mms aims at the centre, which it reached, and --ends contest{instead} puts the goal there"
        );
    }
}

fn recording(verdict: &mut Verdict) -> Result<Option<Show>> {
    let Some(transcript) = verdict.transcript.take() else { return Ok(None) };
    let maze = transcript.maze().clone();
    let ending = match (&verdict.cause, verdict.steps) {
        (Some(cause), _) if cause.ends_with('?') => format!("Not solved: {cause}"),
        (Some(cause), _) => format!("Not solved: {cause}."),
        (None, Some(steps)) => {
            let cut =
                verdict.cut_off.map(|limit| format!(" when it was cut off by {}", option(limit)));
            let (moves, cut) = (report::count(steps, "cell move"), cut.unwrap_or_default());
            format!("Solved in {moves}, with a score of {}{cut}.", verdict.score)
        }
        (None, None) => "No route exists.".into(),
    };
    let lane =
        Lane::recorded(transcript.into_player()?, ending, verdict.outcome == Outcome::Solved);
    Ok(Some(Show::new(maze, None, vec![lane])))
}

impl Args {
    /// The command that shows this run in one maze.
    fn replay(&self, maze: &str) -> String {
        let limits = [
            (self.until != Until::Goal).then(|| format!(" --until {}", self.until)),
            self.max_moves.map(|moves| format!(" --max-moves {moves}")),
            self.timeout.map(|timeout| format!(" --timeout {}", timeout.as_secs_f64())),
        ];
        let command: Vec<_> = self.command.iter().map(quoted).collect();
        let limits: String = limits.into_iter().flatten().collect();
        report::printable(format_args!(
            "wallhug judge {maze}{limits} --watch -- {}",
            command.join(" ")
        ))
    }
}

mod args;
mod mazes;
mod program;
mod shrink;

use std::{
    io::Write,
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Result, bail, ensure};
use serde::Serialize;
use wallhug_core::Maze;
use wallhug_judge::{Details, Error, Verdict};
use wallhug_studio::{
    batch,
    report::{Judged, Record, Scoreboard, Wording, class_table, write_csv, write_junit},
};

pub use self::args::Args;
use self::program::Program;
use crate::{
    cleanup,
    output::{self, Output},
    progress,
    report::Status,
    show::Stage,
    source::{Inputs, Name, Source},
    terminal,
};

/// So many results may wait for their turn, so that one slow maze holds up no other thread.
const WAITING: usize = 1024;

/// A result in JSON.
#[derive(Serialize)]
struct Line<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<&'a str>,
    #[serde(flatten)]
    judged: &'a Judged,
    #[serde(skip_serializing_if = "Option::is_none")]
    shrunk: Option<bool>,
    /// A shrunk maze, in tiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<String>>,
}

/// A program by its place in the list, and a maze for it.
type Job = (usize, Name, Result<Arc<Maze>>);

pub fn run(args: Args) -> Result<Status> {
    args.check()?;
    let (source, mut programs) = (mazes::source(&args)?, Program::all(&args)?);
    let write_report = args.report.as_deref().map(report_writer).transpose()?;
    let words: Vec<PathBuf> =
        args.command.iter().map(Into::into).chain(args.each.clone()).collect();
    for output in [&args.report, &args.gif.output] {
        source.inputs().check(output.as_deref())?;
        Inputs::new(&words, None).check(output.as_deref())?;
    }
    args.gif.check(&source)?;
    programs[0].judge.records =
        (args.watch && terminal::is_available()) || args.gif.output.is_some();

    cleanup::arm();
    let mut standings = Standings {
        args: &args,
        scoreboards: programs.iter().map(|_| Scoreboard::default()).collect(),
        programs: &programs,
        records: Vec::new(),
        status: Status::Done,
        has_bad_input: false,
    };
    let jobs = jobs(&args, &source, programs.len())?;
    let judge =
        |standings: &mut Standings| output::write(None, |out| standings.run(&source, jobs, out));
    match write_report {
        None => judge(&mut standings)?,
        // The file is opened first, so that a name that cannot be written wastes no work.
        Some(write) => output::write(args.report.as_deref(), |file| {
            judge(&mut standings)?;
            if standings.has_bad_input {
                output::keep_old(args.report.as_deref())?;
            }
            Ok(write(&standings.records, file)?)
        })?,
    }
    Ok(standings
        .status
        .max(Status::solved_if(standings.scoreboards.iter().all(Scoreboard::has_passed))))
}

type ReportWriter = fn(&[Record], &mut Output) -> std::io::Result<()>;

fn report_writer(path: &Path) -> Result<ReportWriter> {
    Ok(match path.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
        Some("csv") => |records, out| write_csv(records, out),
        Some("xml") => |records, out| write_junit(records, out),
        _ => bail!("--report writes FILE.csv for a spreadsheet, or FILE.xml for JUnit"),
    })
}

/// Every maze for the first program, then for the second, and so on. One that cannot be read comes once.
fn jobs<'a>(
    args: &'a Args,
    source: &'a Source,
    programs: usize,
) -> Result<Box<dyn Iterator<Item = Job> + Send + 'a>> {
    let mazes = mazes::prepared(args, source).map(|(name, maze)| (0, name, maze));
    let count = match source {
        Source::Files(files) => files.paths.len() as u64,
        Source::Generated(sequence) => sequence.count(),
    };
    if programs == 1 && !args.is_shown() {
        progress::begin("judging", count);
        return Ok(Box::new(mazes));
    }
    // A pipe can be read only once, so the mazes are kept.
    let first: Vec<_> = mazes.take(if args.is_shown() { 2 } else { usize::MAX }).collect();
    ensure!(
        first.len() == 1 || !args.is_shown(),
        "{} shows one maze; name one file, with --index if it holds several",
        if args.watch { "--watch" } else { "a GIF" }
    );
    let good: Vec<_> = first
        .iter()
        .filter_map(|(_, name, maze)| Some((name.clone(), maze.as_ref().ok()?.clone())))
        .collect();
    progress::begin("judging", (good.len() * programs) as u64);
    let again =
        move |place| good.clone().into_iter().map(move |(name, maze)| (place, name, Ok(maze)));
    Ok(Box::new(first.into_iter().chain((1..programs).flat_map(again))))
}

/// What the runs have shown so far.
struct Standings<'a> {
    args: &'a Args,
    programs: &'a [Program<'a>],
    scoreboards: Vec<Scoreboard>,
    /// Every run, if a report is wanted.
    records: Vec<Record>,
    status: Status,
    /// Whether a maze could not be judged at all.
    has_bad_input: bool,
}

impl Standings<'_> {
    fn run(
        &mut self,
        source: &Source,
        jobs: impl Iterator<Item = Job> + Send,
        out: &mut Output,
    ) -> Result<()> {
        let (args, programs) = (self.args, self.programs);
        let work = |(place, name, maze): Job| {
            let judged =
                maze.and_then(|maze| Ok(programs[place].run(maze, &source.arguments(&name))?));
            (place, name, judged)
        };
        batch::in_order(jobs, args.batch.threads(), WAITING, work, |(place, name, judged)| {
            let flow = self.take(place, name, judged, out)?;
            out.flush()?;
            progress::advance(1);
            progress::relabel(|| self.scoreboards[place].so_far());
            anyhow::Ok(flow)
        })?;
        let all = programs.iter().zip(&self.scoreboards);
        match (args.json, args.each.is_empty()) {
            (true, _) => {}
            (false, true) => write!(
                out,
                "{}",
                self.scoreboards[0].words(Wording { limit: args::option, full_list: "--json" })
            )?,
            (false, false) => {
                write!(out, "{}", class_table(all.clone().map(|(it, scores)| (it.name(), scores))))?
            }
        }
        for (program, scores) in all.filter(|_| args.shrink) {
            out.flush()?;
            scores
                .smallest_failure()
                .into_iter()
                .try_for_each(|first| shrink::run(args, source, program, first, out))?;
        }
        Ok(())
    }

    fn take(
        &mut self,
        place: usize,
        name: Name,
        judged: Result<Judged>,
        out: &mut Output,
    ) -> Result<ControlFlow<()>> {
        let (args, program) = (self.args, &self.programs[place]);
        let mut judged = match judged {
            Ok(judged) => judged,
            Err(error) if matches!(error.downcast_ref(), Some(Error::Stopped)) => {
                return Err(error);
            }
            Err(error) => {
                self.has_bad_input = true;
                self.status = name.failed(&error, args.json.then_some(out))?;
                self.record(program, &name, Verdict::error(format_args!("{error:#}")), "");
                let cannot_start = matches!(error.downcast_ref(), Some(Error::Start { .. }));
                return Ok(if cannot_start && !args.json {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                });
            }
        };
        if program.judge.records
            && let Some(show) = program::show(&mut judged)?
        {
            let is_watched = args.watch && terminal::is_available();
            args.gif.replay(Stage { show, replay: judged.replay.clone() }, is_watched)?;
        }
        if matches!(judged.verdict.details, Details::None) {
            self.status = Status::Failed;
        }
        if args.json {
            name.json_line(
                &Line {
                    program: program.path.as_deref(),
                    judged: &judged,
                    shrunk: None,
                    rows: None,
                },
                out,
            )?;
        }
        self.record(program, &name, judged.verdict.clone(), &judged.replay);
        self.scoreboards[place].add(name.to_string(), judged);
        Ok(ControlFlow::Continue(()))
    }

    fn record(&mut self, program: &Program, maze: &Name, verdict: Verdict, replay: &str) {
        if self.args.report.is_some() {
            self.records.push(Record {
                program: program.name().into(),
                maze: maze.to_string(),
                verdict,
                replay: replay.into(),
            });
        }
    }
}

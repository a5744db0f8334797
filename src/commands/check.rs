use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
    slice,
    sync::{Arc, atomic::Ordering::Relaxed},
};

use anyhow::{Context, Result, bail, ensure};
use wallhug_core::Maze;
use wallhug_formats::{Format, ReadAs};
use wallhug_judge::{Checked, Checker, Outcome};
use wallhug_studio::{
    Answers, batch,
    report::CheckReport,
    show::{Lane, Show},
};

use super::{animate::GifOptions, save::Target, solve, solve_report};
use crate::{
    options::{AnswerOptions, BatchOptions, InputOptions, MazeOptions, OutputOptions},
    output, progress,
    report::{self, Status, quoted},
    show::Stage,
    source::{Inputs, Loaded, Name, Source},
    terminal,
};

/// So many short answers are worth handing to a thread.
const MAZES_A_JOB: usize = 256;

#[derive(clap::Args)]
#[command(after_help = "\
An answer is letters (UDLR or NESW), words (up, up, right), positions, the maze with the route
drawn in, or none. It counts in the maze's unit, and may stand among other lines of text.

Examples:
  wallhug check maze.txt --answer answer.txt --expect shortest
  ./walker < maze.txt | wallhug check maze.txt --answer - --expect right-hand
  wallhug check --size 8 --seed 1 --count 1000 --answer answers.txt --json")]
pub struct Args {
    /// A maze file or picture, or - for standard input
    file: Option<PathBuf>,
    /// The answer, or - for standard input; for several mazes, one a line
    #[arg(long, value_name = "FILE")]
    answer: PathBuf,
    #[command(flatten)]
    grading: AnswerOptions,
    /// Print a line of JSON for each maze
    #[arg(long)]
    json: bool,
    /// Replay the answer up to its first wrong move
    #[arg(long, conflicts_with = "json")]
    watch: bool,
    #[command(flatten)]
    batch: BatchOptions,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    output: OutputOptions,
}

pub fn run(args: Args) -> Result<Status> {
    let (is_piped, maze) = (args.answer == Path::new("-"), &args.input.maze);
    let is_described = *maze != MazeOptions::default() || args.batch.count.is_some();
    ensure!(
        args.file.is_some() || !is_described || maze.seed.is_some(),
        "without --seed, this would be a new maze that the answer was not made for"
    );
    let file = args
        .file
        .clone()
        .or((!is_described && !is_piped && crate::system::is_input_piped()).then(|| "-".into()));
    ensure!(
        is_described || file.is_some(),
        "name the maze's file, or give its options, as in --size 8 --seed 1"
    );
    ensure!(
        !(is_piped && file.as_ref() == Some(&args.answer)),
        "the answer comes from standard input, so name a maze file"
    );
    let source = Source::new(file.into_iter().collect(), &args.input, args.batch.count)?;
    Inputs::new(slice::from_ref(&args.answer), None).check(args.output.output.as_deref())?;
    source.inputs().check(args.output.output.as_deref())?;
    let name = if is_piped { "standard input".into() } else { args.answer.display().to_string() };
    let answers: Box<dyn BufRead> = match is_piped {
        true => Box::new(io::stdin().lock()),
        false => Box::new(BufReader::new(File::open(&args.answer).context(name.clone())?)),
    };
    let mut mazes = source.mazes().peekable();
    let first = mazes.next().context("there is no maze")?;
    let is_alone = match &source {
        Source::Generated(sequence) => sequence.count() == 1,
        Source::Files(_) => mazes.peek().is_none(),
    };
    if is_alone {
        return match first {
            (maze_name, Ok(loaded)) => one(&args, &source, &maze_name, loaded, answers, &name),
            (maze_name, Err(error)) => {
                output::write(None, |out| Ok(maze_name.failed(&error, args.json.then_some(out))?))
            }
        };
    }
    let has_drawing = args.output.output.is_some()
        || args.output.format.is_some()
        || !args.output.given().is_empty();
    ensure!(
        !args.watch && !has_drawing,
        "--watch and -o show one maze; choose it with --index, and give only its answer"
    );
    let checker = args.grading.checker();
    // A file may be a pipe, so the mazes that are counted are kept.
    let mut kept = vec![to_grade(first)];
    let count = match &source {
        Source::Generated(sequence) => sequence.count(),
        Source::Files(_) => {
            kept.extend(mazes.map(to_grade));
            kept.len() as u64
        }
    };
    let mazes = kept.iter().filter_map(|(_, read)| Some(&read.as_ref().ok()?.0));
    let Some(largest) = mazes.max_by_key(|maze| maze.cell_count()) else {
        return Err(kept.remove(0).1.err().context("no maze can be read")?);
    };
    let answers = Answers::read(answers, count, largest, &checker).context(name.clone())?;
    // With a line too many or too few, any answer might be graded in another's maze.
    let held = match answers.count() {
        held if held > count => "more answers than".into(),
        held => format!("{} for", report::count(held, "answer")),
    };
    ensure!(
        answers.count() == count,
        "{name} has {held} the {count} mazes; it needs one a line, in their order"
    );
    progress::begin("checking", count);
    match &source {
        Source::Generated(sequence) => many(
            &args,
            sequence.indexes(),
            |index| to_grade(sequence.load(index)),
            &answers,
            checker,
        ),
        Source::Files(_) => many(&args, kept.into_iter(), |maze| maze, &answers, checker),
    }
}

/// All that grading needs of a maze. A file may hold millions.
type ToGrade = (Name, Result<(Maze, Option<ReadAs>)>);

fn to_grade((name, loaded): (Name, Result<Loaded>)) -> ToGrade {
    (name, loaded.map(|it| (it.entry.maze, it.reading.map(|how| how.read_as))))
}

fn status(outcome: Outcome) -> Status {
    if outcome == Outcome::Error { Status::Failed } else { Status::solved_if(outcome.is_pass()) }
}

fn one(
    args: &Args,
    source: &Source,
    name: &Name,
    mut loaded: Loaded,
    input: impl Read,
    file: &str,
) -> Result<Status> {
    let drawing = Drawing::new(args)?;
    let (checker, maze, mut answer) = (args.grading.checker(), &loaded.entry.maze, Vec::new());
    input
        .take(checker.longest_answer(maze) + 1)
        .read_to_end(&mut answer)
        .context(file.to_owned())?;
    let line = match (source, name.index) {
        (Source::Files(files), Some(index)) => {
            Answers::read(&*answer, files.held.load(Relaxed), maze, &checker)?
                .of_set(files.held.load(Relaxed), index)
        }
        _ => None,
    };
    let checked = checker.check(maze, line.map_or(answer, Into::into));
    let report = CheckReport { maze, checked: &checked, read_as: loaded.read_as() };
    let is_watched = args.watch && terminal::is_available();
    if (is_watched || drawing.gif.output.is_some()) && checked.outcome != Outcome::Error {
        let show =
            Show::new(Arc::new(maze.clone()), None, vec![Lane::checked(maze, &checked, None)?]);
        let (maze, answer, grading) =
            (source.arguments(name), quoted(&args.answer), args.grading.arguments());
        let replay = report::printable(format_args!(
            "wallhug check {maze} --answer {answer}{grading} --watch"
        ));
        drawing.gif.replay(Stage { show, replay }, is_watched)?;
    }
    output::write(None, |out| {
        if args.json {
            name.json_line(&report, out)?;
        } else if checked.outcome != Outcome::Error
            && !drawing.still.as_ref().is_some_and(Target::is_standard_output)
        {
            let picture =
                solve_report::fits(maze).then(|| report.picture()).flatten().unwrap_or_default();
            writeln!(out, "{picture}{}\n{report}", loaded.summary(name))?;
            if let Some(line) = checked.line.filter(|&line| line > 1) {
                writeln!(out, "The answer was taken from line {line}.")?;
            }
        }
        Ok(())
    })?;
    let Checked { outcome, cause, path, .. } = checked;
    if let Some(cause) = cause.filter(|_| outcome == Outcome::Error) {
        bail!("{file}: {cause}");
    }
    if let Some(target) = &drawing.still {
        loaded.entry.route = Some(path);
        solve::draw(target, &[(name.index.unwrap_or(0), loaded)])?;
    }
    Ok(status(outcome))
}

/// What `-o` asks for: a GIF, a still picture, or neither.
struct Drawing {
    gif: GifOptions,
    still: Option<Target>,
}

impl Drawing {
    fn new(Args { output, json, input, .. }: &Args) -> Result<Self> {
        let is_gif =
            |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("gif"));
        let gif = GifOptions {
            output: output.output.clone().filter(is_gif),
            cell_size: output.cell_size,
        };
        let options = output.given();
        if gif.output.is_some() {
            let other = options.iter().map(|it| it.0).find(|&option| option != "--cell-size");
            if let Some(option) = other.or(output.format.map(|_| "--format")) {
                bail!("{option} does not apply to a GIF");
            }
        } else if output.output.is_some() || output.format.is_some() {
            let still = Target::new(output, &input.maze, true)?;
            ensure!(
                matches!(
                    still.format,
                    Format::Png | Format::Svg | Format::Text | Format::Ascii | Format::Unicode
                ),
                "an answer is drawn as png, svg, gif or text, not as {}",
                still.format
            );
            ensure!(
                !(still.is_standard_output() && *json),
                "--json and the drawing cannot share standard output; name a file with -o"
            );
            return Ok(Self { gif, still: Some(still) });
        } else if let [(option, _), ..] = *options {
            bail!("{option} styles a drawing, and none is made; name a file with -o");
        }
        Ok(Self { gif, still: None })
    }
}

/// Grades the maze that `load` gives for each item, and prints a line for it.
fn many<T: Send>(
    args: &Args,
    items: impl Iterator<Item = T> + Send,
    load: impl Fn(T) -> ToGrade + Sync,
    answers: &Answers,
    checker: Checker,
) -> Result<Status> {
    let json = args.json;
    let grade =
        |place: u64, item: T, lines: &mut Vec<u8>| -> Result<Outcome, (Name, anyhow::Error)> {
            let (name, loaded) = load(item);
            let line = loaded.and_then(|(maze, read_as)| {
                let (maze, read_as) = (&maze, read_as.as_ref());
                let checked = &checker.check(maze, answers.get(place).unwrap_or_default());
                let report = CheckReport { maze, checked, read_as };
                if json {
                    name.json_line(&report, lines)
                } else {
                    writeln!(lines, "{name}: {report}")
                }?;
                Ok(checked.outcome)
            });
            line.map_err(|error| (name, error))
        };
    let work = |job: Vec<(u64, T)>| {
        let mut lines = Vec::new();
        let graded: Vec<_> = job
            .into_iter()
            .map(|(place, item)| (grade(place, item, &mut lines), lines.len()))
            .collect();
        (lines, graded)
    };
    let mut items = (0..).zip(items);
    let jobs = std::iter::from_fn(|| {
        Some(items.by_ref().take(MAZES_A_JOB).collect::<Vec<_>>()).filter(|job| !job.is_empty())
    });
    output::write(None, |out| {
        let (mut worst, mut passed, mut count, threads) =
            (Status::Done, 0, 0, args.batch.threads());
        batch::in_order(jobs, threads, 2 * threads, work, |(lines, graded)| {
            let mut written = 0;
            for (outcome, end) in graded {
                out.write_all(&lines[std::mem::replace(&mut written, end)..end])?;
                let status = match outcome {
                    Ok(outcome) => status(outcome),
                    Err((name, error)) => name.failed(&error, json.then_some(&mut *out))?,
                };
                (worst, passed, count) =
                    (worst.max(status), passed + u64::from(status == Status::Done), count + 1);
                progress::advance(1);
            }
            anyhow::Ok(ControlFlow::Continue(()))
        })?;
        if !json {
            writeln!(out, "Passed {passed} of {}.", report::count(count, "maze"))?;
        }
        Ok(worst)
    })
}

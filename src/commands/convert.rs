use std::path::PathBuf;

use anyhow::{Context, Result};

use super::save::Target;
use crate::{
    options::{EndOptions, InputOptions, MazeOptions, OpeningOptions, OutputOptions, TextOptions},
    progress,
    report::{self, Status},
    source::Source,
    system,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("lettered").multiple(true))]
#[command(after_help = "\
Examples:
  wallhug convert contest.maz --format ascii
  wallhug convert scan.png -o maze.svg
  wallhug convert mazes.jsonl -o maze-{}.png")]
pub struct Args {
    /// A maze file or picture, or - for standard input
    file: Option<PathBuf>,
    /// Add a shortest route
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    text: TextOptions,
    /// Which maze of a file that holds several [default: all]
    #[arg(long, value_name = "N")]
    index: Option<u64>,
    /// The seed of --ends random
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    openings: OpeningOptions,
    #[command(flatten)]
    ends: EndOptions,
    #[command(flatten)]
    output: OutputOptions,
    /// A TrueType or OpenType file for the text of a PDF [default: built in]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

pub fn run(
    Args { file, solution, text, index, seed, openings, ends, output, font }: Args,
) -> Result<Status> {
    let target = Target::new(&output, &MazeOptions { font, ..MazeOptions::default() }, solution)?;
    let file = file
        .or_else(|| system::is_input_piped().then(|| "-".into()))
        .context("name the file to convert")?;
    let maze = MazeOptions { index, seed, openings, ..MazeOptions::default() };
    let source = Source::new(vec![file], &InputOptions { text, maze, ends }, None)?;
    progress::begin("converting", 0);
    // Nothing is written unless every maze can be, since the output may replace the input.
    let (mut entries, mut files) = (Vec::new(), Vec::new());
    for (name, loaded) in source.mazes() {
        let (entry, index) =
            (loaded.with_context(|| name.to_string())?.entry, name.index.unwrap_or(0));
        target.check_style(&entry.maze)?;
        entries.push((index, if solution { entry.solved() } else { entry }));
        files.push((name, target.path(index)));
    }
    source.inputs().check_mazes(&files)?;
    target.save_all(&entries)?;
    let lacks_route = solution && entries.iter().any(|(_, entry)| entry.route.is_none());
    if lacks_route {
        report::note("a maze has no route, and is written without one");
    }
    Ok(Status::solved_if(!lacks_route))
}

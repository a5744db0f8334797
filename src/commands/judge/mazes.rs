//! The mazes that programs are judged in.

use std::{fs, io, path::PathBuf, sync::Arc};

use anyhow::{Context, Result, anyhow, ensure};
use wallhug_core::{Ends, Maze};
use wallhug_judge::{Error, Protocol};

use super::args::Args;
use crate::{
    options::MazeOptions,
    source::{Name, Source},
};

pub fn source(args: &Args) -> Result<Source> {
    let is_described = args.input.maze != MazeOptions::default() || args.batch.count.is_some();
    ensure!(
        is_described || !args.files.is_empty(),
        "name maze files or folders, or describe mazes, as in --size 16 --count 100"
    );
    let mut files = Vec::new();
    args.files.iter().try_for_each(|path| gather(path.clone(), &mut files))?;
    ensure!(args.files.is_empty() || !files.is_empty(), "the folders hold no files");
    let (mut input, is_mouse) = (args.input.clone(), args.protocol == Protocol::Mms);
    // A difficulty ranks the route between the ends, so it must know those that will be run.
    if is_mouse && input.maze.difficulty.is_some() && !input.ends.placement().is_complete() {
        input.ends.ends = Some(Ends::Contest);
    }
    let mut source = Source::new(files, &input, args.batch.count)?;
    if let Source::Files(files) = &mut source {
        files.options.is_contest = is_mouse;
    }
    Ok(source)
}

/// Each maze as the programs are given it, or why it cannot be.
pub fn prepared<'a>(
    args: &'a Args,
    source: &'a Source,
) -> impl Iterator<Item = (Name, Result<Arc<Maze>>)> + Send + 'a {
    let placement = args.input.ends.placement();
    let seed = if let Source::Files(files) = source { files.options.seed } else { 0 };
    source.mazes().map(move |(name, loaded)| {
        let maze = loaded.and_then(|loaded| {
            let is_generated = loaded.reading.is_none();
            args.protocol.prepare(loaded.entry.maze, is_generated, &placement, seed).map_err(worded)
        });
        (name, maze.map(Arc::new))
    })
}

fn worded(error: Error) -> anyhow::Error {
    match matches!(error, Error::StartElsewhere { .. }) {
        true => anyhow!("{error}; use --ends contest, or confirm the start with --start"),
        false => error.into(),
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

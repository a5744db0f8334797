use std::path::PathBuf;

use anyhow::{Result, ensure};
use wallhug_studio::show::Game;

use super::watch::print_closing;
use crate::{
    options::{InputOptions, names},
    report::Status,
    show::{self, Leave, Style},
    source::{Cycle, Held, Source},
    terminal::{self, Terminal},
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wallhug play
  wallhug play --size 20x11 --difficulty hard --fog
  wallhug play maze.png")]
pub struct Args {
    /// A maze file or picture, or - for standard input
    file: Option<PathBuf>,
    /// Show only what you have been near
    #[arg(long)]
    fog: bool,
    /// How tiles are drawn [default: blocks; ascii under NO_COLOR]
    #[arg(long, value_parser = names!(Style))]
    style: Option<Style>,
    #[command(flatten)]
    input: InputOptions,
}

pub fn run(args: Args) -> Result<Status> {
    ensure!(terminal::is_available(), "play needs a terminal; solve and watch work without one");
    args.input.ends.refuse_diagonals("play")?;
    let source = Source::new(args.file.into_iter().collect(), &args.input, None)?;
    let mut mazes = Cycle::new(&source)?;
    let begin = |mazes: &Cycle, has_fog| -> Result<_> {
        let Held { name, loaded, .. } = mazes.current();
        Ok((
            Game::new(&loaded.entry.maze, has_fog)?,
            format!("wallhug play {}", source.arguments(name)),
        ))
    };
    let (mut game, mut replay) = begin(&mazes, args.fog)?;
    let mut terminal = Terminal::open()?;
    while show::play(&mut game, &replay, Style::chosen(args.style), &mut terminal)?
        == Leave::NewMaze
    {
        mazes.advance()?;
        (game, replay) = begin(&mazes, game.has_fog)?;
    }
    drop(terminal);
    let notes = game.notes();
    print_closing(notes.has_ended.then_some(notes.message), &replay)?;
    Ok(Status::Done)
}

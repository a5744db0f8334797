use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::watch::{Mazes, print_lines};
use crate::{
    options::{InputOptions, names},
    report::Status,
    show::{Game, Leave, Style},
    source::Source,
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
    let source = Source::new(args.file.into_iter().collect(), &args.input, None)?;
    let mut mazes = Mazes::new(&source)?;
    let begin = |mazes: &Mazes, has_fog| {
        let (name, loaded) = mazes.current()?;
        let replay = format!("wallhug play {}", source.arguments(&name));
        Game::new(&loaded.entry.maze, has_fog, Style::chosen(args.style), replay)
    };
    let mut game = begin(&mazes, args.fog)?;
    let mut terminal = Terminal::open()?;
    while game.run(&mut terminal)? == Leave::NewMaze {
        mazes.place += 1;
        game = begin(&mazes, game.has_fog)?;
    }
    drop(terminal);
    print_lines(&game.closing_words())?;
    Ok(Status::Done)
}

//! The commands, and which one to run.

use std::io::Write;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::{
    commands::{analyze, check, convert, generate, judge, play, solve, watch},
    output,
    report::Status,
};

/// Makes mazes, solves them and shows how.
///
/// Without a command it plays the classic run: a binary-tree maze of 25x25 tiles, and a walker
/// with its right hand on the wall. The options of `watch` change that run.
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    max_term_width = 100,
    after_help = "\
Examples:
  wallhug                                        the classic run
  wallhug watch --solver right-hand,bfs,astar    a race
  wallhug generate --size 30x20 -o maze.png      a picture
  wallhug solve maze.png -o solved.png           the route, drawn onto it
  wallhug judge contest/ -- python3 mouse.py     your program, in every maze of a folder

Exit codes: 0 done, and every maze solved; 1 a maze was not solved; 2 wrong usage or unreadable input."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    classic: watch::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Watch solvers and generators work, in the terminal or as a GIF
    Watch(watch::Args),
    /// Walk a maze yourself
    Play(play::Args),
    /// Make mazes, as text, pictures, booklets, game maps or data sets
    Generate(generate::Args),
    /// Find a route through mazes from files, pictures or options
    Solve(solve::Args),
    /// Count and measure mazes, and say why a wall follower fails
    Analyze(analyze::Args),
    /// Write a maze file in another format
    Convert(convert::Args),
    /// Grade an answer to a maze, and say where it goes wrong
    Check(check::Args),
    /// Run your solver or micromouse in many mazes, and say where and why it fails
    Judge(judge::Args),
    /// Print a script that completes wallhug's options in a shell
    #[command(after_help = "Example:\n  source <(wallhug completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

pub fn run() -> Result<Status> {
    let cli = Cli::parse();
    match cli.command {
        None => watch::classic(cli.classic),
        Some(Command::Watch(args)) => watch::run(args),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Analyze(args)) => analyze::run(args),
        Some(Command::Convert(args)) => convert::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Judge(args)) => judge::run(args),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "wallhug", &mut script);
            output::write(None, |out| Ok(out.write_all(&script)?))?;
            Ok(Status::Done)
        }
    }
}

use std::{ffi::OsString, path::PathBuf, time::Duration};

use anyhow::{Result, bail, ensure};
use wallhug_judge::{Limit, Protocol, Until};

use crate::{
    commands::animate::GifOptions,
    options::{AnswerOptions, BatchOptions, InputOptions, names},
};

#[derive(clap::Args)]
#[command(after_help = "\
An mms program drives a mouse, by the commands of the mms simulator. A board program reads the line
ROWS COLUMNS and the rows in # . S E, and prints an answer as `check` takes it, in tiles.
It runs with your rights: this is no sandbox.

Examples:
  wallhug judge --count 100 --protocol board --expect right-hand --shrink -- ./walker
  wallhug judge mazes/ --protocol board --each class/*.py --report class.csv -- python3 {}
  wallhug judge contest/ -- python3 mouse.py
  wallhug judge --contest --count 100 --runs 3 --json -- ./mouse
  wallhug judge contest/japan2002.txt --watch -- ./mouse")]
pub struct Args {
    /// Maze files, or folders of them
    #[arg(value_name = "FILE|DIR")]
    pub(super) files: Vec<PathBuf>,
    /// How the program is given its maze
    #[arg(long, default_value = "mms", value_parser = names!(Protocol))]
    pub(super) protocol: Protocol,
    #[command(flatten)]
    pub(super) grading: AnswerOptions,
    /// End a mouse's run at the first arrival, or let it make its several runs [default: goal]
    #[arg(long, value_name = "WHEN", value_parser = names!(Until))]
    pub(super) until: Option<Until>,
    /// End a maze after the mouse has arrived this often
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub(super) runs: Option<u64>,
    /// Fail a mouse that crashes more often than this
    #[arg(long, value_name = "N")]
    pub(super) max_crashes: Option<u64>,
    /// The most moves [default: 20 for each cell, or each floor tile of a board]
    #[arg(long, value_name = "N")]
    pub(super) max_moves: Option<u64>,
    /// The longest time for one maze [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) timeout: Option<Duration>,
    /// Find a smallest maze on which the program still fails in the same way
    #[arg(long)]
    pub(super) shrink: bool,
    /// Run the command once for each of these, in place of {}, and compare them in one table
    #[arg(long, value_name = "PATH", num_args = 1..)]
    pub(super) each: Vec<PathBuf>,
    /// Write every run to a spreadsheet (.csv), or as JUnit tests (.xml)
    #[arg(long, value_name = "FILE")]
    pub(super) report: Option<PathBuf>,
    /// Print a line of JSON for each maze
    #[arg(long)]
    pub(super) json: bool,
    /// Show the run in one maze, with a mouse's own drawing, commands and log
    #[arg(long, conflicts_with_all = ["json", "count"])]
    pub(super) watch: bool,
    #[command(flatten)]
    pub(super) gif: GifOptions,
    /// The program and its arguments, started without a shell
    #[arg(last = true, required = true, value_name = "COMMAND")]
    pub(super) command: Vec<OsString>,
    #[command(flatten)]
    pub(super) batch: BatchOptions,
    #[command(flatten)]
    pub(super) input: InputOptions,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("write a number of seconds above 0")
}

/// The option that sets a limit.
pub(super) fn option(limit: Limit) -> &'static str {
    match limit {
        Limit::Moves => "--max-moves",
        Limit::Time => "--timeout",
    }
}

impl Args {
    /// Refuses options that cannot apply.
    pub(super) fn check(&self) -> Result<()> {
        let options = [
            ("--expect", self.grading.expect.is_some(), Protocol::Board),
            ("--order", self.grading.order.is_some(), Protocol::Board),
            ("--until", self.until.is_some(), Protocol::Mms),
            ("--runs", self.runs.is_some(), Protocol::Mms),
            ("--max-crashes", self.max_crashes.is_some(), Protocol::Mms),
        ];
        if let Some((option, _, protocol)) = options.iter().find(|it| it.1 && it.2 != self.protocol)
        {
            bail!("{option} belongs to --protocol {protocol}");
        }
        ensure!(
            self.until != Some(Until::Goal) || self.runs.is_none_or(|runs| runs == 1),
            "--until goal ends at the first arrival, so leave it out for --runs"
        );
        ensure!(
            !self.is_shown() || self.each.len() <= 1,
            "--watch and -o show one program; leave out --each"
        );
        Ok(())
    }

    pub(super) fn is_shown(&self) -> bool {
        self.watch || self.gif.output.is_some()
    }

    /// The options that a replay needs, each after a space.
    pub(super) fn rules(&self) -> String {
        let rules = [
            (self.protocol != Protocol::Mms).then(|| format!(" --protocol {}", self.protocol)),
            Some(self.grading.arguments()),
            self.until
                .filter(|&until| until != Until::Goal)
                .map(|until| format!(" --until {until}")),
            self.runs.map(|runs| format!(" --runs {runs}")),
            self.max_crashes.map(|crashes| format!(" --max-crashes {crashes}")),
            self.max_moves.map(|moves| format!(" --max-moves {moves}")),
            self.timeout.map(|timeout| format!(" --timeout {}", timeout.as_secs_f64())),
        ];
        rules.into_iter().flatten().collect()
    }
}

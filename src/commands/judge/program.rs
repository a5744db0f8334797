//! One program under judgement.

use std::{
    ffi::{OsStr, OsString},
    path::Path,
    sync::Arc,
};

use anyhow::{Result, ensure};
use wallhug_core::Maze;
use wallhug_judge::{Details, Error, Judge, Outcome, Verdict};
use wallhug_studio::{
    report::Judged,
    show::{Lane, Show},
};

use super::args::{Args, option};
use crate::report::{self, quoted};

pub struct Program<'a> {
    args: &'a Args,
    /// Its path, if it is one of several.
    pub path: Option<String>,
    /// The whole command, quoted.
    pub command: String,
    pub judge: Judge,
}

impl<'a> Program<'a> {
    pub fn all(args: &'a Args) -> Result<Vec<Self>> {
        if args.each.is_empty() {
            return Ok(vec![Self::new(args, None, &args.command)]);
        }
        let has_place =
            args.command.iter().any(|word| word.to_str().is_some_and(|it| it.contains("{}")));
        ensure!(
            has_place,
            "with --each, put {{}} in the command where each path goes, as in -- python3 {{}}"
        );
        let program = |path: &Path| {
            let words =
                args.command.iter().enumerate().map(|(place, word)| filled(word, path, place == 0));
            Self::new(args, Some(path.display().to_string()), &words.collect::<Vec<_>>())
        };
        Ok(args.each.iter().map(|path| program(path)).collect())
    }

    fn new(args: &'a Args, path: Option<String>, command: &[OsString]) -> Self {
        let mut judge = Judge::new(&command[0], &command[1..]);
        (judge.protocol, judge.checker) = (args.protocol, args.grading.checker());
        (judge.timeout, judge.until) =
            (args.timeout.unwrap_or(judge.timeout), args.until.unwrap_or(judge.until));
        (judge.max_moves, judge.runs, judge.max_crashes) =
            (args.max_moves, args.runs, args.max_crashes);
        let command = command.iter().map(quoted).collect::<Vec<_>>().join(" ");
        Self { args, path, command, judge }
    }

    pub fn name(&self) -> &str {
        self.path.as_ref().unwrap_or(&self.command)
    }

    /// Runs it in the maze that these arguments give. One of several that cannot start gets a verdict.
    pub fn run(&self, maze: Arc<Maze>, arguments: &str) -> Result<Judged, Error> {
        let mut verdict = match self.judge.run(Maze::clone(&maze)) {
            Err(error @ Error::Start { .. }) if self.path.is_some() => Verdict::error(error),
            verdict => verdict?,
        };
        self.add_hint(&mut verdict);
        Ok(Judged { verdict, maze, replay: self.replay(arguments) })
    }

    /// The command that shows its run in the maze that these arguments give.
    pub fn replay(&self, arguments: &str) -> String {
        let (rules, command) = (self.args.rules(), &self.command);
        report::printable(format_args!("wallhug judge {arguments}{rules} --watch -- {command}"))
    }

    /// Names the option for a program that was written for another kind of judging.
    fn add_hint(&self, verdict: &mut Verdict) {
        let (Some(cause), Details::Mouse(driving)) = (&mut verdict.cause, &verdict.details) else {
            return;
        };
        if driving.reached_only_centre {
            let has_goals = !self.args.input.ends.placement().goals.is_empty();
            let instead = if has_goals { " in place of --goal" } else { "" };
            cause.add(format_args!(
                "mms aims at the centre, which it reached, and --ends contest{instead} puts the goal there"
            ));
        } else if !driving.sent_a_command && verdict.outcome == Outcome::Timeout {
            cause.add("it may read a board and print a path, and then needs --protocol board");
        }
    }
}

/// A word with a path in place of each `{}`.
fn filled(word: &OsStr, path: &Path, is_program: bool) -> OsString {
    let Some(text) = word.to_str() else { return word.into() };
    // A bare name would be looked up on the PATH, and one with a dash taken for an option.
    let is_unsafe = path.as_os_str().as_encoded_bytes().starts_with(b"-")
        || (is_program && path.components().count() == 1);
    let path =
        if is_unsafe && text.starts_with("{}") { Path::new(".").join(path) } else { path.into() };
    text.split("{}").map(OsStr::new).collect::<Vec<_>>().join(path.as_os_str())
}

/// The run as a show, if it was recorded.
pub fn show(Judged { verdict, maze, .. }: &mut Judged) -> Result<Option<Show>> {
    let failure = verdict.cause.as_ref().map(|cause| {
        format!("Not solved: {cause}{}", if cause.text.ends_with('?') { "" } else { "." })
    });
    let lane = match &mut verdict.details {
        Details::Board(checked) => Lane::checked(maze, checked, failure)?,
        Details::Mouse(driving) => {
            let Some(transcript) = driving.transcript.take() else { return Ok(None) };
            let cut =
                driving.cut_off.map(|limit| format!(" when it was cut off by {}", option(limit)));
            let success = verdict.steps.map_or("No route exists.".into(), |steps| {
                let (moves, cut) = (report::count(steps, "cell move"), cut.unwrap_or_default());
                format!("Solved in {moves}, with a score of {}{cut}.", driving.score)
            });
            Lane::recorded(
                transcript.into_player()?,
                failure.unwrap_or(success),
                verdict.outcome == Outcome::Solved,
            )
        }
        Details::None => return Ok(None),
    };
    Ok(Some(Show::new(maze.clone(), None, vec![lane])))
}

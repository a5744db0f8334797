//! Runs a program that drives a mouse.

use std::{
    io::{Read, Write},
    process::{ChildStdin, ChildStdout},
    sync::{Arc, Mutex},
};

use wallhug_core::{Maze, Position};

use super::{
    conversation::Conversation,
    exit,
    judge::Judge,
    lock::lock,
    silence,
    supervise::{Ending, Partner},
};
use crate::{
    cause::{Cause, cause},
    error::Error,
    figures::{Figure, UNSOLVED_SCORE},
    mouse::Mouse,
    verdict::{Details, Driving, Limit, Outcome, Verdict},
};

impl Partner for Mutex<Conversation> {
    type Pipes = (ChildStdout, ChildStdin);

    fn talk(&self, mut stdout: ChildStdout, mut stdin: ChildStdin) -> Self::Pipes {
        let (mut buffer, mut replies) = (vec![0; 1 << 14], Vec::new());
        while let Ok(length @ 1..) = stdout.read(&mut buffer) {
            let mut state = lock(self);
            if state.is_frozen {
                break;
            }
            state.hear(&buffer[..length], &mut replies);
            if state.is_over() {
                break;
            }
            if !replies.is_empty() {
                state.is_replying = true;
                drop(state);
                // A program that has closed its input may still drive blind.
                let _ = stdin.write_all(&replies);
                replies.clear();
                let mut state = lock(self);
                state.is_replying = state.is_frozen;
            }
        }
        (stdout, stdin)
    }

    fn is_over(&self) -> bool {
        lock(self).is_over()
    }

    fn time_is_up(&self) {
        lock(self).is_frozen = true;
    }

    fn hear_log(&self, line: &[u8]) {
        lock(self).transcript.iter_mut().for_each(|transcript| transcript.record_log(line));
    }
}

pub(super) fn run(judge: &Judge, mouse: Mouse) -> Result<Verdict, Error> {
    let maze = mouse.maze().clone();
    let shortest = maze.shortest_route().map(|route| route.steps());
    let best_possible = mouse.best_possible().map(|run| run.cost);
    let run = Arc::new(Mutex::new(Conversation::new(mouse, judge)));
    let (ending, log) = match shortest.is_some() || judge.most_runs().is_none() || judge.records {
        true => judge.supervise(with_ends(judge.command(), &maze), &run)?,
        false => (Ending::Decided, Vec::new()),
    };

    let mut run = lock(&run);
    let steps = run.mouse.arrival().filter(|&steps| steps <= run.max_moves);
    let goes_on = steps.is_some() && !run.has_made_its_runs();
    let error = match ending {
        Ending::Exited(status) if !status.success() => Some(exit::cause(status, &log)),
        Ending::Exited(_) | Ending::Decided | Ending::TimedOut => None,
    };
    let cut_off = match ending {
        _ if run.is_past_limit() => Some(Limit::Moves),
        Ending::TimedOut => Some(Limit::Time),
        Ending::Decided | Ending::Exited(_) => None,
    };
    let reached_only_centre =
        run.has_reached_centre && run.mouse.arrival().is_none() && error.is_none();
    let (outcome, cause) = match (cut_off, error) {
        _ if shortest.is_none() => (Outcome::Unreachable, None),
        _ if run.has_crashed_too_often() => {
            let (crashes, at) = (run.mouse.crashes(), run.mouse.cell());
            (Outcome::Failed, Some(cause!("crash {crashes}, at {at}, was one too many")))
        }
        (None, Some(error)) if goes_on => {
            (Outcome::Failed, Some(after(cause!("it arrived"), error)))
        }
        _ if steps.is_some() => (Outcome::Solved, None),
        (None, error) => (Outcome::Unsolved, Some(of_exit(&run, error))),
        (Some(Limit::Time), _) => {
            (Outcome::Timeout, Some(silence::of_timeout(&run, judge.timeout)))
        }
        (Some(Limit::Moves), _) => {
            let too_far = || cause!("it had not arrived by move {}", run.max_moves);
            (Outcome::MoveLimit, Some(run.circuit().unwrap_or_else(too_far)))
        }
    };
    let figure = |figure| run.mouse.figure(figure);
    let best_run = figure(Figure::BestRunTurns).zip(figure(Figure::BestRunEffectiveDistance));
    let score = figure(Figure::Score).filter(|_| steps.is_some()).unwrap_or(UNSOLVED_SCORE);
    let driving = Driving {
        turns: figure(Figure::TotalTurns).unwrap_or_default() as u64,
        crashes: run.mouse.crashes(),
        score: (score * 100.0).round() / 100.0,
        runs: if steps.is_some() { run.mouse.runs() } else { 0 },
        best_run: best_run.filter(|_| steps.is_some()).map(|(turns, distance)| turns + distance),
        best_possible,
        cut_off: cut_off.filter(|_| goes_on),
        reached_only_centre,
        sent_a_command: run.has_sent_a_command,
        transcript: run.transcript.take(),
    };
    Ok(Verdict { outcome, steps, shortest, cause, log, details: Details::Mouse(driving) })
}

/// Tells the program its ends, with y counted from the bottom.
fn with_ends(mut command: std::process::Command, maze: &Maze) -> std::process::Command {
    let from_bottom = |at: &Position| format!("{},{}", at.x, maze.height() - 1 - at.y);
    let goals: Vec<_> = maze.goals().iter().map(from_bottom).collect();
    command.env("WALLHUG_START", from_bottom(&maze.start())).env("WALLHUG_GOALS", goals.join(" "));
    command
}

fn of_exit(run: &Conversation, error: Option<Cause>) -> Cause {
    let exit = error.unwrap_or_else(|| match run.last_line.is_empty() {
        true => cause!("it ended without a command"),
        false => cause!("it ended at {}, which is no goal", run.mouse.cell()),
    });
    match run.last_crash() {
        Some(crash) => after(crash, exit),
        None => exit,
    }
}

fn after(first: Cause, then: Cause) -> Cause {
    Cause { text: format!("{first}, and then {then}"), kind: first.kind + &then.kind }
}

//! Runs a program in a maze, within limits.

use std::{
    ffi::OsString,
    io::{Read, Write},
    process::Stdio,
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use wallhug_core::{Maze, Position};

use super::{
    cause,
    lock::lock,
    log::Log,
    process::{self, Process},
    run::Run,
};
use crate::{
    error::Error,
    figures::{Figure, UNSOLVED_SCORE},
    mouse::Mouse,
    verdict::{Limit, Outcome, Until, Verdict},
};

/// A program, and the limits that it runs within. It is no sandbox: the program has your rights.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judge {
    /// The program, which is started without a shell.
    pub program: OsString,
    /// Its arguments.
    pub arguments: Vec<OsString>,
    /// When a run ends.
    pub until: Until,
    /// The most moves from cell to cell; by default 20 for each cell.
    pub max_moves: Option<u64>,
    /// The longest time for one maze.
    pub timeout: Duration,
    /// Whether to keep a [`Transcript`](crate::Transcript).
    pub records: bool,
}

/// How long the pipes get to drain once the program is gone.
const GRACE: Duration = Duration::from_millis(500);

enum Ending {
    Decided,
    Exited(std::process::ExitStatus),
    TimedOut,
}

impl Judge {
    /// Runs until the first arrival, for at most 10 seconds.
    pub fn new(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        Self {
            program: program.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            until: Until::Goal,
            max_moves: None,
            timeout: Duration::from_secs(10),
            records: false,
        }
    }

    /// Starts the program once. When this returns, it and its process group are gone.
    pub fn run(&self, maze: Maze) -> Result<Verdict, Error> {
        let mouse = Mouse::new(maze)?;
        let maze = mouse.maze().clone();
        if maze.goals().contains(&maze.start()) {
            return Err(Error::StartIsGoal(maze.start()));
        }
        let shortest = maze.shortest_route().map(|route| route.steps());
        let max_moves = self.max_moves.unwrap_or(20 * maze.cell_count());
        let run = Arc::new(Mutex::new(Run::new(mouse, self.until, max_moves, self.records)));
        let log = Arc::new(Mutex::new(Log::default()));
        let ending = match shortest.is_some() || self.until == Until::Exit || self.records {
            true => self.supervise(&maze, &run, &log),
            false => Ok(Ending::Decided),
        };
        let ending = if process::are_all_stopped() { Err(Error::Stopped) } else { ending }?;

        let mut run = lock(&run);
        let steps = run.mouse.arrival().filter(|&steps| steps <= max_moves);
        let goes_on = steps.is_some() && self.until == Until::Exit;
        let has_error = matches!(ending, Ending::Exited(status) if !status.success());
        let cut_off = match ending {
            _ if run.is_past_limit() => Some(Limit::Moves),
            Ending::TimedOut => Some(Limit::Time),
            Ending::Decided | Ending::Exited(_) => None,
        };
        let (outcome, cause) = match ending {
            Ending::Exited(status) if goes_on && has_error && cut_off.is_none() => {
                (Outcome::Failed, Some(cause::of_exit_after_arrival(status)))
            }
            _ if steps.is_some() => (Outcome::Solved, None),
            _ if shortest.is_none() => (Outcome::Unreachable, None),
            Ending::Exited(status) if !run.is_past_limit() => {
                (Outcome::Unsolved, Some(cause::of_exit(&run, status)))
            }
            Ending::TimedOut if !run.is_past_limit() => {
                (Outcome::Timeout, Some(cause::of_timeout(&run, self.timeout)))
            }
            Ending::Decided | Ending::Exited(_) | Ending::TimedOut => {
                (Outcome::MoveLimit, Some(cause::of_move_limit(&run)))
            }
        };
        Ok(Verdict {
            outcome,
            steps,
            shortest,
            turns: run.mouse.figure(Figure::TotalTurns).unwrap_or_default() as u64,
            crashes: run.mouse.crashes(),
            score: match steps {
                Some(_) => {
                    (run.mouse.figure(Figure::Score).unwrap_or_default() * 100.0).round() / 100.0
                }
                None => UNSOLVED_SCORE,
            },
            cause,
            cut_off: cut_off.filter(|_| goes_on),
            reached_only_centre: run.has_reached_centre
                && run.mouse.arrival().is_none()
                && !has_error,
            log: lock(&log).finish(),
            transcript: run.transcript.take(),
        })
    }

    /// The pipes are served by threads that block, which is the fastest way to answer. This one
    /// never blocks on them, so nothing that the program does can hold it up.
    fn supervise(
        &self,
        maze: &Maze,
        run: &Arc<Mutex<Run>>,
        log: &Arc<Mutex<Log>>,
    ) -> Result<Ending, Error> {
        let from_bottom = |at: &Position| format!("{},{}", at.x, maze.height() - 1 - at.y);
        let goals: Vec<_> = maze.goals().iter().map(from_bottom).collect();
        let mut command = std::process::Command::new(&self.program);
        command
            .args(&self.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
            .env("WALLHUG_START", from_bottom(&maze.start()))
            .env("WALLHUG_GOALS", goals.join(" "));
        let failed = |cause| Error::Start { program: self.program.clone(), cause };
        let mut process = Process::start(command).map_err(failed)?;
        let started = Instant::now();

        let child = &mut process.child;
        let (Some(stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three streams are piped");
        };
        let (talk_ended, talk) = mpsc::channel::<()>();
        let (log_ended, logging) = mpsc::channel::<()>();
        let (shared_run, log) = (run.clone(), log.clone());
        // The program's pipes stay open until it is killed, so that it logs no complaint of them.
        let talker = thread::Builder::new()
            .spawn(move || (converse(&shared_run, stdout, stdin), drop(talk_ended)));
        let _talker = talker.map_err(failed)?;
        thread::Builder::new()
            .spawn(move || (keep_log(stderr, &log), drop(log_ended)))
            .map_err(failed)?;

        let has_ended = |thread: &mpsc::Receiver<()>, wait| {
            thread.recv_timeout(wait) == Err(mpsc::RecvTimeoutError::Disconnected)
        };
        let mut pause = Duration::from_micros(100);
        let ending = loop {
            let left = self.timeout.saturating_sub(started.elapsed());
            let is_quiet = has_ended(&talk, left.min(Duration::from_millis(20)));
            if lock(run).is_over() {
                break Ending::Decided;
            } else if let Some(status) = process.child.try_wait().map_err(failed)? {
                break Ending::Exited(status);
            } else if left.is_zero() {
                break Ending::TimedOut;
            } else if is_quiet {
                thread::sleep(pause);
                pause = (2 * pause).min(Duration::from_millis(20));
            }
        };
        if let Ending::TimedOut = ending {
            lock(run).is_frozen = true;
        }
        process.kill();
        // A child that has left the process group may hold the pipes open for good.
        for thread in [&talk, &logging] {
            has_ended(thread, GRACE);
        }
        Ok(ending)
    }
}

/// Gives the pipes back when it is done.
fn converse<R: Read, W: Write>(run: &Mutex<Run>, mut stdout: R, mut stdin: W) -> (R, W) {
    let (mut buffer, mut replies) = (vec![0; 1 << 14], Vec::new());
    while let Ok(length @ 1..) = stdout.read(&mut buffer) {
        let mut state = lock(run);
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
            let mut state = lock(run);
            state.is_replying = state.is_frozen;
        }
    }
    (stdout, stdin)
}

fn keep_log(mut stderr: impl Read, log: &Mutex<Log>) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = stderr.read(&mut buffer) {
        lock(log).add(&buffer[..length]);
    }
}

//! Runs a plain program: it reads a board, prints an answer, and ends.

use std::{
    io::{Read, Write},
    process::{ChildStdin, ChildStdout},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use wallhug_core::Maze;

use super::{
    exit,
    judge::Judge,
    lock::lock,
    supervise::{Ending, Partner},
};
use crate::{
    board::{FLOOR, board_text},
    cause::{Cause, cause},
    check::{Checked, Checker},
    error::Error,
    verdict::{Details, Outcome, Verdict},
};

/// Every system's pipe takes this much without waiting for a reader.
const PIPE: usize = 4096;

struct Exchange {
    board: Arc<[u8]>,
    answer: Mutex<Vec<u8>>,
    checker: Checker,
    longest: u64,
    /// Whether it has printed too much.
    is_cut_off: AtomicBool,
}

impl Partner for Exchange {
    type Pipes = ChildStdout;

    fn talk(&self, mut stdout: ChildStdout, stdin: ChildStdin) -> ChildStdout {
        let board = self.board.clone();
        // A program may print much before it reads.
        match self.board.len() {
            ..=PIPE => send(stdin, &board),
            _ => _ = thread::Builder::new().spawn(move || send(stdin, &board)),
        }
        let mut buffer = [0; 1 << 14];
        while !self.is_over()
            && let Ok(length @ 1..) = stdout.read(&mut buffer)
        {
            let mut answer = lock(&self.answer);
            answer.extend(&buffer[..length]);
            // Looking each time that the length has doubled takes twice the time of one look.
            let has_doubled = answer.len() > PIPE
                && answer.len().bit_width() > (answer.len() - length).bit_width();
            let is_too_much = answer.len() as u64 > self.longest
                || (has_doubled && self.checker.is_past_limit(&answer));
            self.is_cut_off.store(is_too_much, Relaxed);
        }
        stdout
    }

    fn is_over(&self) -> bool {
        self.is_cut_off.load(Relaxed)
    }
}

/// Closes the input afterwards. A program need not read it.
fn send(mut stdin: ChildStdin, board: &[u8]) {
    let _ = stdin.write_all(board);
}

pub(super) fn run(judge: &Judge, maze: &Maze) -> Result<Verdict, Error> {
    let checker = Checker {
        floor: Some(FLOOR.into()),
        max_moves: Some(judge.most_moves(maze)),
        ..judge.checker
    };
    let (board, longest) = (board_text(maze)?.into(), checker.longest_answer(maze));
    let exchange = Arc::new(Exchange {
        board,
        answer: Mutex::default(),
        checker,
        longest,
        is_cut_off: false.into(),
    });
    let (ending, log) = judge.supervise(judge.command(), &exchange)?;
    let answer = std::mem::take(&mut *lock(&exchange.answer));
    let checked = match ending {
        Ending::Exited(status) if status.success() && !exchange.is_over() => {
            checker.check(maze, &answer)
        }
        // What it has printed may break off in the middle.
        Ending::Exited(_) | Ending::Decided | Ending::TimedOut => {
            checker.check_text(maze, &String::from_utf8_lossy(&answer), true)
        }
    };
    let (outcome, mut cause) = match ending {
        Ending::Exited(status) if !status.success() => {
            let mut cause = exit::cause(status, &log);
            checked
                .cause
                .iter()
                .filter(|_| checked.step.is_some())
                .for_each(|wrong| cause.add(wrong));
            (Outcome::Failed, Some(cause))
        }
        Ending::TimedOut => {
            (Outcome::Timeout, Some(of_timeout(judge, &checked, answer.is_empty())))
        }
        Ending::Exited(_) | Ending::Decided => (checked.outcome, checked.cause.clone()),
    };
    if let Some(cause) = &mut cause {
        match (outcome, checked.line) {
            (Outcome::Error, _) if exchange.is_over() => cause.add("it went on printing until it was stopped"),
            (Outcome::Illegal | Outcome::Unsolved, Some(line @ 2..)) if checked.steps.is_some() => {
                cause.add(format_args!("its answer was taken from line {line} of its output, so print any debugging to standard error"))
            }
            _ => {}
        }
    }
    let (steps, shortest) = (checked.steps, checked.shortest);
    Ok(Verdict { outcome, steps, shortest, cause, log, details: Details::Board(checked) })
}

fn of_timeout(judge: &Judge, checked: &Checked, is_silent: bool) -> Cause {
    let timeout = judge.timeout;
    match &checked.cause {
        _ if checked.shortest.is_none() => {
            cause!(
                "it had not ended after {timeout:?}; no route exists, so it must notice that and say none"
            )
        }
        _ if is_silent => cause!(
            "it had printed nothing and not ended after {timeout:?}; look for a loop that never ends, such as one that never moves the walker"
        ),
        Some(wrong) if checked.step.is_some() => {
            cause!("it had not ended after {timeout:?}, and {wrong}")
        }
        _ => cause!(
            "it had not ended after {timeout:?}, with {} moves printed",
            checked.path.steps()
        ),
    }
}

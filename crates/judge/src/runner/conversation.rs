//! One conversation: bytes in, replies out, and the facts that a verdict needs.

use std::{collections::VecDeque, io::Write, time::Instant};

use wallhug_core::{Ends, Maze, Placement, Position};

use super::judge::Judge;
use crate::{
    cause::{self, Cause, TRAIL, cause},
    command::Command,
    mouse::{Mouse, Reply},
    replay::Transcript,
};

/// No command is nearly this long, so the rest of a longer line is dropped.
const LONGEST_LINE: usize = 1024;

pub(super) struct Conversation {
    pub mouse: Mouse,
    most_runs: Option<u64>,
    max_crashes: Option<u64>,
    pub max_moves: u64,
    pub transcript: Option<Transcript>,
    pub trail: VecDeque<Position>,
    /// The line that has not ended yet, and the last that has.
    pub partial_line: Vec<u8>,
    pub last_line: Vec<u8>,
    pub was_command: bool,
    pub has_sent_a_command: bool,
    /// Where the last move crashed, if it did.
    crash: Option<Position>,
    /// The cells that mms takes for the goals, and whether the mouse has stopped in one.
    centre: Vec<Position>,
    pub has_reached_centre: bool,
    pub last_heard: Instant,
    pub last_moved: Instant,
    pub is_replying: bool,
    /// Set when the time is up, after which nothing counts.
    pub is_frozen: bool,
}

impl Conversation {
    pub fn new(mouse: Mouse, judge: &Judge) -> Self {
        let now = Instant::now();
        Self {
            transcript: judge.records.then(|| Transcript::new(mouse.clone())),
            centre: centre(mouse.maze()),
            has_reached_centre: false,
            most_runs: judge.most_runs(),
            max_crashes: judge.max_crashes,
            max_moves: judge.most_moves(mouse.maze()),
            mouse,
            trail: VecDeque::new(),
            partial_line: Vec::new(),
            last_line: Vec::new(),
            was_command: false,
            has_sent_a_command: false,
            crash: None,
            last_heard: now,
            last_moved: now,
            is_replying: false,
            is_frozen: false,
        }
    }

    pub fn is_past_limit(&self) -> bool {
        self.mouse.moves() > self.max_moves
    }

    pub fn has_made_its_runs(&self) -> bool {
        self.most_runs.is_some_and(|most| self.mouse.runs() >= most)
    }

    pub fn has_crashed_too_often(&self) -> bool {
        self.max_crashes.is_some_and(|most| self.mouse.crashes() > most)
    }

    pub fn is_over(&self) -> bool {
        self.is_past_limit() || self.has_made_its_runs() || self.has_crashed_too_often()
    }

    pub fn last_crash(&self) -> Option<Cause> {
        self.crash.map(|at| cause!("it drove into a wall at {at}"))
    }

    pub fn circuit(&self) -> Option<Cause> {
        let length = cause::circuit(self.trail.iter().copied())?;
        Some(cause!("it repeats a circuit of {length} moves"))
    }

    /// Takes what the program printed, and adds the replies to it.
    pub fn hear(&mut self, bytes: &[u8], replies: &mut Vec<u8>) {
        self.last_heard = Instant::now();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let room = LONGEST_LINE - self.partial_line.len();
            self.partial_line
                .extend(piece.iter().filter(|byte| !b"\r\n".contains(byte)).take(room));
            if piece.ends_with(b"\n") && !self.partial_line.is_empty() && !self.is_over() {
                std::mem::swap(&mut self.last_line, &mut self.partial_line);
                self.partial_line.clear();
                if let Some(reply) = self.answer() {
                    writeln!(replies, "{reply}").expect("memory takes every write");
                }
            }
        }
    }

    fn answer(&mut self) -> Option<Reply> {
        let command = Command::parse(&String::from_utf8_lossy(&self.last_line));
        self.was_command = command.is_some();
        self.has_sent_a_command |= self.was_command;
        if let Some(transcript) = &mut self.transcript {
            transcript.record(&self.last_line, command);
        }
        let (command, moves) = (command?, self.mouse.moves());
        let reply = self.mouse.obey(&command);
        if let Command::Move(_) = command {
            self.crash = (reply == Some(Reply::Crash)).then(|| self.mouse.cell());
            self.has_reached_centre |= self.centre.contains(&self.mouse.cell());
            for _ in moves..self.mouse.moves() {
                self.last_moved = self.last_heard;
                if self.trail.len() == TRAIL {
                    self.trail.pop_front();
                }
                self.trail.push_back(self.mouse.cell());
            }
        }
        reply
    }
}

fn centre(maze: &Maze) -> Vec<Position> {
    let (mut maze, rule) =
        (maze.clone(), Placement { ends: Some(Ends::Contest), ..Placement::default() });
    maze.place(&rule, 0).expect("a rule fits every maze");
    maze.goals().into()
}

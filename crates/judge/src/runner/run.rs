//! One conversation: bytes in, replies out, and the facts that a verdict needs.

use std::{collections::VecDeque, io::Write, time::Instant};

use wallhug_core::{Ends, Maze, Placement, Position};

use crate::{
    command::Command,
    mouse::{Mouse, Reply},
    replay::Transcript,
    verdict::Until,
};

/// No command is nearly this long, so the rest of a longer line is dropped.
const LONGEST_LINE: usize = 1024;
/// How many of the last cells are kept to look for a circuit in.
const TRAIL: usize = 1 << 20;

pub(crate) struct Run {
    pub mouse: Mouse,
    until: Until,
    pub max_moves: u64,
    pub transcript: Option<Transcript>,
    pub trail: VecDeque<Position>,
    /// The line that has not ended yet, and the last that has.
    pub partial_line: Vec<u8>,
    pub last_line: Vec<u8>,
    pub was_command: bool,
    /// Where the last move crashed, if it did.
    pub crash: Option<Position>,
    /// The cells that mms takes for the goals, and whether the mouse has stopped in one.
    centre: Vec<Position>,
    pub has_reached_centre: bool,
    pub last_heard: Instant,
    pub last_moved: Instant,
    pub is_replying: bool,
    /// Set when the time is up, after which nothing counts.
    pub is_frozen: bool,
}

impl Run {
    pub fn new(mouse: Mouse, until: Until, max_moves: u64, records: bool) -> Self {
        let now = Instant::now();
        Self {
            transcript: records.then(|| Transcript::new(mouse.clone())),
            centre: centre(mouse.maze()),
            has_reached_centre: false,
            mouse,
            until,
            max_moves,
            trail: VecDeque::new(),
            partial_line: Vec::new(),
            last_line: Vec::new(),
            was_command: false,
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

    pub fn is_over(&self) -> bool {
        self.is_past_limit() || (self.until == Until::Goal && self.mouse.arrival().is_some())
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
        let (command, moves) = (command?, self.mouse.moves());
        if let Some(transcript) = &mut self.transcript {
            transcript.record(command);
        }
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

//! Plays a show in the terminal, by the clock and the keys.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyCode;
use wallhug_core::Solver;

use super::{Show, Style, screen};
use crate::terminal::{Input, Terminal};

/// The least time between frames, and the most work before keys are looked at again.
const FRAME: Duration = Duration::from_millis(16);
const FASTEST: Duration = Duration::from_nanos(50);
/// A step that is this late was held up by a stop, and the show goes on from where it was.
const LONGEST_DELAY: Duration = Duration::from_secs(1);

/// Makes the show again with these solvers, on a new maze or the same.
pub type Restage<'a> = &'a mut dyn FnMut(bool, &[Solver]) -> Result<Show>;

pub struct Watch<'a> {
    show: Show,
    restage: Option<Restage<'a>>,
    style: Option<Style>,
    tick: Duration,
    is_playing: bool,
    is_reversed: bool,
    shows_help: bool,
    /// The step that should be showing, and the time at which it became due. Each step is due a
    /// whole tick after the last, so late frames never add up to drift.
    target: u64,
    due_since: Instant,
}

impl<'a> Watch<'a> {
    pub fn new(
        show: Show,
        restage: Option<Restage<'a>>,
        style: Option<Style>,
        tick: Duration,
    ) -> Self {
        let (tick, due_since) = (tick.max(FASTEST), Instant::now());
        Self {
            show,
            restage,
            style,
            tick,
            is_playing: true,
            is_reversed: false,
            shows_help: false,
            target: 0,
            due_since,
        }
    }

    /// Gives the show back as it was left.
    pub fn run(mut self) -> Result<Show> {
        let mut terminal = Terminal::open()?;
        self.due_since = Instant::now();
        loop {
            let is_there = self.catch_up();
            // Far back, the run is played again from its start, which is nothing to look at.
            if is_there || self.target == u64::MAX || !self.is_going_back() {
                let mut frame = terminal.blank();
                match self.shows_help {
                    true => screen::help(&self.show, &mut frame),
                    false => {
                        screen::draw(&self.show, self.style, &self.clock(is_there), &mut frame)
                    }
                }
                terminal.present(frame)?;
            }
            let next_step = (self.due_since + self.tick).saturating_duration_since(Instant::now());
            let wait = if is_there {
                self.is_moving().then_some(next_step.max(FRAME))
            } else {
                Some(Duration::ZERO)
            };
            match terminal.wait(wait)? {
                Input::Quit => return Ok(self.show),
                Input::Key(key) => self.press(key)?,
                Input::Nothing => {}
            }
        }
    }

    fn is_moving(&self) -> bool {
        let is_stuck = if self.is_reversed { self.target == 0 } else { self.show.is_at_end() };
        self.is_playing && !self.shows_help && !is_stuck
    }

    fn is_going_back(&self) -> bool {
        self.is_reversed || !self.is_playing
    }

    /// Works toward the step that is due for at most a frame, and says whether it got there.
    fn catch_up(&mut self) -> bool {
        let now = Instant::now();
        if now - self.due_since > self.tick + LONGEST_DELAY {
            self.due_since = now;
        }
        if self.is_moving() {
            let (passed, tick) = ((now - self.due_since).as_nanos(), self.tick.as_nanos());
            let steps = (passed / tick) as u64;
            self.due_since = now - Duration::from_nanos((passed % tick) as u64);
            self.target = if self.is_reversed {
                self.target.saturating_sub(steps)
            } else {
                self.target.saturating_add(steps)
            };
        }
        while !self.show.approach(self.target) {
            if now.elapsed() > FRAME {
                return false;
            }
        }
        self.target = self.show.step();
        true
    }

    fn clock(&self, is_there: bool) -> String {
        let pace = match self.tick.as_secs_f64() * 1000.0 {
            ms @ 1.0.. => format!("{} ms a step", (ms * 10.0).round() / 10.0),
            ms => format!("{:.0} steps/s", 1000.0 / ms),
        };
        match (self.is_moving(), self.is_reversed) {
            _ if self.target == u64::MAX && !is_there => "jumping to the end".into(),
            (true, false) => format!("playing, {pace}"),
            (true, true) => format!("reversing, {pace}"),
            _ if self.show.is_at_end() => "finished".into(),
            _ => format!("paused, {pace}"),
        }
    }

    fn press(&mut self, key: KeyCode) -> Result<()> {
        let was_moving = self.is_moving();
        // Playing faster than the machine can leaves the target far ahead of the picture.
        if self.target == u64::MAX || (was_moving && !self.is_reversed) {
            self.target = self.show.step();
        }
        match key {
            _ if self.shows_help => self.shows_help = false,
            KeyCode::Char(' ' | 'p') => {
                self.is_playing = !was_moving;
                self.is_reversed &= self.target > 0;
            }
            KeyCode::Right | KeyCode::Char('.' | 'l') => self.hold(self.target + 1),
            KeyCode::Left | KeyCode::Char(',' | 'h') => self.hold(self.target.saturating_sub(1)),
            KeyCode::Home | KeyCode::Char('g') => self.hold(0),
            KeyCode::End | KeyCode::Char('G') => self.hold(u64::MAX),
            KeyCode::Char('r') => (self.is_reversed, self.is_playing) = (!self.is_reversed, true),
            KeyCode::Up | KeyCode::Char('+' | '=') => self.tick = (self.tick / 2).max(FASTEST),
            KeyCode::Down | KeyCode::Char('-' | '_') => {
                self.tick = (self.tick * 2).min(self.tick.max(Duration::from_millis(6400)))
            }
            KeyCode::Char('i') => self.show.shows_islands ^= true,
            KeyCode::Char('?') | KeyCode::F(1) => self.shows_help = true,
            KeyCode::Char('s') | KeyCode::Tab => self.restage(false)?,
            KeyCode::Char('n') => self.restage(true)?,
            _ => {}
        }
        if !was_moving || self.due_since.elapsed() > self.tick {
            self.due_since = Instant::now();
        }
        Ok(())
    }

    fn hold(&mut self, step: u64) {
        (self.target, self.is_playing, self.is_reversed) = (step, false, false);
    }

    /// Starts again, with a new maze or else with the next solver.
    fn restage(&mut self, is_new_maze: bool) -> Result<()> {
        let Some(restage) = &mut self.restage else { return Ok(()) };
        let next =
            |solver| Solver::ALL[(solver as usize + usize::from(!is_new_maze)) % Solver::ALL.len()];
        let solvers: Vec<_> =
            self.show.lanes.iter().filter_map(|lane| lane.solver).map(next).collect();
        let (shows_islands, built) = (self.show.shows_islands, self.show.build_length());
        self.show = restage(is_new_maze, &solvers)?;
        self.show.shows_islands = shows_islands;
        // The same maze need not be carved twice.
        self.target = built.filter(|_| !is_new_maze).unwrap_or(0);
        (self.is_playing, self.is_reversed, self.due_since) = (true, false, Instant::now());
        Ok(())
    }
}

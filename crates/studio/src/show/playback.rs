//! Plays a show by the clock and the controls. The front end says what time it is.

use std::time::Duration;

use super::timeline::Show;

const FASTEST: Duration = Duration::from_nanos(50);
/// Slowing down stops here, at 64 times the lesson's pace.
const SLOWEST: Duration = Duration::from_millis(6400);
/// A step that is this late was held up by a stop, and the show goes on from where it was.
const LONGEST_DELAY: Duration = Duration::from_secs(1);

/// What a key or a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Pauses, or goes on.
    Pause,
    /// Pauses one step later.
    Forward,
    /// Pauses one step earlier.
    Back,
    /// Pauses at a step, or at the end.
    Seek(u64),
    /// Plays the other way.
    Reverse,
    /// Takes a step every so often.
    Pace(Duration),
    /// Twice as fast.
    Faster,
    /// Half as fast.
    Slower,
    /// Colours the pieces of wall, or no longer.
    Islands,
}

/// A show that plays. Every time counts from when it began.
pub struct Playback {
    /// The show.
    pub show: Show,
    tick: Duration,
    is_playing: bool,
    is_reversed: bool,
    /// The step that should be showing, and the time at which it became due. Each step is due a
    /// whole tick after the last, so late frames never add up to drift.
    target: u64,
    due_since: Duration,
}

impl Playback {
    /// Begins to play, a step every `tick`.
    pub fn new(show: Show, tick: Duration) -> Self {
        let tick = tick.max(FASTEST);
        Self {
            show,
            tick,
            is_playing: true,
            is_reversed: false,
            target: 0,
            due_since: Duration::ZERO,
        }
    }

    /// Plays another show at the same pace. On the same maze, the carving is not shown again.
    pub fn replace(&mut self, mut show: Show, now: Duration) {
        show.shows_islands = self.show.shows_islands;
        let built = self.show.build_length().filter(|_| show.maze == self.show.maze);
        *self = Self { target: built.unwrap_or(0), due_since: now, ..Self::new(show, self.tick) };
    }

    /// Whether steps fall due as time passes.
    pub fn is_moving(&self) -> bool {
        self.is_playing && !if self.is_reversed { self.target == 0 } else { self.show.is_at_end() }
    }

    /// Whether the steps on the way to the due one are worth showing. Far back, a run is played
    /// again from its start, and those are not.
    pub fn is_worth_showing(&self) -> bool {
        self.show.step() == self.target
            || self.target == u64::MAX
            || (self.is_playing && !self.is_reversed)
    }

    /// Does some work toward the step that is due, and says whether it is there.
    pub fn advance(&mut self, now: Duration, is_interrupted: &mut dyn FnMut() -> bool) -> bool {
        let passed = now.saturating_sub(self.due_since);
        if passed > self.tick + LONGEST_DELAY {
            self.due_since = now;
        } else if self.is_moving() {
            let (passed, tick) = (passed.as_nanos(), self.tick.as_nanos());
            let steps = (passed / tick) as u64;
            self.due_since = now - Duration::from_nanos((passed % tick) as u64);
            self.target = match self.is_reversed {
                true => self.target.saturating_sub(steps),
                false => self.target.saturating_add(steps),
            };
        }
        let is_there = self.show.approach(self.target, is_interrupted);
        if is_there {
            self.target = self.show.step();
        }
        is_there
    }

    /// How long until the next step is due; `None` if none will be.
    pub fn next_step(&self, now: Duration) -> Option<Duration> {
        self.is_moving().then(|| (self.due_since + self.tick).saturating_sub(now))
    }

    /// Lets no step fall due for the time up to now, as when something else was on the screen.
    pub fn resume(&mut self, now: Duration) {
        self.due_since = now;
    }

    /// Does what a key or a button asks.
    pub fn control(&mut self, control: Control, now: Duration) {
        let was_moving = self.is_moving();
        // Playing faster than the machine can leaves the target far ahead of the picture.
        if self.target == u64::MAX || (was_moving && !self.is_reversed) {
            self.target = self.show.step();
        }
        match control {
            Control::Pause => {
                self.is_playing = !was_moving;
                self.is_reversed &= self.target > 0;
            }
            Control::Forward => self.pause_at(self.target + 1),
            Control::Back => self.pause_at(self.target.saturating_sub(1)),
            Control::Seek(step) => self.pause_at(step),
            Control::Reverse => (self.is_reversed, self.is_playing) = (!self.is_reversed, true),
            Control::Pace(tick) => self.tick = tick.max(FASTEST),
            Control::Faster => self.tick = (self.tick / 2).max(FASTEST),
            Control::Slower => self.tick = (self.tick * 2).min(self.tick.max(SLOWEST)),
            Control::Islands => self.show.shows_islands ^= true,
        }
        if !was_moving || now.saturating_sub(self.due_since) > self.tick {
            self.resume(now);
        }
    }

    fn pause_at(&mut self, step: u64) {
        (self.target, self.is_playing, self.is_reversed) = (step, false, false);
    }

    /// Whether it plays, and how fast.
    pub fn words(&self) -> String {
        let pace = match self.tick.as_secs_f64() * 1000.0 {
            ms @ 1.0.. => format!("{} ms a step", (ms * 10.0).round() / 10.0),
            ms => format!("{:.0} steps/s", 1000.0 / ms),
        };
        match (self.is_moving(), self.is_reversed) {
            _ if self.target == u64::MAX => "jumping to the end".into(),
            (true, false) => format!("playing, {pace}"),
            (true, true) => format!("reversing, {pace}"),
            _ if self.show.is_at_end() => "finished".into(),
            _ => format!("paused, {pace}"),
        }
    }
}

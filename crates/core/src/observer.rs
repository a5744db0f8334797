//! How algorithms report their steps.

use std::{fmt, ops::ControlFlow};

use crate::grid::{
    Cell, Grid,
    position::{Hand, Position},
};

/// Something that an algorithm did, in the maze's own unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event<Place = Position> {
    /// What happened.
    pub action: Action,
    /// Where it came from. The same as `to` when only one place is involved.
    pub from: Place,
    /// Where it happened.
    pub to: Place,
    /// Why, in plain words.
    pub why: Caption,
    /// Whether it completes a step. Otherwise it is part of the step that follows, and has no words.
    pub ends_step: bool,
}

impl<Place> Event<Place> {
    /// An event that completes a step.
    pub fn step(action: Action, from: Place, to: Place, why: impl Into<Caption>) -> Self {
        Self { action, from, to, why: why.into(), ends_step: true }
    }

    /// An event that is part of the step that follows.
    pub fn part(action: Action, from: Place, to: Place) -> Self {
        Self { action, from, to, why: Caption::default(), ends_step: false }
    }
}

/// The kinds of [`Event`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A generator opened the wall between two cells.
    Carve,
    /// A generator moved without carving.
    Roam,
    /// A generator extended a walk that it may yet erase.
    Scout,
    /// A generator erased one step of such a walk.
    Erase,
    /// A generator took away every inner wall.
    Clear,
    /// A generator built the wall between two cells.
    Wall,
    /// A place joined the frontier, at this distance from where a search began.
    Queue(u32),
    /// The same, for a search that takes the least rank first. With octile moves, costs are in tenths.
    Rank(u32, u64),
    /// A search visited a place, at this distance from the start.
    Visit(u32),
    /// A dead end was filled in.
    Fill,
    /// One step of the route that a search found.
    Route,
    /// A walker stepped, perhaps with a hand on the wall.
    Move(Option<Hand>),
    /// A walker marked the passage that it has just taken, for the first or the second time.
    Mark(u8),
    /// A walker noted the wall between two places, or forgot it.
    Note(bool),
    /// A walker turned to a heading, in eighths of a turn clockwise from up.
    Face(u8),
    /// A walker was put somewhere else.
    Jump,
    /// A place was given a colour, as red, green and blue, or lost it.
    Tint(Option<[u8; 3]>),
    /// A place was given a label of ASCII text, padded with zeros.
    Label([u8; 10]),
}

/// A sentence with room for one figure. It prints with the figure in place of `{}`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    /// The sentence.
    pub text: &'static str,
    /// The figure.
    pub figure: i32,
    /// Whether the figure is a length, which doubles where cells are counted as tiles.
    pub is_length: bool,
}

impl Caption {
    /// A sentence whose figure is a length in the maze's unit.
    pub fn with_length(text: &'static str, length: u32) -> Self {
        Self { text, figure: length as i32, is_length: true }
    }
}

impl From<&'static str> for Caption {
    fn from(text: &'static str) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<(&'static str, i32)> for Caption {
    fn from((text, figure): (&'static str, i32)) -> Self {
        Self { text, figure, is_length: false }
    }
}

impl fmt::Display for Caption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.text.split_once("{}") {
            Some((before, after)) => write!(f, "{before}{}{after}", self.figure),
            None => f.write_str(self.text),
        }
    }
}

/// Receives an algorithm's events, and can stop it. Any closure of the right type is one.
///
/// ```
/// use std::ops::ControlFlow;
/// use wallhug_core::{Event, Recipe, Solver};
///
/// let maze = Recipe::new(5, 5).generate()?;
/// let mut rules = Vec::new();
/// let walk = maze.solve_observed(Solver::RightHand, &mut |event: Event| {
///     rules.push(event.why.to_string());
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(walk.unwrap().steps(), Some(rules.len() as u64));
/// # Ok::<(), wallhug_core::Error>(())
/// ```
pub trait Observer {
    /// Whether events are wanted at all. Without a listener the reports compile away.
    const LISTENS: bool = true;

    /// Takes one event; `Break` stops the algorithm.
    fn observe(&mut self, event: Event) -> ControlFlow<()>;
}

/// Nobody is watching.
impl Observer for () {
    const LISTENS: bool = false;

    fn observe(&mut self, _: Event) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl<F: FnMut(Event) -> ControlFlow<()>> Observer for F {
    #[inline]
    fn observe(&mut self, event: Event) -> ControlFlow<()> {
        self(event)
    }
}

/// The result of work that an observer may stop.
pub(crate) type Flow<T = ()> = ControlFlow<(), T>;

/// An observer, addressed in cell numbers.
pub(crate) struct Reporter<'a, G, O> {
    grid: G,
    observer: &'a mut O,
}

impl<'a, G: Grid, O: Observer> Reporter<'a, G, O> {
    pub fn new(grid: G, observer: &'a mut O) -> Self {
        Self { grid, observer }
    }

    /// Reports a step.
    #[inline(always)]
    pub fn tell(&mut self, action: Action, from: Cell, to: Cell, why: impl Into<Caption>) -> Flow {
        self.send(from, to, |from, to| Event::step(action, from, to, why))
    }

    /// Reports a part of the step that follows.
    #[inline(always)]
    pub fn mention(&mut self, action: Action, from: Cell, to: Cell) -> Flow {
        self.send(from, to, |from, to| Event::part(action, from, to))
    }

    #[inline(always)]
    fn send(
        &mut self,
        from: Cell,
        to: Cell,
        event: impl FnOnce(Position, Position) -> Event,
    ) -> Flow {
        if !O::LISTENS {
            return Flow::Continue(());
        }
        self.observer.observe(event(self.grid.position(from), self.grid.position(to)))
    }
}

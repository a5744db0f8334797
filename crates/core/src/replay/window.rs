//! The events that come next. An algorithm cannot be paused without a thread, but it gives the
//! same events every time, so a window that runs empty is refilled by running it again.

use std::{collections::VecDeque, ops::ControlFlow, sync::Arc};

use crate::{
    grid::{layout::Layout, spot::Spot},
    observer::{Action, Event},
    solve::Solution,
};

/// Takes a script's events; `Break` stops the script.
pub type Listener<'a> = &'a mut dyn FnMut(Event<Spot>) -> ControlFlow<()>;

/// A run that gives the same events every time. A solver that is not stopped gives its solution.
pub type Script = Arc<dyn Fn(Listener) -> Option<Solution> + Send + Sync>;

/// The first window is small, so that the first picture comes at once. Later ones grow with the
/// cost of a refill, up to about 8 MB.
const SIZES: [u64; 2] = [1 << 10, 1 << 17];

pub(super) struct Window {
    /// The grid, if a move from cell to cell takes two steps, as it does in tiles.
    halved: Option<Layout>,
    events: VecDeque<Event<Spot>>,
    /// How many of them end a step.
    steps: usize,
    /// How many events have been taken from the script, and whether those are all.
    pub read: u64,
    pub is_last: bool,
}

impl Window {
    pub fn new(halved: Option<Layout>) -> Self {
        Self { halved, events: VecDeque::new(), steps: 0, read: 0, is_last: false }
    }

    pub fn rewind(&mut self) {
        self.events.clear();
        (self.steps, self.read, self.is_last) = (0, 0, false);
    }

    /// Whether a step can be played. One is held back until it is known whether more will come.
    pub fn has_step(&self) -> bool {
        if self.is_last { !self.events.is_empty() } else { self.steps > 1 }
    }

    pub fn is_full(&self) -> bool {
        self.has_step() && self.events.len() as u64 >= self.read.clamp(SIZES[0], SIZES[1])
    }

    pub fn pop(&mut self) -> Option<Event<Spot>> {
        let event = self.events.pop_front()?;
        self.steps -= usize::from(event.ends_step);
        Some(event)
    }

    pub fn push(&mut self, mut event: Event<Spot>) {
        self.read += 1;
        if let Some(layout) = &self.halved {
            double_lengths(&mut event);
            if let (Spot::Cell(from), Spot::Cell(to)) = (event.from, event.to)
                && let Some(half) =
                    layout.edge_between(from, to).and_then(|edge| split(&mut event, edge))
            {
                self.steps += 1;
                // What a visit adds to the frontier belongs to the cell, and not to its passage.
                let is_queue = |event: &&Event<Spot>| {
                    matches!(event.action, Action::Queue(_) | Action::Rank(..))
                };
                let queued = self.events.iter().rev().take_while(is_queue).count();
                self.events.insert(self.events.len() - queued, half);
            }
        }
        self.steps += usize::from(event.ends_step);
        self.events.push_back(event);
    }
}

fn double_lengths(event: &mut Event<Spot>) {
    if event.why.is_length {
        event.why.figure = event.why.figure.saturating_mul(2);
    }
    if let Action::Queue(distance) | Action::Rank(distance, _) | Action::Visit(distance) =
        &mut event.action
    {
        *distance = distance.saturating_mul(2);
    }
}

/// Takes the half that reaches the passage out of an event that goes along the ground.
fn split(event: &mut Event<Spot>, passage: Spot) -> Option<Event<Spot>> {
    let mut half = Event { to: passage, ..*event };
    match event.action {
        Action::Move(hand) => {
            half.why.figure += i32::from(half.why.is_length);
            event.why = hand
                .filter(|_| event.why.figure == 0)
                .map_or(event.why, |hand| hand.straight_on().into());
        }
        Action::Visit(distance) => {
            (half.action, half.why.figure) = (Action::Visit(distance - 1), half.why.figure - 1);
        }
        Action::Route | Action::Fill => {}
        _ => return None,
    }
    event.from = passage;
    Some(half)
}

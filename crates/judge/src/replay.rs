//! Plays a judged run again.

use std::{collections::BTreeSet, ops::ControlFlow, sync::Arc};

use wallhug_core::{
    Action, Event, Maze, Position, Spot,
    replay::{Listener, Player},
};

use crate::{
    cause::printable,
    command::{Command, Drawing},
    mouse::{Mouse, Reply, ahead},
    talk::Talk,
};

/// The commands of one run that move the mouse or draw.
#[derive(Clone, Debug)]
pub struct Transcript {
    mouse: Mouse,
    commands: Vec<Command>,
    talk: Talk,
    /// The mouse after those commands, and the steps that their replay takes.
    last: Mouse,
    steps: u64,
}

/// The cells that a program has drawn on, which are all that it can clear.
#[derive(Default)]
struct Drawn {
    tinted: BTreeSet<Position>,
    labelled: BTreeSet<Position>,
}

impl Transcript {
    /// A run that floods is kept only this far.
    const MOST: usize = 1 << 21;

    pub(crate) fn new(mouse: Mouse) -> Self {
        Self { last: mouse.clone(), mouse, commands: Vec::new(), talk: Talk::default(), steps: 0 }
    }

    /// Takes a line of the program's output, and the command that it is.
    pub(crate) fn record(&mut self, line: &[u8], command: Option<Command>) {
        use Command::{Draw, Move, Reset, Turn};
        let (line, from) = (printable(line), self.last.tile());
        let Some(command) = command.filter(|_| self.commands.len() < Self::MOST) else {
            return self.talk.commands.add(self.steps, format_args!("{line}"));
        };
        let (reply, to) = (self.last.obey(&command), self.last.tile());
        let steps = match command {
            Move(_) => {
                from.x.abs_diff(to.x).max(from.y.abs_diff(to.y))
                    + u32::from(reply == Some(Reply::Crash))
            }
            _ => matches!(command, Turn(_) | Reset).into(),
        };
        if let Some(reply) = reply {
            self.talk
                .commands
                .add(self.steps + u64::from(steps > 0), format_args!("{line}: {reply}"));
        }
        self.steps += u64::from(steps);
        if matches!(command, Move(_) | Turn(_) | Reset | Draw(..)) {
            self.commands.push(command);
        }
    }

    pub(crate) fn record_log(&mut self, line: &[u8]) {
        self.talk.log.add(self.steps, format_args!("{}", printable(line)));
    }

    /// The maze that the run was in, in cells.
    pub fn maze(&self) -> &Arc<Maze> {
        self.mouse.maze()
    }

    /// A player for the run, with the program's own walls, colours and text, and what it printed.
    pub fn into_player(mut self) -> Result<(Player, Talk), wallhug_core::Error> {
        let (maze, talk) = (self.maze().clone(), std::mem::take(&mut self.talk));
        let script = move |listener: Listener| {
            _ = self.play(listener);
            None
        };
        Ok((Player::walking(&maze, Arc::new(script))?, talk))
    }

    fn play(&self, listener: Listener) -> ControlFlow<()> {
        let tiles = self.maze().tiles().expect("a mouse runs only in a square maze");
        let (mut mouse, mut drawn) = (self.mouse.clone(), Drawn::default());
        for command in &self.commands {
            let mut at = mouse.tile();
            let (reply, end) = (mouse.obey(command), mouse.tile());
            let (here, facing) = (tiles.spot(end), Action::Face(mouse.heading()));
            match *command {
                Command::Move(_) => {
                    while at != end {
                        let from = tiles.spot(at);
                        at = ahead(at, mouse.heading());
                        let why = "the program moves forward";
                        listener(Event::step(Action::Move(None), from, tiles.spot(at), why))?;
                    }
                    if reply == Some(Reply::Crash) {
                        let why = "the program drives into a wall: crash";
                        listener(Event::step(Action::Roam, here, here, why))?;
                    }
                }
                Command::Turn(..4) => {
                    listener(Event::step(facing, here, here, "the program turns right"))?
                }
                Command::Turn(4..) => {
                    listener(Event::step(facing, here, here, "the program turns left"))?
                }
                Command::Reset => {
                    listener(Event::part(facing, here, here))?;
                    let why = "the program resets: back to the start";
                    listener(Event::step(Action::Jump, here, here, why))?;
                }
                Command::Draw(cell, drawing) => self.draw(cell, drawing, &mut drawn, listener)?,
                Command::Width
                | Command::Height
                | Command::Sense(..)
                | Command::WasReset
                | Command::Get(_) => {}
            }
        }
        ControlFlow::Continue(())
    }

    fn draw(
        &self,
        cell: Option<[i32; 2]>,
        drawing: Drawing,
        drawn: &mut Drawn,
        listener: Listener,
    ) -> ControlFlow<()> {
        let mut tell = |action, spot| listener(Event::part(action, spot, spot));
        let cell = cell.map(|cell| self.cell(cell));
        let (action, drawn) = match (drawing, cell.flatten()) {
            (Drawing::Wall(side, is_set), Some(at)) => {
                return tell(Action::Note(is_set), self.maze().layout().edge(at, side.into()));
            }
            (Drawing::Wall(..), None) => return ControlFlow::Continue(()),
            (Drawing::Color(color), _) => (Action::Tint(color), &mut drawn.tinted),
            (Drawing::Text(text), _) => (Action::Label(text), &mut drawn.labelled),
        };
        match cell {
            None => {
                std::mem::take(drawn).into_iter().try_for_each(|at| tell(action, Spot::Cell(at)))
            }
            Some(None) => ControlFlow::Continue(()),
            Some(Some(at)) => {
                drawn.insert(at);
                tell(action, Spot::Cell(at))
            }
        }
    }

    /// A cell that is counted from the bottom left, if the maze has it.
    fn cell(&self, [x, y]: [i32; 2]) -> Option<Position> {
        let from_top = (self.maze().height() - 1).checked_sub(y.try_into().ok()?)?;
        let cell = Position::new(x.try_into().ok()?, from_top);
        self.maze().layout().contains(cell).then_some(cell)
    }
}

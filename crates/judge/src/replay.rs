//! Plays a judged run again.

use std::{collections::BTreeSet, ops::ControlFlow, sync::Arc};

use wallhug_core::{Action, Direction, Event, Maze, Position, Unit, replay::Player};

use crate::{Command, Drawing, Mouse, Reply, mouse::ahead};

/// The commands of one run that move the mouse or draw.
#[derive(Clone, Debug)]
pub struct Transcript {
    mouse: Mouse,
    commands: Vec<Command>,
}

type Observer<'a> = &'a mut dyn FnMut(Event) -> ControlFlow<()>;

impl Transcript {
    /// A run that floods is kept only this far.
    const MOST: usize = 1 << 21;

    pub(crate) fn new(mouse: Mouse) -> Self {
        Self { mouse, commands: Vec::new() }
    }

    pub(crate) fn record(&mut self, command: Command) {
        use Command::{Draw, Move, Reset, Turn};
        if matches!(command, Move(_) | Turn(_) | Reset | Draw(..))
            && self.commands.len() < Self::MOST
        {
            self.commands.push(command);
        }
    }

    /// The maze that the run was in, in cells.
    pub fn maze(&self) -> &Arc<Maze> {
        self.mouse.maze()
    }

    /// A player for the run, with the program's own walls, colours and text.
    pub fn into_player(self) -> Result<Player, wallhug_core::Error> {
        let maze = self.maze().clone();
        Player::walking(&maze, Arc::new(move |observer| _ = self.play(observer)))
    }

    fn play(&self, observer: Observer) -> ControlFlow<()> {
        let mut tell = |action, from, to, why: &'static str| {
            observer(Event { action, from, to, why: why.into() })
        };
        let (mut mouse, mut tinted, mut labelled) =
            (self.mouse.clone(), BTreeSet::new(), BTreeSet::new());
        for command in &self.commands {
            let mut at = mouse.tile();
            let (reply, end) = (mouse.obey(command), mouse.tile());
            match *command {
                Command::Move(_) => {
                    while at != end {
                        let to = ahead(at, mouse.heading());
                        tell(Action::Move(None), at, to, "the program moves forward")?;
                        at = to;
                    }
                    if reply == Some(Reply::Crash) {
                        tell(Action::Roam, at, at, "the program drives into a wall: crash")?;
                    }
                }
                Command::Turn(angle) => {
                    let why = if angle < 4 {
                        "the program turns right"
                    } else {
                        "the program turns left"
                    };
                    tell(Action::Face(mouse.heading()), at, at, why)?;
                }
                Command::Reset => {
                    tell(Action::Face(mouse.heading()), end, end, "")?;
                    tell(Action::Jump, end, end, "the program resets: back to the start")?;
                }
                Command::Draw(cell, drawing) => {
                    let (action, drawn) = match drawing {
                        Drawing::Wall(side, is_set) => {
                            if let Some(tile) = cell.and_then(|cell| self.tile(cell)) {
                                let wall = tile.step(Direction::Up.turned(side.into()));
                                tell(Action::Note(is_set), wall, wall, "")?;
                            }
                            continue;
                        }
                        Drawing::Color(color) => (Action::Tint(color), &mut tinted),
                        Drawing::Text(text) => (Action::Label(text), &mut labelled),
                    };
                    match cell.map(|cell| self.tile(cell)) {
                        None => std::mem::take(drawn)
                            .into_iter()
                            .try_for_each(|at| tell(action, at, at, ""))?,
                        Some(None) => {}
                        Some(Some(tile)) => {
                            drawn.insert(tile);
                            tell(action, tile, tile, "")?;
                        }
                    }
                }
                _ => {}
            }
        }
        ControlFlow::Continue(())
    }

    /// The tile of a cell that is counted from the bottom left, if the maze has it.
    fn tile(&self, [x, y]: [i32; 2]) -> Option<Position> {
        let from_top = (self.maze().height() - 1).checked_sub(y.try_into().ok()?)?;
        let cell = Position::new(x.try_into().ok()?, from_top);
        self.maze().layout().contains(cell).then(|| Unit::Cell.to_tile(cell))
    }
}

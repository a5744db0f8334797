//! The protocol as a state machine.

use std::{fmt, sync::Arc};

use wallhug_core::{Direction, Maze, Position, Shape, Unit};

use crate::{
    command::Command,
    error::Error,
    figures::{Figure, Figures},
};

/// A mouse in a maze. It moves in half cells, so its place is a tile.
#[derive(Clone, Debug)]
pub struct Mouse {
    maze: Arc<Maze>,
    tile: Position,
    heading: u8,
    figures: Figures,
    moves: u64,
    arrival: Option<u64>,
    crashes: u64,
}

/// What the simulator answers. It prints as it is sent, without the line's end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    /// `ack`.
    Ack,
    /// `crash`.
    Crash,
    /// `true` or `false`.
    Bool(bool),
    /// A size in cells.
    Size(u32),
    /// A figure, to six significant digits; `-1` while it has no value.
    Figure(Option<f64>),
}

impl Mouse {
    /// Puts a mouse on the start of a square maze of cells, or of a tile map that has their lattice.
    pub fn new(maze: Maze) -> Result<Self, Error> {
        let maze = match (maze.layout().shape(), maze.unit()) {
            _ if maze.is_weave() => return Err(Error::NotSquare),
            (Shape::Square, Unit::Cell) => maze,
            (Shape::Square, Unit::Tile) => maze.to_cells().ok_or(Error::NoLattice)?,
            (Shape::Hex | Shape::Triangle | Shape::Circle, _) => return Err(Error::NotSquare),
        };
        Ok(Self {
            tile: Unit::Cell.to_tile(maze.start()),
            heading: 2 * maze.facing() as u8,
            arrival: maze.goals().contains(&maze.start()).then_some(0),
            maze: maze.into(),
            figures: Figures::default(),
            moves: 0,
            crashes: 0,
        })
    }

    /// The maze, in cells.
    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// The cell that it is in, from the top left. On a cell's edge, that is the one north or east.
    pub fn cell(&self) -> Position {
        Self::cell_at(self.tile)
    }

    /// The cell that a mouse on this tile is in.
    pub fn cell_at(tile: Position) -> Position {
        Position::new(tile.x / 2, tile.y.saturating_sub(1) / 2)
    }

    pub(crate) fn tile(&self) -> Position {
        self.tile
    }

    pub(crate) fn heading(&self) -> u8 {
        self.heading
    }

    /// The moves from cell to cell so far.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The moves that it had made when it first stopped in a goal.
    pub fn arrival(&self) -> Option<u64> {
        self.arrival
    }

    /// How often it has come from the start and stopped in a goal.
    pub fn runs(&self) -> u64 {
        self.figures.runs
    }

    /// How often it has crashed.
    pub fn crashes(&self) -> u64 {
        self.crashes
    }

    /// One of its figures, if that has a value yet.
    pub fn figure(&self, figure: Figure) -> Option<f64> {
        self.figures.get(figure)
    }

    /// Carries out a command. Drawing gets no reply.
    pub fn obey(&mut self, command: &Command) -> Option<Reply> {
        Some(match *command {
            Command::Width => Reply::Size(self.maze.width()),
            Command::Height => Reply::Size(self.maze.height()),
            Command::Sense(angle, reach) => {
                let steps = std::iter::successors(Some(self.tile), |&at| self.half_step(at, angle));
                Reply::Bool(steps.take(reach as usize + 1).count() as i64 <= reach)
            }
            Command::Move(half_steps) => self.drive(half_steps),
            Command::Turn(angle) => {
                self.heading = (self.heading + angle % 8) % 8;
                self.figures.charge_turn();
                self.settle();
                Reply::Ack
            }
            Command::WasReset => Reply::Bool(false),
            Command::Reset => {
                self.tile = Unit::Cell.to_tile(self.maze.start());
                self.heading = 2 * self.maze.facing() as u8;
                self.figures.reset();
                Reply::Ack
            }
            Command::Get(figure) => Reply::Figure(self.figures.get(figure)),
            Command::Draw(..) => return None,
        })
    }

    /// Where a half step at an angle from the heading leads, unless a post or a wall is there.
    fn half_step(&self, from: Position, angle: u8) -> Option<Position> {
        Some(ahead(from, self.heading + angle % 8)).filter(|&to| self.is_free(to))
    }

    pub(crate) fn is_free(&self, tile: Position) -> bool {
        let cell = Position::new(tile.x / 2, tile.y / 2);
        match (tile.x % 2, tile.y % 2) {
            (1, 1) => true,
            (1, 0) => self.maze.is_open(cell, Direction::Up as usize),
            (0, 1) => self.maze.is_open(cell, Direction::Left as usize),
            _ => false,
        }
    }

    fn drive(&mut self, half_steps: i64) -> Reply {
        let mut made = 0;
        while made < half_steps
            && let Some(to) = self.half_step(self.tile, 0)
        {
            let from = self.cell();
            if made == 0 {
                if from == self.maze.start() {
                    self.figures.begin_run();
                }
                self.figures.charge_move(half_steps);
            }
            (self.tile, made) = (to, made + 1);
            self.moves +=
                u64::from(from.x.abs_diff(self.cell().x) + from.y.abs_diff(self.cell().y));
        }
        if made > 0 {
            self.settle();
        }
        let has_crashed = made == 0 || made < half_steps;
        self.crashes += u64::from(has_crashed);
        if has_crashed { Reply::Crash } else { Reply::Ack }
    }

    fn settle(&mut self) {
        if self.maze.goals().binary_search(&self.cell()).is_ok() {
            self.figures.finish_run();
            self.arrival.get_or_insert(self.moves);
        } else if self.cell() == self.maze.start() {
            self.figures.abandon_run();
        }
    }
}

/// The next tile toward a heading.
pub(crate) fn ahead(from: Position, heading: u8) -> Position {
    const STEPS: [(i32, i32); 8] =
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
    let (dx, dy) = STEPS[usize::from(heading % 8)];
    Position::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy))
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ack => f.write_str("ack"),
            Self::Crash => f.write_str("crash"),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Size(cells) => write!(f, "{cells}"),
            Self::Figure(value) => {
                // As C's `%g` prints it.
                let rounded = format!("{:.5e}", value.unwrap_or(-1.0));
                let (digits, exponent) = rounded.split_once('e').ok_or(fmt::Error)?;
                let number = |text: &str| text.parse::<f64>().map_err(|_| fmt::Error);
                match number(exponent)? {
                    ..6.0 => write!(f, "{}", number(&rounded)?),
                    _ => write!(f, "{}e+{exponent:0>2}", number(digits)?),
                }
            }
        }
    }
}

//! An answer, once it has been found in its text.

use wallhug_core::{Direction, Maze, Position, named_enum};

named_enum! {
    /// Which number of a position comes first.
    pub enum Order {
        /// The column, and then the row.
        Xy = "xy",
        /// The row, and then the column.
        Yx = "yx",
    }
}

/// A position that may lie outside the maze, on any side.
pub(super) type Target = [i32; 2];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Answer {
    Moves(Vec<Direction>),
    Positions(Vec<Target>),
    NoRoute,
}

impl Answer {
    pub fn len(&self) -> usize {
        match self {
            Self::Moves(moves) => moves.len(),
            Self::Positions(positions) => positions.len(),
            Self::NoRoute => 1,
        }
    }

    pub fn add_moves(&mut self, more: impl IntoIterator<Item = Direction>) {
        if let Self::Moves(moves) = self {
            moves.extend(more);
        }
    }

    pub fn add_position(&mut self, at: Target) {
        if let Self::Positions(positions) = self {
            positions.push(at);
        }
    }

    pub fn append(&mut self, more: Self) {
        match more {
            Self::Moves(moves) => self.add_moves(moves),
            Self::Positions(positions) => {
                positions.into_iter().for_each(|at| self.add_position(at))
            }
            Self::NoRoute => {}
        }
    }

    /// Where each move leads. A position that is named twice in a row is a turn, and no move.
    pub fn targets(&self, maze: &Maze, order: Order) -> impl Iterator<Item = Target> {
        let (moves, positions): (&[_], &[_]) = match self {
            Self::Moves(moves) => (moves, &[]),
            Self::Positions(positions) => (&[], positions),
            Self::NoRoute => (&[], &[]),
        };
        let positions = positions.iter().map(move |&at| order.of(at));
        without_rests(maze.start(), walked(maze, moves.iter().copied()).chain(positions))
    }
}

impl Order {
    /// A position in this order as x and y, or the other way round.
    pub(super) fn of(self, [first, second]: Target) -> Target {
        match self {
            Self::Xy => [first, second],
            Self::Yx => [second, first],
        }
    }
}

/// Where moves from the start lead. One move goes right through a tunnel.
pub(super) fn walked(
    maze: &Maze,
    moves: impl Iterator<Item = Direction>,
) -> impl Iterator<Item = Target> {
    let mut at = maze.start();
    moves.map(move |way| {
        at = at.step(way);
        if maze.has_tunnel_under(at, way as usize) {
            at = at.step(way);
        }
        target(at)
    })
}

pub(super) fn without_rests(
    start: Position,
    targets: impl Iterator<Item = Target>,
) -> impl Iterator<Item = Target> {
    let mut at = target(start);
    targets.filter(move |&to| std::mem::replace(&mut at, to) != to)
}

pub(super) fn target(at: Position) -> Target {
    [at.x.cast_signed(), at.y.cast_signed()]
}

/// A negative number becomes one that lies outside every maze.
pub(super) fn position([x, y]: Target) -> Position {
    Position::new(x.cast_unsigned(), y.cast_unsigned())
}

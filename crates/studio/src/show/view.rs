//! One picture of a maze, by cell and edge.

use wallhug_core::{Maze, Point, Position, Spot, Unit};
use wallhug_draw::{Role, weave};

/// What each spot of a maze shows at one moment. A [`Mosaic`](super::Mosaic) and
/// [a drawing](View::draw) are its projections.
pub struct View<'a> {
    /// The maze.
    pub maze: &'a Maze,
    /// The spot to keep in sight.
    pub focus: Spot,
    /// Where the walker is, and its heading in degrees clockwise from up.
    pub walker: Option<(Spot, f64)>,
    /// The wall or post under its hand.
    pub hand: Option<Spot>,
    pub(super) role: Box<dyn Fn(Spot) -> Role + 'a>,
    pub(super) label: Box<dyn Fn(Position) -> Option<Label<'a>> + 'a>,
}

/// What is written in a cell, where there is room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label<'a> {
    /// A distance.
    Number(u32),
    /// For A*, the distance so far and the estimate of the rest.
    Sum(u32, u32),
    /// A program's own text.
    Text(&'a str),
}

/// What a line of [`View::parts`] is.
#[derive(Clone, Copy)]
pub(super) enum Part {
    /// The outline of an area.
    Floor,
    Wall,
}

impl<'a> View<'a> {
    /// What a spot shows, the walker aside.
    pub fn role(&self, spot: Spot) -> Role {
        (self.role)(spot)
    }

    /// What is written in a cell.
    pub fn label(&self, at: Position) -> Option<Label<'a>> {
        (self.label)(at)
    }

    /// Calls back with the floor and the walls of a cell. In a weave, its corridor reaches
    /// `half_width` from its middle.
    pub(super) fn parts(
        &self,
        at: Position,
        half_width: f64,
        mut add: impl FnMut(Part, Role, &[Point]),
    ) {
        let (maze, layout, role) = (self.maze, self.maze.layout(), self.role(Spot::Cell(at)));
        if role == Role::Outside {
            return;
        }
        let sides = (0..layout.sides()).filter(|_| maze.unit() == Unit::Cell);
        let sides = sides
            .map(|side| (side, layout.edge(at, side)))
            .map(|(side, edge)| (side, edge, self.role(edge)));
        if !maze.is_weave() {
            add(Part::Floor, role, &layout.outline(at));
            for (side, edge, role) in sides.filter(|(.., role)| role.is_wall()) {
                if edge.cell() == at || !maze.contains(edge.cell()) {
                    let mut line = Vec::new();
                    layout.trace_wall(at, side, &mut line);
                    add(Part::Wall, role, &line);
                }
            }
            return;
        }
        add(Part::Floor, role, &[0, 1, 2, 3].map(|side| weave::side(at, side, half_width)[1]));
        for (side, _, edge) in sides {
            let (corners, is_tunnel) =
                (weave::side(at, side, half_width), maze.has_tunnel_under(at, side));
            if edge.is_wall() || is_tunnel {
                add(Part::Wall, if edge.is_wall() { edge } else { Role::Wall }, &corners[1..3]);
            }
            if !edge.is_wall() {
                add(
                    Part::Floor,
                    if is_tunnel || edge == Role::Floor { edge } else { role },
                    &corners,
                );
                corners.chunks(2).for_each(|line| add(Part::Wall, Role::Wall, line));
            }
        }
    }
}

impl Label<'_> {
    /// Its lines, the main one first: for A*, f and then g+h.
    pub fn lines(self) -> Vec<String> {
        match self {
            Self::Number(number) => vec![number.to_string()],
            Self::Sum(g, h) => vec![(g + h).to_string(), format!("{g}+{h}")],
            Self::Text(text) => vec![text.into()],
        }
    }
}

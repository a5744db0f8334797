//! A view in the lesson's coloured squares.

use std::collections::BTreeMap;

use wallhug_core::{Point, Position, Unit};
use wallhug_draw::{Brush, Color, Drawing, Layer, Role, palette};

use super::{
    picture::{DIAMOND, SQUARE, arrow},
    view::View,
};

/// The dark ground of a terminal.
const GROUND: Color = Color([0x12, 0x14, 0x18]);
/// The sides of the squares, in tiles. Size tells wall, bare floor and trail apart without colour.
const WALL_SIDE: f64 = 0.94;
const MARK_SIDE: f64 = 0.68;
const FLOOR_SIDE: f64 = 0.4;

impl View<'_> {
    /// The whole maze, measured in cells; `None` unless it has tiles.
    pub fn draw_squares(&self) -> Option<Drawing> {
        let (tiles, mut layers) = (self.maze.tiles()?, BTreeMap::new());
        let (size, first) = if self.maze.unit() == Unit::Cell { (0.5, 0.0) } else { (1.0, 0.5) };
        let middle = |at: Position| {
            Point::new(first + size * f64::from(at.x), first + size * f64::from(at.y))
        };
        let mut add = |level: u8, color: u8, at, scale: f64, corners: &[(f64, f64)]| {
            let layer = layers
                .entry((level, color))
                .or_insert_with(|| Layer::new(palette::color(color), Brush::Fill));
            layer.add(
                corners.iter().map(|(x, y)| middle(at).moved((x * scale * size, y * scale * size))),
            );
        };
        let walker = self.walker.map(|(spot, heading)| (tiles.tile(spot), heading));
        for at in
            (0..tiles.height()).flat_map(|y| (0..tiles.width()).map(move |x| Position::new(x, y)))
        {
            let heading = walker.filter(|walker| walker.0 == at).map(|walker| walker.1);
            let role = if heading.is_some() { Role::Focus } else { self.role(tiles.spot(at)) };
            let Some(color) = role.lesson_color() else { continue };
            let side = match role {
                Role::Floor => FLOOR_SIDE,
                Role::Marked(_) | Role::Visited(_) | Role::UnseenWall => MARK_SIDE,
                _ => WALL_SIDE,
            };
            add(0, color, at, side, &[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]);
            let sign = match (heading, role) {
                (Some(heading), _) => &arrow(heading)[..],
                (None, Role::Start | Role::HeldWall) => SQUARE,
                (None, Role::Goal) => DIAMOND,
                _ => continue,
            };
            add(
                1,
                palette::ink_on(color),
                at,
                if role == Role::HeldWall { 0.5 } else { 1.2 },
                sign,
            );
        }
        let layers = layers.into_values().collect();
        Some(Drawing { layers, ..Drawing::new(self.maze.layout().extent(), 0.0, 1.0, GROUND) })
    }
}

//! A weave's corridors. They are narrower than their cells, so that a tunnel is seen to run up to
//! a bridge and a dead end is seen to stop short.

use wallhug_core::{Door, Maze, Point, Position};

use crate::{
    drawing::{Brush, Layer},
    style::Style,
};

/// From the middle of a corridor to the middle of its wall, in cells.
pub const HALF_WIDTH: f64 = 0.37;
/// How far a bridge's shadow falls on the tunnel, and how dark it is.
const SHADOW: f64 = 0.2;
const SHADOW_DARKNESS: f64 = 0.3;

/// One side of a cell's corridor, clockwise: from the cell's edge in to a corner of the corridor,
/// to the next corner, and out again. A wall joins the middle two, and a passage each outer pair.
pub fn side(at: Position, side: usize, half_width: f64) -> [Point; 4] {
    let middle = Point::new(f64::from(at.x) + 0.5, f64::from(at.y) + 0.5);
    let (x, y) = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)][side % 4];
    let corners = [(0.5, -1.0), (half_width, -1.0), (half_width, 1.0), (0.5, 1.0)];
    corners.map(|(out, right)| {
        middle.moved((x * out - y * right * half_width, y * out + x * right * half_width))
    })
}

/// The room between two walls of this thickness.
pub(crate) fn floor(wall: f64) -> f64 {
    2.0 * HALF_WIDTH - thinner(wall)
}

/// There are twice as many walls as between plain cells, so each is lighter.
fn thinner(wall: f64) -> f64 {
    (0.8 * wall).min(HALF_WIDTH * 0.75)
}

pub(crate) fn layers(maze: &Maze, style: &Style, wall: f64) -> Vec<Layer> {
    let mut walls = Layer::new(style.wall, Brush::Square(thinner(wall)));
    for (at, way) in maze.cells().flat_map(|at| (0..4).map(move |way| (at, way))) {
        let [a, b, c, d] = side(at, way, HALF_WIDTH);
        let is_open =
            maze.is_open(at, way) || maze.doors().binary_search(&Door { at, side: way }).is_ok();
        if is_open || maze.has_tunnel_under(at, way) {
            walls.add([a, b]);
            walls.add([c, d]);
        }
        if !is_open {
            walls.add([b, c]);
        }
    }
    vec![shadows(maze, style, HALF_WIDTH), walls]
}

/// A shade on each mouth of each tunnel, which tells it from a wall at a glance.
pub(crate) fn shadows(maze: &Maze, style: &Style, half_width: f64) -> Layer {
    let mut layer = Layer::new(style.background.mixed(style.wall, SHADOW_DARKNESS), Brush::Fill);
    for [a, b, c, _] in tunnel_sides(maze, half_width) {
        let stretch = SHADOW / a.distance(b);
        let shift = ((a.x - b.x) * stretch, (a.y - b.y) * stretch);
        layer.add([b.moved(shift), b, c, c.moved(shift)]);
    }
    layer
}

/// The [`side`]s of the crossings that their tunnels pass under.
pub(crate) fn tunnel_sides(maze: &Maze, half_width: f64) -> impl Iterator<Item = [Point; 4]> {
    maze.tunnels().into_iter().flat_map(move |[from, to]| {
        let way = if from.y == to.y { 1 } else { 0 };
        [way, way + 2].map(|way| side(from.midpoint(to), way, half_width))
    })
}

/// Where a line through a tunnel disappears, and where it comes out.
pub(crate) fn mouths(from: Point, to: Point) -> [Point; 2] {
    [from, to].map(|end| end.midpoint(from.midpoint(to)))
}

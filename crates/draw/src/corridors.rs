//! A maze as rounded paths: a wide line in the walls' colour along every passage, and a narrower
//! one in the floor's colour on top.

use wallhug_core::{Door, Maze, Path, Point, Position, Shape, Spot};

use crate::{
    drawing::{Brush, Layer, bezier},
    style::Style,
    weave,
};

/// So many straight pieces pass for a bend.
const BEND_PIECES: u32 = 8;
/// Directions whose cosine is above this are the same.
const STRAIGHT: f64 = 0.9999;

pub(crate) struct Corridors<'a> {
    maze: &'a Maze,
    /// Across a corridor with its walls, and across one wall.
    width: f64,
    wall: f64,
}

/// The middle of a cell's side, and the direction from there into the cell.
#[derive(Clone, Copy)]
struct Gate {
    at: Point,
    inward: (f64, f64),
}

impl<'a> Corridors<'a> {
    pub fn new(maze: &'a Maze, wall: f64) -> Self {
        // A gap stays between neighbours, and a hexagon's passages lie closest together.
        let width = match maze.layout().shape() {
            Shape::Square => 0.8,
            Shape::Triangle | Shape::Circle => 0.72,
            Shape::Hex => 0.58,
        };
        Self { maze, width, wall: wall.min(1.0 / 3.0) * width }
    }

    /// The room between the walls.
    pub fn floor(&self) -> f64 {
        self.width - 2.0 * self.wall
    }

    pub fn layers(&self, style: &Style) -> Vec<Layer> {
        let (maze, mut walls) = (self.maze, Layer::new(style.wall, Brush::Round(self.width)));
        maze.cells().for_each(|at| self.add_cell(at, &mut walls));
        for [from, to] in maze.tunnels() {
            walls.add(weave::mouths(maze.layout().center(from), maze.layout().center(to)));
        }
        let mut floor = walls.clone();
        (floor.color, floor.brush) = (style.background, Brush::Round(self.floor()));
        // A round end would close a door, so the floor runs on through it.
        for &door in maze.doors() {
            floor.add([0.0, self.width / 2.0].map(|distance| maze.outside(door, distance)));
        }
        let half_width = (self.width - self.wall) / 2.0;
        let mut rails = Layer::new(style.wall, Brush::Square(self.wall));
        weave::tunnel_sides(maze, half_width).for_each(|[_, from, to, _]| rails.add([from, to]));
        vec![walls, floor, weave::shadows(maze, style, half_width), rails]
    }

    fn add_cell(&self, at: Position, layer: &mut Layer) {
        let maze = self.maze;
        let is_door = |side| maze.doors().binary_search(&Door { at, side }).is_ok();
        let sides =
            (0..maze.layout().sides()).filter(|&side| maze.is_open(at, side) || is_door(side));
        let gates: Vec<_> = sides.map(|side| self.gate(at, side)).collect();
        let bends = if gates.len() > 2 { gates.len() } else { gates.len() / 2 };
        for index in 0..bends {
            self.bend(gates[index], gates[(index + 1) % gates.len()], &mut layer.points);
            layer.end_line();
        }
        // Bends cut past the middle, which a mark and a large junction need.
        let middle = maze.layout().center(at);
        if !(2..=3).contains(&gates.len())
            || at == maze.start()
            || maze.goals().binary_search(&at).is_ok()
        {
            gates.iter().for_each(|&gate| layer.add(spoke(gate, middle)));
        }
        if gates.is_empty() {
            layer.add([middle, middle.moved((0.001, 0.0))]);
        }
    }

    /// Adds a route that follows the bends.
    pub fn trace(&self, route: &Path, [entrance, exit]: [Option<Door>; 2], line: &mut Layer) {
        let (maze, layout) = (self.maze, self.maze.layout());
        let side =
            |from, to| (0..layout.sides()).find(|&side| maze.neighbor(from, side) == Some(to));
        let mut cross = |at, way_in: Option<usize>, way_out: Option<usize>| {
            let gates = [way_in, way_out.filter(|_| way_out != way_in)]
                .map(|side| Some(self.gate(at, side?)));
            match gates {
                [Some(from), Some(to)] => self.bend(from, to, &mut line.points),
                [Some(gate), None] | [None, Some(gate)] => {
                    line.points.extend(spoke(gate, layout.center(at)))
                }
                [None, None] => {}
            }
            line.end_line();
        };
        let (mut last, mut way_in) = (maze.start(), entrance.map(|door| door.side));
        for (from, to) in route.moves() {
            cross(from, way_in, side(from, to));
            (last, way_in) = (to, side(to, from));
        }
        cross(last, way_in, exit.filter(|door| door.at == last).map(|door| door.side));
    }

    fn gate(&self, at: Position, side: usize) -> Gate {
        let (layout, mut wall) = (self.maze.layout(), Vec::new());
        layout.trace_wall(at, side, &mut wall);
        let (first, last) = (wall[0], wall[wall.len() - 1]);
        let length = first.distance(last);
        let inward = ((first.y - last.y) / length, (last.x - first.x) / length);
        Gate { at: layout.point(Spot::Edge(at, side as u8)), inward }
    }

    /// The curve from one gate to another that is nearest to an arc.
    fn bend(&self, from: Gate, to: Gate, line: &mut Vec<Point>) {
        let (chord, cosine) =
            (from.at.distance(to.at), -from.inward.0 * to.inward.0 - from.inward.1 * to.inward.1);
        if cosine > STRAIGHT && from.inside(chord).distance(to.at) < 1.0 - STRAIGHT {
            return line.extend([from.at, to.at]);
        }
        let handle = chord / (1.5 + 1.5 * ((1.0 + cosine) / 2.0).max(0.0).sqrt());
        // An arc round the corner of a hexagon would touch the corridor beyond that corner.
        let handle =
            if self.maze.layout().shape() == Shape::Hex { handle.max(-cosine) } else { handle };
        line.extend(bezier([from.at, from.inside(handle), to.inside(handle), to.at], BEND_PIECES));
    }
}

impl Gate {
    fn inside(self, distance: f64) -> Point {
        self.at.moved((self.inward.0 * distance, self.inward.1 * distance))
    }
}

/// From a gate to the middle of its cell, which only in a ring is not straight ahead.
fn spoke(gate: Gate, middle: Point) -> impl Iterator<Item = Point> {
    let length = gate.at.distance(middle);
    let pieces =
        if gate.inside(length).distance(middle) < 1.0 - STRAIGHT { 1 } else { BEND_PIECES / 2 };
    bezier([gate.at, gate.inside(length / 2.0), middle], pieces)
}

//! A maze as a [`Drawing`]: its walls or corridors, a route, and its ends.

use wallhug_core::{Door, Maze, Path, Point, Position, Unit};

use crate::{
    corridors::Corridors,
    drawing::{Brush, Drawing, Layer},
    error::{Error, Result},
    style::{Look, Style},
    walls, weave,
};

/// How far an arrow's tail and its tip lie outside their door, in cells.
const ARROW: [f64; 2] = [1.15, 0.15];
/// The thickness of a wall on paper, in cells.
pub(crate) const PRINTED_WALL: f64 = 0.1;

/// How dark the floor of an outline is on paper. Print shops ask for a tenth or more.
const OUTLINE_TINT: f64 = 0.1;
/// The pixels that a cell needs to show two walls, the corridor and the gap to the next.
const INSET_CELL: u32 = 10;

const SQUARE: [(f64, f64); 4] = [(-0.27, -0.27), (0.27, -0.27), (0.27, 0.27), (-0.27, 0.27)];
const DIAMOND: [(f64, f64); 4] = [(0.0, -0.4), (0.4, 0.0), (0.0, 0.4), (-0.4, 0.0)];

impl Drawing {
    /// The maze as it is, with a mark on each end.
    pub fn picture(maze: &Maze, route: Option<&Path>, style: &Style) -> Result<Self> {
        if let Some((maze, route)) = as_cells(maze, route, style)? {
            return Self::picture(&maze, route.as_ref(), style);
        }
        let is_inset = maze.is_weave() || style.look == Look::Corridors;
        let scale =
            style.scale_from(maze.layout(), maze.unit(), if is_inset { INSET_CELL } else { 1 })?;
        let wall = f64::from(scale.wall) / f64::from(scale.cell);
        let margin = 0.5 + if maze.unit() == Unit::Cell { wall / 2.0 } else { 0.0 };
        let drawing = Self::of_maze(maze, route, [None, None], style, wall, margin);
        Ok(Self { scale: scale.cell.into(), ..drawing })
    }

    /// The maze to be solved on paper: an end on the outline is an opening with an arrow.
    pub fn puzzle(maze: &Maze, route: Option<&Path>, style: &Style) -> Result<Self> {
        Self::printed(maze, route, style, PRINTED_WALL)
    }

    /// A puzzle whose walls are so thick, unless the style says.
    pub(crate) fn printed(
        maze: &Maze,
        route: Option<&Path>,
        style: &Style,
        wall: f64,
    ) -> Result<Self> {
        if let Some((maze, route)) = as_cells(maze, route, style)? {
            return Self::printed(&maze, route.as_ref(), style, wall);
        }
        let mut maze = maze.clone();
        let entrance = maze.door_for(maze.start(), None);
        let exit = match *maze.goals() {
            [goal] => maze.door_for(goal, entrance),
            _ => None,
        };
        let doors = || entrance.into_iter().chain(exit);
        doors().try_for_each(|door| maze.add_door(door))?;
        let wall = match (maze.unit(), style.wall_width) {
            (Unit::Tile, _) => 1.0,
            (Unit::Cell, None) => wall,
            (unit, Some(wall)) => {
                f64::from(wall) / f64::from(style.scale(maze.layout(), unit)?.cell)
            }
        };
        let mut drawing = Self::of_maze(&maze, route, [entrance, exit], style, wall, wall.min(0.5));
        let is_masked = maze.unit() == Unit::Cell && maze.cell_count() < maze.layout().cell_count();
        if is_masked && style.look == Look::Walls && !maze.is_weave() {
            // Thin walls alone hardly show the shape of a letter.
            let mut tint =
                Layer::new(style.background.mixed(style.wall, OUTLINE_TINT), Brush::Fill);
            maze.cells().for_each(|at| tint.add(maze.layout().outline(at)));
            drawing.layers.insert(0, tint);
        }
        drawing
            .make_room_for(doors().flat_map(|door| {
                arrow(maze.outside(door, ARROW[1]), maze.outside(door, ARROW[0]))
            }));
        Ok(drawing)
    }

    /// Grows on both sides alike, so that the maze stays in the middle.
    fn make_room_for(&mut self, points: impl Iterator<Item = Point>) {
        for point in points {
            let at = point.moved((self.margin - self.corner.x, self.margin - self.corner.y));
            let [x, y] = [(at.x, self.size.x), (at.y, self.size.y)]
                .map(|(at, size)| (-at).max(at - size).max(0.0));
            (self.corner, self.size) =
                (self.corner.moved((-x, -y)), self.size.moved((2.0 * x, 2.0 * y)));
        }
    }

    fn of_maze(
        maze: &Maze,
        route: Option<&Path>,
        doors: [Option<Door>; 2],
        style: &Style,
        wall: f64,
        margin: f64,
    ) -> Self {
        let wall_layer = |brush| Layer::new(style.wall, brush);
        let corridors = (style.look == Look::Corridors).then(|| Corridors::new(maze, wall));
        let (mut layers, floor) = match (&corridors, maze.tiles()) {
            (Some(corridors), _) => (corridors.layers(style), corridors.floor()),
            (None, Some(tiles)) => {
                let mut layers = walls::ground(maze, style);
                layers.push(walls::of_squares(&tiles, wall_layer(Brush::Square(wall))));
                (layers, if maze.unit() == Unit::Cell { 1.0 - wall } else { 1.0 })
            }
            (None, None) if maze.is_weave() => {
                (weave::layers(maze, style, wall), weave::floor(wall))
            }
            (None, None) => {
                (vec![walls::of_any_shape(maze, wall_layer(Brush::Round(wall)))], 1.0 - wall)
            }
        };
        if let Some(route) = route {
            let mut line =
                Layer::new(style.route, Brush::Round((floor / 4.0).max(1.5 * wall.min(0.1))));
            match &corridors {
                Some(corridors) => corridors.trace(route, doors, &mut line),
                None => trace(maze, route, doors, &mut line),
            }
            layers.push(line);
        }
        layers.extend(ends(maze, doors, style, floor));
        layers.retain(|layer| layer.points.len() > 1);
        let [corner, far] = bounds(maze);
        let plain = Self::new(far.moved((-corner.x, -corner.y)), margin, 1.0, style.background);
        Self { layers, corner, is_transparent: style.is_transparent, ..plain }
    }
}

/// Corridors are drawn between cells, which a tile map has only if it is a lattice.
fn as_cells(
    maze: &Maze,
    route: Option<&Path>,
    style: &Style,
) -> Result<Option<(Maze, Option<Path>)>> {
    if (style.look, maze.unit()) != (Look::Corridors, Unit::Tile) {
        return Ok(None);
    }
    let refusal = "rounded corridors need cells, and this tile map has rooms, costs or thick walls";
    let cells = maze.to_cells().ok_or_else(|| Error::Undrawable(refusal.into()))?;
    let route = route.map(|route| {
        let middles = route.positions().filter(|at| at.x % 2 == 1 && at.y % 2 == 1);
        let mut visited: Vec<_> = middles.map(|at| Position::new(at.x / 2, at.y / 2)).collect();
        visited.dedup();
        cells.path_through(visited.into_iter().skip_while(|&at| at == cells.start()))
    });
    let route = route.transpose()?;
    Ok(Some((cells, route)))
}

/// The box round the cells, which under a mask is less than the grid.
fn bounds(maze: &Maze) -> [Point; 2] {
    let layout = maze.layout();
    if maze.unit() == Unit::Tile || maze.cell_count() == layout.cell_count() {
        return [Point::default(), layout.extent()];
    }
    let corners = maze.cells().flat_map(|at| layout.outline(at));
    corners.fold([layout.extent(), Point::default()], |[low, high], at| {
        [
            Point::new(low.x.min(at.x), low.y.min(at.y)),
            Point::new(high.x.max(at.x), high.y.max(at.y)),
        ]
    })
}

/// A route from middle to middle. It is hidden where it passes under a bridge.
fn trace(maze: &Maze, route: &Path, [entrance, exit]: [Option<Door>; 2], line: &mut Layer) {
    let layout = maze.layout();
    line.points.extend(entrance.map(|door| maze.outside(door, 0.0)));
    line.points.push(layout.center(maze.start()));
    for (from, to) in route.moves() {
        if maze.is_weave() && layout.side_toward(from, to).is_none() {
            let [way_in, way_out] = weave::mouths(layout.center(from), layout.center(to));
            line.add([way_in]);
            line.points.push(way_out);
        }
        layout.trace_passage(from, to, &mut line.points);
    }
    let exit = exit.filter(|door| route.positions().last() == Some(door.at));
    line.add(exit.map(|door| maze.outside(door, 0.0)));
}

/// An arrow at each door, and a mark on each other end.
fn ends(maze: &Maze, [entrance, exit]: [Option<Door>; 2], style: &Style, floor: f64) -> [Layer; 2] {
    let mark = |at, corners: [(f64, f64); 4]| {
        corners.map(|(x, y)| maze.layout().center(at).moved((x * floor, y * floor)))
    };
    let [mut goals, mut start] =
        [style.goal, style.start].map(|color| Layer::new(color, Brush::Fill));
    let outside = |door| ARROW.map(|distance| maze.outside(door, distance));
    match entrance.map(outside) {
        Some([far, near]) => start.add(arrow(far, near)),
        None => start.add(mark(maze.start(), SQUARE)),
    }
    match exit.map(outside) {
        Some([far, near]) => goals.add(arrow(near, far)),
        None => maze.goals().iter().for_each(|&at| goals.add(mark(at, DIAMOND))),
    }
    [goals, start]
}

fn arrow(tail: Point, tip: Point) -> [Point; 7] {
    let (dx, dy) = (tip.x - tail.x, tip.y - tail.y);
    [(0.0, 0.1), (0.5, 0.1), (0.5, 0.33), (1.0, 0.0), (0.5, -0.33), (0.5, -0.1), (0.0, -0.1)]
        .map(|(along, aside)| tail.moved((along * dx - aside * dy, along * dy + aside * dx)))
}

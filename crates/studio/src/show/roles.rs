//! What each spot shows, at the present step of a show.

use std::cell::OnceCell;

use wallhug_core::{
    Direction, Door, Maze, Moves, Position, Solver, Spot, Unit,
    replay::{Mark, Player, Scene},
};
use wallhug_draw::Role;

use super::{
    lane::Lane,
    timeline::Show,
    view::{Label, View},
};

/// Flood fill's numbers are worked out afresh for each picture, which is quick up to this size.
const MOST_CELLS_FLOODED: u64 = 1 << 16;

impl Show {
    /// The picture of the carving while that lasts, and then of a lane.
    pub fn view<'a>(&'a self, lane: &'a Lane) -> View<'a> {
        let maze = &*self.maze;
        if let Some((_, player)) = self.building() {
            let (role, label) = (Box::new(carving(maze, player)), Box::new(|_| None));
            return View {
                maze,
                focus: player.status().focus,
                walker: None,
                hand: None,
                role,
                label,
            };
        }
        let scene = lane.player.scene();
        let walker = scene.status().walker.map(|at| (at, scene.heading(maze)));
        let (role, label) = (Box::new(self.running(lane)), Box::new(labels(maze, lane)));
        View {
            maze,
            focus: scene.status().focus,
            walker,
            hand: scene.under_hand(maze),
            role,
            label,
        }
    }

    fn running<'a>(&'a self, lane: &'a Lane) -> impl Fn(Spot) -> Role + 'a {
        let (maze, player) = (&*self.maze, &lane.player);
        let (ground, wall, scene) = (Ground::of(maze), self.walls(lane), player.scene());
        let is_searching =
            scene.status().walker.is_none() && player.step() > 0 && !player.is_at_end();
        let tenths = if maze.moves() == Moves::Octile { 10 } else { 1 };
        move |spot| {
            let look = scene.look(spot);
            match (ground.role(spot), look.tint, look.mark) {
                (Role::Wall, ..) => wall(spot),
                (role @ (Role::Outside | Role::Goal), ..) | (role @ Role::Start, None, _) => role,
                (_, Some(tint), _) => Role::Tinted(tint),
                _ if is_searching && spot == scene.status().focus => Role::Focus,
                (role, _, Mark::None) => role,
                (.., Mark::Visited) if maze.has_costs() => {
                    Role::VisitedSlope(ground.shades.steepness(spot.cell()))
                }
                (.., Mark::Noted) => Role::FalseWall,
                (.., Mark::Visited) => {
                    Role::Visited(scene.cost(spot).map_or(0, |cost| cost.g / tenths))
                }
                (.., mark) => Role::Marked(mark),
            }
        }
    }

    fn walls<'a>(&'a self, lane: &'a Lane) -> impl Fn(Spot) -> Role + 'a {
        let (maze, scene) = (&*self.maze, lane.player.scene());
        let (ground, held) = (Ground::of(maze), scene.under_hand(maze));
        let explanation = self.ending(lane).and_then(|ending| ending.explanation.as_ref());
        let followed =
            explanation.and_then(|why| self.pieces().of(maze.first_under_hand(why.hand)?));
        // These walkers note the walls that they see, and the others are drawn faint.
        let keeps_a_map = lane.is_mouse() || lane.solver == Some(Solver::FloodFill);
        move |spot| match self.shows_islands {
            _ if followed.is_some() && self.pieces().of(spot) == followed => Role::HeldWall,
            _ if held.is_some_and(|held| ground.are_same(held, spot)) => Role::HeldWall,
            true => Role::Island(self.pieces().of(spot).unwrap_or_default()),
            false if keeps_a_map && !ground.has_mark(scene, spot, Mark::Noted) => Role::UnseenWall,
            false => Role::Wall,
        }
    }
}

fn carving<'a>(maze: &'a Maze, player: &'a Player) -> impl Fn(Spot) -> Role + 'a {
    let (ground, scene, status) = (Ground::of(maze), player.scene(), player.status());
    move |spot| match scene.mark(spot) {
        _ if ground.role(spot) == Role::Outside => Role::Outside,
        _ if spot == status.focus && player.step() > 0 => Role::Focus,
        Mark::Carved => Role::Floor,
        // In a cleared room, only the border stands, and what has been built since.
        Mark::None
            if status.cleared
                && !ground.is_border(spot)
                && !ground.has_mark(scene, spot, Mark::Built) =>
        {
            Role::Floor
        }
        Mark::None if matches!(spot, Spot::Cell(_)) => Role::Uncarved,
        Mark::None | Mark::Built => Role::Wall,
        mark => Role::Marked(mark),
    }
}

fn labels<'a>(maze: &'a Maze, lane: &'a Lane) -> impl Fn(Position) -> Option<Label<'a>> + 'a {
    let (scene, flood) = (lane.player.scene(), OnceCell::new());
    move |at| match lane.solver {
        None => Some(scene.look(Spot::Cell(at)).label.trim())
            .filter(|text| !text.is_empty())
            .map(Label::Text),
        Some(Solver::FloodFill) if maze.layout().cell_count() <= MOST_CELLS_FLOODED => flood
            .get_or_init(|| scene.flood_numbers(maze))
            .get(at)
            .filter(|_| maze.contains(at))
            .map(Label::Number),
        Some(Solver::Greedy) => scene.cost(Spot::Cell(at))?.h.map(Label::Number),
        Some(_) => scene
            .cost(Spot::Cell(at))
            .map(|cost| cost.h.map_or(Label::Number(cost.g), |h| Label::Sum(cost.g, h))),
    }
}

/// A maze as it is before anything runs in it.
pub(super) struct Ground<'a> {
    maze: &'a Maze,
    shades: wallhug_draw::Ground<'a>,
    /// Only squares show their posts, and those are found by their tiles.
    tiles: Option<wallhug_core::Tiles<'a>>,
}

impl<'a> Ground<'a> {
    pub fn of(maze: &'a Maze) -> Self {
        Self { maze, shades: wallhug_draw::Ground::new(maze), tiles: maze.tiles() }
    }

    pub fn role(&self, spot: Spot) -> Role {
        let maze = self.maze;
        match spot {
            Spot::Cell(at) if maze.goals().binary_search(&at).is_ok() => Role::Goal,
            Spot::Cell(at) if at == maze.start() => Role::Start,
            Spot::Cell(at) if maze.is_water(at) => Role::Water,
            Spot::Cell(at) if maze.cost_at(at) > 1 => Role::Slope(self.shades.steepness(at)),
            Spot::Cell(at) if maze.contains(at) => Role::Floor,
            Spot::Cell(_) if maze.unit() == Unit::Tile => Role::Wall,
            Spot::Cell(_) => Role::Outside,
            Spot::Edge(at, side) => {
                let side = usize::from(side);
                let beyond = || maze.layout().neighbor(at, side).filter(|&to| maze.contains(to));
                let is_door = |at, side| maze.doors().binary_search(&Door { at, side }).is_ok();
                let is_door_beyond =
                    |to| maze.layout().side_toward(to, at).is_some_and(|back| is_door(to, back));
                match maze.contains(at) {
                    true if maze.is_open(at, side)
                        || is_door(at, side)
                        || maze.has_tunnel_under(at, side) =>
                    {
                        Role::Floor
                    }
                    true => Role::Wall,
                    false => beyond().map_or(Role::Outside, |to| {
                        if is_door_beyond(to) { Role::Floor } else { Role::Wall }
                    }),
                }
            }
            Spot::Corner(..) => {
                match self.tiles.as_ref().is_some_and(|it| it.is_outside(it.tile(spot))) {
                    true => Role::Outside,
                    false => Role::Wall,
                }
            }
        }
    }

    /// A post has a name from each of its cells.
    fn are_same(&self, a: Spot, b: Spot) -> bool {
        match (a, b, &self.tiles) {
            (Spot::Corner(..), Spot::Corner(..), Some(tiles)) => tiles.tile(a) == tiles.tile(b),
            _ => a == b,
        }
    }

    /// Whether a spot has a mark. A post has that of any wall that meets it.
    fn has_mark(&self, scene: &Scene, spot: Spot, mark: Mark) -> bool {
        match (spot, &self.tiles) {
            (Spot::Corner(..), Some(tiles)) => {
                let walls = Direction::ALL.iter().map(|&way| tiles.tile(spot).step(way));
                walls
                    .filter(|at| at.x < tiles.width() && at.y < tiles.height())
                    .any(|at| scene.mark(tiles.spot(at)) == mark)
            }
            _ => scene.mark(spot) == mark,
        }
    }

    fn is_border(&self, spot: Spot) -> bool {
        self.tiles.as_ref().is_some_and(|tiles| {
            let at = tiles.tile(spot);
            at.x == 0 || at.y == 0 || at.x + 1 == tiles.width() || at.y + 1 == tiles.height()
        })
    }
}

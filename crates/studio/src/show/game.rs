//! The user is the walker.

use std::collections::HashSet;

use wallhug_core::{Direction, Error, Maze, Position, Solver, Spot, Tiles, replay::Mark};
use wallhug_draw::Role;

use super::{notes::Notes, roles::Ground, view::View};
use crate::words::count;

/// How many tiles a player sees through the fog.
const SIGHT: i32 = 3;
/// How many tiles a hint shows: past the next fork, and not the whole way.
const HINT: usize = 10;

/// A square maze to walk, a tile at a time.
pub struct Game {
    maze: Maze,
    /// The same as tiles, with its start where the player last asked for a hint.
    floor: Maze,
    /// Whether only what the player has been near shows.
    pub has_fog: bool,
    walk: Walk,
}

#[derive(Default)]
struct Walk {
    at: Position,
    facing: Direction,
    steps: u64,
    hints: u64,
    trail: HashSet<Position>,
    seen: HashSet<Position>,
    hint: Vec<Position>,
    message: &'static str,
    ending: Option<String>,
}

impl Game {
    /// A game at the start of a maze. It counts straight steps, whatever they cost.
    pub fn new(maze: &Maze, has_fog: bool) -> Result<Self, Error> {
        let tiles = maze
            .tiles()
            .ok_or(Error::Unsupported("only square mazes without tunnels can be played"))?;
        let floor = tiles.without_doors().to_maze()?.leveled();
        let mut game = Self { maze: maze.clone(), floor, has_fog, walk: Walk::default() };
        game.restart();
        Ok(game)
    }

    fn tiles(&self) -> Tiles<'_> {
        self.maze.tiles().expect("the shape was checked")
    }

    /// Goes back to the start, and forgets the walk.
    pub fn restart(&mut self) {
        self.walk =
            Walk { facing: self.maze.facing(), message: "Walk from S to E.", ..Walk::default() };
        self.enter(self.tiles().start());
    }

    /// Turns, and steps unless a wall is there.
    pub fn go(&mut self, way: Direction) {
        if self.walk.ending.is_some() {
            return;
        }
        let to = self.walk.at.step(way);
        let is_open = self.floor.can_move(self.walk.at, to);
        (self.walk.facing, self.walk.message) = (way, if is_open { "" } else { "That is wall." });
        if is_open {
            self.walk.steps += 1;
            self.enter(to);
        }
    }

    fn enter(&mut self, at: Position) {
        let walk = &mut self.walk;
        walk.at = at;
        walk.trail.insert(at);
        walk.hint.retain(|&tile| tile != at);
        let near = (-SIGHT..=SIGHT).flat_map(|dy| (-SIGHT..=SIGHT).map(move |dx| (dx, dy)));
        let round = near.filter(|(dx, dy)| dx * dx + dy * dy <= SIGHT * SIGHT + 1);
        walk.seen.extend(round.map(|(dx, dy)| {
            Position::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy))
        }));
        if self.floor.goals().contains(&at) {
            self.walk.ending = Some(self.score());
        }
    }

    fn score(&self) -> String {
        let steps =
            |solver| Some(self.maze.unit().tile_steps(self.maze.solve(solver).ok()?.steps()?));
        let hand = steps(Solver::RightHand)
            .map_or("never arrives".into(), |steps| format!("takes {steps}"));
        let hints =
            (self.walk.hints > 0).then(|| format!(", with {}", count(self.walk.hints, "hint")));
        format!(
            "You arrived in {}{}. The shortest route takes {}, and the right hand {hand}.",
            count(self.walk.steps, "step"),
            hints.unwrap_or_default(),
            steps(Solver::Bfs).unwrap_or_default()
        )
    }

    /// Marks the next tiles of a shortest route.
    pub fn hint(&mut self) {
        if self.walk.ending.is_none() {
            self.floor.set_start(self.walk.at).expect("the player stands on the floor");
            let route = self.floor.shortest_route();
            self.walk.hint =
                route.iter().flat_map(|route| route.positions().skip(1).take(HINT)).collect();
            self.walk.hints += 1;
            self.walk.message =
                if route.is_some() { "Hint: follow the stars." } else { "No route exists." };
        }
    }

    /// The picture.
    pub fn view(&self) -> View<'_> {
        let (walk, tiles, ground) = (&self.walk, self.tiles(), Ground::of(&self.maze));
        let here = tiles.spot(walk.at);
        let role = move |spot: Spot| match (ground.role(spot), tiles.tile(spot)) {
            (role @ (Role::Goal | Role::Outside), _) => role,
            (_, at) if walk.hint.contains(&at) => Role::Marked(Mark::Route),
            (_, at) if self.has_fog && walk.ending.is_none() && !walk.seen.contains(&at) => {
                Role::Fog
            }
            (_, at) if !self.floor.contains(at) => Role::Wall,
            (Role::Floor, at) if walk.trail.contains(&at) => Role::Marked(Mark::Trail),
            (role, _) => role,
        };
        let walker = Some((here, 90.0 * f64::from(walk.facing as u8)));
        View {
            maze: &self.maze,
            focus: here,
            walker,
            hand: None,
            role: Box::new(role),
            label: Box::new(|_| None),
        }
    }

    /// The words beside it.
    pub fn notes(&self) -> Notes {
        let Walk { steps, at, ending, message, .. } = &self.walk;
        Notes {
            title: "play".into(),
            counters: vec![format!("steps {steps}"), format!("at {at}")],
            workings: Vec::new(),
            message: ending.clone().unwrap_or_else(|| (*message).into()),
            has_ended: ending.is_some(),
        }
    }
}

//! A maze's carving and then its runs, on one clock.

use std::{
    cell::OnceCell,
    sync::{Arc, OnceLock},
};

use wallhug_core::{
    Algorithm, Direction, Maze, Position, Solver, Tiles, WallPieces,
    replay::{Mark, Player, Scene},
};

use super::{
    board::Board,
    lane::{Ending, Lane},
    tile::{Role, Tile},
};
use crate::report::Status;

pub struct Show {
    pub maze: Arc<Maze>,
    build: Option<(Algorithm, Player)>,
    pub lanes: Vec<Lane>,
    /// The command that shows this again.
    pub replay: String,
    pub shows_islands: bool,
    pieces: Arc<OnceLock<WallPieces>>,
    shortest: OnceCell<Option<u64>>,
}

impl Show {
    pub fn new(
        maze: Arc<Maze>,
        build: Option<(Algorithm, Player)>,
        lanes: Vec<Lane>,
        replay: String,
    ) -> Self {
        let pieces = Arc::default();
        // In a large maze, finding them takes longer than a key may wait.
        if (1 << 17..=1 << 22).contains(&maze.layout().cell_count()) {
            let (maze, pieces) = (maze.clone(), Arc::clone(&pieces));
            let _ = std::thread::Builder::new().spawn(move || _ = find_pieces(&maze, &pieces));
        }
        Self { maze, build, lanes, replay, shows_islands: false, pieces, shortest: OnceCell::new() }
    }

    /// The generator and its player, while the carving is showing.
    pub fn building(&self) -> Option<&(Algorithm, Player)> {
        self.build.as_ref().filter(|(_, player)| !player.is_at_end())
    }

    /// The step at which the runs begin, once the carving has been played that far.
    pub fn build_length(&self) -> Option<u64> {
        self.build.as_ref().map_or(Some(0), |(_, player)| player.length())
    }

    pub fn step(&self) -> u64 {
        let built = self.build.as_ref().map_or(0, |(_, player)| player.step());
        built + self.lanes.iter().map(|lane| lane.player.step()).max().unwrap_or(0)
    }

    pub fn is_at_end(&self) -> bool {
        self.building().is_none() && self.lanes.iter().all(|lane| lane.player.is_at_end())
    }

    /// Does a little work toward a step, and says whether it is there, or at the end.
    pub fn approach(&mut self, target: u64) -> bool {
        const EFFORT: u64 = 2048;
        if self.build.as_mut().is_some_and(|(_, player)| !player.approach(target, EFFORT)) {
            return false;
        }
        let target = target.saturating_sub(self.build_length().unwrap_or(u64::MAX));
        self.lanes.iter_mut().fold(true, |all, lane| lane.player.approach(target, EFFORT) & all)
    }

    pub fn shortest(&self) -> Option<u64> {
        let find = || Some(self.maze.unit().tile_steps(self.maze.shortest_route()?.steps()));
        *self.shortest.get_or_init(find)
    }

    pub fn ending<'a>(&self, lane: &'a Lane) -> Option<&'a Ending> {
        lane.ending(&self.maze, || self.shortest()).filter(|_| self.building().is_none())
    }

    /// A run that was left before its end has not failed.
    pub fn status(&self) -> Status {
        Status::solved_if(
            self.lanes.iter().filter_map(|lane| self.ending(lane)).all(|ending| ending.has_arrived),
        )
    }

    /// What stays on the terminal afterwards.
    pub fn closing_words(&self) -> Vec<String> {
        let ending = |lane: &Lane| Some(format!("{}: {}", lane.name(), self.ending(lane)?.words));
        self.lanes.iter().filter_map(ending).chain([format!("Replay: {}", self.replay)]).collect()
    }

    pub fn pieces(&self) -> &WallPieces {
        find_pieces(&self.maze, &self.pieces)
    }

    /// The picture of the carving while that lasts, and then of a lane.
    pub fn board<'a>(&'a self, lane: &'a Lane) -> Board<'a> {
        let tiles = tiles_of(&self.maze);
        let size = Position::new(tiles.width(), tiles.height());
        let (player, tile): (_, Box<dyn Fn(Position) -> Tile>) = match self.building() {
            Some((_, player)) => (player, Box::new(move |at| carving(&tiles, player, at).into())),
            None => (&lane.player, Box::new(self.running(lane, tiles))),
        };
        Board {
            size,
            focus: player.status().focus,
            is_walking: player.status().walker.is_some(),
            tile,
        }
    }

    fn running<'a>(&'a self, lane: &'a Lane, tiles: Tiles<'a>) -> impl Fn(Position) -> Tile + 'a {
        let (scene, status, walls) =
            (lane.player.scene(), lane.player.status(), tiles_of(&self.maze).without_doors());
        let facing = Direction::Up.turned(usize::from(status.heading / 2));
        let held = status
            .walker
            .zip(status.hand)
            .and_then(|(at, hand)| walls.under_hand(at, facing, hand));
        let followed =
            self.ending(lane).and_then(|ending| ending.explanation.as_ref()).and_then(|why| {
                self.pieces().at(walls.under_hand(tiles.start(), self.maze.facing(), why.hand)?)
            });
        let goals: Vec<_> = tiles.goals().collect();
        // These walkers note the walls that they see, and the others are drawn faint.
        let keeps_a_map = lane.solver.is_none_or(|solver| solver == Solver::FloodFill);
        let is_searching =
            status.walker.is_none() && lane.player.step() > 0 && !lane.player.is_at_end();
        let wall = move |at: Position| match (followed, self.shows_islands) {
            (Some(piece), _) if self.pieces().at(at) == Some(piece) => Role::HeldWall,
            _ if held == Some(at) => Role::HeldWall,
            (_, true) => Role::Island(self.pieces().at(at).unwrap_or_default()),
            _ if keeps_a_map && !is_known(scene, &walls, at) => Role::UnseenWall,
            _ => Role::Wall,
        };
        let is_masked = self.maze.cell_count() < self.maze.layout().cell_count();
        move |at| {
            let look = scene.look(at);
            let role = match (look.mark, look.tint) {
                _ if status.walker == Some(at) => return Role::Walker(status.heading).into(),
                _ if is_masked && tiles.is_outside(at) => Role::Outside,
                _ if !tiles.is_floor(at) => wall(at),
                _ if goals.binary_search(&at).is_ok() => Role::Goal,
                (_, Some(tint)) => Role::Tinted(tint),
                _ if at == tiles.start() => Role::Start,
                _ if is_searching && at == status.focus => Role::Focus,
                (Mark::None, _) => Role::Floor,
                (Mark::Noted, _) => Role::FalseWall,
                (mark, _) => Role::Marked(mark),
            };
            let label = lane.is_recording().then(|| label(scene, &tiles, at)).flatten();
            Tile { role, label }
        }
    }
}

/// A program's text has its cell's two columns and the first of the next tile's.
fn label(scene: &Scene, tiles: &Tiles, at: Position) -> Option<[u8; 2]> {
    let letters = |tile| match *scene.look(tile).label.trim().as_bytes() {
        [] => None,
        [a] => Some(([a, b' '], None)),
        [a, b] => Some(([a, b], None)),
        [a, b, c] => Some(([a, b], Some(c))),
        [a, b, ..] => Some(([a, b], Some(b'~'))),
    };
    match letters(at) {
        Some((own, _)) => Some(own),
        None => {
            let third = letters(at.step(Direction::Left))?.1?;
            Some([third, if tiles.is_floor(at) { b' ' } else { b'|' }])
        }
    }
}

fn tiles_of(maze: &Maze) -> Tiles<'_> {
    maze.tiles().expect("a player takes only square mazes")
}

/// The pieces of the wall that a walker meets, which has no doors.
fn find_pieces<'a>(maze: &Maze, found: &'a OnceLock<WallPieces>) -> &'a WallPieces {
    found.get_or_init(|| WallPieces::new(&tiles_of(maze).without_doors()))
}

/// Whether a wall has been noted. A post is known with any wall that meets it.
fn is_known(scene: &Scene, walls: &Tiles, at: Position) -> bool {
    let is_noted = |at| scene.look(at).mark == Mark::Noted;
    let is_post = walls.maze().unit() == wallhug_core::Unit::Cell && is_corner(at);
    is_noted(at) || (is_post && Direction::ALL.iter().any(|&way| is_noted(at.step(way))))
}

fn carving(tiles: &Tiles, player: &Player, at: Position) -> Role {
    let (scene, status) = (player.scene(), player.status());
    let is_border =
        at.x == 0 || at.y == 0 || at.x + 1 == tiles.width() || at.y + 1 == tiles.height();
    let is_built = |at| scene.look(at).mark == Mark::Built;
    // In a cleared room a post stands only where a new wall meets it.
    let is_joint = || is_corner(at) && Direction::ALL.iter().any(|&way| is_built(at.step(way)));
    match scene.look(at).mark {
        _ if tiles.is_outside(at) => Role::Outside,
        _ if at == status.focus && player.step() > 0 => Role::Focus,
        Mark::Carved => Role::Floor,
        Mark::None if status.cleared && !is_border && !is_joint() => Role::Floor,
        Mark::None | Mark::Built => Role::Wall,
        mark => Role::Marked(mark),
    }
}

/// Whether a tile of a maze of cells is where four cells meet.
fn is_corner(at: Position) -> bool {
    at.x.is_multiple_of(2) && at.y.is_multiple_of(2)
}

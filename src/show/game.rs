//! `play`: the user is the walker.

use std::collections::HashSet;

use anyhow::{Context, Result};
use crossterm::event::KeyCode;
use wallhug_core::{Direction, Maze, Position, Solver, replay::Mark};

use super::{
    Style,
    board::{Board, Pen},
    panel::{self, Panel},
    tile::Role,
};
use crate::{
    report::count,
    terminal::{Frame, Input, Terminal},
};

const KEYS: &[&str] = &[
    "arrows, wasd or hjkl move",
    "space hint       f fog",
    "r restart        n new maze",
    "? help           q quit",
];
const HELP: &str = "\
arrows  move a tile (also wasd and hjkl)
space   hint
f       fog on or off
r       restart
n       new maze
q       quit

Walk from S to E. A hint stars the next tiles of a shortest route. Any key closes this help.";
/// How many tiles a player sees through the fog, and how many a hint shows.
const SIGHT: i32 = 3;
const HINT: usize = 10;

#[derive(PartialEq)]
pub enum Leave {
    Quit,
    NewMaze,
}

pub struct Game {
    maze: Maze,
    /// The same as tiles, with its start where the player last asked for a hint.
    floor: Maze,
    pub has_fog: bool,
    style: Option<Style>,
    replay: String,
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
    pub fn new(maze: &Maze, has_fog: bool, style: Option<Style>, replay: String) -> Result<Self> {
        let floor =
            maze.tiles().context("only square mazes can be played")?.without_doors().to_maze()?;
        let mut game =
            Self { maze: maze.clone(), floor, has_fog, style, replay, walk: Walk::default() };
        game.restart();
        Ok(game)
    }

    pub fn closing_words(&self) -> Vec<String> {
        self.walk.ending.iter().cloned().chain([format!("Replay: {}", self.replay)]).collect()
    }

    pub fn run(&mut self, terminal: &mut Terminal) -> Result<Leave> {
        let mut shows_help = false;
        loop {
            let mut frame = terminal.blank();
            match shows_help {
                true => panel::page(&HELP.lines().map(Into::into).collect::<Vec<_>>(), &mut frame),
                false => self.draw(&mut frame),
            }
            terminal.present(frame)?;
            let key = match terminal.wait(None)? {
                Input::Quit => return Ok(Leave::Quit),
                Input::Key(KeyCode::Char(letter)) => KeyCode::Char(letter.to_ascii_lowercase()),
                Input::Key(key) => key,
                Input::Nothing => continue,
            };
            match key {
                _ if shows_help => shows_help = false,
                KeyCode::Up | KeyCode::Char('w' | 'k') => self.go(Direction::Up),
                KeyCode::Right | KeyCode::Char('d' | 'l') => self.go(Direction::Right),
                KeyCode::Down | KeyCode::Char('s' | 'j') => self.go(Direction::Down),
                KeyCode::Left | KeyCode::Char('a' | 'h') => self.go(Direction::Left),
                KeyCode::Char(' ') | KeyCode::Tab => self.hint()?,
                KeyCode::Char('f') => self.has_fog ^= true,
                KeyCode::Char('r') => self.restart(),
                KeyCode::Char('n') => return Ok(Leave::NewMaze),
                KeyCode::Char('?') | KeyCode::F(1) => shows_help = true,
                _ => {}
            }
        }
    }

    fn start(&self) -> Position {
        self.maze.unit().to_tile(self.maze.start())
    }

    fn restart(&mut self) {
        self.walk =
            Walk { facing: self.maze.facing(), message: "Walk from S to E.", ..Walk::default() };
        self.enter(self.start());
    }

    fn go(&mut self, way: Direction) {
        let to = self.walk.at.step(way);
        if self.walk.ending.is_none() {
            let is_open = self.floor.contains(to);
            (self.walk.facing, self.walk.message) =
                (way, if is_open { "" } else { "That is wall." });
            if is_open {
                self.walk.steps += 1;
                self.enter(to);
            }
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
            let steps =
                |solver| Some(self.maze.unit().tile_steps(self.maze.solve(solver).ok()?.steps()?));
            let hand = steps(Solver::RightHand)
                .map_or("never arrives".into(), |steps| format!("takes {steps}"));
            let hints = if walk.hints > 0 {
                format!(", with {}", count(walk.hints, "hint"))
            } else {
                String::new()
            };
            walk.ending = Some(format!(
                "You arrived in {}{hints}. The shortest route takes {}, and the right hand {hand}.",
                count(walk.steps, "step"),
                steps(Solver::Bfs).unwrap_or_default()
            ));
        }
    }

    fn hint(&mut self) -> Result<()> {
        if self.walk.ending.is_none() {
            self.floor.set_start(self.walk.at)?;
            let route = self.floor.shortest_route();
            self.walk.hint =
                route.iter().flat_map(|route| route.positions().skip(1).take(HINT)).collect();
            self.walk.hints += 1;
            self.walk.message =
                if route.is_some() { "Hint: follow the stars." } else { "No route exists." };
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame) {
        let (walk, Some(tiles)) = (&self.walk, self.maze.tiles()) else { return };
        let role = |at| match () {
            () if at == walk.at => Role::Walker(2 * walk.facing as u8),
            () if self.floor.goals().binary_search(&at).is_ok() => Role::Goal,
            () if walk.hint.contains(&at) => Role::Marked(Mark::Route),
            () if tiles.is_outside(at) => Role::Outside,
            () if self.has_fog && walk.ending.is_none() && !walk.seen.contains(&at) => Role::Fog,
            () if !self.floor.contains(at) => Role::Wall,
            () if at == self.start() => Role::Start,
            () if walk.trail.contains(&at) => Role::Marked(Mark::Trail),
            () => Role::Floor,
        };
        let size = Position::new(tiles.width(), tiles.height());
        let board =
            Board { size, focus: walk.at, is_walking: true, tile: Box::new(|at| role(at).into()) };
        let panel = Panel {
            title: "play".into(),
            counters: vec![format!("steps {}", walk.steps), format!("at {}", walk.at)],
            message: walk.ending.clone().unwrap_or_else(|| walk.message.into()),
            has_ended: walk.ending.is_some(),
            keys: KEYS,
            replay: self.replay.clone(),
        };
        panel.draw(&board, Pen::new(self.style), frame);
    }
}

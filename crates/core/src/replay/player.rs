use std::{collections::VecDeque, sync::Arc};

use super::{
    feed::{Feed, Script},
    paint::Painter,
    scene::{Change, Mark, Scene, Status},
};
use crate::{
    error::{Error, MAX_CELLS},
    generate::Generator,
    grid::{
        layout::{Layout, Shape},
        position::Position,
    },
    maze::{Maze, Unit},
    solve::Solver,
};

/// How many steps and changes can be undone without running the script again.
const TAPE: usize = 1 << 16;

/// A run that can be moved to any step. Its memory does not grow with the length of the run.
pub struct Player {
    script: Script,
    unit: Unit,
    size: Position,
    opening: Status,
    feed: Feed,
    scene: Scene,
    step: u64,
    length: Option<u64>,
    /// The latest steps played, each with the status on its far side and its number of changes.
    tape: VecDeque<(Status, usize)>,
    changes: VecDeque<Change>,
    /// How many steps and changes at the end of the tape are undone.
    undone: (usize, usize),
}

impl Player {
    /// Plays a solver on a square maze.
    pub fn solving(maze: Arc<Maze>, solver: Solver) -> Result<Self, Error> {
        let (layout, unit, start) = (maze.layout, maze.unit, maze.unit.to_tile(maze.start));
        let opening = Status {
            walker: solver.is_walker().then_some(start),
            heading: 2 * maze.facing() as u8,
            hand: solver.hand(),
            focus: start,
            ..Status::default()
        };
        let script: Script =
            Arc::new(move |mut observer| drop(maze.solve_observed(solver, &mut observer)));
        Self::new(script, &layout, unit, unit, opening)
    }

    /// Plays the carving of a square maze. Tiles without a mark are wall.
    pub fn building(generator: Arc<Generator>, index: u64) -> Result<Self, Error> {
        let layout = *generator.layout();
        let script: Script =
            Arc::new(move |mut observer| drop(generator.maze_observed(index, &mut observer)));
        Self::new(script, &layout, Unit::Cell, Unit::Cell, Status::default())
    }

    /// Plays any walker on a square maze, from a script whose events are in tiles.
    pub fn walking(maze: &Maze, script: Script) -> Result<Self, Error> {
        let start = maze.unit.to_tile(maze.start);
        let opening = Status {
            walker: Some(start),
            heading: 2 * maze.facing() as u8,
            focus: start,
            ..Status::default()
        };
        Self::new(script, &maze.layout, maze.unit, Unit::Tile, opening)
    }

    fn new(
        script: Script,
        layout: &Layout,
        maze_unit: Unit,
        unit: Unit,
        opening: Status,
    ) -> Result<Self, Error> {
        if layout.shape() != Shape::Square {
            return Err(Error::Unsupported(
                "only square mazes can be animated; other shapes can be drawn as png, svg or pdf",
            ));
        }
        let size = maze_unit.to_tile(Position::new(layout.width(), layout.height()));
        let tiles = u128::from(size.x) * u128::from(size.y);
        if tiles > MAX_CELLS.into() {
            return Err(Error::TooLarge(tiles));
        }
        let (mut feed, scene) = (Feed::start(script.clone(), unit), opening_scene(size, opening));
        let length = (!feed.has_more()).then_some(0);
        let (tape, changes) = Default::default();
        Ok(Self {
            script,
            unit,
            size,
            opening,
            feed,
            scene,
            step: 0,
            length,
            tape,
            changes,
            undone: (0, 0),
        })
    }

    /// The picture at the present step.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Where the run stands at the present step.
    pub fn status(&self) -> &Status {
        &self.scene.status
    }

    /// The number of steps played.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// The number of steps in the whole run, once its end has been reached.
    pub fn length(&self) -> Option<u64> {
        self.length
    }

    /// Whether the present step is the last.
    pub fn is_at_end(&self) -> bool {
        self.length == Some(self.step)
    }

    /// Moves to a step, or to the end if the run is shorter.
    pub fn seek(&mut self, target: u64) {
        while !self.approach(target, u64::MAX) {}
    }

    /// Does at most `effort` steps of work toward a target, and says whether it is there.
    pub fn approach(&mut self, target: u64, effort: u64) -> bool {
        if self.step.saturating_sub(target) > (self.tape.len() - self.undone.0) as u64 {
            self.restart();
        }
        for _ in 0..effort {
            match target.cmp(&self.step) {
                std::cmp::Ordering::Less => self.undo(),
                std::cmp::Ordering::Greater if self.undone.0 > 0 => self.redo(),
                std::cmp::Ordering::Greater if !self.is_at_end() => self.play(),
                _ => return true,
            }
        }
        target == self.step
    }

    fn restart(&mut self) {
        self.feed = Feed::start(self.script.clone(), self.unit);
        self.scene = opening_scene(self.size, self.opening);
        (self.step, self.undone) = (0, (0, 0));
        self.tape.clear();
        self.changes.clear();
    }

    fn play(&mut self) {
        while self.tape.len() >= TAPE || self.changes.len() >= 4 * TAPE {
            let (_, changes) = self.tape.pop_front().expect("every change belongs to a step");
            self.changes.drain(..changes);
        }
        let (status, changes) = (self.scene.status, self.changes.len());
        let mut painter = Painter { scene: &mut self.scene, undo: &mut self.changes };
        self.feed.any(|event| painter.apply(event));
        self.tape.push_back((status, self.changes.len() - changes));
        self.step += 1;
        if !self.feed.has_more() {
            self.length = Some(self.step);
        }
    }

    fn undo(&mut self) {
        self.undone.0 += 1;
        let count = self.exchange_status();
        let end = self.changes.len() - self.undone.1;
        self.changes
            .range_mut(end - count..end)
            .rev()
            .for_each(|change| self.scene.exchange(change));
        self.undone.1 += count;
        self.step -= 1;
    }

    fn redo(&mut self) {
        let count = self.exchange_status();
        let start = self.changes.len() - self.undone.1;
        self.changes.range_mut(start..start + count).for_each(|change| self.scene.exchange(change));
        self.undone = (self.undone.0 - 1, self.undone.1 - count);
        self.step += 1;
    }

    /// Exchanges the status with that of the earliest undone step, and gives its number of changes.
    fn exchange_status(&mut self) -> usize {
        let index = self.tape.len() - self.undone.0;
        let (status, changes) = &mut self.tape[index];
        std::mem::swap(status, &mut self.scene.status);
        *changes
    }
}

fn opening_scene(size: Position, opening: Status) -> Scene {
    let mut scene = Scene::new(size.x, size.y, opening);
    if let Some(start) = opening.walker {
        scene.status.visited = 1;
        Painter { scene: &mut scene, undo: &mut VecDeque::new() }.mark(start, Mark::Trail);
    }
    scene
}

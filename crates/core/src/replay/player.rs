use std::{cmp::Ordering, ops::ControlFlow, sync::Arc};

use super::{
    paint::Painter,
    scene::{Scene, Status},
    tape::Tape,
    window::{Listener, Script, Window},
    workings::Search,
};
use crate::{
    error::Error,
    generate::Generator,
    grid::{position::Position, spot::Spot},
    maze::{Maze, Unit},
    observer::Event,
    solve::{Solution, Solver},
};

/// The steps that one call to [`Player::approach`] takes without running the script.
const EFFORT: u64 = 1 << 11;
/// How many events pass between two looks at whether to stop: well under a millisecond.
const EVENTS_A_LOOK: u64 = 1 << 13;

/// A run that can be moved to any step.
pub struct Player {
    script: Script,
    opening: Status,
    window: Window,
    tape: Tape,
    scene: Scene,
    step: u64,
    length: Option<u64>,
    solution: Option<Solution>,
}

/// Lets a listener hear an algorithm, which speaks of cells.
fn on_cells(listener: Listener<'_>) -> impl FnMut(Event) -> ControlFlow<()> {
    |Event { action, from, to, why, ends_step }| {
        listener(Event { action, from: Spot::Cell(from), to: Spot::Cell(to), why, ends_step })
    }
}

impl Player {
    /// Plays a solver.
    pub fn solving(maze: Arc<Maze>, solver: Solver) -> Result<Self, Error> {
        maze.check_solver(solver)?;
        let start = Status::at_start(&maze);
        let opening = Status {
            walker: start.walker.filter(|_| solver.is_walker()),
            hand: solver.hand(),
            ..start
        };
        let scene = Scene::of(&maze, Search::of(&maze, solver));
        let script =
            move |listener: Listener| maze.solve_observed(solver, &mut on_cells(listener)).ok()?;
        Ok(Self::new(Arc::new(script), scene?, opening))
    }

    /// Plays the carving of a maze. Whatever has no mark is not carved yet.
    pub fn building(generator: Arc<Generator>, index: u64) -> Result<Self, Error> {
        if generator.recipe().makes_tiles() {
            return Err(Error::Unsupported(
                "only the carving of cells can be shown, and this is a tile map",
            ));
        }
        let (layout, candidate) = (*generator.layout(), generator.chosen_candidate(index));
        let scene = Scene::new(layout, Unit::Cell, None);
        let script = move |listener: Listener| {
            _ = generator.candidate(index, candidate, &mut on_cells(listener));
            None
        };
        Ok(Self::new(Arc::new(script), scene?, Status::default()))
    }

    /// Plays any walker.
    pub fn walking(maze: &Maze, script: Script) -> Result<Self, Error> {
        Ok(Self::new(script, Scene::of(maze, None)?, Status::at_start(maze)))
    }

    fn new(script: Script, scene: Scene, opening: Status) -> Self {
        let (window, tape) =
            (Window::new(scene.is_halved.then_some(scene.layout)), Tape::default());
        let scene = Painter::opening(scene, opening);
        let mut player =
            Self { script, opening, window, tape, scene, step: 0, length: None, solution: None };
        player.refill(0, &mut || false);
        player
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

    /// The same without playing the run, unless it has more than `most` steps.
    pub fn measure(&self, most: u64) -> Option<u64> {
        let (mut window, mut steps, mut is_open) =
            (Window::new(self.scene.is_halved.then_some(self.scene.layout)), 0, false);
        (self.script)(&mut |event| {
            window.push(event);
            while let Some(event) = window.pop() {
                (steps, is_open) = (steps + u64::from(event.ends_step), !event.ends_step);
            }
            if steps > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        (steps <= most).then_some(steps + u64::from(is_open))
    }

    /// The cells at which the scene has changed since the last call, some of them twice; `None` if
    /// that may be anywhere.
    pub fn take_changes(&mut self) -> Option<Vec<Position>> {
        self.scene.take_changes()
    }

    /// Whether the present step is the last.
    pub fn is_at_end(&self) -> bool {
        self.length == Some(self.step)
    }

    /// What a solver found, once its end has been reached.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref().filter(|_| self.length.is_some())
    }

    /// Moves to a step, or to the end if the run is shorter.
    pub fn seek(&mut self, target: u64) {
        while !self.approach(target, &mut || false) {}
    }

    /// Does some work toward a step, and says whether it is there, or at the end.
    ///
    /// Deep in a long run, that work is to run the algorithm again. It then asks `is_interrupted`
    /// often, and gives up as soon as that says so.
    pub fn approach(&mut self, target: u64, is_interrupted: &mut dyn FnMut() -> bool) -> bool {
        if self.step.saturating_sub(target) > self.tape.can_undo() {
            self.window.rewind();
            self.scene = Painter::opening(self.scene.cleared(), self.opening);
            (self.tape, self.step) = (Tape::default(), 0);
        }
        for _ in 0..EFFORT {
            match target.cmp(&self.step) {
                Ordering::Equal => break,
                Ordering::Less => {
                    self.tape.undo(&mut self.scene);
                    self.step -= 1;
                }
                Ordering::Greater if self.tape.can_redo() => {
                    self.tape.redo(&mut self.scene);
                    self.step += 1;
                }
                Ordering::Greater if self.is_at_end() => break,
                Ordering::Greater if self.window.has_step() => self.play(),
                Ordering::Greater => {
                    self.refill(target, is_interrupted);
                    break;
                }
            }
        }
        self.step == target || (self.step < target && self.is_at_end())
    }

    /// Runs the script past the events that were read before, and fills the window.
    ///
    /// On the way to a far target it also plays as many steps as it had to pass over. Each run so
    /// goes twice as far as the last, and all of them together cost about two.
    fn refill(&mut self, target: u64, is_interrupted: &mut dyn FnMut() -> bool) {
        let (script, known) = (self.script.clone(), self.window.read);
        let goal = target.min(self.step + known);
        let (mut count, mut is_stopped) = (0, false);
        let solution = script(&mut |event| {
            count += 1;
            if count > known {
                self.window.push(event);
                while self.step < goal && self.window.has_step() {
                    self.play();
                }
            }
            is_stopped = self.window.is_full() || (count % EVENTS_A_LOOK == 0 && is_interrupted());
            if is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if !is_stopped {
            (self.window.is_last, self.solution) = (true, solution);
            self.note_end();
        }
    }

    fn play(&mut self) {
        let window = &mut self.window;
        self.tape.record(&mut self.scene, |scene, undo| {
            let mut painter = Painter { scene, undo };
            while let Some(event) = window.pop() {
                painter.apply(event);
                if event.ends_step {
                    break;
                }
            }
        });
        self.step += 1;
        self.note_end();
    }

    fn note_end(&mut self) {
        if self.window.is_last && !self.window.has_step() {
            self.length = Some(self.step);
        }
    }
}

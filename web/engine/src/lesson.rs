//! The Learn part: a show that can be played and edited.

use std::{sync::Arc, time::Duration};

use serde_json::json;
use wallhug_core::{Maze, Point, Solver, Unit, replay::Player};
use wallhug_formats::Entry;
use wallhug_judge::Checker;
use wallhug_studio::{
    batch::{Batch, Plan},
    check_as_shown, command,
    edit::{Edits, Stroke},
    options::{Options, parse, parse_list},
    show::{Control, Lane, Playback, Raster, Show},
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    failure::{Result, json},
    painter::Painter,
    request::{List, apply, batch_for_page},
};

/// The cells of all lanes together that are drawn as lines in a frame. More are drawn as pixels.
const MOST_CELLS_DRAWN: u64 = 2600;
/// Counting more steps than this would hold up the first picture, so the slider then grows instead.
const MOST_STEPS_COUNTED: u64 = 1 << 20;
/// The lesson's pace. A run that would take longer than the second figure goes faster.
const TICK: Duration = Duration::from_millis(100);
const LONGEST_RUN: Duration = Duration::from_secs(24);
/// The milliseconds of a frame that may go to playing, which leaves the rest for drawing.
const PLAY_TIME: f64 = 8.0;
/// More lanes would be too small to see.
const MOST_LANES: usize = 6;
/// The room round a maze, in cells.
const MARGIN: f64 = 0.5;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

/// What is shown of a maze.
#[derive(Default)]
struct Staging {
    solvers: Vec<Solver>,
    edits: Edits,
    answer: String,
    builds: bool,
    shows_islands: bool,
    is_in_squares: bool,
}

impl Options for Staging {
    fn set(&mut self, name: &str, value: &str) -> std::result::Result<bool, String> {
        match (name, value) {
            ("solver", _) if value.split(',').count() > MOST_LANES => {
                return Err(format!("race at most {MOST_LANES}"));
            }
            ("solver", _) => self.solvers = parse_list(value)?,
            ("edits", _) => self.edits = parse(value)?,
            ("answer", _) => self.answer = value.into(),
            ("build", _) => self.builds = parse(value)?,
            ("islands", _) => self.shows_islands = parse(value)?,
            ("style", "squares" | "lines") => self.is_in_squares = value == "squares",
            ("style", _) => return Err("it is squares or lines".into()),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// A generated maze, before any edits.
#[wasm_bindgen]
pub struct Board {
    batch: Batch,
    entry: Entry,
}

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(constructor)]
    pub fn new(options: List) -> Result<Self> {
        let mut plan = Plan::default();
        apply(&options, &mut [&mut plan])?;
        let batch = batch_for_page(&plan)?;
        Ok(Self { entry: batch.entry(*batch.indexes().start()), batch })
    }
}

#[wasm_bindgen]
pub struct Lesson {
    playback: Playback,
    staging: Staging,
    /// The maze with its edits. An answer may be shown on its tiles instead.
    maze: Arc<Maze>,
    command: Option<String>,
    length: Option<u64>,
    rasters: Vec<Raster>,
}

#[wasm_bindgen]
impl Lesson {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board, options: List) -> Result<Self> {
        let (mut staging, mut checker) = (Staging::default(), Checker::default());
        apply(&options, &mut [&mut staging, &mut checker])?;
        let mut maze = board.entry.maze.clone();
        staging.edits.apply(&mut maze)?;
        if staging.solvers.is_empty() {
            staging.solvers.push(
                maze.check_solver(Solver::RightHand).map_or(Solver::AStar, |()| Solver::RightHand),
            );
        }
        let maze = Arc::new(maze);
        let mut show = staging.show(&maze, board, &checker)?;
        show.shows_islands = staging.shows_islands;
        let cells = show.maze.layout().cell_count() * show.lanes.len() as u64;
        let rasters = show
            .lanes
            .iter()
            .filter(|_| cells > MOST_CELLS_DRAWN)
            .map(|_| Raster::new(&show.maze))
            .collect();
        let (command, length) = (staging.command(&board.entry), show.measure(MOST_STEPS_COUNTED));
        let mut playback = Playback::new(show, TICK);
        playback.resume(now());
        Ok(Self { playback, staging, maze, command, length, rasters })
    }

    /// What stays the same while it plays.
    pub fn about(&self) -> String {
        let (shown, maze) = (&self.playback.show.maze, &self.maze);
        let extent = shown.layout().extent();
        let point = |&at| Some(shown.layout().center(at)).map(|at| [at.x, at.y]);
        let ends: Vec<_> = [shown.start()].iter().chain(shown.goals()).map(point).collect();
        let solvers: Vec<_> =
            Solver::ALL.iter().filter(|&&it| maze.check_solver(it).is_ok()).collect();
        json(&json!({
            "box": [-MARGIN, -MARGIN, extent.x + 2.0 * MARGIN, extent.y + 2.0 * MARGIN],
            "ends": ends,
            "lanes": self.playback.show.lanes.len(),
            "length": self.length,
            "command": self.command,
            "description": wallhug_studio::report::describe(maze, None),
            "hasTiles": maze.tiles().is_some(),
            "isTileMap": maze.unit() == Unit::Tile,
            "chosen": self.staging.solvers,
            "solvers": solvers,
        }))
    }

    /// Plays at so many times its usual pace.
    pub fn pace(&mut self, speed: f64) {
        let steps = self.length.unwrap_or(4 * self.maze.cell_count()).max(1);
        let usual = TICK.min(LONGEST_RUN.div_f64(steps as f64));
        self.playback.control(Control::Pace(usual.div_f64(speed.clamp(0.01, 100.0))), now());
    }

    /// Plays on, or pauses.
    pub fn play(&mut self, is_playing: bool) {
        if self.playback.is_moving() != is_playing {
            self.playback.control(Control::Pause, now());
        }
    }

    /// Pauses at a step, or at the end.
    pub fn seek(&mut self, step: f64) {
        self.playback.control(Control::Seek(step as u64), now());
    }

    /// Goes toward the step that is due, and gives the words of each lane.
    pub fn advance(&mut self) -> String {
        let (time, deadline) = (now(), milliseconds() + PLAY_TIME);
        let mut is_there = false;
        while !is_there && milliseconds() < deadline {
            is_there = self.playback.advance(time, &mut || false);
        }
        let show = &self.playback.show;
        let words = |lane| {
            let notes = show.notes(lane);
            let has_arrived = show.ending(lane).map(|ending| ending.has_arrived);
            json!({"title": notes.title, "counters": notes.counters, "workings": notes.workings, "message": notes.message, "hasArrived": has_arrived})
        };
        json(&json!({
            "step": show.step(),
            "isPlaying": self.playback.is_moving(),
            "isBehind": !is_there,
            "isAtEnd": show.is_at_end(),
            "lanes": show.lanes.iter().map(words).collect::<Vec<_>>(),
        }))
    }

    /// Paints a lane at `scale` pixels a cell.
    pub fn paint(&mut self, lane: usize, scale: f64, painter: &Painter) {
        let show = &mut self.playback.show;
        if let Some(raster) = self.rasters.get_mut(lane) {
            let rows = raster.update(show, lane);
            return painter.paint_raster(raster, rows);
        }
        let (view, origin) = (show.view(&show.lanes[lane]), Point::default());
        let squares = self.staging.is_in_squares.then(|| view.draw_squares()).flatten();
        let (drawing, labels) = squares.map_or_else(
            || view.draw(origin, show.maze.layout().extent(), scale),
            |it| (it, Vec::new()),
        );
        painter.paint(&drawing, origin, &labels);
    }

    /// Puts a pointer down; nothing if its tool does nothing there.
    pub fn press(&self, tool: &str, x: f64, y: f64) -> Result<Option<Pointer>> {
        let (maze, mut edits) = (self.maze.clone(), self.staging.edits.clone());
        let stroke = Stroke::press(&maze, tool.parse()?, Point::new(x, y), &mut edits);
        Ok(stroke.map(|stroke| Pointer { maze, edits, stroke }))
    }
}

impl Staging {
    fn show(&self, maze: &Arc<Maze>, board: &Board, checker: &Checker) -> Result<Show> {
        // The first module has no room for the checker.
        if cfg!(not(only_squares)) && !self.answer.trim().is_empty() {
            let (maze, checked) = check_as_shown(checker, maze, &self.answer);
            let lanes = vec![Lane::checked(&maze, &checked, None)?];
            return Ok(Show::new(maze.into(), None, lanes));
        }
        let lanes = self.solvers.iter().map(|&solver| Lane::solving(maze, solver));
        let index = *board.batch.indexes().start();
        let generator = board.batch.generator(index);
        let build = match self.builds && self.edits == Edits::default() {
            true => {
                Some((generator.recipe().algorithm, Player::building(generator.clone(), index)?))
            }
            false => None,
        };
        Ok(Show::new(maze.clone(), build, lanes.collect::<std::result::Result<_, _>>()?))
    }

    /// The options that make the maze, unless it has edits that no option makes.
    fn command(&self, entry: &Entry) -> Option<String> {
        let mut origin = entry.origin.clone()?;
        if self.edits != Edits::default() {
            self.edits.moves_only_ends().then_some(())?;
            let mut maze = entry.maze.clone();
            self.edits.apply(&mut maze).ok()?;
            origin = origin.with_ends_of(&maze).filter(|_| maze.unit() == Unit::Cell)?;
        }
        Some(command::for_file(&origin).join(" "))
    }
}

/// A stroke, and the edits up to where it is.
#[wasm_bindgen]
pub struct Pointer {
    maze: Arc<Maze>,
    edits: Edits,
    stroke: Stroke,
}

#[wasm_bindgen]
impl Pointer {
    /// Moves on, and gives the edits as they are written in the address.
    pub fn drag(&mut self, x: f64, y: f64) -> String {
        self.stroke.drag(&self.maze, Point::new(x, y), &mut self.edits);
        self.edits.to_string()
    }
}

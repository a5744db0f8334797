//! The Make part: a preview that can be walked, and files.

use serde_json::json;
use wallhug_core::{Maze, Point};
use wallhug_draw::Drawing;
use wallhug_formats::{Format, Style};
use wallhug_studio::{
    Walker,
    batch::{BatchOptions, Plan},
    command,
    edit::Edits,
    options::Output,
    report::describe,
    save::Contents,
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    failure::{Failure, Result, json},
    painter::Painter,
    request::{List, apply, batch_for_page},
};

#[wasm_bindgen]
extern "C" {
    /// Is told how many mazes are done.
    pub type Progress;

    #[wasm_bindgen(method)]
    fn report(this: &Progress, done: f64, count: f64);
}

#[wasm_bindgen]
pub struct Design {
    maze: Maze,
    style: Style,
    shows_solution: bool,
    walker: Walker,
    about: String,
}

#[wasm_bindgen]
impl Design {
    /// `moves` are those of a walk so far.
    #[wasm_bindgen(constructor)]
    pub fn new(options: List, moves: &str) -> Result<Self> {
        let (mut plan, mut output, mut how) =
            (Plan::default(), Output::new(Format::Svg), BatchOptions::default());
        apply(&options, &mut [&mut plan, &mut output, &mut how])?;
        let batch = batch_for_page(&plan)?;
        let index = *batch.indexes().start();
        let (maze, style) = (batch.entry(index).maze, output.style);
        let Drawing { corner, size, margin, .. } = Drawing::picture(&maze, None, &style)?;
        let about = json(&json!({
            "box": [corner.x - margin, corner.y - margin, size.x, size.y],
            "command": command::for_file(&batch.origin(index)).join(" "),
            "description": describe(&maze, None),
            "shortest": maze.shortest_route().map(|route| route.steps()),
            "sizeForText": plan.size_for_text(),
            "hasTiles": maze.tiles().is_some(),
        }));
        Ok(Self {
            walker: Walker::new(&maze, moves),
            maze,
            style,
            shows_solution: how.are_solved,
            about,
        })
    }

    /// What stays the same while it is walked.
    pub fn about(&self) -> String {
        self.about.clone()
    }

    /// Takes a step rightward by `x` and downward by `y`, or as near to that as a passage leads.
    pub fn go(&mut self, x: f64, y: f64) {
        self.walker.go(&self.maze, (x, y));
    }

    /// Walks to a point, if that is near.
    pub fn reach(&mut self, x: f64, y: f64) {
        self.walker.reach(&self.maze, Point::new(x, y));
    }

    /// Paints the maze, and tells of the walk.
    pub fn paint(&self, painter: &Painter) -> Result<String> {
        let Self { maze, walker, .. } = self;
        let (moves, at) = (walker.moves(maze), maze.layout().center(walker.at()));
        let route = match moves.is_empty() {
            true => self.shows_solution.then(|| maze.shortest_route()).flatten(),
            false => Some(walker.path(maze)),
        };
        painter.paint(&Drawing::picture(maze, route.as_ref(), &self.style)?, Point::default(), &[]);
        Ok(json(
            &json!({"moves": moves, "at": [at.x, at.y], "hasArrived": walker.has_arrived(maze)}),
        ))
    }
}

/// A file's bytes, and anything that its user should know.
#[wasm_bindgen(getter_with_clone)]
pub struct File {
    pub bytes: Vec<u8>,
    pub note: Option<String>,
}

/// Makes the mazes of some options, and writes them as one file.
#[wasm_bindgen]
pub fn make(format: &str, options: List, progress: &Progress) -> Result<File> {
    let (mut plan, mut output, mut how) =
        (Plan::default(), Output::new(format.parse()?), BatchOptions::default());
    apply(&options, &mut [&mut plan, &mut output, &mut how])?;
    let (batch, mut done) = (batch_for_page(&plan)?, 0.0);
    let contents =
        Contents { count: batch.count(), has_routes: how.are_solved, is_rising: batch.is_rising() };
    let (bytes, notes) = contents.encode(&output, |push| {
        batch.generate(&how, |_, entry| {
            done += 1.0;
            progress.report(done, batch.count() as f64);
            push(&entry).map_err(Failure::from)
        })
    })?;
    Ok(File { bytes, note: notes.into_iter().reduce(|all, note| all + ". " + &note) })
}

/// A lesson's maze with its edits, as a file.
#[wasm_bindgen(js_name = exportMaze)]
pub fn export_maze(options: List, edits: &str, format: &str) -> Result<Vec<u8>> {
    let (mut plan, mut file) = (Plan::default(), Vec::new());
    apply(&options, &mut [&mut plan])?;
    let mut maze = batch_for_page(&plan)?.entry(plan.options.index).maze;
    edits.parse::<Edits>()?.apply(&mut maze)?;
    wallhug_formats::write(&maze.into(), format.parse()?, &Style::default(), &mut file)?;
    Ok(file)
}

//! A maze for the npm package.

use wallhug_core::{Bitmap, Legend, Maze, Position};
use wallhug_formats::{Entry, ReadAs, ReadOptions};
use wallhug_judge::Checker;
use wallhug_studio::{
    batch::{BatchOptions, Plan},
    options::Output,
    report::{AnalysisReport, CheckReport, SolveReport},
    save::Contents,
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    failure::{Result, json},
    request::{List, apply},
};

#[wasm_bindgen]
pub struct Handle {
    entry: Entry,
    read_as: Option<ReadAs>,
}

/// A solver's report as JSON, and its path as x and y in turn.
#[wasm_bindgen(getter_with_clone)]
pub struct Run {
    pub report: String,
    pub path: Vec<u32>,
    pub letters: Option<String>,
}

#[wasm_bindgen]
impl Handle {
    pub fn generate(options: List) -> Result<Self> {
        let mut plan = Plan::default();
        apply(&options, &mut [&mut plan])?;
        let batch = plan.batch()?;
        Ok(Self { entry: batch.entry(*batch.indexes().start()), read_as: None })
    }

    pub fn read(bytes: &[u8], list: List) -> Result<Self> {
        let mut options = ReadOptions::default();
        apply(&list, &mut [&mut options])?;
        let reading = wallhug_formats::read(bytes, &options)?;
        Ok(Self { entry: reading.entry, read_as: Some(reading.read_as) })
    }

    #[wasm_bindgen(js_name = fromTiles)]
    pub fn from_tiles(
        walls: &[u8],
        width: u32,
        costs: Option<Vec<u8>>,
        list: List,
    ) -> Result<Self> {
        let mut options = ReadOptions::default();
        apply(&list, &mut [&mut options])?;
        if !walls.len().is_multiple_of(width as usize)
            || costs.as_ref().is_some_and(|it| it.len() != walls.len())
        {
            Err(format!("the walls and any costs need the same whole rows of {width} tiles"))?;
        }
        let mut floor =
            Bitmap::new(width, walls.len().checked_div(width as usize).unwrap_or(0) as u32)?;
        (0..)
            .zip(walls.chunks(width as usize))
            .for_each(|(y, row)| floor.set_row(y, row, |tile| tile == 0));
        let mut maze = Maze::from_floor(floor)?;
        costs
            .iter()
            .try_for_each(|costs| maze.set_costs(|at| costs[(at.y * width + at.x) as usize]))?;
        maze.set_moves(options.moves.unwrap_or_default())?;
        maze.place(&options.placement, options.seed)?;
        Ok(Self { entry: maze.into(), read_as: None })
    }

    pub fn about(&self) -> String {
        let maze = &self.entry.maze;
        json(&serde_json::json!({
            "width": maze.width(), "height": maze.height(), "shape": maze.layout().shape(),
            "unit": maze.unit(), "start": maze.start(), "goals": maze.goals(),
        }))
    }

    /// 1 for each wall tile, row by row.
    pub fn tiles(&self) -> Result<Vec<u8>> {
        let (tiles, mut walls) = (
            self.entry.maze.tiles().ok_or("only a square maze without tunnels has tiles")?,
            Vec::new(),
        );
        (0..tiles.height()).for_each(|y| tiles.draw_row(y, Legend::WALLS, &mut walls));
        Ok(walls)
    }

    pub fn solve(&self, solver: Option<String>) -> Result<Run> {
        let maze = &self.entry.maze;
        let solver = solver.map_or(Ok(maze.exact_solver()), |name| name.parse())?;
        let solution = maze.solve(solver)?;
        let mut report = SolveReport::new(maze, solver, &solution);
        report.read_as = self.read_as.as_ref();
        let walked = report.walked();
        let path = walked
            .iter()
            .flat_map(|path| path.positions())
            .flat_map(|Position { x, y }| [x, y])
            .collect();
        Ok(Run { report: json(&report), path, letters: walked.and_then(|path| path.letters()) })
    }

    pub fn check(&self, answer: &str, options: List) -> Result<String> {
        let (maze, mut checker) = (&self.entry.maze, Checker::default());
        apply(&options, &mut [&mut checker])?;
        Ok(json(&CheckReport { maze, checked: &checker.check(maze, answer), read_as: None }))
    }

    pub fn analyze(&self) -> String {
        json(&AnalysisReport::new(self.entry.maze.clone(), self.read_as.clone()))
    }

    pub fn draw(&self, format: &str, options: List) -> Result<Vec<u8>> {
        let (mut output, mut how) = (Output::new(format.parse()?), BatchOptions::default());
        apply(&options, &mut [&mut output, &mut how])?;
        let solved = how.are_solved.then(|| self.entry.clone().solved());
        let contents = Contents { count: 1, has_routes: how.are_solved, is_rising: false };
        Ok(contents.encode(&output, |push| push(solved.as_ref().unwrap_or(&self.entry)))?.0)
    }
}

//! Files that come in: mazes to solve, and outlines.

use wallhug_formats::{Format, Opened, ReadOptions, Style};
use wallhug_studio::{
    options::Outline,
    report::{PhotoReport, SolveReport, describe},
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    failure::{Result, json},
    request::{List, apply},
};

/// A larger maze is drawn as a PNG, since a browser is slow to show so many lines.
const MOST_CELLS_IN_SVG: u64 = 10_000;

/// A file with its route.
#[wasm_bindgen(getter_with_clone)]
pub struct Solved {
    /// The report, in words and as JSON.
    pub words: String,
    pub report: String,
    /// The route drawn in, as `png` or `svg`.
    pub picture: Vec<u8>,
    pub format: String,
    /// Whether that is drawn onto the file's own pixels.
    #[wasm_bindgen(js_name = isPicture)]
    pub is_picture: bool,
}

/// Finds the route through any maze file, picture or photo.
#[wasm_bindgen(js_name = solveFile)]
pub fn solve_file(bytes: &[u8], list: List) -> Result<Solved> {
    let (mut options, mut picture, style) = (ReadOptions::default(), Vec::new(), Style::default());
    apply(&list, &mut [&mut options])?;
    let color = style.route;
    let mut reading = match wallhug_formats::open(bytes, &options)? {
        Opened::Maze(reading) => reading,
        Opened::Photo(traced) => {
            traced.photo.write_with_route(&traced.route, color, &mut picture)?;
            let [words, data] =
                [false, true].map(|lists_path| PhotoReport { traced: &traced, lists_path });
            return Ok(Solved {
                words: words.to_string(),
                report: json(&data),
                picture,
                format: "png".into(),
                is_picture: true,
            });
        }
    };
    let maze = &reading.entry.maze;
    let (solver, solution) = (maze.exact_solver(), maze.solve(maze.exact_solver())?);
    let pixels = reading
        .picture
        .as_ref()
        .zip(solution.route())
        .map(|(it, route)| it.pixels(maze, route))
        .transpose()?;
    let mut report = SolveReport::new(maze, solver, &solution);
    let words = format!("{}\n{}", describe(maze, Some(&reading.read_as)), report.outcome());
    (report.lists_path, report.pixels, report.read_as) =
        (true, pixels.as_deref(), Some(&reading.read_as));
    let (report, is_picture) = (json(&report), reading.picture.is_some());
    let format = if is_picture || maze.layout().cell_count() > MOST_CELLS_IN_SVG {
        Format::Png
    } else {
        Format::Svg
    };
    reading.entry.route = solution.route().cloned();
    match &reading.picture {
        Some(source) => {
            source.write_with_route(&reading.entry.maze, solution.route(), color, &mut picture)?
        }
        None => wallhug_formats::write(&reading.entry, format, &style, &mut picture)?,
    }
    Ok(Solved { words, report, picture, format: format.to_string(), is_picture })
}

/// The `outline` option for a picture or a text file.
#[wasm_bindgen(js_name = outlineOfFile)]
pub fn outline_of_file(bytes: &[u8]) -> Result<String> {
    Ok(Outline(wallhug_formats::read_mask(bytes)?).to_string())
}

/// The `outline` option for a name.
#[wasm_bindgen(js_name = outlineOfText)]
pub fn outline_of_text(text: &str) -> Result<String> {
    Ok(Outline(wallhug_formats::text_mask(text, None)?).to_string())
}

/// The picture that a Tiled map needs beside it. Its note is its name.
#[wasm_bindgen(js_name = tileSet)]
pub fn tile_set() -> Result<crate::design::File> {
    let (name, bytes) = wallhug_formats::tile_sets(&Style::default(), false)?.remove(0);
    Ok(crate::design::File { bytes, note: Some(name) })
}

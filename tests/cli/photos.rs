//! Pictures without a grid, and ends in pixels.

use serde_json::json;

use crate::support::*;

/// A folder with a picture that does not hold its maze in a note.
fn with_picture(options: &str) -> Folder {
    let folder = Folder::new();
    folder.run(&format!("generate --seed 1 --cell-size 20 {options} -o own.png")).exits(0);
    image::open(folder.path("own.png")).unwrap().save(folder.path("maze.png")).unwrap();
    folder
}

#[test]
fn a_round_maze_is_solved_in_pixels_and_drawn_on() {
    let folder = with_picture("--shape circle --size 6");
    let run = folder.run("solve maze.png --json --path -o solved.png").exits(0);
    let line = &run.json()[0];
    assert_eq!((&line["unit"], &line["pixels"][0]), (&json!("pixel"), &line["start"]));
    let open = |name| image::open(folder.path(name)).unwrap().into_rgb8();
    let (before, after) = (open("maze.png"), open("solved.png"));
    assert_eq!(before.dimensions(), after.dimensions());
    let pixels: Vec<[u32; 2]> = serde_json::from_value(line["pixels"].clone()).unwrap();
    assert!(pixels.iter().all(|&[x, y]| before.get_pixel(x, y) != after.get_pixel(x, y)));
}

#[test]
fn what_needs_a_grid_is_refused_by_name() {
    let folder = with_picture("--shape hex --size 6");
    folder.run("analyze maze.png").refuses("it can only be solved");
    folder.run("solve maze.png --solver astar").refuses("--solver does not apply");
    folder.run("solve maze.png -o maze.svg").refuses("as a png");
    folder.run("solve maze.png --start 1,1").refuses("in pixels such as");
    folder.run("solve maze.png --start 9000,1px").refuses("outside the picture");
    folder.run("solve --start 9,9px").refuses("needs a picture");
    folder.pipe("S.#\n#.#\n#.E\n", "solve - --goal 1,1px").refuses("needs a picture");
}

#[test]
fn pixels_name_the_cells_of_a_grid_picture() {
    let folder = with_picture("--size 6");
    let by_cell = &folder.run("solve maze.png --start 1,4 --goal 5,0 --json --path").json()[0];
    let pixels: Vec<[u32; 2]> = serde_json::from_value(by_cell["pixels"].clone()).unwrap();
    assert_eq!(pixels.len() as u64, by_cell["steps"].as_u64().unwrap() + 1);
    let ([left, bottom], [right, top]) = (pixels[0], pixels[pixels.len() - 1]);
    assert_eq!((right - left, bottom - top), (80, 80));
    let ends = format!("--start {},{}px --goal {right},{top}PX", left + 6, bottom - 6);
    assert_eq!(&folder.run(&format!("solve maze.png {ends} --json --path")).json()[0], by_cell);
}

//! The stages of the text reader, a file each.

mod extent;
mod extras;
mod foreign;
mod kinds;
mod wall;
mod width;

use wallhug_formats::{Doubt, Error, ReadOptions, Topic};

/// Its route takes ten steps.
const MAZE: &str = "#######\n#S#   #\n# # # #\n#   #E#\n#######\n";

fn mazes(text: &str) -> Vec<String> {
    let readings = wallhug_formats::read_all(text.as_bytes(), &ReadOptions::default());
    let shown = |reading: Result<wallhug_formats::Reading, _>| match reading {
        Ok(reading) => reading.entry.maze.to_string(),
        Err(error) => panic!("{error} in\n{text}"),
    };
    readings.into_iter().map(shown).collect()
}

#[track_caller]
fn assert_steps(cases: &[(&str, Option<u64>)]) {
    for &(text, steps) in cases {
        let route = crate::support::read(text).entry.maze.shortest_route();
        assert_eq!(route.map(|route| route.steps()), steps, "\n{text}");
    }
}

/// The doubt that a text raises, and the steps that each of its choices gives.
fn question(text: &str, topic: Topic) -> (Doubt, Vec<Option<u64>>) {
    let options = ReadOptions::default();
    let Err(Error::Unclear(doubt)) = wallhug_formats::read(text.as_bytes(), &options) else {
        panic!("no question about\n{text}");
    };
    assert_eq!(doubt.topic, topic, "{doubt}");
    let steps = |choice: &wallhug_formats::Choice| {
        let reading = wallhug_formats::read(text.as_bytes(), &choice.applied_to(&options)).unwrap();
        reading.entry.maze.shortest_route().map(|route| route.steps())
    };
    let mut answers: Vec<_> = doubt.choices.iter().map(steps).collect();
    answers.sort_unstable();
    (*doubt, answers)
}

/// [`MAZE`] with other tiles for wall, floor, start and goal, and text round those of each row.
fn typed(tiles: [&str; 4], [before, between, after]: [&str; 3]) -> String {
    let tile = |tile| tiles["# SE".find(tile).unwrap()];
    let row = |row: &str| {
        [before, &row.chars().map(tile).collect::<Vec<_>>().join(between), after, "\n"].concat()
    };
    MAZE.lines().map(row).collect()
}

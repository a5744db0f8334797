//! Mazes as one file.

use wallhug_core::{Direction, Ends, Recipe};
use wallhug_formats::{Entry, Error, Format, ReadOptions};
use wallhug_studio::{options::Output, save::Contents};

fn saved(format: Format, entries: &[Entry]) -> (Vec<u8>, Vec<String>) {
    let contents = Contents { count: entries.len() as u64, has_routes: false, is_rising: false };
    contents
        .encode::<Error>(&Output::new(format), |push| entries.iter().try_for_each(push))
        .unwrap()
}

#[test]
fn each_loss_is_noted_once_and_a_format_that_loses_nothing_has_no_note() {
    let entries = Vec::from_iter((0..4).map(|seed| {
        let mut maze = Recipe::new(6, 6).seed(seed).ends(Ends::Contest).generate().unwrap();
        maze.set_facing(Direction::Left);
        Entry::from(maze)
    }));
    let (_, notes) = saved(Format::Text, &entries);
    assert_eq!(notes.len(), 1, "{notes:?}");
    assert!(notes[0].starts_with("text cannot hold the way a walker faces"), "{notes:?}");

    let (bytes, notes) = saved(Format::Jsonl, &entries);
    let read = wallhug_formats::read_each(&bytes, ReadOptions::default());
    assert!(read.map(|it| it.unwrap().entry.maze).eq(entries.into_iter().map(|it| it.maze)));
    assert!(notes.is_empty(), "{notes:?}");
}

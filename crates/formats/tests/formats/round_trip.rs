//! What we write reads back.

use proptest::prelude::*;
use wallhug_core::{Algorithm, Bitmap, Direction, Door, Maze, Recipe, Shape};
use wallhug_formats::{Entry, Format, ReadOptions, Scratch, Style, Writer};

use crate::support::*;

const READABLE: [Format; 5] =
    [Format::Text, Format::Ascii, Format::Unicode, Format::Json, Format::Png];

fn assert_reads_back(entry: &Entry, format: Format, style: &Style) {
    let back = read(written(entry, format, style)).entry.maze;
    assert_eq!(back.to_string(), entry.maze.to_string(), "{format}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn cell_mazes_keep_their_walls_and_ends(recipe in recipes(1..20), is_solved: bool, cell_size in 2..12u32) {
        let entry = if is_solved { entry(&recipe).solved() } else { entry(&recipe) };
        // One place can show only one mark.
        prop_assume!(!entry.maze.goals().contains(&entry.maze.start()));
        for format in READABLE {
            assert_reads_back(&entry, format, &Style { cell_size: Some(cell_size), ..Style::default() });
        }
    }

    #[test]
    fn tile_maps_keep_their_walls_and_ends(maze in tile_maps(), is_solved: bool) {
        let entry = if is_solved { Entry::from(maze).solved() } else { maze.into() };
        for format in [Format::Text, Format::Json, Format::Png] {
            assert_reads_back(&entry, format, &Style { cell_size: Some(3), ..Style::default() });
        }
    }

    #[test]
    fn masked_mazes_keep_their_walls_and_ends(seed: u64, dark in prop::collection::vec(prop::bool::weighted(0.8), 16)) {
        let mask = Bitmap::from_fn(4, 4, |at| dark[(at.y * 4 + at.x) as usize] || at.y == 1).unwrap();
        for format in READABLE {
            assert_reads_back(&entry(&Recipe::new(12, 12).seed(seed).mask(mask.clone())), format, &Style::default());
        }
    }

    #[test]
    fn a_format_names_a_loss_exactly_when_the_ends_read_back_otherwise(
        seed: u64,
        goals in prop::collection::vec((0..2u32, 0..2u32), 1..3),
        facing in prop::option::weighted(0.2, prop::sample::select(Direction::ALL)),
        (has_door, is_tiles, starts_in_gap) in any::<(bool, bool, bool)>(),
    ) {
        let mut maze = Recipe::new(6, 5).seed(seed).generate().unwrap();
        maze.set_goals(goals).unwrap();
        if has_door {
            maze.add_door(Door { at: maze.start(), side: 0 }).unwrap();
        }
        if is_tiles {
            maze = maze.tiles().unwrap().to_maze().unwrap();
            maze.set_start((1, u32::from(!(has_door && starts_in_gap)))).unwrap();
        }
        facing.inspect(|&facing| maze.set_facing(facing));
        let ends = |maze: &Maze| {
            let tiles = maze.tiles().unwrap();
            (tiles.start(), tiles.goals().collect::<Vec<_>>(), maze.facing())
        };
        for format in READABLE {
            let bytes = written(&maze.clone().into(), format, &Style::default());
            let back = wallhug_formats::read(&bytes, &ReadOptions::default());
            let is_kept = back.is_ok_and(|back| ends(&back.entry.maze) == ends(&maze));
            prop_assert_eq!(format.losses(&maze).next().is_none(), is_kept, "{}\n{}", format, maze);
        }
    }

    #[test]
    fn json_keeps_everything(seed: u64, shape in prop::sample::select(Shape::ALL), braid in 0.0..1.0) {
        let mut entry = entry(&Recipe::new(6, 6).shape(shape).seed(seed).index(!seed).braid(braid)).solved();
        entry.maze.set_facing(Direction::Left);
        let at = entry.maze.start();
        let door = (0..6).map(|side| Door { at, side }).find(|&door| entry.maze.is_outer_wall(door));
        entry.maze.add_door(door.unwrap()).unwrap();
        for format in [Format::Json, Format::Jsonl] {
            let back = read(written(&entry, format, &Style::default())).entry;
            prop_assert_eq!(back.maze.facing(), Direction::Left);
            prop_assert_eq!(back.maze.doors(), entry.maze.doors());
            prop_assert_eq!(back.maze.fingerprint(), entry.maze.fingerprint());
            prop_assert_eq!((back.route, back.origin), (entry.route.clone(), entry.origin.clone()));
        }
    }
}

#[test]
fn a_file_of_several_mazes_gives_each() {
    let entries = [0, 1, 2].map(|index| entry(&Recipe::new(5, 3).index(index)));
    for format in [Format::Text, Format::Ascii, Format::Unicode, Format::Jsonl] {
        let (style, mut bytes) = (Style::default(), Vec::new());
        let mut writer = Writer::new(format, &style, 3, &Scratch::Memory, &mut bytes).unwrap();
        entries.iter().for_each(|entry| writer.push(entry).unwrap());
        writer.finish().unwrap();
        let back = wallhug_formats::read_all(&bytes, &ReadOptions::default());
        let back: Vec<_> =
            back.into_iter().map(|reading| reading.unwrap().entry.maze.to_string()).collect();
        assert_eq!(back, entries.each_ref().map(|entry| entry.maze.to_string()), "{format}");
    }
}

const VERSION_1: &str = include_str!("version1.json");

#[test]
fn a_version_1_file_opens_whole() {
    let entry = read(VERSION_1).entry;
    assert_eq!(read(format!("A maze:\n```json\n{VERSION_1}```\n")).entry, entry);
    assert_eq!(entry.maze.to_string(), "# #####\n#S    #\n# ### #\n#  E# #\n#######\n");
    assert_eq!(entry.maze.facing(), Direction::Right);
    assert_eq!(entry.route.as_ref().unwrap().steps(), 2);
    let mut recipe = Recipe::new(3, 2).algorithm(Algorithm::Prim);
    recipe.placement.goals.push((1, 1).into());
    assert_eq!(
        entry.origin.as_ref().unwrap().options().recipe(),
        recipe.seed(u64::MAX).index(4).braid(0.25)
    );
    assert_eq!(
        String::from_utf8(written(&entry, Format::Json, &Style::default())).unwrap(),
        VERSION_1
    );
}

#[test]
fn options_that_this_release_lacks_leave_the_maze_readable() {
    let later = read(VERSION_1.replace("prim", "origin-shift")).entry;
    assert_eq!((later.maze, later.origin), (read(VERSION_1).entry.maze, None));
}

#[test]
fn a_newer_version_is_refused_by_name() {
    for newer in [
        VERSION_1.replace("\"version\": 1", "\"version\": 3"),
        r#"{"format":"wallhug","version":3}"#.into(),
    ] {
        assert!(refusal(newer).contains("version 3"));
    }
}

use std::{
    collections::HashMap,
    io::{Cursor, Read},
};

use wallhug_core::{Algorithm, Bitmap, Difficulty, Direction, Door, Ends, Maze, Recipe, Shape};
use wallhug_formats::{Entry, Format, Origin, Scratch, Style, Writer};

use crate::support::*;

fn small() -> Entry {
    read("+-+-+-+\n|S|   |\n+ + + +\n|   |E|\n+-+-+-+").entry.solved()
}

fn text(entry: &Entry, format: Format, style: &Style) -> String {
    String::from_utf8(written(entry, format, style)).unwrap()
}

#[test]
fn the_text_formats_look_like_this() {
    let expected = [
        (Format::Text, "#######\n#S#...#\n#.#.#.#\n#...#E#\n#######\n"),
        (
            Format::Ascii,
            "+---+---+---+\n| S | .   . |\n+   +   +   +\n| .   . | G |\n+---+---+---+\n",
        ),
        (
            Format::Unicode,
            "┌───┬───────┐\n│ S │ .   . │\n│   ╵   ╷   │\n│ .   . │ G │\n└───────┴───┘\n",
        ),
    ];
    for (format, expected) in expected {
        assert_eq!(text(&small(), format, &Style::default()), expected);
    }
}

#[test]
fn a_graph_has_a_line_for_each_passage() {
    for &shape in Shape::ALL {
        let entry = entry(&Recipe::new(5, 5).shape(shape).braid(0.5));
        let graph = text(&entry, Format::Dot, &Style::default());
        assert_eq!(graph.matches(" -- ").count() as u64, entry.maze.analyze().passages);
        assert_eq!(graph.matches("pos=").count() as u64, entry.maze.cell_count());
    }
}

#[test]
fn an_svg_is_xml_whose_title_stays_text() {
    let title = "<b>&) 미로</title><script>";
    let style = Style { title: Some(format!("{title}\u{1}")), ..Style::default() };
    for &shape in Shape::ALL {
        let svg = text(&entry(&Recipe::new(5, 5).shape(shape)).solved(), Format::Svg, &style);
        let document = roxmltree::Document::parse(&svg).unwrap();
        let elements: Vec<_> =
            document.root_element().children().filter(|node| node.is_element()).collect();
        assert_eq!(elements[0].text().map(str::trim), Some(title));
        assert_eq!(elements.iter().filter(|node| node.has_tag_name("path")).count(), 4);
    }
}

#[test]
fn a_png_has_the_sizes_and_colours_asked_for() {
    let (wall, route) = ("navy".parse().unwrap(), "#f80".parse().unwrap());
    let style = Style { cell_size: Some(10), wall_width: Some(2), wall, route, ..Style::default() };
    let image =
        image::load_from_memory(&written(&small(), Format::Png, &style)).unwrap().into_rgb8();
    assert_eq!(image.dimensions(), (3 * 10 + 2 + 10, 2 * 10 + 2 + 10));
    let colors = [(4, 4), (5, 5), (6, 6), (7, 7), (11, 21)].map(|(x, y)| image.get_pixel(x, y).0);
    assert_eq!(colors, [[255; 3], [0, 0, 128], [0, 0, 128], [255; 3], [255, 136, 0]]);
}

#[test]
fn a_route_stays_in_its_corridors_in_every_shape() {
    let style = Style { wall: "black".parse().unwrap(), ..Style::default() };
    for &shape in Shape::ALL {
        let entry = entry(&Recipe::new(9, 9).shape(shape).ends(wallhug_core::Ends::Farthest));
        let [plain, solved] = [entry.clone(), entry.solved()].map(|entry| {
            image::load_from_memory(&written(&entry, Format::Png, &style)).unwrap().into_rgb8()
        });
        let changed: Vec<_> =
            plain.pixels().zip(solved.pixels()).filter(|(old, new)| old != new).collect();
        assert!(changed.len() > 1000 && changed.iter().all(|(old, _)| old.0 != [0; 3]), "{shape}");
    }
}

#[test]
fn a_format_that_cannot_hold_a_maze_lists_those_that_can() {
    let cases = [
        (entry(&Recipe::new(3, 3).shape(Shape::Hex)), Format::Text),
        (read("S..\n..E").entry, Format::Ascii),
    ];
    for (entry, format) in cases {
        let error =
            wallhug_formats::write(&entry, format, &Style::default(), Vec::new()).unwrap_err();
        assert!(error.to_string().contains("png, svg, pdf"), "{error}");
    }
}

fn data_set(entries: &[Entry], can_seek: bool) -> Vec<u8> {
    data_set_by_way_of(&Scratch::Memory, entries, can_seek)
}

fn data_set_by_way_of(scratch: &Scratch, entries: &[Entry], can_seek: bool) -> Vec<u8> {
    let (style, mut bytes) = (Style::default(), Cursor::new(Vec::new()));
    let begin = if can_seek { Writer::seeking } else { Writer::new };
    let mut writer = begin(Format::Npz, &style, entries.len() as u64, scratch, &mut bytes).unwrap();
    entries.iter().for_each(|entry| writer.push(entry).unwrap());
    writer.finish().unwrap();
    bytes.into_inner()
}

/// The data of each array, read from the front as Java does, so without the zip's directory.
fn arrays(mut npz: &[u8]) -> HashMap<String, Vec<u8>> {
    let mut arrays = HashMap::new();
    while let Some(mut file) = zip::read::read_zipfile_from_stream(&mut npz).unwrap() {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).unwrap();
        arrays.insert(String::from_utf8_lossy(file.name_raw()).into(), bytes.split_off(128));
    }
    arrays
}

#[test]
fn a_data_set_has_its_sizes_in_front_and_zeros_for_a_missing_route() {
    let entries =
        ["#####\n#S#G#\n#####", "#####\n#S G#\n#####"].map(|text| read(text).entry.solved());
    let npz = data_set(&entries, true);
    const HAS_DATA_DESCRIPTOR: u8 = 1 << 3;
    assert_eq!(npz[6] & HAS_DATA_DESCRIPTOR, 0);
    assert_eq!(npz, data_set(&entries, false));
    assert_eq!(npz, data_set_by_way_of(&Scratch::Folder(std::env::temp_dir()), &entries, false));
    assert_eq!(arrays(&npz)["solution.npy"], [&[0; 21][..], &[1; 3], &[0; 6]].concat());
}

#[test]
fn a_path_that_stops_short_is_not_joined_to_the_exit() {
    let maze = Recipe::new(5, 5).generate().unwrap();
    let path = maze.path_through(maze.exits(maze.start()).take(1)).unwrap();
    let drawing = wallhug_draw::Drawing::puzzle(&maze, Some(&path), &Style::default()).unwrap();
    let route = drawing.layers.iter().find(|layer| layer.color == Style::default().route).unwrap();
    assert!(route.lines().flatten().all(|point| point.x.max(point.y) < 2.0));
}

/// A file that gives the seed and the mask of a maze's recipe.
fn described(entry: &Entry, format: Format) -> Vec<u8> {
    let (style, mut bytes) = (Style::default(), Vec::new());
    let mut writer = Writer::new(format, &style, 1, &Scratch::Memory, &mut bytes).unwrap();
    writer.describe_origins(|origin| {
        let mask = origin.options().mask.unwrap_or_default();
        vec![format!("seed {}", origin.seed), format!("mask {mask}")]
    });
    writer.push(entry).unwrap();
    writer.finish().unwrap();
    bytes
}

/// Whether a booklet has small print.
fn has_small_print(entry: &Entry) -> bool {
    described(entry, Format::Pdf) != written(entry, Format::Pdf, &Style::default())
}

fn stored(entry: &Entry) -> Entry {
    read(written(entry, Format::Json, &Style::default())).entry
}

#[test]
fn a_recipe_is_shown_only_if_it_gives_the_maze() {
    let made = entry(&Recipe::new(5, 4).seed(3).index(2).ends(Ends::Random));
    let edits: [fn(&mut Maze); 5] = [
        |maze| {
            (0..4).for_each(|x| {
                (0..4).for_each(|y| maze.open((x, y).into(), (x + 1, y).into()).unwrap())
            })
        },
        |maze| maze.set_start(maze.goals()[0]).unwrap(),
        |maze| maze.set_goals([maze.start()]).unwrap(),
        |maze| maze.set_facing(Direction::Left),
        |maze| maze.add_door(Door { at: (2, 0).into(), side: 0 }).unwrap(),
    ];
    let shown = |entry: &Entry| {
        [
            has_small_print(entry),
            String::from_utf8_lossy(&described(entry, Format::Tmj)).contains("seed 3"),
            arrays(&data_set(&[made.clone(), entry.clone()], true)).contains_key("seed.npy"),
        ]
    };
    assert_eq!(shown(&stored(&made)), [true; 3]);
    for edit in edits {
        let mut edited = made.clone();
        edit(&mut edited.maze);
        let edited = stored(&edited);
        assert_eq!(edited.origin, made.origin);
        assert_eq!(shown(&edited), [false; 3]);
    }
}

#[test]
fn a_stored_recipe_of_any_kind_is_shown_with_only_the_name_of_its_mask() {
    let mask = Bitmap::from_fn(3, 3, |at| at.x + at.y > 0).unwrap();
    for &shape in Shape::ALL {
        let recipe = Recipe::new(7, 7).shape(shape).algorithm(Algorithm::GrowingTree).mix(0.2);
        let recipe =
            recipe.braid(0.3).difficulty(Difficulty::Hard).ends(Ends::Farthest).mask(mask.clone());
        let origin = Some(Origin::new(&recipe, Some("/home/me/star.png")));
        let stored = stored(&Entry { origin, ..entry(&recipe) });
        assert!(has_small_print(&stored), "{shape}");
        assert_eq!(stored.origin.unwrap().options().mask.unwrap(), "star.png");
    }
}

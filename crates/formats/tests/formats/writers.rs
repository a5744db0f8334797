use wallhug_core::{Recipe, Shape};
use wallhug_formats::{Entry, Format, Style};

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

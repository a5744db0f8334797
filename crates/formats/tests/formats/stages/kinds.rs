//! Line art, tiles in a frame, maps for mms, and wall bits.

use wallhug_core::{Direction, Recipe, Unit};
use wallhug_formats::{Kind, ReadOptions};

use super::*;
use crate::support::{read, refusal};

#[test]
fn lines_round_tiles_are_no_line_art() {
    let cases = [
        ("------\n|@...|\n|...>|\n------", 4),
        ("-------------\n|@....|.....|\n|.....+.....|\n|.....|....>|\n-------------", 12),
        ("------   -----\n|@.g.|   |...|\n|..!.+###+..>|\n------   -----", 12),
        ("+-----+\n|S.X.E|\n|..X..|\n|.....|\n+-----+", 8),
        ("┌─────┐\n│S # E│\n│  #  │\n│     │\n└─────┘", 8),
        ("+---------+\n| S . X E |\n| . . X . |\n| . . . . |\n+---------+", 7),
        ("+-----+\n|S...E|\n+-----+", 4),
        ("+---+---+---+\n| S | # | E |\n+---+---+---+\n| . | . | . |\n+---+---+---+", 4),
    ];
    for (text, steps) in cases {
        assert_eq!(read(text).entry.maze.unit(), Unit::Tile, "{text}");
        assert_steps(&[(text, Some(steps))]);
    }
    let boxed = typed(["█", " ", "S", "E"], ["│ ", "", " │"]);
    assert_eq!(
        mazes(&format!("┌─────────┐\n│ My maze │\n├─────────┤\n{boxed}└─────────┘")),
        [MAZE]
    );
}

#[test]
fn line_art_needs_no_posts() {
    let drawings = [
        " --- --- --- \n| S |       |\n             \n|       | E |\n --- --- --- ",
        "+-----------+\n| S |       |\n|   |   |   |\n|       | E |\n+-----------+",
        "┌─┬───┐\n│S │      │\n│  │  │  │\n│      │E │\n└───┴─┘",
    ];
    let cells = ["#######\n#S#   #\n# # # #\n#   #E#\n#######\n"];
    drawings.iter().for_each(|text| assert_eq!(mazes(text), cells, "{text}"));
    let ends_between_lines = read("┌───  │\n│     │\n│  ───┤\n│     │\n│  ───┘").entry.maze;
    assert_eq!((ends_between_lines.width(), ends_between_lines.height()), (2, 2));
    assert_steps(&[("+---+---+---+\n| S  XXX  E |\n+---+---+---+", None)]);
}

#[test]
fn a_map_for_mms_counts_in_cells_for_a_mouse() {
    let art = "+---+---+---+\n|   |       |\n+   +   +   +\n|       |   |\n+---+---+---+";
    let options = ReadOptions { is_contest: true, ..ReadOptions::default() };
    let contest = |text: &str| wallhug_formats::read(text.as_bytes(), &options).unwrap().entry.maze;
    for [post, across, upright] in [["#"; 3], ["x"; 3], ["="; 3], ["#", "=", "x"]] {
        let text = art.replace('+', post).replace('-', across).replace('|', upright);
        assert_eq!(contest(&text), contest(art), "{text}");
    }
}

#[test]
fn wall_bits_are_read_in_any_order() {
    for seed in 0..96u32 {
        let maze = Recipe::new(2 + seed % 7, 2 + seed % 5)
            .seed(seed.into())
            .braid(0.3)
            .generate()
            .unwrap();
        let mut bits = vec![0, 1, 2, 3];
        let bits = [4, 3, 2, 1].map(|left| bits.remove((seed / left) as usize % left as usize));
        let number = |x, y| -> u32 {
            let is_set =
                |way: &&Direction| maze.is_open((x, y).into(), **way as usize) == (seed < 48);
            Direction::ALL.iter().filter(is_set).map(|&way| 1 << bits[way as usize]).sum()
        };
        let spell = |x, y| {
            if seed % 2 == 0 { format!("{:X}", number(x, y)) } else { format!("{} ", number(x, y)) }
        };
        let text: String = (0..maze.height())
            .map(|y| (0..maze.width()).map(|x| spell(x, y)).collect::<String>() + "\n")
            .collect();
        let reading = read(&text);
        assert_eq!(
            (reading.read_as.kind, reading.entry.maze.to_string()),
            (Kind::WallBits, maze.to_string()),
            "{text}"
        );
    }
    assert_steps(&[("D53\n956\nC57\n\n2,0\n0,2\nSWWS\n", Some(4))]);
    assert!(refusal("D5393\n916AA\nC5546").contains("line 2, column 2"));
}

#[test]
fn wall_bits_are_no_words_figures_or_positions() {
    assert_steps(&[
        ("  D53 \n  956  \n  C57", Some(8)),
        ("BB\nAA\nC6", Some(3)),
        ("4,6,6,6,10,8\n12,6,6,2,5,11\n5,6,6,6,6,3", Some(7)),
        ("[[8, 8], [5, 3]]", Some(2)),
    ]);
}

#[test]
fn the_route_under_wall_bits_says_how_its_ends_are_counted() {
    assert_steps(&[
        ("D53D13\nD5456E\n\n5,0\n3,1\nWSW", Some(3)),
        ("d553\n917a\naa96\naec3\nc556\n\n2,4\n3,4\nE", Some(1)),
        ("b95393b\nc6d46c6\n\n3,1\n0,0\nNWWSWN", Some(6)),
        ("B9553\nA853E\nAABC3\nAC696\nC53C3\nD5456\n\n2,3\n4,2\nWNNEESE", Some(7)),
    ]);
}

#[test]
fn without_posts_cells_are_of_the_usual_height_where_that_fits() {
    let text = "┌───┬───────┐\n│   │       │\n│   │       │\n│   │   │   │\n│       │   │\n│       │   │\n└───────┴───┘";
    assert_steps(&[(text, Some(8))]);
}

#[test]
fn a_box_has_straight_sides_and_may_hold_a_long_title() {
    assert_steps(&[("──┬───┐\n  │   │\n│ │ │ │\n│ │ │ │\n│ │ │ │\n│   │  \n└───┴──", Some(8))]);
    let (rule, rows) = ("─".repeat(16), typed(["██", "  ", "S ", "E "], ["│ ", "", " │"]));
    let text = format!("┌{rule}┐\n│ Sunday special │\n├{rule}┤\n{rows}└{rule}┘");
    assert_eq!(mazes(&text), [MAZE]);
}

//! Text as people really write it.

use wallhug_core::{Placement, Position, Unit};
use wallhug_formats::{EndSource, Kind, ReadOptions};

use crate::support::*;

const CLEAN: &str = "\
#######
#S#   #
# # # #
#   #E#
#######
";

/// The clean maze with other symbols for wall and floor, and text round the tiles of each row.
fn redrawn([wall, floor]: [&str; 2], [before, between, after]: [&str; 3]) -> String {
    let tile = |tile: char| match tile {
        '#' => wall.to_owned(),
        ' ' => floor.to_owned(),
        mark => format!("{mark:<0$}", if between.is_empty() { floor.chars().count() } else { 1 }),
    };
    let row = |row: &str| {
        format!("{before}{}{after}\n", row.chars().map(tile).collect::<Vec<_>>().join(between))
    };
    CLEAN.lines().map(row).collect()
}

#[test]
fn any_spelling_gives_the_clean_maze() {
    let mut spellings = vec![
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\n\n"),
        CLEAN.replace('\n', "   \n"),
        CLEAN.replacen('\n', " \n\n", 2),
        CLEAN.to_lowercase(),
        CLEAN.replace('E', "G"),
        CLEAN.replace('S', "A").replace('E', "B"),
        CLEAN.replace('S', "P").replace('E', "."),
        CLEAN.replace('S', "?").replace('E', "!"),
        CLEAN.replace("# # # #", "#.#.#.#").replace("#   #", "#...#"),
        "#######\n#S#***#\n#*#*#*#\n#***#E#\n#######".into(),
        format!("\u{feff}{CLEAN}"),
        format!("Maze of the week\n\n{CLEAN}\nGood luck!\n"),
        format!("Level 3\n=======\n{CLEAN}"),
        format!("미로\n{CLEAN}"),
        format!("M1\n{CLEAN}"),
        format!("5 7\n{CLEAN}"),
        format!("7x5\n{CLEAN}"),
        format!("```\n{CLEAN}```\n"),
        format!("My maze,,,,,,\n,,,,,,\n{},,,,,,\n", redrawn(["1", "0"], ["", ",", ""])),
        format!("[\n{}]\n", redrawn(["1", "0"], ["  [", ", ", "],"])),
        format!("{{\"grid\": [{}]}}", redrawn(["1", "0"], ["[", ",", "],"]).replace('\n', "")),
        format!("```json\n[\n{}]\n```", redrawn(["1", "0"], ["  [\n    ", ",\n    ", "\n  ],"])),
        format!("maze = [\n{}]\n", redrawn(["#", " "], ["    \"", "", "\","])),
        format!("maze = [\n{}]\n", redrawn(["'#'", "' '"], ["    [", ", ", "],"])),
        format!(
            "maze = np.array([{}], dtype=int)  # the end",
            redrawn(["1", "0"], ["[", ", ", "],"]).trim()
        ),
        format!(
            "static final int[][] grid = new int[5][7] {{{}}};",
            redrawn(["1", "0"], ["{", ", ", "},"]).trim()
        ),
        redrawn(["#", " "], ["    ", "", ""]),
        redrawn(["#", " "], ["\t", "", ""]),
        redrawn(["#", " "], ["", " ", ""]),
        redrawn(["#", ""], ["", ",", ""]),
    ];
    for wall in ["%", "*", "X", "█", "1", "@", "W", "+"] {
        spellings.extend([" ", "."].map(|floor| redrawn([wall, floor], [""; 3])));
    }
    for symbols in [
        ["##", "  "],
        ["██", "  "],
        ["###", "   "],
        ["1", "0"],
        ["0", "1"],
        ["⬛", "⬜"],
        ["w", "c"],
    ] {
        spellings.push(redrawn(symbols, [""; 3]));
    }
    for separator in [",", ";", "\t", " ", ", "] {
        for symbols in
            [["1", "0"], ["#", "."], ["-1", "0"], ["1.0", "0.0"], ["1.00e+00", "0.00e+00"]]
        {
            spellings.push(redrawn(symbols, ["", separator, ""]));
        }
    }
    for text in spellings {
        assert_eq!(read(&text).entry.maze.to_string(), CLEAN, "{text}");
    }
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(read(bytes).entry.maze.to_string(), CLEAN);
    }
}

#[test]
fn line_art_of_any_kind_gives_the_same_cells() {
    let drawings = [
        "+-+-+-+\n|S|   |\n+ + + +\n|   |E|\n+-+-+-+",
        "Title here\n  +--+--+--+\n  |s |     |\n  +  +  +  +\n  |     |g |\n  +--+--+--+\n",
        "3 2\no---o---o---o\n| S | .   . |\no   o   o   o\n| .   . | G |\no---o---o---o",
        "+----+----+----+\n| S  |         |\n|    |         |\n+    +    +    +\n|         |    |\n|         |  E |\n+----+----+----+",
        "┌───┬───────┐\n│ @ │       │\n│   ╵   ╷   │\n│       │ $ │\n└───────┴───┘",
        "╔═╦═══╗\n║ ║   ║\n║ ║ ║ ║\n║   ║ ║\n╚═══╩═╝",
        "┌─┬───┐\n│ │   │\n│ ╵ ╷ │\n│   │ │\n└───┴─┘",
        " _____\n| |   |\n|___|_|",
        " _ _ _ \r\n| |   |\r\n|_ _|_|\r\n",
        "0 0 0 0 1 1\n0 1 1 1 0 1\n1 0 0 1 1 0\n1 1 1 0 0 1\n2 0 0 1 1 1\n2 1 1 1 0 0\n",
    ];
    let options = ReadOptions {
        placement: Placement { ends: Some(wallhug_core::Ends::Corners), ..Default::default() },
        ..Default::default()
    };
    for drawing in drawings {
        let maze = wallhug_formats::read(drawing.as_bytes(), &options).unwrap().entry.maze;
        assert_eq!((maze.unit(), maze.to_string().as_str()), (Unit::Cell, CLEAN), "{drawing}");
    }
    drawings[..9]
        .iter()
        .for_each(|drawing| assert_eq!(read(drawing).entry.maze.to_string(), CLEAN));
}

#[test]
fn ends_come_from_marks_then_gaps_then_convention_then_corners() {
    let cases = [
        ("# ###\n#E S#\n### #", (3, 1), (1, 1), EndSource::Marks),
        ("### #\n#   #\n# ###", (3, 0), (1, 2), EndSource::Gaps),
        ("+-+ +\n|   |\n+ +-+", (1, 0), (0, 0), EndSource::Gaps),
        ("#####\n#S  #\n### #", (1, 1), (3, 2), EndSource::Gaps),
        ("0 0 1 0 1 1\n1 0 1 0 1 0\n2 0 1 1 1 0", (0, 0), (1, 0), EndSource::Contest),
        ("#####\n#   #\n#####", (1, 1), (3, 1), EndSource::Corners),
        ("type octile\nheight 2\nwidth 3\nmap\nG@.\n.TS", (0, 0), (2, 1), EndSource::Corners),
    ];
    for (text, start, goal, source) in cases {
        let reading = read(text);
        let maze = &reading.entry.maze;
        assert_eq!(
            (maze.goals(), reading.read_as.goals_from),
            (&[goal.into()][..], source),
            "{text}"
        );
        assert_eq!(maze.start(), start.into(), "{text}");
    }
}

#[test]
fn what_cannot_be_known_is_asked() {
    let cases = [
        ("101111\n101010\n101011\n111011", "is wall"),
        (
            "about 0,0,0,1,S,0,0,0,0,1,0\n0,1,0,1,0,1,1,1,0,1,E\n0,1,0,0,0,0,0,1,0,0,0",
            "line 1, column 1",
        ),
        ("SFFF\nFHFH\nFFFH\nHFFG", "is wall"),
        ("#####\n#S S#\n#E###", "line 2, column 4: a second start mark"),
        ("#####\n#S~~#\n#~ E#\n#   #\n#####", "could be wall or floor"),
        ("# # # #####\n#         #\n#         #\n####### ###", "4 gaps"),
        ("1 1\n3 1\n#######\n#     #\n#######", "line 1, column 1"),
        ("start 1,1 and goal 2,1\n#######\n#     #\n#     #\n#######", "may place the ends"),
        ("+--+--+\n|     |\n+- +--+\n|     |\n+--+--+", "line 3"),
        ("+--+--+\n|     |\n+--+  +\n|     |", "bottom wall"),
    ];
    for (text, words) in cases {
        let message = refusal(text);
        assert!(message.contains(words), "{text}\n{message}");
    }
}

#[test]
fn the_named_option_settles_it() {
    let with_wall = ReadOptions { wall: Some("0".into()), ..Default::default() };
    let maze = wallhug_formats::read(b" 101  \n 101  \n 111  ", &with_wall).unwrap().entry.maze;
    assert_eq!(maze.to_string(), "S# \n # \n  E\n");
    let start = Some(Position::new(3, 1));
    let with_start =
        ReadOptions { placement: Placement { start, ..Default::default() }, ..Default::default() };
    let maze = wallhug_formats::read(b"#####\n#S S#\n#E###", &with_start).unwrap().entry.maze;
    assert_eq!(maze.to_string(), "#####\n#  S#\n#E###\n");
}

#[test]
fn a_micromouse_binary_file_counts_from_the_bottom() {
    // An empty room, but for the wall east of the start; the high bits mean nothing.
    let walls = |index: usize| {
        let (x, y) = (index / 16, index % 16);
        let sides = [y == 15, x == 15 || index == 0, y == 0, x == 0 || index == 16];
        0x30 | (0..4).map(|side| u8::from(sides[side]) << side).sum::<u8>()
    };
    let reading = read(std::array::from_fn::<_, 256, _>(walls));
    let maze = reading.entry.maze;
    assert_eq!(reading.read_as.kind, Kind::MicromouseBinary);
    assert_eq!(maze.exits(maze.start()).collect::<Vec<_>>(), [Position::new(0, 14)]);
    assert_eq!(maze.shortest_route().unwrap().steps(), 14);
}

#[test]
fn a_bad_query_keeps_its_place() {
    let text =
        "version 1\n0\tmaps/a b.map\t9\t9\t1\t2\t3\t4\t5.5\n\n# note\n1,2,x,4\n5 6 7\n5;6;7;8\n";
    let queries = wallhug_formats::read_queries(text.as_bytes()).unwrap();
    let words = |query: Result<wallhug_formats::Query, _>| {
        query.map_or_else(
            |error: wallhug_formats::Error| error.to_string(),
            |query| format!("{} {}", query.from, query.to),
        )
    };
    let found: Vec<_> = queries
        .into_iter()
        .map(words)
        .map(|text| text.chars().take(16).collect::<String>())
        .collect();
    assert_eq!(found, ["1,2 3,4", "line 5, column 5", "line 6, column 1", "5,6 7,8"]);
}

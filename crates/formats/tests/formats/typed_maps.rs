//! Random maps, typed in many notations, give their own answer or a question.

use proptest::{
    prelude::*,
    strategy::ValueTree,
    test_runner::{TestCaseError, TestRunner},
};
use wallhug_core::{Algorithm, Recipe};
use wallhug_formats::{Error, ReadOptions};

use crate::support::*;

/// Rows of `#`, space, `S` and `E`.
#[derive(Clone, Debug)]
struct Map {
    rows: Vec<Vec<u8>>,
    is_walled: bool,
    /// Without marks, it runs from corner to corner.
    is_marked: bool,
}

fn maps() -> impl Strategy<Value = Map> {
    let noise = prop::collection::vec(0.0..1.0, 400);
    let ends = any::<[prop::sample::Index; 2]>();
    let shape = (0..5, 5..20usize, 5..20usize, 0.1..0.38, any::<u64>());
    (shape, noise, ends, prop::bool::weighted(0.75)).prop_filter_map(
        "two ends and some walls",
        |((kind, width, height, density, seed), noise, ends, is_marked)| {
            let is_rim = |x, y| x == 0 || y == 0 || x + 1 == width || y + 1 == height;
            let is_wall = |x, y| match kind {
                0 if is_rim(x, y) => true,
                1 if is_rim(x, y) => false,
                _ => noise[y * width + x] < density,
            };
            let row = |y| (0..width).map(|x| if is_wall(x, y) { b'#' } else { b' ' }).collect();
            let mut rows: Vec<Vec<u8>> = (0..height).map(row).collect();
            let is_walled = kind == 0 || kind == 4;
            if kind == 4 {
                let recipe = Recipe::new(width as u32 / 2, height as u32 / 2).seed(seed);
                let maze = recipe.algorithm(Algorithm::Kruskal).braid(density).generate().ok()?;
                rows = maze.to_string().replace(['S', 'E'], " ").lines().map(Vec::from).collect();
            }
            let (inset, width, height) = (usize::from(is_walled), rows[0].len(), rows.len());
            let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
            let floor: Vec<_> = places.filter(|&(x, y)| rows[y][x] == b' ').collect();
            let [start, goal] = match is_marked && floor.len() > 2 {
                true => ends.map(|index| *index.get(&floor)),
                false => [(inset, inset), (width - 1 - inset, height - 1 - inset)],
            };
            (rows[start.1][start.0], rows[goal.1][goal.0]) = (b'S', b'E');
            // A symbol that stands once or twice may as well be a mark.
            let has_walls = rows.concat().iter().filter(|&&tile| tile == b'#').count() > 2;
            (start != goal && has_walls).then_some(Map { rows, is_walled, is_marked })
        },
    )
}

#[derive(Clone, Debug)]
struct Notation {
    /// Wall, floor, start and goal.
    tiles: [&'static str; 4],
    /// Before the grid, before a row, between tiles, after a row, and after the grid.
    dressing: [&'static str; 5],
    /// Whether its wall is one that everybody knows.
    is_usual: bool,
}

fn notations() -> impl Strategy<Value = Notation> {
    const PLAIN: [[&str; 5]; 7] = [
        ["", "", "", "\n", ""],
        ["", "", "", "\r\n", "\r\n"],
        ["Maze of the week\n================\n", "", "", "\n", "\nShortest path: 12 steps\n"],
        ["1\n", "", "", "\n", ""],
        ["```text\n", "", "", "\n", "```\n"],
        ["maze = [\n", "    \"", "", "\",\n", "]\nprint(solve(maze))\n"],
        ["// level one\nconst char *rows[] = {\n", "\t\"", "", "\", // a row\n", "};\n"],
    ];
    const SEPARATED: [[&str; 5]; 7] = [
        ["", "", " ", "\n", ""],
        ["", "", ",", "\n", ""],
        ["My level\n", "", ";", "\r\n", ""],
        ["", "", "\t", "\n", ""],
        ["[\n", "  [", ", ", "],\n", "]"],
        ["int grid[H][W] = {\n", "  {", ",", "},\n", "};\n"],
        ["[", "[", " ", "]\n ", "]"],
    ];
    const SINGLE: [([&str; 4], bool); 17] = [
        (["#", " ", "S", "E"], true),
        (["#", ".", "S", "G"], true),
        (["%", " ", "P", "G"], true),
        (["█", " ", "A", "B"], true),
        (["X", ".", "S", "F"], true),
        (["X", "O", "S", "E"], true),
        (["x", " ", "s", "e"], true),
        (["*", " ", "S", "E"], true),
        (["@", ".", "S", "T"], true),
        (["W", "_", "S", "E"], true),
        (["#", "-", "@", "$"], true),
        (["⬛", "⬜", "S", "E"], true),
        (["1", "0", "S", "E"], false),
        (["1", "0", "2", "3"], false),
        (["0", "1", "S", "E"], false),
        (["T", ".", "S", "E"], false),
        (["a", "c", "S", "E"], false),
    ];
    const WIDE: [([&str; 4], bool); 5] = [
        (["##", "  ", "S ", "E "], true),
        (["██", "  ", "SS", "EE"], true),
        (["[]", "  ", "S ", "E "], false),
        (["■", "  ", "S ", "E "], true),
        (["###", "   ", " S ", " E "], true),
    ];
    const NUMBERS: [([&str; 4], bool); 2] =
        [(["-1", "0", "S", "E"], true), (["1.0", "0.0", "2.0", "3.0"], false)];
    let shown = SINGLE.into_iter().filter(|(tiles, _)| tiles[1] != " ").chain(NUMBERS);
    let pairs =
        (SINGLE.into_iter().chain(WIDE).flat_map(|it| PLAIN.map(|dressing| (it, dressing))))
            .chain(shown.flat_map(|it| SEPARATED.map(|dressing| (it, dressing))));
    let all = pairs.map(|((tiles, is_usual), dressing)| Notation { tiles, dressing, is_usual });
    // In a program, an item `#` would need quotes.
    let is_valid = |it: &Notation| it.tiles[0] != "#" || !it.dressing[1].contains(['[', '{']);
    prop::sample::select(all.filter(is_valid).collect::<Vec<_>>())
}

fn typed(map: &Map, Notation { tiles, dressing, .. }: &Notation) -> String {
    let [top, before, between, after, bottom] = *dressing;
    let tile = |tile: &u8| match tile {
        b'#' => tiles[0],
        b'S' if map.is_marked => tiles[2],
        b'E' if map.is_marked => tiles[3],
        _ => tiles[1],
    };
    let row = |row: &Vec<u8>| {
        [before, &row.iter().map(tile).collect::<Vec<_>>().join(between), after].concat()
    };
    [top, &map.rows.iter().map(row).collect::<String>(), bottom].concat()
}

/// Whether it got a question. Each choice must give a maze.
fn check(map: &Map, notation: &Notation) -> Result<bool, TestCaseError> {
    let (text, options) = (typed(map, notation), ReadOptions::default());
    let own: String = map.rows.iter().map(|row| String::from_utf8_lossy(row) + "\n").collect();
    match wallhug_formats::read(text.as_bytes(), &options) {
        Ok(reading) => prop_assert_eq!(reading.entry.maze.to_string(), own, "\n{}", text),
        Err(Error::Unclear(doubt)) => {
            for choice in &doubt.choices {
                let again = wallhug_formats::read(text.as_bytes(), &choice.applied_to(&options));
                prop_assert!(again.is_ok(), "{:?} after {:?} in\n{}", again.err(), choice, text);
            }
            return Ok(true);
        }
        Err(error) => prop_assert!(false, "{} in\n{}", error, text),
    }
    Ok(false)
}

#[test]
fn no_answer_differs_from_the_map_and_few_clear_ones_are_asked_about() {
    let (mut runner, cases) = (TestRunner::new(seeded(0)), (maps(), notations()));
    let (mut clear, mut asked) = (0, 0);
    for _ in 0..3000 {
        let (map, notation) = cases.new_tree(&mut runner).unwrap().current();
        let is_asked = check(&map, &notation).unwrap_or_else(|error| panic!("{error}"));
        if map.is_walled || notation.is_usual {
            (clear, asked) = (clear + 1, asked + u32::from(is_asked));
        }
    }
    assert!(clear > 2000 && asked * 30 < clear, "{asked} of {clear}");
}

//! Where a maze begins and ends.

use wallhug_formats::{EndSource, Place, Topic};

use super::*;
use crate::support::{read, refusal};

const PLAIN: [&str; 4] = ["#", " ", "S", "E"];
const DIGITS: [&str; 4] = ["1", "0", "2", "3"];

#[test]
fn what_stands_round_a_maze_is_passed_over() {
    let digits = typed(DIGITS, ["", " ", ""]);
    let numbered = |text: &str, between| -> String {
        text.lines().zip(0..).map(|(row, y)| format!("{y}{between}{row}\n")).collect()
    };
    let texts = [
        format!("##########\n# Maze 1 #\n##########\n\n{MAZE}"),
        format!("---- sample ----\n{MAZE}----------------\nanswer: 10\n"),
        format!("{MAZE}Legend:\n  # wall\n  S start\n"),
        format!("{MAZE}DDRRUURRDD\n"),
        format!("; level 1\n{MAZE}; end\n"),
        format!("maze = \"\"\"{}\"\"\"\n", MAZE.trim()),
        format!("  0123456\n{}", numbered(MAZE, " ")),
        format!(",0,1,2,3,4,5,6\n{}", numbered(&typed(DIGITS, ["", ",", ""]), ",")),
        MAZE.replacen("#S#   #", "#S#   #  <- start here", 1),
        digits.replacen('\n', "\n# 1 0 0 0 0 0 1\n", 1),
        digits.replacen('\n', "\n// an old row\n", 1),
    ];
    texts.iter().for_each(|text| assert_eq!(mazes(text), [MAZE], "{text}"));
}

#[test]
fn a_grid_is_found_in_a_program() {
    let texts = [
        format!(
            "char m[5][8] = {{\n{}}};\nint d[4][2] = {{{{0,1}},{{1,0}},{{0,-1}},{{-1,0}}}};",
            typed(PLAIN, ["\"", "", "\","])
        ),
        format!("char *m =\n{};", typed(PLAIN, ["  \"", "", "\\n\""])),
        format!("s = \"{}\"", MAZE.replace('\n', "\\n")),
        format!("let m = vec![\n{}];", typed(["'#'", "' '", "'S'", "'E'"], ["vec![", ", ", "],"])),
        format!("m = (\n{})", typed(DIGITS, ["(", ",", "),  # a row"])),
        format!("m = [\n# [1,1,1,1,1,1,1],\n{}]", typed(DIGITS, ["[", ",", "],"])),
        format!("m = [{}];", typed(DIGITS, ["", " ", ";"]).replace('\n', " ")),
        format!("int m[35] = {{\n{}}};", typed(DIGITS, ["", ",", ","])),
    ];
    texts.iter().for_each(|text| assert_eq!(mazes(text), [MAZE], "{text}"));
    assert!(
        refusal("[[1 1 ... 1 1]\n [1 0 ... 0 1]\n [1 1 ... 1 1]]").contains("\"...\" is no tile")
    );
    assert!(refusal("[[1]*5,\n [1,0,0,0,1],\n [1,0,1,0,1],\n [1]*5]").contains("is no tile"));
}

#[test]
fn cases_are_parted_by_titles_numbers_rules_and_empty_lines() {
    let digits = typed(DIGITS, [""; 3]);
    for [first, second] in [
        ["Maze 1\n", "Maze 2\n"],
        ["#1\n", "#2\n"],
        ["1\n", "2\n"],
        ["2\n5 7\n", "5 7\n"],
        ["", "-------\n"],
        ["", "       \n"],
    ] {
        for maze in [MAZE, &digits] {
            assert_eq!(mazes(&[first, maze, second, maze].concat()), [MAZE; 2], "{first}{maze}");
        }
    }
    assert_eq!(mazes("..#\n...\n\n.#.\n...\n"), ["S #\n  E\n", "S# \n  E\n"]);
}

#[test]
fn a_row_of_spaces_is_floor_and_an_empty_one_is_a_question() {
    for text in ["S#  \n    \n## E\n", "[\n \"S#  \",\n \"    \",\n \"## E\"\n]"] {
        assert_eq!(mazes(text), ["S#  \n    \n## E\n"]);
    }
    let (doubt, _) = question("S#  \n\n## E\n", Topic::Extent);
    assert_eq!(doubt.place, Some(Place::Text { line: 2, column: 1 }));
    assert_eq!(mazes("XXX\nS..\n..E\n"), ["###\nS  \n  E\n"]);
}

#[test]
fn no_route_runs_round_the_outside_by_the_labels() {
    let inside = "# #####\n# #   #\n# # # #\n#   # #\n##### #\n";
    assert_steps(&[
        (&format!(" S\n{inside}     E\n"), Some(14)),
        (&format!(" v\n{inside}     v\n"), Some(12)),
        (
            "        #######\nin ->     #   #\n        # # # #\n        #   #     -> out\n        #######\n",
            Some(12),
        ),
    ]);
}

#[test]
fn ends_in_the_notes_count_if_they_can_mean_only_one_thing() {
    let reading = read("start 1,1 and goal 5,1\n#######\n#     #\n#######");
    assert_eq!(reading.entry.maze.to_string(), "#######\n#S   E#\n#######\n");
    assert_eq!(reading.read_as.start_from, EndSource::Stored);
    let json = r#"{"start": [1, 1], "end": [3, 1], "grid": [[1,1,1,1,1],[1,0,1,0,1],[1,0,1,0,1],[1,0,0,0,1],[1,1,1,1,1]]}"#;
    assert_eq!(question(json, Topic::Ends).1, [Some(2), Some(6)]);
}

#[test]
fn a_case_number_may_be_decorated() {
    let digits = typed(DIGITS, [""; 3]);
    for [first, second] in [["[1]\n", "[2]\n"], ["--- 1 ---\n", "--- 2 ---\n"]] {
        assert_eq!(mazes(&[first, &digits, second, &digits].concat()), [MAZE; 2], "{first}");
    }
}

#[test]
fn figures_and_footers_are_no_rows() {
    assert_eq!(mazes(&(typed(DIGITS, [""; 3]) + "(c) 2020 Bob\n")), [MAZE]);
    assert_eq!(mazes("1\n2 4\n..#.\n....\n0 0\n"), ["S # \n   E\n"]);
    assert_eq!(mazes("4 2\n. .\n. .\n# .\n. .\n"), ["S \n  \n# \n E\n"]);
}

#[test]
fn a_row_may_look_like_a_rule_a_word_or_a_route() {
    assert_eq!(mazes("S.*.\n.*..\n...E\n****\n"), ["S # \n #  \n   E\n####\n"]);
    assert_eq!(mazes("...\n..X\n..X\nXES\n"), ["   \n  #\n  #\n#ES\n"]);
    assert_eq!(mazes(" #\n   SE\n###\n#  ###\n"), [" #    \n   SE \n###   \n#  ###\n"]);
    assert_steps(&[("...#..", None)]);
}

#[test]
fn an_empty_line_in_a_stripped_field_is_never_passed_over() {
    question("E##S\n\n##\n", Topic::Extent);
    question("S#  #\n\n #\n\n#  ##E\n", Topic::Extent);
}

#[test]
fn a_place_in_a_later_grid_of_one_line_counts_from_the_start_of_the_line() {
    let text = r#"é = ["S.#", "..E"]; b = ["S.#", ".SE"]"#;
    let readings = wallhug_formats::read_all(text.as_bytes(), &ReadOptions::default());
    let [Ok(_), Err(Error::Unclear(doubt))] = &*readings else { panic!("{readings:?}") };
    assert_eq!(doubt.place, Some(Place::Text { line: 1, column: 35 }));
}

//! Which symbol is wall.

use wallhug_formats::{ReadOptions, Topic};

use super::*;
use crate::support::read;

#[test]
fn a_rim_of_floor_is_no_border() {
    assert_steps(&[
        ("0 0 0 0 0\n0 S -1 0 0\n0 0 -1 E 0\n0 0 0 0 0", Some(5)),
        ("OOOOO\nOSXOO\nOOXEO\nOOOOO", Some(5)),
        ("00000000\n00001000\n01001010\n00001000\n00100000\n00001010\n00000000", Some(13)),
        ("S**W**\n***W*F\n******\n***W**", Some(8)),
    ]);
}

#[test]
fn a_border_round_a_maze_is_wall_whatever_its_symbol() {
    for [wall, floor] in [["0", "1"], ["2", "1"], ["O", "."], ["a", "c"], ["░", " "], ["-", " "]]
    {
        let reading = read(typed([wall, floor, "S", "E"], [""; 3]));
        assert_eq!(reading.entry.maze.to_string(), MAZE, "{wall}");
        assert_eq!(reading.read_as.wall.as_deref(), Some(wall));
    }
}

#[test]
fn without_a_border_a_path_of_ones_is_a_question() {
    let (doubt, answers) = question("1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1", Topic::Wall);
    assert_eq!(doubt.choices[0].wall.as_deref(), Some("0"));
    assert!(answers.len() == 2 && answers.contains(&Some(6)));
    assert_steps(&[("[[0,0,0],[1,1,0],[1,1,0]]", Some(4))]);
}

#[test]
fn a_separator_is_a_tile_where_it_parts_no_tiles() {
    for [wall, floor] in [["X", ";"], [",", "a"]] {
        let options = ReadOptions { wall: Some(wall.into()), ..ReadOptions::default() };
        let text = typed([wall, floor, "S", "E"], [""; 3]);
        assert_eq!(
            wallhug_formats::read(text.as_bytes(), &options).unwrap().entry.maze.to_string(),
            MAZE
        );
    }
}

#[test]
fn a_small_field_with_few_obstacles_is_no_room() {
    assert_steps(&[
        ("S00000\n000010\n000000\n01000E", Some(8)),
        ("0000000\n0S01000\n00010E0\n0000000", Some(7)),
        ("0 0 0 0\nS -1 -1 0\n0 0 -1 0\n0 0 -1 0\n0 -1 -1 G\n0 0 0 0", Some(8)),
    ]);
}

#[test]
fn a_number_may_have_an_exponent_and_no_point() {
    assert_eq!(mazes(&typed(["1E+00", "0E+00", "S", "E"], ["", ",", ""])), [MAZE]);
}

#[test]
fn a_lone_obstacle_is_no_end() {
    assert_eq!(mazes("0 0 0\n-1 0 0\n0 0 0"), ["S  \n#  \n  E\n"]);
    assert_eq!(mazes("...\nX..\n..."), ["S  \n#  \n  E\n"]);
}

#[test]
fn commas_that_line_up_as_tiles_part_no_fields() {
    assert_eq!(mazes("S,,,,\n,#,,#\n#,,,,\n,,#,E"), ["S    \n #  #\n#    \n  # E\n"]);
}

//! How wide a tile is.

use wallhug_formats::Topic;

use super::*;
use crate::support::read;

#[test]
fn a_tile_is_as_wide_as_it_is_shown() {
    let spellings = [
        ["■", "  ", "S ", "E "],
        ["■", "  ", "★", "●"],
        ["⬛", "  ", "S ", "E "],
        ["🟫", "⬜", "🐭", "🧀"],
        ["＃", "　", "Ｓ", "Ｅ"],
        ["[]", "  ", "S ", "E "],
        ["##", "..", "SS", "EE"],
        ["####", "    ", " S  ", " E  "],
    ];
    for tiles in spellings {
        assert_eq!(mazes(&typed(tiles, [""; 3])), [MAZE], "{tiles:?}");
    }
    assert_eq!(read(typed(spellings[5], [""; 3])).read_as.tile_width, Some(2));
}

#[test]
fn a_few_even_runs_are_a_question() {
    let text = "##########\n##S.....##\n##......##\n####....##\n##E.....##\n##########";
    assert_eq!(question(text, Topic::TileWidth).1, [Some(5), Some(7)]);
    assert_steps(&[("..##\n....\n##..", Some(5))]);
}

#[test]
fn colours_tell_tiles_apart_only_where_nothing_else_does() {
    let spellings = [
        ["\x1b[31m■ ", "\x1b[32m■ ", "\x1b[33m■ ", "\x1b[34m■ "],
        ["\x1b[47m  ", "\x1b[40m  ", "\x1b[42m  ", "\x1b[41m  "],
        ["\x1b[48;5;238m  ", "\x1b[48;2;255;255;255m  ", "\x1b[48;5;35mS ", "\x1b[48;5;27mE "],
        ["\x1b[34m#", " ", "\x1b[1;32mS", "\x1b[31mE"],
    ];
    for tiles in spellings {
        assert_eq!(mazes(&typed(tiles, ["", "", "\x1b[0m"])), [MAZE], "{tiles:?}");
    }
}

#[test]
fn obstacles_in_even_columns_make_no_wide_tiles() {
    assert_steps(&[
        ("S...W\n.....\n....W\n.....\n.....\n....F", Some(9)),
        ("S  X   \n       \n   X   \n   X  E", Some(9)),
        ("S       \n█  █    \n       E", Some(9)),
        ("█████\n█···█\n███·█\n█  ·█\n█████", Some(4)),
    ]);
}

#[test]
fn a_width_that_cannot_fit_is_refused() {
    for width in [0, u32::MAX] {
        let options = ReadOptions { tile_width: Some(width), ..ReadOptions::default() };
        let error = wallhug_formats::read(MAZE.as_bytes(), &options).unwrap_err();
        assert!(error.to_string().contains("no tile of that width"), "{error}");
    }
}

#[test]
fn a_small_room_in_wide_tiles_is_no_question() {
    assert_steps(&[
        ("XXXXXXXXXX\nXX     SXX\nXX      XX\nXX E  XXXX\nXXXXXXXXXX", Some(4)),
        ("⬛⬛⬛⬛⬛\n⬛ S⬛⬛⬛\n⬛⬛    ⬛\n⬛⬛   E⬛\n⬛⬛⬛⬛⬛", None),
    ]);
}

#[test]
fn blanks_are_floor_even_where_every_row_has_as_many_symbols() {
    let row = "# x     #\n".repeat(5);
    assert_steps(&[(&format!("#########\n{row}# x  S E#\n#########"), Some(2))]);
}

//! Ends, drawn routes, obstacles and creatures.

use wallhug_formats::{Place, Topic};

use super::*;

#[test]
fn a_route_in_any_symbol_is_floor() {
    let routes = [
        "#######\n#S#XXX#\n#X#X#X#\n#XXX#E#\n#######",
        "#######\n#S#⋅⋅⋅#\n#⋅#⋅#⋅#\n#⋅⋅⋅#E#\n#######",
        "#######\n#S#>>v#\n#v#^#v#\n#>>^#E#\n#######",
        "#######\n#S#o o#\n# # # #\n#o o#E#\n#######",
    ];
    routes.iter().for_each(|text| assert_eq!(mazes(text), [MAZE], "{text}"));
}

#[test]
fn what_joins_no_ends_is_no_route() {
    assert_steps(&[
        ("#######\n#S.x..#\n#..x..#\n#..x.E#\n#######", None),
        ("#########\n#S......#\n#....XXX#\n#.X..X.E#\n#########", None),
    ]);
    let (doubt, answers) = question("#######\n#S*...#\n#.*.*.#\n#...*E#\n#######", Topic::Wall);
    assert_eq!(
        (doubt.place, answers),
        (Some(Place::Text { line: 2, column: 3 }), vec![Some(6), Some(10)])
    );
}

#[test]
fn a_creature_is_a_question_only_where_it_could_block_the_way() {
    assert_eq!(question("#######\n#S.M.E#\n#######", Topic::Wall).1, [None, Some(4)]);
    assert_eq!(question("#######\n#@.%.>#\n#######", Topic::Wall).1, [None, Some(4)]);
    assert_steps(&[
        ("#######\n#S...E#\n#.M...#\n#######", Some(4)),
        ("#######\n#@.g.>#\n#######", Some(4)),
    ]);
}

#[test]
fn marks_that_go_together_give_the_direction() {
    for [start, goal] in [["e", "x"], ["2", "3"], ["<", ">"], ["I", "O"]] {
        let reversed = MAZE.replace('S', "?").replace('E', "S").replace('?', "E");
        assert_eq!(mazes(&typed(["#", " ", goal, start], [""; 3])), [reversed], "{start}");
    }
    assert_eq!(question("#######\n#S.E.G#\n#######", Topic::Ends).1, [Some(2), Some(4)]);
}

#[test]
fn the_floor_that_a_route_leaves_is_neither_a_route_nor_an_end() {
    let winding = "11111111111\n1xxxxx1xxx1\n11111x1x1x1\n10001xxx1x1\n101111111x1\n1010001xxx1\n1010101x111\n1000100xxx1\n11111111111";
    assert_steps(&[("11111\n1•••1\n111•1\n100•1\n11111", Some(4)), (winding, Some(22))]);
}

use serde_json::json;

use crate::support::*;

const SMALL: &str = "#######\n#G.S..#\n#######\n";
const ROOM: &str = "#######\n#S....#\n#.....#\n#..G..#\n#.....#\n#.....#\n#######\n";
const SEALED: &str = "#####\n#S#G#\n#####\n";

#[test]
fn json_has_the_fields_of_the_contract() {
    let run = Folder::new().pipe(SMALL, "solve --json --path --solver right-hand").exits(0);
    let path = json!([[3, 1], [4, 1], [5, 1], [4, 1], [3, 1], [2, 1], [1, 1]]);
    let expected = json!({
        "source": "-", "width": 7, "height": 3, "unit": "tile", "solver": "right-hand",
        "start": [3, 1], "goals": [[1, 1]], "outcome": "solved", "letters": "RRLLLL", "steps": 6, "cost": 6, "visited": 5,
        "read_as": {"kind": "tile text", "wall": "#", "start_from": "marks", "goals_from": "marks"}, "path": path,
    });
    assert_eq!(run.json(), [expected]);
}

#[test]
fn the_summary_says_how_the_file_was_read() {
    let run = Folder::new().with("a.txt", "+-+ +\n|   |\n+ +-+\n").run("solve a.txt").exits(0);
    let expected = "\
### #
#E.S#
# ###
a.txt: line art, 2x1 cells (5x3 tiles)
start 1,0, goal 0,0, from gaps in the border
bfs: solved in 1 cell (2 tiles); 2 cells visited
";
    assert_eq!(run.out, expected);
}

#[test]
fn one_bad_file_stops_no_other_and_outranks_an_unsolved_one() {
    let folder = Folder::new().with("a", SEALED).with("b", "#####\n#S S#\n#E###").with("c", SMALL);
    folder.run("solve a c").exits(1).says("no route exists");
    let run = folder
        .run("solve a b missing c --json")
        .refuses("b: line 2, column 4: a second start mark");
    assert_eq!(run.field("outcome"), json!(["unreachable", "error", "error", "solved"]));
}

#[test]
fn an_end_in_a_wall_or_outside_is_named() {
    Folder::new().pipe(SEALED, "solve --start 0,0").refuses("tile 0,0 is wall");
    Folder::new().pipe(SEALED, "solve --goal 9,9").refuses("tile 9,9 is outside");
}

#[test]
fn a_hand_that_loops_is_explained() {
    Folder::new().pipe(ROOM, "solve --solver right-hand").exits(1).says("No wall is at hand");
    assert_eq!(
        Folder::new().pipe(ROOM, "solve --solver right-hand --json").field("outcome"),
        json!(["looped"])
    );
}

#[test]
fn the_same_options_give_the_same_maze_in_every_command() {
    let options = "--size 9x5 --algorithm prim --seed 4 --index 2 --braid 0.2 --difficulty hard";
    let maze = wallhug(&format!("generate {options} --solution")).out;
    wallhug(&format!("solve {options}")).says(&maze);
    wallhug(&format!("watch {options} --solver bfs")).says(&maze);
    assert_eq!(wallhug(&format!("solve {options} -o -")).out, maze);
}

#[test]
fn without_a_terminal_the_classic_run_prints_its_walk_and_reads_no_input() {
    let classic = wallhug("--seed 3").exits(0).says("right-hand: solved");
    assert_eq!(classic.out, wallhug("watch --algorithm binary-tree --size 12 --seed 3").out);
    assert_eq!(classic.out.lines().take_while(|line| line.len() == 25).count(), 25);
    assert_eq!(Folder::new().pipe("", "--seed 3").out, classic.out);
}

#[test]
fn a_maze_survives_a_chain_of_conversions_in_place() {
    let folder = Folder::new();
    let original = folder.run("generate --seed 1 --ends contest").out;
    folder.run("generate --seed 1 --ends contest -o maze").exits(0);
    for format in ["ascii", "png", "unicode", "json", "jsonl"] {
        folder.run(&format!("convert maze -o maze --format {format}")).exits(0);
    }
    assert_eq!(folder.run("convert maze").out, original);
}

#[test]
fn a_bad_query_is_reported_in_its_place() {
    let folder =
        Folder::new().with("room", ROOM).with("list", "1 1 5 5\n1 1 0 0\n1 1 2\n5,1,1,1\n");
    let run = folder
        .run("solve room --queries list --json")
        .refuses("list: line 2: tile 0,0 is wall")
        .refuses("line 3");
    assert_eq!(run.field("steps"), json!([8, null, null, 4]));
    folder.run("solve room --queries list").says("5,1 to 1,1: solved in 4 tiles");
}

#[test]
#[cfg(unix)]
fn names_and_symbols_send_no_escape_codes() {
    let folder =
        Folder::new().with("a\x1b[2J", SMALL).with("b", "#####\n#S\x1b\x1b#\n#\x1b E#\n#####");
    let run = folder.run("solve 'a\x1b[2J' b '\x1b[0m'").exits(2);
    assert!(!run.out.contains('\x1b') && !run.err.contains('\x1b'));
}

#[test]
fn part_of_a_result_replaces_no_old_file() {
    let mazes = format!("{SMALL}\n#####\n#S S#\n#E###\n\n{SMALL}");
    let folder = Folder::new().with("all.txt", &mazes);
    for command in ["solve all.txt", "analyze all.txt", "analyze missing", "convert all.txt"] {
        folder.run(&format!("{command} -o all.txt")).exits(2);
        assert_eq!(folder.read("all.txt"), mazes.as_bytes());
    }
    folder.run("solve all.txt -o new.txt").exits(2);
    assert_eq!(folder.run("solve new.txt --json").field("steps"), json!([2, 2]));
}

#[test]
fn what_is_stored_beside_a_maze_stays_true() {
    let folder = Folder::new();
    folder.run("solve --seed 1 --braid 1 --ends contest --solver right-hand -o lost.json").exits(1);
    assert_eq!(folder.run("convert lost.json --format jsonl").field("solution"), json!([null]));
    let moved = folder.run("convert lost.json --goal 0,0 --format jsonl");
    assert_eq!(
        moved.out,
        folder.run("generate --seed 1 --braid 1 --start 0,11 --goal 0,0 --format jsonl").out
    );
    folder.pipe(SEALED, "convert --solution").exits(1);
}

#[test]
fn queries_take_one_maze_from_a_pipe_as_from_a_file() {
    let two = format!("{ROOM}\n\n{ROOM}");
    let folder = Folder::new().with("two", &two).with("list", "1 1 5 5\n");
    for source in ["two", "-"] {
        let command = format!("solve {source} --queries list --json");
        folder.pipe(&two, &command).refuses("choose it with --index");
        assert_eq!(folder.pipe(&two, &format!("{command} --index 1")).field("steps"), json!([8]));
    }
}

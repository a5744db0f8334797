//! The screens, through a real pseudo-terminal.

use vt100::{Color::Idx, Screen};

use crate::{pty::Pty, support::*};

/// So slow that only keys move it.
const STILL: &str = "--seed 1 --tick 3600000";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

fn color_of(screen: &Screen, x: u16, y: u16) -> Option<vt100::Color> {
    screen.cell(y, 2 * x).filter(|cell| cell.contents() == "■").map(vt100::Cell::fgcolor)
}

/// The letters and colours of the board.
fn board(screen: &Screen) -> Vec<String> {
    screen.rows_formatted(0, 50).collect()
}

#[test]
fn the_classic_run_has_the_four_colours_and_walks_by_the_rule() {
    let mut pty = Pty::wallhug(STILL);
    pty.shows("Replay: wallhug --seed 1$")
        .until("the board is whole", |screen| color_of(screen, 24, 23).is_some());
    let maze = wallhug("generate --algorithm binary-tree --seed 1").out;
    for (y, row) in (0..24).zip(maze.lines()) {
        for (x, tile) in (0..).zip(row.chars()) {
            let color = "# SE".find(tile).unwrap() as u8 + 1;
            assert_eq!(color_of(&pty.screen(), x, y), Some(Idx(color)), "{x},{y}");
        }
    }
    let tiles = Folder::new().pipe(&maze, "solve --solver right-hand --json --path").json();
    for (step, tile) in tiles[0]["path"].as_array().unwrap().iter().enumerate().skip(1).take(12) {
        let [x, y] = [0, 1].map(|axis| tile[axis].as_u64().unwrap() as u16);
        pty.press(RIGHT)
            .shows(&format!("steps {step}$"))
            .until("the walker moves", |screen| color_of(screen, x, y) == Some(Idx(3)));
    }
}

#[test]
fn it_plays_to_the_exit_by_itself_and_sends_only_what_changes() {
    let steps = wallhug("solve --algorithm binary-tree --seed 1 --solver right-hand --json").json()
        [0]["steps"]
        .as_u64()
        .unwrap();
    let mut pty = Pty::wallhug("--seed 1 --tick 5");
    pty.shows(&format!("Arrived in {} steps; the", 2 * steps)).shows("route takes 44.");
    let bytes = pty.bytes();
    assert_eq!(bytes.matches("\x1b[2J").count(), 1);
    assert!(bytes.matches('■').count() <= 600 + 6 * steps as usize);
    pty.press("q").shows("Replay: wallhug --seed 1");
    assert!(pty.child.wait().unwrap().success());
}

#[test]
fn the_terminal_is_restored_however_it_ends() {
    for key in ["q", "\x1b", "\x03", "TERM"] {
        let mut pty = Pty::wallhug("--seed 1");
        pty.shows("steps");
        assert!(pty.screen().hide_cursor() && !pty.modes().contains("ICANON"));
        match key {
            "TERM" => {
                drop(Folder::new().shell(&format!("kill {}", pty.child.process_id().unwrap())))
            }
            key => drop(pty.press(key)),
        }
        pty.child.wait().unwrap();
        pty.until("it is restored", |screen| !screen.hide_cursor() && !screen.alternate_screen());
        assert!(pty.modes().contains("ICANON"));
    }
}

#[test]
fn it_carries_on_through_any_size() {
    let mut pty = Pty::wallhug(&format!("watch {STILL}"));
    pty.shows("? help")
        .resize(10, 1)
        .shows("Needs a")
        .resize(20, 6)
        .press(RIGHT)
        .shows("steps 1  ? help");
    pty.resize(200, 60)
        .press(RIGHT)
        .shows("steps 2$")
        .resize(80, 24)
        .press(RIGHT)
        .shows("steps 3$")
        .shows("q quit");
}

#[test]
fn each_control_does_what_the_screen_lists() {
    let mut pty = Pty::wallhug(&format!("watch {STILL}"));
    pty.shows("playing").press(" ").shows("paused").press(" ").shows("playing");
    pty.press("+")
        .shows("1800000 ms a step")
        .press(&RIGHT.repeat(3))
        .shows("steps 3$")
        .shows("--seed 1$");
    let third = board(&pty.screen());
    pty.press(&RIGHT.repeat(40)).shows("steps 43$").press(&LEFT.repeat(40)).shows("steps 3$");
    pty.until("the picture is as it was", |screen| board(screen) == third);
    pty.press(END).shows("Arrived in").press(HOME).shows("steps 0$");
    pty.press("?").shows("this help").press("x").shows("steps 0$");
    pty.press("s").shows("left-hand$").press("n").shows("--index 1");
    pty.press(END)
        .shows("finished")
        .press(&"+".repeat(21))
        .press("r")
        .shows("steps 0$")
        .shows("paused, 1165 steps/s");
    pty.press("-").shows("1.7 ms a step");
}

#[test]
fn a_hand_that_loops_lights_its_wall_and_explains_without_colour() {
    let mut pty = Pty::shell(
        "NO_COLOR=1 exec wallhug watch --braid 1 --ends contest --seed 1 --tick 0",
        120,
        30,
    );
    pty.shows("Looped. The right hand is on the outer wall").shows(&"@".repeat(50));
    pty.press("i").shows("pieces of wall").shows("aa");
    assert!(!pty.bytes().contains(";5;") && pty.bytes().is_ascii());
    pty.press("q");
    assert_eq!(pty.child.wait().unwrap().exit_code(), 1);
}

#[test]
fn a_race_ends_with_a_table() {
    let maze = "#######\n#G.S..#\n#######\n";
    let mut pty = Pty::shell(
        &format!("printf '{maze}' | wallhug watch --solver right-hand,bfs,astar --tick 0"),
        80,
        24,
    );
    pty.shows("right-hand           6        5       6  arrived")
        .shows("astar                3        3       2  arrived");
    pty.resize(20, 6).shows("Boards need");
}

#[test]
fn every_generator_builds_the_maze_that_is_then_solved() {
    for algorithm in wallhug_core::Algorithm::ALL {
        let options = format!("--size 5 --algorithm {algorithm}");
        let mut pty =
            Pty::wallhug(&format!("watch {options} {STILL} --build --style ascii --solver bfs"));
        pty.shows("building")
            .resize(80, 12)
            .shows(&format!("building: {algorithm}"))
            .press(RIGHT)
            .shows("steps 1$")
            .press(END)
            .shows("Found a route");
        let solved = wallhug(&format!("generate {options} --seed 1 --solution")).out;
        let tiles = |row: String| {
            row.chars()
                .step_by(2)
                .map(|tile| {
                    if "#SE".contains(tile) {
                        tile
                    } else if tile == '*' {
                        '.'
                    } else {
                        ' '
                    }
                })
                .collect::<String>()
        };
        pty.until("it is that maze", |screen| {
            screen.rows(0, 22).take(11).map(tiles).eq(solved.lines())
        });
    }
}

#[test]
fn a_player_is_measured_against_the_route_and_the_hand() {
    let maze = "#########\n#G..S...#\n#########\n";
    let mut pty =
        Pty::shell(&format!("printf '{maze}' | wallhug play --fog --style ascii"), 120, 24);
    pty.shows("~~").press("f").until("the fog lifts", |screen| !screen.contents().contains('~'));
    pty.press("w")
        .shows("That is wall.")
        .press("d ")
        .until("the hint", |screen| screen.contents().replace(' ', "").contains("E***>>"))
        .press("ah")
        .press(LEFT)
        .press(LEFT);
    pty.shows("You arrived in 5 steps, with 1 hint.")
        .shows("route takes 3, and the right hand")
        .shows("takes 9.$");
}

#[test]
fn a_judged_run_shows_the_programs_own_drawing_and_rewinds() {
    let mouse =
        "echo setText 0 0 abc; echo setColor 0 0 r; echo turnRight; read x; echo setWall 0 0 w";
    let mut pty = Pty::wallhug(&format!(
        "judge --size 3 --seed 1 --watch -- sh -c '{mouse}; echo moveForward; read x'"
    ));
    pty.shows("Not solved").shows("abc");
    let is_red = |row, column| pty.screen().cell(row, column).unwrap().bgcolor() == Idx(160);
    assert!((0..24).any(|row| (0..80).any(|column| is_red(row, column))));
    pty.press(HOME)
        .until("the text is gone", |screen| screen.rows(0, 14).all(|row| !row.contains("abc")));
}

#[test]
fn a_search_shows_its_workings_and_a_small_maze_grows_to_hold_them() {
    let maze = "+--+--+--+\\n|S      G|\\n+--+--+--+\\n";
    let command = format!("printf '{maze}' | wallhug watch - --solver astar --tick 3600000");
    let mut pty = Pty::shell(&command, 120, 30);
    pty.shows("steps 0$")
        .press(RIGHT)
        .shows("open list of 1, next first:")
        .shows("3,1     g 2 h 2 f 4")
        .shows("2+2");
    pty.resize(37, 12)
        .shows("steps 1 ")
        .until("the sum has no room", |screen| !screen.contents().contains("2+2"));
}

#[test]
fn every_shape_is_built_and_walked() {
    for shape in wallhug_core::Shape::ALL {
        let options = format!("--shape {shape} --size 5 --seed 1");
        let moves =
            wallhug(&format!("solve {options} --solver right-hand --json")).json()[0]["steps"]
                .as_u64()
                .unwrap();
        let steps = if shape.name() == "square" { 2 * moves } else { moves };
        Pty::wallhug(&format!("watch {options} --build --tick 1"))
            .shows(&format!("Arrived in {steps} steps"));
    }
}

#[test]
fn a_long_job_shows_a_progress_bar() {
    Pty::wallhug("analyze --size 200 --count 100000000").shows("analysing [").press("\x03");
}

#[test]
fn a_judged_run_is_shown_in_the_units_of_its_verdict_with_the_keys_that_work() {
    let maze = "+---+---+\\n|     G |\\n+   +---+\\n| S |   |\\n+---+---+\\n";
    let mouse = "setText 1 0 1234\\nmoveForwardHalf\\nturnRight45\\nmoveForwardHalf\\n";
    let mut pty = Pty::shell(
        &format!("printf '{maze}' | wallhug judge - --watch -- printf '{mouse}'"),
        120,
        30,
    );
    pty.shows("Solved in 2 cell moves, with")
        .shows("half steps 2$")
        .shows("in cell 1,0$")
        .shows("1234");
    pty.shows("q quit");
    assert!(!pty.screen().contents().contains("new maze"));
    pty.press("?").shows("half step is");
    assert!(!pty.screen().contents().contains("next solver"));
}

#[test]
fn a_dumb_terminal_gets_no_escape_codes() {
    let mut pty = Pty::shell("TERM=dumb wallhug judge --seed 1 --watch -- sleep 1.5", 80, 24);
    pty.shows("Solved 0 of 1");
    assert!(!pty.bytes().contains('\x1b'));
}

#[test]
fn a_style_that_is_named_beats_no_color() {
    for (arguments, has_color) in
        [("watch --style blocks", true), ("play --style half", true), ("", false)]
    {
        let mut pty = Pty::shell(&format!("NO_COLOR=1 wallhug {arguments} --seed 1"), 80, 24);
        pty.shows("q quit");
        assert_eq!(
            pty.bytes().contains(";5;") || pty.bytes().contains('■'),
            has_color,
            "{arguments}"
        );
    }
}

#[test]
fn a_stopped_job_gives_the_terminal_back_and_takes_it_again() {
    let folder = Folder::new();
    let pid = folder.path("pid").display().to_string();
    let job = format!("sh -c \"echo \\$\\$ > {pid}; exec wallhug watch {STILL}\"");
    for is_key in [true, false] {
        let mut pty = Pty::shell(&format!("set -m; {job}; echo it stopped; read line; fg"), 80, 24);
        pty.shows("steps 0$").press(RIGHT).shows("steps 1$").shows("--seed 1$");
        let before = board(&pty.screen());
        match is_key {
            true => drop(pty.press("\x1a")),
            false => drop(folder.shell("kill -TSTP $(cat pid)").exits(0)),
        }
        pty.shows("it stopped");
        assert!(!pty.screen().alternate_screen() && !pty.screen().hide_cursor());
        assert!(pty.modes().contains("ICANON"));
        pty.press("\n").until("it is drawn again", |screen| board(screen) == before);
        pty.press(RIGHT).shows("steps 2$").press("q");
        assert!(pty.child.wait().unwrap().success());
    }
}

#[test]
fn ctrl_z_does_not_stop_a_job_that_no_shell_could_continue() {
    Pty::wallhug(&format!("watch {STILL}"))
        .shows("steps 0$")
        .press("\x1a")
        .press(RIGHT)
        .shows("steps 1$");
}

#[test]
fn a_judged_run_shows_the_commands_so_far_and_the_log() {
    let mouse = "echo thinking >&2; echo wallLeft; read x; echo turnLeft; read x; echo turnRight; read x; echo mazeWidth; read x";
    let mut pty =
        Pty::shell(&format!("wallhug judge --size 3 --seed 1 --watch -- sh -c '{mouse}'"), 120, 40);
    pty.shows("Not solved").shows("mazeWidth: 3").shows("  thinking").press(HOME);
    pty.until("later commands are gone", |screen| !screen.contents().contains("turnLeft: ack"))
        .shows("wallLeft: true");
}

#[test]
fn an_answer_is_replayed_up_to_its_wrong_move() {
    let mut pty =
        Pty::shell("echo RLL | wallhug check --size 3x1 --seed 1 --answer - --watch", 120, 24);
    pty.shows("your answer").shows("illegal: move 3, from 0,0, leaves").shows("steps 4$");
}

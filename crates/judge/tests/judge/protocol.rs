//! The protocol, on a maze small enough to follow by hand.

use wallhug_core::{Layout, Maze, Shape};
use wallhug_judge::{Command, Mouse, Reply};

/// ```text
/// +---+---+---+
/// |         G |
/// +   +---+   +
/// |   |   |   |
/// +   +---+   +
/// | S         |
/// +---+---+---+
/// ```
fn ring() -> Mouse {
    let mut maze = Maze::walled(Layout::new(Shape::Square, 3, 3).unwrap());
    let cells = [(0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2)];
    cells.windows(2).for_each(|pair| maze.open(pair[0].into(), pair[1].into()).unwrap());
    maze.set_start((0, 2)).unwrap();
    maze.set_goals([(2, 0)]).unwrap();
    Mouse::new(maze).unwrap()
}

/// Each line is a command, `->`, and its reply.
fn converse(script: &str) -> Mouse {
    let mut mouse = ring();
    for (line, expected) in script.lines().filter_map(|line| line.split_once("->")) {
        let reply = Command::parse(line.trim()).and_then(|command| mouse.obey(&command));
        assert_eq!(
            reply.map(|reply| reply.to_string()).unwrap_or_default(),
            expected.trim(),
            "{line}"
        );
    }
    mouse
}

#[test]
fn sensors_count_half_steps() {
    converse(
        "mazeWidth -> 3
         wallFront 4 -> false
         wallFront 5 -> true
         wallFront 2147483647 -> true
         wallLeft -3 -> true
         wallRight many -> false
         wallFrontRight -> true",
    );
}

#[test]
fn a_line_that_is_no_command_gets_no_reply() {
    converse(
        "moveFoward ->
         MOVEFORWARD ->
         turnLeft 2 ->
         getStat speed ->
         setText 0 0 hello there ->
         setWall 9 9 n ->",
    );
}

#[test]
fn every_colour_of_mms_is_a_command() {
    for letter in "kbacgorwyBCAGORVY".chars() {
        assert!(Command::parse(&format!("setColor 0 0 {letter}")).is_some(), "{letter}");
    }
}

#[test]
fn a_crash_charges_all_or_nothing() {
    let mouse = converse(
        "moveForward 0 -> crash
         getStat total-distance -> 0
         moveForward 5 -> crash
         getStat total-distance -> 10
         getStat total-effective-distance -> 6
         moveForward -> crash
         getStat total-distance -> 10",
    );
    assert_eq!((mouse.cell(), mouse.moves(), mouse.crashes()), ((0, 0).into(), 2, 3));
}

#[test]
fn a_diagonal_run_scores_and_a_reset_costs() {
    let run = "moveForwardHalf 3 -> ack
               turnRight45 -> ack
               moveForwardHalf -> ack
               turnRight45 -> ack
               moveForwardHalf 3 -> ack";
    let mouse = converse(&format!(
        "getStat best-run-turns -> -1
         getStat score -> 2000
         {run}
         getStat best-run-effective-distance -> 6
         getStat score -> 8.8
         ackReset -> ack
         {run}
         getStat current-run-effective-distance -> 21
         getStat score -> 11.1"
    ));
    assert_eq!(mouse.arrival(), Some(4));
}

#[test]
fn figures_have_six_significant_digits() {
    let texts = [0.5, 123456.5, 999999.5, 1234567.0, 2e9]
        .map(|value| Reply::Figure(Some(value)).to_string());
    assert_eq!(texts, ["0.5", "123456", "1e+06", "1.23457e+06", "2e+09"]);
}

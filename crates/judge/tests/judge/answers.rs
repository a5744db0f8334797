//! Answers as people, programs and language models write them.

use wallhug_core::{Bitmap, Maze, Position, Recipe, Shape};
use wallhug_judge::{Checked, Checker, Expect, Order, Outcome};

/// A tile map, with `/` between its rows.
pub fn map(text: &str) -> Maze {
    let rows: Vec<_> = text.split('/').map(str::as_bytes).collect();
    let symbol = |at: Position| rows[at.y as usize][at.x as usize];
    let floor = Bitmap::from_fn(rows[0].len() as u32, rows.len() as u32, |at| symbol(at) != b'#');
    let mut maze = Maze::from_floor(floor.unwrap()).unwrap();
    let find = |mark| maze.cells().find(|&at| symbol(at) == mark).unwrap();
    let (start, goal) = (find(b'S'), find(b'E'));
    maze.set_start(start).and_then(|()| maze.set_goals([goal])).unwrap();
    maze
}

const BEND: &str = "######/#S...#/#.##.#/#.##E#/######";

fn check(maze: &str, answer: &str) -> Checked {
    Checker::default().check(&map(maze), answer)
}

#[test]
fn an_answer_is_found_among_other_text() {
    for answer in [
        "\u{feff}My answer\r\n\r\nRRRDD\r\n\r\n",
        "RRR\nDD",
        "r R r\td,D",
        "eeess",
        "['R', 'R', 'R', 'D', 'D']",
        "right-right-right-down-down",
        "Let's see:\nEEESS",
        "We start at S and go right. It's a bend.\nThe path is **RRRDD**, which takes 5 steps.\nThat's right!",
        "First I tried DD. That is a dead end, so:\n\n```\nRRRDD\n```\nIt avoids (1,2), (1,3) and (2,2).",
        "Try down, down, right: a wall.\nFinal answer: right, right, right, then down and down. Also DDU is legal.",
        "<answer>\nRRRDD\n</answer>\nDD",
        "$\\boxed{\\text{RRRDD}}$",
        "1. Right\n2. Right\n3. Right (to the corner)\n4. Down\n5. Down\nRight hand rule used",
        "Step 1: move right to (2,1)\nStep 2: move right to (3,1)\nStep 3: move right to (4,1)\n\nStep 4: move down to (4,2)\nStep 5: move down to (4,3)",
        "Size: 5 6\nStart: (1,1)\nGoal: (4,3)\n1 1\n2 1\n3 1\n4 1\n4 2\n4 3\nSteps: 5\nFinal position: (4,3)\nTime: 0.01 s\nErrors: none",
        "2;1\n3;1\n4;1\n4;2\n4;3",
        "\"2\",\"1\"\n\"3\",\"1\"\n\"4\",\"1\"\n\"4\",\"2\"\n\"4\",\"3\"",
        "2.0,1.0\n3.0,1.0\n4.0,1.0\n4.000e+00 2.000e+00\n4E+00,3",
        "5\n2 1\n3 1\n4 1\n4 2\n4 3",
        "player at 1,1\nplayer at 1,1\nplayer at 2,1\nplayer at 3,1\nplayer at 4,1\nplayer at 4,1\nplayer at 4,2\nplayer at 4,3",
        "(1,1)-(2,1)-(3,1) -> (4,1) → (4,2); (4,3)",
        "x,y\n1,1\n2,1\n3,1\n4,1\n4,2\n4,3",
        "(1,1) right (2,1) right (3,1) right (4,1) down (4,2) down (4,3)",
        r#"[{"x":2,"y":1},{"x":3,"y":1},{"x":4,"y":1},{"x":4,"y":2},{"x":4,"y":3}]"#,
        "[\n [\n  2,\n  1\n ],\n [\n  3,\n  1\n ],\n [\n  4,\n  1\n ],\n [\n  4,\n  2\n ],\n [\n  4,\n  3\n ]\n]",
        r#"{"id":7,"text":"Not DD.\nRRRDD"}"#,
        "The path from S to E is: RRRDD",
        "Answer: The path from (1,1) to (4,3) is RRRDD.",
        "Path from start (1,1) to (4,3):\n(2,1), (3,1), (4,1), (4,2), (4,3)",
        "S(1,1) -> (2,1) -> (3,1) -> (4,1) -> (4,2) -> E(4,3)",
        r#"{"said":"R\nR\nR\nD\nD"}"#,
        r#"{"said":"R \u2192 R \u2192 R \u2192 D \u2192 D"}"#,
        r########"{"said":"######\n#S***#\n#.##*#\n#.##E#\n######"}"########,
        "looking...\nR\nlooking...\nR\nlooking...\nR\ndead end\nD\nD",
        "at 1,1\nturning right\nat 2,1\nat 3,1\nat 4,1\nturning right\nat 4,2\nat 4,3",
        "D\nD\nThat fails, so again:\nR\nR\nR\nD\nD",
        "The path is RRRDD. There is no path shorter than this.",
        "RRRDD\nNone",
        "Answer: RRRDD (R=right, D=down)",
        "Right, right, right, down, down. Right at the exit!",
        "<think>Answer: DD? No.</think>\nRRRDD",
        "I go right, then down.\n######\n\n#S\x1b[1m***\x1b[0m#\n\n#.##*#\n\n#.##E#\n\n######",
        "['#', '#', '#', '#', '#', '#']\n['#', 'S', '*', '*', '*', '#']\n['#', '.', '#', '#', '*', '#']\n['#', '.', '#', '#', 'E', '#']\n['#', '#', '#', '#', '#', '#']",
        "\x1b[32mRRRDD\x1b[0m",
        "5 6\n######\n#S...#\n#.##.#\n#.##E#\n######\nRRRDD\n######\n#S...#\n#.##.#\n#.##E#\n######",
        "Found it:\n  ######\n  #S***#\n  #x##*#\n  #x##E#\n  ######\nin 5 steps",
        "1, 1, 1, 1, 1, 1\n1, 2, 2, 2, 2, 1\n1, 0, 1, 1, 2, 1\n1, 0, 1, 1, 2, 1\n1, 1, 1, 1, 1, 1",
        "████████████\n██S . . . ██\n██  ████. ██\n██  ████E ██\n████████████",
    ] {
        let checked = check(BEND, answer);
        assert_eq!(
            (checked.outcome, checked.steps),
            (Outcome::Solved, Some(5)),
            "{answer}\n{:?}",
            checked.cause
        );
    }
    let utf16: Vec<_> = "\u{feff}RRRDD\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Checker::default().check(&map(BEND), utf16).outcome, Outcome::Solved);
}

#[test]
fn the_last_word_counts_and_not_a_lucky_guess() {
    assert_eq!(check(BEND, "Maybe RRRDD.\nAnswer: DDRRR").outcome, Outcome::Illegal);
    assert_eq!(check(BEND, "RRRDD\n\nRRDDR").outcome, Outcome::Illegal);
    for text in [
        "",
        "I can't see a way, sorry. That's not right",
        "right 3, down 2",
        "I cannot find the path from S to E.",
        "I cannot answer: impossible to parse",
        "down, forward, right, right, right, down, down",
        &BEND.replace('/', "\n"),
    ] {
        assert_eq!(check(BEND, text).outcome, Outcome::Error, "{text}");
    }
}

#[test]
fn none_is_right_only_without_a_route() {
    for answer in [
        "none",
        "None.",
        "There is no valid path from S to E.",
        "RL\nNo path found",
        "It looks hard. Answer: none",
        "The maze is unsolvable, sadly",
    ] {
        assert_eq!(check("S.#E", answer).outcome, Outcome::Unreachable, "{answer}");
        assert_eq!(check("S..E", answer).outcome, Outcome::Unsolved, "{answer}");
    }
    assert_eq!(check("S.#E", "R").outcome, Outcome::Unsolved);
}

#[test]
fn a_cause_says_what_a_tutor_would() {
    for (answer, cause) in [
        ("RD", "move 2, from 2,1, enters a wall"),
        ("1,1 2,1 4,1", "move 2, from 2,1, jumps to 4,1"),
        ("RRRD", "it stops at 4,2 after 4 steps, 1 step short of the goal"),
        ("RRRDDU", "it reaches the goal with move 5, but goes on and ends at 4,2"),
        ("DDDRR", "it would arrive with x and y swapped"),
        ("RRRUU", "y counts from the top"),
        ("4,3 4,2 4,1 3,1 2,1 1,1", "from the goal to the start"),
        ("2,2 3,2 4,2 5,2 5,3 5,4", "they count from 0"),
        ("######\n#S** #\n# #**#\n# ##E#\n######", "move 3, from 3,1, enters a wall"),
        ("######\n#S* *#\n# ##*#\n# ##E#\n######", "move 2, from 2,1, jumps to 4,1"),
    ] {
        let checked = check(BEND, answer);
        assert!(
            checked.cause.as_ref().is_some_and(|it| it.text.contains(cause)),
            "{answer}: {:?}",
            checked.cause
        );
    }
    assert_eq!(check("S.E", "0,0 -1,0").cause.unwrap().text, "move 1, from 0,0, leaves the maze");
    let cause = |expect, answer| {
        Checker { expect, ..Checker::default() }.check(&map(BEND), answer).cause.unwrap().text
    };
    assert_eq!(cause(Expect::Shortest, "DURRRDD"), "arrives in 7 steps, and 5 would do");
    assert_eq!(
        cause(Expect::Shortest, "######\n#S***#\n#*##*#\n#.##E#\n######"),
        "arrives in 7 steps, and 5 would do"
    );
    assert!(cause(Expect::RightHand, "RRRL").starts_with(
        "at move 4 the right was open, so the rule turns right, but the answer turns back"
    ));
    let corridor = Recipe::new(3, 1).generate().unwrap();
    assert!(
        Checker::default()
            .check(&corridor, "RRRR")
            .cause
            .unwrap()
            .text
            .ends_with("this maze counts in cells")
    );
}

#[test]
fn positions_are_read_in_the_order_that_gets_further() {
    let rows_first = "1 1\n1 2\n1 3\n1 4\n2 4\n3 4";
    let checked = check(BEND, rows_first);
    assert_eq!((checked.outcome, checked.order), (Outcome::Solved, Some(Order::Yx)));
    let forced =
        Checker { order: Some(Order::Xy), ..Checker::default() }.check(&map(BEND), rows_first);
    assert_eq!((forced.outcome, forced.step), (Outcome::Illegal, Some(3)));
    let hex = Recipe::new(3, 3).shape(Shape::Hex).generate().unwrap();
    assert_eq!(Checker::default().check(&hex, "RRDD").outcome, Outcome::Error);
}

#[test]
fn an_answer_that_is_too_long_still_gets_its_first_fault() {
    let checker = Checker { max_moves: Some(1000), ..Checker::default() };
    let flood =
        |start: &str| checker.check(&map(BEND), start.to_owned() + &"R\nL\n".repeat(1 << 21));
    assert_eq!(flood("").cause.unwrap().text, "it does not stop, and repeats a circuit of 2 moves");
    assert_eq!(flood("R\nU\n").step, Some(2));
}

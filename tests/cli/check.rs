//! Grading answers.

use serde_json::json;

use crate::support::*;

const BEND: &str = "######\n#S...#\n#.##.#\n#.##E#\n######\n";

fn folder() -> Folder {
    Folder::new().with("maze.txt", BEND)
}

#[test]
fn a_wrong_answer_is_drawn_up_to_its_first_wrong_move() {
    let run = folder().pipe("RRD", "check maze.txt --answer -").exits(1);
    run.says("#S.. #\n# #! #\n").says("illegal: move 3, from 3,1, enters a wall");
    let line = &folder().pipe("RRD", "check maze.txt --answer - --json").json()[0];
    let fields = ["outcome", "steps", "shortest", "step"].map(|key| &line[key]);
    assert_eq!(json!(fields), json!(["illegal", 3, 5, 3]));
    folder().pipe("RRRDD", "check maze.txt --answer - --expect shortest").exits(0);
    folder().pipe("no idea", "check maze.txt --answer -").refuses("holds no moves");
}

#[test]
fn whatever_solve_prints_is_taken_back() {
    let folder = Folder::new();
    for maze in ["--size 7x4 --seed 1", "--size 9 --seed 2 --braid 1 --ends contest"] {
        for form in ["", "--path", "--path --json", "--format ascii", "--format unicode"] {
            let answer = folder.run(&format!("solve {maze} {form}")).out;
            folder.pipe(&answer, &format!("check {maze} --answer - --expect shortest")).exits(0);
        }
    }
    for shape in ["square", "hex", "triangle", "circle"] {
        let maze = format!("--shape {shape} --size 6 --seed 1");
        let walk = &folder.run(&format!("solve {maze} --solver left-hand --path --json")).json()[0];
        assert_eq!(walk["letters"].is_string(), shape == "square");
        for answer in [&walk["path"], &walk["letters"]].into_iter().filter(|it| !it.is_null()) {
            folder
                .pipe(&answer.to_string(), &format!("check {maze} --answer - --expect left-hand"))
                .exits(0);
        }
    }
}

#[test]
fn several_mazes_take_an_answer_a_line() {
    let folder = Folder::new().with("mazes.txt", &[BEND, "#####\n#S#E#\n#####\n", BEND].join("\n"));
    let outcomes =
        |answers| folder.pipe(answers, "check mazes.txt --answer - --json").field("outcome");
    for answers in ["RRRDD\nnone\nDDR", "\u{feff}Answers\r\n\r\nRRRDD\r\n\r\nnone\r\nDDR\r\n\r\n"] {
        assert_eq!(outcomes(answers), json!(["solved", "unreachable", "illegal"]));
    }
    assert_eq!(outcomes("RRRDD\n\nRRRDD\n"), json!(["solved", "error", "solved"]));
    folder.pipe("RRRDD\nnone\n", "check mazes.txt --answer -").refuses("2 answers for the 3 mazes");
    folder.pipe("R\nR\nR\nR\n", "check mazes.txt --answer -").refuses("more answers than");
    folder.pipe("```\nRRRDD\nnone\nDD\n```", "check mazes.txt --index 0 --answer -").exits(0);
    folder.pipe("R\nR\nR", "check mazes.txt --index 0 --answer -").says("after 3 steps");
    folder.pipe("none", "check mazes.txt --index 1 --answer -").exits(0);

    let mazes = "--size 4 --seed 1 --count 600";
    folder.run(&format!("generate {mazes} -o set.jsonl")).exits(0);
    let solved = folder.run("solve set.jsonl --path --json").out;
    folder.pipe(&solved, &format!("check {mazes} --answer -")).exits(0).says("Passed 600 of 600");
}

#[test]
#[cfg(target_os = "linux")]
fn an_endless_answer_gets_a_verdict_in_bounded_memory() {
    let check = |answer, maze| {
        folder().shell(&format!("ulimit -v 600000; {answer} | wallhug check {maze} --answer -"))
    };
    check("yes RL", "maze.txt").exits(1).says("repeats a circuit of 2 moves");
    check("yes 2,1 1,1 | tr '\\n' ' '", "maze.txt").exits(1).says("does not stop");
    check("cat /dev/zero", "maze.txt").refuses("holds no moves");
    check("yes ''", "maze.txt").refuses("empty");
    check("yes RD", "--seed 1 --count 5 --threads 1").refuses("more answers");
}

#[test]
fn an_answer_is_saved_as_a_picture_or_an_animation_but_never_over_an_input() {
    let folder = folder().with("answer.txt", "RRD");
    for name in ["a.png", "a.gif"] {
        folder.run(&format!("check maze.txt --answer answer.txt -o {name}")).exits(1);
        assert!(image::load_from_memory(&folder.read(name)).unwrap().width() > 6);
    }
    for name in ["maze.txt", "answer.txt"] {
        folder.run(&format!("check maze.txt --answer answer.txt -o {name}")).refuses("is an input");
    }
    folder.run("check maze.txt --answer answer.txt -o a.json").refuses("not as json");
    folder.run("check --size 5 --answer answer.txt").refuses("without --seed");
}

//! Programs that behave and programs that do not, written for the shell.

use serde_json::json;

use crate::{pty::eventually, support::*};

const CORRIDOR: &str = "+---+\n| G |\n+   +\n|   |\n+   +\n| S |\n+---+\n";
const ASK: &str = "ask() { echo \"$1\"; read reply; }";
const RIGHT_HAND: &str = "while :; do
    ask wallRight; [ $reply = false ] && ask turnRight
    while ask wallFront; [ $reply = true ]; do ask turnLeft; done
    ask moveForward
done";

fn with_mouse(script: &str) -> Folder {
    Folder::new().with("maze.txt", CORRIDOR).with("mouse.sh", &format!("{ASK}\n{script}\n"))
}

#[test]
fn a_wall_follower_takes_the_steps_that_analyze_gives_in_input_order() {
    let options = "--size 5 --seed 1 --braid 1 --count 30 --json";
    let judged =
        with_mouse(RIGHT_HAND).run(&format!("judge {options} --threads 3 -- sh mouse.sh")).exits(1);
    let analyzed = wallhug(&format!("analyze {options} --ends contest"));
    assert_eq!(judged.field("steps"), analyzed.field("right_hand"));
    assert_eq!(judged.field("shortest"), analyzed.field("steps"));
    for (run, figures) in
        judged.json().iter().zip(analyzed.json()).filter(|(run, _)| run["steps"].is_null())
    {
        let cause =
            format!("it repeats a circuit of {} moves", figures["explanations"][0]["circuit"]);
        assert_eq!((&run["outcome"], &run["cause"]), (&json!("move-limit"), &json!(cause)));
    }
}

#[test]
fn the_report_gives_the_smallest_failure_first_with_a_command_that_replays_it() {
    let folder = with_mouse("ask 'moveForward 2'; echo 'out of ideas' >&2; exit 1")
        .with("all/a long.txt", &CORRIDOR.replace("|   |\n", "|   |\n+   +\n|   |\n+   +\n|   |\n"))
        .with("all/b.txt", &CORRIDOR.replace("|   |\n", "|   |\n+   +\n|   |\n"))
        .with("all/c.txt", CORRIDOR)
        .with("all/d.txt", &CORRIDOR.replace("+   +", "+---+"))
        .with("all/README.md", "Four mazes.");
    let run =
        folder.run("judge all -- sh mouse.sh").exits(1).says("Solved 1 of 3 mazes with a route.");
    let run =
        run.says("it exited with code 1, and this is the end of its log:\n    | out of ideas");
    let replays: Vec<_> =
        run.out.lines().filter_map(|line| line.trim().strip_prefix("wallhug ")).collect();
    assert_eq!(
        replays,
        ["judge all/b.txt --watch -- sh mouse.sh", "judge 'all/a long.txt' --watch -- sh mouse.sh"]
    );
    folder.run(replays[1]).exits(1).says("it exited with code 1");
    folder.run("judge all/c.txt all/d.txt -- sh mouse.sh").exits(0);
    folder.run("judge all/d.txt -- sh mouse.sh").exits(1);
}

#[test]
fn until_exit_scores_the_best_run_and_an_arrival_outlasts_a_limit() {
    let folder = with_mouse("ask moveForward; ask moveForward; ask turnLeft; ask turnLeft; ask 'moveForward 2'
        ask turnLeft; ask turnLeft; ask 'moveForward 2'; echo $WALLHUG_START $WALLHUG_GOALS >&2; sleep 60");
    let line = &folder
        .run("judge maze.txt --json --until exit --timeout 1 -- sh mouse.sh")
        .exits(0)
        .json()[0];
    assert_eq!(
        ["steps", "turns", "score", "log"].map(|key| &line[key]),
        [&json!(2), &json!(4), &json!(4.4), &json!(["0,0 0,2"])]
    );
    assert_eq!(
        folder.run("judge maze.txt --json --max-moves 1 -- sh mouse.sh").field("outcome"),
        json!(["move-limit"])
    );
    folder.run("judge maze.txt --max-moves 2 -- sh mouse.sh").exits(0);
}

#[test]
fn each_misbehaviour_gets_its_verdict_and_cause() {
    let cases = [
        ("ask moveFoward", "timeout", "it went silent after `moveFoward`, which is no command"),
        ("ask turnLeft; ask moveForward", "unsolved", "it drove into a wall at 0,2"),
        (
            "ask turnLeft; while :; do ask moveForward; done",
            "timeout",
            "it drove into a wall at 0,2",
        ),
        ("yes wallFront", "timeout", "it does not read the replies"),
        ("yes debugging", "timeout", "it keeps printing lines such as `debugging`"),
        ("yes >&2", "timeout", "it sent no command"),
        ("cat /dev/zero", "timeout", "it prints a line without end"),
        (
            "printf '\\377\\033[2J\\n'; printf '\\033]0;x\\007\\302\\233' >&2; read x",
            "timeout",
            "which is no command",
        ),
        ("kill -KILL $$", "unsolved", "signal 9"),
        ("exec <&- >&- 2>&-; sleep 60", "timeout", "it sent no command"),
        ("sleep 60 & exit 3", "unsolved", "it exited with code 3"),
    ];
    for (script, outcome, cause) in cases {
        let run = with_mouse(script)
            .shell("ulimit -v 1000000; wallhug judge maze.txt --timeout 0.9 -- sh mouse.sh");
        let run = run.exits(1).says(&format!("cells): {outcome}\n")).says(cause);
        assert!(
            run.out.len() < 3000 && !run.out.contains(|c: char| c.is_control() && c != '\n'),
            "{script}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind_after_the_end_or_a_signal() {
    let script = "sleep 600 & a=$!; setsid sleep 600 & b=$!; setsid sleep 600 >&- 2>&- & echo $$ $a $b $! > tmp
        mv tmp pids; sleep 600";
    for signal in [None, Some("INT"), Some("TERM")] {
        let folder = with_mouse(script);
        let timeout = if signal.is_some() { "600" } else { "1" };
        let arguments = ["judge", "maze.txt", "--timeout", timeout, "--", "sh", "mouse.sh"];
        let mut judge = folder
            .command(WALLHUG)
            .args(arguments)
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        eventually("the program starts", || folder.path("pids").exists());
        signal.map(|signal| folder.shell(&format!("kill -{signal} {}", judge.id())));
        judge.wait().unwrap();
        for pid in String::from_utf8(folder.read("pids")).unwrap().split_whitespace() {
            let state = || std::fs::read_to_string(format!("/proc/{pid}/stat"));
            eventually("each process is gone", || {
                state().map_or(true, |state| state.contains(") Z"))
            });
        }
    }
}

#[test]
fn what_cannot_be_judged_says_why() {
    let folder = with_mouse("")
        .with("top.txt", "+---+---+\n| S   G |\n+   +---+\n|       |\n+---+---+")
        .with("room.txt", "S..\n..E");
    folder.run("judge -- sh mouse.sh").refuses("name maze files");
    folder.run("judge top.txt -- sh mouse.sh").refuses("bottom left");
    folder.run("judge top.txt --start 0,0 -- sh mouse.sh").exits(1);
    folder
        .shell("wallhug generate --seed 1 | wallhug judge - --ends random --seed 2 -- true")
        .exits(1);
    folder.run("judge room.txt -- sh mouse.sh").refuses("no lattice");
    folder.run("judge maze.txt -- ./missing").refuses("cannot start");
}

#[test]
fn a_watched_maze_may_come_from_a_pipe() {
    let folder = Folder::new();
    let maze = folder.run("generate --size 4 --seed 1 --ends contest --format json").out;
    let run = folder.pipe(&maze, "judge - --watch -- true").exits(1);
    assert!(run.out.contains("standard input"), "{}", run.out);
}

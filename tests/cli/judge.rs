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
    let run = run.says("it exited with code 1\n  Its log:\n    | out of ideas");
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
fn the_process_group_is_gone_after_the_end_or_a_signal() {
    let script = "sleep 600 & echo $$ $! > tmp; mv tmp pids; sleep 600";
    for signal in [None, Some("INT"), Some("TERM")] {
        let folder = with_mouse(script);
        let timeout = if signal.is_some() { "600" } else { "1" };
        let arguments = ["judge", "maze.txt", "--timeout", timeout, "--", "sh", "mouse.sh"];
        let mut judge = folder
            .command("env")
            .args(["--default-signal", WALLHUG])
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

#[test]
#[cfg(target_os = "linux")]
fn an_interrupted_maze_gets_no_verdict() {
    use std::{os::unix::process::ExitStatusExt, process::Stdio};
    for (name, number) in [("INT", 2), ("TERM", 15)].repeat(5) {
        let folder = with_mouse("touch started; exec sleep 600");
        let arguments = "judge --seed 1 --count 50 --timeout 600 --json -- sh mouse.sh".split(' ');
        let mut judge = folder.command("env");
        judge.args(["--default-signal", WALLHUG]).args(arguments);
        let judge = judge.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually("the program starts", || folder.path("started").exists());
        folder.shell(&format!("kill -{name} {}", judge.id())).exits(0);
        let output = judge.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(number));
        let run = Run::from(output);
        assert_eq!(run.out + &run.err, "");
    }
}

#[test]
fn a_difficulty_ranks_the_route_that_is_run_and_the_replay_gives_that_maze() {
    let folder = Folder::new();
    for level in ["easy", "hard"] {
        let options = format!("--size 16 --seed 1 --count 8 --difficulty {level} --json");
        let judged = folder.run(&format!("judge {options} -- true"));
        let ranked = folder.run(&format!("analyze {options} --ends contest"));
        assert_eq!(judged.field("shortest"), ranked.field("steps"));
        let line = &judged.json()[7];
        let replay = line["replay"].as_str().unwrap().replace("--watch", "--json");
        assert_eq!(&folder.shell(&replay).json()[0], line);
    }
}

#[test]
fn a_maze_that_tests_nothing_passes_nobody() {
    for options in ["--size 2", "--size 1", "--size 5 --goal 0,4 --until exit"] {
        wallhug(&format!("judge {options} -- false")).refuses("tests nothing");
    }
}

#[test]
fn until_exit_an_error_after_the_arrival_is_a_failure() {
    let folder = with_mouse("ask 'moveForward 2'; echo IndexError >&2; exit $1");
    let line =
        &folder.run("judge maze.txt --until exit --json -- sh mouse.sh 1").exits(1).json()[0];
    assert_eq!(
        json!(["outcome", "steps", "cause", "log"].map(|key| &line[key])),
        json!(["failed", 2, "it arrived, and then it exited with code 1", ["IndexError"]])
    );
    folder
        .run("judge maze.txt --until exit -- sh mouse.sh 1")
        .says("Solved 0 of 1")
        .says("| IndexError");
    folder.run("judge maze.txt --until exit -- sh mouse.sh 0").exits(0);
    folder.run("judge maze.txt -- sh mouse.sh 1").exits(0);
}

#[test]
fn a_run_that_is_cut_off_says_so() {
    let folder = with_mouse(RIGHT_HAND).with("waits.sh", "echo moveForward 2; sleep 60");
    folder
        .run("judge maze.txt --until exit -- sh mouse.sh")
        .exits(0)
        .says("cut off by --max-moves");
    for (options, limit) in [
        ("--until exit -- sh mouse.sh", json!(["move-limit"])),
        ("--until exit --timeout 1 -- sh waits.sh", json!(["timeout"])),
        ("-- sh mouse.sh", json!([null])),
    ] {
        assert_eq!(folder.run(&format!("judge maze.txt --json {options}")).field("cut_off"), limit);
    }
}

#[test]
fn a_mouse_that_aims_at_the_centre_is_told_how_to_be_judged_there() {
    let folder = with_mouse("ask moveForward");
    folder
        .run("judge maze.txt -- sh mouse.sh")
        .exits(1)
        .says("aims at the centre")
        .says("--ends contest");
    folder.run("judge maze.txt --ends contest -- sh mouse.sh").exits(0);
    assert!(!folder.run("judge maze.txt -- true").exits(1).out.contains("centre"));
}

#[test]
fn equal_failures_are_told_once_with_both_ends_of_their_log() {
    let folder = with_mouse("echo a warning >&2; seq 5000 >&2; ask mazeWidth; exit $reply");
    folder.run("generate --size 3 --seed 1 --count 12 --ends contest -o small.txt").exits(0);
    folder.run("generate --size 5 --seed 1 --ends contest -o large.txt").exits(0);
    let run = folder.run("judge large.txt small.txt -- sh mouse.sh").exits(1);
    let run = run
        .says("| a warning\n    | 1\n    | 2\n    | 3\n    | ...\n    | 4993\n")
        .says("| 5000\n");
    let run = run.says("The same in 11 more mazes, such as:");
    assert_eq!(["code 3", "code 5"].map(|cause| run.out.matches(cause).count()), [1, 1]);
}

#[test]
fn a_replay_line_runs_whatever_its_words_hold() {
    let script = "test \"$0\" = 'é\t\\' &&\necho moveForward 2";
    let folder = Folder::new().with("two\nlines", CORRIDOR).with("a\tmask", "#");
    for maze in [&["two\nlines"][..], &["--size", "5", "--mask", "a\tmask", "--seed", "1"]] {
        let mut judge = folder.command(WALLHUG);
        judge.arg("judge").args(maze).args(["--json", "--", "sh", "-c", script, "é\t\\"]);
        let first = Run::from(judge.output().unwrap());
        let replay = first.json()[0]["replay"].as_str().unwrap().replace("--watch", "--json");
        assert_eq!(folder.shell(&replay).out, first.out, "{replay}");
    }
}

#[test]
fn runs_count_arrivals_from_the_start_and_crashes_have_a_limit() {
    let back = "ask turnLeft; ask turnLeft";
    let folder = with_mouse(&format!(
        "while :; do ask moveForward; ask moveForward; {back}; ask 'moveForward 3'; {back}; done"
    ));
    let fields = |options: &str, code| {
        let run =
            folder.run(&format!("judge maze.txt --json {options} -- sh mouse.sh")).exits(code);
        json!(
            ["outcome", "runs", "crashes", "best_run", "best_possible", "cut_off"]
                .map(|key| run.json()[0][key].clone())
        )
    };
    assert_eq!(fields("--runs 3", 0), json!(["solved", 3, 2, 4.0, 2.5, null]));
    assert_eq!(fields("--runs 3 --max-crashes 2", 0)[0], "solved");
    assert_eq!(fields("--runs 3 --max-crashes 1", 1), json!(["failed", 2, 2, 4.0, 2.5, null]));
    folder.run("judge maze.txt --runs 2 --until goal -- true").refuses("leave it out");
}

#[test]
fn a_contest_maze_is_the_same_in_every_command_and_no_hand_solves_it() {
    let folder = with_mouse(RIGHT_HAND);
    let line = &folder.run("judge --contest --seed 1 --json -- sh mouse.sh").exits(1).json()[0];
    folder.run(&format!("generate {} -o maze.json", line["source"].as_str().unwrap())).exits(0);
    let figures = &folder.run("analyze maze.json --json").json()[0];
    assert_eq!(
        json!([figures["width"], figures["steps"], figures["contest_faults"]]),
        json!([16, line["shortest"], []])
    );
    folder.run("analyze --seed 1").says("hand-arrives");
    for options in ["--size 7", "--size 4", "--shape hex", "--ends corners", "--goal 1,1"] {
        folder.run(&format!("analyze --contest {options}")).refuses("a contest maze");
    }
}

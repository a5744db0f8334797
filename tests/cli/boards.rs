//! Programs that read a board, and classes of them.

use serde_json::json;

use crate::support::*;

const GOOD: &str = "wallhug solve --path | tail -1";
/// It solves no maze that needs a move to the left.
const NEVER_LEFT: &str = "wallhug solve --path | tail -1 | tr -d L";
const CLOSED: &str = "#######\n#S..#.#\n#.#.#.#\n#...#E#\n#######\n";

fn judge(folder: &Folder, options: &str, script: &str) -> Run {
    folder.run(&format!("judge {options} --protocol board -- sh -c '{script}'"))
}

#[test]
fn a_program_is_given_the_board_and_must_say_when_there_is_no_route() {
    let folder = Folder::new().with("closed.txt", CLOSED);
    let run = judge(&folder, "--size 2x1 --seed 1 --json", "cat >&2; echo RR").exits(0);
    assert_eq!(run.field("log"), json!([["3 5", "#####", "#S.E#", "#####"]]));
    judge(&folder, "closed.txt", "echo none").exits(0).says("Passed 1 of 1");
    judge(&folder, "closed.txt", "echo RR").exits(1).says("no route exists");
    judge(&folder, "--size 2x1 --seed 1", "cat").exits(1).says("no route that stands out");
    judge(&folder, "--size 200 --seed 1", "tee board; wallhug solve board --path | tail -1")
        .exits(0);
    judge(&folder, "closed.txt --runs 2", "true").refuses("belongs to --protocol mms");
    folder.run("judge closed.txt --expect any -- true").refuses("belongs to --protocol board");
    folder.run("judge --seed 1 --timeout 0.2 -- cat").exits(1).says("--protocol board");
}

#[test]
fn each_misbehaviour_gets_its_verdict() {
    for (script, outcome) in [
        ("echo RR; exit 3", "failed"),
        ("kill -SEGV $$", "failed"),
        ("echo RR; sleep 60", "timeout"),
        ("yes >&2", "timeout"),
        ("yes RL", "unsolved"),
        ("yes", "error"),
        ("echo RR; sleep 60 &", "solved"),
        ("echo RLRR", "longer"),
    ] {
        let limit = if outcome == "timeout" { 0.5 } else { 30.0 };
        let run = judge(
            &Folder::new(),
            &format!("--size 2x1 --seed 1 --expect shortest --timeout {limit} --json"),
            script,
        );
        assert_eq!(
            run.exits((outcome != "solved").into()).field("outcome"),
            json!([outcome]),
            "{script}"
        );
    }
}

#[test]
fn a_shrunk_maze_is_small_fails_alike_and_replays() {
    let folder = Folder::new().with("closed.txt", CLOSED);
    let too_wide = "read rows columns; test $columns -lt 14 && wallhug solve --path | tail -1";
    for (mazes, script, size) in [
        ("--size 12 --seed 1 --count 3", NEVER_LEFT, 35),
        ("--size 12x3 --seed 1", too_wide, 45),
        ("closed.txt", "echo DU", 25),
    ] {
        let lines = judge(&folder, &format!("{mazes} --shrink --json"), script).exits(1).json();
        let shrunk = lines.last().unwrap();
        assert_eq!(lines.iter().filter(|line| line["shrunk"] == true).count(), 1);
        assert_eq!(
            shrunk["width"].as_u64().unwrap() * shrunk["height"].as_u64().unwrap(),
            size,
            "{shrunk}"
        );
        let replay = shrunk["replay"].as_str().unwrap().replace("--watch", "--json");
        let again = &folder.shell(&replay).json()[0];
        assert_eq!([&again["outcome"], &again["cause"]], [&shrunk["outcome"], &shrunk["cause"]]);
    }
    assert_eq!(judge(&folder, "--seed 1 --shrink --json", GOOD).exits(0).json().len(), 1);
    folder.run("judge --seed 1 --shrink -- false").exits(1).says("The smallest maze found");
}

#[test]
fn a_class_gets_a_table_and_reports_in_which_text_stays_text() {
    let hostile = "=cmd|'<b> & \"co\"";
    let folder = Folder::new().with("good", GOOD).with("left", NEVER_LEFT).with("missing", "");
    let folder = folder.with(hostile, r"printf '@SUM(1)\033[2J]]>\357\277\277\n' >&2; exit 1");
    let class = format!(
        "judge --size 5 --seed 1 --count 4 --protocol board --each left {} good",
        shlex::try_quote(hostile).unwrap()
    );
    let run = folder.run(&format!("{class} --report class.csv -- sh {{}}")).exits(1);
    let rows: Vec<_> = run
        .out
        .lines()
        .map(|row| row.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect::<Vec<_>>())
        .collect();
    assert_eq!(rows[3], ["good", "4 of 4", "1.00"]);
    assert!(rows[2][3].starts_with("failed in 4: it exited with code 1"), "{}", run.out);
    let table: Vec<_> = csv::Reader::from_reader(&*folder.read("class.csv"))
        .into_records()
        .map(Result::unwrap)
        .collect();
    assert_eq!((table.len(), &table[4][0], &table[11][2]), (12, &*format!("'{hostile}"), "solved"));
    assert!(table.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));

    let lines = folder.run(&format!("{class} --json --report class.xml -- sh {{}}")).json();
    assert_eq!((lines.len(), &lines[4]["program"]), (12, &json!(hostile)));
    let xml = String::from_utf8(folder.read("class.xml")).unwrap();
    let xml = roxmltree::Document::parse(&xml).unwrap();
    let named = |tag| xml.descendants().filter(move |node| node.has_tag_name(tag));
    assert_eq!(named("testsuite").nth(1).unwrap().attribute("name"), Some(hostile));
    assert_eq!(
        named("failure").count(),
        lines.iter().filter(|line| line["outcome"] != "solved").count()
    );

    folder.shell("sed -i '1i #!/bin/sh' good; chmod +x good").exits(0);
    let run = folder.run("judge --seed 1 --protocol board --each missing good --json -- {}");
    assert_eq!(run.exits(2).field("outcome"), json!(["error", "solved"]));
    folder.run("judge --seed 1 --each good -- sh good").refuses("put {} in the command");
    folder
        .run("judge --seed 1 --each class.csv --report class.csv -- sh {}")
        .refuses("is an input");
}

#[test]
#[ignore = "needs g++ and Python"]
fn the_starters_pass_and_each_typical_bug_is_named() {
    let walker = std::fs::read_to_string(format!("{ROOT}/examples/walker.cpp")).unwrap();
    let folder =
        Folder::new().with("set/closed.txt", CLOSED).with("set/open.txt", "S#...\n.#.#.\n...#E\n");
    folder.run("generate --size 9x7 --seed 1 --count 20 -o set/mazes.jsonl").exits(0);
    folder
        .run(&format!(
            "judge set --protocol board --expect shortest -- python3 {ROOT}/examples/shortest.py"
        ))
        .exits(0);
    for (right, wrong, mazes, message) in [
        ("", "", "set", "Passed 22 of 22"),
        ("board[to_y][to_x]", "board[to_x][to_y]", "--seed 1 --count 9", "x and y"),
        ("{-1, 0, 1, 0}", "{1, 0, -1, 0}", "--seed 1 --count 9", "enters a wall"),
        (
            "(facing + 3) % 4",
            "(facing + 1) % 4",
            "--seed 1 --count 9",
            "so the rule turns left, but the answer turns back",
        ),
        ("return is_inside &&", "return", "set/open.txt", "SIGABRT"),
        (
            "std::vector<std::string> board(rows)",
            "std::string *board = nullptr",
            "--seed 1",
            "an index outside an array",
        ),
        (
            "board[y][x] != 'E'",
            "x != columns - 2 && y != rows - 2",
            "--seed 1",
            "short of the goal",
        ),
        ("turns++", "", "set/closed.txt", "must notice that and say none"),
    ] {
        assert!(walker.contains(right));
        std::fs::write(folder.path("walker.cpp"), walker.replacen(right, wrong, 1)).unwrap();
        folder.shell("g++ -D_GLIBCXX_ASSERTIONS -o walker walker.cpp").exits(0);
        let options = "--protocol board --expect right-hand --timeout 1";
        let run = folder.run(&format!("judge {mazes} {options} -- ./walker"));
        println!("{wrong}\n{}", run.out);
        run.exits(i32::from(!right.is_empty())).says(message);
    }
}

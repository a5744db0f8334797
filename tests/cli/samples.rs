//! Files that other people made, with independent answers. They lie beside the project, in `shared`.

use std::{collections::HashMap, fs};

use serde_json::{Value, json};

use crate::support::*;

fn shared(path: &str) -> String {
    shlex::try_quote(&format!("{ROOT}/../shared/{path}")).unwrap().into_owned()
}

fn text(path: &str) -> String {
    fs::read_to_string(format!("{ROOT}/../shared/{path}")).unwrap()
}

fn table(name: &str) -> Vec<HashMap<String, String>> {
    let text = text(&format!("mazes/{name}"));
    let mut rows = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let head = rows.next().unwrap();
    let rows: Vec<_> = rows.map(|row| head.clone().zip(row).collect()).collect();
    assert!(rows.len() > 30);
    rows
}

fn steps(text: &str) -> Value {
    json!(text.parse::<u64>().ok())
}

#[test]
#[ignore = "needs ../shared"]
fn every_file_gives_its_answer_or_says_what_is_unclear() {
    for row in table("expected.tsv") {
        let (file, need) = (shared(&format!("mazes/{}", row["file"])), row["need"].as_str());
        let run = wallhug(&format!("solve {file} {} --json", row["options"]));
        let line = &run.json()[0];
        if need == "explain" {
            run.exits(2);
        } else if need == "read" || line["outcome"] != "error" {
            assert_eq!(
                (&line["steps"], &line["unit"]),
                (&steps(&row["steps"]), &json!(row["unit"])),
                "{line}"
            );
            assert_eq!(line["height"], steps(&row["height"]), "{line}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_typed_file_gives_its_answer_or_choices_that_work() {
    for row in table("typed/expected.tsv") {
        let command = format!(
            "solve {} {} --json",
            shared(&format!("mazes/typed/{}", row["file"])),
            row["options"]
        );
        let run = wallhug(&command);
        let (line, need) = (&run.json()[0], row["need"].as_str());
        if line["outcome"] == "error" {
            assert_ne!(need, "read", "{line}");
            for choice in line["doubt"]["choices"].as_array().into_iter().flatten() {
                let words = choice.as_array().unwrap().iter().map(|word| word.as_str().unwrap());
                assert_ne!(
                    wallhug(&format!("{command} {}", shlex::try_join(words).unwrap())).code,
                    Some(2),
                    "{line}"
                );
            }
            continue;
        }
        assert_eq!(
            run.field("steps"),
            row["steps"].split(' ').map(steps).collect::<Value>(),
            "{line}"
        );
        assert_eq!(line["unit"], row["unit"], "{line}");
        assert!(
            ["-", &format!("{}x{}", line["width"], line["height"])].contains(&&*row["size"]),
            "{line}"
        );
        assert!(
            ["-", &format!("{},{}", line["start"][0], line["start"][1])].contains(&&*row["start"]),
            "{line}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_query_gives_its_length() {
    for rows in table("queries.tsv").chunk_by(|a, b| a["file"] == b["file"]) {
        let line = |row: &HashMap<String, String>| {
            ["start_x", "start_y", "goal_x", "goal_y"].map(|key| &*row[key]).join(" ") + "\n"
        };
        let map = shared(&format!("mazes/{}", rows[0]["file"]));
        let run = Folder::new().pipe(
            &rows.iter().map(line).collect::<String>(),
            &format!("solve {map} --queries - --json"),
        );
        assert_eq!(
            run.field("steps"),
            rows.iter().map(|row| steps(&row["steps"])).collect::<Value>()
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_scenario_matches_its_own_lengths() {
    let files = std::fs::read_dir(format!("{ROOT}/../shared/mazes/movingai")).unwrap();
    let names: Vec<_> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    let mut checked = 0;
    for scenario in names.iter().filter(|name| name.ends_with(".scen")) {
        let map = names
            .iter()
            .find(|name| name.strip_suffix(".map").is_some_and(|it| scenario.starts_with(it)));
        let [map, scenario] = [map.unwrap(), scenario].map(|name| format!("mazes/movingai/{name}"));
        let run =
            wallhug(&format!("solve {} --queries {} --json", shared(&map), shared(&scenario)))
                .exits(0);
        for (line, result) in text(&scenario).lines().skip(1).zip(run.json()) {
            let length: f64 = line.split_whitespace().last().unwrap().parse().unwrap();
            assert!((result["cost"].as_f64().unwrap() - length).abs() < 0.006, "{line}: {result}");
            checked += 1;
        }
    }
    assert!(checked > 25_000);
}

#[test]
#[ignore = "needs ../shared"]
fn both_hands_take_their_steps_in_the_contest_mazes() {
    for row in table("wall-followers.tsv") {
        let goals: String = row["goals"].split(' ').map(|goal| format!(" --goal {goal}")).collect();
        let file = shared(&format!("mazes/{}", row["file"]));
        let line = &wallhug(&format!(
            "analyze {file} --start {} {goals} --facing up --json",
            row["start"]
        ))
        .json()[0];
        for key in ["steps", "right_hand", "left_hand"] {
            assert_eq!(line[key], steps(&row[key]), "{key} in {line}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_recorded_reply_is_reproduced() {
    let mut count = 0;
    for entry in fs::read_dir(format!("{ROOT}/../shared/mms/transcripts")).unwrap() {
        let name = entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
        let transcript = text(&format!("mms/transcripts/{name}.tsv"));
        let pairs = || {
            transcript
                .lines()
                .filter_map(|line| line.rsplit_once('\t'))
                .filter(|pair| pair.0 != "command")
        };
        let commands: String = pairs().map(|(command, _)| format!("{command}\n")).collect();
        let replies: Vec<_> =
            pairs().map(|(_, reply)| reply).filter(|reply| !reply.is_empty()).collect();
        let (folder, maze) = (
            Folder::new().with("commands", &commands),
            shared(&format!("mazes/micromouse/mms/{name}.num")),
        );
        let mouse = format!("cat commands & head -n {} > replies; wait", replies.len());
        folder.run(&format!("judge {maze} --until exit --max-moves 1000000 -- sh -c '{mouse}'"));
        assert!(
            String::from_utf8(folder.read("replies")).unwrap().lines().eq(replies.iter().copied()),
            "{name}"
        );
        count += replies.len();
    }
    assert!(count > 1000);
}

/// Each contest maze's verdict, with its row of answers.
fn judge_contests(folder: &Folder, mouse: &str) -> Vec<(Value, HashMap<String, String>)> {
    let folders = ["classic", "halfsize"].map(|name| shared(&format!("mazes/micromouse/{name}")));
    let run = folder.run(&format!("judge {} --json --timeout 60 -- {mouse}", folders.join(" ")));
    let rows = table("wall-followers.tsv");
    let row_of = |line: &Value| {
        rows.iter()
            .find(|row| line["source"].as_str().unwrap().ends_with(&row["file"]))
            .unwrap()
            .clone()
    };
    assert_eq!(run.json().len(), 563);
    run.json().into_iter().map(|line| (line.clone(), row_of(&line))).collect()
}

#[test]
#[ignore = "needs ../shared and Python"]
fn the_python_mouse_solves_what_the_right_hand_does() {
    let runs = judge_contests(&Folder::new(), &format!("python3 '{ROOT}/examples/right_hand.py'"));
    runs.iter()
        .for_each(|(line, row)| assert_eq!(line["steps"], steps(&row["right_hand"]), "{line}"));
    assert_eq!(runs.iter().filter(|(line, _)| line["outcome"] == "solved").count(), 93);
}

#[test]
#[ignore = "needs ../shared"]
fn the_rust_mouse_solves_every_maze_with_a_route() {
    let folder = Folder::new();
    folder.shell(&format!("rustc -O --edition 2024 '{ROOT}/examples/flood_fill.rs'")).exits(0);
    let runs = judge_contests(&folder, "./flood_fill");
    runs.iter()
        .for_each(|(line, row)| assert_eq!(line["shortest"], steps(&row["steps"]), "{line}"));
    assert_eq!(runs.iter().filter(|(line, _)| line["outcome"] == "solved").count(), 561);
}

/// The rule of the photos' README: the ends, the waypoints in order, and the length.
fn follows_label(row: &HashMap<String, String>, pixels: &[[f64; 2]]) -> bool {
    let numbers =
        |name: &str| -> Vec<f64> { row[name].split([',', ' ']).flat_map(str::parse).collect() };
    let apart = |a: &[f64], b: &[f64]| (a[0] - b[0]).hypot(a[1] - b[1]);
    let (width, start, goal) = (numbers("corridor")[0], numbers("start"), numbers("goal"));
    let between = |pair: &[[f64; 2]]| {
        [0.0, 0.25, 0.5, 0.75, 1.0]
            .map(|share| [0, 1].map(|axis| pair[0][axis] + share * (pair[1][axis] - pair[0][axis])))
    };
    let mut line: Vec<_> = pixels.windows(2).flat_map(between).collect();
    if apart(&line[0], &start) > apart(&line[line.len() - 1], &start) {
        line.reverse();
    }
    let length: f64 = line.windows(2).map(|pair| apart(&pair[0], &pair[1])).sum();
    let mut rest = line.iter();
    apart(&line[0], &start).max(apart(&line[line.len() - 1], &goal)) <= 3.0 * width
        && numbers("waypoints")
            .chunks(2)
            .all(|point| rest.any(|at| apart(at, point) <= 0.75 * width))
        && (length / numbers("length")[0] - 1.0).abs() <= 0.2
}

#[test]
#[ignore = "needs ../shared"]
fn most_real_pictures_give_their_route_and_none_another() {
    let rows = table("photos/expected.tsv");
    for (gives_ends, least_percent) in [(false, 85), (true, 95)] {
        let is_solved = |row: &&HashMap<String, String>| {
            let ends = format!("--start {}px --goal {}px", row["start"], row["goal"]);
            let file = shared(&format!("mazes/photos/{}", row["file"]));
            let run = wallhug(&format!(
                "solve {file} {} --json --path",
                if gives_ends { &ends } else { "" }
            ));
            if run.code == Some(2) {
                return false;
            }
            let pixels: Vec<_> =
                serde_json::from_value(run.exits(0).json()[0]["pixels"].clone()).unwrap();
            assert!(follows_label(row, &pixels), "{file}, with ends: {gives_ends}");
            true
        };
        let solved = rows.iter().filter(is_solved).count();
        println!("{solved} of {}", rows.len());
        assert!(100 * solved >= least_percent * rows.len(), "{solved}, with ends: {gives_ends}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_mark_that_blurs_into_a_wall_makes_no_maze_unreachable() {
    let sheet = image::open(format!("{ROOT}/../shared/mazes/photos/plain-worksheet.png")).unwrap();
    let folder = Folder::new();
    for percent in [50, 55, 60, 65, 70] {
        let [width, height] = [sheet.width(), sheet.height()].map(|side| side * percent / 100);
        let small = sheet.resize_exact(width, height, image::imageops::FilterType::Lanczos3);
        small.save(folder.path("small.png")).unwrap();
        assert_ne!(folder.run("solve small.png --json").json()[0]["outcome"], "unreachable");
    }
}

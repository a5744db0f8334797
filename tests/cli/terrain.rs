//! Costs, diagonals, water and open maps.

use serde_json::{Value, json};

use crate::support::*;

/// The way round the mud takes 8 steps, and that through it 4.
const MUD: &str = "#######\n#S~~~E#\n#.###.#\n#.....#\n#######\n";
const LAKE: &str = "type octile\nheight 3\nwidth 4\nmap\n.WW.\n.WW.\n....\n";

fn fields(run: Run) -> Value {
    json!(["steps", "cost"].map(|key| run.json()[0][key].clone()))
}

#[test]
fn a_route_is_a_cheapest_one_and_every_solver_says_what_its_own_costs() {
    let solve = |map, options: &str| {
        fields(Folder::new().pipe(map, &format!("solve --json {options}")).exits(0))
    };
    assert_eq!(solve(MUD, "--cost ~=2"), json!([4, 7]));
    assert_eq!(solve(MUD, "--cost ~=9"), json!([8, 8]));
    assert_eq!(solve(MUD, "--cost ~=9 --cost .=4 --cost E=2"), json!([4, 29]));
    assert_eq!(solve(MUD, "--cost ~=9 --solver bfs"), json!([4, 28]));
    assert_eq!(solve(MUD, "--cost ~=9 --solver greedy"), json!([4, 28]));
    assert_eq!(solve(MUD, "--cost ~=9 --moves king"), json!([6, 6]));
    assert_eq!(solve("S..\n...\n..E", "--moves octile"), json!([2, 2.0 * 2_f64.sqrt()]));
    assert_eq!(solve("S#\n#E", "--moves king"), json!([1, 1]));
    assert_eq!(
        solve("Swoods\nwoodsE\nswoods", "--cost w=1 --cost o=2 --cost d=3 --cost s=4"),
        json!([6, 13])
    );
    for digits in [
        "1234\n2091\n3111",
        "Level 1\r\n\r\n1,2,3,4\r\n2,0,90,1\r\n3,1,1,1\r\n",
        "3 4\nS 2 3 4\n2 # 9 1\n3 1 1 E",
        "[[1,2,3,4],[2,0,9,1],[3,1,1,1]]",
    ] {
        assert_eq!(solve(digits, "--cost digits"), json!([5, 8]), "{digits}");
    }
    assert_eq!(solve("11\n22\n11", "--cost digits"), json!([3, 4]));
}

#[test]
fn what_cannot_be_honoured_is_refused() {
    for (options, message) in [
        ("solve - --cost ~=0", "from 1 to 255"),
        ("solve - --cost ~=256", "from 1 to 255"),
        ("solve - --cost ~=2 --solver jps", "even costs"),
        ("solve - --cost ~=2 --moves octile --solver bfs", "no octile moves"),
        ("convert - --cost ~=2 --format ascii", "cannot hold costs"),
        ("convert - --cost ~=20", "costs above 9"),
        ("judge - --cost ~=2 --protocol board -- true", "no costs"),
        ("solve --seed 1 --moves octile", "need a tile map"),
        ("solve --seed 1 --cost digits", "this maze is generated"),
        ("analyze --field caves --moves king", "only straight"),
        ("solve --field caves --shape hex", "do not go together"),
        ("solve --field caves --density 2", "from 0 to 0.9"),
        ("solve --corridor 4000000000", "more than the limit"),
        ("watch --rooms 2 --build -o a.gif", "tile map"),
    ] {
        Folder::new().pipe(MUD, options).refuses(message);
    }
    Folder::new().pipe("1,1,300\n1,1,1\n1,1,1", "solve --cost digits").refuses("300 is no cost");
}

#[test]
fn costs_come_back_from_json_tiled_and_text() {
    let (folder, map) = (Folder::new(), "--field hills --size 30x20 --density 0.1 --seed 4");
    let best = fields(folder.run(&format!("solve {map} --json")));
    assert_ne!(best[0], best[1]);
    let text = folder.run(&format!("generate {map}")).out;
    for (file, options) in [("a.json", ""), ("a.tmj", ""), ("a.txt", "--cost digits")] {
        folder.run(&format!("generate {map} -o {file}")).exits(0);
        assert_eq!(fields(folder.run(&format!("solve {file} {options} --json"))), best, "{file}");
        assert_eq!(folder.run(&format!("convert {file} {options}")).out, text);
    }
    folder.run("solve a.txt").refuses("--cost digits");
    assert!(folder.path("wallhug-costs.png").exists());
    let version = |options: &str| {
        folder.run(&format!("generate --seed 1 {options} --format jsonl")).field("version")
    };
    assert_eq!(
        ["--field caves", "--rooms 2 --doors", "--field hills", "--corridor 2 --moves king"]
            .map(version),
        [1, 1, 2, 2].map(|it| json!([it]))
    );
    let diagonal = folder.run("solve --field caves --seed 1 --moves octile -o b.json --json");
    assert_eq!(fields(folder.run("solve b.json --json")), fields(diagonal));
}

#[test]
fn a_scenario_has_octile_moves_and_water_and_a_wrong_length_is_told() {
    let row = |ends: &str| format!("0 lake.map 4 3 {ends}\n");
    let rows = ["1 0 2 1 1.41421356", "0 0 3 0 7", "0 0 1 0 0"].map(row).concat();
    let folder = Folder::new().with("lake.map", LAKE).with("a.scen", &format!("version 1\n{rows}"));
    let run = folder.run("solve lake.map --queries a.scen --json").exits(1);
    assert_eq!(
        (run.field("steps"), run.field("expected")[1].as_f64(), &*run.err),
        (json!([1, 7, null]), Some(7.0), "")
    );
    assert_eq!(
        folder.run("solve lake.map --queries a.scen --json --moves straight").field("steps"),
        json!([2, 7, null])
    );
    folder
        .pipe(&row("0 0 3 0 6.5"), "solve lake.map --queries -")
        .exits(1)
        .says("but the scenario says 6.5");
    folder.run("solve lake.map --queries a.scen --solver bfs").refuses("--moves straight");
    folder.run("solve lake.map --start 1,0 --goal 2,1 -o wet.json").exits(0);
    folder.run("solve wet.json --goal 0,0").exits(1).says("unreachable");
    assert_eq!(fields(folder.run("solve lake.map --goal 3,0 --cost W=2 --json")), json!([3, 5]));
}

#[test]
fn an_answer_is_checked_by_moves_and_costs() {
    let check = |answer, options: &str| {
        Folder::new()
            .with("m", MUD)
            .pipe(answer, &format!("check m --cost ~=9 --answer - --expect shortest {options}"))
    };
    check("DDRRRRUU", "").exits(0);
    check("RRRR", "").exits(1).says("arrives at a cost of 28, and 8 would do");
    let diagonal = "1,2 2,3 3,3 4,3 5,2 5,1";
    check(diagonal, "--moves king").exits(0);
    check(diagonal, "--moves octile").exits(1).says("move 2, from 1,2, cuts the corner");
    check(diagonal, "").exits(1).says("move 2, from 1,2, jumps");
}

#[test]
fn a_file_gets_corridors_and_doors_as_its_options_would() {
    let folder = Folder::new();
    folder.run("generate --size 5x3 --seed 1 -o a.json").exits(0);
    for options in ["--doors", "--corridor 3", "--corridor 2 --goal 5,4"] {
        let generated = folder.run(&format!("generate --size 5x3 --seed 1 {options}")).exits(0).out;
        assert_eq!(folder.run(&format!("convert a.json {options}")).out, generated);
    }
    assert_eq!(folder.pipe("#####\n#S E#\n#####", "convert --doors").out, "# # #\n#S E#\n#####\n");
}

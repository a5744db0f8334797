//! How the command words a reader's doubts, and says how a file was read.

use serde_json::json;

use crate::support::*;

#[test]
fn every_option_that_a_message_offers_works() {
    let texts = [
        "101111\n101010\n101011\n111011\n",
        "#####\n#S S#\n#   #\n#####\n",
        "#######\n#S*...#\n#.*.*.#\n#...*E#\n#######\n",
        "##########\n##S.....##\n##......##\n####....##\n##E.....##\n##########\n",
        "# # # #####\n#         #\n#         #\n####### ###\n",
        "+--+---+\n|S |  E|\n|      |\n+--+-+-+\n",
    ];
    for text in texts {
        let folder = Folder::new().with("maze.txt", text);
        let run = folder.run("solve maze.txt").refuses(" --");
        let offers = run.err[run.err.find(" --").unwrap()..].trim().split(" or ");
        for offer in offers {
            let again = folder.shell(&format!("wallhug solve maze.txt {offer}"));
            assert!(again.code < Some(2), "{offer}\n{}", again.err);
        }
    }
}

#[test]
fn a_doubt_is_data_in_json() {
    let run = Folder::new().pipe("#####\n#S S#\n#E###\n", "solve --json").exits(2);
    let choices = [["--start", "1,1"], ["--start", "3,1"]];
    let doubt = json!({"topic": "ends", "place": {"line": 2, "column": 4}, "choices": choices});
    assert_eq!(run.field("doubt"), json!([doubt]));
}

#[test]
fn each_result_says_how_its_file_was_read() {
    let text = "XXXX  XXXX\nXX      XX\nXX  XXXXXX\nXX    E XX\nXXXXXXXXXX\n";
    let read_as = json!([{
        "kind": "tile text", "wall": "X", "tile_width": 2,
        "start_from": "gaps in the border", "goals_from": "marks",
    }]);
    for command in ["solve", "analyze"] {
        let run = Folder::new().pipe(text, &format!("{command} --tile-width 2 --json"));
        assert_eq!(run.field("read_as"), read_as);
        Folder::new()
            .pipe(text, &format!("{command} --tile-width 2"))
            .says("tile text with X as wall");
    }
}

#[test]
fn a_tile_width_is_refused_where_it_cannot_apply() {
    let json = wallhug("generate --seed 1 --format json").out;
    Folder::new().pipe(&json, "solve --tile-width 2").refuses("for tile text");
    Folder::new().pipe("1,1,1\n1,0,1\n1,1,1\n", "solve --tile-width 2").refuses("does not apply");
}

#[test]
fn a_wall_a_cost_or_a_seed_is_refused_where_it_cannot_apply() {
    let folder = Folder::new();
    for (options, file) in [("", "m.json"), ("", "m.png"), ("--shape circle", "round.png")] {
        folder.run(&format!("generate --seed 1 {options} -o {file}")).exits(0);
        folder.run(&format!("solve {file} --wall 0")).refuses("a wall symbol is for");
    }
    folder.run("generate --seed 1 -o m.ascii").exits(0);
    folder.run("solve m.ascii --cost digits").refuses("are for tile text");
    folder.run("solve m.json --seed 1").refuses("only with --ends random");
    folder.run("solve m.json --seed 1 --ends random").exits(0);
}

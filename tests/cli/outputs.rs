//! What `-o` writes, what it leaves alone, and what it says that it cannot do.

use serde_json::{Value, json};

use crate::support::*;

fn holds(file: &[u8], text: &str) -> bool {
    file.windows(text.len()).any(|part| part == text.as_bytes())
}

fn with_three_mazes() -> Folder {
    let folder = Folder::new();
    folder.run("generate --size 4 --seed 1 --count 3 -o three.txt").exits(0);
    folder
}

#[test]
fn braces_stand_for_the_index_in_a_file_and_count_through_several_files() {
    let folder = with_three_mazes();
    folder.run("solve three.txt --index 2 -o s-{}.txt").exits(0);
    assert_eq!(folder.names(), ["s-2.txt", "three.txt"]);
    assert_eq!(
        folder.read("s-2.txt"),
        folder.run("convert three.txt --index 2 --solution").out.as_bytes()
    );
    folder.run("solve s-2.txt three.txt -o t-{}.txt").exits(0);
    assert_eq!(folder.read("t-3.txt"), folder.read("s-2.txt"));
}

#[test]
fn no_output_replaces_an_input_that_holds_something_else() {
    let folder = with_three_mazes().with("mask-1.txt", "####\n####\n");
    folder.run("generate --size 4 --seed 2 --count 3 -o lv-{}.txt").exits(0);
    folder.run("generate --size 4 --seed 3 -o run.gif --format png").exits(0);
    folder.run("convert three.txt -o all-1.txt").exits(0);
    std::fs::write(folder.path("bad-1.txt"), "no maze").unwrap();
    let contents = || folder.names().iter().map(|name| folder.read(name)).collect::<Vec<_>>();
    let before = contents();
    for command in [
        "solve lv-0.txt lv-2.txt lv-1.txt -o lv-{}.txt",
        "solve bad-1.txt lv-0.txt -o bad-{}.txt",
        "solve three.txt --index 1 -o three.txt",
        "convert three.txt --index 1 -o ./three.txt",
        "convert all-1.txt -o all-{}.txt",
        "analyze lv-0.txt -o lv-0.txt",
        "watch run.gif -o run.gif",
        "generate --mask mask-1.txt -o mask-1.txt",
        "generate --mask mask-1.txt --count 3 -o mask-{}.txt",
        "solve --mask mask-1.txt -o mask-1.txt",
        "analyze --mask mask-1.txt -o mask-1.txt",
    ] {
        folder.run(command).refuses("is an input");
        assert!(contents() == before, "{command}");
    }
}

#[test]
#[cfg(unix)]
fn an_input_is_known_through_links_and_standard_input() {
    let folder = with_three_mazes();
    folder.shell("ln -s three.txt soft.txt && ln three.txt hard.txt").exits(0);
    for command in ["three.txt -o soft.txt", "soft.txt -o hard.txt", "-o three.txt < three.txt"] {
        folder.shell(&format!("wallhug analyze {command}")).refuses("is an input");
    }
}

#[test]
fn an_input_may_be_replaced_by_all_its_mazes() {
    let folder = with_three_mazes();
    folder.run("convert three.txt -o lv-{}.txt").exits(0);
    let solved = folder.run("convert three.txt --solution").out;
    folder.run("solve three.txt -o ./three.txt").exits(0);
    assert_eq!(folder.read("three.txt"), solved.as_bytes());
    folder.run("solve lv-0.txt lv-1.txt lv-2.txt -o lv-{}.txt").exits(0);
    folder.run("convert lv-1.txt --index 0 -o lv-1.txt").exits(0);
    assert_eq!(
        folder.read("lv-1.txt"),
        folder.run("convert three.txt --index 1").out.replace('.', " ").as_bytes()
    );
}

#[test]
#[cfg(unix)]
fn a_dangling_link_gets_its_target_written() {
    let folder = Folder::new();
    folder.shell("mkdir in; ln -s in/next a; ln -s ../new in/next; ln -s round round").exits(0);
    folder.run("generate --size 1 -o a").exits(0);
    assert!(folder.path("a").is_symlink() && folder.path("in/next").is_symlink());
    assert_eq!(folder.read("new"), b"###\n#S#\n###\n");
    folder.run("generate -o round").refuses("circle");
}

#[test]
fn a_data_set_has_the_solutions_that_were_asked_for_even_if_there_are_none() {
    let folder = Folder::new().with("sealed", "#####\n#S#G#\n#####\n");
    for (command, has_solution) in
        [("convert --solution", true), ("solve", true), ("convert", false)]
    {
        folder.run(&format!("{command} sealed -o x.npz"));
        assert_eq!(holds(&folder.read("x.npz"), "solution.npy"), has_solution, "{command}");
    }
}

#[test]
fn an_option_changes_the_file_or_is_refused() {
    let options = [
        "--cell-size 32",
        "--wall-width 9",
        "--wall-color navy",
        "--background pink",
        "--route-color teal",
        "--start-color brown",
        "--goal-color purple",
        "--title Mazes!",
        "--paper letter",
        "--per-page 2",
    ];
    let mut honoured = 0;
    for format in wallhug_formats::Format::ALL {
        let write = |option: &str| {
            let folder = Folder::new();
            let run = folder
                .run(&format!("generate --size 3 --seed 1 --solution {option} -o x.{format}"));
            (run, folder.names().iter().map(|name| folder.read(name)).collect::<Vec<_>>())
        };
        let (_, plain) = write("");
        for option in options {
            let (run, files) = write(option);
            if files.is_empty() {
                run.refuses(&format!(
                    "{} does not apply to {format}",
                    option.split(' ').next().unwrap()
                ));
            } else {
                assert!(files != plain, "{format} ignores {option}");
                honoured += 1;
            }
        }
    }
    assert_eq!(honoured, 7 + 8 + 9 + 4 + 3, "png, svg, pdf, tmj and dot");
}

#[test]
fn an_option_with_nothing_to_apply_to_is_refused() {
    let folder = with_three_mazes();
    folder.run("generate --seed 1 -o maze.png").exits(0);
    for (command, words) in [
        ("solve three.txt --paper a4", "--paper styles a drawing"),
        ("solve maze.png --cell-size 9 -o out.png", "drawn onto its picture"),
        ("convert three.txt --wall-width 2 -o out-{}.svg", "a tile map"),
        ("solve three.txt --wall-width 2 -o out.pdf", "a tile map"),
        ("watch --style ascii -o out.gif", "cannot be used with"),
        ("analyze --seed 1 --wall x", "--wall says how to read"),
        ("solve --tile-width 2", "--tile-width says how to read"),
        ("--wall x", "--wall says how to read"),
    ] {
        folder.run(command).refuses(words);
    }
    assert_eq!(folder.names(), ["maze.png", "three.txt"]);
    folder.run("solve maze.png --route-color red -o out.png").exits(0);
}

#[test]
fn each_size_of_tile_has_a_tile_set_and_one_that_is_there_is_kept() {
    let folder = Folder::new();
    for side in [16, 32] {
        folder.run(&format!("generate --size 2 --seed 1 --cell-size {side} -o y.tmj")).exits(0);
        let map: Value = serde_json::from_slice(&folder.read("y.tmj")).unwrap();
        assert_eq!([&map["tilewidth"], &map["layers"][2]["objects"][1]["x"]], [side, 3 * side]);
        let picture = folder.path(map["tilesets"][0]["image"].as_str().unwrap());
        assert_eq!(image::image_dimensions(picture).unwrap(), (3 * side, side));
    }
    let old = folder.read("wallhug-tiles.png");
    let run = folder.run("generate --seed 1 --count 3 --wall-color red -o {}.tmj").exits(0);
    assert_eq!(run.err.matches("wallhug-tiles.png is kept").count(), 1);
    assert_eq!(folder.read("wallhug-tiles.png"), old);
}

#[test]
fn a_format_that_cannot_hold_the_ends_says_so_once() {
    let folder = Folder::new();
    for (options, note) in [
        ("--start 1,1 --goal 1,1 --count 5", "text cannot hold a goal that lies on the start"),
        ("--start 1,1 --goal 1,1 --format dot", "dot cannot hold a goal that lies on the start"),
        ("--ends contest -o x.npz", "npz cannot hold more than one goal"),
        ("--facing left -o x.tmj", "tmj cannot hold the way a walker faces"),
    ] {
        let run = folder.run(&format!("generate --seed 1 {options}")).exits(0);
        assert_eq!(run.err.matches(note).count(), 1, "{}", run.err);
    }
    assert_eq!(folder.run("generate --seed 1 --start 1,1 --goal 1,1 --format json").err, "");
}

#[test]
fn a_colour_for_a_route_that_is_not_drawn_gets_a_note() {
    let folder = Folder::new();
    folder.run("generate --seed 1 --solution -o solved.json").exits(0);
    for (command, notes) in [
        ("generate --seed 1 --count 3 -o {}.svg", 1),
        ("generate --seed 1 --solution -o a.svg", 0),
        ("convert solved.json -o a.svg", 0),
    ] {
        let run = folder.run(&format!("{command} --route-color '#00f'")).exits(0);
        assert_eq!(run.err.matches("add --solution").count(), notes, "{command}");
    }
}

#[test]
fn files_name_a_mask_without_its_folders_and_reports_with_them() {
    let folder = Folder::new().with("private/star.txt", "###\n##\n");
    let options = "--mask private/star.txt --size 6 --seed 1";
    let stored = folder.run(&format!("generate {options} --format jsonl"));
    assert_eq!(stored.json()[0]["options"]["mask"], json!("star.txt"));
    let with_folder = stored.out.replace("star.txt", "private/star.txt");
    folder.pipe(&with_folder, "convert -o x.tmj").exits(0);
    assert!(holds(&folder.read("x.tmj"), "--mask star.txt"));
    folder.run(&format!("solve {options}")).says("--mask private/star.txt");
}

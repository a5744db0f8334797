use crate::support::*;

#[test]
fn a_seed_gives_this_maze() {
    let run = wallhug("generate --size 4x2 --algorithm binary-tree --seed 1 --solution").exits(0);
    assert_eq!(
        (run.out.as_str(), run.err.as_str()),
        ("#########\n#S..# # #\n###.# # #\n#  ....E#\n#########\n", "")
    );
}

#[test]
fn a_random_seed_is_shown_and_gives_the_maze_again() {
    let first = wallhug("generate").exits(0);
    let seed = first.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(wallhug(&format!("generate --seed {seed}")).out, first.out);
    assert_ne!(wallhug("generate").out, first.out);
}

#[test]
fn a_batch_is_its_indexes_at_any_number_of_threads() {
    let options = "generate --algorithm eller --ends random --seed 5 --solution";
    let folder = Folder::new();
    for format in ["npz", "jsonl", "txt"] {
        for threads in [1, 3] {
            folder
                .run(&format!(
                    "{options} --index 10 --count 700 --threads {threads} -o {threads}.{format}"
                ))
                .exits(0);
        }
        assert!(folder.read(&format!("1.{format}")) == folder.read(&format!("3.{format}")));
    }
    let batch = String::from_utf8(folder.read("3.txt")).unwrap();
    assert_eq!(
        batch.split("\n\n").nth(600).unwrap(),
        wallhug(&format!("{options} --index 610")).out.trim_end()
    );
}

#[test]
fn unique_mazes_keep_their_indexes_and_run_out_with_a_message() {
    let options = "generate --size 3 --algorithm wilson --seed 1 --format jsonl";
    let mazes = wallhug(&format!("{options} --unique --count 192")).exits(0).json();
    let walls: std::collections::HashSet<_> =
        mazes.iter().map(|maze| maze["cells"].to_string()).collect();
    assert_eq!(walls.len(), 192);
    let index = &mazes[191]["options"]["index"];
    assert_eq!(wallhug(&format!("{options} --index {index}")).json()[0], mazes[191]);
    let folder = Folder::new();
    folder
        .run(&format!("{options} --unique --count 193 -o all"))
        .refuses("only 192 different mazes");
    assert!(folder.names().is_empty());
}

#[test]
fn braces_in_the_name_stand_for_the_index() {
    let folder = Folder::new();
    folder.run("generate --seed 1 --index 8 --count 2 -o m{}.svg").exits(0);
    assert_eq!(folder.names(), ["m8.svg", "m9.svg"]);
}

#[test]
fn what_cannot_work_says_so_and_writes_nothing() {
    let cases = [
        ("--size 0", "at least 1"),
        ("--size 40000", "1600000000 cells or tiles are more than the limit of 1073741824"),
        ("--size 1x1000000 --algorithm wilson", "could run for hours"),
        ("--braid 1.5", "from 0 to 1"),
        ("--goal 12,0", "cell 12,0 is outside"),
        ("--shape hex", "png, svg, pdf"),
        ("--shape hex --algorithm eller -o a.png", "backtracker, hunt-and-kill"),
        ("--count 2 -o a.png", "holds one maze"),
        ("-o a.docx", "no format has the extension"),
        ("--cell-size 4 --wall-width 4 -o a.png", "corridor"),
        ("--title \u{10fffd} -o a.pdf", "no font here"),
        ("--mask missing.png", "missing.png"),
    ];
    for (options, words) in cases {
        let folder = Folder::new();
        assert_eq!(folder.run(&format!("generate {options}")).refuses(words).out, "");
        assert!(folder.names().is_empty());
    }
}

#[test]
fn completions_and_the_version_print() {
    wallhug("completions bash").exits(0).says("hunt-and-kill");
    wallhug("--version").exits(0).says(env!("CARGO_PKG_VERSION"));
}

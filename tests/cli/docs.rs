//! The manual's commands work, and its examples are what the product prints and reads.

use std::fs;

use crate::support::*;

fn pages() -> Vec<String> {
    let docs = fs::read_dir(format!("{ROOT}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs
        .filter(|path| path.extension().is_some_and(|name| name == "md"))
        .chain([format!("{ROOT}/README.md").into()]);
    pages.map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn every_drawn_example_reads_as_a_maze_with_a_route() {
    let pages = pages();
    let examples: Vec<_> = pages.iter().flat_map(|page| blocks(page, "maze")).collect();
    assert!(examples.len() >= 8);
    examples.iter().for_each(|example| drop(Folder::new().pipe(example, "solve").exits(0)));
}

/// Each page is followed from the top in an empty folder. A `console` block must print what it shows.
#[test]
#[ignore = "needs bash, Python and NumPy"]
fn every_command_works() {
    for page in pages() {
        let folder = Folder::new();
        folder.shell(&format!("cp -r '{ROOT}/examples' . && mkdir -p docs/gallery")).exits(0);
        for block in page.split("```").skip(1).step_by(2) {
            match block.split_once('\n').unwrap() {
                ("sh", script) => {
                    let is_ours = |line: &&str| {
                        !line.starts_with("cargo ") && !line.starts_with("wallhug play")
                    };
                    let script: Vec<_> = script.lines().filter(is_ours).collect();
                    // Exit 1 is an unsolved maze, which some examples are there to show.
                    let check = "trap 'test $? = 1 -a ${BASH_COMMAND:0:7} = wallhug || exit 9' ERR";
                    folder.shell(&format!("{check}\n{}\ntrue", script.join("\n"))).exits(0);
                }
                ("console", exchange) => {
                    let (command, expected) =
                        exchange.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
                    assert_eq!(folder.shell(command).out, expected, "{command}");
                }
                // The package's own tests run its examples.
                ("python", _) if page.contains("import wallhug") => {}
                ("python", script) => drop(
                    Run::from(folder.command("python3").args(["-c", script]).output().unwrap())
                        .exits(0),
                ),
                _ => {}
            }
        }
    }
}

//! Books, weaves, looks and filters.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn sizes_rise_while_shapes_take_turns_and_each_maze_can_be_made_alone() {
    let run = wallhug(
        "generate --size 4..10 --shape square,hex,circle --count 4 --seed 1 --format jsonl",
    );
    assert_eq!(run.field("width"), json!([4, 6, 8, 10]));
    assert_eq!(run.field("shape"), json!(["square", "hex", "circle", "square"]));
    let alone = wallhug("generate --size 8 --shape circle --index 2 --seed 1 --format jsonl");
    assert_eq!(alone.json()[0], run.json()[2]);
    let oblong = "generate --size 8x12..4x6 --shape square,circle --count 3 --steps 9.. --weave 1 --format jsonl";
    assert_eq!(wallhug(oblong).field("height"), json!([12, 3, 6]));
}

#[test]
fn what_cannot_apply_is_refused() {
    for (arguments, words) in [
        ("--size 8..30", "count"),
        ("--shape hex,circle --format svg", "take turns only with a count"),
        ("--weave 1 --seed 1", "text cannot hold the crossings"),
        ("--weave 1 --seed 1 -o a.npz", "npz cannot hold the crossings"),
        ("--weave 2 -o a.svg", "share"),
        ("--weave 1 --algorithm eller -o a.svg", "a weave"),
        ("--difficulty expert --braid 0.5", "no loops"),
        ("--look corridors", "--look does not apply"),
        ("--look corridors --field hills -o a.png", "need cells"),
        ("--background transparent -o a.pdf", "only to png, svg"),
        ("--gutter 1in -o a.png", "--gutter does not apply"),
        ("--gutter 9in -o a.pdf", "no room"),
        ("--gutter 3 -o a.pdf", "no length"),
        ("--paper 6x9 -o a.pdf", "no paper"),
        ("--paper 0x9in -o a.pdf", "2 to 200"),
        ("--font Cargo.toml -o a.png", "--font does not apply"),
        ("--text ''", "letters"),
        ("--steps 9..3", "lower first"),
        ("--size 4 --steps 16..", "6 to 14 steps"),
    ] {
        let folder = Folder::new();
        folder.run(&format!("generate {arguments}")).refuses(words);
        assert!(folder.names().is_empty(), "{arguments}");
    }
}

#[test]
fn a_weave_is_stored_solved_and_checked() {
    let folder = Folder::new();
    let options = "--weave 1 --size 9 --seed 3 --braid 0.3";
    let stored = folder.run(&format!("generate {options} --format jsonl")).out;
    let folder = folder.with("weave.jsonl", &stored);
    assert_eq!(folder.run("convert weave.jsonl --format jsonl").out, stored);
    let maze: Value = serde_json::from_str(&stored).unwrap();
    let [from, to] = [0, 1]
        .map(|end| format!("\"{},{}\"", maze["tunnels"][0][end][0], maze["tunnels"][0][end][1]));
    assert_eq!(maze["version"], 2);
    folder.run("convert weave.jsonl --format dot").says(&format!("{from} -- {to}"));

    let solved = &folder.run("solve weave.jsonl --json --path").json()[0];
    assert_eq!(solved["steps"], solved["letters"].as_str().unwrap().len());
    for answer in [&solved["letters"], &solved["path"]] {
        let answer = answer.to_string().replace('"', "");
        folder.pipe(&answer, "check weave.jsonl --answer - --expect shortest").exits(0);
    }
    folder.run("analyze weave.jsonl").says("crossings");
    folder.run("judge weave.jsonl -- true").refuses("tunnels");
    folder.run("convert weave.jsonl -o weave.png").exits(0);
    folder.run("solve weave.png").refuses("this is a weave");
    folder.run(&format!("watch {options} --build --solver astar,flood-fill -o weave.gif")).exits(0);
}

#[test]
fn a_transparent_picture_has_clear_corners_and_reads_back() {
    let folder = Folder::new();
    for look in ["", "--look corridors", "--shape hex"] {
        let generate = format!("generate --seed 1 {look} --background transparent");
        assert!(!folder.run(&format!("{generate} --format svg")).exits(0).out.contains("<rect"));
        folder.run(&format!("{generate} -o {}.png", look.len())).exits(0);
        let image = image::open(folder.path(&format!("{}.png", look.len()))).unwrap().into_rgba8();
        assert!(image.get_pixel(0, 0)[3] == 0 && image.pixels().any(|pixel| pixel[3] == 255));
    }
    assert_eq!(folder.run("convert 0.png").out, folder.run("generate --seed 1").out);
}

#[test]
fn a_test_set_has_long_routes_and_shares_no_maze() {
    let folder = Folder::new();
    let walls = |run: Run| -> HashSet<_> {
        run.json().iter().map(|maze| maze["cells"].to_string()).collect()
    };
    let training = "generate --size 3 --algorithm wilson --seed 1 --count 150 --doors";
    let known = walls(folder.run(&format!("{training} --format jsonl")));
    for file in ["train.npz", "train.jsonl", "train.txt"] {
        folder.run(&format!("{training} -o {file}")).exits(0);
        let test = format!(
            "generate --size 3 --algorithm wilson --seed 2 --unique --exclude {file} --format jsonl"
        );
        let rest = walls(folder.run(&format!("{test} --count {}", 192 - known.len())).exits(0));
        assert_eq!(rest.union(&known).count(), 192, "{file}");
    }
    folder.run("generate --exclude train.npz -o train.npz").exits(2);
    let long = folder.run("generate --seed 1 --count 30 --steps 70..80 --solution --format jsonl");
    assert!(
        long.json()
            .iter()
            .all(|maze| (71..=81).contains(&maze["solution"].as_array().unwrap().len()))
    );
}

#[test]
fn a_maze_that_is_too_fine_or_a_name_that_is_too_coarse_gets_a_note() {
    let note = |arguments| wallhug(&format!("generate --seed 1 {arguments}")).exits(0).err;
    assert!(
        note("--size 20..90 --count 3 --paper a5 -o a.pdf").contains("2 mazes, from maze 2 on")
    );
    assert!(note("--text EMMA --size 20").contains("try --size"));
    assert_eq!(note("--text EMMA -o a.pdf"), "");
}

#[test]
#[ignore = "needs poppler and a Korean font"]
fn a_book_passes_a_print_shops_checks() {
    let folder = Folder::new();
    let title = "Zoë's fifty (final) 미로";
    let options =
        "--count 8 --size 6..12 --shape square,circle --solution --paper 6x9in --gutter 0.5in";
    folder
        .run(&format!("generate {options} --title \"{title}\" --author 'A. Name' -o book.pdf"))
        .exits(0);
    folder.shell("pdfinfo book.pdf").says("432 x 648").says("Pages:           11");
    let fonts = folder.shell("pdffonts book.pdf").out;
    assert!(
        fonts.lines().count() == 4
            && fonts.lines().skip(2).all(|font| font.contains("yes yes yes")),
        "{fonts}"
    );
    let first =
        folder.shell("pdftotext -l 1 book.pdf - | tr '\\n' ' '").says(title).says("A. Name");
    assert!(!first.out.contains("Maze 1"));
    folder.shell("pdftotext book.pdf -").says("Level 5").says("Answers").says("wallhug generate");

    let words = folder.shell("pdftotext -bbox book.pdf -").out;
    let words = roxmltree::Document::parse(
        &words[words.find("<doc>").unwrap()..words.find("</body>").unwrap()],
    )
    .unwrap();
    for (index, page) in words.descendants().filter(|node| node.has_tag_name("page")).enumerate() {
        for word in page.children().filter(|node| node.is_element()) {
            let [left, top, right, bottom] = ["xMin", "yMin", "xMax", "yMax"]
                .map(|it| word.attribute(it).unwrap().parse::<f64>().unwrap());
            let margin = if index % 2 == 0 { 72.0 } else { 36.0 };
            assert!(
                bottom - top >= 6.99 && left >= margin - 0.1 && right <= margin + 324.1,
                "{word:?}"
            );
        }
    }
    folder.run(&format!("generate {options} --no-recipe -o book.pdf")).exits(0);
    assert!(!folder.shell("pdftotext book.pdf -").says("Maze 8").out.contains("wallhug"));
}

#[test]
#[ignore = "needs ../shared"]
fn the_sample_masks_give_their_shapes() {
    let cells = |name| {
        let run = wallhug(&format!(
            "analyze --mask '{ROOT}/../shared/masks/{name}.png' --size 40 --json"
        ));
        run.exits(0).json()[0]["cells"].as_f64().unwrap()
    };
    // A disc covers π/4 of its square.
    assert!([cells("face"), cells("ring")].iter().all(|cells| (cells - 1257.0).abs() < 30.0));
    assert!(cells("letters") > 180.0);
}

#[test]
#[ignore = "needs poppler and the font Cantarell"]
fn a_font_with_cff_outlines_is_embedded_and_its_ligatures_can_be_copied() {
    let (folder, font) = (Folder::new(), "/usr/share/fonts/opentype/cantarell/Cantarell-Bold.otf");
    folder.run(&format!("generate --seed 1 --font {font} --title Office -o a.pdf")).exits(0);
    folder.shell("pdffonts a.pdf").says("+Cantarell-Bold").says("CID Type 0C");
    let text = folder.shell("pdftotext a.pdf - && pdftoppm -r 20 -png a.pdf page").says("Office");
    assert_eq!(text.err, "");
}

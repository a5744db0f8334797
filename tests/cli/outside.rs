//! Other programs open what we write.

use crate::support::*;

#[test]
#[ignore = "needs Python with NumPy"]
fn numpy_loads_a_data_set() {
    let options = "generate --size 4x3 --seed 18446744073709551615 --ends random --solution";
    let folder = Folder::new();
    folder.run(&format!("{options} --index 5 --count 300 -o set.npz")).exits(0);
    let run =
        folder.shell(&format!("python3 '{ROOT}/tests/cli/print_npz.py' set.npz 200")).exits(0);
    let maze = wallhug(&format!("{options} --index 205")).out;
    let steps = maze.matches('.').count() + 1;
    assert_eq!(run.out, format!("uint8 (300, 7, 9) 18446744073709551615 205 {steps}\n{maze}"));
}

#[test]
#[ignore = "needs poppler and a Korean font"]
fn poppler_opens_a_booklet_whose_title_stays_text() {
    for (shape, title) in [
        ("square", "<b>&) 미로"),
        ("hex", "Für \\ (Zoë"),
        ("triangle", "Λαβύρινθος"),
        ("circle", "Лабиринт"),
    ] {
        let folder = Folder::new();
        let options =
            format!("--shape {shape} --seed 9 --count 7 --solution --per-page 2 --paper letter");
        folder.run(&format!("generate {options} --title '{title}' -o book.pdf")).exits(0);
        folder.shell("pdfinfo book.pdf").exits(0).says("Pages:           7").says("612 x 792");
        let text =
            folder.shell("pdftotext book.pdf - && pdftoppm -r 20 -png book.pdf page").exits(0);
        let text =
            text.says(title).says("Maze 7").says("Answers").says("--seed 9").says("--index 6");
        assert_eq!(text.err, "");
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_counts_the_cells_and_passages() {
    let run = Folder::new()
        .shell("wallhug generate --shape hex --size 5 --solution --format dot | gc -ne")
        .exits(0);
    assert_eq!(run.out.split_whitespace().take(2).collect::<Vec<_>>(), ["25", "24"]);
}

#[test]
#[ignore = "needs Tiled"]
fn tiled_and_the_tiled_crate_open_a_map() {
    let folder = Folder::new();
    let text = folder.run("generate --size 5x3 --seed 2").out;
    folder.run("generate --size 5x3 --seed 2 --solution -o level.tmj").exits(0);
    // The crate reads only TMX, so the editor opens our file and saves it as that.
    folder.shell("QT_QPA_PLATFORM=offscreen tiled --export-map tmx level.tmj level.tmx").exits(0);
    let map = tiled::Loader::new().load_tmx_map(folder.path("level.tmx")).unwrap();
    let walls = map.layers().find(|layer| layer.name == "walls").unwrap().as_tile_layer().unwrap();
    for (y, row) in (0..).zip(text.lines()) {
        assert!(
            (0..).zip(row.chars()).all(|(x, tile)| walls.get_tile(x, y).is_some() == (tile == '#'))
        );
    }
    let objects = map.layers().find_map(|layer| layer.as_object_layer()).unwrap();
    let ends: Vec<_> =
        objects.objects().map(|object| (object.name.clone(), object.x, object.y)).collect();
    assert_eq!(ends, [("start".into(), 16.0, 16.0), ("goal".into(), 144.0, 80.0)]);
    let tile_set = map.tilesets()[0].image.as_ref().unwrap();
    assert_eq!(image::image_dimensions(&tile_set.source).unwrap(), (48, 16));
}

#[test]
#[ignore = "needs Tiled"]
fn tiled_keeps_the_costs_of_a_map() {
    let folder = Folder::new();
    let text = folder.run("generate --field hills --seed 2").out;
    folder.run("generate --field hills --seed 2 -o level.tmj").exits(0);
    let export = "QT_QPA_PLATFORM=offscreen tiled --export-map";
    folder
        .shell(&format!("{export} tmx level.tmj level.tmx && {export} json level.tmx saved.tmj"))
        .exits(0);
    assert_eq!(folder.run("convert saved.tmj").out, text);
    let map = tiled::Loader::new().load_tmx_map(folder.path("level.tmx")).unwrap();
    let costs = map.layers().find(|layer| layer.name == "costs").unwrap().as_tile_layer().unwrap();
    for (x, digit) in (0..).zip(text.lines().nth(5).unwrap().bytes()) {
        let cost = costs.get_tile(x, 5).unwrap().get_tile().unwrap().properties["cost"].clone();
        assert_eq!(cost, tiled::PropertyValue::IntValue((digit - b'0').into()));
    }
}

//! Every job on every kind of maze, through the library and through the command.

use std::{cell::LazyCell, fs};

use wallhug_core::{Algorithm, Bitmap, Maze, Recipe, Shape, Solver};
use wallhug_formats::{Entry, Format, Style};

use crate::{
    algorithms::{generating, several, solving},
    files::writing,
    measure::measure,
    process::Shell,
    table::{Row, Table},
};

pub fn all(table: &Table, shell: &Shell) {
    let disc = Bitmap::from_fn(200, 200, |at| {
        at.x.abs_diff(100).pow(2) + at.y.abs_diff(100).pow(2) < 99 * 99
    });
    let disc = disc.expect("a small bitmap");
    let rows = (0..200).map(|y| {
        (0..200)
            .map(|x| if disc.get((x, y).into()) { '#' } else { ' ' })
            .chain(['\n'])
            .collect::<String>()
    });
    fs::write(shell.path("disc.txt"), rows.collect::<String>()).expect("room for a file");

    let sizes = [(12, 12), (500, 500), (2000, 2000), (6400, 6400), (100_000, 40), (40, 100_000)];
    let mut recipes = sizes
        .map(|(width, height)| (format!("{width}x{height}"), Recipe::new(width, height)))
        .to_vec();
    recipes.push(("1000 --mask disc.txt".into(), Recipe::new(1000, 1000).mask(disc)));
    for (shape, side) in [(Shape::Hex, 500), (Shape::Triangle, 500), (Shape::Circle, 280)] {
        recipes.push((format!("{side} --shape {shape}"), Recipe::new(side, side).shape(shape)));
    }
    for (size, recipe) in recipes {
        let recipe = recipe.seed(table.seed);
        generators(table, shell, &size, &recipe);
        let count = if recipe.width <= 12 { 1000 } else { 1 };
        on_mazes(table, shell, &size, || {
            several(&recipe.clone().algorithm(Algorithm::Prim).braid(0.1), count)
        });
    }
    on_mazes(table, shell, "open room", || {
        Bitmap::from_fn(2000, 2000, |_| true).and_then(Maze::from_floor).into_iter().collect()
    });
    [12, 300].into_iter().for_each(|side| other_commands(table, shell, side));
}

/// The features that have no peer.
fn other_commands(table: &Table, shell: &Shell, side: u32) {
    let commands = [
        "generate MAZE --weave 1 -o out.svg",
        "generate MAZE --look corridors --solution -o out.png",
        "generate MAZE --difficulty hard",
        "generate MAZE --difficulty expert",
        "generate MAZE --text WALLHUG",
        "generate MAZE --contest",
        "generate MAZE --rooms 20 --corridor 2 --doors",
        "generate MAZE --count 20 --unique --steps 20.. -o out.npz",
        "generate MAZE --count 20 --solution --title Mazes -o out.pdf",
        "solve MAZE --field obstacles --moves octile --json",
        "solve MAZE --field caves --moves king --json",
        "solve MAZE --field hills --json",
        "solve MAZE --json --path",
        "watch MAZE --solver right-hand,bfs -o out.gif",
        "judge MAZE --count 20 --protocol board -- echo RRDD",
    ];
    for command in commands {
        table.row(&format!("{side}x{side}: `{command}`"), || {
            let maze = format!("--size {side} --seed {}", table.seed);
            Row { ours: shell.wallhug(&command.replace("MAZE", &maze)), ..Row::default() }
        });
    }
}

fn generators(table: &Table, shell: &Shell, size: &str, recipe: &Recipe) {
    let is_plain = recipe.shape == Shape::Square && recipe.mask.is_none();
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| is_plain || !algorithm.needs_rows())
    {
        // A random walk needs the square of a maze's length, and so do some peers.
        let is_thin = recipe.width != recipe.height;
        if is_thin && matches!(algorithm, Algorithm::Wilson | Algorithm::AldousBroder) {
            continue;
        }
        let format = if recipe.shape == Shape::Square { "text" } else { "json" };
        let command = format!(
            "generate --size {size} --algorithm {algorithm} --seed {} --format {format}",
            table.seed
        );
        both(table, shell, &format!("{size}: generate {algorithm}"), &command, || {
            generating(&recipe.clone().algorithm(algorithm), is_plain && !is_thin)
        });
    }
}

/// A row through the library, and one through the command, beside the same peer in memory.
fn both(table: &Table, shell: &Shell, name: &str, command: &str, library: impl FnOnce() -> Row) {
    let library = LazyCell::new(library);
    table.row(name, || *library);
    table.row(&format!("{name}, command"), || Row {
        peer: library.peer,
        ours: shell.wallhug(command),
        ..*library
    });
}

fn on_mazes(table: &Table, shell: &Shell, size: &str, make: impl FnOnce() -> Vec<Maze>) {
    let save = |entry: &Entry, format: Format| {
        let mut bytes = Vec::new();
        wallhug_formats::write(entry, format, &Style::default(), &mut bytes)
            .expect("the format holds it");
        fs::write(shell.path(format.name()), &bytes).expect("room for a file");
        bytes
    };
    let is_square = !size.contains("--shape");
    let stored = if is_square { Format::Text } else { Format::Json };
    let mazes = LazyCell::new(|| {
        let mazes = make();
        save(&mazes[0].clone().into(), stored);
        mazes
    });
    let entry = LazyCell::new(|| Entry::from(mazes[0].clone()));
    let can_run = |solver: &&Solver| match solver {
        Solver::Pledge => !size.contains("circle"),
        Solver::Jps => is_square,
        _ => true,
    };
    for &solver in Solver::ALL.iter().filter(can_run) {
        both(
            table,
            shell,
            &format!("{size}: solve {solver}"),
            &format!("solve {stored} --json --solver {solver}"),
            || solving(&mazes, solver),
        );
    }
    both(table, shell, &format!("{size}: analyze"), &format!("analyze {stored} --json"), || Row {
        ours: measure(|repeat| mazes[repeat as usize % mazes.len()].analyze()),
        ..solving(&mazes, Solver::Bfs)
    });
    let holds = |format: &&Format| match format {
        Format::Ascii | Format::Unicode => is_square && size != "open room",
        format => format.check_shape(if is_square { Shape::Square } else { Shape::Hex }).is_ok(),
    };
    for &format in Format::ALL.iter().filter(holds).filter(|&&format| format != Format::Jsonl) {
        let command = format!("convert {stored} --format {format} -o out");
        both(table, shell, &format!("{size}: write {format}"), &command, || {
            writing(&entry, format, is_square && entry.maze.width() == entry.maze.height())
        });
        if matches!(format, Format::Text | Format::Ascii | Format::Unicode | Format::Json)
            || (format == Format::Png && is_square)
        {
            both(
                table,
                shell,
                &format!("{size}: read {format}"),
                &format!("solve {format} --json"),
                || {
                    let bytes = save(&entry, format);
                    let ours = measure(|_| {
                        wallhug_formats::read(&bytes, &Default::default()).expect("it reads back")
                    });
                    Row { cells: entry.maze.cell_count(), ours, ..Row::default() }
                },
            );
        }
    }
}

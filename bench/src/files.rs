//! Reading and writing.

use std::{fs, io};

use knossos::maze::{GameMap, Image, Sidewinder};
use wallhug_core::{Algorithm, Recipe};
use wallhug_formats::{Entry, Format, Style};

use crate::{
    algorithms::{CELLS, SIDE, generating},
    measure::{Cost, measure},
    peers,
    process::{Shell, root},
    table::{Row, Table},
};

pub fn targets(table: &Table, shell: &Shell) {
    let recipe = Recipe::new(SIDE, SIDE).algorithm(Algorithm::Kruskal).seed(table.seed);
    for (format, target) in [(Format::Text, 50.0), (Format::Png, 15.0)] {
        table.row(&format!("write {format}"), || Row {
            target: Some(target),
            ..writing(&recipe.generate().expect("a valid recipe").into(), format, true)
        });
    }
    for format in [Format::Ascii, Format::Unicode, Format::Json, Format::Png] {
        table.row(&format!("read {format}"), || {
            let entry = recipe.generate().expect("a valid recipe").into();
            let peer = Some(("our tile text", reading(&entry, Format::Text)));
            Row {
                cells: CELLS,
                ours: reading(&entry, format),
                peer,
                target: Some(0.1),
                ..Row::default()
            }
        });
    }
    for &algorithm in Algorithm::ALL {
        table.row(&format!("`generate --algorithm {algorithm}`"), || {
            let options = format!("--size {SIDE} --algorithm {algorithm} --seed {}", table.seed);
            let ours = shell.wallhug(&format!("generate {options}"));
            // The random walks have no peer, and irrgarten's backtracker only stands in for one.
            let target =
                (!matches!(algorithm, Algorithm::Wilson | Algorithm::AldousBroder)).then_some(2.0);
            Row { ours, target, ..generating(&recipe.clone().algorithm(algorithm), true) }
        });
    }
    table.row("`solve` on tile text", || {
        const MAZES: u64 = 4;
        let (ours, peers): (Vec<_>, Vec<_>) = (0..MAZES)
            .map(|index| {
                let maze = recipe.clone().index(index).generate().expect("a valid recipe");
                fs::write(shell.path("maze.txt"), maze.to_string()).expect("room for a file");
                (shell.wallhug("solve maze.txt"), shell.baseline("--solve-text maze.txt"))
            })
            .unzip();
        let peer = Some(("read, plain BFS", Cost::mean(peers)));
        Row { cells: CELLS, ours: Cost::mean(ours), peer, target: Some(3.0), ..Row::default() }
    });
    if fs::copy(root().join("../shared/mazes/images/mikepound/perfect4k.png"), shell.path("4k.png"))
        .is_ok()
    {
        table.row("`solve -o` on `perfect4k.png`", || {
            let peer = shell.baseline("--solve-picture 4k.png plain.png");
            Row {
                cells: CELLS,
                ours: shell.wallhug("solve 4k.png -o solved.png"),
                peer: Some(("png, plain BFS", peer)),
                target: Some(2.5),
                memory_target: Some((peer.peak_bytes as f64 / 2.0 / CELLS as f64).floor()),
            }
        });
    }
}

fn reading(entry: &Entry, format: Format) -> Cost {
    let mut bytes = Vec::new();
    wallhug_formats::write(entry, format, &Style::default(), &mut bytes)
        .expect("the format holds it");
    measure(|_| wallhug_formats::read(&bytes, &Default::default()).expect("it reads back"))
}

/// knossos draws the same tiles in memory; its picture is not even encoded.
pub fn writing(entry: &Entry, format: Format, with_peer: bool) -> Row {
    let (maze, style) = (&entry.maze, Style::default());
    let theirs =
        || peers::knossos(Box::new(Sidewinder), maze.width() as usize, maze.height() as usize, 1);
    let peer = match format {
        Format::Text if with_peer => {
            Some(theirs()).map(|theirs| measure(|_| theirs.format(GameMap::new().span(1))))
        }
        Format::Png if with_peer => {
            let (theirs, cell) =
                (theirs(), (2400 / maze.width().max(maze.height())).clamp(2, 40) as usize);
            let wall = (cell / 8).max(1);
            Some(measure(|_| theirs.format(Image::new().wall(wall).passage(cell - wall).margin(0))))
        }
        _ => None,
    };
    let write = |_| {
        wallhug_formats::write(entry, format, &style, io::BufWriter::new(Seen))
            .expect("the format holds it")
    };
    Row {
        cells: maze.cell_count(),
        ours: measure(write),
        peer: peer.map(|cost| ("knossos", cost)),
        ..Row::default()
    }
}

/// Drops bytes, but only once they exist.
struct Seen;

impl io::Write for Seen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(std::hint::black_box(bytes).len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

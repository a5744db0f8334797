use wallhug_core::{Shape, Unit};
use wallhug_formats::{Entry, Picture, ReadAs};

use super::Name;
use crate::report;

pub struct Loaded {
    pub entry: Entry,
    /// How it was read, if it came from a file.
    pub reading: Option<How>,
}

pub struct How {
    pub read_as: ReadAs,
    pub picture: Option<Picture>,
}

impl Loaded {
    pub fn read_as(&self) -> Option<&ReadAs> {
        self.reading.as_ref().map(|how| &how.read_as)
    }

    /// What it is, and where its ends are and came from.
    pub fn summary(&self, name: &Name) -> String {
        let maze = &self.entry.maze;
        let (width, height, shape) = (maze.width(), maze.height(), maze.layout().shape());
        let size = match (shape, maze.unit()) {
            (Shape::Square, Unit::Tile) => format!("{width}x{height} tiles"),
            (Shape::Square, _) => {
                format!("{width}x{height} cells ({}x{} tiles)", 2 * width + 1, 2 * height + 1)
            }
            (Shape::Circle, _) => {
                format!("a circle of {} cells in {width} rings", maze.cell_count())
            }
            _ => format!("{width}x{height} {shape} cells"),
        };
        let (kind, from) = self.read_as().map(describe).unwrap_or_default();
        let mut goals: Vec<_> = maze.goals().iter().take(9).map(ToString::to_string).collect();
        if maze.goals().len() > goals.len() {
            goals.push(format!("and {} more", maze.goals().len() - goals.len()));
        }
        let plural = if goals.len() == 1 { "" } else { "s" };
        format!(
            "{name}: {kind}{size}\nstart {}, goal{plural} {}{from}",
            maze.start(),
            goals.join(" ")
        )
    }
}

/// The words before a maze's size, and those after its ends.
fn describe(
    ReadAs { kind, wall, tile_width, start_from, goals_from, .. }: &ReadAs,
) -> (String, String) {
    let wall = wall.as_ref().map(|wall| format!(" with {} as wall", report::printable(wall)));
    let width = tile_width.map(|width| format!(", {width} characters a tile"));
    let goals = (start_from != goals_from).then(|| format!(" and {goals_from}"));
    let [wall, width, goals] = [wall, width, goals].map(Option::unwrap_or_default);
    (format!("{kind}{wall}{width}, "), format!(", from {start_from}{goals}"))
}

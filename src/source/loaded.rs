use wallhug_core::{Shape, Unit};
use wallhug_formats::{EndSource, Entry, Kind, Picture};

use super::Name;

pub struct Loaded {
    pub entry: Entry,
    /// How it was read, if it came from a file.
    pub reading: Option<How>,
}

pub struct How {
    pub kind: Kind,
    pub ends: [EndSource; 2],
    pub picture: Option<Picture>,
}

impl Loaded {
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
        let (kind, from) = match &self.reading {
            Some(How { kind, ends: [start, goals], .. }) if start == goals => {
                (format!("{kind}, "), format!(", from {start}"))
            }
            Some(How { kind, ends: [start, goals], .. }) => {
                (format!("{kind}, "), format!(", from {start} and {goals}"))
            }
            None => Default::default(),
        };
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

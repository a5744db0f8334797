use wallhug_formats::{Entry, Picture, ReadAs};
use wallhug_studio::report::describe;

use super::Name;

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

    pub fn picture(&self) -> Option<&Picture> {
        self.reading.as_ref()?.picture.as_ref()
    }

    /// What it is, and where its ends are and came from.
    pub fn summary(&self, name: &Name) -> String {
        format!("{name}: {}", describe(&self.entry.maze, self.read_as()))
    }
}

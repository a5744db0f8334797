use wallhug_core::{Maze, Path};

use crate::origin::Origin;

/// A maze, with what a file may keep beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The maze.
    pub maze: Maze,
    /// A path to draw or store.
    pub route: Option<Path>,
    /// The options that made it.
    pub origin: Option<Origin>,
}

impl From<Maze> for Entry {
    fn from(maze: Maze) -> Self {
        Self { maze, route: None, origin: None }
    }
}

impl Entry {
    /// Adds a shortest route, if there is one.
    #[must_use]
    pub fn solved(self) -> Self {
        Self { route: self.maze.shortest_route(), ..self }
    }

    /// The origin, unless it came from a file in which the maze has been edited since.
    pub(crate) fn true_origin(&self) -> Option<&Origin> {
        self.origin.as_ref().filter(|origin| origin.gives(&self.maze))
    }
}

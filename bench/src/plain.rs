//! The plain baseline on tiles: what a capable programmer would write without a library.

use wallhug_core::{Legend, Maze};

/// A byte per tile, 1 for wall, with a wall all round.
pub struct Grid {
    pub tiles: Vec<u8>,
    pub width: usize,
    pub start: usize,
    pub goal: usize,
}

impl Grid {
    pub fn of(maze: &Maze) -> Self {
        let source = maze.tiles().expect("the baselines take square mazes");
        let width = source.width() as usize + 2;
        let mut tiles = vec![1; width];
        for y in 0..source.height() {
            tiles.push(1);
            source.draw_row(y, Legend::WALLS, &mut tiles);
            tiles.push(1);
        }
        tiles.resize(tiles.len() + width, 1);
        let index = |at: wallhug_core::Position| (at.y as usize + 1) * width + at.x as usize + 1;
        let goal = index(source.goals().next().expect("a maze has a goal"));
        Self { tiles, width, start: index(source.start()), goal }
    }

    /// Up, right, down and left.
    fn offsets(&self) -> [isize; 4] {
        [-(self.width as isize), 1, self.width as isize, -1]
    }

    /// Marks the open neighbours of a tile with the way they were reached, and pushes them.
    #[inline(always)]
    fn expand(&self, seen: &mut [u8], tile: usize, list: &mut Vec<u32>) {
        for (way, offset) in (2..).zip(self.offsets()) {
            let next = tile.wrapping_add_signed(offset);
            if seen[next] == 0 {
                seen[next] = way;
                list.push(next as u32);
            }
        }
    }

    pub fn bfs(&self) -> Vec<u32> {
        let (mut seen, mut list) = (self.tiles.clone(), vec![self.start as u32]);
        seen[self.start] = 1;
        let mut head = 0;
        while let Some(&tile) = list.get(head).filter(|&&tile| tile as usize != self.goal) {
            head += 1;
            self.expand(&mut seen, tile as usize, &mut list);
        }
        let (mut route, mut tile) = (vec![self.goal as u32], self.goal);
        while seen[tile] >= 2 {
            tile = tile.wrapping_add_signed(-self.offsets()[usize::from(seen[tile] - 2)]);
            route.push(tile as u32);
        }
        route.reverse();
        route
    }
}

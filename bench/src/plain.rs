//! The plain baselines: what a capable programmer would write without a library.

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

    fn search(&self, mut next: impl FnMut(&mut Vec<u32>) -> Option<u32>) -> Vec<u32> {
        let (mut seen, mut list) = (self.tiles.clone(), vec![self.start as u32]);
        seen[self.start] = 1;
        while let Some(tile) = next(&mut list).filter(|&tile| tile as usize != self.goal) {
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

    pub fn bfs(&self) -> Vec<u32> {
        let mut head = 0;
        self.search(|queue| {
            head += 1;
            queue.get(head - 1).copied()
        })
    }

    pub fn dfs(&self) -> Vec<u32> {
        self.search(Vec::pop)
    }
}

/// The right-hand rule on an `i32` per tile, pushing each position.
pub struct Walker {
    tiles: Vec<i32>,
    grid: Grid,
}

impl Walker {
    pub fn of(maze: &Maze) -> Self {
        let grid = Grid::of(maze);
        Self { tiles: grid.tiles.iter().map(|&tile| tile.into()).collect(), grid }
    }

    pub fn walk(&self) -> Vec<u32> {
        let offsets = self.grid.offsets();
        let (mut tile, mut facing) = (self.grid.start, 0);
        let mut positions = vec![tile as u32];
        while tile != self.grid.goal {
            let is_floor = |way: usize| self.tiles[tile.wrapping_add_signed(offsets[way % 4])] == 0;
            if is_floor(facing + 1) {
                facing = (facing + 1) % 4;
            } else if !is_floor(facing) {
                facing = (facing + 3) % 4;
                continue;
            }
            tile = tile.wrapping_add_signed(offsets[facing]);
            positions.push(tile as u32);
        }
        positions
    }
}

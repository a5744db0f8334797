//! The plain baselines on cells: a byte of open sides for each, a flat index, and a `Vec`.

use std::{cmp::Reverse, collections::BinaryHeap};

use wallhug_core::{Maze, Position};

/// In place of the way by which a cell was reached: not yet, and as the start.
const UNSEEN: u8 = 4;
const START: u8 = 5;

pub struct Cells {
    sides: Vec<u8>,
    width: usize,
    start: usize,
    goal: usize,
}

impl Cells {
    pub fn of(maze: &Maze) -> Self {
        let width = maze.width() as usize;
        let index = |at: Position| at.y as usize * width + at.x as usize;
        let sides = maze.layout().positions().map(|at| maze.open_sides(at)).collect();
        Self { sides, width, start: index(maze.start()), goal: index(maze.goals()[0]) }
    }

    #[inline(always)]
    fn beyond(&self, cell: usize, way: u8) -> usize {
        cell.wrapping_add_signed(
            [-(self.width as isize), 1, self.width as isize, -1][usize::from(way % 4)],
        )
    }

    fn route(&self, ways: &[u8]) -> Vec<u32> {
        let (mut route, mut cell) = (vec![self.goal as u32], self.goal);
        while ways[cell] < UNSEEN {
            cell = self.beyond(cell, ways[cell] ^ 2);
            route.push(cell as u32);
        }
        route.reverse();
        route
    }

    fn search(&self, mut next: impl FnMut(&mut Vec<u32>) -> Option<u32>) -> Vec<u32> {
        let (mut ways, mut list) = (vec![UNSEEN; self.sides.len()], vec![self.start as u32]);
        ways[self.start] = START;
        while let Some(cell) = next(&mut list).map(|it| it as usize).filter(|&it| it != self.goal) {
            for way in 0..4 {
                if self.sides[cell] >> way & 1 == 1 && ways[self.beyond(cell, way)] == UNSEEN {
                    ways[self.beyond(cell, way)] = way;
                    list.push(self.beyond(cell, way) as u32);
                }
            }
        }
        self.route(&ways)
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

    /// With a binary heap, in which ties go to the cell that is farther along.
    pub fn astar(&self) -> Vec<u32> {
        let (width, goal) = (self.width as u32, self.goal as u32);
        let left = |cell: u32| {
            (cell % width).abs_diff(goal % width) + (cell / width).abs_diff(goal / width)
        };
        let (mut ways, mut steps) =
            (vec![UNSEEN; self.sides.len()], vec![u32::MAX; self.sides.len()]);
        let mut heap = BinaryHeap::from([(Reverse(0), 0, self.start as u32)]);
        (ways[self.start], steps[self.start]) = (START, 0);
        while let Some((_, so_far, cell)) = heap.pop().filter(|entry| entry.2 != goal) {
            let cell = cell as usize;
            for way in (0..4).filter(|way| self.sides[cell] >> way & 1 == 1) {
                let next = self.beyond(cell, way);
                if so_far + 1 < steps[next] {
                    (ways[next], steps[next]) = (way, so_far + 1);
                    heap.push((Reverse(so_far + 1 + left(next as u32)), so_far + 1, next as u32));
                }
            }
        }
        self.route(&ways)
    }

    /// The right-hand rule, pushing each position. It never ends unless it arrives.
    pub fn walk(&self) -> Vec<u32> {
        let (mut cell, mut facing, mut positions) = (self.start, 0, vec![self.start as u32]);
        while cell != self.goal {
            facing = (facing + 1) % 4;
            while self.sides[cell] >> facing & 1 == 0 {
                facing = (facing + 3) % 4;
            }
            cell = self.beyond(cell, facing);
            positions.push(cell as u32);
        }
        positions
    }
}

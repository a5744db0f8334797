//! An index for even ground: A* over the corners of walls.

use super::{corners::Corners, landmarks::Landmarks};
use crate::{
    grid::position::Position,
    maze::Maze,
    terrain::{
        jump::OpenList,
        moves::{Weight, add_legs},
    },
};

/// The corners, and which of them each reaches directly.
#[derive(Clone, Debug)]
pub(super) struct Links {
    pub corners: Corners,
    pub tiles: Vec<Position>,
    /// Where each corner's neighbours begin.
    starts: Vec<usize>,
    neighbors: Vec<u32>,
}

impl Links {
    #[inline(always)]
    pub fn of(&self, corner: u32) -> &[u32] {
        &self.neighbors[self.starts[corner as usize]..self.starts[corner as usize + 1]]
    }
}

/// What the present search knows of a corner.
#[derive(Clone, Copy, Debug, Default)]
struct Node {
    at: Position,
    weight: Weight,
    /// The least that can be left to go; [`VISITED`] once that no longer matters.
    left: Weight,
    parent: u32,
    /// The search that has last reached it.
    search: u32,
}

const VISITED: Weight = Weight::MAX;
/// The parent of a corner that the start reaches directly.
const START: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(super) struct Graph {
    links: Links,
    landmarks: Option<Landmarks>,
    nodes: Vec<Node>,
    search: u32,
    open: OpenList,
    /// The corners next to the start and to the goal.
    ends: [Vec<u32>; 2],
}

impl Graph {
    pub fn new(maze: &Maze) -> Self {
        let (corners, tiles) = Corners::new(maze);
        let (mut starts, mut neighbors) = (vec![0], Vec::new());
        for &at in &tiles {
            corners.add_direct(at, &mut neighbors);
            starts.push(neighbors.len());
        }
        neighbors.shrink_to_fit();
        let nodes = tiles.iter().map(|&at| Node { at, ..Node::default() }).collect();
        let (landmarks, search, open, ends) = Default::default();
        Self {
            links: Links { corners, tiles, starts, neighbors },
            landmarks,
            nodes,
            search,
            open,
            ends,
        }
    }

    pub fn add_landmarks(&mut self) {
        self.landmarks.get_or_insert_with(|| Landmarks::new(&self.links));
    }

    /// The ways of a shortest route, and how many places it took a look at.
    pub fn route(&mut self, from: Position, to: Position) -> (Option<Vec<u8>>, u64) {
        let Self { links, landmarks, nodes, search, open, ends: [firsts, lasts] } = self;
        let (moves, mut ways) = (links.corners.moves, Vec::new());
        if links.corners.is_direct(from, to) {
            add_legs(&mut ways, moves.legs(from, to));
            return (Some(ways), 1);
        }
        for (at, corners) in [(from, &mut *firsts), (to, &mut *lasts)] {
            corners.clear();
            links.corners.add_nearest(at, corners);
        }
        *search = search.checked_add(1).unwrap_or_else(|| {
            nodes.iter_mut().for_each(|node| node.search = 0);
            1
        });
        open.clear();
        let to_goal = landmarks.as_ref().map(|landmarks| landmarks.toward(links, to, lasts));
        let (mut parent, mut at, mut weight, mut next, mut visited) =
            (START, from, 0, &**firsts, 1);
        loop {
            for &corner in next {
                let node = &mut nodes[corner as usize];
                let total = weight + moves.between(at, node.at);
                if (node.search == *search) & (total >= node.weight) {
                    continue;
                } else if node.search != *search {
                    let by_landmarks = to_goal.as_ref().map_or(0, |to_goal| to_goal(corner));
                    (node.search, node.left) =
                        (*search, moves.between(node.at, to).max(by_landmarks));
                }
                (node.weight, node.parent) = (total, parent);
                open.push(total, node.left, corner);
            }
            let mut waiting = std::iter::from_fn(|| open.pop());
            let Some(corner) = waiting.find(|&corner| nodes[corner as usize].left != VISITED)
            else {
                return (None, visited);
            };
            let node = &mut nodes[corner as usize];
            (parent, at, weight, next, visited) =
                (corner, node.at, node.weight, links.of(corner), visited + 1);
            if std::mem::replace(&mut node.left, VISITED) == moves.between(at, to)
                && lasts.contains(&corner)
            {
                break;
            }
        }
        // The last link was found from the goal, so its legs come in the other order.
        add_legs(&mut ways, moves.legs(at, to));
        while let Some(node) = nodes.get(parent as usize) {
            let [first, second] =
                moves.legs(nodes.get(node.parent as usize).map_or(from, |it| it.at), node.at);
            add_legs(&mut ways, [second, first]);
            parent = node.parent;
        }
        ways.reverse();
        (Some(ways), visited)
    }
}

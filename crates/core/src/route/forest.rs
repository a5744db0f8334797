//! An index for mazes without loops.

use crate::{
    grid::{Cell, Grid},
    maze::{board::Board, flood::Flood},
};

/// The maze's trees, cut into chains that each follow the largest branch. A route crosses only a
/// logarithmic number of chains, and its steps along one are a slice.
#[derive(Clone, Debug)]
pub(super) struct Forest {
    /// Where each cell is.
    places: Vec<Place>,
    chains: Vec<Chain>,
    /// By index: the side that leads down into that place.
    down: Vec<u8>,
    /// By index from the end: the side that leads up from that place.
    up: Vec<u8>,
}

/// Indexes are consecutive down a chain.
#[derive(Clone, Copy, Debug, Default)]
struct Place {
    chain: u32,
    index: u32,
}

#[derive(Clone, Copy, Debug)]
struct Chain {
    top: u32,
    /// Where it hangs from, in a chain with a lower number; `None` at a root.
    parent: Option<Place>,
}

impl Forest {
    /// `None` if the maze has a loop.
    pub fn new<G: Grid>(board: Board<G>) -> Option<Self> {
        let (grid, cells, passages) = (board.grid, board.cells.count(), board.passages.count());
        if passages >= cells {
            return None;
        }
        let mut flood = Flood::new(board);
        let (mut order, mut roots) = (Vec::with_capacity(cells as usize), 0);
        for cell in board.cells.ones() {
            if !flood.visits.has(cell) {
                roots += 1;
                flood.cover([cell], |cell, _| order.push(cell as u32));
            }
        }
        if passages + roots != cells {
            return None;
        }
        let up_from =
            |cell: Cell| flood.visits.back(cell).map(|side| (side, grid.neighbor(cell, side)));

        #[derive(Clone, Copy, Default)]
        struct Subtree {
            below: u32,
            heaviest_child: u32,
            chain_below: u32,
        }
        let mut subtrees = vec![Subtree::default(); grid.slots()];
        for &cell in order.iter().rev() {
            let Some((_, parent)) = up_from(cell as Cell) else { continue };
            let (own, rival) = (subtrees[cell as Cell], subtrees[parent].heaviest_child);
            subtrees[parent].below += own.below + 1;
            if rival == 0 || own.below > subtrees[rival as Cell].below {
                (subtrees[parent].heaviest_child, subtrees[parent].chain_below) =
                    (cell, own.chain_below + 1);
            }
        }

        let (places, sides) = (vec![Place::default(); grid.slots()], vec![0; order.len()]);
        let mut forest = Self { places, chains: Vec::new(), down: sides.clone(), up: sides };
        let mut next_top = 0;
        for cell in order.iter().map(|&cell| cell as Cell) {
            let up = up_from(cell);
            let parent = up.map(|(_, parent)| {
                (forest.places[parent], subtrees[parent].heaviest_child as Cell)
            });
            let place = match parent {
                Some((Place { chain, index }, heaviest)) if heaviest == cell => {
                    Place { chain, index: index + 1 }
                }
                _ => {
                    let place = Place { chain: forest.chains.len() as u32, index: next_top };
                    forest
                        .chains
                        .push(Chain { top: next_top, parent: parent.map(|(place, _)| place) });
                    next_top += subtrees[cell].chain_below + 1;
                    place
                }
            };
            forest.places[cell] = place;
            if let Some((side, _)) = up {
                forest.down[place.index as usize] = grid.back(cell, side) as u8;
                forest.up[order.len() - 1 - place.index as usize] = side as u8;
            }
        }
        Some(forest)
    }

    pub fn route(&self, from: Cell, to: Cell) -> Option<Vec<u8>> {
        let (mut from, mut to) = (self.places[from], self.places[to]);
        let up = |low: u32, top: u32| {
            &self.up[self.up.len() - 1 - low as usize..self.up.len() - top as usize]
        };
        let down = |top: u32, low: u32| &self.down[top as usize..low as usize + 1];
        // The climb fills this from the front, and the descent from the back.
        let mut legs: [&[u8]; 64] = [&[]; 64];
        let (mut front, mut back) = (0, legs.len());
        while from.chain != to.chain {
            let chain = self.chains[from.chain.max(to.chain) as usize];
            if from.chain > to.chain {
                (legs[front], front, from) = (up(from.index, chain.top), front + 1, chain.parent?);
            } else {
                (legs[back - 1], back, to) = (down(chain.top, to.index), back - 1, chain.parent?);
            }
        }
        legs[front] = if from.index > to.index {
            up(from.index, to.index + 1)
        } else {
            down(from.index + 1, to.index)
        };
        legs.copy_within(back.., front + 1);
        Some(legs[..front + 1 + legs.len() - back].concat())
    }
}

//! The connected pieces of a square maze's wall.

use crate::{
    grid::position::{Direction, Hand, Position},
    maze::tiles::{Legend, Tiles},
};

/// Every wall tile, numbered by the piece that it belongs to. Walls that meet at a corner are one
/// piece, and a lone post is a piece too.
#[derive(Clone, Debug)]
pub struct WallPieces {
    width: u32,
    height: u32,
    /// Row by row, with a ring of outside round them; [`FLOOR`] where there is no wall.
    labels: Vec<u32>,
    count: u32,
}

const FLOOR: u32 = u32::MAX;

impl WallPieces {
    /// The piece that the outside of the board belongs to.
    pub const OUTER: u32 = 0;

    /// Finds the pieces, in one pass with union-find.
    pub fn new(tiles: &Tiles) -> Self {
        let (width, height) = (tiles.width(), tiles.height());
        let stride = width as usize + 2;
        // Until the last step, a label is the index of an earlier tile of the same piece.
        let mut labels = vec![0; stride * (height as usize + 2)];
        let mut row = Vec::new();
        for y in 0..=height {
            row.clear();
            match y < height {
                true => tiles.draw_row(y, Legend::WALLS, &mut row),
                false => row.resize(width as usize, 1),
            }
            for (x, &tile) in row.iter().chain(&[1]).enumerate() {
                let index = (y as usize + 1) * stride + x + 1;
                let is_outside = y == height || x == width as usize;
                labels[index] = if tile == 0 {
                    FLOOR
                } else if is_outside {
                    Self::OUTER
                } else {
                    index as u32
                };
                for earlier in [1, stride - 1, stride, stride + 1].map(|back| index - back) {
                    if tile != 0 && labels[earlier] != FLOOR {
                        let (a, b) = (root(&mut labels, earlier), root(&mut labels, index));
                        labels[a.max(b)] = a.min(b) as u32;
                    }
                }
            }
        }
        let mut count = 0;
        for index in 0..labels.len() {
            match labels[index] {
                FLOOR => {}
                parent if parent as usize == index => (labels[index], count) = (count, count + 1),
                parent => labels[index] = labels[parent as usize],
            }
        }
        Self { width, height, labels, count }
    }

    /// The number of pieces, the outer one included.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// The piece that a tile belongs to; `None` for floor.
    pub fn at(&self, tile: Position) -> Option<u32> {
        if tile.x >= self.width || tile.y >= self.height {
            return Some(Self::OUTER);
        }
        let index = (tile.y as usize + 1) * (self.width as usize + 2) + tile.x as usize + 1;
        Some(self.labels[index]).filter(|&label| label != FLOOR)
    }

    /// Whether a piece touches a tile, if only at a corner.
    pub fn touches(&self, piece: u32, tile: Position) -> bool {
        let mut around = Direction::ALL
            .iter()
            .flat_map(|&way| [tile.step(way), tile.step(way).step(way.turned(1))]);
        around.any(|tile| self.at(tile) == Some(piece))
    }
}

fn root(labels: &mut [u32], mut index: usize) -> usize {
    while labels[index] as usize != index {
        labels[index] = labels[labels[index] as usize];
        index = labels[index] as usize;
    }
    index
}

impl Tiles<'_> {
    /// The wall tile that a hand is on: the first among those beside, diagonally behind and behind
    /// a walker. It may lie outside the board.
    pub fn under_hand(&self, walker: Position, facing: Direction, hand: Hand) -> Option<Position> {
        let (beside, behind) = (walker.step(facing.turned(hand.quarters())), facing.turned(2));
        [beside, beside.step(behind), walker.step(behind)]
            .into_iter()
            .find(|&tile| !self.is_floor(tile))
    }
}

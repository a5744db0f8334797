//! The distances from a few far-apart corners to all others. Two places differ in their distance
//! from a landmark by no more than their own distance, which makes a close estimate for A*.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::graph::Links;
use crate::{generate::sets::Sets, grid::position::Position, terrain::moves::Weight};

/// More give closer estimates, but take longer to set up than they save.
const COUNT: usize = 8;

/// A corner's weight from each landmark, or 0 outside their piece. Floating-point numbers hold
/// these exactly, and every processor can compare several of those at once.
type Row = [f64; COUNT];

#[derive(Clone, Debug)]
pub(super) struct Landmarks(Vec<Row>);

impl Landmarks {
    /// Puts each landmark in the largest piece, as far as can be from those before it.
    pub fn new(links: &Links) -> Self {
        let mut rows = vec![[0.0; COUNT]; links.tiles.len()];
        let Some(first) = in_largest_piece(links) else { return Self(rows) };
        let mut nearest = weights_from(links, first);
        for landmark in 0..COUNT {
            let reached = (0..).zip(&nearest).filter(|&(_, &weight)| weight != Weight::MAX);
            let farthest =
                reached.max_by_key(|&(_, weight)| weight).map_or(first, |(corner, _)| corner);
            for ((row, nearest), weight) in
                rows.iter_mut().zip(&mut nearest).zip(weights_from(links, farthest))
            {
                *nearest = if landmark == 0 { weight } else { weight.min(*nearest) };
                row[landmark] = if weight < Weight::MAX { weight as f64 } else { 0.0 };
            }
        }
        Self(rows)
    }

    /// The least weight from any corner to a goal, which is next to the corners `lasts`.
    #[inline(always)]
    pub fn toward(
        &self,
        links: &Links,
        goal: Position,
        lasts: &[u32],
    ) -> impl Fn(u32) -> Weight + use<'_> {
        let mut at_goal = [f64::MAX; COUNT];
        for &corner in lasts {
            let (row, rest) = (
                &self.0[corner as usize],
                links.corners.moves.between(links.tiles[corner as usize], goal),
            );
            let rest = if row.iter().any(|&weight| weight > 0.0) { rest as f64 } else { 0.0 };
            at_goal
                .iter_mut()
                .zip(row)
                .for_each(|(least, weight)| *least = least.min(weight + rest));
        }
        let at_goal = if lasts.is_empty() { [0.0; COUNT] } else { at_goal };
        move |corner| {
            let larger = |a: f64, b: f64| if a > b { a } else { b };
            let gaps: Row = std::array::from_fn(|landmark| {
                (self.0[corner as usize][landmark] - at_goal[landmark]).abs()
            });
            let [a, b, c, d] = gaps.as_chunks::<4>().0.iter().fold([0.0; 4], |most, gaps| {
                std::array::from_fn(|lane| larger(most[lane], gaps[lane]))
            });
            larger(larger(a, c), larger(b, d)) as i64 as Weight
        }
    }
}

fn in_largest_piece(links: &Links) -> Option<u32> {
    let (count, mut sets) = (links.tiles.len(), Sets::new(links.tiles.len()));
    for corner in 0..count {
        links.of(corner as u32).iter().for_each(|&other| _ = sets.join(corner, other as usize));
    }
    (0..count).max_by_key(|&corner| sets.size(corner)).map(|corner| corner as u32)
}

/// Dijkstra's algorithm.
fn weights_from(links: &Links, origin: u32) -> Vec<Weight> {
    let mut weights = vec![Weight::MAX; links.tiles.len()];
    weights[origin as usize] = 0;
    let mut queue = BinaryHeap::from([Reverse(u128::from(origin))]);
    while let Some(Reverse(entry)) = queue.pop() {
        let (weight, corner) = ((entry >> 64) as Weight, entry as u32);
        if weight > weights[corner as usize] {
            continue;
        }
        for &next in links.of(corner) {
            let total = weight
                + links
                    .corners
                    .moves
                    .between(links.tiles[corner as usize], links.tiles[next as usize]);
            if total < weights[next as usize] {
                weights[next as usize] = total;
                queue.push(Reverse(u128::from(total) << 64 | u128::from(next)));
            }
        }
    }
    weights
}

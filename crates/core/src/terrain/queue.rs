//! A priority queue for ranks that rise in small steps.

use super::moves::{ONE, Weight};

/// More than the most that a rank can rise in one move: a diagonal into a tile that costs 255, away from the goal.
const BUCKETS: usize = 512;

/// Gives the least rank first, and of equals the newest. It has a bucket for each whole cost, and
/// keeps only the lowest in order. Without diagonals a bucket holds one rank, so nothing is sorted.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    /// With the least rank last.
    lowest: Vec<(Weight, u32)>,
    /// The number of that bucket. Ranks below it go there too.
    level: Weight,
    ring: Vec<Vec<(Weight, u32)>>,
    /// How many entries the ring holds.
    waiting: usize,
}

impl Queue {
    /// Empties the queue, for a first rank.
    pub fn restart(&mut self, rank: Weight) {
        self.ring.resize(BUCKETS, Vec::new());
        if self.waiting > 0 {
            self.ring.iter_mut().for_each(Vec::clear);
        }
        self.lowest.clear();
        (self.level, self.waiting) = (rank / ONE, 0);
    }

    #[inline(always)]
    pub fn push(&mut self, rank: Weight, item: u32) {
        if rank / ONE > self.level {
            self.ring[(rank / ONE) as usize % BUCKETS].push((rank, item));
            self.waiting += 1;
        } else if self.lowest.last().is_none_or(|&(least, _)| rank <= least) {
            self.lowest.push((rank, item));
        } else {
            self.lowest
                .insert(self.lowest.partition_point(|&(other, _)| other >= rank), (rank, item));
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        while self.lowest.is_empty() && self.waiting > 0 {
            self.level += 1;
            std::mem::swap(&mut self.lowest, &mut self.ring[self.level as usize % BUCKETS]);
            self.waiting -= self.lowest.len();
            self.lowest.sort_by_key(|&(rank, _)| !rank);
        }
        self.lowest.pop().map(|(_, item)| item)
    }
}

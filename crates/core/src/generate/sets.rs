use std::hint::select_unpredictable;

/// Union-find: each member's parent, or for a root its set's size, negated.
pub(crate) struct Sets(Vec<i32>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self(vec![-1; count])
    }

    #[inline(always)]
    pub fn parent(&self, cell: usize) -> usize {
        let parent = self.0[cell];
        select_unpredictable(parent < 0, cell, parent as usize)
    }

    /// Climbs two steps, and makes that one step for next time.
    #[inline(always)]
    pub fn shortcut(&mut self, cell: usize) -> usize {
        let above = self.parent(self.parent(cell));
        self.0[cell] = select_unpredictable(above == cell, self.0[cell], above as i32);
        above
    }

    #[inline(always)]
    pub fn root(&mut self, mut cell: usize) -> usize {
        while self.0[cell] >= 0 {
            cell = self.shortcut(cell);
        }
        cell
    }

    /// The size of a root's set, and 0 for any other member.
    pub fn size(&self, cell: usize) -> u32 {
        self.0[cell].min(0).unsigned_abs()
    }

    /// Merges the sets of two cells, and says whether they were apart.
    #[inline(always)]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (large, small) = select_unpredictable(self.0[a] <= self.0[b], (a, b), (b, a));
            self.0[large] += self.0[small];
            self.0[small] = large as i32;
        }
        a != b
    }
}

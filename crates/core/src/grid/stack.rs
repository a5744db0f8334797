/// A stack that can push conditionally without branching.
///
/// Whether a passage is open is a coin toss to the processor, and a mispredicted branch costs
/// more than all the rest of a search's work on a cell.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stack<T> {
    slots: Vec<T>,
    len: usize,
}

impl<T: Copy + Default> Stack<T> {
    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.push_some::<1>(1, |_| (true, item));
    }

    /// Offers `count` items, at most `N`, and keeps those that come with `true`.
    #[inline(always)]
    pub fn push_some<const N: usize>(
        &mut self,
        count: usize,
        mut offer: impl FnMut(usize) -> (bool, T),
    ) {
        if self.len + N > self.slots.len() {
            self.slots = Self::grown(std::mem::take(&mut self.slots), N);
        }
        let room = &mut self.slots[self.len..self.len + N];
        let mut kept = 0;
        for index in 0..count {
            let (keep, item) = offer(index);
            room[kept % N] = item;
            kept += usize::from(keep);
        }
        self.len += kept;
    }

    /// It takes no reference, so that a stack's fields can stay in registers.
    #[cold]
    fn grown(mut slots: Vec<T>, room: usize) -> Vec<T> {
        slots.resize(slots.len() + slots.len() / 2 + room + 56, T::default());
        slots
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(self.slots[self.len])
    }

    /// Takes up to `most` items off the top.
    #[inline(always)]
    pub fn pop_many(&mut self, most: usize) -> &[T] {
        let end = self.len;
        self.len = end.saturating_sub(most);
        &self.slots[self.len..end]
    }

    #[inline(always)]
    pub fn swap_remove(&mut self, index: usize) -> T {
        self.len -= 1;
        let last = self.slots[self.len];
        std::mem::replace(&mut self.slots[index], last)
    }

    #[inline(always)]
    pub fn retain(&mut self, mut keep: impl FnMut(T) -> bool) {
        let (items, mut kept) = (&mut self.slots[..self.len], 0);
        for index in 0..items.len() {
            items[kept] = items[index];
            kept += usize::from(keep(items[kept]));
        }
        self.len = kept;
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.len = 0;
    }
}

impl<T> std::ops::Deref for Stack<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.slots[..self.len]
    }
}

impl<T> std::ops::DerefMut for Stack<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.slots[..self.len]
    }
}

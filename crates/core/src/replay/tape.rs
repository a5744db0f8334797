//! The latest steps, kept so that they can be undone and done again at once.

use std::collections::VecDeque;

use super::scene::{Change, Scene, Status};

/// How many steps can be undone without running the script again.
const STEPS: usize = 1 << 16;
/// Few steps change more than four things.
const CHANGES: usize = 4 * STEPS;

#[derive(Default)]
pub(super) struct Tape {
    /// Each step, with the status on its far side and its number of changes.
    steps: VecDeque<(Status, usize)>,
    changes: VecDeque<Change>,
    /// How many steps, and how many changes, at the end are undone.
    undone_steps: usize,
    undone_changes: usize,
}

impl Tape {
    pub fn can_undo(&self) -> u64 {
        (self.steps.len() - self.undone_steps) as u64
    }

    pub fn can_redo(&self) -> bool {
        self.undone_steps > 0
    }

    /// Adds a step. `paint` changes the scene, and appends what it painted over.
    pub fn record(
        &mut self,
        scene: &mut Scene,
        paint: impl FnOnce(&mut Scene, &mut VecDeque<Change>),
    ) {
        while (self.steps.len() >= STEPS || self.changes.len() >= CHANGES)
            && let Some((_, changes)) = self.steps.pop_front()
        {
            self.changes.drain(..changes);
        }
        let (status, before) = (scene.status, self.changes.len());
        paint(scene, &mut self.changes);
        self.steps.push_back((status, self.changes.len() - before));
    }

    pub fn undo(&mut self, scene: &mut Scene) {
        self.undone_steps += 1;
        let (count, end) = (self.exchange_status(scene), self.changes.len() - self.undone_changes);
        self.changes.range_mut(end - count..end).rev().for_each(|change| scene.exchange(change));
        self.undone_changes += count;
    }

    pub fn redo(&mut self, scene: &mut Scene) {
        let (count, start) =
            (self.exchange_status(scene), self.changes.len() - self.undone_changes);
        self.changes.range_mut(start..start + count).for_each(|change| scene.exchange(change));
        self.undone_steps -= 1;
        self.undone_changes -= count;
    }

    /// Exchanges the status with that of the earliest undone step, and gives its number of changes.
    fn exchange_status(&mut self, scene: &mut Scene) -> usize {
        let index = self.steps.len() - self.undone_steps;
        let (status, changes) = &mut self.steps[index];
        std::mem::swap(status, &mut scene.status);
        *changes
    }
}

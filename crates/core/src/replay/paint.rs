//! What each kind of event does to the picture.

use std::collections::VecDeque;

use super::scene::{Change, Mark, Note, Scene};
use crate::{
    grid::position::{Direction, Position},
    observer::{Action, Event},
};

/// Paints on a scene, and keeps what it painted over.
pub(super) struct Painter<'a> {
    pub scene: &'a mut Scene,
    pub undo: &'a mut VecDeque<Change>,
}

impl Painter<'_> {
    /// Applies an event on tiles, and says whether it completes a step. Those without a caption
    /// are part of the step that follows.
    pub fn apply(&mut self, Event { action, from, to, why }: Event) -> bool {
        // Between two cells this is their wall or passage. Neighbouring tiles have none.
        let between =
            if from.x.abs_diff(to.x) + from.y.abs_diff(to.y) == 2 { from.midpoint(to) } else { to };
        match action {
            Action::Carve => {
                [from, between, to].into_iter().for_each(|tile| self.mark(tile, Mark::Carved))
            }
            Action::Roam => {}
            Action::Scout => [from, between, to]
                .into_iter()
                .for_each(|tile| self.mark_unless(tile, Mark::Scouted, Mark::Carved)),
            Action::Erase => {
                [from, between].into_iter().for_each(|tile| self.mark(tile, Mark::None))
            }
            Action::Clear => self.scene.status.cleared = true,
            Action::Wall => self.mark(between, Mark::Built),
            Action::Queue => self.mark(to, Mark::Frontier),
            Action::Visit => self.visit(to, Mark::Visited(why.figure as u8)),
            Action::Fill => self.visit(to, Mark::Filled),
            Action::Route => {
                [from, to].into_iter().for_each(|tile| self.mark(tile, Mark::Route));
                self.scene.status.route += 1;
            }
            Action::Move(hand) => {
                let was = self.scene.look(to).mark;
                if !matches!(was, Mark::Once | Mark::Twice) {
                    self.mark(to, Mark::Trail);
                }
                let status = &mut self.scene.status;
                status.visited += u32::from(matches!(was, Mark::None | Mark::Noted));
                (status.walker, status.hand, status.steps) = (Some(to), hand, status.steps + 1);
                if from.x == to.x || from.y == to.y {
                    status.heading = 2 * Direction::between(from, to) as u8;
                }
            }
            Action::Mark(1) => {
                // A passage may lead to a place that is marked already, which keeps its marks.
                for tile in [between, to] {
                    if self.scene.look(tile).mark == Mark::None {
                        self.scene.status.visited += 1;
                        self.mark(tile, Mark::Once);
                    }
                }
            }
            Action::Mark(_) => {
                self.mark(from, Mark::Twice);
                if between != to {
                    self.mark(between, Mark::Twice);
                }
            }
            Action::Note(is_wall) => {
                self.mark(between, if is_wall { Mark::Noted } else { Mark::None })
            }
            Action::Face(heading) => self.scene.status.heading = heading,
            Action::Jump => self.scene.status.walker = Some(to),
            Action::Tint(tint) => self.note(to, |note| note.tint = tint),
            Action::Label(label) => self.note(to, |note| note.label = label),
        }
        let status = &mut self.scene.status;
        let completes_step = !why.text.is_empty();
        if completes_step {
            (status.caption, status.focus) = (why, status.walker.unwrap_or(to));
        }
        completes_step
    }

    fn visit(&mut self, tile: Position, mark: Mark) {
        self.mark(tile, mark);
        self.scene.status.steps += 1;
        self.scene.status.visited += 1;
    }

    fn mark_unless(&mut self, tile: Position, mark: Mark, kept: Mark) {
        if self.scene.look(tile).mark != kept {
            self.mark(tile, mark);
        }
    }

    pub fn mark(&mut self, tile: Position, mark: Mark) {
        if let Some(index) = self.scene.index(tile).filter(|&index| self.scene.mark(index) != mark)
        {
            self.change(Change::Mark(index, mark));
        }
    }

    fn note(&mut self, tile: Position, edit: impl FnOnce(&mut Note)) {
        if let Some(index) = self.scene.index(tile) {
            let mut note = self.scene.note(index);
            edit(&mut note);
            self.change(Change::Note(index, Box::new(note)));
        }
    }

    fn change(&mut self, mut change: Change) {
        self.scene.exchange(&mut change);
        self.undo.push_back(change);
    }
}

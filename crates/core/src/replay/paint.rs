//! What each kind of event does to the picture.

use std::collections::VecDeque;

use super::{
    scene::{Change, Mark, Note, Scene, Status},
    workings::Waiting,
};
use crate::{
    grid::spot::Spot,
    maze::Unit,
    observer::{Action, Event},
};

/// Paints on a scene, and keeps what it painted over.
pub(super) struct Painter<'a> {
    pub scene: &'a mut Scene,
    pub undo: &'a mut VecDeque<Change>,
}

impl Painter<'_> {
    /// An empty scene, made ready for the first step.
    pub fn opening(mut scene: Scene, status: Status) -> Scene {
        scene.status = Status { visited: status.walker.is_some().into(), ..status };
        let mut painter = Painter { scene: &mut scene, undo: &mut VecDeque::new() };
        painter.mark([status.walker], Mark::Trail);
        if painter.scene.search.is_some() {
            painter.enqueue(status.focus, 0, None);
        }
        scene
    }

    pub fn apply(&mut self, Event { action, from, to, why, ends_step }: Event<Spot>) {
        let [edge, far_edge] = self.edges(from, to);
        let (start, end) = (Some(from), Some(to));
        match action {
            Action::Carve => self.mark([start, edge, end], Mark::Carved),
            Action::Roam => {}
            Action::Scout => {
                self.mark_over([start, edge, end], Mark::Scouted, |was| was != Mark::Carved)
            }
            Action::Erase => self.mark([start, edge], Mark::None),
            Action::Clear => self.scene.status.cleared = true,
            Action::Wall => self.mark([edge], Mark::Built),
            Action::Queue(distance) | Action::Rank(distance, _) => {
                self.mark([end], Mark::Frontier);
                self.enqueue(
                    to,
                    distance,
                    if let Action::Rank(_, rank) = action { Some(rank) } else { None },
                );
            }
            Action::Visit(distance) => {
                self.visit([edge, end], Mark::Visited);
                self.dequeue(to, distance);
            }
            Action::Fill => self.visit([edge, end], Mark::Filled),
            Action::Route => {
                self.mark([start, edge, end], Mark::Route);
                self.scene.status.route += 1;
            }
            Action::Move(hand) => {
                let is_new = matches!(self.scene.mark(to), Mark::None | Mark::Noted);
                self.mark_over([edge, end], Mark::Trail, |was| {
                    !matches!(was, Mark::Once | Mark::Twice)
                });
                let status = &mut self.scene.status;
                (status.walker, status.came_from, status.hand) = (end, start, hand);
                status.steps += 1;
                status.visited += u32::from(is_new);
            }
            Action::Mark(1) => {
                // A passage may lead to a place that is marked already, which keeps its marks.
                let counted =
                    [edge.filter(|_| self.scene.steps_a_move() > 1), end].into_iter().flatten();
                let new = counted.filter(|&spot| self.scene.mark(spot) == Mark::None).count();
                self.scene.status.visited += new as u32;
                self.mark_over([edge, end], Mark::Once, |was| was == Mark::None);
            }
            Action::Mark(_) => self.mark([start, edge], Mark::Twice),
            Action::Note(is_wall) => {
                self.mark([edge.or(end)], if is_wall { Mark::Noted } else { Mark::None })
            }
            Action::Face(facing) => {
                (self.scene.status.facing, self.scene.status.came_from) = (facing, None)
            }
            Action::Jump => self.scene.status.walker = end,
            Action::Tint(tint) => self.note(to, |note| note.tint = tint),
            Action::Label(label) => self.note(to, |note| note.label = label),
        }
        self.mark([far_edge], edge.map_or(Mark::None, |edge| self.scene.mark(edge)));
        if ends_step {
            let status = &mut self.scene.status;
            (status.caption, status.focus) = (why, status.walker.unwrap_or(to));
        }
    }

    /// The edge that a step passes, and for a tunnel the second one, which looks the same.
    fn edges(&self, from: Spot, to: Spot) -> [Option<Spot>; 2] {
        let (Spot::Cell(from), Spot::Cell(to), Unit::Cell) = (from, to, self.scene.unit) else {
            return [None; 2];
        };
        let (layout, middle) = (&self.scene.layout, from.midpoint(to));
        match layout.edge_between(from, to) {
            None if from != to => [from, to].map(|end| layout.edge_between(end, middle)),
            edge => [edge, None],
        }
    }

    fn visit(&mut self, spots: [Option<Spot>; 2], mark: Mark) {
        self.mark(spots, mark);
        self.scene.status.steps += 1;
        self.scene.status.visited += 1;
    }

    fn enqueue(&mut self, spot: Spot, distance: u32, rank: Option<u64>) {
        let Some(search) = self.scene.search else { return };
        self.scene.status.queued += 1;
        let new = Waiting { distance, rank, turn: self.scene.status.queued };
        if self.scene.waiting.get(&spot.cell()).is_none_or(|&old| search.prefers(new, old)) {
            self.change(Change::Waiting(spot.cell(), Some(new)));
        }
    }

    fn dequeue(&mut self, spot: Spot, distance: u32) {
        if let (Spot::Cell(at), Some(index)) = (spot, self.scene.index(spot)) {
            self.change(Change::Waiting(at, None));
            self.change(Change::Distance(index, distance + 1));
        }
    }

    fn mark<const N: usize>(&mut self, spots: [Option<Spot>; N], mark: Mark) {
        self.mark_over(spots, mark, |_| true);
    }

    /// Marks those of the spots whose present mark passes a test.
    fn mark_over<const N: usize>(
        &mut self,
        spots: [Option<Spot>; N],
        mark: Mark,
        test: impl Fn(Mark) -> bool,
    ) {
        for spot in spots.into_iter().flatten() {
            let was = self.scene.mark(spot);
            if let Some(index) = self.scene.index(spot).filter(|_| was != mark && test(was)) {
                self.change(Change::Mark(index, mark));
            }
        }
    }

    fn note(&mut self, spot: Spot, edit: impl FnOnce(&mut Note)) {
        if let Some(index) = self.scene.index(spot) {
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

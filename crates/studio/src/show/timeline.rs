//! A maze's carving and then its runs, on one clock.

use std::{cell::OnceCell, sync::Arc};

use wallhug_core::{Algorithm, Maze, Position, WallPieces, replay::Player};

use super::lane::{Ending, Lane};

/// A maze's carving, and then one run or a race of several.
pub struct Show {
    /// The finished maze.
    pub maze: Arc<Maze>,
    build: Option<(Algorithm, Player)>,
    /// The runs. There is at least one.
    pub lanes: Vec<Lane>,
    /// Whether each piece of wall has a colour of its own.
    pub shows_islands: bool,
    pieces: OnceCell<WallPieces>,
    shortest: OnceCell<Option<u64>>,
}

impl Show {
    /// A show at its first step.
    pub fn new(maze: Arc<Maze>, build: Option<(Algorithm, Player)>, lanes: Vec<Lane>) -> Self {
        let (pieces, shortest) = Default::default();
        Self { maze, build, lanes, shows_islands: false, pieces, shortest }
    }

    /// The generator and its player, while the carving is showing.
    pub fn building(&self) -> Option<&(Algorithm, Player)> {
        self.build.as_ref().filter(|(_, player)| !player.is_at_end())
    }

    /// The step at which the runs begin, once the carving has been played that far.
    pub fn build_length(&self) -> Option<u64> {
        self.build.as_ref().map_or(Some(0), |(_, player)| player.length())
    }

    /// The steps played, the carving's included.
    pub fn step(&self) -> u64 {
        let built = self.build.as_ref().map_or(0, |(_, player)| player.step());
        built + self.lanes.iter().map(|lane| lane.player.step()).max().unwrap_or(0)
    }

    /// The steps of the whole show, unless a part has more than `most`.
    pub fn measure(&self, most: u64) -> Option<u64> {
        let built = self.build.as_ref().map_or(Some(0), |(_, player)| player.measure(most))?;
        let runs: Option<Vec<_>> =
            self.lanes.iter().map(|lane| lane.player.measure(most)).collect();
        Some(built + runs?.into_iter().max()?)
    }

    /// What [`Player::take_changes`] gives for the player that a lane shows. All the lanes show the
    /// carving, and only one can be told of its changes.
    pub(super) fn take_changes(&mut self, lane: usize) -> Option<Vec<Position>> {
        match self.build.as_mut().filter(|(_, player)| !player.is_at_end()) {
            Some((_, player)) if self.lanes.len() == 1 && !player.status().cleared => {
                player.take_changes()
            }
            Some(_) => None,
            None => self.lanes[lane].player.take_changes(),
        }
    }

    /// Whether every run has ended.
    pub fn is_at_end(&self) -> bool {
        self.building().is_none() && self.lanes.iter().all(|lane| lane.player.is_at_end())
    }

    /// Moves to a step, or to the end.
    pub fn seek(&mut self, target: u64) {
        while !self.approach(target, &mut || false) {}
    }

    /// Does some work toward a step, as [`Player::approach`] does.
    pub fn approach(&mut self, target: u64, is_interrupted: &mut dyn FnMut() -> bool) -> bool {
        if self.build.as_mut().is_some_and(|(_, player)| !player.approach(target, is_interrupted)) {
            return false;
        }
        let target = target.saturating_sub(self.build_length().unwrap_or(u64::MAX));
        self.lanes
            .iter_mut()
            .fold(true, |all, lane| lane.player.approach(target, is_interrupted) & all)
    }

    /// The length of a shortest route, in the steps of the scenes.
    pub fn shortest(&self) -> Option<u64> {
        let steps_a_move = u64::from(self.lanes[0].player.scene().steps_a_move());
        *self.shortest.get_or_init(|| Some(steps_a_move * self.maze.shortest_route()?.steps()))
    }

    /// How a run ended, while its last step is showing.
    pub fn ending<'a>(&self, lane: &'a Lane) -> Option<&'a Ending> {
        lane.ending(&self.maze, || self.shortest()).filter(|_| self.building().is_none())
    }

    /// Whether a run has ended without arriving. One that is left before its end has not failed.
    pub fn has_failure(&self) -> bool {
        self.lanes.iter().filter_map(|lane| self.ending(lane)).any(|ending| !ending.has_arrived)
    }

    pub(super) fn pieces(&self) -> &WallPieces {
        self.pieces.get_or_init(|| WallPieces::new(&self.maze))
    }
}

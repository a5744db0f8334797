//! Openings in the outer wall at a maze's ends.

use crate::{
    grid::position::{Direction, Point, Position},
    maze::{Door, Maze, Unit},
};

/// How far outside a door is looked, in cells, to see which way it faces.
const OUTLOOK: f64 = 1.15;

impl Maze {
    /// Opens the outer wall at each end that lies on the outline.
    pub fn open_doors(&mut self) {
        let mut taken = None;
        for end in [self.start].into_iter().chain(self.goals.clone()) {
            if self.unit == Unit::Tile {
                let is_outer =
                    |&at: &Position| self.layout.contains(at) && self.layout.is_on_rim(at);
                let beside = [0, 2, 1, 3]
                    .map(|way| end.step(Direction::ALL[way]))
                    .into_iter()
                    .filter(is_outer);
                let door = beside
                    .min_by_key(|&at| !self.contains(at))
                    .filter(|_| !self.layout.is_on_rim(end));
                door.into_iter()
                    .for_each(|at| self.set_tile(at, true).expect("the tile is on the map"));
            } else if let Some(door) = self.door_for(end, taken) {
                self.add_door(door).expect("the door is in the outer wall");
                taken = taken.or(Some(door));
            }
        }
    }

    /// A cell's door, other than `taken`: the one that it has, else in the outer wall that faces farthest out.
    pub fn door_for(&self, at: Position, taken: Option<Door>) -> Option<Door> {
        let extent = self.layout.extent();
        let middle = Point::new(extent.x / 2.0, extent.y / 2.0);
        let doors = (0..self.layout.sides()).map(|side| Door { at, side });
        let possible = doors.filter(|&door| Some(door) != taken && self.is_outer_wall(door));
        let merit = |door: Door| {
            let tail = self.outside(door, OUTLOOK);
            // Of two that face out equally far, the one in the top or the bottom wall wins.
            let distance = tail.distance(middle) + (tail.y - middle.y).abs() / 100.0;
            (self.doors.contains(&door), (distance * 1e6) as u64)
        };
        possible.max_by_key(|&door| merit(door)).filter(|_| self.unit == Unit::Cell)
    }

    /// The point at some distance straight out from the middle of a door.
    pub fn outside(&self, door: Door, distance: f64) -> Point {
        let middle = self.layout.point(crate::grid::spot::Spot::Edge(door.at, door.side as u8));
        let center = self.layout.center(door.at);
        let stretch = distance / middle.distance(center);
        middle.moved(((middle.x - center.x) * stretch, (middle.y - center.y) * stretch))
    }
}

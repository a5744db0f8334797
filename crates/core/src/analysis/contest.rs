//! The rules of a micromouse contest.

use std::collections::HashMap;

use crate::{
    grid::position::{Direction, Hand, Position},
    maze::{
        Maze,
        board::with_board,
        ends::{Ends, Placement},
    },
    named_enum,
};

named_enum! {
    /// A contest rule that a maze breaks.
    pub enum ContestFault {
        /// The outer wall is not a closed rectangle.
        OuterWall = "outer-wall",
        /// The bottom left cell is not open to the north alone.
        StartCell = "start-cell",
        /// The four cells of the centre are not one room with exactly one entrance.
        CentreRoom = "centre-room",
        /// A post other than the centre one touches no wall.
        BarePost = "bare-post",
        /// A cell cannot be reached.
        CellCutOff = "cell-cut-off",
        /// There are fewer than two routes.
        NoSecondRoute = "no-second-route",
        /// A hand on the wall arrives.
        HandArrives = "hand-arrives",
    }
}

impl Maze {
    /// The contest rules that its walls break, whatever its own ends are. `None` unless it has
    /// square cells.
    pub fn contest_faults(&self) -> Option<Vec<ContestFault>> {
        let (layout, mut maze) = (self.layout, self.clone());
        let rule = Placement {
            ends: Some(Ends::Contest),
            facing: Some(Direction::Up),
            ..Placement::default()
        };
        maze.place(&rule, 0).ok().filter(|()| self.has_two_tiles_a_step())?;
        let mut pieces = 0;
        with_board!(maze, board => board.pieces(|_, _| pieces += 1));
        // In a tree there is no ring of passages, and a hand passes every cell.
        let is_tree = pieces == 1 && maze.passages.count() + 1 == maze.cell_count();
        let arrives =
            |hand: &Hand| maze.solve(hand.solver()).is_ok_and(|walk| walk.steps().is_some());
        let breaks = |fault: &ContestFault| match fault {
            ContestFault::OuterWall => {
                !maze.doors.is_empty() || maze.cell_count() < layout.cell_count()
            }
            ContestFault::StartCell => {
                maze.open_sides(Position::new(0, maze.height() - 1)) != 1 << Direction::Up as u8
            }
            ContestFault::CentreRoom => !maze.has_centre_room(),
            ContestFault::BarePost => {
                let is_centre =
                    |at: Position| (2 * at.x + 2, 2 * at.y + 2) == (maze.width(), maze.height());
                !is_tree && maze.cells().any(|at| maze.has_bare_post(at) && !is_centre(at))
            }
            ContestFault::CellCutOff => pieces > 1,
            ContestFault::NoSecondRoute => !maze.has_second_route(),
            ContestFault::HandArrives => is_tree || Hand::ALL.iter().any(arrives),
        };
        Some(ContestFault::ALL.iter().copied().filter(breaks).collect())
    }

    fn has_centre_room(&self) -> bool {
        let exits = self.goals.iter().flat_map(|&goal| self.exits(goal));
        self.goals.len() == 4
            && self.has_bare_post(self.goals[0])
            && exits.filter(|to| !self.goals.contains(to)).count() == 1
    }

    /// Whether no wall touches the post at a cell's bottom right corner.
    fn has_bare_post(&self, at: Position) -> bool {
        use Direction::{Down, Left, Right, Up};
        let across = Position::new(at.x + 1, at.y + 1);
        let sides = [(at, Right), (at, Down), (across, Up), (across, Left)];
        sides.into_iter().all(|(at, way)| self.is_open(at, way as usize))
    }

    /// Whether some detour leaves a shortest route, and meets it again in another place. All goals
    /// count as one place.
    pub(crate) fn has_second_route(&self) -> bool {
        let Some(route) = self.shortest_route() else { return false };
        let mut places: HashMap<_, _> = route.positions().zip(0..).collect();
        places.extend(self.goals.iter().map(|&goal| (goal, route.steps())));
        let (mut unseen, mut stack) = (self.cells.clone(), Vec::new());
        places.keys().for_each(|&at| unseen.clear(self.layout.cell(at)));
        for ((from, next), place) in route.moves().zip(0..) {
            stack.extend(self.exits(from).filter(|&to| to != next));
            while let Some(at) = stack.pop() {
                if unseen.get(self.layout.cell(at)) {
                    unseen.clear(self.layout.cell(at));
                    stack.extend(self.exits(at));
                } else if places.get(&at).is_some_and(|&other| other > place) {
                    return true;
                }
            }
        }
        false
    }
}

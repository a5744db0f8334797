//! Follows an answer up to its first wrong move, and says what is wrong with that.

use wallhug_core::{Direction, Hand, Maze, Moves, Position, Shape, Unit};

use super::answer::{Order, Target, position, target};
use crate::{
    cause::{Cause, cause},
    verdict::Outcome,
};

/// The walk that a hand on the wall makes.
pub(super) struct Rule {
    pub hand: Hand,
    /// Where each move leads. If it does not arrive, they repeat.
    targets: Vec<Position>,
    pub arrives: bool,
}

impl Rule {
    pub fn new(maze: &Maze, hand: Hand) -> Self {
        let walk =
            maze.solve(hand.solver()).or_else(|_| maze.clone().leveled().solve(hand.solver()));
        let walk = walk.expect("a hand works on every shape, with straight moves");
        Self {
            hand,
            targets: walk.path.positions().skip(1).collect(),
            arrives: walk.steps().is_some(),
        }
    }

    /// Where it goes after so many moves, unless it stops.
    pub fn after(&self, moves: u64) -> Option<Position> {
        let place = if self.arrives { Some(moves) } else { moves.checked_rem(self.length()) };
        self.targets.get(usize::try_from(place?).ok()?).copied()
    }

    pub fn length(&self) -> u64 {
        self.targets.len() as u64
    }
}

/// The part of an answer that is right.
pub(super) struct Walk {
    pub moves: u64,
    pub at: Position,
    heading: Direction,
    /// Where the next move leads, which is wrong.
    pub wrong: Option<Target>,
}

impl Walk {
    pub fn new(maze: &Maze, rule: Option<&Rule>, targets: impl Iterator<Item = Target>) -> Self {
        let mut walk = Self { moves: 0, at: maze.start(), heading: maze.facing(), wrong: None };
        for next in targets {
            let to = position(next);
            if !rule
                .map_or_else(|| maze.can_move(walk.at, to), |it| it.after(walk.moves) == Some(to))
            {
                return Self { wrong: Some(next), ..walk };
            }
            (walk.moves, walk.heading, walk.at) =
                (walk.moves + 1, Direction::between(walk.at, to), to);
        }
        walk
    }

    pub fn arrives(&self, maze: &Maze) -> bool {
        self.wrong.is_none() && maze.goals().binary_search(&self.at).is_ok()
    }

    /// What is wrong with the next move, if there is one.
    pub fn fault(
        &self,
        maze: &Maze,
        rule: Option<&Rule>,
        order: Order,
    ) -> Option<(Outcome, Cause)> {
        let next = self.wrong?;
        Some(match rule.filter(|_| maze.can_move(self.at, position(next))) {
            Some(rule) => (Outcome::Strayed, self.strayed(maze, rule, next, order)),
            None => (Outcome::Illegal, self.illegal(maze, next, order)),
        })
    }

    fn illegal(&self, maze: &Maze, next: Target, order: Order) -> Cause {
        let (step, from, to) = (self.moves + 1, place(target(self.at), order), position(next));
        let layout = maze.layout();
        let is_beside = match layout.shape() {
            Shape::Square if maze.moves() != Moves::Straight => {
                [to.x.wrapping_sub(self.at.x), to.y.wrapping_sub(self.at.y)]
                    .iter()
                    .all(|step| step.wrapping_add(1) <= 2)
            }
            Shape::Square => Direction::ALL.iter().any(|&way| self.at.step(way) == to),
            Shape::Hex | Shape::Triangle | Shape::Circle => {
                layout.side_toward(self.at, to).is_some() || !layout.contains(to)
            }
        };
        let is_inside =
            if maze.unit() == Unit::Tile { layout.contains(to) } else { maze.contains(to) };
        match (is_beside, is_inside) {
            (true, true) if maze.is_water(to) != maze.is_water(self.at) && maze.contains(to) => {
                cause!("move {step}, from {from}, passes between water and land")
            }
            (true, true) if maze.unit() == Unit::Tile && maze.contains(to) => {
                cause!("move {step}, from {from}, cuts the corner of a wall")
            }
            (true, true) if maze.has_tunnel_under(to, Direction::between(self.at, to) as usize) => {
                cause!(
                    "move {step}, from {from}, stops under a bridge; a tunnel is one move, to the cell beyond"
                )
            }
            (true, true) => cause!("move {step}, from {from}, enters a wall"),
            (true, false) => cause!("move {step}, from {from}, leaves the maze"),
            (false, _) if step == 1 => {
                cause!("move 1 jumps from the start, {from}, to {}", place(next, order))
            }
            (false, _) => cause!("move {step}, from {from}, jumps to {}", place(next, order)),
        }
    }

    fn strayed(&self, maze: &Maze, rule: &Rule, next: Target, order: Order) -> Cause {
        let (step, here) = (self.moves + 1, place(target(self.at), order));
        let Some(expected) = rule.after(self.moves) else {
            return cause!(
                "at move {step} it has arrived, so the rule stops, but the answer goes on"
            );
        };
        if maze.layout().shape() != Shape::Square {
            let [expected, next] = [target(expected), next].map(|at| place(at, order));
            return cause!(
                "at move {step} the rule goes from {here} to {expected}, but the answer goes to {next}"
            );
        }
        const TURNS: [&str; 4] = ["goes straight", "turns right", "turns back", "turns left"];
        let turn = |to| (4 + Direction::between(self.at, to) as usize - self.heading as usize) % 4;
        let (hand, heading) = (rule.hand, self.heading);
        let walls = match (turn(expected), hand) {
            (1, Hand::Right) | (3, Hand::Left) => format!("the {hand} was open"),
            (0, _) => format!("the {hand} was wall and ahead was open"),
            (2, _) => "it was in a dead end".into(),
            _ => format!("the {hand} and ahead were wall"),
        };
        let [wanted, made] = [expected, position(next)].map(|to| TURNS[turn(to)]);
        cause!(
            "at move {step} {walls}, so the rule {wanted}, but the answer {made}; it stood at {here}, facing {heading}"
        )
    }
}

/// A position as x,y, and also as the answer would give it.
pub(super) fn place([x, y]: Target, order: Order) -> String {
    match order {
        Order::Xy => format!("{x},{y}"),
        Order::Yx => format!("{x},{y} (row {y}, column {x})"),
    }
}

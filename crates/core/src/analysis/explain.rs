//! Why a wall follower fails.

use std::fmt;

use crate::{
    grid::position::{Direction, Hand},
    maze::{Maze, Unit, path::Path},
    named_enum,
    solve::Outcome,
};

named_enum! {
    /// Why a hand never reaches a goal that has a route.
    pub enum Cause {
        /// The hand is on a piece of wall that stands alone, and the goal does not touch it.
        Island = "island",
        /// The hand is on the wall that encloses the start, and the goal is away from it.
        OuterWall = "outer-wall",
        /// There is no wall beside or behind the hand, so the walker circles four tiles.
        NoWall = "no-wall",
        /// Passages cross, so the walls have no inside and no outside.
        Weave = "weave",
    }
}

/// Why a hand loops, and what would arrive. It prints as a paragraph.
///
/// Loops in a maze are not the reason. Given a route, a hand arrives exactly when the piece of
/// wall under it touches the goal, if only at a corner.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The hand that loops.
    pub hand: Hand,
    /// What it is holding.
    pub cause: Cause,
    /// The moves in one circuit, in the maze's unit.
    pub circuit: u64,
    /// Whether the other hand arrives, facing the same way.
    pub other_hand_arrives: bool,
    /// The other ways to face at the start with which this hand arrives.
    pub facings_that_arrive: Vec<Direction>,
    circuit_in_words: String,
}

impl Maze {
    /// Explains why a hand loops; `None` if it arrives, or if no route exists.
    pub fn explain(&self, hand: Hand) -> Option<Explanation> {
        let walk = self.solve(hand.solver()).ok().filter(|walk| walk.outcome == Outcome::Looped)?;
        let arrives = |maze: &Self, hand: Hand| {
            maze.solve(hand.solver()).is_ok_and(|walk| walk.steps().is_some())
        };
        let mut turned = self.clone();
        let mut facings = Direction::ALL.to_vec();
        facings.retain(|&facing| {
            turned.set_facing(facing);
            facing != self.facing() && arrives(&turned, hand)
        });
        let circuit = walk.path.steps();
        let cause = match self.circles_an_island(hand, &walk.path) {
            _ if self.is_weave() => Cause::Weave,
            true if self.unit == Unit::Tile && circuit == 4 => Cause::NoWall,
            true => Cause::Island,
            false => Cause::OuterWall,
        };
        let other_hand_arrives = arrives(self, hand.other());
        Some(Explanation {
            hand,
            cause,
            circuit,
            other_hand_arrives,
            facings_that_arrive: facings,
            circuit_in_words: self.describe_steps(circuit),
        })
    }

    /// A right hand goes clockwise round an island and anticlockwise inside the outer wall, which
    /// the sign of the area that it encloses tells apart.
    fn circles_an_island(&self, hand: Hand, circuit: &Path) -> bool {
        let origin = self.layout.center(self.start);
        let center = |at| self.layout.center(at).moved((-origin.x, -origin.y));
        let clockwise: f64 = circuit
            .moves()
            .map(|(a, b)| (center(a), center(b)))
            .map(|(a, b)| a.x * b.y - b.x * a.y)
            .sum();
        // Any loop encloses far more than this, and rounding errors far less.
        const LEAST_AREA: f64 = 0.1;
        LEAST_AREA < if hand == Hand::Right { clockwise } else { -clockwise }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { hand, circuit_in_words: circuit, .. } = self;
        match self.cause {
            Cause::Island => write!(
                f,
                "The {hand} hand is on an island, a piece of wall that does not touch the goal."
            ),
            Cause::OuterWall => {
                write!(f, "The {hand} hand is on the outer wall, and the goal is away from it.")
            }
            Cause::Weave => write!(
                f,
                "The {hand} hand comes round to its start by a loop. Passages cross here, so the rule about islands does not hold."
            ),
            Cause::NoWall => write!(
                f,
                "No wall is at hand on the {hand}, so the walker just circles four tiles."
            ),
        }?;
        let verdict = if self.other_hand_arrives { "would arrive" } else { "loops too" };
        write!(f, " The circuit is {circuit} long. The {} hand {verdict}.", hand.other())?;
        let facings: Vec<_> = self.facings_that_arrive.iter().map(|facing| facing.name()).collect();
        match facings.is_empty() {
            true => write!(f, " No other facing helps."),
            false => write!(f, " Facing {}, the {hand} hand would arrive.", facings.join(" or ")),
        }
    }
}

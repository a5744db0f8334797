//! Looks for the usual slip behind a wrong answer: one that, undone, makes it right.

use wallhug_core::{Direction, Maze, Unit};

use super::{
    answer::{Answer, Order, Target, walked, without_rests},
    walk::{Rule, Walk},
};

/// For an answer that does not arrive.
pub(super) fn for_route(maze: &Maze, answer: &Answer) -> Option<&'static str> {
    let arrives = |maze: &Maze, targets: &mut dyn Iterator<Item = Target>| {
        Walk::new(maze, None, without_rests(maze.start(), targets)).arrives(maze)
    };
    let slip = match answer {
        Answer::Moves(moves) => {
            use Direction::{Down, Left, Right, Up};
            let with = |ways: [Direction; 4]| {
                arrives(maze, &mut walked(maze, moves.iter().map(|&way| ways[way as usize])))
            };
            match () {
                () if with([Left, Down, Right, Up]) => Some("it would arrive with x and y swapped"),
                () if with([Down, Right, Up, Left]) => {
                    Some("it would arrive with up and down swapped: y counts from the top")
                }
                () if arrives(maze, &mut walked(maze, moves.iter().rev().copied())) => {
                    Some("it would arrive with its moves in reverse order")
                }
                () => None,
            }
        }
        Answer::Positions(positions) => Order::ALL.iter().find_map(|order| {
            let all = || positions.iter().map(|&at| order.of(at));
            match () {
                () if arrives(maze, &mut all()) => Some("it would arrive with x and y swapped"),
                () if arrives(maze, &mut all().rev()) => {
                    Some("it runs from the goal to the start, and would arrive in reverse order")
                }
                () if arrives(maze, &mut all().map(|at| at.map(|it| it.saturating_sub(1)))) => {
                    Some("it would arrive if positions counted from 1, but they count from 0")
                }
                () => None,
            }
        }),
        Answer::NoRoute => None,
    };
    slip.or_else(|| {
        let (other, slip) = match maze.unit() {
            Unit::Cell => (
                maze.tiles()?.to_maze().ok()?,
                "it would arrive in tiles, but this maze counts in cells",
            ),
            Unit::Tile => {
                (maze.to_cells()?, "it would arrive in cells, but this maze counts in tiles")
            }
        };
        let fits = |&order: &Order| arrives(&other, &mut answer.targets(&other, order));
        Order::ALL.iter().any(fits).then_some(slip)
    })
}

/// For an answer that leaves the rule.
pub(super) fn for_rule(maze: &Maze, rule: &Rule, answer: &Answer, order: Order) -> Option<String> {
    let mut turned = maze.clone();
    let mut follows = |hand, facing| {
        turned.set_facing(facing);
        let rule = Rule::new(&turned, hand);
        Walk::new(&turned, Some(&rule), answer.targets(maze, order)).arrives(maze)
    };
    let (facing, other) = (maze.facing(), rule.hand.other());
    if let Some(way) = Direction::ALL.iter().find(|&&way| follows(rule.hand, way)) {
        return Some(format!(
            "it keeps the rule from a start facing {way}, but the walker starts facing {facing}"
        ));
    }
    Direction::ALL.iter().any(|&way| follows(other, way)).then(|| {
        format!("in this maze that is the walk of the {other} hand: check the order in which it tries its turns, and that x and y are not swapped")
    })
}

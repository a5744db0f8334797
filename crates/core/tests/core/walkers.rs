//! The wall followers, against the rule as the lesson states it and against the explanation.

use proptest::prelude::*;
use wallhug_core::{Cause, Direction, Hand, Maze, Outcome, Position, Solver, Unit, WallPieces};

use crate::support::*;

/// The rule, word for word, on the maze's printed tiles.
fn literal_walk(maze: &Maze, hand: Hand, moves: u64) -> Vec<Position> {
    let text = maze.to_string();
    let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
    let is_floor = |(x, y): (i32, i32)| {
        rows.get(y as usize).and_then(|row| row.get(x as usize)).is_some_and(|&tile| tile != b'#')
    };
    let toward_hand =
        |(dx, dy): (i32, i32)| if hand == Hand::Right { (-dy, dx) } else { (dy, -dx) };
    let start = maze.unit().to_tile(maze.start());
    let (mut x, mut y) = (start.x as i32, start.y as i32);
    let mut facing = [(0, -1), (1, 0), (0, 1), (-1, 0)][maze.facing() as usize];
    let mut positions = vec![start];
    while positions.len() as u64 <= moves {
        let side = toward_hand(facing);
        if is_floor((x + side.0, y + side.1)) {
            facing = side;
        } else if !is_floor((x + facing.0, y + facing.1)) {
            facing = (-side.0, -side.1);
            continue;
        }
        (x, y) = (x + facing.0, y + facing.1);
        positions.push(Position::new(x as u32, y as u32));
    }
    positions
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_hands_follow_the_rule_tile_by_tile(maze in square_mazes()) {
        let tile_map = maze.tiles().unwrap().to_maze().unwrap();
        for &hand in Hand::ALL {
            let path = maze.solve(hand.solver()).unwrap().path;
            let literal = literal_walk(&maze, hand, maze.unit().tile_steps(path.steps()));
            let on_cells = literal.iter().copied().step_by(maze.unit().tile_steps(1) as usize);
            prop_assert!(path.positions().map(|at| maze.unit().to_tile(at)).eq(on_cells));
            prop_assert!(literal.iter().rev().skip(1).all(|tile| !tile_map.goals().contains(tile)));
            prop_assert!(tile_map.solve(hand.solver()).unwrap().path.positions().eq(literal));
        }
    }

    #[test]
    fn a_hand_arrives_exactly_when_its_wall_touches_the_goal(maze in mazes().prop_filter("not flat", |it| !it.is_weave())) {
        let pieces = WallPieces::new(&maze);
        let in_reach: Vec<_> = reachable(&maze, maze.start()).into_iter().filter(|at| maze.goals().contains(at)).collect();
        for &hand in Hand::ALL.iter().filter(|_| !in_reach.is_empty() && !in_reach.contains(&maze.start())) {
            let piece = maze.first_under_hand(hand).and_then(|wall| pieces.of(wall));
            let touches = |&goal: &Position| match piece {
                Some(piece) => pieces.touches(piece, goal),
                None => literal_walk(&maze, hand, 4).contains(&goal),
            };
            let explanation = maze.explain(hand);
            prop_assert_eq!(explanation.is_none(), in_reach.iter().any(touches));
            match (explanation.map(|it| it.cause), piece) {
                (Some(cause), None) => prop_assert_eq!((cause, maze.unit()), (Cause::NoWall, Unit::Tile)),
                (Some(cause), Some(0)) => prop_assert_eq!(cause, Cause::OuterWall),
                (Some(cause), Some(_)) if maze.analyze().components == 1 => prop_assert_eq!(cause, Cause::Island),
                _ => {}
            }
        }
    }

    #[test]
    fn pledge_arrives_when_the_goal_is_on_the_enclosing_wall(mut maze in mazes()) {
        // The first cell in reading order lies on that wall, in any shape.
        let first = reachable(&maze, maze.start()).into_iter().min().unwrap();
        maze.set_goals([first]).unwrap();
        prop_assert!(maze.solve(Solver::Pledge).ok().is_none_or(|walk| walk.outcome == Outcome::Solved));
    }
}

#[test]
fn the_explanation_says_what_would_arrive() {
    let mut maze = draw("#####/#..G#/#...#/#S#.#/#...#/#...#/#####");
    maze.set_facing(Direction::Up);
    assert_eq!(
        maze.explain(Hand::Right).unwrap().to_string(),
        "The right hand is on an island, a piece of wall that does not touch the goal. The circuit is 8 tiles \
         long. The left hand would arrive. Facing right or down, the right hand would arrive."
    );
}

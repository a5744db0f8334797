//! Faults that other maze programs have had.

use wallhug_core::{Algorithm, Bitmap, Cause, Hand, Maze, Outcome, Position, Recipe, Solver};

use crate::support::*;

fn steps(maze: &Maze, solver: Solver) -> Option<u64> {
    maze.solve(solver).unwrap().steps()
}

#[test]
fn every_solver_returns_when_there_is_no_route() {
    for &solver in Solver::ALL {
        assert_eq!(draw("#####/#S#G#/#####").solve(solver).unwrap().outcome, Outcome::Unreachable);
    }
}

#[test]
fn an_end_in_a_wall_or_outside_is_named() {
    let mut maze = draw("#####/#S#G#/#####");
    assert_eq!(maze.set_start((0, 0)).unwrap_err().to_string(), "tile 0,0 is wall");
    assert!(maze.set_goals([(9, 9)]).unwrap_err().to_string().starts_with("tile 9,9 is outside"));
}

#[test]
fn a_hand_in_the_open_loops_and_says_why() {
    let maze = draw("#######/#S....#/#.....#/#..G..#/#.....#/#.....#/#######");
    assert_eq!(maze.solve(Solver::RightHand).unwrap().outcome, Outcome::Looped);
    assert_eq!(maze.explain(Hand::Right).unwrap().cause, Cause::NoWall);
    assert_eq!(maze.explain(Hand::Left).unwrap().cause, Cause::OuterWall);
    assert_eq!(steps(&maze, Solver::Bfs), Some(4));
}

#[test]
fn a_hand_goes_on_past_its_start() {
    assert_eq!(steps(&draw("#######/#G.S..#/#######"), Solver::RightHand), Some(6));
}

#[test]
fn even_sizes_thick_walls_and_no_border_work() {
    assert_eq!(steps(&draw("#######/#######/##S.G##/#######"), Solver::Bfs), Some(2));
    let maze = draw("S..../####./G....");
    assert_eq!((maze.goals(), steps(&maze, Solver::Bfs)), (&[Position::new(0, 2)][..], Some(10)));
}

#[test]
fn astar_takes_a_better_way_to_a_queued_tile() {
    assert_eq!(steps(&draw("..####/...#.G/S#.#../......"), Solver::AStar), Some(8));
}

#[test]
fn astar_does_not_flood_an_empty_room() {
    let room = Maze::from_floor(Bitmap::from_fn(20, 20, |_| true).unwrap()).unwrap();
    let solution = room.solve(Solver::AStar).unwrap();
    assert_eq!((solution.steps(), solution.visited), (Some(38), 39));
}

#[test]
fn even_sizes_are_closed_all_round() {
    for &algorithm in Algorithm::ALL {
        for (width, height) in [(4, 3), (10, 11)] {
            let text =
                Recipe::new(width, height).algorithm(algorithm).generate().unwrap().to_string();
            let rows: Vec<_> = text.lines().collect();
            let border = "#".repeat(2 * width as usize + 1);
            assert_eq!(
                (rows.len(), rows[0], rows[rows.len() - 1]),
                (2 * height as usize + 1, &*border, &*border)
            );
            assert!(rows.iter().all(|row| row.len() == border.len()
                && row.starts_with('#')
                && row.ends_with('#')));
        }
    }
}

#[test]
fn eller_makes_no_loops() {
    for (width, height) in [(2, 2), (3, 3), (8, 5)] {
        for seed in 0..500 {
            assert_spanning_tree(
                &Recipe::new(width, height)
                    .algorithm(Algorithm::Eller)
                    .seed(seed)
                    .generate()
                    .unwrap(),
            );
        }
    }
}

#[test]
fn a_million_cells_in_a_line_overflow_nothing() {
    let line = Recipe::new(1, 1_000_000);
    for &algorithm in Algorithm::ALL
        .iter()
        .filter(|it| !matches!(it, Algorithm::Wilson | Algorithm::AldousBroder))
    {
        assert_eq!(
            steps(&line.clone().algorithm(algorithm).generate().unwrap(), Solver::Bfs),
            Some(999_999)
        );
    }
    let maze = line.generate().unwrap();
    for &solver in Solver::ALL {
        assert_eq!(steps(&maze, solver), Some(999_999), "{solver}");
    }
}

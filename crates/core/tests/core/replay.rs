use std::sync::Arc;

use proptest::{prelude::*, sample::select};
use wallhug_core::{
    Algorithm, Generator, Position, Recipe, Solver,
    replay::{Mark, Player},
};

use crate::support::*;

fn assert_rewinds(new_player: impl Fn() -> Player, forward: u64, back: u64) {
    let (mut rewound, mut direct) = (new_player(), new_player());
    rewound.seek(forward);
    let (reached, ahead) = (rewound.step(), rewound.scene().clone());
    rewound.seek(reached.saturating_sub(back));
    direct.seek(reached.saturating_sub(back));
    assert!(rewound.scene() == direct.scene());
    rewound.seek(reached);
    assert!(*rewound.scene() == ahead);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn going_back_restores_every_solver(maze in square_mazes(), forward in 0..300_u64, back in 0..100_u64) {
        let maze = Arc::new(maze);
        for &solver in Solver::ALL {
            assert_rewinds(|| Player::solving(maze.clone(), solver).unwrap(), forward, back);
        }
    }

    #[test]
    fn going_back_restores_every_generator(seed: u64, forward in 0..300_u64, back in 0..100_u64) {
        for &algorithm in Algorithm::ALL {
            let generator = Arc::new(Generator::new(Recipe::new(7, 6).algorithm(algorithm).seed(seed).braid(0.5)).unwrap());
            assert_rewinds(|| Player::building(generator.clone(), 0).unwrap(), forward, back);
        }
    }

    #[test]
    fn a_finished_build_shows_the_maze(seed: u64, algorithm in select(Algorithm::ALL), width in 2..70_u32) {
        let generator = Arc::new(Generator::new(Recipe::new(width, 5).algorithm(algorithm).seed(seed).braid(0.3)).unwrap());
        let (maze, mut player) = (generator.maze(0), Player::building(generator, 0).unwrap());
        player.seek(u64::MAX);
        let tiles = maze.tiles().unwrap();
        for tile in (1..10).flat_map(|y| (1..2 * width).map(move |x| Position::new(x, y))).filter(|at| at.x % 2 + at.y % 2 > 0) {
            let mark = player.scene().look(tile).mark;
            prop_assert!(matches!(mark, Mark::None | Mark::Carved | Mark::Built));
            prop_assert_eq!(mark == Mark::Carved || (mark == Mark::None && player.status().cleared), tiles.is_floor(tile));
        }
    }

    #[test]
    fn the_counters_end_on_the_solution_in_tiles(maze in square_mazes()) {
        let maze = Arc::new(maze);
        for &solver in Solver::ALL {
            let mut player = Player::solving(maze.clone(), solver).unwrap();
            player.seek(u64::MAX);
            let (status, path) = (player.status(), maze.solve(solver).unwrap().path);
            let counted = if solver.is_walker() { status.steps } else { status.route.into() };
            prop_assert_eq!(counted, maze.unit().tile_steps(path.steps()));
        }
    }
}

#[test]
fn going_back_past_the_tape_runs_the_script_again() {
    let maze = Arc::new(Recipe::new(400, 400).algorithm(Algorithm::Kruskal).generate().unwrap());
    assert_rewinds(|| Player::solving(maze.clone(), Solver::Bfs).unwrap(), 200_000, 150_000);
}

use std::sync::Arc;

use proptest::prelude::*;
use wallhug_core::{
    Algorithm, Direction, Generator, Hand, Maze, Recipe, Shape, Solver, Spot, Unit, WallPieces,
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

fn players(maze: &Arc<Maze>) -> impl Iterator<Item = (Solver, Player)> {
    Solver::ALL
        .iter()
        .filter_map(|&solver| Some((solver, Player::solving(maze.clone(), solver).ok()?)))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn going_back_restores_every_solver(maze in mazes(), back in 0..300_u64) {
        let maze = Arc::new(maze);
        for (solver, _) in players(&maze) {
            assert_rewinds(|| Player::solving(maze.clone(), solver).unwrap(), u64::MAX, back);
        }
    }

    #[test]
    fn going_back_restores_every_generator(recipe in recipes(), forward in 0..3000_u64, back in 0..300_u64) {
        let Ok(generator) = Generator::new(recipe).map(Arc::new) else { return Ok(()) };
        assert_rewinds(|| Player::building(generator.clone(), 0).unwrap(), forward, back);
    }

    #[test]
    fn a_finished_build_shows_the_maze(recipe in recipes()) {
        let Ok(generator) = Generator::new(recipe).map(Arc::new) else { return Ok(()) };
        let (maze, mut player) = (generator.maze(0), Player::building(generator, 0).unwrap());
        player.seek(u64::MAX);
        let layout = maze.layout();
        for (at, side) in maze.cells().flat_map(|at| (0..layout.sides()).map(move |side| (at, side))) {
            let mark = player.scene().mark(layout.edge(at, side));
            let is_open = mark == Mark::Carved || (mark == Mark::None && player.status().cleared);
            prop_assert!(layout.neighbor(at, side).is_none() || is_open == (maze.is_open(at, side) || maze.has_tunnel_under(at, side)));
        }
    }

    #[test]
    fn the_last_scene_agrees_with_the_solution(maze in mazes()) {
        let maze = Arc::new(maze);
        for (solver, mut player) in players(&maze) {
            player.seek(u64::MAX);
            let (scene, solution) = (player.scene(), maze.solve(solver).unwrap());
            prop_assert_eq!(player.solution(), Some(&solution));
            let (status, path) = (scene.status(), &solution.path);
            let counted = if solver.is_walker() { status.steps } else { status.route.into() };
            prop_assert_eq!(counted, u64::from(scene.steps_a_move()) * path.steps());
            if solver.is_walker() {
                prop_assert_eq!(status.walker, path.positions().last().map(Spot::Cell));
            } else if path.steps() > 0 {
                let marked = maze.cells().filter(|&at| scene.mark(Spot::Cell(at)) == Mark::Route);
                prop_assert_eq!(marked.count() as u64, path.steps() + 1);
            }
        }
    }

    #[test]
    fn a_search_visits_what_its_frontier_shows_first(maze in generated()) {
        let maze = Arc::new(maze);
        for solver in [Solver::Bfs, Solver::Dfs, Solver::AStar] {
            let mut player = Player::solving(maze.clone(), solver).unwrap();
            while !player.is_at_end() {
                let next = player.scene().frontier(3).unwrap().next;
                player.seek(player.step() + 1);
                let (scene, focus) = (player.scene(), player.status().focus);
                if let (Spot::Cell(at), Mark::Visited) = (focus, scene.mark(focus)) {
                    prop_assert_eq!(next[0], (at, scene.cost(focus).unwrap()), "{}", solver);
                }
            }
            // At the goal, g is the length of the route and nothing is left.
            let (scene, solution) = (player.scene(), player.solution().unwrap());
            let cost = scene.cost(Spot::Cell(solution.path.positions().last().unwrap())).unwrap();
            prop_assert_eq!(u64::from(cost.g), u64::from(scene.steps_a_move()) * solution.path.steps());
            prop_assert_eq!(cost.h, (solver == Solver::AStar).then_some(0));
        }
    }

    #[test]
    fn a_flood_fill_mouse_always_steps_to_a_lower_number(maze in mazes()) {
        let maze = Arc::new(maze);
        let mut player = Player::solving(maze.clone(), Solver::FloodFill).unwrap();
        let stride = player.scene().steps_a_move();
        for (from, to) in maze.solve(Solver::FloodFill).unwrap().path.moves().take(60) {
            player.seek(player.step() + u64::from(stride));
            let numbers = player.scene().flood_numbers(&maze);
            prop_assert_eq!(numbers.get(from), numbers.get(to).map(|number| number + stride));
        }
    }

    #[test]
    fn a_hand_never_leaves_its_piece_of_wall(maze in mazes()) {
        let (pieces, maze) = (WallPieces::new(&maze), Arc::new(maze));
        for &hand in Hand::ALL {
            let mut player = Player::solving(maze.clone(), hand.solver()).unwrap();
            let piece = |player: &Player| pieces.of(player.scene().under_hand(&maze)?);
            let first = piece(&player);
            prop_assert!(first.is_some() || maze.unit() == Unit::Tile);
            while first.is_some() && !player.is_at_end() {
                player.seek(player.step() + 1);
                prop_assert_eq!(piece(&player), first);
            }
        }
    }

    #[test]
    fn each_loop_makes_one_island(recipe in recipes()) {
        let Ok(maze) = recipe.generate() else { return Ok(()) };
        prop_assert_eq!(u64::from(WallPieces::new(&maze).count()), 1 + maze.analyze().loops);
    }
}

#[test]
fn a_run_longer_than_the_tape_and_the_window_is_played_again() {
    let recipe = Recipe::new(400, 400).algorithm(Algorithm::Kruskal);
    for maze in
        [recipe.generate().unwrap(), recipe.shape(Shape::Hex).generate().unwrap()].map(Arc::new)
    {
        assert_rewinds(
            || Player::solving(maze.clone(), Solver::Tremaux).unwrap(),
            300_000,
            100_000,
        );
    }
}

#[test]
fn an_interrupted_run_goes_on_where_it_was() {
    let maze = Arc::new(Recipe::new(200, 200).generate().unwrap());
    let [mut whole, mut broken] =
        [(); 2].map(|()| Player::solving(maze.clone(), Solver::Bfs).unwrap());
    whole.seek(u64::MAX);
    let mut calls = 0;
    while !broken.approach(u64::MAX, &mut || {
        calls += 1;
        calls < 4
    }) {}
    assert!(calls > 4 && whole.scene() == broken.scene());
}

#[test]
fn the_walker_faces_the_way_that_it_went() {
    let mut maze = draw("#####/#S..#/###G#/#####");
    maze.set_facing(Direction::Left);
    let maze = Arc::new(maze);
    let mut player = Player::solving(maze.clone(), Solver::RightHand).unwrap();
    let headings = [0, 1, 3].map(|step| {
        player.seek(step);
        player.scene().heading(&maze)
    });
    assert_eq!(headings, [270.0, 90.0, 180.0]);
}

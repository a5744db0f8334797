use std::{collections::HashSet, ops::ControlFlow};

use pathfinding::prelude::bfs;
use proptest::{prelude::*, sample::Index};
use wallhug_core::{Event, Outcome, Position, Router, Shape, Solver};

use crate::support::*;

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_solver_keeps_its_promise(maze in mazes()) {
        let shortest = shortest(&maze);
        for &solver in Solver::ALL {
            let Ok(solution) = maze.solve(solver) else {
                let shape = maze.layout().shape();
                prop_assert!((solver, shape) == (Solver::Pledge, Shape::Circle) || (solver == Solver::Jps && shape != Shape::Square) || (maze.is_weave() && matches!(solver, Solver::Jps | Solver::Pledge)));
                continue;
            };
            assert_legal_walk(&maze, &solution.path);
            let arrived = maze.goals().contains(&solution.path.positions().last().unwrap());
            prop_assert_eq!(solution.outcome == Outcome::Solved, arrived);
            prop_assert_eq!(solution.outcome == Outcome::Unreachable, shortest.is_none());
            match solver {
                Solver::Bfs | Solver::AStar | Solver::DeadEndFill | Solver::Dijkstra | Solver::Jps => prop_assert_eq!(solution.steps(), shortest),
                Solver::Dfs | Solver::Tremaux | Solver::FloodFill | Solver::Greedy => prop_assert_eq!(arrived, shortest.is_some()),
                _ => {}
            }
            if solver.is_walker() {
                prop_assert_eq!(solution.visited, solution.path.positions().collect::<HashSet<_>>().len() as u64);
            }
        }
    }

    #[test]
    fn a_tile_map_with_a_lattice_is_searched_rightly_from_any_tile(
        (width, height, seed) in (1..4_u32, 1..4_u32, any::<u64>()),
        ends in prop::collection::vec(any::<Index>(), 2..4),
    ) {
        let mut cells = wallhug_core::Recipe::new(width, height).seed(seed).braid(0.5).generate().unwrap();
        for (at, side) in [((0, 0), 0), ((0, 0), 3), ((width - 1, height - 1), 1)] {
            cells.add_door(wallhug_core::Door { at: at.into(), side }).unwrap();
        }
        let mut maze = cells.tiles().unwrap().to_maze().unwrap();
        let floor: Vec<_> = maze.cells().collect();
        maze.set_start(*ends[0].get(&floor)).unwrap();
        maze.set_goals(ends[1..].iter().map(|end| *end.get(&floor))).unwrap();
        let solution = maze.solve(Solver::Bfs).unwrap();
        assert_legal_walk(&maze, &solution.path);
        prop_assert_eq!(solution.steps(), shortest(&maze));
        prop_assert!(maze.goals().contains(&solution.path.positions().last().unwrap()));
        prop_assert!((solution.path.steps() + 1..=maze.cell_count()).contains(&solution.visited));
    }

    #[test]
    fn walkers_solve_every_perfect_maze(recipe in recipes()) {
        let maze = recipe.ends(wallhug_core::Ends::Random).generate().unwrap();
        for solution in Solver::ALL.iter().filter_map(|&solver| maze.solve(solver).ok()) {
            prop_assert_eq!(solution.outcome, Outcome::Solved);
        }
    }

    #[test]
    fn watching_a_solver_changes_nothing(maze in mazes()) {
        for &solver in Solver::ALL {
            let watched = watch(&maze, solver, &mut |_| ControlFlow::Continue(()));
            prop_assert_eq!(watched, maze.solve(solver).map(Some));
        }
    }

    #[test]
    fn the_router_agrees_with_a_fresh_search(maze in mazes(), queries in any::<[(Index, Index); 6]>()) {
        let (cells, mut router, mut moved) = (maze.cells().collect::<Vec<_>>(), Router::new(&maze), maze.clone());
        for (from, to) in queries.map(|(from, to)| (*from.get(&cells), *to.get(&cells))) {
            moved.set_start(from).unwrap();
            moved.set_goals([to]).unwrap();
            let answer = router.route(from, to).unwrap();
            prop_assert_eq!(answer.steps(), shortest(&moved));
            assert_legal_walk(&moved, &answer.path);
            prop_assert!(answer.route().is_none_or(|route| route.positions().last() == Some(to)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn flood_fill_always_steps_along_a_shortest_hoped_way(maze in mazes()) {
        let maze = &maze;
        let neighbors = |at: Position| (0..6).filter_map(move |side| maze.neighbor(at, side));
        let (mut walls, mut solid) = (HashSet::new(), HashSet::new());
        for (from, to) in maze.solve(Solver::FloodFill).unwrap().path.moves() {
            for beyond in neighbors(from).filter(|&beyond| maze.exits(from).all(|exit| exit != beyond)) {
                walls.insert((from.min(beyond), from.max(beyond)));
                solid.extend((!maze.contains(beyond)).then_some(beyond));
            }
            let (walls, solid) = (&walls, &solid);
            let hoped = |&at: &Position| neighbors(at).filter(move |&next| !solid.contains(&next) && !walls.contains(&(at.min(next), at.max(next))));
            let distance = |at| bfs(&at, hoped, |at| maze.goals().contains(at)).map(|path| path.len());
            prop_assert_eq!(distance(from), distance(to).map(|distance| distance + 1));
        }
    }
}

#[test]
fn an_observer_can_stop_any_solver() {
    let maze = wallhug_core::Recipe::new(9, 9).generate().unwrap();
    for &solver in Solver::ALL {
        let mut events = 0;
        let stopped = watch(&maze, solver, &mut |_| {
            events += 1;
            ControlFlow::Break(())
        });
        assert_eq!((stopped, events), (Ok(None), 1), "{solver}");
    }
}

/// One type of observer serves every test, since each type has all the solvers compiled again.
fn watch(
    maze: &wallhug_core::Maze,
    solver: Solver,
    mut observer: &mut dyn FnMut(Event) -> ControlFlow<()>,
) -> Result<Option<wallhug_core::Solution>, wallhug_core::Error> {
    maze.solve_observed(solver, &mut observer)
}

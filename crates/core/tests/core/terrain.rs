//! Moves, costs and water, against the pathfinding crate on a map that is kept as plain numbers.

use pathfinding::prelude::dijkstra_all;
use wallhug_core::{Bitmap, Maze, Moves, Path, Position, Recipe, Router, Solver};

/// Each tile's cost, 0 for wall and -1 for water.
struct Map {
    tiles: Vec<Vec<i32>>,
    moves: Moves,
}

/// Costs are compared in these parts of a whole.
const PARTS: f64 = 1e12;

fn random(state: &mut u64, below: u32) -> u32 {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    (*state >> 33) as u32 % below
}

impl Map {
    /// Some are wider or taller than a word of bits.
    fn new(seed: u64, state: &mut u64) -> Self {
        let (width, height) =
            [(9, 7), (1, 5), (24, 20), (140, 6), (5, 131), (64, 62), (13, 2)][seed as usize % 7];
        let (walls, highest) =
            ([1, 10, 25, 40][random(state, 4) as usize], [1, 1, 1, 9, 255][seed as usize % 5]);
        let mut tile = |x| match random(state, 100) {
            roll if roll < walls => 0,
            roll if seed.is_multiple_of(11) && (x < width / 3 || roll > 90) => -1,
            _ => 1 + random(state, highest) as i32,
        };
        let mut tiles: Vec<Vec<_>> =
            (0..height).map(|_| (0..width).map(&mut tile).collect()).collect();
        tiles[0][0] = 1;
        Self { tiles, moves: Moves::ALL[seed as usize % 3] }
    }

    fn tile(&self, at: Position) -> i32 {
        self.tiles.get(at.y as usize).and_then(|row| row.get(at.x as usize)).copied().unwrap_or(0)
    }

    fn maze(&self) -> Maze {
        let bitmap = |test: fn(i32) -> bool| {
            Bitmap::from_fn(self.tiles[0].len() as u32, self.tiles.len() as u32, |at| {
                test(self.tile(at))
            })
            .unwrap()
        };
        let mut maze = Maze::from_floor(bitmap(|tile| tile > 0)).unwrap();
        maze.add_water(&bitmap(|tile| tile < 0)).unwrap();
        maze.set_costs(|at| self.tile(at).unsigned_abs() as u8).unwrap();
        maze.set_moves(self.moves).unwrap();
        maze
    }

    fn exits(&self, at: Position) -> Vec<(Position, u64)> {
        let beside =
            |dx, dy| Position::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy));
        let is_free = |dx, dy| self.tile(beside(dx, dy)).signum() == self.tile(at).signum();
        let exit = |(dx, dy): (i32, i32)| {
            let length = match (dx.abs() + dy.abs(), self.moves) {
                (1, _) | (2, Moves::King) => 1.0,
                (2, Moves::Octile) if is_free(dx, 0) && is_free(0, dy) => 2_f64.sqrt(),
                _ => return None,
            };
            is_free(dx, dy).then(|| {
                (
                    beside(dx, dy),
                    (length * PARTS) as u64 * u64::from(self.tile(beside(dx, dy)).unsigned_abs()),
                )
            })
        };
        (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))).filter_map(exit).collect()
    }

    fn costs_from(&self, start: Position) -> impl Fn(Position) -> Option<u64> + use<> {
        let all = dijkstra_all(&start, |&at| self.exits(at));
        move |at| if at == start { Some(0) } else { all.get(&at).map(|&(_, cost)| cost) }
    }

    /// Fails on a move that the map does not allow.
    fn cost(&self, path: &Path) -> u64 {
        path.moves()
            .map(|(from, to)| self.exits(from).into_iter().find(|exit| exit.0 == to).unwrap().1)
            .sum()
    }
}

#[test]
fn every_cheapest_route_solver_and_the_distance_field_agree_with_dijkstra() {
    for seed in 0..700 {
        let state = &mut { seed };
        let map = Map::new(seed, state);
        let mut maze = map.maze();
        let floor: Vec<_> = maze.cells().collect();
        let mut pick = || floor[random(state, floor.len() as u32) as usize];
        maze.set_start(pick())
            .and_then(|()| maze.set_goals((0..=seed % 4 / 2 * 3).map(|_| pick())))
            .unwrap();
        let cost_to = map.costs_from(maze.start());
        let least = maze.goals().iter().filter_map(|&goal| cost_to(goal)).min();
        for solver in [Solver::Dijkstra, Solver::AStar, Solver::Jps, Solver::Greedy] {
            let Ok(solution) = maze.solve(solver) else {
                assert!(solver == Solver::Jps && maze.has_costs());
                continue;
            };
            let cost = solution.route().map(|route| map.cost(route));
            assert!(
                cost == least || (solver == Solver::Greedy && cost > least && least.is_some()),
                "{solver}, seed {seed}"
            );
            assert!(
                cost.is_none() || maze.goals().contains(&solution.path.positions().last().unwrap())
            );
            assert!(
                (maze.cost_of(&solution.path).value() - cost.unwrap_or(0) as f64 / PARTS).abs()
                    < 1e-6
            );
        }
        let other = pick();
        let (field, from_other) =
            (maze.distances([maze.start(), other]).unwrap(), map.costs_from(other));
        for &at in floor.iter().step_by(7) {
            let least = cost_to(at).into_iter().chain(from_other(at)).min();
            assert_eq!(field.get(at).is_some(), least.is_some());
            assert!(
                (field.get(at).unwrap_or(0.0) - least.unwrap_or(0) as f64 / PARTS).abs() < 1e-6
            );
            assert!(
                field
                    .toward(at)
                    .is_none_or(|next| maze.can_move(at, next) && field.get(next) < field.get(at))
            );
        }
    }
}

#[test]
fn a_router_agrees_with_dijkstra_with_any_index_and_after_a_change() {
    for seed in 0..420 {
        let state = &mut { seed };
        let mut map = Map::new(seed, state);
        let mut maze = map.maze();
        let mut router = Router::new(&maze);
        for announced in [0, 20, 1000] {
            router.prepare(announced);
            let floor: Vec<_> = maze.cells().collect();
            let mut pick = || floor[random(state, floor.len() as u32) as usize];
            for from in [pick(), pick(), pick()] {
                let cost_to = map.costs_from(from);
                for to in (0..5).map(|_| pick()) {
                    let solution = router.route(from, to).unwrap();
                    assert_eq!(
                        solution.route().map(|route| map.cost(route)),
                        cost_to(to),
                        "seed {seed}, {from} to {to}"
                    );
                    assert!(
                        solution.route().is_none_or(|route| route.positions().last() == Some(to))
                    );
                }
            }
            let (closed, opened) = (pick(), Position::new(0, random(state, maze.height())));
            if maze.set_tile(closed, false).is_ok() {
                map.tiles[closed.y as usize][closed.x as usize] = 0;
            }
            if map.tile(opened) == 0 {
                maze.set_tile(opened, true).unwrap();
                map.tiles[opened.y as usize][0] = 1;
            }
            router.follow(&maze);
        }
    }
}

#[test]
fn a_second_query_between_separate_pieces_needs_no_search() {
    let mut router = Router::new(&Recipe::new(30, 30).generate().unwrap());
    let maze = router.maze_mut();
    maze.exits((29, 29).into())
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|to| maze.close((29, 29).into(), to).unwrap());
    assert!(router.route((0, 0), (29, 29)).unwrap().visited > 1);
    let again = router.route((0, 0), (29, 29)).unwrap();
    assert_eq!((again.steps(), again.visited), (None, 0));
}

#[test]
fn what_cannot_be_honoured_is_an_error() {
    let mut cells = Recipe::new(3, 3).generate().unwrap();
    assert!(
        cells.set_moves(Moves::King).is_err()
            && cells.set_cost((0, 0), 2).is_err()
            && !cells.has_terrain()
    );
    let mut tiles = cells.widened(2).unwrap();
    let plain = tiles.clone();
    assert!(
        tiles.set_cost((1, 1), 0).is_err()
            && tiles.set_cost((0, 0), 2).is_err()
            && tiles.set_tile((1, 1), false).is_err()
    );
    tiles.set_moves(Moves::Octile).and_then(|()| tiles.set_cost((1, 1), 9)).unwrap();
    assert!(tiles.solve(Solver::Bfs).is_err());
    tiles.set_moves(Moves::Straight).and_then(|()| tiles.set_cost((1, 1), 1)).unwrap();
    assert_eq!(tiles, plain);
}

//! Many routes on one map.

use std::{cmp::Reverse, collections::BinaryHeap, f32::consts::SQRT_2, fs, hint::black_box};

use wallhug_core::{Field, Maze, Moves, Position, Recipe, Router, Solver};

use crate::{
    measure::{Cost, measure},
    process::root,
    table::{Row, Table},
};

type Queries = Vec<(Position, Position)>;

/// The plain search is slow, so it answers an even sample of so many queries, and is scaled up.
const SAMPLE: usize = 200;

pub fn targets(table: &Table) {
    let published = [
        ("maze512-8-0", 300.0),
        ("8room_000", 25.0),
        ("random512-10-0", 4.5),
        ("brc202d", 70.0),
        ("Aftershock", 185.0),
    ];
    for (name, target) in published {
        if let Some((maze, queries)) = scenario(name) {
            octile(table, &format!("`{name}`"), maze, &queries, Some(target));
        }
    }
    let caves = Recipe::new(512, 512).field(Field::Caves);
    for (name, recipe) in [
        ("our caves", caves),
        ("our rooms", Recipe::new(128, 128).rooms(300).corridor(3).braid(0.3)),
    ] {
        let maze = recipe.seed(table.seed).generate().expect("a valid recipe");
        let (floor, mut state): (Vec<_>, _) = (maze.cells().collect(), table.seed);
        let mut pick = || floor[random(&mut state) % floor.len()];
        let queries = (0..2000).map(|_| (pick(), pick())).collect();
        octile(table, name, maze, &queries, None);
    }
    straight(table, "maze512-8-0", [20.0, 2.0]);
    straight(table, "maze512-1-0", [10.0, 50.0]);
    table.row("a route over costs from 1 to 9, 1000×1000 tiles", || {
        let (mut maze, mut state) = (
            Recipe::new(1000, 1000)
                .field(Field::Obstacles)
                .density(0.0)
                .generate()
                .expect("a field"),
            table.seed,
        );
        maze.set_costs(|_| 1 + (random(&mut state) % 9) as u8).expect("valid costs");
        let mut plain = PlainAStar::new(&maze);
        let peer = Some(("plain A*", measure(|_| plain.route::<4>(maze.start(), maze.goals()[0]))));
        Row {
            ours: measure(|_| maze.solve(Solver::AStar)),
            peer,
            target: Some(3.0),
            ..Row::default()
        }
    });
}

fn random(state: &mut u64) -> usize {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    (*state >> 33) as usize
}

fn scenario(name: &str) -> Option<(Maze, Queries)> {
    let read =
        |end: &str| fs::read(root().join(format!("../shared/mazes/movingai/{name}.{end}"))).ok();
    let maze = wallhug_formats::read(&read("map")?, &Default::default()).expect("a map").entry.maze;
    let queries = wallhug_formats::read_queries(&read("map.scen")?).expect("a scenario");
    Some((maze, queries.into_iter().flatten().map(|query| (query.from, query.to)).collect()))
}

fn prepared(maze: &Maze, queries: &Queries) -> Router {
    let mut router = Router::new(maze);
    router.prepare(queries.len() as u64);
    router
}

fn answer(router: &mut Router, queries: &Queries) {
    queries.iter().for_each(|&(from, to)| drop(black_box(router.route(from, to))));
}

fn octile(table: &Table, name: &str, mut maze: Maze, queries: &Queries, target: Option<f64>) {
    maze.set_moves(Moves::Octile).expect("a tile map");
    let sample: Queries = queries.iter().copied().step_by(queries.len() / SAMPLE).collect();
    let each = |cost: Cost, queries: &Queries| Cost {
        seconds: cost.seconds / queries.len() as f64,
        ..cost
    };
    let peer = std::cell::LazyCell::new(|| {
        let mut plain = PlainAStar::new(&maze);
        let cost = measure(|_| {
            sample.iter().for_each(|&(from, to)| drop(black_box(plain.route::<8>(from, to))))
        });
        Some(("plain A*", each(cost, &sample)))
    });
    table.row(&format!("an octile route on {name}, of many, with set-up"), || {
        let ours = each(measure(|_| answer(&mut prepared(&maze, queries), queries)), queries);
        Row { ours, peer: *peer, target, ..Row::default() }
    });
    table.row(&format!("an octile route on {name}, alone"), || {
        let alone = |&(from, to): &_| drop(black_box(Router::new(&maze).route(from, to)));
        Row {
            ours: each(measure(|_| sample.iter().for_each(alone)), &sample),
            peer: *peer,
            ..Row::default()
        }
    });
}

fn straight(table: &Table, name: &str, [set_up, query]: [f64; 2]) {
    let Some((maze, queries)) = scenario(name) else { return };
    let node = |at: Position| (at.y * maze.width() + at.x) as usize;
    let contract = || {
        let mut graph = fast_paths::InputGraph::new();
        maze.cells()
            .for_each(|at| maze.exits(at).for_each(|to| _ = graph.add_edge(node(at), node(to), 1)));
        graph.freeze();
        fast_paths::prepare(&graph)
    };
    table.row(&format!("straight routes on `{name}`, set-up"), || {
        let peer = Some(("fast_paths", measure(|_| contract())));
        Row {
            ours: measure(|_| prepared(&maze, &queries)),
            peer,
            target: Some(set_up),
            ..Row::default()
        }
    });
    table.row(&format!("straight routes on `{name}`, {} queries", queries.len()), || {
        let (mut router, graph) = (prepared(&maze, &queries), contract());
        let mut calculator = fast_paths::create_calculator(&graph);
        let mut route =
            |&(from, to): &_| drop(black_box(calculator.calc_path(&graph, node(from), node(to))));
        let peer = Some(("fast_paths", measure(|_| queries.iter().for_each(&mut route))));
        Row {
            ours: measure(|_| answer(&mut router, &queries)),
            peer,
            target: Some(query),
            ..Row::default()
        }
    });
}

/// A* with flat arrays, a binary heap, epoch stamps, and ties to the larger g.
struct PlainAStar {
    /// 0 for wall, with a border of it.
    costs: Vec<u8>,
    width: usize,
    /// Each tile's g, its parent, and twice the epoch in which it was reached, plus 1 once it is closed.
    nodes: Vec<(f32, u32, u32)>,
    epoch: u32,
    heap: BinaryHeap<(Reverse<u32>, u32, u32)>,
}

impl PlainAStar {
    fn new(maze: &Maze) -> Self {
        let width = maze.width() as usize + 2;
        let mut costs = vec![0; width * (maze.height() as usize + 2)];
        maze.cells().for_each(|at| {
            costs[(at.y as usize + 1) * width + at.x as usize + 1] = maze.cost_at(at)
        });
        Self {
            nodes: vec![(0.0, 0, 0); costs.len()],
            costs,
            width,
            epoch: 0,
            heap: BinaryHeap::new(),
        }
    }

    fn route<const WAYS: usize>(&mut self, from: Position, to: Position) -> Vec<u32> {
        const STEPS: [(isize, isize); 8] =
            [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        let Self { costs, width, nodes, epoch, heap } = self;
        let [start, goal] = [from, to].map(|at| (at.y as usize + 1) * *width + at.x as usize + 1);
        *epoch += 2;
        heap.clear();
        heap.push((Reverse(0), 0, start as u32));
        nodes[start] = (0.0, start as u32, *epoch);
        while let Some((_, _, tile)) = heap.pop() {
            let (at, (g, _, stamp)) = (tile as usize, nodes[tile as usize]);
            if at == goal {
                return std::iter::successors(Some(tile), |&at| {
                    Some(nodes[at as usize].1).filter(|&it| it != at)
                })
                .collect();
            } else if stamp != *epoch {
                continue;
            }
            nodes[at].2 += 1;
            let (x, y) = (
                (at % *width) as isize - 1 - to.x as isize,
                (at / *width) as isize - 1 - to.y as isize,
            );
            let beside = |dx, dy: isize| at.wrapping_add_signed(dy * *width as isize + dx);
            for (way, &(dx, dy)) in STEPS[..WAYS].iter().enumerate() {
                let next = beside(dx, dy);
                if costs[next] == 0
                    || (way >= 4 && (costs[beside(dx, 0)] == 0 || costs[beside(0, dy)] == 0))
                {
                    continue;
                }
                let g = g + f32::from(costs[next]) * if way < 4 { 1.0 } else { SQRT_2 };
                if nodes[next].2 < *epoch || (nodes[next].2 == *epoch && g < nodes[next].0) {
                    let [x, y] = [x + dx, y + dy].map(|gap| gap.abs() as f32);
                    let h = if WAYS == 4 { x + y } else { x.max(y) + (SQRT_2 - 1.0) * x.min(y) };
                    nodes[next] = (g, tile, *epoch);
                    heap.push((Reverse((g + h).to_bits()), g.to_bits(), next as u32));
                }
            }
        }
        Vec::new()
    }
}

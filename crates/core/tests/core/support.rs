use pathfinding::prelude::{bfs, bfs_reach};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use wallhug_core::{
    Algorithm, Bitmap, Direction, Ends, Maze, Path, Placement, Position, Recipe, Shape,
};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A tile map from rows separated by `/`.
pub fn draw(picture: &str) -> Maze {
    let rows: Vec<_> = picture.split('/').map(str::as_bytes).collect();
    let symbol = |at: Position| rows[at.y as usize][at.x as usize];
    let floor = Bitmap::from_fn(rows[0].len() as u32, rows.len() as u32, |at| symbol(at) != b'#');
    let mut maze = Maze::from_floor(floor.unwrap()).unwrap();
    let marked = |mark| maze.cells().filter(|&at| symbol(at) == mark).collect::<Vec<_>>();
    let (starts, goals) = (marked(b'S'), marked(b'G'));
    maze.set_start(starts[0]).unwrap();
    maze.set_goals(goals).unwrap();
    maze
}

/// Maps of scattered walls, with rooms, islands, sealed parts and up to three goals.
pub fn tile_maps() -> impl Strategy<Value = Maze> {
    let floors = (1..14_u32, 1..14_u32, 0.5..0.95).prop_flat_map(|(w, h, share)| {
        (Just(w), prop::collection::vec(prop::bool::weighted(share), (w * h) as usize))
    });
    let ends = prop::collection::vec(any::<prop::sample::Index>(), 2..5);
    (floors, ends, select(Direction::ALL)).prop_filter_map(
        "no floor",
        |((width, floor), ends, facing)| {
            let floor = Bitmap::from_fn(width, floor.len() as u32 / width, |at| {
                floor[(at.y * width + at.x) as usize]
            });
            let mut maze = Maze::from_floor(floor.unwrap()).ok()?;
            let cells: Vec<_> = maze.cells().collect();
            maze.set_start(*ends[0].get(&cells)).unwrap();
            maze.set_goals(ends[1..].iter().map(|end| *end.get(&cells))).unwrap();
            maze.set_facing(facing);
            Some(maze)
        },
    )
}

/// Perfect mazes of every algorithm and shape, half of them under a random mask, and some woven.
pub fn recipes() -> impl Strategy<Value = Recipe> {
    let mask = prop::option::of(prop::collection::vec(prop::bool::weighted(0.75), 36));
    (select(Algorithm::ALL), select(Shape::ALL), 1..14_u32, 1..14_u32, any::<u64>(), mask)
        .prop_filter_map(
            "a combination that is refused",
            |(algorithm, shape, width, height, seed, mask)| {
                let height = if shape == Shape::Circle { width } else { height };
                let mut recipe = Recipe::new(width, height).algorithm(algorithm).seed(seed);
                if !algorithm.needs_rows() {
                    recipe = recipe.shape(shape);
                    if shape == Shape::Square && seed % 3 > 0 {
                        recipe.weave = (seed % 3) as f64 / 2.0;
                    }
                    if let Some(dark) = mask {
                        recipe = recipe.mask(
                            Bitmap::from_fn(6, 6, |at| dark[(at.y * 6 + at.x) as usize]).unwrap(),
                        );
                    }
                }
                recipe.generate().is_ok().then_some(recipe)
            },
        )
}

/// Generated mazes, most of them braided, with any ends and facing.
pub fn generated() -> impl Strategy<Value = Maze> {
    (recipes(), select(&[0.0, 0.3, 1.0][..]), select(Ends::ALL), select(Direction::ALL)).prop_map(
        |(recipe, braid, ends, facing)| {
            let placement =
                Placement { ends: Some(ends), facing: Some(facing), ..Placement::default() };
            recipe.braid(braid).placement(placement).generate().unwrap()
        },
    )
}

/// Mazes that are sure to have many crossings, most of them braided.
pub fn weaves() -> impl Strategy<Value = Maze> {
    let algorithms = select(Algorithm::ALL).prop_filter("needs rows", |it| !it.needs_rows());
    (algorithms, 6..12_u32, any::<u64>(), select(&[0.0, 0.3, 1.0][..])).prop_map(
        |(algorithm, size, seed, braid)| {
            let recipe =
                Recipe::new(size, size + 1).algorithm(algorithm).seed(seed).ends(Ends::Random);
            let mut maze = recipe.weave(1.0).braid(braid).generate().unwrap();
            maze.set_facing(Direction::Up.turned(seed as usize % 4));
            maze
        },
    )
}

pub fn mazes() -> impl Strategy<Value = Maze> {
    prop_oneof![2 => tile_maps(), 2 => generated(), 1 => weaves()]
}

pub fn square_mazes() -> impl Strategy<Value = Maze> {
    mazes().prop_filter("not square", |maze| maze.tiles().is_some())
}

/// The shortest route's length, according to the pathfinding crate.
pub fn shortest(maze: &Maze) -> Option<u64> {
    bfs(&maze.start(), |&at| maze.exits(at), |at| maze.goals().contains(at))
        .map(|path| path.len() as u64 - 1)
}

pub fn reachable(maze: &Maze, from: Position) -> Vec<Position> {
    bfs_reach(from, |&at| maze.exits(at)).collect()
}

pub fn assert_spanning_tree(maze: &Maze) {
    let cells = maze.cells().count();
    assert_eq!(reachable(maze, maze.start()).len(), cells, "not connected:\n{maze}");
    assert_eq!(
        maze.cells().map(|at| maze.exits(at).count()).sum::<usize>(),
        2 * (cells - 1),
        "loops:\n{maze}"
    );
}

pub fn assert_legal_walk(maze: &Maze, path: &Path) {
    assert_eq!(path.positions().next(), Some(maze.start()));
    for (from, to) in path.moves() {
        assert!(maze.exits(from).any(|exit| exit == to), "{from} to {to} crosses a wall:\n{maze}");
    }
}

//! Generators and solvers through the library.

use wallhug_core::{Algorithm, Bitmap, Maze, Recipe, Solver, Unit};

use crate::{
    cells::Cells,
    measure::{Cost, measure},
    peers,
    plain::Grid,
    table::{Row, Table},
};

pub const SIDE: u32 = 2000;
pub const CELLS: u64 = SIDE as u64 * SIDE as u64;

/// Where a search stops is luck, so each row sums over this many mazes.
const MAZES: u64 = 12;

pub fn targets(table: &Table) {
    use Algorithm::*;
    let generators = [
        (BinaryTree, 100.0, 0.5),
        (Sidewinder, 4.0, 0.5),
        (Eller, 16.0, 0.5),
        (Backtracker, 4.0, 0.7),
        (HuntAndKill, 6.0, 0.7),
        (Prim, 4.0, 2.0),
        (Kruskal, 4.0, 13.0),
        (Wilson, 1.5, 1.5),
        (AldousBroder, 0.25, 0.7),
        (Division, 4.0, 0.5),
        (GrowingTree, 5.0, 2.0),
    ];
    for (algorithm, target, bytes) in generators {
        let recipe = Recipe::new(SIDE, SIDE).algorithm(algorithm).seed(table.seed);
        table.row(&format!("generate {algorithm}"), || Row {
            target: Some(target),
            memory_target: Some(bytes),
            ..generating(&recipe, true)
        });
    }

    let solvers = [
        (Solver::Bfs, 0.0, 3.0, Some(1.0)),
        (Solver::Bfs, 1.0, 3.0, Some(1.0)),
        (Solver::AStar, 0.0, 3.0, None),
        (Solver::AStar, 1.0, 3.0, None),
        (Solver::RightHand, 0.0, 2.0, None),
        (Solver::Dfs, 0.0, 2.0, None),
        (Solver::DeadEndFill, 0.0, 2.0, None),
    ];
    let mut mazes = [None, None];
    for (solver, braid, target, memory_target) in solvers {
        table.row(
            &format!("solve {solver}, {}", if braid > 0.0 { "braided" } else { "Kruskal" }),
            || {
                let recipe =
                    Recipe::new(SIDE, SIDE).algorithm(Kruskal).braid(braid).seed(table.seed);
                let mazes = mazes[braid as usize].get_or_insert_with(|| several(&recipe, MAZES));
                let (ours, peers): (Vec<Cost>, Vec<_>) = mazes
                    .chunks(1)
                    .map(|maze| solving(maze, solver))
                    .map(|row| (row.ours, row.peer.expect("a baseline")))
                    .unzip();
                let peer =
                    Some((peers[0].0, Cost::mean(peers.iter().map(|peer| peer.1).collect())));
                Row {
                    cells: CELLS,
                    ours: Cost::mean(ours),
                    peer,
                    target: Some(target),
                    memory_target,
                }
            },
        );
    }
    table.row("solve bfs, an open room", || {
        let room = Bitmap::from_fn(SIDE, SIDE, |_| true).and_then(Maze::from_floor);
        Row { target: Some(2.0), ..solving(&[room.expect("a valid size")], Solver::Bfs) }
    });
}

pub fn several(recipe: &Recipe, count: u64) -> Vec<Maze> {
    (0..count)
        .map(|index| recipe.clone().index(index).generate().expect("a valid recipe"))
        .collect()
}

pub fn generating(recipe: &Recipe, with_peer: bool) -> Row {
    let (width, height) = (recipe.width as usize, recipe.height as usize);
    let peer =
        || measure(|repeat| peers::generate(recipe.algorithm, width, height, recipe.seed ^ repeat));
    Row {
        cells: (width * height) as u64,
        ours: measure(|repeat| recipe.clone().index(repeat).generate()),
        peer: with_peer.then(|| (peers::name(recipe.algorithm), peer())),
        ..Row::default()
    }
}

/// Takes the mazes in turn. Only square mazes have a baseline.
pub fn solving(mazes: &[Maze], solver: Solver) -> Row {
    fn in_turn<M, T>(mazes: &[Maze], prepare: fn(&Maze) -> M, job: fn(&M) -> T) -> Cost {
        let prepared: Vec<_> = mazes.iter().map(prepare).collect();
        measure(|repeat| job(&prepared[repeat as usize % mazes.len()]))
    }
    let peer = mazes[0].tiles().and_then(|_| match solver {
        Solver::Bfs if mazes[0].unit() == Unit::Tile => {
            Some(("plain BFS on tiles", in_turn(mazes, Grid::of, Grid::bfs)))
        }
        Solver::Bfs => Some(("plain BFS", in_turn(mazes, Cells::of, Cells::bfs))),
        Solver::AStar => Some(("plain A*", in_turn(mazes, Cells::of, Cells::astar))),
        Solver::Dfs | Solver::DeadEndFill => {
            Some(("plain DFS", in_turn(mazes, Cells::of, Cells::dfs)))
        }
        // The plain walker never ends unless it arrives.
        Solver::RightHand
            if mazes
                .iter()
                .all(|maze| maze.solve(solver).is_ok_and(|walk| walk.steps().is_some())) =>
        {
            Some(("plain walker", in_turn(mazes, Cells::of, Cells::walk)))
        }
        _ => None,
    });
    let ours = measure(|repeat| mazes[repeat as usize % mazes.len()].solve(solver));
    Row { cells: mazes[0].cell_count(), ours, peer, ..Row::default() }
}

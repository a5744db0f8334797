//! Data sets, judging and growth.

use std::{fs, hint::black_box};

use amaze::{
    generators::RecursiveBacktracker4,
    preamble::{AStarSolver, BfsSolver, DfsSolver, GridCoord2D, MazeSolver},
};
use wallhug_core::{Algorithm, Difficulty, Generator, Recipe, Solver};

use crate::{
    algorithms::several,
    measure::{Cost, measure},
    process::Shell,
    table::{Row, Table},
};

pub fn targets(table: &Table, shell: &Shell) {
    crate::routes::targets(table);
    const MAZES: u64 = 1_000_000;
    table.row("a million solved 12×12 mazes, written to `.npz`", || {
        let options = format!("--seed {} --count {MAZES} --solution", table.seed);
        let ours = shell.wallhug(&format!("generate {options} -o set.npz"));
        fs::remove_file(shell.path("set.npz")).expect("the file was written");
        let solvers: [&dyn MazeSolver; 3] = [&BfsSolver, &DfsSolver, &AStarSolver];
        let each = solvers.map(|solver| {
            measure(|seed| {
                let maze = RecursiveBacktracker4::new_from_seed(seed + 1).generate(12, 12);
                solver.solve(&maze, GridCoord2D::new(0, 0), GridCoord2D::new(11, 11))
            })
        });
        let best = each.iter().map(|cost| cost.seconds).fold(f64::MAX, f64::min);
        let peer = Cost { seconds: best * MAZES as f64, peak_bytes: 0 };
        Row {
            ours,
            peer: Some(("amaze in memory, extrapolated", peer)),
            target: Some(2.0),
            ..Row::default()
        }
    });
    table.row("`judge`, 20,000 commands", || {
        let judge =
            "judge --size 16 --seed 1 --until exit --max-moves 1000000 -- BENCH --mouse 20000";
        // Whether the two processes share a core changes the time tenfold, so each gets several tries.
        let (ours, echoes) = (0..3)
            .map(|_| (shell.wallhug(judge), shell.baseline("--echo BENCH --mouse 20000")))
            .unzip();
        Row {
            ours: Cost::mean(ours),
            peer: Some(("bare echo", Cost::mean(echoes))),
            target: Some(0.67),
            ..Row::default()
        }
    });
    table.row("an `expert` maze of 25×25", || {
        let level = |difficulty| {
            let recipe = Recipe::new(25, 25).seed(table.seed).difficulty(difficulty);
            let generator = Generator::new(recipe).expect("a valid recipe");
            measure(|index| generator.maze(index))
        };
        let peer = Some(("a `hard` one", level(Difficulty::Hard)));
        Row { ours: level(Difficulty::Expert), peer, target: Some(0.01), ..Row::default() }
    });
    answers(table, shell);
    let others: Vec<_> =
        Solver::ALL.iter().copied().filter(|&solver| solver != Solver::FloodFill).collect();
    table.row("ten times the cells, the worst but flood fill; solvers per visit", || {
        growth([632, 2000], Algorithm::ALL, &others, table.seed)
    });
    for (name, sizes) in
        [("632×632", [(200, 200), (632, 632)]), ("40×20,000", [(40, 2000), (40, 20_000)])]
    {
        table.row(&format!("ten times the cells, flood fill up to {name}"), || {
            let [small, ours] = sizes.map(|(width, height)| {
                let recipe =
                    Recipe::new(width, height).algorithm(Algorithm::Kruskal).seed(table.seed);
                let mazes = several(&recipe, 3);
                Cost::mean(
                    mazes.iter().map(|maze| measure(|_| maze.solve(Solver::FloodFill))).collect(),
                )
            });
            let peer = Some(("ten small", Cost { seconds: 10.0 * small.seconds, ..small }));
            Row { ours, peer, target: Some(0.5), ..Row::default() }
        });
    }
}

fn answers(table: &Table, shell: &Shell) {
    let seed = table.seed;
    table.row("`judge --protocol board`, 500 starts of `echo`", || Row {
        ours: shell.wallhug(&format!(
            "judge --seed {seed} --count 500 --threads 1 --protocol board -- echo RRDD"
        )),
        peer: Some(("bare starts", shell.baseline("--start 500 echo RRDD"))),
        target: Some(0.67),
        ..Row::default()
    });
    table.row("`check`, a million answers to 6×6 mazes, one core", || {
        const MAZES: u64 = 1_000_000;
        shell.wallhug(&format!("generate --size 6 --seed {seed} --count {MAZES} -o set.jsonl"));
        let generator = Generator::new(Recipe::new(6, 6).seed(seed)).expect("a valid recipe");
        let letters = |index| generator.maze(index).shortest_route()?.letters();
        let answers: Vec<_> = (0..MAZES).filter_map(letters).collect();
        fs::write(shell.path("answers.txt"), answers.join("\n")).expect("the file can be written");
        Row {
            ours: shell.wallhug("check set.jsonl --answer answers.txt --threads 1 --json"),
            peer: Some(("our `solve`", shell.wallhug("solve set.jsonl --json"))),
            target: Some(0.8),
            ..Row::default()
        }
    });
}

/// Compares a large maze with ten runs on a tenth of its cells: a ratio of 0.5 is 20 times the time.
fn growth(sides: [u32; 2], algorithms: &[Algorithm], solvers: &[Solver], seed: u64) -> Row {
    let recipes = sides.map(|side| Recipe::new(side, side).seed(seed));
    let mazes =
        recipes.each_ref().map(|recipe| several(&recipe.clone().algorithm(Algorithm::Kruskal), 4));
    let generators = algorithms.iter().map(|&algorithm| {
        (
            algorithm.name(),
            recipes.each_ref().map(|recipe| {
                measure(|index| recipe.clone().algorithm(algorithm).index(index).generate())
            }),
        )
    });
    let solvers = solvers.iter().map(|&solver| {
        // Where a solver stops is luck, so the time is taken for each place that it visits.
        let costs = mazes.each_ref().map(|mazes| {
            let visited: u64 =
                mazes.iter().flat_map(|maze| maze.solve(solver)).map(|found| found.visited).sum();
            let cost =
                measure(|_| mazes.iter().for_each(|maze| drop(black_box(maze.solve(solver)))));
            Cost { seconds: cost.seconds * mazes[0].cell_count() as f64 / visited as f64, ..cost }
        });
        (solver.name(), costs)
    });
    let growth = |(_, [small, large]): &(_, [Cost; 2])| large.seconds / small.seconds;
    let (name, [small, large]) = generators
        .chain(solvers)
        .max_by(|a, b| growth(a).total_cmp(&growth(b)))
        .expect("some algorithm");
    let peer = Some((
        &*format!("{name}, ten small").leak(),
        Cost { seconds: 10.0 * small.seconds, ..small },
    ));
    Row { ours: large, peer, target: Some(0.5), ..Row::default() }
}

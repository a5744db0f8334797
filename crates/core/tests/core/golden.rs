//! A seed's maze never changes. These figures may be added to, and never edited.

use std::fmt::Write;

use wallhug_core::{Algorithm, Bitmap, Difficulty, Ends, Field, Recipe, Shape};

/// Several sizes, seeds and options.
fn recipes(algorithm: Algorithm, shape: Shape) -> Vec<Recipe> {
    let sized = |width, height| {
        let height = if shape == Shape::Circle { width } else { height };
        Recipe::new(width, height).shape(shape).algorithm(algorithm)
    };
    let disc = Bitmap::from_fn(9, 9, |at| at.x.abs_diff(4).pow(2) + at.y.abs_diff(4).pow(2) <= 17);
    let mut recipes = vec![
        sized(12, 12),
        sized(70, 5).seed(u64::MAX),
        sized(9, 14).seed(7).index(1 << 40),
        sized(12, 12).seed(7).braid(0.5).ends(Ends::Contest),
        sized(12, 12).seed(7).braid(1.0).ends(Ends::Farthest).mix(0.25),
        sized(12, 12).seed(7).index(3).ends(Ends::Random),
    ];
    recipes.extend(
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
            .map(|level| sized(10, 10).seed(1).difficulty(level)),
    );
    recipes.extend((!algorithm.needs_rows()).then(|| sized(20, 16).seed(2).mask(disc.unwrap())));
    recipes
}

/// FNV-1a over the ends, each cell's open sides, and any costs and doors.
fn digest(recipes: &[Recipe]) -> u64 {
    let mut text = String::new();
    for maze in recipes.iter().map(|recipe| recipe.generate().unwrap()) {
        [maze.start()].iter().chain(maze.goals()).for_each(|at| write!(text, "{at} ").unwrap());
        maze.cells().for_each(|at| write!(text, "{at}:{} ", maze.open_sides(at)).unwrap());
        maze.cells()
            .filter(|_| maze.has_costs())
            .for_each(|at| write!(text, "{} ", maze.cost_at(at)).unwrap());
        maze.doors().iter().for_each(|door| write!(text, "{}:{} ", door.at, door.side).unwrap());
    }
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn every_algorithm_and_shape_gives_its_pinned_mazes() {
    let mut table = String::new();
    for &algorithm in Algorithm::ALL {
        let shapes = if algorithm.needs_rows() { &[Shape::Square] } else { Shape::ALL };
        for &shape in shapes {
            writeln!(table, "{algorithm} {shape} {:016x}", digest(&recipes(algorithm, shape)))
                .unwrap();
        }
    }
    let plain =
        [Recipe::new(16, 16), Recipe::new(6, 10).seed(7).algorithm(Algorithm::Prim).braid(0.5)];
    writeln!(table, "contest {:016x}", digest(&plain.map(|recipe| recipe.contest(true)))).unwrap();
    for &field in Field::ALL {
        let plain = Recipe::new(40, 25).field(field);
        let recipes = [plain.clone(), plain.seed(7).density(0.6).ends(Ends::Random)];
        writeln!(table, "{field} {:016x}", digest(&recipes)).unwrap();
    }
    let plain = || Recipe::new(14, 9).seed(7);
    let rooms = [plain().rooms(3), plain().rooms(99).braid(0.5).corridor(2).doors(true)];
    let corridors = [plain().corridor(1), plain().corridor(4).ends(Ends::Farthest)];
    let doors: Vec<_> =
        Shape::ALL.iter().map(|&shape| Recipe::new(6, 6).shape(shape).doors(true)).collect();
    for (name, recipes) in [("rooms", &rooms[..]), ("corridor", &corridors), ("doors", &doors)] {
        writeln!(table, "{name} {:016x}", digest(recipes)).unwrap();
    }
    let any_grid = || Algorithm::ALL.iter().filter(|algorithm| !algorithm.needs_rows());
    let weaves: Vec<_> =
        any_grid().flat_map(|&it| recipes(it, Shape::Square)).map(|it| it.weave(0.6)).collect();
    let each_shape = || Shape::ALL.iter().map(|&shape| Recipe::new(24, 24).shape(shape));
    let experts = each_shape()
        .chain([plain().weave(1.0), plain().algorithm(Algorithm::Sidewinder).ends(Ends::Contest)]);
    let experts: Vec<_> = experts.map(|recipe| recipe.difficulty(Difficulty::Expert)).collect();
    let bars = Bitmap::from_fn(19, 8, |at| at.x % 5 < 4 && (at.x, at.y) != (6, 1)).unwrap();
    let bridges: Vec<_> = each_shape().map(|recipe| recipe.mask(bars.clone())).collect();
    for (name, recipes) in [("weave", weaves), ("expert", experts), ("bridges", bridges)] {
        writeln!(table, "{name} {:016x}", digest(&recipes)).unwrap();
    }
    assert_eq!(table, include_str!("golden.txt"));
}

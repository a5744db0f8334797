//! The fastest crate for each generator.

use std::hint::black_box;

use amaze::generators::{GrowingTree4, Kruskal4, MazeGenerator2D, MixedCell, Prim4};
use knossos::maze::{self as knossos_maze, Bias, OrthogonalMaze, OrthogonalMazeBuilder};
use rand::SeedableRng;
use wallhug_core::Algorithm;

/// The peer's name. No crate finishes the two random walks, so irrgarten's backtracker stands in.
pub fn name(algorithm: Algorithm) -> &'static str {
    use Algorithm::*;
    match algorithm {
        BinaryTree | Sidewinder | Eller | HuntAndKill | Division => "knossos",
        Prim | Kruskal | GrowingTree => "amaze",
        Backtracker | Wilson | AldousBroder => "irrgarten",
    }
}

pub fn generate(algorithm: Algorithm, width: usize, height: usize, seed: u64) {
    let with = |algorithm| drop(black_box(knossos(algorithm, width, height, seed)));
    match algorithm {
        Algorithm::BinaryTree => with(Box::new(knossos_maze::BinaryTree::new(Bias::SouthEast))),
        Algorithm::Sidewinder => with(Box::new(knossos_maze::Sidewinder)),
        Algorithm::Eller => with(Box::new(knossos_maze::Eller)),
        Algorithm::HuntAndKill => with(Box::new(knossos_maze::HuntAndKill::new())),
        Algorithm::Division => with(Box::new(knossos_maze::RecursiveDivision)),
        Algorithm::Prim => drop(black_box(Prim4::new_from_seed(seed).generate(width, height))),
        Algorithm::Kruskal => {
            drop(black_box(Kruskal4::new_from_seed(seed).generate(width, height)))
        }
        Algorithm::GrowingTree => {
            let half = MixedCell { newest_probability: 0.5 };
            black_box(
                GrowingTree4::new_from_seed_with_selector(seed, half).generate(width, height),
            );
        }
        Algorithm::Backtracker | Algorithm::Wilson | Algorithm::AldousBroder => {
            let blank =
                irrgarten::Maze::new(2 * width + 1, 2 * height + 1).expect("the size is odd");
            black_box(blank.generate(&mut rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(seed)));
        }
    }
}

pub fn knossos(
    algorithm: Box<dyn knossos_maze::Algorithm>,
    width: usize,
    height: usize,
    seed: u64,
) -> OrthogonalMaze {
    OrthogonalMazeBuilder::new()
        .width(width)
        .height(height)
        .seed(Some(seed))
        .algorithm(algorithm)
        .build()
}

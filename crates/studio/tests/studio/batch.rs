//! Batches of mazes.

use std::assert_matches;

use wallhug_core::{Difficulty, Recipe, Shape, Size, StoredRecipe};
use wallhug_studio::{
    Error,
    batch::{Batch, BatchOptions, Filter, Plan, Sizes},
};

fn batch(recipe: Recipe, count: u64) -> Result<Batch, Error> {
    let size = Size(recipe.width, recipe.height);
    let (options, sizes) = (StoredRecipe::new(&recipe, None), Some(Sizes(size, size)));
    Plan { options, sizes, count, ..Plan::default() }.batch()
}

#[test]
fn mazes_come_in_order_on_any_number_of_threads() {
    let recipe = Recipe::new(9, 9).index(5);
    for threads in [0, 1, 3] {
        let mut next = 5;
        let options = BatchOptions { threads, are_solved: true, filter: Filter::default() };
        let made = batch(recipe.clone(), 2000).unwrap().generate(&options, |index, entry| {
            assert_eq!((index, entry.origin.unwrap().index), (next, next));
            assert_eq!(entry.maze, recipe.clone().index(index).generate()?);
            assert_eq!(entry.route, entry.maze.shortest_route());
            next += 1;
            Ok::<_, Error>(())
        });
        assert!(made.is_ok() && next == 2005);
    }
}

#[test]
fn a_batch_that_cannot_be_filled_says_why() {
    let recipe = Recipe::new(2, 1);
    assert_matches!(batch(recipe.clone(), 0), Err(Error::EmptyBatch));
    assert_matches!(batch(recipe.clone().index(u64::MAX), 2), Err(Error::PastLastIndex));
    let options = BatchOptions {
        filter: Filter { is_unique: true, ..Filter::default() },
        ..BatchOptions::default()
    };
    let made = batch(recipe, 2).unwrap().generate(&options, |_, _| Ok(()));
    assert_matches!(made, Err(Error::TooFewMazes { found: 1, .. }));
}

#[test]
fn one_maze_cannot_have_shapes_that_take_turns() {
    let plan = Plan { shapes: vec![Shape::Square, Shape::Hex], ..Plan::default() };
    assert!(plan.batch().unwrap_err().to_string().contains("take turns"));
}

#[test]
fn ranking_on_threads_chooses_the_same_maze() {
    for &difficulty in Difficulty::ALL {
        let recipe = Recipe::new(9, 9).difficulty(difficulty);
        let ranked = batch(recipe.clone(), 1).unwrap().ranked(4, 3).unwrap();
        for index in [4, 5] {
            assert_eq!(ranked.maze(index), recipe.clone().index(index).generate().unwrap());
        }
    }
}

//! Batches of mazes.

use wallhug_core::{Generator, Recipe};
use wallhug_studio::{
    Error,
    batch::{Batch, BatchOptions, Filter},
};

fn batch(recipe: Recipe, count: u64) -> Result<Batch, Error> {
    Batch::new(Generator::new(recipe)?, count)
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
    assert!(matches!(batch(recipe.clone(), 0), Err(Error::EmptyBatch)));
    assert!(matches!(batch(recipe.clone().index(u64::MAX), 2), Err(Error::PastLastIndex)));
    let options = BatchOptions {
        filter: Filter { is_unique: true, ..Filter::default() },
        ..BatchOptions::default()
    };
    let made = batch(recipe, 2).unwrap().generate(&options, |_, _| Ok(()));
    assert!(matches!(made, Err(Error::TooFewMazes { found: 1, .. })));
}

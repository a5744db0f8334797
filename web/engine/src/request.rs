//! Options from JavaScript.

use wallhug_core::{Algorithm, Difficulty, Field, Shape, Size, Solver};
use wallhug_studio::{
    batch::{Batch, Plan, Sizes},
    options::{self, Options},
};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Result, json};

/// The page shows no more places than a maze of 1000 by 1000 cells has.
const MOST_PLACES: u64 = 1_000_000;
/// Nor does it make a longer book.
const MOST_MAZES: u64 = 500;

/// Names and values in turn.
pub type List = Vec<String>;

pub fn apply(list: &[String], targets: &mut [&mut dyn Options]) -> Result<()> {
    Ok(options::apply(list.as_chunks().0.iter().map(|[name, value]| (name, value)), targets)?)
}

/// The batch of a plan that is within the page's limits.
pub fn batch_for_page(plan: &Plan) -> Result<Batch> {
    let Sizes(first, last) = plan.sizes.unwrap_or(Sizes(Size::default(), Size::default()));
    let cells = u64::from(first.0.max(last.0)) * u64::from(first.1.max(last.1));
    let pitch =
        plan.options.corridor.or(plan.options.rooms.map(|_| 1)).map_or(1, |it| u64::from(it) + 1);
    // Other shapes take four times the pixels, and a ring has about three times its number of cells.
    let weight = match plan.shapes.iter().any(|&shape| shape != Shape::Square)
        || plan.options.weave.is_some_and(|it| it > 0.0)
    {
        true if plan.shapes.contains(&Shape::Circle) => 16,
        true => 4,
        false => pitch.saturating_mul(pitch),
    };
    if cells.saturating_mul(weight) > MOST_PLACES {
        Err(
            "that is too large for this page, which takes 1000×1000 squares, 250 rings, or 500×500 of another kind",
        )?;
    } else if plan.count > MOST_MAZES {
        Err(format!("this page makes at most {MOST_MAZES} mazes at once"))?;
    }
    Ok(plan.batch()?)
}

/// The names that each choice offers.
#[wasm_bindgen]
pub fn names() -> String {
    let any_grid: Vec<_> = Algorithm::ALL.iter().filter(|it| !it.needs_rows()).collect();
    json(&serde_json::json!({
        "algorithms": Algorithm::ALL,
        "anyShape": any_grid,
        "difficulties": Difficulty::ALL,
        "fields": Field::ALL,
        "shapes": Shape::ALL,
        "solvers": Solver::ALL,
    }))
}

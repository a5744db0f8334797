//! Whether a recipe can be followed.

use super::{Algorithm, Difficulty, Recipe, contest, field::DENSEST};
use crate::{
    error::Error,
    grid::{
        Grid,
        layout::{Layout, Shape, with_grid},
    },
    maze::widen::wide_size,
    terrain::moves::Moves,
};

pub(super) fn options(recipe: &Recipe, layout: &Layout, is_masked: bool) -> Result<(), Error> {
    for (name, value) in [("braid", recipe.braid), ("mix", recipe.mix), ("weave", recipe.weave)] {
        if !(0.0..=1.0).contains(&value) {
            return Err(Error::NotAShare { name, value });
        }
    }
    combinations(recipe, is_masked)?;
    if recipe.contest {
        contest::check(recipe, is_masked)?;
    }
    let algorithm = recipe.algorithm;
    if algorithm.needs_rows() && (recipe.shape != Shape::Square || is_masked || recipe.weave > 0.0)
    {
        let what = match () {
            () if is_masked => "a mask",
            () if recipe.weave > 0.0 => "a weave",
            () => "another shape",
        };
        let usable: Vec<_> = Algorithm::ALL
            .iter()
            .filter(|other| !other.needs_rows())
            .map(|other| other.name())
            .collect();
        return Err(Error::NeedsRows {
            algorithm: algorithm.name(),
            what,
            usable: usable.join(", "),
        });
    }
    if algorithm == Algorithm::Kruskal
        && u32::try_from(with_grid!(layout, grid => grid.edges())).is_err()
    {
        return Err(Error::Unsupported(
            "kruskal numbers walls in 32 bits, and this maze has too many; use another algorithm",
        ));
    }
    Ok(())
}

fn combinations(recipe: &Recipe, is_masked: bool) -> Result<(), Error> {
    let field = ("a field", recipe.field.is_some());
    let (rooms, corridor) =
        (("rooms", recipe.rooms.is_some()), ("wide corridors", recipe.corridor.is_some()));
    let (shape, contest) = (
        ("another shape than squares", recipe.shape != Shape::Square),
        ("a contest maze", recipe.contest),
    );
    let doors = ("doors", recipe.doors);
    let (braid, weave) = (("braiding", recipe.braid > 0.0), ("a weave", recipe.weave > 0.0));
    let expert =
        ("an expert maze, which has no loops,", recipe.difficulty == Some(Difficulty::Expert));
    let carving = [
        ("an algorithm", recipe.algorithm != Algorithm::default()),
        braid,
        weave,
        ("a mask", is_masked),
        ("a difficulty", recipe.difficulty.is_some()),
    ];
    let with_field = carving
        .into_iter()
        .chain([rooms, corridor, shape, contest, doors])
        .map(|other| (field, other));
    let mut clashes = with_field
        .chain([(rooms, shape), (corridor, shape), (contest, rooms), (contest, doors)])
        .chain([shape, rooms, corridor, contest].map(|other| (weave, other)))
        .chain([braid, rooms, contest].map(|other| (expert, other)));
    if let Some((one, other)) = clashes.find(|(one, other)| one.1 && other.1) {
        return Err(Error::Clash(one.0, other.0));
    }
    match recipe.density {
        Some(_) if !field.1 => Err(Error::Unsupported("a density belongs to a field")),
        Some(share) if !(0.0..=DENSEST).contains(&share) => {
            Err(Error::Unsupported("a density is a share from 0 to 0.9"))
        }
        _ if recipe.corridor == Some(0) => {
            Err(Error::Unsupported("a corridor is at least 1 tile wide"))
        }
        _ if recipe.moves != Moves::Straight && !recipe.makes_tiles() => {
            Err(Error::NeedsTiles("diagonal moves"))
        }
        _ if rooms.1 || corridor.1 => {
            wide_size([recipe.width, recipe.height], recipe.corridor.unwrap_or(1)).map(drop)
        }
        _ => Ok(()),
    }
}

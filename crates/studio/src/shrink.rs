//! Looks for a small maze on which a program still fails.

use std::{collections::HashSet, ops::Range};

use wallhug_core::{Bitmap, Maze, Position, Recipe};

/// Every size up to so many cells is tried, smallest first. Most faults show in one of them.
const SMALL: u32 = 16;
/// The different mazes that are tried at each size. A fault in a fifth of mazes then nearly always shows.
const MAZES_A_SIZE: usize = 16;
/// The smallest sizes have few different mazes, and these many indexes find them.
const INDEXES_A_SIZE: u64 = 64;
/// The most runs that cutting takes.
const MOST_CUTS: u32 = 400;

/// A smaller maze.
#[derive(Clone, Debug)]
pub enum Smaller {
    /// The one that a recipe makes.
    Generated(Recipe),
    /// A tile map that was cut out of the first.
    Cut(Maze),
}

/// The smallest maze found for which `fails` holds, if there is a smaller one than `maze`.
///
/// With a `recipe`, only its other sizes are tried, since a program may rely on what such mazes
/// have in common. Without, plain generated mazes are tried, and then rows and columns are cut out.
/// `fails` is also told whether the maze is generated.
pub fn shrink<E>(
    maze: &Maze,
    recipe: Option<&Recipe>,
    mut fails: impl FnMut(&Maze, bool) -> Result<bool, E>,
) -> Result<Option<Smaller>, E> {
    let mut fails_generated = |maze: &Maze| fails(maze, true);
    if let Some(recipe) = recipe {
        let small = among_small(
            std::slice::from_ref(recipe),
            [recipe.width, recipe.height],
            &mut fails_generated,
        )?;
        let found = if small.is_some() { small } else { by_halves(recipe, &mut fails_generated)? };
        return Ok(found.map(Smaller::Generated));
    }
    let Some(tiles) = maze.tiles().and_then(|tiles| tiles.without_doors().to_maze().ok()) else {
        return Ok(None);
    };
    let plain = [Recipe::new(1, 1), Recipe::new(1, 1).braid(1.0)];
    let size = [tiles.width(), tiles.height()].map(|tiles| (tiles - 1) / 2);
    if maze.shortest_route().is_some()
        && let Some(found) = among_small(&plain, size, &mut fails_generated)?
    {
        return Ok(Some(Smaller::Generated(found)));
    }
    Ok(by_cutting(tiles, &mut |maze| fails(maze, false))?.map(Smaller::Cut))
}

type Fails<'a, E> = &'a mut dyn FnMut(&Maze) -> Result<bool, E>;

fn among_small<E>(
    recipes: &[Recipe],
    [width, height]: [u32; 2],
    fails: Fails<E>,
) -> Result<Option<Recipe>, E> {
    let sizes =
        (1..=width.min(SMALL)).flat_map(|x| (1..=height.min(SMALL / x)).map(move |y| [x, y]));
    let mut sizes: Vec<_> = sizes.filter(|&size| size != [width, height]).collect();
    sizes.sort_by_key(|&[x, y]| (x * y, x.abs_diff(y), y));
    let tries = sizes.into_iter().flat_map(|size| recipes.iter().map(move |recipe| (recipe, size)));
    tries.map(|(recipe, size)| at_size(recipe, size, fails)).find_map(Result::transpose).transpose()
}

/// Takes away as much of the width and the height as it can, in ever smaller bites.
fn by_halves<E>(recipe: &Recipe, fails: Fails<E>) -> Result<Option<Recipe>, E> {
    let (mut found, mut size) = (None, [recipe.width, recipe.height]);
    for bite in (0..=size[0].max(size[1]).ilog2()).rev().map(|power| 1 << power) {
        for [x, y] in [[bite, bite], [bite, 0], [0, bite]] {
            let smaller = [size[0].saturating_sub(x), size[1].saturating_sub(y)];
            if let Some(recipe) = at_size(recipe, smaller, fails)? {
                (found, size) = (Some(recipe), smaller);
            }
        }
    }
    Ok(found)
}

fn at_size<E>(recipe: &Recipe, size: [u32; 2], fails: Fails<E>) -> Result<Option<Recipe>, E> {
    let (mut recipe, mut seen) = (recipe.clone(), HashSet::new());
    [recipe.width, recipe.height] = size;
    for index in 0..INDEXES_A_SIZE {
        recipe.index = index;
        // The size may be too small for the recipe's ends or its rules.
        let Ok(maze) = recipe.generate() else { break };
        if seen.len() < MAZES_A_SIZE
            && seen.insert((maze.fingerprint(), maze.start()))
            && fails(&maze)?
        {
            return Ok(Some(recipe));
        }
    }
    Ok(None)
}

/// Cuts out runs of rows and of columns, the longest first. Each is of even length, which keeps a lattice of cells.
fn by_cutting<E>(mut maze: Maze, fails: Fails<E>) -> Result<Option<Maze>, E> {
    let (mut has_shrunk, mut runs) = (false, 0);
    for length in (1..=maze.width().max(maze.height()).ilog2()).rev().map(|power| 1 << power) {
        for axis in 0..2 {
            let mut first = 1;
            while first + length < [maze.width(), maze.height()][axis] && runs < MOST_CUTS {
                let smaller = without(&maze, axis, first..first + length);
                runs += u32::from(smaller.is_some());
                match smaller {
                    Some(smaller) if fails(&smaller)? => (maze, has_shrunk) = (smaller, true),
                    _ => first += length / 2,
                }
            }
        }
    }
    Ok(has_shrunk.then_some(maze))
}

/// A tile map without some columns or rows, unless they hold an end.
fn without(maze: &Maze, axis: usize, cut: Range<u32>) -> Option<Maze> {
    let length = cut.end - cut.start;
    let shifted = |at: Position, shift: &dyn Fn(u32) -> u32| {
        let mut at: [u32; 2] = at.into();
        at[axis] = shift(at[axis]);
        Position::from(at)
    };
    let old = |at| shifted(at, &|it| if it < cut.start { it } else { it + length });
    let new = |at: &Position| {
        let is_kept = !cut.contains(&[at.x, at.y][axis]);
        is_kept.then(|| shifted(*at, &|it| if it < cut.start { it } else { it - length }))
    };
    let (start, goals) =
        (new(&maze.start())?, maze.goals().iter().map(new).collect::<Option<Vec<_>>>()?);
    let size = shifted(Position::new(maze.width(), maze.height()), &|it| it - length);
    let floor = Bitmap::from_fn(size.x, size.y, |at| maze.contains(old(at))).ok()?;
    let mut smaller = Maze::from_floor(floor).ok()?;
    smaller.set_start(start).and_then(|()| smaller.set_goals(goals)).ok()?;
    Some(smaller)
}

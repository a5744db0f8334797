//! A recipe under the names that every front end uses.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    generate::{Algorithm, Difficulty, Recipe, field::Field, size::Size},
    grid::{
        layout::Shape,
        position::{Direction, Position},
    },
    maze::{
        bitmap::Bitmap,
        ends::{Ends, Placement},
    },
    terrain::moves::Moves,
};

/// The fields that a [`Recipe`] has under serde. Any of them may be left out.
///
/// A recipe's own `Mask` is a [`Bitmap`], and a maze's file has the name of a picture there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct StoredRecipe<Mask> {
    /// Names a sequence of mazes.
    #[serde(default)]
    pub seed: u64,
    /// Which maze of the sequence.
    #[serde(default)]
    pub index: u64,
    /// The width and the height.
    #[serde(default)]
    pub size: Size,
    /// The generator.
    #[serde(default)]
    pub algorithm: Algorithm,
    /// The shape, unless it is square.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<Shape>,
    /// The share of dead ends to open, unless it is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub braid: Option<f64>,
    /// The growing tree's share of random cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mix: Option<f64>,
    /// The share of cells that are offered a tunnel, unless it is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weave: Option<f64>,
    /// The words that the outline was made from. Only a front end can set them in a font.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The name of that font's file, unless it is the one that is built in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub font: Option<String>,
    /// The outline, or something that stands for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mask: Option<Mask>,
    /// Which candidate is kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// Whether it is legal in a contest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub contest: bool,
    /// The kind of open tile map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<Field>,
    /// Its share of wall.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub density: Option<f64>,
    /// The most rooms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rooms: Option<u32>,
    /// The width of a corridor in tiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub corridor: Option<u32>,
    /// Whether the ends have doors.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub doors: bool,
    /// The moves, unless they are straight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Moves>,
    /// The rule for both ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends: Option<Ends>,
    /// An exact start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Position>,
    /// Exact goals.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<Position>,
    /// The way a walker faces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facing: Option<Direction>,
}

impl<Mask> StoredRecipe<Mask> {
    /// A recipe's fields, with `mask` in place of its own.
    pub fn new(recipe: &Recipe, mask: Option<Mask>) -> Self {
        let Recipe {
            width,
            height,
            shape,
            algorithm,
            seed,
            index,
            braid,
            mix,
            weave,
            mask: _,
            difficulty,
            contest,
            field,
            density,
            rooms,
            corridor,
            doors,
            moves,
            ref placement,
        } = *recipe;
        let Placement { ends, start, goals, facing } = placement.clone();
        Self {
            seed,
            index,
            size: Size(width, height),
            algorithm,
            shape: (shape != Shape::Square).then_some(shape),
            braid: (braid > 0.0).then_some(braid),
            mix: (algorithm == Algorithm::GrowingTree).then_some(mix),
            weave: (weave > 0.0).then_some(weave),
            text: None,
            font: None,
            mask,
            difficulty,
            contest,
            field,
            density,
            rooms,
            corridor,
            doors,
            moves: (moves != Moves::Straight).then_some(moves),
            ends,
            start,
            goals,
            facing,
        }
    }

    /// The recipe, without its mask.
    pub fn recipe(&self) -> Recipe {
        let Self {
            seed,
            index,
            size,
            algorithm,
            shape,
            braid,
            mix,
            weave,
            text: _,
            font: _,
            mask: _,
            difficulty,
            contest,
            field,
            density,
            rooms,
            corridor,
            doors,
            moves,
            ends,
            start,
            ref goals,
            facing,
        } = *self;
        let plain = Recipe::new(size.0, size.1);
        Recipe {
            seed,
            index,
            algorithm,
            difficulty,
            contest,
            field,
            density,
            rooms,
            corridor,
            doors,
            moves: moves.unwrap_or_default(),
            shape: shape.unwrap_or(plain.shape),
            braid: braid.unwrap_or(plain.braid),
            mix: mix.unwrap_or(plain.mix),
            weave: weave.unwrap_or(plain.weave),
            placement: Placement { ends, start, goals: goals.clone(), facing },
            ..plain
        }
    }
}

/// As a [`StoredRecipe`].
impl Serialize for Recipe {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        StoredRecipe::new(self, self.mask.as_deref()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Recipe {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let stored = StoredRecipe::<Arc<Bitmap>>::deserialize(from)?;
        Ok(Self { mask: stored.mask.clone(), ..stored.recipe() })
    }
}

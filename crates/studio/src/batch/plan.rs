//! From the options that every front end takes to the recipes of a batch.

use std::sync::Arc;

use wallhug_core::{Algorithm, Bitmap, Generator, Recipe, Shape, Size, StoredRecipe};
use wallhug_formats::Origin;

use super::{Batch, Sizes};
use crate::error::Error;

/// That of a classic contest.
const CONTEST_SIZE: Size = Size(16, 16);
/// The rows that a line of text gets. Its strokes are then about four cells wide.
const TEXT_ROWS: u32 = 14;
/// A batch rises through at most so many sizes, each of which is checked beforehand.
const MOST_SIZES: u64 = 1024;

/// What a user asks for.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The options that all the mazes share. The fields below take the place of its size and shape.
    pub options: StoredRecipe<String>,
    /// The outline that its `mask` or its `text` names.
    pub outline: Option<Arc<Bitmap>>,
    /// By default, the size suits the other options.
    pub sizes: Option<Sizes>,
    /// The shapes take turns. None means squares.
    pub shapes: Vec<Shape>,
    /// How many mazes.
    pub count: u64,
}

impl Default for Plan {
    /// One maze, with no option given.
    fn default() -> Self {
        let options = StoredRecipe::new(&Recipe::new(1, 1), None);
        Self { options, outline: None, sizes: None, shapes: Vec::new(), count: 1 }
    }
}

impl Plan {
    /// Checks every recipe that it needs.
    pub fn batch(&self) -> Result<Batch, Error> {
        let options = &self.options;
        if options.mix.is_some() && options.algorithm != Algorithm::GrowingTree {
            return Err(Error::Options("a mix belongs to the algorithm growing-tree"));
        } else if options.mask.is_some() && options.text.is_some() {
            return Err(Error::Options("a mask and a text do not go together"));
        }
        let span = self.sizes.map_or(0, |Sizes(a, b)| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)));
        if span > 0 && self.count == 1 {
            return Err(Error::Options("a range of sizes needs a count of 2 or more"));
        } else if self.shapes.len() > 1 && self.count == 1 {
            return Err(Error::Options("shapes take turns only with a count of 2 or more"));
        }
        let rises = u64::from(span).min(self.count.saturating_sub(1)).min(MOST_SIZES);
        let shapes = if self.shapes.is_empty() { &[Shape::Square][..] } else { &self.shapes };
        let row = |rise| {
            shapes.iter().map(|&shape| self.stage(shape, self.size(shape, rise, rises))).collect()
        };
        Batch::of((0..=rises).map(row).collect::<Result<_, _>>()?, self.count)
    }

    fn stage(&self, shape: Shape, size: Size) -> Result<(Arc<Generator>, Origin), Error> {
        let mut options = self.options.clone();
        (options.size, options.shape) = (size, Some(shape));
        // Among shapes that take turns, the squares are woven.
        options.weave.take_if(|_| shape != Shape::Square && self.shapes.contains(&Shape::Square));
        let mut recipe = options.recipe();
        recipe.mask = self.outline.clone();
        let origin =
            Origin::new(&recipe, options.mask.as_deref()).with_text(options.text, options.font);
        Ok((Generator::new(recipe)?.into(), origin))
    }

    fn size(&self, shape: Shape, rise: u64, rises: u64) -> Size {
        let Some(Sizes(first, last)) = self.sizes else { return self.usual_size(shape) };
        let between = |a: u32, b: u32| {
            (u64::from(a) * (rises - rise) + u64::from(b) * rise + rises / 2)
                .checked_div(rises)
                .map_or(a, |it| it as u32)
        };
        let size = Size(between(first.0, last.0), between(first.1, last.1));
        let is_oblong = first.0 != first.1 || last.0 != last.1;
        let rings = size.0.min(size.1).div_ceil(2);
        if shape == Shape::Circle && is_oblong && self.shapes.len() > 1 {
            Size(rings, rings)
        } else {
            size
        }
    }

    fn usual_size(&self, shape: Shape) -> Size {
        let Some(text) = self.outline.as_ref().filter(|_| self.options.text.is_some()) else {
            return if self.options.contest { CONTEST_SIZE } else { Size::default() };
        };
        // A dash is a text too, and should not fill the memory.
        let columns = (TEXT_ROWS * text.width()).div_ceil(text.height()).min(TEXT_ROWS * 100);
        match shape {
            Shape::Square => Size(columns, TEXT_ROWS),
            Shape::Hex => Size(columns, TEXT_ROWS * 7 / 6),
            Shape::Triangle => Size(columns * 7 / 4, TEXT_ROWS),
            Shape::Circle => Size(columns.max(TEXT_ROWS) / 2, columns.max(TEXT_ROWS) / 2),
        }
    }

    /// The size that it takes to read the text, if the size that was asked for is too coarse.
    pub fn size_for_text(&self) -> Option<Size> {
        let shape = self.shapes.first().copied().unwrap_or_default();
        let (Sizes(asked, _), usual) = (self.sizes?, self.usual_size(shape));
        let is_coarse = 5 * u64::from(asked.0) < 3 * u64::from(usual.0)
            || 5 * u64::from(asked.1) < 3 * u64::from(usual.1);
        (self.options.text.is_some() && is_coarse).then_some(usual)
    }
}

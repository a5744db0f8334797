use wallhug_core::{Moves, Placement, Position};

use crate::costs::CostRule;

/// What a file leaves open, or what is to be different.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The symbol that is wall in tile text, or several: characters side by side, or
    /// longer symbols with commas between them. Everything else is then floor.
    pub wall: Option<String>,
    /// How many characters make one tile in tile text.
    pub tile_width: Option<u32>,
    /// What symbols cost, in tile text and Moving AI maps.
    pub costs: Vec<CostRule>,
    /// Moves that take the place of the file's, which are straight unless it stores others.
    pub moves: Option<Moves>,
    /// Whether the water of a Moving AI map is floor, even if no end is given in it. Otherwise it is
    /// wall, which is all the same to a route over land.
    pub has_water: bool,
    /// Ends that take the place of the file's.
    pub placement: Placement,
    /// A start and goals that are pixels of a picture.
    pub start_pixel: Option<Position>,
    /// See [`ReadOptions::start_pixel`].
    pub goal_pixels: Vec<Position>,
    /// The seed for random ends.
    pub seed: u64,
    /// Whether ends that nothing settles are those of a contest, in place of the corners.
    pub is_contest: bool,
}

//! Decides which colour is the paper. A picture with wall and floor exchanged fits a grid too, so
//! a fit that looks odd is compared with the others.

use std::cmp::Reverse;

use wallhug_core::{Tiles, Unit};

use super::{
    Picture, Source, grid,
    ink::{self, Area, Ink},
    raster::Raster,
};
use crate::{Error, error::Result, read::ends::Found, ruler::Ruler};

/// Tries each colour, in the whole picture and inside plain frames, light ones first.
pub(super) fn find(raster: Raster) -> Result<Found> {
    let areas = std::iter::successors(Some(Area::whole(&raster)), |area| area.peeled(&raster));
    let papers = |area| ink::papers(&raster, area).into_iter().map(move |paper| (area, paper));
    let guesses = |is_light| {
        let all = areas.clone().take(3).flat_map(papers);
        all.filter(move |&(_, paper)| (ink::lightness(paper) >= 128) == is_light)
    };
    let (mut refusal, mut fits) = (None, Vec::new());
    for (area, paper) in guesses(true).chain(guesses(false)) {
        let inks =
            [0.45, 0.8].into_iter().filter_map(|length| Ink::find(&raster, area, paper, length));
        // A frame in the walls' own colour is their outer wall, and must not be cut off.
        let inks = inks.filter(|ink| area == Area::whole(&raster) || ink.at(0, 0, 0) < 0.85);
        let mut reads =
            inks.map(|ink| grid::read(&ink).map_err(|why| _ = refusal.get_or_insert(why)));
        if let Some((found, rulers)) = reads.find_map(Result::ok) {
            let look = Look::of(&found, &rulers);
            fits.extend((look != Look::Inverted).then_some((look, found, rulers)));
            if look == Look::Plain {
                break;
            }
        }
    }
    // Of two readings, the one with fewer tiles is the simpler explanation.
    let best = fits
        .into_iter()
        .min_by_key(|(look, _, [columns, rows])| (Reverse(*look), columns.tiles() + rows.tiles()));
    let Some((_, found, rulers)) = best else {
        let reason = refusal.unwrap_or("it has no long straight walls".into());
        return Err(Error::Unreadable(format!(
            "no regular grid fits this picture: {reason}. Only flat, upright pictures of \
             rectangular mazes can be read, not photos or round mazes"
        )));
    };
    Ok(Found { picture: Some(Picture(Source::Other(raster, rulers))), ..found })
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    /// The outer wall is a margin, and the corridor inside it is the real outer wall.
    Inverted,
    ManyGaps,
    Odd,
    Plain,
}

impl Look {
    fn of(found: &Found, rulers: &[Ruler; 2]) -> Self {
        let maze = &found.entry.maze;
        let Some(tiles) = maze.tiles() else { return Self::Inverted };
        let gaps = maze.gaps().len();
        // The first ring with any floor in it, and how much of it is wall.
        let depth = tiles.width().min(tiles.height()) / 2;
        let mut rings = (1..=depth).map(|depth| (depth, ring(&tiles, depth)));
        let (depth, (walls, all)) =
            rings.find(|(_, (walls, all))| walls < all).unwrap_or((1, (0, 0)));
        let is_ringed = gaps == 0 && walls * 8 <= all && (walls <= 2 || depth > 1);
        let is_uneven = rulers.iter().any(|ruler| {
            let [outer, corridor, wall] = [0, 1, 2].map(|tile| ruler.span(tile).len());
            4 * wall > 7 * corridor || outer.abs_diff(wall) > 1.max(wall / 3)
        });
        let [outer, corridor, wall] = [0, 1, 2].map(|tile| rulers[0].span(tile).len());
        let is_thin = 3 * wall <= corridor && outer <= 3 * wall + 1;
        let has_blocks =
            maze.unit() == Unit::Cell && maze.cell_count() < maze.layout().cell_count();
        match gaps {
            3.. => Self::ManyGaps,
            _ if is_ringed && !is_thin && (depth > 1 || is_uneven || (walls == 2 && all > 60)) => {
                Self::Inverted
            }
            _ if is_ringed && !is_thin && found.marks.start.is_none() => Self::Odd,
            _ if has_blocks || depth > 1 || (is_uneven && !is_thin) => Self::Odd,
            _ => Self::Plain,
        }
    }
}

/// The walls among the tiles at some depth from the edge, and the number of those tiles.
fn ring(tiles: &Tiles, depth: u32) -> (usize, usize) {
    let (right, bottom) = (tiles.width() - 1 - depth, tiles.height() - 1 - depth);
    let across = (depth..=right).flat_map(|x| [(x, depth), (x, bottom)]);
    let ring = across.chain((depth + 1..bottom).flat_map(|y| [(depth, y), (right, y)]));
    (ring.clone().filter(|&at| !tiles.is_floor(at.into())).count(), ring.count())
}

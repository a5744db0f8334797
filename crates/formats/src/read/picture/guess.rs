//! Decides which colour is the paper. A picture with wall and floor exchanged fits a grid too, so
//! a fit that looks odd is compared with the others.

use std::{cmp::Reverse, collections::VecDeque};

use super::{
    grid,
    ink::{self, Area, Border, Ink},
    look::Look,
    raster::Raster,
};
use crate::{Error, error::Result, read::found::Found, ruler::Ruler};

/// Tries each colour, in the whole picture and inside plain frames, light ones first.
pub(super) fn find(raster: &Raster) -> Result<(Found, [Ruler; 2])> {
    let areas = std::iter::successors(Some(Area::whole(raster)), |area| area.peeled(raster));
    let papers = |area| ink::papers(raster, area).into_iter().map(move |paper| (area, paper));
    let guesses = |is_light| {
        let all = areas.clone().take(3).flat_map(papers);
        all.filter(move |&(_, paper)| (ink::lightness(paper) >= 128) == is_light)
    };
    let mut guesses: VecDeque<_> =
        guesses(true).chain(guesses(false)).map(|guess| (guess, true)).collect();
    let (mut refusal, mut fits) = (None, Vec::new());
    'guesses: while let Some(((area, paper), is_outermost)) = guesses.pop_front() {
        let mut frames = Vec::new();
        for ink in
            Border::ALL.into_iter().filter_map(|border| Ink::find(raster, area, paper, border))
        {
            // A margin in the walls' own colour is their outer wall, and must not be cut off.
            let is_cut = is_outermost && area != Area::whole(raster) && ink.at(0, 0, 0) >= 0.85;
            if is_cut || frames.contains(&ink.frame) {
                continue;
            }
            frames.push(ink.frame);
            match grid::read(&ink) {
                Ok((found, rulers)) => {
                    let [_, wall] = ink.colors().map(|color| crate::Color(color.map(|c| c as u8)));
                    let found = Found { wall: Some(wall.to_string()), ..found };
                    let look = Look::of(&found, &rulers, &ink);
                    fits.extend((look != Look::Wrong).then_some((look, found, rulers)));
                    if look == Look::Plain {
                        break 'guesses;
                    }
                }
                Err(why) => _ = refusal.get_or_insert(why),
            }
            if let Some(inner) = ink.inside_page_frame().filter(|_| is_outermost) {
                guesses.push_front(((inner, paper), false));
            }
        }
    }
    // Of two readings, the one with fewer tiles is the simpler explanation.
    let best = fits
        .into_iter()
        .min_by_key(|(look, _, [columns, rows])| (Reverse(*look), columns.tiles() + rows.tiles()));
    let Some((_, found, rulers)) = best else {
        let reason = refusal.unwrap_or("it has no outer wall with a maze inside".into());
        return Err(Error::Unreadable(format!(
            "no regular grid fits this picture: {reason}. Only flat, upright pictures of \
             rectangular mazes can be read, not photos or round mazes"
        )));
    };
    Ok((found, rulers))
}

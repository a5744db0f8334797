//! A route through a picture without a grid, in the terms that all readers share.

use wallhug_core::{Moves, Placement, Position};
use wallhug_vision::{EndKind, NoRoute, Photo, PixelRoute};

use super::{
    check_options, read,
    reading::{EndSource, Kind, ReadAs, Reading},
};
use crate::{
    doubt::{Choice, Doubt, Topic},
    error::{Error, Result},
    options::ReadOptions,
};

/// More choices than this make a question hard to read.
const MOST_CHOICES: usize = 5;

/// A picture with its route.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Traced {
    /// The picture, for drawing on.
    pub photo: Photo,
    /// The route, in its pixels.
    pub route: PixelRoute,
    /// How it was read.
    pub read_as: ReadAs,
}

/// What a file turned out to hold.
#[derive(Clone, Debug)]
pub enum Opened {
    /// A maze.
    Maze(Box<Reading>),
    /// A picture without a grid, and its route.
    Photo(Box<Traced>),
}

/// Like [`read`], and for a picture without a grid like [`trace`].
pub fn open(bytes: &[u8], options: &ReadOptions) -> Result<Opened> {
    match read(bytes, options) {
        Err(Error::NoGrid(_, photo)) => Ok(Opened::Photo(trace(photo, options)?.into())),
        reading => Ok(Opened::Maze(reading?.into())),
    }
}

/// Finds the route through the photo that an [`Error::NoGrid`] holds. Its ends are only ever pixels.
pub fn trace(photo: Photo, options: &ReadOptions) -> Result<Traced> {
    check_options(options, Kind::Picture)?;
    let (start, goals) = (options.start_pixel, &options.goal_pixels);
    if options.placement != Placement::default()
        || goals.len() > 1
        || options.moves.is_some_and(|moves| moves != Moves::Straight)
    {
        return Err(Error::unreadable(
            "no grid fits this picture, so it takes only one start and one goal, in pixels such as 120,45px",
        ));
    }
    let route = photo.route(start, goals.first().copied()).map_err(|why| match why {
        NoRoute::UnclearEnds(ref places) => {
            let choices = choices(places, [start.is_none(), goals.is_empty()]);
            let reason = match places.is_empty() || choices.is_empty() {
                true => format!(
                    "{why}{}; give each in pixels such as 120,45px",
                    places
                        .first()
                        .map(|at| format!(", though one may be at {at}px"))
                        .unwrap_or_default()
                ),
                false => why.to_string(),
            };
            Doubt { topic: Topic::Ends, reason, place: None, choices }.into()
        }
        why => Error::Unreadable(why.to_string()),
    })?;
    let [start_from, goals_from] = route.ends.map(|kind| match kind {
        EndKind::Mark => EndSource::Marks,
        EndKind::Opening => EndSource::Gaps,
        EndKind::Room => EndSource::Room,
        EndKind::Given => EndSource::Options,
    });
    let wall = Some(if route.has_light_walls { "light" } else { "dark" }.into());
    Ok(Traced {
        photo,
        route,
        read_as: ReadAs { kind: Kind::Picture, wall, tile_width: None, start_from, goals_from },
    })
}

/// With both ends open, the first place is offered with each of the others.
fn choices(places: &[Position], [needs_start, needs_goal]: [bool; 2]) -> Vec<Choice> {
    let others = places.iter().skip(usize::from(needs_start && needs_goal)).take(MOST_CHOICES);
    let choice = |&at: &Position| Choice {
        start: needs_start.then(|| if needs_goal { places[0] } else { at }),
        goal: needs_goal.then_some(at),
        is_in_pixels: true,
        ..Choice::default()
    };
    others.map(choice).collect()
}

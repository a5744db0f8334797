//! A picture's maze, in the terms that all readers share.

use super::{
    found::{EndDoubt, Found, Marks},
    reading::{EndSource, Kind},
};
use crate::{doubt::Place, error::Result};

/// `None` if the bytes are no picture.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Found>> {
    Some(wallhug_vision::read(bytes)?.map(Into::into).map_err(Into::into))
}

impl From<wallhug_vision::Found> for Found {
    fn from(wallhug_vision::Found { maze, marks, wall, picture }: wallhug_vision::Found) -> Self {
        let wallhug_vision::Marks { start, goals, are_openings, is_room, doubt } = marks;
        let marked = if is_room { EndSource::Room } else { EndSource::Marks };
        let sources =
            are_openings.map(|is_opening| if is_opening { EndSource::Gaps } else { marked });
        let doubt = doubt.map(|doubt| EndDoubt {
            only_opening: doubt.only_opening,
            ..EndDoubt::new(doubt.reason, Some(Place::Pixel(doubt.pixel)), doubt.candidates)
        });
        let found =
            Self::new(maze, Kind::Picture, Marks { start, goals, are_stated: false, doubt });
        Self { wall: Some(wall.to_string()), sources, picture: Some(picture), ..found }
    }
}

//! From a file or from pixels to a maze.

use wallhug_draw::{Color, check_pixels};

use crate::{
    error::{Error, Result},
    file::File,
    format,
    found::Found,
    guess, own,
    photo::{NoRoute, Photo},
    picture::Picture,
    raster::Raster,
};

const WHITE: Color = Color([255; 3]);
const BLACK: Color = Color([0; 3]);

/// Finds the maze in a picture file; `None` if the bytes are no picture.
pub fn read(bytes: &[u8]) -> Option<Result<Found>> {
    let format = format::of(bytes)?;
    let attempt = || {
        let file = File::open(bytes, format)?;
        let mut found =
            own::read(file).unwrap_or_else(|| find(|ground| Raster::decode(file, ground)));
        if let Ok(Found { picture: Picture { resolution, .. }, .. })
        | Err(Error::NoGrid(_, Photo { resolution, .. })) = &mut found
        {
            *resolution = file.resolution();
        }
        found
    };
    Some(attempt())
}

/// Finds the maze in rows of pixels, each of four bytes: red, green, blue and alpha.
pub fn read_pixels(width: u32, height: u32, rgba: &[u8]) -> Result<Found> {
    check_pixels(width.into(), height.into()).map_err(Error::Unreadable)?;
    let length = 4 * u64::from(width) * u64::from(height);
    if rgba.len() as u64 != length {
        let given = rgba.len();
        return Err(Error::Unreadable(format!(
            "{width}x{height} pixels take {length} bytes, not {given}"
        )));
    }
    find(|ground| Ok(Raster::flatten(width, height, rgba, ground)))
}

/// `on_ground` lays the picture on a colour, and says whether any of that shows.
fn find(on_ground: impl Fn(Color) -> Result<(Raster, bool)>) -> Result<Found> {
    let (raster, is_transparent) = on_ground(WHITE)?;
    match guess::find(raster) {
        // Light walls on nothing show only against a dark ground.
        Err(on_white) if is_transparent => guess::find(on_ground(BLACK)?.0).map_err(|on_black| {
            let has_maze = |error: &Error| matches!(error, Error::NoGrid(_, photo) if photo.route(None, None) != Err(NoRoute::NoMaze));
            if has_maze(&on_white) { on_white } else { on_black }
        }),
        found => found,
    }
}

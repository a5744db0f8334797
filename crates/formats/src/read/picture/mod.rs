//! Recovers a rectangular maze from its picture.
//!
//! Each guess at the colour of the paper gives an [`ink::Ink`]. The long lines of ink give a frame,
//! the edges inside it give a [`spacing::Spacing`] for each axis, and then every tile is checked
//! against the pixels. The openings, marks and signs of the best fit give the ends.

mod area;
mod blobs;
mod blocks;
mod cells;
mod colors;
mod ends;
mod file;
mod format;
mod frame;
mod grid;
mod guess;
mod ink;
mod jpeg;
mod look;
mod marks;
mod openings;
mod own;
mod paper;
mod raster;
mod resolution;
mod signs;
mod spacing;

use std::io::Write;

use png::PixelDimensions;
use wallhug_core::{Bitmap, Maze, Path, Position};
use wallhug_draw::{
    Color, Style,
    png::{Metadata, Pixels, write_rows},
    ruler::{Ruler, route_spans},
    square_png,
};

use self::{file::File, raster::Raster};
use super::found::Found;
use crate::{Error, error::Result};

/// The picture that a maze was read from, and where the maze lies in it.
#[derive(Clone, Debug)]
pub struct Picture {
    source: Source,
    resolution: Option<PixelDimensions>,
}

#[derive(Clone, Debug)]
enum Source {
    /// One of ours, which this style draws again.
    Own(Box<Style>),
    Other(Raster, [Ruler; 2]),
}

impl Picture {
    /// Writes the picture as a PNG, with a route through its maze drawn on it.
    pub fn write_with_route(
        &self,
        maze: &Maze,
        route: Option<&Path>,
        color: Color,
        out: impl Write,
    ) -> Result<()> {
        let tiles =
            maze.tiles().ok_or_else(|| Error::Unwritable("the maze is not square".into()))?;
        let tiles = tiles.with_route(route);
        let (raster, rulers) = match &self.source {
            Source::Own(style) => {
                let style = Style { route: color, ..*style.clone() };
                return Ok(square_png::write_at(&tiles, &style, self.resolution, out)?);
            }
            Source::Other(raster, rulers) => (raster, rulers),
        };
        if [tiles.width(), tiles.height()] != [rulers[0].tiles(), rulers[1].tiles()] {
            return Err(Error::Unwritable("this is not the maze in the picture".into()));
        }
        let mut route = tiles.route().cloned();
        if let Some(route) = &mut route {
            // The line goes on through a door at either end.
            for door in maze.doors() {
                let (inside, way) =
                    (maze.unit().to_tile(door.at), wallhug_core::Direction::ALL[door.side]);
                if route.get(inside) && (door.at == maze.start() || maze.goals().contains(&door.at))
                {
                    route.set(inside.step(way));
                }
            }
        }
        let spans = |y, cover: &mut dyn FnMut(std::ops::Range<usize>)| {
            route.iter().for_each(|route| route_spans(rulers, route, y, &mut *cover));
        };
        let metadata = Some(Metadata { note: None, resolution: self.resolution });
        match raster {
            Raster::TwoTone(bits, [zero, one]) => write_rows(
                raster.size(),
                Pixels::indexed(&[*zero, *one, color], &rulers[1]),
                metadata,
                out,
                |y, row| {
                    row.clear();
                    bits.draw_row(y, [0, 1], row);
                    spans(y, &mut |span| row[span].fill(2));
                    true
                },
            ),
            Raster::Full(image) => {
                write_rows(raster.size(), Pixels::Rgb, metadata, out, |y, row| {
                    let length = 3 * image.width() as usize;
                    image.as_raw()[y as usize * length..][..length].clone_into(row);
                    spans(y, &mut |span| row.as_chunks_mut().0[span].fill(color.0));
                    true
                })
            }
        }?;
        Ok(())
    }
}

const WHITE: Color = Color([255; 3]);
const BLACK: Color = Color([0; 3]);
/// In a mask, anything lighter than this is paper, or JPEG's noise on it.
const PALEST_SHAPE: u8 = 235;

/// `None` if the bytes are no picture.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Found>> {
    let format = format::of(bytes)?;
    let attempt = || {
        let file = File::open(bytes, format)?;
        let (found, source) = match own::read(file).transpose()? {
            Some((found, style)) => (found, Source::Own(style.into())),
            None => read_other(file)?,
        };
        Ok(Found { picture: Some(Picture { source, resolution: file.resolution() }), ..found })
    };
    Some(attempt())
}

fn read_other(file: File) -> Result<(Found, Source)> {
    let find = |raster| {
        let (found, rulers) = guess::find(&raster)?;
        Ok((found, Source::Other(raster, rulers)))
    };
    let (raster, is_transparent) = Raster::decode(file, WHITE)?;
    match find(raster) {
        // Light walls on nothing show only against a dark ground.
        Err(error) if is_transparent => find(Raster::decode(file, BLACK)?.0).or(Err(error)),
        found => found,
    }
}

/// The pixels that are darker than halfway, or `None` if the bytes are no picture.
pub(super) fn dark_part(bytes: &[u8]) -> Option<Result<Bitmap>> {
    let format = format::of(bytes)?;
    let attempt = || {
        let (raster, _) = Raster::decode(File::open(bytes, format)?, WHITE)?;
        let (width, height) = raster.size();
        let light = |at: Position| raster::lightness(raster.get(at.x, at.y));
        let all = (0..height).flat_map(|y| (0..width).map(move |x| Position::new(x, y)));
        // A pale shape on white is still the darker part.
        let halfway = all.map(light).min().unwrap_or(0).midpoint(255).min(PALEST_SHAPE);
        Ok(Bitmap::from_fn(width, height, |at| light(at) <= halfway)?)
    };
    Some(attempt())
}

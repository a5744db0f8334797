//! Draws a route onto the picture that its maze came from.

use std::io::Write;

use png::PixelDimensions;
use wallhug_core::{Direction, Maze, Path};
use wallhug_draw::{
    Color, Style,
    png::{Metadata, Pixels, write_rows},
    ruler::{Ruler, route_spans},
    square_png,
};

use crate::{
    error::{Error, Result},
    raster::Raster,
};

/// The picture that a maze was read from, and where the maze lies in it.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) source: Source,
    pub(crate) resolution: Option<PixelDimensions>,
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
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
        let tiles = maze.tiles().ok_or(Error::OtherMaze)?;
        let tiles = tiles.with_route(route);
        let (raster, rulers) = match &self.source {
            Source::Own(style) => {
                let style = Style { route: color, ..*style.clone() };
                return Ok(square_png::write_at(&tiles, &style, self.resolution, out)?);
            }
            Source::Other(raster, rulers) => (raster, rulers),
        };
        if [tiles.width(), tiles.height()] != [rulers[0].tiles(), rulers[1].tiles()] {
            return Err(Error::OtherMaze);
        }
        let mut route = tiles.route().cloned();
        if let Some(route) = &mut route {
            // The line goes on through a door at either end.
            for door in maze.doors() {
                let (inside, way) = (maze.unit().to_tile(door.at), Direction::ALL[door.side]);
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

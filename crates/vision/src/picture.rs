//! Draws a route onto the picture that its maze came from.

use std::io::Write;

use png::PixelDimensions;
use wallhug_core::{Direction, Maze, Path, Position, Tiles};
use wallhug_draw::{
    Color, Style,
    png::{Metadata, Pixels, write_rows},
    ruler::{Ruler, route_spans},
    square_png,
};

use crate::{
    area::Area,
    error::{Error, Result},
    photo::NoRoute,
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
    fn rulers(&self, tiles: &Tiles) -> Result<[Ruler; 2]> {
        match &self.source {
            Source::Other(_, rulers) => Ok(rulers.clone()),
            Source::Own(style) => {
                let (unit, scale) =
                    (tiles.maze().unit(), style.scale(tiles.maze().layout(), tiles.maze().unit())?);
                Ok([tiles.width(), tiles.height()].map(|count| Ruler::even(count, unit, scale)))
            }
        }
    }

    /// A path through its maze, as the pixel in the middle of each place.
    pub fn pixels(&self, maze: &Maze, path: &Path) -> Result<Vec<Position>> {
        let rulers = self.rulers(&maze.tiles().ok_or(Error::OtherMaze)?)?;
        Ok(path
            .positions()
            .map(|at| Area::of_tile(&rulers, maze.unit().to_tile(at)).middle().into())
            .collect())
    }

    /// The place of its maze that a pixel points at: the nearest floor, or from outside the nearest gap.
    pub fn place_at(&self, maze: &Maze, pixel: Position) -> Result<Position> {
        let rulers = self.rulers(&maze.tiles().ok_or(Error::OtherMaze)?)?;
        let (width, height) = match &self.source {
            Source::Other(raster, _) => raster.size(),
            Source::Own(_) => {
                rulers.each_ref().map(|ruler| ruler.0[0] + ruler.0[ruler.0.len() - 1]).into()
            }
        };
        if pixel.x >= width || pixel.y >= height {
            return Err(Error::Unreadable(NoRoute::Outside(pixel, width, height).to_string()));
        }
        let distance = |at: &Position| {
            let [x, y] = Area::of_tile(&rulers, maze.unit().to_tile(*at)).middle();
            u64::from(x.abs_diff(pixel.x)).pow(2) + u64::from(y.abs_diff(pixel.y)).pow(2)
        };
        let is_outside = rulers[0].tile_at(pixel.x).and(rulers[1].tile_at(pixel.y)).is_none();
        let gap = is_outside
            .then(|| maze.gaps().into_iter().map(|gap| gap.at).min_by_key(distance))
            .flatten();
        gap.or_else(|| maze.cells().min_by_key(distance)).ok_or(Error::OtherMaze)
    }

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
        let metadata = Some(Metadata { resolution: self.resolution, ..Metadata::default() });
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

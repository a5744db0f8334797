//! Reads a grid of square blocks, each of them wall or floor.

use std::ops::Range;

use wallhug_core::{Bitmap, Maze, Position, rim};
use wallhug_draw::ruler::Ruler;

use crate::{
    area::{Area, inner_part},
    grid::Grid,
    ink::{FAINT, Ink},
    raster::Raster,
};

/// The strength from which a block of one pixel is wall.
const WALL_PIXEL: f32 = 0.6;
/// The share of a larger block that may disagree with the rest, as blur rounds its corners.
const STRAY: f32 = 0.15;
/// Blocks with a strength in this range are not quite wall or paper, and in this one far from both.
const IMPURE: Range<f32> = 0.1..0.9;
const GREY: Range<f32> = 0.25..0.75;
/// Among so many impure blocks, the grey ones are marks. More are blur, noise or shaded walls.
const MOST_IMPURE: usize = 4;

/// `None` if a block is neither wall nor floor, or there is no outer wall.
pub(crate) fn read(ink: &Ink, rulers: [Ruler; 2]) -> Option<Grid> {
    let [columns, rows] = &rulers;
    let (width, height) = (columns.tiles(), rows.tiles());
    let is_whole = [width, height] == [0, 1].map(|axis| ink.frame.length(axis));
    let corner = Position::new(columns.0[0], rows.0[0]);
    let (mut unclear, mut impure) = (Vec::new(), Vec::new());
    let floor = match ink.raster {
        Raster::TwoTone(bits, _) if is_whole => bits.crop(corner, width, height, ink.set_is_wall),
        _ => Bitmap::from_fn(width, height, |at| {
            let [x, y] = Area::of_tile(&rulers, at).middle();
            let middle = ink.at(0, x, y);
            let is_wall = match is_whole {
                true => (middle <= FAINT || middle >= WALL_PIXEL).then_some(middle >= WALL_PIXEL),
                false => ink.fill(
                    inner_part(columns.span(at.x), 1),
                    inner_part(rows.span(at.y), 1),
                    STRAY,
                ),
            };
            if IMPURE.contains(&middle) && impure.len() <= MOST_IMPURE {
                impure.push((at, middle));
            }
            if is_wall.is_none() && unclear.len() <= MOST_IMPURE {
                unclear.push(at);
            }
            is_wall != Some(true)
        }),
    };
    let mut floor = floor.ok().filter(|_| width.min(height) >= 3)?;
    let is_mark =
        |(_, strength): &&(_, f32)| impure.len() <= MOST_IMPURE && GREY.contains(strength);
    let marked: Vec<_> = impure.iter().filter(is_mark).map(|&(at, _)| at).collect();
    marked.iter().for_each(|&at| floor.set(at));
    let is_clear = unclear.iter().all(|at| marked.contains(at));
    let maze = Maze::from_floor(floor).ok().filter(|_| is_clear)?;
    let border = rim([0, 0], [width - 1, height - 1]);
    let has_border =
        border.clone().filter(|&at| maze.contains(at.into())).count() * 3 <= border.count();
    has_border.then_some(Grid { maze, rulers, marked })
}

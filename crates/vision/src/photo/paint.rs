//! Draws a route onto its picture, with smooth edges.

use std::io::Write;

use wallhug_draw::{
    Color,
    png::{Metadata, Pixels, write_rows},
};

use super::{Photo, PixelRoute, plane::distance};
use crate::error::Result;

/// The line is a third of a corridor wide, and never so thin that it fades. Both are radii.
const SHARE: f32 = 1.0 / 6.0;
const THINNEST: f32 = 0.8;

pub(super) fn write(
    photo: &Photo,
    route: &PixelRoute,
    color: Color,
    out: impl Write,
) -> Result<()> {
    let ((width, height), radius) = (photo.size(), (SHARE * route.corridor).max(THINNEST));
    let span = |a: f32, b: f32, end: u32| {
        (a.min(b) - radius - 1.0) as usize..((a.max(b) + radius + 2.0) as usize).min(end as usize)
    };
    let mut by_row = vec![Vec::new(); height as usize];
    for piece in route.line.windows(2) {
        by_row[span(piece[0][1], piece[1][1], height)].iter_mut().for_each(|row| row.push(piece));
    }
    let (mut cover, mut spare) = (vec![0.0_f32; width as usize], Vec::new());
    let metadata = Some(Metadata { resolution: photo.resolution, ..Metadata::default() });
    Ok(write_rows(photo.size(), Pixels::Rgb, metadata, out, |y, row| {
        photo.raster.row(y, &mut spare).clone_into(row);
        for piece in &by_row[y as usize] {
            for x in span(piece[0][0], piece[1][0], width) {
                cover[x] = cover[x]
                    .max(radius + 0.5 - from_piece([x as f32, y as f32], piece[0], piece[1]));
            }
        }
        for (pixel, cover) in
            row.as_chunks_mut::<3>().0.iter_mut().zip(&mut cover).filter(|(_, cover)| **cover > 0.0)
        {
            let share = std::mem::take(cover).min(1.0);
            *pixel = [0, 1, 2].map(|part| {
                (f32::from(pixel[part]) * (1.0 - share) + f32::from(color.0[part]) * share) as u8
            });
        }
        true
    })?)
}

/// The distance from a point to the straight line between two others.
fn from_piece(point: [f32; 2], a: [f32; 2], b: [f32; 2]) -> f32 {
    let along = (0..2).map(|axis| (point[axis] - a[axis]) * (b[axis] - a[axis])).sum::<f32>();
    let share = (along / distance(a, b).powi(2).max(f32::EPSILON)).clamp(0.0, 1.0);
    distance(point, [0, 1].map(|axis| a[axis] + share * (b[axis] - a[axis])))
}

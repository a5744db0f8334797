//! Reads our own PNGs, whose text says where the tiles lie. The walls still come from the pixels.

use wallhug_core::{Bitmap, Layout, Maze, Position, Shape, Unit};
use wallhug_draw::{
    Scale, Style,
    ruler::Ruler,
    square_png::{self, GOAL, KEYWORD, OUTSIDE, START, WALL},
};

use crate::{
    cells,
    error::{Error, Result},
    file::{File, PngReader, next_row},
    found::{Found, Marks},
    picture::{Picture, Source},
};

/// `None` if the picture is not ours, or has been resized or recoloured since.
pub(crate) fn read(file: File) -> Option<Result<Found>> {
    let mut reader = file.png_rows()?;
    let info = reader.info();
    let note = info.uncompressed_latin1_text.iter().find(|text| text.keyword == KEYWORD)?;
    if note.text == square_png::WEAVE {
        return Some(Err(Error::Unreadable(
            "this is a weave, and bridges are not read from a picture; use its json".into(),
        )));
    }
    let words: Vec<_> = note.text.split(' ').collect();
    let [unit, width, height, cell, wall, floor, ink, start, goal, route] = *words else {
        return None;
    };
    let style = Style {
        cell_size: Some(cell.parse().ok()?),
        wall_width: Some(wall.parse().ok()?),
        background: floor.parse().ok()?,
        wall: ink.parse().ok()?,
        start: start.parse().ok()?,
        goal: goal.parse().ok()?,
        route: route.parse().ok()?,
        ..Style::default()
    };
    let layout = Layout::new(Shape::Square, width.parse().ok()?, height.parse().ok()?).ok()?;
    let unit = unit.parse().ok()?;
    let scale = style.scale(&layout, unit).ok()?;
    let size = [layout.width(), layout.height()].map(|count| Ruler::length(count, unit, scale));
    let palette = square_png::palette(&style).map(|color| color.0);
    let is_ours = size == [info.width, info.height].map(u64::from)
        && info.color_type == png::ColorType::Indexed
        && palette.as_flattened().starts_with(info.palette.as_deref()?);
    is_ours.then(|| {
        let ((maze, marks), wall) = (tiles(&mut reader, layout, unit, scale)?, style.wall);
        let picture = Picture { source: Source::Own(style.into()), resolution: None };
        Ok(Found { maze, marks, wall, picture })
    })
}

fn tiles(
    reader: &mut PngReader,
    layout: Layout,
    unit: Unit,
    scale: Scale,
) -> Result<(Maze, Marks)> {
    let size = unit.to_tile(Position::new(layout.width(), layout.height()));
    let [columns, rows] = [size.x, size.y].map(|tiles| Ruler::even(tiles, unit, scale));
    let depth = reader.info().bit_depth as usize;
    let (mut floor, mut marks) = (Bitmap::new(size.x, size.y)?, Marks::default());
    let (mut line, mut rows_read) = (Vec::new(), 0);
    let bits: Vec<_> = (0..size.x).map(|x| columns.middle(x, 1).start as usize * depth).collect();
    for y in 0..size.y {
        for _ in std::mem::replace(&mut rows_read, rows.middle(y, 1).start + 1)..rows_read - 1 {
            next_row(reader)?;
        }
        let row = next_row(reader)?;
        line.clear();
        line.extend(bits.iter().map(|bit| row[bit / 8] << (bit % 8) >> (8 - depth)));
        floor.set_row(y, &line, |tile| tile != WALL && tile != OUTSIDE);
        for x in memchr::memchr2_iter(START, GOAL, &line) {
            let at = Position::new(x as u32, y);
            let at = if unit == Unit::Cell { Position::new(at.x / 2, at.y / 2) } else { at };
            if line[x] == START { marks.start = Some(at) } else { marks.goals.push(at) }
        }
    }
    if marks.goals.is_empty() {
        marks.goals.extend(marks.start);
    }
    let maze = if unit == Unit::Cell {
        cells::from_tiles(layout, floor)?
    } else {
        Maze::from_floor(floor)?
    };
    Ok((maze, marks))
}

//! Reads each tile of a fitted grid, and refuses if any is neither wall nor floor.

use std::ops::Range;

use wallhug_core::{Bitmap, Direction, Layout, Maze, Position, Shape};

use super::{
    colors,
    comb::{Comb, Edges, tolerance},
    ink::{FAINT, Ink, SOLID},
    own,
    raster::Raster,
};
use crate::{
    doubt::Place,
    read::{
        Kind,
        found::{EndDoubt, Found},
        gcd,
    },
    ruler::Ruler,
};

/// Why the grid does not fit.
type Refusal = String;

pub(super) fn read(ink: &Ink) -> Result<(Found, [Ruler; 2]), Refusal> {
    let measure = |axis| Edges::measure(ink, axis).ok_or("it has no walls round a floor");
    let edges = [measure(0)?, measure(1)?];
    let (maze, rulers, blot) = match as_tiles(ink, &edges) {
        Some(read) => read,
        None => as_cells(ink, &edges)?,
    };
    let mut marks = colors::marks(ink, &maze, &rulers);
    if let Some(at) = blot {
        let reason = "something is drawn here, and may mark an end".into();
        marks.doubt = Some(EndDoubt {
            reason,
            place: Some(Place::Pixel(at)),
            candidates: vec![],
            pairs: vec![],
        });
    }
    Ok((Found::new(maze, Kind::Picture, marks), rulers))
}

/// Reads square blocks. Enlarged ones that have the lattice of cells count as cells.
fn as_tiles(ink: &Ink, edges: &[Edges; 2]) -> Option<Read> {
    if edges.iter().all(|edges| {
        edges.is_blocky
            && edges.wall.min(edges.corridor) < 1.42
            && edges.wall.max(edges.corridor) < 1.9
    }) {
        return tiles(ink, ink.frame.0.map(|(start, end)| Ruler((start..=end).collect())));
    }
    let [columns, rows] =
        edges.each_ref().map(|edges| edges.is_blocky.then(|| edges.fit_tiles()).flatten());
    let is_square =
        |(columns, rows): &(Ruler, Ruler)| columns.span(0).len().abs_diff(rows.span(0).len()) <= 1;
    let (maze, rulers, _) = tiles(ink, columns.zip(rows).filter(is_square)?.into())?;
    match maze.to_cells() {
        Some(cells) => Some((cells, rulers, None)),
        // Thin walls round wide corridors are blocks too, but cells are what they show.
        None if edges.iter().any(|edges| {
            edges.corridor > 1.6 * edges.wall || edges.wall > 1.6 * edges.corridor
        }) =>
        {
            as_cells(ink, edges).ok().or(Some((maze, rulers, None)))
        }
        None => Some((maze, rulers, None)),
    }
}

fn as_cells(ink: &Ink, edges: &[Edges; 2]) -> Result<Read, Refusal> {
    let read = |combs| {
        let combs = square_up(edges, combs).ok_or("its walls are not evenly spaced")?;
        cells(ink, combs, [0, 1].map(|axis| combs[axis].ruler(&edges[axis])))
    };
    // Below this, a pixel of error is a whole tile.
    let fit = |edges: &Edges| edges.fit_cells().filter(|comb| comb.pitch >= 2.9);
    let fine = read(edges.each_ref().map(fit))?;
    // A route or a mark may have made a comb fit that is finer than the walls.
    match coarsest(&fine.0) {
        cells if cells == [fine.0.width(), fine.0.height()] => Ok(fine),
        cells => read([0, 1].map(|axis| Some(edges[axis].comb(cells[axis])))),
    }
}

/// A maze of one or two corridors has too few walls to show its pitch; its cells are square then.
fn square_up(edges: &[Edges; 2], combs: [Option<Comb>; 2]) -> Option<[Comb; 2]> {
    let mut combs = [combs[0]?, combs[1]?];
    for axis in [0, 1] {
        let times = combs[axis].pitch / combs[1 - axis].pitch;
        if combs[axis].cells <= 2 && times > 1.5 && (times - times.round()).abs() < 0.05 * times {
            combs[axis] = edges[axis].comb(combs[axis].cells * times.round() as u32);
        }
    }
    Some(combs).filter(|[columns, rows]| columns.cells * rows.cells > 1)
}

/// The fewest columns and rows of cells that can show the same walls.
fn coarsest(maze: &Maze) -> [u32; 2] {
    [(maze.width(), Direction::Left), (maze.height(), Direction::Up)].map(|(count, back)| {
        let across = 1 << back.turned(1) as u8 | 1 << back.turned(3) as u8;
        let is_line = |at: Position| {
            let differs = (maze.open_sides(at) ^ maze.open_sides(at.step(back))) & across != 0;
            differs || !maze.is_open(at, back as usize)
        };
        let lines = maze.cells().filter(|&at| is_line(at));
        count / lines.map(|at| if back == Direction::Left { at.x } else { at.y }).fold(count, gcd)
    })
}

type Read = (Maze, [Ruler; 2], Option<Position>);

fn cells(ink: &Ink, combs: [Comb; 2], rulers: [Ruler; 2]) -> Result<Read, Refusal> {
    let layout =
        Layout::new(Shape::Square, combs[0].cells, combs[1].cells).map_err(|e| e.to_string())?;
    let mut floor = Bitmap::new(rulers[0].tiles(), rulers[1].tiles()).map_err(|e| e.to_string())?;
    let slack = combs.map(|comb| {
        (tolerance(comb.pitch).ceil() as u32).min(((comb.pitch - comb.wall) / 3.0) as u32)
    });
    let (mut blots, mut border) = (Vec::new(), [0, 0]);
    for y in 0..floor.height() {
        for x in (0..floor.width()).filter(|x| x % 2 == 1 || y % 2 == 1) {
            let (tile, pixel) =
                ([x, y], Position::new(rulers[0].span(x).start, rulers[1].span(y).start));
            let inside = |axis: usize| shrunk(rulers[axis].span(tile[axis]), slack[axis]);
            let is_outer = x == 0 || y == 0 || x + 1 == floor.width() || y + 1 == floor.height();
            let is_wall = match [x % 2, y % 2] {
                [1, 1] => fill(ink, inside(0), inside(1), 0.06),
                [across, _] => {
                    let axis = across as usize;
                    let (span, frame) = (rulers[axis].span(tile[axis]), ink.frame.range(axis));
                    let band = span.start.saturating_sub(slack[axis]).max(frame.start)
                        ..(span.end + slack[axis]).min(frame.end);
                    wall(ink, axis, band, inside(1 - axis), combs[axis].wall)
                }
            };
            if is_wall != Some(true) {
                floor.set(Position::new(x, y));
            }
            border[usize::from(is_wall == Some(true))] += u32::from(is_outer);
            if is_wall.is_none() {
                blots.push(pixel);
                if blots.len() > 4 || !(is_outer || x % 2 == y % 2) {
                    return Err(format!(
                        "near pixel {pixel} there is neither clear wall nor clear floor"
                    ));
                }
            }
        }
    }
    if border[0] * 2 > border[1] {
        return Err("it has no outer wall".into());
    }
    let maze = own::cells(layout, floor).map_err(|error| error.to_string())?;
    // A letter or an arrow in a gap leaves no doubt that the gap is an end.
    let is_in_gap = |pixel: &Position| {
        [
            pixel.x == ink.frame.0[0].0,
            pixel.y == ink.frame.0[1].0,
            Some(rulers[0].tiles() - 1) == rulers[0].tile_at(pixel.x),
            Some(rulers[1].tiles() - 1) == rulers[1].tile_at(pixel.y),
        ]
        .contains(&true)
    };
    let blot = blots.into_iter().find(|pixel| !(is_in_gap(pixel) && maze.gaps().len() == 2));
    Ok((maze, rulers, blot))
}

fn shrunk(span: Range<u32>, by: u32) -> Range<u32> {
    let by = by.max(span.len() as u32 / 5).min((span.len() as u32).saturating_sub(1) / 2);
    span.start + by..span.end - by
}

/// At most a dozen places in a range, which is plenty for one tile.
fn some(range: Range<u32>) -> impl Iterator<Item = u32> + Clone {
    let step = range.len() / 12 + 1;
    range.step_by(step)
}

/// Whether a rectangle is wall, if all but a share `stray` of it agrees.
fn fill(ink: &Ink, columns: Range<u32>, rows: Range<u32>, stray: f32) -> Option<bool> {
    // Blur reaches the middle of a small square, but in a large one even grey is something drawn.
    let least = if rows.len() < 6 { 0.5 } else { 0.45 };
    let strengths = some(rows).flat_map(|y| some(columns.clone()).map(move |x| ink.at(0, x, y)));
    let (solid, all) = strengths
        .fold((0.0, 0.0), |(solid, all), one| (solid + f32::from(one >= least), all + 1.0));
    (solid <= stray * all || solid >= (1.0 - stray) * all).then_some(solid > all / 2.0)
}

/// Whether a wall runs the whole way along a band, if that is clear.
fn wall(
    ink: &Ink,
    axis: usize,
    band: Range<u32>,
    length: Range<u32>,
    thickness: f64,
) -> Option<bool> {
    let (mut solid, mut open, mut all) = (0, 0, 0);
    for across in some(length) {
        let strengths = band.clone().map(|along| ink.at(axis, along, across));
        let (peak, total) =
            strengths.fold((0.0, 0.0), |(peak, total), one| (one.max(peak), total + one));
        // A thick wall has a core of full strength, which a grey route lacks.
        let core = if thickness < 1.95 { SOLID } else { 0.56 };
        solid += u32::from(peak >= core && total >= 0.3 * thickness as f32);
        open += u32::from(peak <= FAINT);
        all += 1;
    }
    (solid * 5 >= all * 4 || open * 3 >= all * 2).then_some(solid * 2 > all)
}

fn tiles(ink: &Ink, rulers: [Ruler; 2]) -> Option<Read> {
    let [columns, rows] = &rulers;
    let (width, height) = (columns.tiles(), rows.tiles());
    let is_whole = [width, height] == [0, 1].map(|axis| ink.frame.range(axis).len() as u32);
    let corner = Position::new(columns.0[0], rows.0[0]);
    let mut is_clear = true;
    let floor = match ink.raster {
        Raster::TwoTone(bits, _) if is_whole => bits.crop(corner, width, height, ink.set_is_wall),
        _ => Bitmap::from_fn(width, height, |at| {
            let is_wall = match is_whole {
                true => Some(ink.at(0, corner.x + at.x, corner.y + at.y))
                    .filter(|&one| one <= FAINT || one >= 0.6)
                    .map(|one| one >= 0.6),
                false => fill(ink, shrunk(columns.span(at.x), 1), shrunk(rows.span(at.y), 1), 0.15),
            };
            is_clear &= is_wall.is_some();
            is_wall != Some(true)
        }),
    };
    let maze = Maze::from_floor(floor.ok()?).ok().filter(|_| is_clear && width.min(height) >= 3)?;
    let round = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
    let round = round.chain((0..height).flat_map(|y| [(0, y), (width - 1, y)]));
    let has_border =
        round.filter(|&at| maze.contains(at.into())).count() as u32 * 3 <= 2 * (width + height);
    has_border.then_some((maze, rulers, None))
}

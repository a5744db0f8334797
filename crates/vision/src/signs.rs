//! Arrows, dots and words round a maze, as far as they are not its title.

use wallhug_core::{Direction, Gap, Position, Unit};

use crate::{
    area::Area,
    blobs::{self, Blob},
    cells, colors,
    grid::Grid,
    ink::Ink,
};

/// A sign lies within so many corridors of the outer wall, or within one part in so many of the
/// maze's length, whichever is further.
const REACH: (u32, u32) = (2, 12);
/// Blur carries a wall's ink so many pixels.
const BLUR: u32 = 2;
/// A sign is at least so many pixels thick, and one part in so many of a corridor long.
const SMALLEST: (u32, u32) = (3, 5);
/// Ink that is so many times as wide as high is a word, or else a whole line of text.
const WORD: f32 = 1.4;
const LINE: f32 = 8.0;
/// A centred title is off the middle by less than one part in so many of the maze's width.
const CENTRED: u32 = 20;

/// Which end something stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Start,
    Goal,
}

pub(crate) struct Sign {
    /// The place in the maze that is nearest to it.
    pub at: Position,
    pub pixel: Position,
    /// What it stands for by pointing in or out, and by being green or red.
    pub arrow: Option<Role>,
    pub color: Option<Role>,
    area: Area,
    /// The way from it into the maze.
    inward: Direction,
}

pub(crate) fn find(ink: &Ink, grid: &Grid, openings: &[Gap]) -> Vec<Sign> {
    let (frame, corridor) = (ink.frame, grid.rulers[0].span(1).len() as u32);
    let reach = (REACH.0 * corridor).max(frame.length(0).max(frame.length(1)) / REACH.1);
    // The window holds the whole of a sign that begins within reach.
    let (window, maze) = (frame.grown(2 * reach, ink.area), frame.grown(BLUR, ink.area));
    let passages: Vec<_> = openings.iter().map(|&gap| passage(grid, gap, maze)).collect();
    let groups = lines(blobs::find(ink, window, maze, &passages));
    let mut signs: Vec<_> = groups.iter().filter_map(|group| Sign::new(ink, grid, group)).collect();
    signs.retain(|Sign { area, .. }| {
        let [width, height] = [0, 1].map(|axis| area.length(axis));
        (0..2).all(|axis| area.gap(frame, axis) <= reach.into())
            && width.min(height) >= SMALLEST.0
            && width.max(height) >= corridor / SMALLEST.1
            && !is_wider(*area, LINE)
    });
    // A word may be a title, with others under it. Words that stand apart may name the ends.
    let is_word = |sign: &Sign| axis(sign.inward) == 1 && is_wider(sign.area, WORD);
    let words: Vec<_> = signs.iter().filter(|sign| is_word(sign)).collect();
    if words
        .iter()
        .all(|word| word.inward == words[0].inward && word.area.gap(words[0].area, 0) < 0)
    {
        signs.retain(|sign| !(is_word(sign) && is_aligned(sign.area, frame)));
    }
    signs
}

impl Sign {
    fn new(ink: &Ink, Grid { maze, rulers, .. }: &Grid, group: &[Blob]) -> Option<Self> {
        let area = bounds(group)?;
        let ([x, y], [(left, right), (top, bottom)]) = (area.middle(), ink.frame.0);
        let beyond = |pixel: u32, edge: u32| i64::from(pixel) - i64::from(edge);
        let sides = [
            (beyond(top, y), Direction::Down),
            (beyond(x, right), Direction::Left),
            (beyond(y, bottom), Direction::Up),
            (beyond(left, x), Direction::Right),
        ];
        let (_, inward) = sides.into_iter().max_by_key(|&(distance, _)| distance)?;
        let column = rulers[0].tile_at(x.clamp(left, right - 1))?;
        let tile = Position::new(column, rulers[1].tile_at(y.clamp(top, bottom - 1))?);
        let nearest = if maze.unit() == Unit::Cell { cells::beside(maze, tile) } else { tile };
        let onward = std::iter::successors(Some(nearest), |at| Some(at.step(inward)));
        let at = onward.take_while(|&at| maze.layout().contains(at)).find(|&at| maze.contains(at));
        let is_forward = matches!(inward, Direction::Down | Direction::Right);
        let arrow = match group {
            [blob] => blob.points_forward(axis(inward)),
            _ => None,
        };
        Some(Self {
            at: at.unwrap_or(nearest),
            pixel: Position::new(x, y),
            arrow: arrow.map(|way| if way == is_forward { Role::Start } else { Role::Goal }),
            color: colors::role(ink, group[0].mean_color(ink)),
            area,
            inward,
        })
    }
}

fn axis(way: Direction) -> usize {
    usize::from(matches!(way, Direction::Up | Direction::Down))
}

fn bounds(group: &[Blob]) -> Option<Area> {
    group.iter().map(|blob| blob.area).reduce(Area::joined)
}

fn is_wider(area: Area, times: f32) -> bool {
    area.length(0) as f32 >= times * area.length(1) as f32
}

/// Whether a word is centred on the maze or flush with its left side, as a title is.
fn is_aligned(word: Area, frame: Area) -> bool {
    word.middle()[0].abs_diff(frame.middle()[0]) <= frame.length(0) / CENTRED
        || word.0[0].0 <= frame.0[0].0 + word.length(1) / 2
}

/// The way through an opening, from outside to the far side of its cell, clear of the walls.
fn passage(grid: &Grid, gap: Gap, maze: Area) -> Area {
    let tile = Area::of_tile(&grid.rulers, grid.maze.unit().to_tile(gap.at));
    let mut passage = Area(tile.0.map(|(start, end)| (start + BLUR, end.saturating_sub(BLUR))));
    let (span, outside) = (&mut passage.0[axis(gap.inward)], maze.0[axis(gap.inward)]);
    match gap.inward {
        Direction::Down | Direction::Right => span.0 = outside.0,
        Direction::Up | Direction::Left => span.1 = outside.1,
    }
    passage
}

/// Joins letters into lines: blobs at one height, with less than that height between them.
fn lines(mut blobs: Vec<Blob>) -> Vec<Vec<Blob>> {
    blobs.sort_by_key(|blob| blob.area.0[0]);
    let mut lines: Vec<(Area, Vec<Blob>)> = Vec::new();
    for blob in blobs {
        let is_before = |(line, _): &&mut (Area, _)| {
            let height = line.length(1).max(blob.area.length(1));
            line.gap(blob.area, 1) < 0 && line.gap(blob.area, 0) <= height.into()
        };
        match lines.iter_mut().find(is_before) {
            Some((area, line)) => {
                *area = area.joined(blob.area);
                line.push(blob);
            }
            None => lines.push((blob.area, vec![blob])),
        }
    }
    // Two arrows or dots side by side are no word.
    let is_pair = |line: &[Blob]| line.len() == 2 && !line.iter().any(|it| is_wider(it.area, WORD));
    let split = |(_, line): (_, Vec<_>)| match is_pair(&line) {
        true => line.into_iter().map(|blob| vec![blob]).collect(),
        false => vec![line],
    };
    lines.into_iter().flat_map(split).collect()
}

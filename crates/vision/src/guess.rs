//! Decides which colour is the paper. A picture with wall and floor exchanged fits a grid too, so
//! a fit that looks odd is compared with the others.

use std::{cmp::Reverse, collections::VecDeque};

use wallhug_core::{Direction, Door, Gap, Maze, Position, Unit};
use wallhug_draw::ruler::Ruler;

use crate::{
    area::Area,
    colors::{self, Colored},
    ends,
    error::{Error, Result},
    found::{Found, Marks},
    frame::Border,
    grid::{self, Grid},
    ink::Ink,
    look::Look,
    openings, paper,
    photo::{EndKind, Photo},
    picture::{Picture, Source},
    raster::{Raster, lightness},
};

/// The whole picture, and what lies inside a screenshot's border and then a page's margin.
const AREAS: usize = 3;
/// A margin at least this strong has the walls' own colour.
const WALL_COLORED: f32 = 0.85;
/// In a cell of fewer pixels than this, the rim of a mark blurs into a wall that shuts it in.
const SMALL_CELL: u32 = 12;

/// One way to read the picture.
struct Fit<'a> {
    look: Look,
    ink: Ink<'a>,
    grid: Grid,
    openings: Vec<Gap>,
    colored: Colored,
}

impl Fit<'_> {
    /// Whether a grid is only the inside of this maze. Where many openings shorten the outer wall,
    /// a stricter border takes an inner wall for it.
    fn surrounds(&self, inner: &Grid) -> bool {
        let maze = &self.grid.maze;
        // A rule above or below a maze makes a row that is open at both ends.
        let is_ruled = |y| {
            let ends = [(0, Direction::Left), (maze.width() - 1, Direction::Right)];
            ends.iter().all(|&(x, way)| {
                maze.doors().contains(&Door { at: (x, y).into(), side: way as usize })
            })
        };
        self.openings.len() > 2
            && inner.is_part_of(&self.grid)
            && !(is_ruled(0) || is_ruled(maze.height() - 1))
    }
}

/// The ends, if the picture shows a way from its only opening to a central room.
fn through_room(picture: &Picture, maze: &Maze) -> Option<Marks> {
    let Source::Other(raster, _) = &picture.source else { return None };
    let route = Photo { raster: raster.clone().into(), resolution: None }.route(None, None).ok()?;
    let (line, room) = (route.pixels(), route.ends.iter().position(|&end| end == EndKind::Room)?);
    let mut ends = [maze.gaps()[0].at; 2];
    ends[room] = picture.place_at(maze, *[line.first(), line.last()][room]?).ok()?;
    Some(Marks {
        start: Some(ends[0]),
        goals: vec![ends[1]],
        are_openings: [room == 1, room == 0],
        is_room: true,
        doubt: None,
    })
}

/// Tries each colour, in the whole picture and inside plain frames, light ones first.
pub(crate) fn find(pixels: Raster) -> Result<Found> {
    let no_grid = |reason, pixels: Raster| {
        Error::NoGrid(reason, Photo { raster: pixels.into(), resolution: None })
    };
    if paper::is_shaded(&pixels) {
        return Err(no_grid("it is a photograph".into(), pixels));
    }
    let raster = &pixels;
    let whole = Area::whole(raster);
    let areas = std::iter::successors(Some(whole), |&area| paper::without_margin(raster, area));
    let papers = |area| paper::candidates(raster, area).into_iter().map(move |paper| (area, paper));
    let mut guesses: Vec<_> = areas.take(AREAS).flat_map(papers).collect();
    guesses.sort_by_key(|&(_, paper)| lightness(paper) <= u8::MAX / 2);
    let mut guesses: VecDeque<_> = guesses.into_iter().map(|guess| (guess, true)).collect();
    let (mut refusal, mut fits) = (None, Vec::new());
    'guesses: while let Some(((area, paper), is_outermost)) = guesses.pop_front() {
        let mut frames = Vec::new();
        for ink in
            Border::ALL.into_iter().filter_map(|border| Ink::find(raster, area, paper, border))
        {
            // A margin in the walls' own colour is their outer wall, and must not be cut off.
            let is_cut = is_outermost && area != whole && ink.at(0, 0, 0) >= WALL_COLORED;
            if is_cut || frames.contains(&ink.frame) {
                continue;
            }
            frames.push(ink.frame);
            match grid::read(&ink) {
                Ok(grid) if fits.iter().any(|fit: &Fit| fit.surrounds(&grid)) => {}
                Ok(grid) => {
                    let openings = openings::find(&ink, &grid);
                    let colored = colors::find(&ink, &grid, &openings);
                    let is_marked = matches!(colored, Colored::Ends(..));
                    let look = Look::of(&ink, &grid, openings.len(), is_marked);
                    fits.extend((look != Look::Wrong).then_some(Fit {
                        look,
                        ink,
                        grid,
                        openings,
                        colored,
                    }));
                    if look == Look::Plain {
                        break 'guesses;
                    }
                }
                Err(why) => _ = refusal.get_or_insert(why),
            }
            if let Some(inner) = ink.inside_page_frame().filter(|_| is_outermost) {
                guesses.push_front(((inner, paper), false));
            }
        }
    }
    // Of two readings, the one with fewer tiles is the simpler explanation.
    let tiles = |fit: &Fit| fit.grid.rulers.iter().map(Ruler::tiles).sum::<u32>();
    let best = fits.into_iter().min_by_key(|fit| (Reverse(fit.look), tiles(fit)));
    let Some(Fit { ink, grid, openings, colored, .. }) = best else {
        let reason = refusal.unwrap_or("it has no outer wall with a maze inside".into());
        return Err(no_grid(reason, pixels));
    };
    let mut marks = ends::decide(&ink, &grid, &openings, colored);
    let (wall, maze) = (ink.wall, &grid.maze);
    let is_shut = |&at: &Position| maze.unit() == Unit::Cell && maze.exits(at).next().is_none();
    if pixels.size().0 < SMALL_CELL * maze.width()
        && marks.start.iter().chain(&marks.goals).any(is_shut)
    {
        return Err(no_grid("a mark cannot be told from the walls round it".into(), pixels));
    }
    let picture = Picture { source: Source::Other(pixels, grid.rulers), resolution: None };
    if marks.doubt.is_some() && grid.maze.gaps().len() == 1 {
        marks = through_room(&picture, &grid.maze).unwrap_or(marks);
    }
    Ok(Found { maze: grid.maze, marks, wall, picture })
}

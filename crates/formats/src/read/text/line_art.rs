//! Cells between drawn walls: `+--+`, underscores and bars, or box-drawing characters.

use wallhug_core::{Direction, Layout, Maze, Position, Shape};

use super::{
    contents::contents,
    extras::Extras,
    lattice::Lattice,
    marks::Ends,
    sheet::{Sheet, Symbol, Tally},
    strokes::Strokes,
    symbols::{self, SOLID, UPRIGHT},
    wall,
    weigh::Candidate,
};
use crate::{
    error::Result,
    read::{ReadOptions, cells, found::Found, reading::Kind},
};

/// What a drawing on a lattice turns out to be.
pub(super) enum Art<'a> {
    Cells(Vec<Candidate>),
    /// Its cells hold more than a maze's do, so the lines are walls round tiles.
    Rooms,
    /// Every wall stands, and the cells hold these tiles.
    Table(Sheet<'a>),
}

pub(super) fn read<'a>(lattice: &Lattice<'a>, options: &ReadOptions) -> Result<Art<'a>> {
    let Lattice { sheet, columns, rows, .. } = *lattice;
    let below = Position::new(columns.first, rows.line(rows.cells) + 1);
    if (0..sheet.width()).any(|x| lattice.arms(Position::new(x, below.y)) & UPRIGHT != 0) {
        return Err(sheet.error(below, "the drawing ends without its bottom wall"));
    }
    let Some((contents, filled)) = contents(lattice) else { return Ok(Art::Rooms) };
    let layout = Layout::new(Shape::Square, columns.cells, rows.cells)?;
    let [across, upright] = [true, false].map(|is_across| Strokes::new(lattice, is_across));
    let build = |walls: &[Symbol]| {
        let is_present = |at| walls.is_empty() || !walls.contains(&contents.get(at));
        cells::from_walls(layout, is_present, |at, side| match side {
            Direction::Up | Direction::Down => across.is_wall(at, side),
            Direction::Left | Direction::Right => upright.is_wall(at, side),
        })
    };
    let mut symbols = contents.census();
    symbols.retain(|tally| tally.symbol != b' ');
    let named = options.wall.as_deref().filter(|_| !symbols.is_empty());
    let mut walls = named.map_or(Ok(Vec::new()), |name| wall::take_named(&mut symbols, name))?;
    let is_fill = |it: &mut Tally| {
        it.wallness == SOLID || (filled.contains(&it.symbol) && it.wallness >= symbols::OBSTACLE)
    };
    walls.extend(symbols.extract_if(.., |it| options.wall.is_none() && is_fill(it)));
    let ends = Ends::by_custom(&contents, &mut symbols);

    let count: usize = walls.iter().chain(&symbols).map(|tally| tally.count).sum();
    if count > 2 && is_table(&build(&[])?) {
        return Ok(Art::Table(contents));
    }
    let maze = build(&walls.iter().map(|tally| tally.symbol).collect::<Vec<_>>())?;
    let marks = ends.complete(&contents, &mut symbols);
    // Cells often hold distances or a program's notes, and only a usual obstacle may block one.
    symbols.retain(|tally| tally.wallness >= symbols::HEAVY || tally.wallness == symbols::FLOOR);
    let found = Found::new(maze, Kind::LineArt, marks);
    let extras =
        Extras { sheet: &contents, symbols, walls, is_roguelike: ends.is_roguelike, build: &build };
    Ok(Art::Cells(extras.readings(Candidate::new(found), options)?))
}

fn is_table(maze: &Maze) -> bool {
    maze.cells().all(|at| maze.open_sides(at) == 0)
}

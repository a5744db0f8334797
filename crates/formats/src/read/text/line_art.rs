//! Cells between drawn walls: `+--+`, underscores and bars, or box-drawing characters.
//!
//! All three are one thing: strokes on a lattice, whose pitch divides the distances between them.

use wallhug_core::{Direction, Door, Layout, Maze, Position, Shape};

use super::{
    Line,
    marks::{self, Rare},
    sheet::{Sheet, Symbol},
    strokes::{self, ACROSS, DOWN, RIGHT, UPRIGHT},
    tokens::Split,
};
use crate::{
    Error,
    error::Result,
    read::{Kind, found::Found, gcd},
};

/// Where the wall lines lie along one axis.
#[derive(Clone, Copy)]
struct Axis {
    first: u32,
    pitch: u32,
    cells: u32,
}

impl Axis {
    fn through(lines: impl Iterator<Item = u32> + Clone) -> Option<Self> {
        let (first, last) = (lines.clone().min()?, lines.clone().max()?);
        let pitch = lines.fold(0, |pitch, line| gcd(pitch, line - first));
        Some(Self { first, pitch, cells: (last - first).checked_div(pitch)? })
    }

    fn line(self, index: u32) -> u32 {
        self.first + index * self.pitch
    }

    fn holds(self, place: u32) -> bool {
        (self.first..=self.line(self.cells)).contains(&place)
    }

    /// The cell at a place, or the nearest one.
    fn cell(self, place: u32) -> u32 {
        (place.saturating_sub(self.first + 1) / self.pitch).min(self.cells - 1)
    }

    fn with_pitch(self, pitch: u32) -> Self {
        Self { pitch, cells: self.cells * self.pitch / pitch, ..self }
    }
}

struct Art<'a> {
    sheet: Sheet<'a>,
    arms: [u8; 256],
    columns: Axis,
    rows: Axis,
    /// An underscore is the floor of its own line of text, so no line is kept for walls alone.
    is_underscored: bool,
}

pub(super) fn read(lines: &[Line]) -> Result<Found> {
    let mut art = Art::new(Sheet::new(lines, Split::Characters)?)?;
    let mut rare = art.contents()?;
    art.refine(&rare);
    let mut maze = art.cells()?;
    rare.retain(|one| !is_fill(&art.sheet.name(one.symbol)));
    for at in maze.layout().positions() {
        for &way in Direction::ALL {
            let beyond = at.step(way);
            let is_inner = maze.layout().contains(beyond);
            if (is_inner && beyond < at) || art.is_wall(at, way)? || !maze.contains(at) {
                continue;
            }
            match is_inner {
                true if maze.contains(beyond) => maze.open(at, beyond)?,
                _ => maze.add_door(Door { at, side: way as usize })?,
            }
        }
    }
    let mut marks = marks::choose(&art.sheet, &mut rare);
    for place in marks
        .start
        .iter_mut()
        .chain(&mut marks.goals)
        .chain(marks.doubt.iter_mut().flat_map(|doubt| &mut doubt.candidates))
    {
        *place = Position::new(art.columns.cell(place.x), art.rows.cell(place.y));
    }
    Ok(Found::new(maze, Kind::LineArt, marks))
}

fn is_fill(name: &str) -> bool {
    matches!(name, "#" | "█" | "▓" | "▒")
}

impl<'a> Art<'a> {
    fn new(mut sheet: Sheet<'a>) -> Result<Self> {
        sheet.size()?;
        let arms = sheet.flags(strokes::arms);
        let has = |symbol: &Symbol, ways| arms[usize::from(*symbol)] & ways != 0;
        // Every stroke but one that runs straight through shows where a line of the lattice lies.
        let stands_on_line =
            |symbol: &Symbol, through| ![0, through].contains(&arms[usize::from(*symbol)]);
        // A size line or a lone mark above or below the drawing is no part of it.
        let is_drawn = |row: &super::sheet::Row| {
            row.symbols.iter().any(|s| has(s, ACROSS | UPRIGHT) || *s == b'+')
        };
        let top = sheet.rows.iter().position(is_drawn).unwrap_or(0);
        sheet.rows.truncate(sheet.rows.iter().rposition(is_drawn).unwrap_or(0) + 2);
        let first =
            sheet.rows[top].symbols.iter().copied().find(|symbol| !symbol.is_ascii_whitespace());
        let post = first.filter(|symbol| !has(symbol, ACROSS | UPRIGHT));
        let is_underscored = sheet.rows[top].symbols.contains(&b'_');

        let mut is_line = vec![false; sheet.width()];
        for (y, row) in sheet.rows.iter().enumerate() {
            let has_posts = y == top && !is_underscored;
            for (is_line, symbol) in is_line.iter_mut().zip(&*row.symbols) {
                *is_line |= stands_on_line(symbol, ACROSS) | (has_posts & (Some(*symbol) == post));
            }
        }
        let columns = Axis::through((0..).zip(&is_line).filter(|(_, is)| **is).map(|(x, _)| x));
        let rows = columns.and_then(|columns| {
            let is_line = |&y: &u32| {
                let mut inside =
                    (columns.first..=columns.line(columns.cells)).map(|x| sheet.get((x, y).into()));
                let has_post =
                    Some(sheet.get((columns.first, y).into())) == post && !is_underscored;
                has_post || inside.any(|symbol| stands_on_line(&symbol, UPRIGHT))
            };
            Axis::through(
                (0..sheet.rows.len() as u32).filter(is_line).collect::<Vec<_>>().into_iter(),
            )
        });
        let is_boxed = first.is_some_and(|symbol| symbol >= 128 && post.is_none());
        let fits = |(columns, rows): &(Axis, Axis)| {
            is_boxed || (columns.pitch > 1 && (rows.pitch > 1 || is_underscored))
        };
        let Some((columns, mut rows)) = columns.zip(rows).filter(fits) else {
            return Err(Error::unreadable(
                "the lines of this drawing do not lie on a regular lattice of cells; if each \
                 character is a tile, name the wall symbols, as in --wall '+-|'",
            ));
        };
        let is_ragged_end = sheet
            .rows
            .iter()
            .skip(rows.line(rows.cells) as usize + 1)
            .any(|row| row.symbols.iter().any(|s| has(s, UPRIGHT)));
        if is_ragged_end {
            let at = Position::new(columns.first, rows.line(rows.cells) + 1);
            return Err(sheet.error(at, "the drawing ends without its bottom wall"));
        }
        // Underscores with a bar on every line have a cell a line, whatever floors are missing.
        if is_underscored && columns.pitch == 2 {
            rows = rows.with_pitch(1);
        }
        let mut art = Self { sheet, arms, columns, rows, is_underscored };
        if is_boxed {
            // A wall may end in a whole stroke, on a line that has no other sign.
            let is_end =
                |at: Position| art.arms(at) & DOWN != 0 && art.arms(at.step(Direction::Down)) == 0;
            let has_end =
                |&y: &u32| (0..=columns.cells).any(|x| is_end((columns.line(x), y).into()));
            let ends = (rows.first..rows.line(rows.cells)).filter(has_end);
            let pitch = ends.fold(rows.pitch, |pitch, y| gcd(pitch, y - rows.first));
            art.rows = if pitch > 1 { rows.with_pitch(pitch) } else { rows };
        }
        Ok(art)
    }

    /// Box-drawing characters show no post along a straight wall, so a corridor has too few lines.
    /// Marks in the middle of cells of the usual size give the pitch then.
    fn refine(&mut self, rare: &[Rare]) {
        let (columns, rows) = (self.columns, self.rows);
        let is_central = |at: &Position| {
            at.x.wrapping_sub(columns.first) % 4 == 2 && at.y.wrapping_sub(rows.first) % 2 == 1
        };
        let is_boxed =
            self.arms(Position::new(columns.first, rows.first)) != 0 && !self.is_underscored;
        let mut places = rare
            .iter()
            .filter(|one| marks::is_mark(&self.sheet.name(one.symbol)))
            .flat_map(|one| &one.places)
            .peekable();
        if is_boxed
            && columns.pitch % 4 == 0
            && rows.pitch % 2 == 0
            && places.peek().is_some()
            && places.all(is_central)
        {
            (self.columns, self.rows) = (columns.with_pitch(4), rows.with_pitch(2));
        }
    }

    #[inline]
    fn arms(&self, at: Position) -> u8 {
        self.arms[usize::from(self.sheet.get(at))]
    }

    /// The symbols that are no strokes: those in cells, and letters in or beside the border.
    fn contents(&self) -> Result<Vec<Rare>> {
        let (sheet, columns, rows) = (&self.sheet, self.columns, self.rows);
        let is_mark = sheet.flags(marks::is_mark);
        let is_harmless = sheet.flags(|name| {
            marks::is_route(name)
                || is_fill(name)
                || name
                    .chars()
                    .all(|c| c.is_alphanumeric() || c.is_ascii_punctuation() || c >= '\u{2600}')
        });
        let mut places = vec![Vec::new(); 256];
        for (y, row) in (0..).zip(&sheet.rows) {
            let is_line = rows.holds(y)
                && (y - rows.first) % rows.pitch == 0
                && (!self.is_underscored || y == rows.first);
            for (x, &symbol) in (0..).zip(&*row.symbols) {
                if symbol == b' ' || self.arms[usize::from(symbol)] != 0 {
                    continue;
                }
                let at = Position::new(x, y);
                let is_in_cell = !is_line
                    && rows.holds(y)
                    && columns.holds(x)
                    && (x - columns.first) % columns.pitch != 0;
                let is_in_word = || {
                    [x.wrapping_sub(1), x + 1]
                        .iter()
                        .any(|&x| sheet.get((x, y).into()).is_ascii_alphabetic())
                };
                if is_in_cell && !is_harmless[usize::from(symbol)] {
                    return Err(sheet
                        .error(at, format!("{:?} is neither wall nor mark", sheet.name(symbol))));
                }
                if is_in_cell || (is_mark[usize::from(symbol)] && !is_in_word()) {
                    places[usize::from(symbol)].push(at);
                }
            }
        }
        let rare = (0..=255).zip(places).map(|(symbol, places)| Rare { symbol, places });
        Ok(rare.filter(|one| !one.places.is_empty()).collect())
    }

    /// The cells, without those that are filled in.
    fn cells(&self) -> Result<Maze> {
        let (columns, rows) = (self.columns, self.rows);
        let layout = Layout::new(Shape::Square, columns.cells, rows.cells)?;
        let is_fill = self.sheet.flags(is_fill);
        let mut partly_filled = None;
        let maze = Maze::walled_within(layout, |at| {
            let y = rows.line(at.y) + 1;
            let inside =
                (columns.line(at.x) + 1..columns.line(at.x + 1)).map(|x| Position::new(x, y));
            let filled =
                inside.filter(|&at| is_fill[usize::from(self.sheet.get(at))]).count() as u32;
            let is_whole = filled + 1 == columns.pitch && rows.pitch <= 2;
            if filled > 0 && !is_whole {
                partly_filled.get_or_insert(Position::new(columns.line(at.x) + 1, y));
            }
            filled == 0
        });
        let message = "blocks stand inside this frame; take the frame away, so that they are tiles";
        match (partly_filled, maze) {
            (None, Ok(maze)) => Ok(maze),
            (Some(at), _) => Err(self.sheet.error(at, message)),
            (None, Err(_)) => Err(Error::unreadable(message)),
        }
    }

    fn is_wall(&self, cell: Position, way: Direction) -> Result<bool> {
        let post = Position::new(
            self.columns.line(cell.x + u32::from(way == Direction::Right)),
            self.rows.line(cell.y + u32::from(way == Direction::Down)),
        );
        let (along, length, ways, onward) = match way {
            Direction::Up | Direction::Down => {
                (Direction::Right, self.columns.pitch, ACROSS, RIGHT)
            }
            _ => (Direction::Down, self.rows.pitch + u32::from(self.is_underscored), UPRIGHT, DOWN),
        };
        if length == 1 {
            return Ok(self.arms(post) & onward != 0);
        }
        let place =
            |n| if along == Direction::Right { (post.x + n, post.y) } else { (post.x, post.y + n) };
        let is_stroke = |n| self.arms(place(n).into()) & ways != 0;
        if !(1..length).any(is_stroke) {
            return Ok(false);
        }
        // A mark may be written over the middle of a wall.
        let middle = [length / 2, length.div_ceil(2)].map(|n| Position::from(place(n)));
        match middle.into_iter().find(|&at| self.sheet.get(at) == b' ') {
            Some(at) => Err(self.sheet.error(at, "this wall is drawn only in part")),
            None => Ok(true),
        }
    }
}

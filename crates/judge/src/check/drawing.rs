//! Finds a maze that is drawn in a text, and what is marked in it.

use std::{collections::BTreeMap, ops::Range};

use wallhug_core::{Position, Tiles, Unit};

/// The symbols for bare floor. Where several are there, the first is floor and the others are marks.
const FLOORS: [char; 6] = [' ', '.', '·', '0', '_', '-'];
/// As in `['#', '.']`.
const WIDEST_TILE: usize = 5;
/// What may stand between tiles.
const PUNCTUATION: &str = ",'\"[]";
/// A wall, and a route that crosses it.
const MOST_WALL_LETTERS: usize = 2;
/// A route may cross one wall in so many, and the drawing still shows this maze.
const WALLS_A_CROSSING: u32 = 4;

/// The symbol on each tile of a maze.
pub(super) struct Drawing {
    width: u32,
    symbols: Vec<char>,
    /// How often each symbol stands on wall, and on floor that is no end.
    counts: BTreeMap<char, [u32; 2]>,
    /// Its bytes of the text, with a line above it that gives its size.
    pub span: Range<usize>,
}

/// Where the tiles lie in a line.
#[derive(Clone, Copy)]
enum Columns {
    /// So many characters each.
    Tiles(usize),
    /// Line art, with so many characters from one post to the next.
    Cells(usize),
}

impl Columns {
    fn of(self, x: usize) -> Range<usize> {
        match self {
            Self::Tiles(width) => x * width..(x + 1) * width,
            Self::Cells(width) if x.is_multiple_of(2) => x / 2 * width..x / 2 * width + 1,
            Self::Cells(width) => x / 2 * width + 1..(x / 2 + 1) * width,
        }
    }
}

impl Drawing {
    /// Every drawing of the maze, in order.
    pub fn all<'a>(tiles: &'a Tiles, text: &'a str) -> impl Iterator<Item = Self> + 'a {
        let (mut start, mut above) = (0, "");
        let size = [tiles.height(), tiles.width()].map(Ok);
        std::iter::from_fn(move || {
            loop {
                let line = text[start..].split_inclusive('\n').next()?;
                if let Some(drawing) = Self::at(tiles, &text[start..], line.trim_end()) {
                    let has_size = above.split_whitespace().map(str::parse::<u32>).eq(size.clone());
                    let span =
                        start - if has_size { above.len() } else { 0 }..start + drawing.span.end;
                    (start, above) = (span.end, "");
                    return Some(Self { span, ..drawing });
                }
                (start, above) = (start + line.len(), line);
            }
        })
    }

    /// The drawing with which a text begins. `top` is its first line.
    fn at(tiles: &Tiles, text: &str, top: &str) -> Option<Self> {
        let width = tiles.width() as usize;
        let is_wall = |x| !tiles.is_floor(Position::new(x, 0));
        let indent =
            if is_wall(0) { top.len() - top.trim_start_matches([' ', '\t']).len() } else { 0 };
        let length = top[indent..].chars().count();
        let has_wall_at_end = is_wall(tiles.width() - 1);
        let fits = |&tile: &usize| {
            length <= tile * width && (!has_wall_at_end || length > tile * (width - 1))
        };
        let cells = (tiles.maze().unit() == Unit::Cell
            && length > width
            && (length - 1).is_multiple_of(width / 2))
        .then(|| Columns::Cells((length - 1) / (width / 2)));
        let mut ways = cells.into_iter().chain((1..=WIDEST_TILE).filter(fits).map(Columns::Tiles));
        ways.find_map(|columns| Self::read(tiles, text, indent, columns))
    }

    /// `None` as soon as too many symbols stand on both wall and floor.
    fn read(tiles: &Tiles, text: &str, indent: usize, columns: Columns) -> Option<Self> {
        let (width, is_cells) = (tiles.width(), tiles.maze().unit() == Unit::Cell);
        let mut drawing = Self { width, symbols: Vec::new(), counts: BTreeMap::new(), span: 0..0 };
        let ends: Vec<_> = tiles.goals().collect();
        let mut walls = 0;
        let mut lines = text.split_inclusive('\n');
        for y in 0..tiles.height() {
            let mut line = lines.next().filter(|line| !line.trim().is_empty() || y > 0)?;
            drawing.span.end += line.len();
            // Rows may have an empty line between them.
            let has_wall = || {
                (0..width).any(|x| {
                    !tiles.is_floor(Position::new(x, y)) && !tiles.is_outside(Position::new(x, y))
                })
            };
            if line.trim().is_empty() && has_wall() {
                line = lines.next()?;
                drawing.span.end += line.len();
            }
            let room = columns.of(width as usize - 1).end;
            let row: Vec<_> = line.trim_end().chars().skip(indent).take(room + 1).collect();
            if row.len() > room {
                return None;
            }
            for at in (0..width).map(|x| Position::new(x, y)) {
                let mut span = columns.of(at.x as usize).filter_map(|column| row.get(column));
                let symbol = span
                    .find(|it| !it.is_whitespace() && !PUNCTUATION.contains(**it))
                    .copied()
                    .unwrap_or(' ');
                drawing.symbols.push(symbol);
                let is_post = is_cells && at.x % 2 == 0 && at.y % 2 == 0;
                let is_end = at == tiles.start() || ends.binary_search(&at).is_ok();
                let is_floor = tiles.is_floor(at);
                if is_post || is_end || (symbol == ' ' && !is_floor && tiles.is_outside(at)) {
                    continue;
                } else if symbol == ' ' && !is_floor {
                    return None;
                }
                drawing.counts.entry(symbol).or_default()[usize::from(is_floor)] += 1;
                walls += u32::from(!is_floor);
            }
            // The first rows hold too few walls to judge by.
            if drawing.conflicts() > (walls + width) / WALLS_A_CROSSING {
                return None;
            }
        }
        let symbols = || drawing.counts.keys().copied();
        // A word or a list of moves could pass for a drawing of a row or two.
        let has_substance = (walls > 0 && tiles.height() > 2)
            || (symbols().any(|it| "#.*".contains(it)) && !symbols().any(char::is_alphabetic));
        // Prose has other letters in every place.
        let on_walls =
            drawing.counts.iter().filter(|(it, [wall, _])| it.is_alphanumeric() && *wall > 0);
        (has_substance
            && on_walls.count() <= MOST_WALL_LETTERS
            && drawing.conflicts() <= walls / WALLS_A_CROSSING)
            .then_some(drawing)
    }

    fn conflicts(&self) -> u32 {
        self.counts.values().map(|&[wall, floor]| wall.min(floor)).sum()
    }

    /// The symbols that stand on the floor, and are not the floor itself.
    pub fn marks(&self, known_floor: Option<char>) -> Vec<char> {
        let mut symbols: Vec<_> =
            self.counts.iter().filter(|(_, it)| it[1] > 0).map(|(&it, _)| it).collect();
        let floor = FLOORS.into_iter().find(|floor| symbols.contains(floor));
        // Dots alone may be a route that fills a corridor, which is how wallhug draws one.
        if symbols != ['.'] || known_floor == Some('.') {
            symbols.retain(|&symbol| Some(symbol) != floor && Some(symbol) != known_floor);
        }
        symbols
    }

    /// Whether all its floor has one symbol.
    pub fn is_uniform(&self) -> bool {
        self.counts.values().filter(|counts| counts[1] > 0).count() == 1
    }

    pub fn symbol(&self, tile: Position) -> char {
        self.symbols[(tile.y * self.width + tile.x) as usize]
    }
}

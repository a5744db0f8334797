//! Cuts away what stands round the tiles: an indent, numbered rows and columns, and labels.

use wallhug_core::{Direction, Position};

use super::{
    blocks::Block,
    line::Row,
    sheet::{Sheet, Symbol, Tally},
    split::Split,
    symbols,
};

/// Fewer numbers than this may count up by chance.
const LEAST_NUMBERS: usize = 4;

/// The rows without a line of column numbers on top, or a number before each.
pub(super) fn without_numbers<'a>(block: &Block<'a>) -> Vec<Row<'a>> {
    let has_header = block.rows.len() > 2 && numbers_columns(block.rows[0].text);
    let rows = &block.rows[usize::from(has_header)..];
    let Some(ends) = label_ends(rows) else { return rows.to_vec() };
    let widest = ends.iter().copied().max().unwrap_or(0);
    let cut = |(row, end): (&Row<'a>, usize)| {
        let is_padding = block.split == Split::Characters
            && row.text.get(end..widest).is_some_and(|between| between.trim().is_empty());
        Row { text: &row.text[if is_padding { widest } else { end }..], ..*row }
    };
    rows.iter().zip(ends).map(cut).collect()
}

fn is_between(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | ':' | '"')
}

/// Whether a line counts up from 0 or 1, in whole numbers or in their last digits.
fn numbers_columns(text: &str) -> bool {
    /// So many numbers at the start of a long line say enough.
    const ENOUGH: usize = 64;
    let words = text.split(is_between).filter(|word| !word.is_empty());
    let numbers: [Option<Vec<u32>>; 2] = [
        words.take(ENOUGH).map(|word| word.parse().ok()).collect(),
        text.trim().chars().take(ENOUGH).map(|digit| digit.to_digit(10)).collect(),
    ];
    let counts_from = |first: u32, numbers: &[u32]| {
        numbers.len() >= LEAST_NUMBERS
            && numbers[0] == first
            && (first..).zip(numbers).all(|(n, number)| n % 10 == number % 10)
    };
    numbers.iter().flatten().any(|numbers| counts_from(0, numbers) || counts_from(1, numbers))
}

/// Where the number before each row ends, if the rows are numbered from 0 or 1.
fn label_ends(rows: &[Row]) -> Option<Vec<usize>> {
    let end = |(row, expected): (&Row, usize)| {
        let (number, rest) = row.text.trim_start().split_once(is_between)?;
        (number.parse() == Ok(expected)).then(|| row.text.len() - rest.len())
    };
    let ends = |first: usize| rows.iter().zip(first..).map(end).collect::<Option<Vec<_>>>();
    ends(0).or_else(|| ends(1)).filter(|ends| ends.len() >= LEAST_NUMBERS)
}

/// Where space is floor, blank rows and columns at the edge count, unless a wall runs beside them.
pub(super) fn drop_indent(sheet: &mut Sheet) {
    let Some(drawn) = Drawn::of(sheet) else { return };
    let Drawn { left, right, top, bottom, .. } = drawn;
    let (width, height) = (sheet.width() as usize, sheet.height() as usize);
    if [left, top, right + 1, bottom + 1] == [0, 0, width, height] {
        return;
    }
    let has_tab = sheet.symbols[0].first() == Some(&b'\t');
    if has_tab || !sheet.split.is_by_character() || drawn.is_framed() || drawn.has_other_floor() {
        sheet.crop(left..right + 1, top..bottom + 1);
    } else if drawn.rows().any(|row| row.len() != width) {
        let left = if drawn.is_wall(left) { left } else { 0 };
        sheet.crop(left..right + 1, 0..height);
    }
}

/// The first and last columns and rows of a sheet in which anything shows.
struct Drawn<'a> {
    sheet: &'a Sheet<'a>,
    left: usize,
    right: usize,
    top: usize,
    bottom: usize,
}

fn is_shown(symbol: &Symbol) -> bool {
    !matches!(symbol, b' ' | b'\t')
}

fn shows(row: &[Symbol], x: usize) -> bool {
    row.get(x).is_some_and(is_shown)
}

impl<'a> Drawn<'a> {
    fn of(sheet: &'a Sheet) -> Option<Self> {
        let rows = || sheet.symbols.iter();
        Some(Self {
            sheet,
            left: rows().filter_map(|row| row.iter().position(is_shown)).min()?,
            right: rows().filter_map(|row| row.iter().rposition(is_shown)).max()?,
            top: rows().position(|row| row.iter().any(is_shown))?,
            bottom: rows().rposition(|row| row.iter().any(is_shown))?,
        })
    }

    /// Those that are not blank.
    fn rows(&self) -> impl Iterator<Item = &[Symbol]> {
        self.sheet.symbols.iter().map(|row| &**row).filter(|row| row.iter().any(is_shown))
    }

    /// Whether a column shows in three quarters of the rows, or in all but one.
    fn is_wall(&self, x: usize) -> bool {
        let gaps = self.rows().filter(|row| !shows(row, x)).count();
        gaps <= 1 || gaps * 4 <= self.rows().count()
    }

    /// Whether three quarters of a row are wall. Tiles may have one blank between them.
    fn is_lid(&self, row: &[Symbol]) -> bool {
        let walls = (self.left..self.right).filter(|&x| shows(row, x) || shows(row, x + 1));
        walls.count() * 4 >= (self.right - self.left) * 3
    }

    fn is_framed(&self) -> bool {
        let Self { sheet, left, right, top, bottom } = *self;
        let lids = [&sheet.symbols[top], &sheet.symbols[bottom]];
        let corners = lids.iter().flat_map(|row| [shows(row, left), shows(row, right)]);
        let has_room = bottom > top + 1 && right > left + 1;
        has_room
            && self.rows().count() == bottom - top + 1
            && corners.filter(|&is_shown| !is_shown).count() <= 1
            && [left, right].into_iter().all(|x| self.is_wall(x))
            && lids.into_iter().all(|row| self.is_lid(row))
    }

    /// Whether it has no blank inside, and a symbol that is usually floor.
    fn has_other_floor(&self) -> bool {
        let is_packed = |row: &[Symbol]| {
            row.get(self.left..=self.right).is_some_and(|inside| inside.iter().all(is_shown))
        };
        let is_floor = |it: &Symbol| is_shown(it) && symbols::wallness(self.sheet.name(*it)) < 0;
        self.rows().all(is_packed) && self.rows().flatten().any(is_floor)
    }
}

/// The sheet without the words and arrows outside its outer wall, if it has any. A mark before a
/// gap stays, with wall round it, so that no route runs round the outside.
pub(super) fn without_labels<'a>(sheet: &Sheet<'a>, census: &[Tally]) -> Option<Sheet<'a>> {
    census.iter().find(|tally| tally.symbol == b' ')?;
    let wall = census.iter().find(|tally| tally.wallness >= 0)?.symbol;
    let extents = || {
        let extent =
            |row: &[Symbol]| Some((memchr::memchr(wall, row)?, memchr::memrchr(wall, row)?));
        (0..).zip(&sheet.symbols).filter_map(move |(y, row)| Some((y, extent(row)?)))
    };
    let (top, bottom) = (extents().next()?.0, extents().last()?.0);
    let (left, right) =
        extents().map(|(_, extent)| extent).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    let (left, right) = (left as u32, right as u32);
    if [left, top, right + 1, bottom + 1] == [0, 0, sheet.width(), sheet.height()]
        || !super::border::is_enclosed([left, top], [right, bottom], |at| sheet.get(at) == wall)
    {
        return None;
    }
    let is_inside = |at: Position| (left..=right).contains(&at.x) && (top..=bottom).contains(&at.y);
    let (mut marks, mut has_labels) = (Vec::new(), false);
    for (y, row) in (0..).zip(&sheet.symbols) {
        for (at, &symbol) in (0..)
            .map(|x| Position::new(x, y))
            .zip(&**row)
            .filter(|&(at, &symbol)| symbol != b' ' && !is_inside(at))
        {
            let name = sheet.name(symbol);
            let is_in_word = [Direction::Left, Direction::Right].iter().any(|&way| {
                !is_inside(at.step(way)) && sheet.get(at.step(way)).is_ascii_alphabetic()
            });
            let is_before_gap = Direction::ALL
                .iter()
                .any(|&way| is_inside(at.step(way)) && sheet.get(at.step(way)) != wall);
            match symbols::is_mark(name) && !is_in_word {
                true if is_before_gap => marks.push(at),
                // An end or floor out there makes it an open field with a room in it.
                true => return None,
                false if symbols::wallness(name) < 0 && !is_in_word && symbol != b'-' => {
                    return None;
                }
                false => has_labels = true,
            }
        }
    }
    if marks.is_empty() && !has_labels {
        return None;
    }
    let span = |part: fn(&Position) -> u32, from: u32, to: u32| {
        marks.iter().map(part).fold(from, u32::min)..=marks.iter().map(part).fold(to, u32::max)
    };
    let columns = span(|at| at.x, left, right);
    let tile =
        |at: Position| if is_inside(at) || marks.contains(&at) { sheet.get(at) } else { wall };
    let row = |y| (y, columns.clone().map(|x| tile(Position::new(x, y))).collect());
    Some(sheet.coarser(span(|at| at.y, top, bottom).map(row).collect(), *columns.start(), 1))
}

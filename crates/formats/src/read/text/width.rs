//! How many characters make one tile.

use std::borrow::Cow;

use super::{
    line::Row,
    sheet::{Sheet, Symbol},
    split::{self, Split},
    symbols::{self, FLOOR},
    weigh::MARGIN,
};
use crate::error::{Error, Result};

/// A sheet with one symbol a tile.
pub(super) struct Width<'a> {
    pub sheet: Sheet<'a>,
    pub characters: u32,
    pub oddness: u32,
}

/// The widths that are tried unasked.
const WIDTHS: [u32; 3] = [4, 3, 2];
/// Enough to outweigh everything that can speak against a wide tile.
const MOST_EVIDENCE: u32 = 3 * MARGIN;
/// A start and the four goals of a contest. More such letters are walls, and must line up.
const MOST_MARKS: usize = 5;
/// For each row that is shorter than the rest, where the other way to count columns has none.
const SHORT_ROW: u32 = 3;

/// The widths that are likely enough to be read.
pub(super) fn readings<'a>(
    sheet: Sheet<'a>,
    rows: &[Row<'a>],
    wanted: Option<u32>,
) -> Result<Vec<Width<'a>>> {
    if wanted == Some(1) || (sheet.split != Split::Characters && wanted.is_none()) {
        return Ok(vec![Width { sheet, characters: 1, oddness: 0 }]);
    }
    if sheet.split != Split::Characters {
        return Err(Error::unreadable("a tile width does not apply: separators part the tiles"));
    }
    let mut widths = Vec::new();
    // What speaks for a wide tile speaks against every narrower one.
    let mut evidence = 0;
    let columns = by_columns(rows).filter(|_| wanted.is_none_or(|width| width == 2));
    let sheets = wanted
        .map_or(WIDTHS.to_vec(), |width| vec![width])
        .into_iter()
        .map(|width| (&sheet, width));
    for (source, characters) in sheets.chain(columns.iter().map(|columns| (columns, 2))) {
        let is_forced = wanted.is_some() && source.split == Split::Characters;
        if let Some(fit) = Fit::of(source, characters, is_forced) {
            let wider = if source.split == Split::Columns { 0 } else { evidence };
            let oddness = if wanted.is_some() { 0 } else { wider + fit.against };
            evidence = evidence.max(fit.evidence);
            widths.push(Width { sheet: fit.sheet, characters, oddness });
        }
    }
    widths.extend(wanted.is_none().then_some(Width { sheet, characters: 1, oddness: evidence }));
    if columns.is_some() {
        for width in &mut widths {
            width.oddness +=
                (width.sheet.short_rows() as u32).saturating_mul(SHORT_ROW).min(MOST_EVIDENCE);
        }
    }
    let least = widths.iter().map(|width| width.oddness).min().unwrap_or(0);
    widths.retain(|width| width.oddness < least + MARGIN);
    Ok(widths)
}

/// The rows by the columns of an East Asian console, if wide and narrow characters mix there and
/// the wide ones line up.
fn by_columns<'a>(rows: &[Row<'a>]) -> Option<Sheet<'a>> {
    let indent = |row: &Row| row.text.len() - row.text.trim_start_matches(' ').len();
    let odd = rows.iter().filter(|row| !row.text.trim().is_empty()).map(indent).min()? % 2;
    let mut seen = [false; 2];
    for row in rows.iter().filter(|row| !row.text.is_ascii()) {
        let mut column = 0;
        for width in Split::Characters.tiles(row.text).map(split::columns) {
            if width > 1 && column % 2 != odd {
                return None;
            }
            (seen[usize::from(width > 1)], column) = (true, column + width);
        }
    }
    let has_narrow = seen[0] || rows.iter().any(|row| row.text.is_ascii());
    let mut sheet = Sheet::new(rows, Split::Columns).ok().filter(|_| seen[1] && has_narrow)?;
    super::margin::drop_indent(&mut sheet);
    Some(sheet)
}

/// A sheet whose symbols all fall into tiles of one width.
struct Fit<'a> {
    pub sheet: Sheet<'a>,
    /// The points by which chance is unlikely to have done that.
    evidence: u32,
    against: u32,
}

/// One way in which a tile is spelled.
struct Spelling {
    text: Vec<Symbol>,
    symbol: Symbol,
    is_mark: bool,
    is_uniform: bool,
}

impl<'a> Fit<'a> {
    pub fn of(source: &Sheet<'a>, width: u32, is_forced: bool) -> Option<Self> {
        if source.width() <= 2 * width && !is_forced {
            return None;
        }
        let (mut named, mut spellings, mut rows) =
            (source.coarser(Vec::new(), 0, 1), Vec::<Spelling>::new(), Vec::new());
        let (mut text, mut marks) = (Vec::new(), 0);
        for (y, row) in (0..).zip(&source.symbols) {
            let mut tiles = Vec::with_capacity(row.len() / width as usize + 1);
            for chunk in row.chunks(width as usize) {
                chunk.clone_into(&mut text);
                text.resize(width as usize, b' ');
                let known = spellings.iter().position(|known| known.text == text);
                if known.is_none() {
                    let new = Spelling::new(&mut named, &text, is_forced)?;
                    if spellings.len() > 255
                        || (!is_forced && spellings.iter().any(|old| new.clashes(old, source)))
                    {
                        return None;
                    }
                    spellings.push(new);
                }
                let index = known.unwrap_or(spellings.len() - 1);
                marks += usize::from(spellings[index].is_mark);
                if marks > MOST_MARKS && !is_forced {
                    return None;
                }
                tiles.push(index as u8);
            }
            rows.push((y, tiles));
        }
        let (evidence, against) = weigh(source, &spellings, &rows, width as usize);
        for tile in rows.iter_mut().flat_map(|(_, tiles)| tiles) {
            *tile = spellings[usize::from(*tile)].symbol;
        }
        let sheet = source.coarser(rows, 0, width).with_names_of(named);
        (is_forced || evidence > 0).then_some(Self { sheet, evidence, against })
    }
}

impl Spelling {
    /// A tile is one symbol, with or without blanks; a mark on floor; or a pair such as `[]`.
    fn new(sheet: &mut Sheet, text: &[Symbol], is_forced: bool) -> Option<Self> {
        let mut shown: Vec<_> = text.iter().copied().filter(|&symbol| symbol != b' ').collect();
        let wallness = |symbol: Symbol| symbols::wallness(sheet.name(symbol));
        let is_mark = |symbol: Symbol| symbols::is_mark(sheet.name(symbol));
        shown.sort_by_key(|&symbol| (!is_mark(symbol), -wallness(symbol), symbol));
        shown.dedup();
        let is_pair = shown.len() > 1
            && !text.contains(&b' ')
            && shown.iter().all(|&symbol| symbol.is_ascii_punctuation() && wallness(symbol) == 0);
        let first = shown.first().copied().unwrap_or(b' ');
        let is_on_floor = |&floor: &Symbol| {
            wallness(first) == 0 && (wallness(floor) < 0 || (is_mark(first) && !floor.is_ascii()))
        };
        let is_mark = is_mark(first) || (shown.len() == 2 && !is_pair);
        let symbol = match *shown {
            _ if is_pair => {
                sheet.symbol(Cow::Owned(String::from_utf8_lossy(text).trim().into()))?
            }
            [] => first,
            // One symbol fills its tile, or stands once in it.
            [_] if [1, text.len()].contains(&text.iter().filter(|&&it| it == first).count()) => {
                first
            }
            [_, floor] if is_on_floor(&floor) => first,
            _ => is_forced.then_some(first)?,
        };
        Some(Self {
            text: text.to_vec(),
            symbol,
            is_mark,
            is_uniform: text.iter().all(|&other| other == text[0]),
        })
    }

    /// Marks and floor may be spelled in many ways, and anything else in only one.
    fn clashes(&self, other: &Self, sheet: &Sheet) -> bool {
        let is_shared = |symbol: &Symbol| {
            other.text.contains(symbol) && symbols::wallness(sheet.name(*symbol)) > FLOOR
        };
        let is_same_mark = self.symbol == other.symbol
            && !symbols::is_one_of(symbols::REPEATED_GOALS, sheet.name(self.symbol));
        (is_same_mark && self.is_mark)
            || (!self.is_mark && !other.is_mark && self.text.iter().any(is_shared))
    }
}

/// The points for and against a width. `rows` index `spellings`.
fn weigh(
    sheet: &Sheet,
    spellings: &[Spelling],
    rows: &[(u32, Vec<u8>)],
    width: usize,
) -> (u32, u32) {
    /// The top left of a large sheet says enough.
    const ENOUGH: usize = 64;
    let rows: Vec<Vec<_>> = rows
        .iter()
        .take(ENOUGH)
        .map(|(_, tiles)| {
            tiles.iter().take(ENOUGH).map(|&tile| &spellings[usize::from(tile)]).collect()
        })
        .collect();
    let plain = |x: usize, y: usize| {
        rows.get(y)?.get(x).filter(|tile| !tile.is_mark).map(|tile| tile.symbol)
    };
    let is_edge =
        |x: usize, y: usize| x > 0 && plain(x - 1, y).zip(plain(x, y)).is_some_and(|(a, b)| a != b);
    let places =
        || rows.iter().enumerate().flat_map(|(y, row)| (0..row.len()).map(move |x| (x, y)));
    let differs = |x, y, dx, dy| plain(x, y).zip(plain(x + dx, y + dy)).is_none_or(|(a, b)| a != b);

    // By chance, each symbol with a blank beside it and each new edge lines up half the time.
    let spaced = places().filter(|&(x, y)| !rows[y][x].is_mark && !rows[y][x].is_uniform).count();
    let edges = places().filter(|&(x, y)| is_edge(x, y) && !is_edge(x, y.wrapping_sub(1))).count();
    let is_enlarged =
        places().all(|(x, y)| plain(x, y).zip(plain(x, y - y % width)).is_none_or(|(a, b)| a == b));
    let marks: Vec<_> = spellings.iter().filter(|tile| tile.is_mark).collect();
    let has_wide_marks =
        marks.iter().any(|mark| mark.is_uniform) && sheet.split == Split::Characters;
    let is_blank_floor = places().any(|(x, y)| plain(x, y) == Some(b' '));
    let has_blank_marks = !is_blank_floor && marks.iter().any(|mark| mark.text.contains(&b' '));
    let lined_up = if spaced > 0 {
        spaced
    } else if is_enlarged {
        0
    } else {
        edges
    };
    if lined_up == 0 && !has_wide_marks && !has_blank_marks {
        return (0, 0);
    }
    let first = plain(0, 0).filter(|&symbol| symbols::wallness(sheet.name(symbol)) > FLOOR);
    let has_border = rows.len() > 2
        && (0..rows.len()).filter(|&y| plain(0, y) == first && first.is_some()).count() + 2
            >= rows.len().max(4)
        && (0..rows[0].len()).filter(|&x| plain(x, 0) != first).count() * 3 <= rows[0].len();
    let is_thin = has_border
        && places().all(|(x, y)| differs(x, y, 1, 0) || differs(x, y, 0, 1) || differs(x, y, 1, 1));
    let offset = |mark: &&Spelling| mark.text.iter().position(|&symbol| symbol == mark.symbol);
    let are_aligned = marks.iter().all(|mark| offset(mark) == offset(&marks[0]));

    const THIN_CORRIDORS: u32 = 2;
    const MARK_ON_FLOOR: u32 = 2;
    const OPEN_BLANK_FIELD: u32 = 4;
    let evidence = lined_up as u32
        + if are_aligned { marks.len() as u32 } else { 0 }
        + if is_thin { THIN_CORRIDORS } else { 0 }
        + if has_wide_marks || has_blank_marks { 2 * MARGIN } else { 0 };
    let has_marks_on_floor =
        marks.iter().any(|mark| !mark.is_uniform && !mark.text.contains(&b' '));
    let against = 1
        + if has_marks_on_floor { MARK_ON_FLOOR } else { 0 }
        + match (has_border, is_blank_floor || spaced > 0) {
            (true, _) => 0,
            (false, true) => OPEN_BLANK_FIELD,
            (false, false) => MARGIN + 1,
        };
    (evidence.min(MOST_EVIDENCE), against)
}

/// Line art from an East Asian console, where a stroke is as wide as two spaces, with one symbol
/// for each such pair of columns.
pub(super) fn of_line_art<'a>(rows: &[Row<'a>], plain: &Sheet) -> Option<Sheet<'a>> {
    let columns = by_columns(rows).filter(|columns| columns.short_rows() < plain.short_rows())?;
    Some(Fit::of(&columns, 2, true)?.sheet)
}

//! How many characters make one tile.

use std::borrow::Cow;

use super::{
    alignment::{Alignment, MOST_EVIDENCE},
    line::Row,
    memo::Memo,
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
    if wanted.is_some_and(|width| width == 0 || width > 2 * sheet.width()) {
        return Err(Error::unreadable("no tile of that width fits the rows"));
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
/// the wide ones line up, and the rows are not even as they are.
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
    let are_even =
        rows.windows(2).all(|two| two[0].text.chars().count() == two[1].text.chars().count());
    if are_even && sheet.short_rows() > 0 {
        return None;
    }
    super::margin::drop_indent(&mut sheet);
    Some(sheet)
}

/// A sheet whose symbols all fall into tiles of one width.
struct Fit<'a> {
    sheet: Sheet<'a>,
    /// The points by which chance is unlikely to have done that.
    evidence: u32,
    against: u32,
}

/// One way in which a tile is spelled.
pub(super) struct Spelling {
    pub text: Vec<Symbol>,
    pub symbol: Symbol,
    pub is_mark: bool,
    pub is_uniform: bool,
}

impl<'a> Fit<'a> {
    fn of(source: &Sheet<'a>, width: u32, is_forced: bool) -> Option<Self> {
        if !is_forced && !may_divide(source, width) {
            return None;
        }
        let (mut named, mut spellings) = (source.coarser(Vec::new(), 0, 1), Vec::<Spelling>::new());
        let mut learn = |chunk: &[Symbol], spellings: &mut Vec<Spelling>| {
            let mut text = chunk.to_vec();
            text.resize(width as usize, b' ');
            if let Some(index) = spellings.iter().position(|known| known.text == text) {
                return u8::try_from(index).ok();
            }
            let new = Spelling::new(&mut named, &text, is_forced)?;
            if !is_forced && spellings.iter().any(|old| new.clashes(old, source)) {
                return None;
            }
            spellings.push(new);
            u8::try_from(spellings.len() - 1).ok()
        };
        let (mut known, mut rows, mut marks) = (Memo::new(), Vec::new(), 0);
        for (y, row) in (0..).zip(&source.symbols) {
            let mut tiles = vec![0; row.len().div_ceil(width as usize)];
            for (tile, chunk) in tiles.iter_mut().zip(row.chunks(width as usize)) {
                *tile = known.get(chunk, || learn(chunk, &mut spellings).ok_or(())).ok()?;
                marks += usize::from(spellings[usize::from(*tile)].is_mark);
            }
            if marks > MOST_MARKS && !is_forced {
                return None;
            }
            rows.push((y, tiles));
        }
        let alignment = Alignment::new(source, &spellings, &rows, width as usize);
        let (evidence, against) = (alignment.evidence(), alignment.against());
        for tile in rows.iter_mut().flat_map(|(_, tiles)| tiles) {
            *tile = spellings[usize::from(*tile)].symbol;
        }
        let sheet = source.coarser(rows, 0, width).with_names_of(named);
        (is_forced || evidence > 0).then_some(Self { sheet, evidence, against })
    }
}

/// Whether a sheet has room for three tiles. Only a drawing with blanks can have lost part of the last.
fn may_divide(sheet: &Sheet, width: u32) -> bool {
    sheet.width() > 2 * width
        && (sheet.width().is_multiple_of(width) || sheet.places(b' ').next().is_some())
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

/// Line art from an East Asian console, where a stroke is as wide as two spaces, with one symbol
/// for each such pair of columns.
pub(super) fn of_line_art<'a>(rows: &[Row<'a>], plain: &Sheet) -> Option<Sheet<'a>> {
    let columns = by_columns(rows).filter(|columns| columns.short_rows() < plain.short_rows())?;
    Some(Fit::of(&columns, 2, true)?.sheet)
}

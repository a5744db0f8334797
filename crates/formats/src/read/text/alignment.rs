//! Weighs whether symbols fall into wide tiles by design or by chance.

use super::{
    sheet::{Sheet, Symbol},
    split::Split,
    symbols::{self, FLOOR},
    weigh::{MARGIN, points},
    width::Spelling,
};

/// Enough to outweigh everything that can speak against a wide tile.
pub(super) const MOST_EVIDENCE: u32 = 3 * MARGIN;
/// For a mark that is doubled, or padded with a blank that is no floor. Chance does neither.
const WIDE_MARK: u32 = 2 * MARGIN;
/// For corridors and walls that become one tile thick, as in most mazes.
const THIN_CORRIDORS: u32 = 2;
/// For a border round blanks. That is how a program prints a maze so that its tiles look square.
const BLANK_ROOM: u32 = 4;

/// Against any wide tile, since narrow ones are commoner.
const WIDE: u32 = 1;
/// Against a mark that shares its tile with a floor symbol, as in `S.`.
const MARK_ON_FLOOR: u32 = 2;
/// Against doubling a field that has no border, where blanks are floor.
const OPEN_BLANK_FIELD: u32 = 4;
/// The same where its floor shows, so that nothing is gained by doubling it.
const OPEN_FIELD: u32 = MARGIN + 1;
/// Against blanks between the tiles of such a field: lone obstacles often stand in even columns.
const SPACED_FIELD: u32 = MARGIN + 4;

/// The top left of a sheet in wide tiles.
pub(super) struct Alignment<'a> {
    sheet: &'a Sheet<'a>,
    rows: Vec<Vec<&'a Spelling>>,
    marks: Vec<&'a Spelling>,
    width: usize,
}

impl<'a> Alignment<'a> {
    /// `rows` index `spellings`.
    pub fn new(
        sheet: &'a Sheet,
        spellings: &'a [Spelling],
        rows: &[(u32, Vec<u8>)],
        width: usize,
    ) -> Self {
        /// So many columns and rows of a large sheet say enough.
        const ENOUGH: usize = 64;
        let spelled = |(_, tiles): &(u32, Vec<u8>)| {
            tiles.iter().take(ENOUGH).map(|&tile| &spellings[usize::from(tile)]).collect()
        };
        let marks = spellings.iter().filter(|tile| tile.is_mark).collect();
        Self { sheet, rows: rows.iter().take(ENOUGH).map(spelled).collect(), marks, width }
    }

    /// The points by which chance is unlikely to have lined the symbols up. Each symbol with a
    /// blank beside it, each new edge and each mark does so half the time.
    pub fn evidence(&self) -> u32 {
        let lined_up = match self.spaced_tiles() {
            0 if self.sheet.split == Split::Characters && self.is_enlarged() => 0,
            0 => self.new_edges(),
            spaced => spaced,
        };
        if lined_up == 0 && !self.has_wide_mark() {
            return 0;
        }
        let evidence = (lined_up + self.aligned_marks()) as u32
            + points(self.has_border() && self.is_thin(), THIN_CORRIDORS)
            + points(self.has_border() && self.has_blank_floor(), BLANK_ROOM)
            + points(self.has_wide_mark(), WIDE_MARK);
        evidence.min(MOST_EVIDENCE)
    }

    pub fn against(&self) -> u32 {
        let is_on_floor = |mark: &&Spelling| !mark.is_uniform && !mark.text.contains(&b' ');
        let field = match (self.has_blank_floor(), self.spaced_tiles() > 0) {
            (true, true) => SPACED_FIELD,
            (true, false) | (false, true) => OPEN_BLANK_FIELD,
            (false, false) => OPEN_FIELD,
        };
        WIDE + points(self.marks.iter().any(is_on_floor), MARK_ON_FLOOR)
            + points(!self.has_border(), field)
    }

    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rows.iter().enumerate().flat_map(|(y, row)| (0..row.len()).map(move |x| (x, y)))
    }

    /// The symbol of a tile that is no mark.
    fn plain(&self, (x, y): (usize, usize)) -> Option<Symbol> {
        self.rows.get(y)?.get(x).filter(|tile| !tile.is_mark).map(|tile| tile.symbol)
    }

    /// `None` if either is a mark, or outside.
    fn are_equal(&self, one: (usize, usize), other: (usize, usize)) -> Option<bool> {
        Some(self.plain(one)? == self.plain(other)?)
    }

    fn spaced_tiles(&self) -> usize {
        self.rows.iter().flatten().filter(|tile| !tile.is_mark && !tile.is_uniform).count()
    }

    /// The edges between wall and floor that do not go on from the row above.
    fn new_edges(&self) -> usize {
        let is_edge = |x: usize, y| self.are_equal((x.wrapping_sub(1), y), (x, y)) == Some(false);
        self.places().filter(|&(x, y)| is_edge(x, y) && !is_edge(x, y.wrapping_sub(1))).count()
    }

    /// Whether rows repeat as the columns do, so that the drawing is only thick.
    fn is_enlarged(&self) -> bool {
        self.places().all(|(x, y)| self.are_equal((x, y), (x, y - y % self.width)) != Some(false))
    }

    /// Whether no four equal tiles form a square.
    fn is_thin(&self) -> bool {
        !self.places().any(|(x, y)| {
            let others = [(x + 1, y), (x, y + 1), (x + 1, y + 1)];
            others.into_iter().all(|other| self.are_equal((x, y), other) == Some(true))
        })
    }

    /// Whether one wall runs down the left, but for two gaps, and along two thirds of the top.
    fn has_border(&self) -> bool {
        let is_wall = |symbol: &Symbol| symbols::wallness(self.sheet.name(*symbol)) > FLOOR;
        let Some(wall) = self.plain((0, 0)).filter(is_wall) else { return false };
        let (width, height) = (self.rows[0].len(), self.rows.len());
        let left = (0..height).filter(|&y| self.plain((0, y)) == Some(wall)).count();
        let top = (0..width).filter(|&x| self.plain((x, 0)) == Some(wall)).count();
        height > 2 && left >= (height - 2).max(2) && top * 3 >= width * 2
    }

    fn has_blank_floor(&self) -> bool {
        self.places().any(|at| self.plain(at) == Some(b' '))
    }

    fn has_wide_mark(&self) -> bool {
        self.marks.iter().any(|mark| {
            (mark.is_uniform && self.sheet.split == Split::Characters)
                || (mark.text.contains(&b' ') && !self.has_blank_floor())
        })
    }

    /// The number of marks, if all stand at the same place in their tiles.
    fn aligned_marks(&self) -> usize {
        let offset = |mark: &Spelling| mark.text.iter().position(|&symbol| symbol == mark.symbol);
        let are_aligned = self.marks.windows(2).all(|two| offset(two[0]) == offset(two[1]));
        if are_aligned { self.marks.len() } else { 0 }
    }
}

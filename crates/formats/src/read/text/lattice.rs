//! Finds the lattice on which the strokes of line art lie.

use wallhug_core::Position;

use super::{
    sheet::{Sheet, Symbol},
    strokes::Strokes,
    symbols::{self, ACROSS, UPRIGHT},
};
use crate::read::gcd;

/// The pitch of `+---+`, at which a cell looks square.
const USUAL_COLUMNS: u32 = 4;
const USUAL_ROWS: u32 = 2;

/// Where the wall lines lie along one axis.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub first: u32,
    pub pitch: u32,
    pub cells: u32,
}

impl Axis {
    fn through(lines: &[u32]) -> Option<Self> {
        let (&first, &last) = (lines.first()?, lines.last()?);
        let pitch = lines.iter().fold(0, |pitch, line| gcd(pitch, line - first));
        Some(Self { first, pitch, cells: (last - first).checked_div(pitch)? })
    }

    pub fn line(self, index: u32) -> u32 {
        self.first + index * self.pitch
    }

    pub fn holds(self, place: u32) -> bool {
        (self.first..=self.line(self.cells)).contains(&place)
    }

    /// Whether a line lies at a place that the axis holds.
    pub fn is_line(self, place: u32) -> bool {
        (place - self.first).is_multiple_of(self.pitch)
    }

    /// The cell at a place, or the nearest one.
    pub fn cell(self, place: u32) -> u32 {
        (place.saturating_sub(self.first + 1) / self.pitch).min(self.cells - 1)
    }

    fn with_pitch(self, pitch: u32) -> Self {
        Self { pitch, cells: self.cells * self.pitch / pitch, ..self }
    }
}

#[derive(Clone)]
pub(super) struct Lattice<'a> {
    pub sheet: &'a Sheet<'a>,
    pub arms: [u8; 256],
    pub columns: Axis,
    pub rows: Axis,
    /// An underscore is the floor of its own line of text, so no line is kept for walls alone.
    pub is_underscored: bool,
}

impl<'a> Lattice<'a> {
    /// `None` if the strokes lie on no lattice.
    pub fn find(sheet: &'a Sheet<'a>) -> Option<Self> {
        let arms = sheet.arms();
        // Every stroke but one that runs straight through shows where a line of the lattice lies.
        let [is_on_column, is_on_row] =
            [ACROSS, UPRIGHT].map(|through| arms.map(|arms| arms != 0 && arms != through));
        let is_stroke = |symbol: &Symbol| arms[usize::from(*symbol)] != 0 || *symbol == b'+';
        let top = sheet.symbols.iter().position(|row| row.iter().any(is_stroke))?;
        let first = *sheet.symbols[top].iter().find(|symbol| !symbol.is_ascii_whitespace())?;
        let is_underscored = sheet.symbols[top].contains(&b'_');
        let post = Some(first).filter(|&first| arms[usize::from(first)] == 0 && !is_underscored);

        let mut is_line = Vec::from_iter(sheet.symbols[top].iter().map(|&it| Some(it) == post));
        is_line.resize(sheet.width() as usize, false);
        for row in &sheet.symbols {
            for (is_line, &symbol) in is_line.iter_mut().zip(&**row) {
                *is_line |= is_on_column[usize::from(symbol)];
            }
        }
        let columns =
            Axis::through(&Vec::from_iter((0..sheet.width()).filter(|&x| is_line[x as usize])))?;
        let is_line = |&y: &u32| {
            let inside =
                sheet.symbols[y as usize].get(columns.first as usize..).unwrap_or_default();
            Some(sheet.get((columns.first, y).into())) == post
                || inside
                    .iter()
                    .take((columns.cells * columns.pitch) as usize + 1)
                    .fold(false, |any, &symbol| any | is_on_row[usize::from(symbol)])
        };
        let mut rows = Axis::through(&Vec::from_iter((0..sheet.height()).filter(is_line)))?;
        let is_boxed = first >= 128 && post.is_none();
        if !is_boxed && (columns.pitch == 1 || (rows.pitch == 1 && !is_underscored)) {
            return None;
        }
        // Underscores with a bar on every line have a cell a line, whatever floors are missing.
        if is_underscored && columns.pitch == 2 {
            rows = rows.with_pitch(1);
        }
        let mut lattice = Self { sheet, arms, columns, rows, is_underscored };
        let has_posts = |axis: Axis| post.is_some() && axis.cells > 1;
        if !has_posts(columns) {
            lattice.refine(true, USUAL_COLUMNS, |lattice| &mut lattice.columns);
        }
        if !has_posts(rows) && !is_underscored {
            lattice.refine(false, USUAL_ROWS, |lattice| &mut lattice.rows);
        }
        if is_boxed {
            lattice.refine_by_marks();
        }
        Some(lattice)
    }

    /// Without posts, a wall that ends between two lines shows that there are more lines. The pitch
    /// is then the usual one, or else the coarsest, at which every wall along the axis is whole.
    fn refine(&mut self, is_across: bool, usual: u32, axis: impl Fn(&mut Self) -> &mut Axis) {
        let coarsest = *axis(self);
        let mut pitches: Vec<_> =
            (2..=coarsest.pitch).rev().filter(|&it| coarsest.pitch.is_multiple_of(it)).collect();
        pitches.sort_by_key(|&pitch| pitch != coarsest.pitch && pitch != usual);
        // A pitch without a divisor leaves no choice, and needs no look at the walls.
        if pitches.len() < 2 {
            return;
        }
        for pitch in pitches {
            *axis(self) = coarsest.with_pitch(pitch);
            if Strokes::new(self, is_across).are_whole() {
                return;
            }
        }
        *axis(self) = coarsest;
    }

    /// Box-drawing characters show no post along a straight wall, so a corridor has too few lines.
    /// Marks in the middle of cells of the usual size give the pitch then.
    fn refine_by_marks(&mut self) {
        let (columns, rows) = (self.columns, self.rows);
        let axes = [(columns, USUAL_COLUMNS), (rows, USUAL_ROWS)];
        if axes.iter().any(|(axis, usual)| axis.pitch % usual != 0)
            || axes.iter().all(|&(axis, usual)| axis.pitch == usual)
        {
            return;
        }
        let is_central = |at: Position| {
            let mut places = axes.iter().zip([at.x, at.y]);
            places.all(|((axis, usual), place)| place.wrapping_sub(axis.first) % usual == usual / 2)
        };
        let census = self.sheet.census();
        let marks = census.iter().filter(|tally| symbols::is_mark(tally.name));
        let mut places = marks.flat_map(|tally| self.sheet.places(tally.symbol)).peekable();
        if places.peek().is_some() && places.all(is_central) {
            (self.columns, self.rows) = axes.map(|(axis, usual)| axis.with_pitch(usual)).into();
        }
    }

    #[inline]
    pub fn arms(&self, at: Position) -> u8 {
        self.arms[usize::from(self.sheet.get(at))]
    }
}

//! Says of each line whether it is a row of a drawing, by comparing it with its neighbours.

use std::ops::Range;

use super::{
    figures::are_figures,
    fillers::{self, Fillers},
    line::{Line, head, is_blank_row, length, sample},
    notes,
    remarks::{row_before_remark, row_beside_quote, without_remark},
    split::Split,
    words::Context,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind<'a> {
    /// A row, without any remark or code that shares its line.
    Row(&'a str),
    Blank,
    /// Spaces or a rule as long as the rows: a row inside a maze, and nothing between two.
    MaybeRow,
    /// A title, a comment, a rule or a caption.
    Words,
    /// A size, a count or positions.
    Figures,
}

pub(super) struct Lines<'a, 'b> {
    lines: &'b [Line<'a>],
    fillers: Fillers,
    pub split: Split,
    /// The most tiles in one of the first rows of a table.
    widest: usize,
}

impl<'a, 'b> Lines<'a, 'b> {
    pub fn new(lines: &'b [Line<'a>], wall: Option<&str>) -> Self {
        /// Room for a title, a size and positions before the first row.
        const FIRST_LINES: usize = 16;
        let fillers = Fillers::of(lines);
        let is_table = |text| {
            let splits = [Split::Separator(','), Split::Spaces];
            splits.iter().any(|split| split.count_tiles(head(text)).is_some())
        };
        let texts: Vec<_> = sample(lines)
            .map(|line| line.text)
            .filter(|text| fillers::rule(text).is_none())
            .filter(|text| !fillers.are_words(text) || is_table(text))
            .map(|text| without_remark(text, fillers))
            .collect();
        let split = Split::detect(&texts, wall);
        let counts = lines.iter().take(FIRST_LINES).map(|line| split.count_tiles(head(line.text)));
        Self { lines, fillers, split, widest: counts.flatten().max().unwrap_or(0) }
    }

    pub fn kinds(&self) -> Vec<LineKind<'a>> {
        let mut kinds: Vec<LineKind> = Vec::with_capacity(self.lines.len());
        for (index, &Line { text, .. }) in self.lines.iter().enumerate() {
            kinds.push(match kinds.last() {
                _ if self.is_blank(text) => LineKind::Blank,
                Some(LineKind::Row(above)) if self.continues(above, index) => LineKind::Row(text),
                _ => self.kind(index),
            });
        }
        let mut first = 0;
        while first < kinds.len() {
            let blanks = kinds[first..].iter().take_while(|&&kind| kind == LineKind::Blank).count();
            if blanks > 0 {
                self.find_blank_rows(&mut kinds, first..first + blanks);
            }
            first += blanks + 1;
        }
        kinds
    }

    /// Whether a line is so like the row above that it needs no closer look, as most rows are.
    fn continues(&self, above: &str, index: usize) -> bool {
        /// Between two lines of its own length, a longer line than this is no size or caption.
        const SHORT: usize = 16;
        let text = self.lines[index].text;
        let is_like = |other: &str| {
            other.chars().next() == text.chars().next()
                && (other.len() == text.len()
                    || (!text.is_ascii() && length(other) == length(text)))
        };
        let is_within = text.trim_end().len() > SHORT.max(text.len() / 2)
            && self.lines.get(index + 1).is_some_and(|below| is_like(below.text));
        is_like(above) && (is_within || !text.contains(char::is_alphanumeric))
    }

    /// Among some blank lines, finds those that are as long as the rows beside them. At the top or
    /// the bottom of a drawing they are its floor or its margin, and between two they may be either.
    fn find_blank_rows(&self, kinds: &mut [LineKind<'a>], blanks: Range<usize>) {
        let row = |index: usize| match kinds.get(index) {
            Some(&LineKind::Row(text)) => Some(text),
            _ => None,
        };
        let [above, below] = [row(blanks.start.wrapping_sub(1)), row(blanks.end)];
        let columns = |row: &str| Split::Columns.tiles(row).count();
        let fits = |index: usize, row: Option<&str>| {
            let width = self.lines[index].text.chars().count();
            width > 0
                && row.is_some_and(|row| width == row.chars().count() || width == columns(row))
        };
        let under = blanks.clone().take_while(|&index| fits(index, above)).count();
        let over = blanks.clone().rev().take_while(|&index| fits(index, below)).count();
        let is_between = above.is_some() && below.is_some() && under.max(over) == blanks.len();
        for index in blanks
            .clone()
            .filter(|&index| index < blanks.start + under || index + over >= blanks.end)
        {
            kinds[index] = match is_between {
                true => LineKind::MaybeRow,
                false if self.split == Split::Characters => LineKind::Row(self.lines[index].text),
                false => LineKind::Blank,
            };
        }
    }

    fn is_blank(&self, text: &str) -> bool {
        match self.split {
            Split::Separator(_) => is_blank_row(text),
            _ => text.chars().all(|c| c.is_whitespace() || c == '\x1a'),
        }
    }

    /// The lines above and below, without their remarks; empty where they are blank.
    fn neighbors(&self, index: usize) -> [&'a str; 2] {
        [index.wrapping_sub(1), index + 1].map(|other| {
            let text = self.lines.get(other).map(|line| line.text);
            without_remark(
                text.filter(|text| !self.is_blank(text)).unwrap_or_default(),
                self.fillers,
            )
        })
    }

    fn kind(&self, index: usize) -> LineKind<'a> {
        let (fillers, split, whole) = (self.fillers, self.split, self.lines[index].text);
        let is_by_character = split == Split::Characters;
        if is_by_character && self.is_padded_row(index) {
            return LineKind::Row(whole);
        }
        let near = self.neighbors(index);
        let quoted = is_by_character.then(|| row_beside_quote(whole, near, fillers)).flatten();
        let text = quoted.or_else(|| row_before_remark(whole, near, fillers)).unwrap_or(whole);
        let line = Context { text, near, fillers, is_alone: self.lines.len() <= 2 };
        let is_row = || if is_by_character { line.is_drawn() } else { line.is_in_table(split) };
        if are_figures(line, split, self.widest) {
            LineKind::Figures
        } else if is_row() {
            LineKind::Row(text)
        } else if fillers::rule(text).is_some() && near.map(length) == [length(text); 2] {
            LineKind::MaybeRow
        } else {
            LineKind::Words
        }
    }

    /// Whether blanks fill a line up to the length of a neighbour, as they do where they are floor.
    fn is_padded_row(&self, index: usize) -> bool {
        let text = self.lines[index].text;
        let is_as_long =
            |at| self.lines.get(at).is_some_and(|it: &Line| it.text.len() == text.len());
        (text.starts_with(' ') || text.ends_with(' '))
            && [index.wrapping_sub(1), index + 1].into_iter().any(is_as_long)
            && !self.fillers.are_words(text)
            && (notes::figures(text).is_none() || self.fillers.count(text) > 0)
    }
}

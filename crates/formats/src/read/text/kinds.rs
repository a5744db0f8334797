//! Says of each line whether it is a row of a drawing, by comparing it with its neighbours.

use std::ops::Range;

use super::{
    fillers::{self, Fillers},
    line::{Line, head, length},
    notes,
    split::{self, Split},
    symbols,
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
}

impl<'a, 'b> Lines<'a, 'b> {
    pub fn new(lines: &'b [Line<'a>], wall: Option<&str>) -> Self {
        let fillers = Fillers::of(lines);
        let is_table = |text| {
            [Split::Separator(','), Split::Spaces]
                .iter()
                .any(|split| split.count_tiles(head(text)).is_some())
        };
        let texts = super::line::sample(lines).map(|line| line.text);
        let texts = texts.filter(|text| fillers::rule(text).is_none());
        let texts: Vec<_> =
            texts.filter(|text| !fillers.are_words(text) || is_table(text)).collect();
        let texts: Vec<_> = texts.into_iter().map(|text| without_remark(text, fillers)).collect();
        Self { lines, fillers, split: Split::detect(&texts, wall) }
    }

    pub fn kinds(&self) -> Vec<LineKind<'a>> {
        /// Between two lines of the same length, a longer line than this is no size or caption.
        const SHORT: usize = 16;
        let mut kinds: Vec<LineKind> = Vec::with_capacity(self.lines.len());
        for (index, &Line { text, .. }) in self.lines.iter().enumerate() {
            let is_like = |other: &str| {
                other.len() == text.len() && other.as_bytes().first() == text.as_bytes().first()
            };
            let is_within = matches!(kinds.last(), Some(LineKind::Row(above)) if is_like(above))
                && self.lines.get(index + 1).is_some_and(|below| is_like(below.text))
                && text.trim_end().len() > SHORT.max(text.len() / 2);
            kinds.push(match () {
                () if self.is_blank(text) => LineKind::Blank,
                () if is_within => LineKind::Row(text),
                () => self.kind(index),
            });
        }
        let mut first = 0;
        while first < kinds.len() {
            let end =
                first + kinds[first..].iter().take_while(|&&kind| kind == LineKind::Blank).count();
            self.find_blank_rows(&mut kinds, first..end);
            first = end + 1;
        }
        kinds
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
            Split::Separator(_) => Line { number: 0, text }.is_blank(),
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
        let (text, near) = (self.lines[index].text, self.neighbors(index));
        let is_as_long =
            |other: usize| self.lines.get(other).is_some_and(|it| it.text.len() == text.len());
        let is_padded = text.starts_with(' ') || text.ends_with(' ');
        if is_padded
            && self.split == Split::Characters
            && [index.wrapping_sub(1), index + 1].into_iter().any(is_as_long)
            && !self.fillers.are_words(text)
            && notes::figures(text).is_none_or(|_| self.fillers.count(text) > 0)
        {
            return LineKind::Row(text);
        }
        let text = self.row_in(text, near);
        let is_kept = match self.split {
            Split::Characters => self.is_drawn(text, near),
            _ => self.is_in_table(text, near),
        };
        match () {
            () if self.are_figures(text, near) => LineKind::Figures,
            () if is_kept => LineKind::Row(text),
            () if fillers::rule(text).is_some() && near.map(length) == [length(text); 2] => {
                LineKind::MaybeRow
            }
            () => LineKind::Words,
        }
    }

    /// The part of a line that is as long as the rows beside it, if the rest is a remark or the
    /// quote that opens or closes a long string.
    fn row_in(&self, text: &'a str, near: [&str; 2]) -> &'a str {
        const QUOTES: [char; 3] = ['"', '\'', '`'];
        let fits = |part: &&str| {
            let is_alike =
                |other| length(part) * 2 > length(other) && length(other) * 2 > length(part);
            self.fillers.count(part) >= 2 && near.into_iter().any(is_alike)
        };
        let quoted = [
            text.rsplit_once(QUOTES).map(|parts| parts.1),
            text.split_once(QUOTES).map(|parts| parts.0),
        ];
        let quoted =
            quoted.into_iter().flatten().filter(|part| near.map(length).contains(&length(part)));
        let parts = quoted.filter(|_| self.split == Split::Characters);
        parts.chain([without_remark(text, self.fillers)]).find(fits).unwrap_or(text)
    }

    /// Whether a line is a row of a table, if only with a slip in it.
    fn is_in_table(&self, text: &str, near: [&str; 2]) -> bool {
        let fields = || self.split.tiles(head(text));
        let is_even =
            near.iter().any(|other| self.split.count_tiles(head(other)) == Some(fields().count()));
        if !is_even
            && is_comment(text)
            && !text.trim_start().starts_with(|c| self.fillers.has(c))
            && self.split != Split::Separator(';')
        {
            return false;
        }
        let filled = || fields().filter(|field| !field.is_empty());
        let is_mostly_tiles =
            filled().filter(|field| split::is_tile(field)).count() * 4 >= filled().count() * 3;
        self.split.count_tiles(head(text)).is_some() || (is_even && is_mostly_tiles)
    }

    /// Whether a line of characters belongs to a drawing.
    fn is_drawn(&self, text: &str, near: [&str; 2]) -> bool {
        let (width, fillers) = (length(text), self.fillers);
        let matching = near.into_iter().filter(|other| length(other) == width);
        let is_even = matching.clone().next().is_some();
        let symbols = || head(text).chars().filter(|symbol| !symbol.is_whitespace());
        if text.starts_with("```") {
            return false;
        }
        if let Some(symbol) = fillers::rule(text) {
            let is_side = |other: &str| {
                length(other).abs_diff(width) <= 2
                    && other.contains(|c| symbols::arms(c) == symbols::UPRIGHT)
            };
            let is_used = |other: &str| {
                length(other) < 2 * width
                    && width < 2 * length(other)
                    && fillers::rule(other).is_none()
                    && (fillers.has(symbol) || other.contains(symbol))
                    && !fillers.are_words(other)
            };
            let is_under_title = near.iter().any(|other| fillers.are_words(other));
            return near.into_iter().any(|other| is_side(other) || is_used(other))
                || (fillers.has(symbol) && (is_even || !is_under_title));
        }
        // A word may happen to hold the letter that is wall.
        let is_worded = !is_even
            && Fillers::default().are_words(text)
            && fillers.count(text) * 3 < symbols().count();
        if is_worded || fillers.are_words(text) {
            let is_hex = |text: &str| text.trim().chars().all(|c| c.is_ascii_hexdigit());
            let has_word = text
                .split_whitespace()
                .any(|word| word.chars().all(char::is_alphabetic) && fillers.is_word(word));
            let is_inside =
                matching.clone().count() == 2 && !near.iter().all(|other| is_uniform(other));
            let is_labelled =
                !text.starts_with(' ') && near.iter().any(|other| other.starts_with("   "));
            return (is_hex(text) && matching.clone().any(is_hex))
                || (is_even
                    && fillers.count(text) * if has_word { 1 } else { 2 } * 2 > symbols().count()
                    && !(has_word && is_comment(text)))
                || (is_inside && fillers.count(text) > 0)
                || (is_labelled && !is_comment(text) && fillers.count(text) >= 2);
        }
        let is_own = |symbol| {
            fillers.has(symbol)
                || symbols::is_stroke(symbol)
                || symbols::is_arrow(symbol)
                || symbols::is_mark_letter(symbol)
                || symbols::wallness(&symbol.to_string()) == symbols::SOLID
        };
        let is_strange = |symbol: &char| !is_own(*symbol);
        if is_even {
            // As long as a row, it is a caption only at the edge, and with nothing of the drawing.
            let mut letters = symbols().filter(is_strange).filter(char::is_ascii_alphanumeric);
            let has_two = letters.next().is_some_and(|first| letters.any(|other| other != first));
            return !(has_two
                && fillers.are_dominant
                && fillers.count(text) == 0
                && matching.count() == 1);
        }
        let longest = near.map(length).into_iter().max().unwrap_or(0);
        let is_empty_comment = symbols::COMMENTS.contains(&text.trim())
            && near.iter().any(|other| is_comment(other) && fillers.are_words(other));
        let is_commented_out = is_comment(text)
            && !symbols().next().is_some_and(|first| {
                fillers.has(first) || near.iter().any(|other| other.contains(first))
            });
        let is_moves = width > 1
            && !text.contains(' ')
            && notes::moves(text).is_some()
            && (longest > 0 || self.lines.len() > 2);
        let is_caption = symbols().any(|symbol| is_strange(&symbol))
            && (width * 2 < longest
                || (fillers.count(text) == 0
                    && self.lines.len() > 2
                    && !symbols().any(symbols::is_stroke)));
        !(is_empty_comment || is_commented_out || is_moves || is_caption)
    }

    /// Whether a line is a few numbers, and no row of a grid of digits.
    fn are_figures(&self, text: &str, near: [&str; 2]) -> bool {
        let Some(numbers) = notes::figures(text) else { return false };
        let fillers = self.fillers;
        if self.split != Split::Characters {
            let counts = near.map(|other| self.split.count_tiles(head(other)));
            let is_odd = |number: &&u32| {
                !char::from_digit(**number, 10).is_some_and(|digit| fillers.has(digit))
                    && **number > 1
            };
            let odd = numbers.iter().filter(is_odd).count() * usize::from(fillers.are_dominant);
            let count = self.split.tiles(text).count();
            let is_short = count < 3
                && self
                    .lines
                    .iter()
                    .take(16)
                    .any(|line| self.split.count_tiles(head(line.text)) > Some(count));
            // A row may hold two marks among its noughts and ones.
            let is_ragged = odd == 0 && counts.iter().flatten().any(|&other| count * 2 > other);
            let is_alone = near.iter().all(|other| other.is_empty()) && odd <= 2;
            return is_short
                || !((counts.contains(&Some(count)) && odd <= 2) || is_ragged || is_alone);
        }
        let (width, widths) = (length(text.trim()), near.map(|other| length(other.trim())));
        let is_size =
            numbers.len() == 2 && widths.iter().any(|&other| numbers.contains(&(other as u32)));
        let is_filled = text.trim().chars().all(|c| c == ' ' || fillers.has(c));
        let longest = widths[0].max(widths[1]);
        let is_row = match numbers.len() {
            1 => {
                near.iter().any(|other| {
                    length(other.trim()) == width
                        && other.contains(|c: char| c.is_ascii_hexdigit())
                        && (width > 1 || other.len() == 1)
                }) || (width >= 3 && (width * 2 > longest && (is_filled || longest == 0)))
            }
            _ if text.contains([',', ';']) || fillers.count(text) == 0 || is_size => false,
            _ => {
                (widths.contains(&width) && near.iter().any(|other| fillers.count(other) > 2))
                    || (is_filled && width > 3 && width * 2 > longest)
            }
        };
        !is_row
    }
}

fn is_uniform(text: &str) -> bool {
    let mut symbols = text.trim().chars();
    symbols.next().is_some_and(|first| symbols.all(|other| other == first))
}

fn is_comment(text: &str) -> bool {
    symbols::COMMENTS.iter().any(|leader| text.trim_start().starts_with(leader))
}

/// A line up to its first remark: a comment, an arrow, or a word after a blank.
fn without_remark(text: &str, fillers: Fillers) -> &str {
    /// A remark begins within so many bytes of the end of its line.
    const LONGEST: usize = 200;
    let from = text.floor_char_boundary(text.len().saturating_sub(LONGEST));
    let starts = text[from..].match_indices([' ', '\t']).map(|(at, _)| from + at + 1);
    let is_remark = |&at: &usize| {
        let (before, rest) = text.split_at(at);
        let word = rest
            .trim_start_matches('(')
            .split(|c: char| !c.is_alphabetic())
            .next()
            .unwrap_or_default();
        let is_hash = rest.starts_with("# ")
            && !fillers.has('#')
            && !before.contains('#')
            && fillers.are_words(rest);
        let is_word = fillers.is_word(word)
            && fillers.count(rest) * 4 < rest.len()
            && !rest.ends_with(|c| fillers.has(c) || symbols::is_stroke(c));
        is_hash
            || is_word
            || ["//", "<-", "←"]
                .iter()
                .any(|leader| rest.starts_with(leader) && rest.contains(char::is_alphanumeric))
    };
    let cut = starts.filter(|&at| fillers.count(&text[..at]) >= 2).find(is_remark);
    cut.map(|at| text[..at].trim_end()).filter(|row| !fillers.are_words(row)).unwrap_or(text)
}

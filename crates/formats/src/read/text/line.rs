//! Lines of a text, and the parts of them that are rows.

use crate::{doubt::Place, error::Error};

/// A line without its ending.
#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
    /// The characters before `text`, where that is only the rest of a line.
    skipped: usize,
}

impl<'a> Line<'a> {
    pub fn is_blank(&self) -> bool {
        is_blank_row(self.text)
    }

    /// The rest of the line from a part of it on, in which later columns are quick to count.
    pub(super) fn rest_from(self, part: &str) -> Self {
        let Some((before, text)) = self.split_before(part) else { return self };
        Self { text, skipped: self.skipped + before.chars().count(), ..self }
    }

    fn split_before(&self, part: &str) -> Option<(&'a str, &'a str)> {
        self.text.split_at_checked(part.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?)
    }

    /// The column at which a part of this line's text begins.
    pub fn column_of(&self, part: &str) -> usize {
        self.rest_from(part).skipped + 1
    }
}

pub(in crate::read) fn lines(text: &str) -> Vec<Line<'_>> {
    let ending = if text.contains('\n') { b'\n' } else { b'\r' };
    let mut start = 0;
    let ends = memchr::memchr_iter(ending, text.as_bytes()).chain([text.len()]);
    let line = |(number, end): (usize, usize)| {
        let text = text[std::mem::replace(&mut start, end + 1)..end].trim_end_matches('\r');
        Line { number, text, skipped: 0 }
    };
    (1..).zip(ends).map(line).collect()
}

/// A row of a maze, or a note beside one: a piece of text, and the line in which it begins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub line: Line<'a>,
    pub text: &'a str,
}

impl<'a> From<Line<'a>> for Row<'a> {
    fn from(line: Line<'a>) -> Self {
        Self { line, text: line.text }
    }
}

impl Row<'_> {
    pub fn place_of(&self, part: &str) -> Place {
        Place::Text { line: self.line.number, column: self.line.column_of(part) }
    }

    pub fn place(&self) -> Place {
        self.place_of(self.text)
    }

    pub fn error(&self, part: &str, message: impl Into<String>) -> Error {
        Error::at(self.line.number, self.line.column_of(part), message)
    }
}

/// Whether a text is empty, or an empty row of a spreadsheet.
pub(super) fn is_blank_row(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\x1a'))
}

/// The characters of a text, without its trailing blanks.
pub(super) fn length(text: &str) -> usize {
    text.trim_end().chars().count()
}

/// Enough of a line to tell what it is made of.
pub(super) fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(400)]
}

/// Enough lines, spread over a text, to tell what it is made of.
pub(super) fn sample<T>(lines: &[T]) -> impl Iterator<Item = &T> + Clone {
    // Runs of three, since a maze's rows alternate between two kinds.
    lines.chunks(3).step_by(lines.len() / 64 + 1).flatten()
}

/// Whether neither text is twice as long as the other.
pub(super) fn are_alike(one: &str, other: &str) -> bool {
    let (one, other) = (length(one), length(other));
    one.max(other) < 2 * one.min(other)
}

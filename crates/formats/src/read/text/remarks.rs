//! Parts a row from the remark or the code that shares its line.

use super::{
    fillers::{BY_CHANCE, Fillers},
    line::{are_alike, length},
    symbols::{self, QUOTES, REMARKS},
};

/// With fewer symbols of the drawing, a part of a line is no row.
pub(super) const LEAST_FILLERS: usize = 2;

/// The part of a line that is like the rows `near` it, if the rest is a remark.
pub(super) fn row_before_remark<'a>(
    text: &'a str,
    near: [&str; 2],
    fillers: Fillers,
) -> Option<&'a str> {
    let row = without_remark(text, fillers);
    let is_like = |other: &&str| {
        length(other) == length(row) || (are_alike(row, other) && fillers.share(row) > BY_CHANCE)
    };
    (row.len() < text.len() && near.iter().any(is_like)).then_some(row)
}

/// The part of a line that is as long as a row `near` it, if the rest opens or closes a long string.
pub(super) fn row_beside_quote<'a>(
    text: &'a str,
    near: [&str; 2],
    fillers: Fillers,
) -> Option<&'a str> {
    let [a, b, c] = QUOTES;
    let quotes = || memchr::memchr3_iter(a, b, c, text.as_bytes());
    let parts = [&text[quotes().next_back()? + 1..], &text[..quotes().next()?]];
    parts.into_iter().find(|part| {
        near.map(length).contains(&length(part)) && fillers.count(part) >= LEAST_FILLERS
    })
}

/// A line up to its first remark: a comment, an arrow, or a word after a blank.
pub(super) fn without_remark(text: &str, fillers: Fillers) -> &str {
    /// A remark begins within so many bytes of the end of its line.
    const LONGEST: usize = 200;
    let from = text.floor_char_boundary(text.len().saturating_sub(LONGEST));
    let Some(last_letter) = text[from..].rfind(char::is_alphanumeric) else { return text };
    let starts = text[from..from + last_letter].match_indices([' ', '\t']);
    let mut cuts = starts.map(|(at, _)| text.split_at(from + at + 1));
    cuts.find(|&(row, rest)| is_remark(row, rest, fillers) && fillers.count(row) >= LEAST_FILLERS)
        .map(|(row, _)| row.trim_end())
        .filter(|row| !fillers.are_words(row))
        .unwrap_or(text)
}

fn is_remark(row: &str, rest: &str, fillers: Fillers) -> bool {
    if rest.starts_with("# ") {
        return !fillers.has('#') && !row.contains('#') && fillers.are_words(rest);
    }
    let word = rest.trim_start_matches('(').split(|c: char| !c.is_alphabetic()).next();
    let is_prose = word.is_some_and(|word| fillers.is_word(word))
        && fillers.share(rest) < BY_CHANCE
        && !rest.ends_with(|c| fillers.has(c) || symbols::is_stroke(c));
    is_prose || REMARKS.iter().any(|leader| rest.starts_with(leader))
}

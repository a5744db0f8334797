//! Tells a size, a count or a position from a row of a grid of digits.

use super::{
    fillers::Fillers,
    line::{head, length},
    notes,
    split::Split,
    symbols,
    words::Context,
};

/// A size or a position has two numbers, so it takes three to make a row beyond doubt.
pub(super) const LEAST_ROW: usize = 3;
/// A row may hold a start and a goal among its noughts and ones.
const MOST_MARKS: usize = 2;

/// Whether a line is a few numbers and no row. `widest` is the count of a table's columns.
pub(super) fn are_figures(line: Context, split: Split, widest: usize) -> bool {
    let Some(numbers) = notes::figures(line.text) else {
        return is_case_number(line.text, line.fillers);
    };
    !match (split, &*numbers) {
        (Split::Characters, [_]) => is_row_of_digits(line),
        (Split::Characters, _) => is_row_with_blanks(line, &numbers),
        _ => is_row_of_table(line, &numbers, split, widest),
    }
}

/// Such as `[2]` or `--- 2 ---`.
fn is_case_number(text: &str, fillers: Fillers) -> bool {
    let is_ornament = |c| (symbols::is_rule(c) || "[]".contains(c)) && !fillers.has(c);
    let inside = text.trim().strip_circumfix(is_ornament, is_ornament);
    inside.is_some_and(|it| it.trim_matches(is_ornament).trim().parse::<u8>().is_ok())
}

fn is_row_of_table(line: Context, numbers: &[u32], split: Split, widest: usize) -> bool {
    let Context { text, near, fillers, .. } = line;
    let count = split.tiles(text).count();
    let marks = count_marks(numbers, fillers);
    if count < LEAST_ROW && (widest > count || marks == count || !fillers.may_be_digits()) {
        return false;
    }
    let tiles_in = |other| split.count_tiles(head(other));
    // Wall bits have many different numbers in every row.
    let is_varied = |other| notes::figures(other).is_some_and(|it| count_marks(&it, fillers) > 1);
    let is_like =
        |other| tiles_in(other) == Some(count) && (marks <= MOST_MARKS || is_varied(other));
    let is_ragged = marks == 0 && near.into_iter().filter_map(tiles_in).any(|it| count * 2 > it);
    near.into_iter().any(is_like) || is_ragged || (near == [""; 2] && marks <= MOST_MARKS)
}

/// How many of the numbers are neither wall nor floor.
fn count_marks(numbers: &[u32], fillers: Fillers) -> usize {
    let is_filler = |number| char::from_digit(number, 10).is_some_and(|digit| fillers.has(digit));
    let is_mark = |&&number: &&u32| fillers.are_dominant && number > 1 && !is_filler(number);
    numbers.iter().filter(is_mark).count()
}

fn is_row_of_digits(line: Context) -> bool {
    let width = length(line.text.trim());
    let is_like = |other: &str| {
        length(other.trim()) == width
            && other.contains(|c: char| c.is_ascii_hexdigit())
            && (width > 1 || other.len() == 1)
    };
    line.near.into_iter().any(is_like)
        || (width >= LEAST_ROW && (line.near == [""; 2] || is_ragged_row(line)))
}

/// Where digits are wall and spaces are floor.
fn is_row_with_blanks(line: Context, numbers: &[u32]) -> bool {
    let Context { text, near, fillers, .. } = line;
    let (width, widths) = (length(text.trim()), near.map(|other| length(other.trim())));
    let is_size = numbers.len() == 2 && widths.iter().any(|&it| numbers.contains(&(it as u32)));
    if is_size || text.contains([',', ';']) || fillers.count(text) == 0 {
        return false;
    }
    (widths.contains(&width) && near.iter().any(|other| fillers.count(other) >= LEAST_ROW))
        || (width > LEAST_ROW && is_ragged_row(line))
}

/// Whether it is all wall and floor, and more than half as long as its neighbours.
fn is_ragged_row(Context { text, near, fillers, .. }: Context) -> bool {
    text.trim().chars().all(|c| c == ' ' || fillers.has(c))
        && near.iter().all(|other| length(text.trim()) * 2 > length(other.trim()))
}

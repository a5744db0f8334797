//! How a line of text divides into tiles.

use super::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    Characters,
    Spaces,
    Separator(char),
}

impl Split {
    pub fn detect(lines: &[Line]) -> Self {
        let rows = lines.iter().step_by(lines.len() / 24 + 1).map(|line| line.text.trim());
        let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
        // Lines of figures above and below a grid need not look like it.
        let rows = if rows.len() > 4 {
            &rows[rows.len() / 3..rows.len() - 1]
        } else {
            &rows[rows.len() / 3..]
        };
        let parts = |separator| rows.iter().all(|row| row.contains(separator));
        if let Some(separator) = [';', ',', '\t'].into_iter().find(|&separator| parts(separator)) {
            return Self::Separator(separator);
        }
        let words = |row: &&'_ str| row.split_whitespace().count();
        let is_tile = |word: &str| word.chars().nth(1).is_none() || word.parse::<f32>().is_ok();
        if !rows.iter().all(|row| row.contains(' ') && row.split_whitespace().all(is_tile)) {
            return Self::Characters;
        }
        // With only one symbol besides the marks, the spaces are the floor.
        let all = || lines.iter().take(256).flat_map(|line| line.text.split_whitespace().take(256));
        let mut symbols = all().filter(|word| !super::marks::is_mark(word) && is_tile(word));
        let has_two = symbols.next().is_some_and(|first| symbols.any(|other| other != first));
        let is_even = rows.iter().all(|row| words(row) == words(&rows[0]));
        let is_single = |row: &&str| row.split(' ').all(|word| word.chars().count() == 1);
        let is_spaced = rows.iter().all(is_single) || (is_even && all().all(is_tile));
        if has_two && is_spaced { Self::Spaces } else { Self::Characters }
    }

    /// The tiles of a line, each a part of it.
    pub fn tiles<'a>(self, text: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self {
            Self::Characters => {
                let is_unseen = |tile: &&str| matches!(*tile, "\u{fe0f}" | "\u{feff}");
                Box::new(text.matches(|_| true).filter(move |tile| !is_unseen(tile)))
            }
            Self::Spaces => Box::new(text.split_whitespace()),
            Self::Separator(separator) => {
                let fields = text.split_terminator(separator);
                Box::new(fields.map(|field| field.trim().trim_matches(['"', '\''])))
            }
        }
    }
}

/// The rows of an array in JSON or a programming language, or the lines themselves if they hold
/// none. Each row is what stands between the innermost brackets, or a quoted string.
pub(super) fn array_rows<'a>(lines: &[Line<'a>]) -> Vec<(Line<'a>, &'a str)> {
    let whole = || lines.iter().map(|line| (*line, line.text)).collect();
    let is_code = |line: &Line| {
        let text = line.text.trim();
        text.starts_with(['[', '{', '('])
            || text.ends_with([']', '}', ')', '[', '{'])
            || text.ends_with("],")
    };
    let quoted = strings(lines);
    if !lines.iter().take(3).chain(lines.last()).any(is_code) {
        let is_a_string_each =
            quoted.len() == lines.len() && quoted.iter().all(|(_, row)| row.len() > 1);
        return if is_a_string_each { quoted } else { whole() };
    }
    let mut rows = Vec::new();
    for line in lines {
        let mut open = None;
        for (index, bracket) in line.text.match_indices(['[', ']', '{', '}', '(', ')']) {
            match (bracket, open.take()) {
                ("[" | "{" | "(", _) => open = Some(index + 1),
                (_, Some(start)) if index > start => rows.push((*line, &line.text[start..index])),
                _ => {}
            }
        }
    }
    // Brackets also stand round a size, a type or a remark.
    let is_list = |row: &str| {
        row.contains(',')
            || row.split_whitespace().all(|item| item.parse::<f32>().is_ok())
                && row.trim().contains(' ')
    };
    if rows.iter().filter(|(_, row)| is_list(row)).count() > 1 {
        rows.retain(|(_, row)| is_list(row));
    }
    match rows.len() {
        0 | 1 if quoted.len() > 1 && quoted.iter().all(|(_, row)| row.len() > 1) => quoted,
        0 => whole(),
        _ => rows,
    }
}

/// The quoted strings that are no keys of an object.
fn strings<'a>(lines: &[Line<'a>]) -> Vec<(Line<'a>, &'a str)> {
    let quotes = |line: &Line| line.text.chars().take(64).find(|c| matches!(c, '"' | '\''));
    let Some(quote) = lines.iter().take(3).find_map(quotes) else { return Vec::new() };
    let in_line = |line: &Line<'a>| {
        let parts: Vec<_> = line.text.split(quote).collect();
        let values =
            parts[1..].chunks_exact(2).filter(|pair| !pair[1].trim_start().starts_with(':'));
        values.map(|pair| (*line, pair[0])).collect::<Vec<_>>()
    };
    lines.iter().flat_map(in_line).collect()
}

/// Joins the lines of an array that gives each value a line of its own, as JSON printers do.
pub(super) fn folded(lines: &[Line]) -> Option<Vec<(usize, String)>> {
    if lines.iter().take(4).filter(|line| line.text.trim_end().ends_with('[')).count() < 2 {
        return None;
    }
    let mut rows: Vec<(usize, String)> = Vec::new();
    for line in lines {
        match rows.last_mut() {
            Some((_, row)) if !line.text.contains('[') => row.push_str(line.text.trim()),
            _ => rows.push((line.number, line.text.into())),
        }
    }
    Some(rows)
}

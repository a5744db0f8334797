//! Tells a line of words from a row of a drawing.

use std::collections::HashMap;

use super::Line;

/// What a text's drawing is mostly made of. A letter among these is no sign of a word.
#[derive(Clone, Copy)]
pub(super) struct Fillers([char; 2]);

impl Fillers {
    pub fn of(lines: &[Line]) -> Self {
        let mut counts = HashMap::new();
        let sample = lines.iter().step_by(lines.len() / 32 + 1);
        // A line of one symbol may be a rule under a title.
        let sample =
            sample.filter(|line| !line.text.trim().trim_matches(['=', '~', '`']).is_empty());
        for symbol in sample.flat_map(|line| line.text.chars().take(64)) {
            *counts.entry(symbol).or_insert(0) +=
                usize::from(!matches!(symbol, ' ' | ',' | ';' | '\t'));
        }
        let mut ranked: Vec<_> =
            counts.into_iter().map(|(symbol, count)| (count, symbol)).collect();
        ranked.sort_unstable_by(|a, b| b.cmp(a));
        let total: usize = ranked.iter().map(|(count, _)| count).sum();
        ranked.retain(|(count, _)| count * 6 > total);
        Self([0, 1].map(|rank| ranked.get(rank).map_or(' ', |&(_, symbol)| symbol)))
    }

    /// Takes the titles off the top and the bottom of some lines.
    pub fn take_titles<'a>(self, rows: &mut &[Line<'a>]) -> Vec<Line<'a>> {
        let width = rows
            .get(rows.len() / 2)
            .filter(|_| rows.len() > 2)
            .map_or(0, |row| row.text.trim_end().chars().count());
        let is_title = |line: &Line| {
            self.is_rule(line.text)
                || (self.is_prose(line.text) && !self.is_row_with_remark(line.text, width))
        };
        let is_empty_comment = |line: &Line| ["#", "//", ";", "%"].contains(&line.text.trim());
        let mut titles = Vec::new();
        while let Some(title) = rows.iter().position(|line| !is_empty_comment(line))
            && is_title(&rows[title])
        {
            titles.extend_from_slice(&rows[..=title]);
            *rows = &rows[title + 1..];
        }
        while let [rest @ .., last] = *rows
            && is_title(last)
        {
            titles.push(*last);
            *rows = rest;
        }
        titles
    }

    fn is_letter(self, c: char) -> bool {
        c.is_alphabetic() && !self.0.iter().any(|filler| filler.eq_ignore_ascii_case(&c))
    }

    fn is_rule(self, text: &str) -> bool {
        let is_stroke = |c: &char| "=-~`*─═".contains(*c) && !self.0.contains(c);
        let mut symbols = text.trim().chars();
        symbols.next().filter(is_stroke).is_some_and(|stroke| symbols.all(|c| c == stroke))
    }

    /// Whether a line holds words: several different letters side by side, and little else.
    fn is_prose(self, text: &str) -> bool {
        let text = text.chars().take(200).collect::<String>().to_lowercase();
        let text = text.replace("true", "1").replace("false", "0");
        let is_word = |word: &str| {
            let mut letters: Vec<_> = word.chars().filter(|&c| self.is_letter(c)).collect();
            letters.sort_unstable();
            letters.dedup();
            letters.len() >= if word.is_ascii() { 3 } else { 2 }
        };
        let count = |test: &dyn Fn(char) -> bool| text.chars().filter(|&c| test(c)).count();
        let (letters, symbols) = (count(&char::is_alphabetic), count(&|c| !" ,;\t=-*".contains(c)));
        let digits = count(&|c| c.is_ascii_digit() && self.0.contains(&c));
        letters * 4 >= symbols
            && digits <= letters.max(8)
            && text.split(|c: char| !c.is_alphabetic()).any(is_word)
            && !has_array_row(&text)
    }

    fn is_row_with_remark(self, text: &str, width: usize) -> bool {
        let (row, rest) = text.split_at(text.char_indices().nth(width).map_or(0, |(at, _)| at));
        rest.starts_with([' ', '\t'])
            && row.chars().filter(|&c| c != ' ' && self.0.contains(&c)).count() >= 2
            && row.chars().filter(|&c| self.is_letter(c)).count() <= 2
    }
}

/// A row of an array may share its line with code.
fn has_array_row(text: &str) -> bool {
    let is_value = |item: &str| item.len() <= 3 || !item.contains(char::is_alphabetic);
    let is_list = |inside: &str| {
        let items = || inside.split([',', ' ']).filter(|item| !item.is_empty());
        items().count() > 1 && items().all(is_value)
    };
    let mut bracketed =
        text.split(['[', '{']).skip(1).filter_map(|part| part.split_once([']', '}']));
    text.contains("[[") || bracketed.any(|(inside, _)| is_list(inside))
}

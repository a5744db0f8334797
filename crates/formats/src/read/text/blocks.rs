//! Tells the rows of a drawing from the titles and blank lines round them.

use std::collections::HashMap;

use super::Line;
use crate::{Error, read::ends::GIVE_ENDS};

#[derive(Default)]
pub(super) struct Block<'a> {
    pub rows: Vec<Line<'a>>,
    titles: Vec<Line<'a>>,
}

impl Block<'_> {
    /// A title that seems to say where the ends are.
    pub fn doubt(&self) -> Option<Error> {
        const WORDS: [&str; 8] =
            ["start", "goal", "end", "exit", "entr", "finish", "target", "source"];
        let line = self.titles.iter().find(|line| {
            let text = line.text.to_lowercase();
            let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
            let mut words = text.split(|c: char| !c.is_alphabetic());
            numbers.count() >= 2 && words.any(|word| WORDS.iter().any(|key| word.starts_with(key)))
        })?;
        let message =
            format!("this line may place the ends, in a way that is unknown; {GIVE_ENDS}");
        Some(Error::at(line.number, 1, message))
    }
}

/// The runs of lines between blank ones, each without the titles at its top and bottom.
pub(super) fn split<'a>(lines: &[Line<'a>]) -> Vec<Block<'a>> {
    let fillers = fillers(lines);
    // Where space is floor, a line of spaces as long as the others is a row of floor.
    let mut widths = lines.iter().filter(|line| !line.is_blank()).map(|line| line.text.len());
    let width = widths.next().filter(|&first| widths.all(|width| width == first));
    let is_floor =
        |line: &Line| Some(line.text.len()) == width && line.text.bytes().all(|b| b == b' ');
    let (mut blocks, mut titles) = (Vec::new(), Vec::new());
    for mut rows in lines.split(|line| line.is_blank() && !is_floor(line)) {
        titles.extend(take_titles(&mut rows, fillers));
        if !rows.is_empty() {
            blocks.push(Block { rows: rows.to_vec(), titles: std::mem::take(&mut titles) });
        }
    }
    if let Some(last) = blocks.last_mut() {
        last.titles.append(&mut titles);
    }
    blocks
}

pub(super) fn join(blocks: Vec<Block>) -> Block {
    blocks.into_iter().fold(Block::default(), |mut all, block| {
        all.rows.extend(block.rows);
        all.titles.extend(block.titles);
        all
    })
}

/// The lines without a title on top, and with their blank lines.
pub(super) fn without_titles<'a>(mut lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let (all, fillers) = (lines, fillers(lines));
    take_titles(&mut lines, fillers);
    // A mask may itself be drawn in words.
    if lines.iter().all(Line::is_blank) { all } else { lines }.to_vec()
}

/// The two commonest symbols, of which a grid is mostly made.
fn fillers(lines: &[Line]) -> [char; 2] {
    let mut counts = HashMap::new();
    let sample = lines.iter().step_by(lines.len() / 32 + 1);
    // A line of one symbol may be a rule under a title.
    let sample = sample.filter(|line| !line.text.trim().trim_matches(['=', '~', '`']).is_empty());
    for symbol in sample.flat_map(|line| line.text.chars().take(64)) {
        *counts.entry(symbol).or_insert(0) +=
            usize::from(!matches!(symbol, ' ' | ',' | ';' | '\t'));
    }
    let mut ranked: Vec<_> = counts.into_iter().map(|(symbol, count)| (count, symbol)).collect();
    ranked.sort_unstable_by(|a, b| b.cmp(a));
    let total: usize = ranked.iter().map(|(count, _)| count).sum();
    ranked.retain(|(count, _)| count * 6 > total);
    [0, 1].map(|rank| ranked.get(rank).map_or(' ', |&(_, symbol)| symbol))
}

fn take_titles<'a>(rows: &mut &[Line<'a>], fillers: [char; 2]) -> Vec<Line<'a>> {
    let is_rule = |line: &Line| {
        let is_of = |stroke| line.text.trim().chars().all(|c| c == stroke);
        ['=', '-', '~', '`', '*', '─', '═'].into_iter().any(|c| is_of(c) && !fillers.contains(&c))
    };
    // A row with a remark after it must not be lost as a title.
    let width = rows.get(rows.len() / 2).map_or(0, |row| row.text.trim_end().chars().count());
    let has_row = |line: &Line| {
        let (row, rest) =
            line.text.split_at(line.text.char_indices().nth(width).map_or(0, |(at, _)| at));
        let filled = row.chars().filter(|&c| c != ' ' && fillers.contains(&c)).count();
        rest.starts_with([' ', '\t'])
            && filled >= 2
            && row.chars().filter(|c| c.is_alphabetic() && !fillers.contains(c)).count() <= 2
            && rows.len() > 2
    };
    let remarked: Vec<_> = [rows.first(), rows.last()]
        .into_iter()
        .flatten()
        .filter(|line| has_row(line))
        .map(|line| line.number)
        .collect();
    let is_title = |line: &Line| {
        (is_prose(line.text, fillers) && !remarked.contains(&line.number))
            || (is_rule(line) && !line.is_blank())
    };
    let is_stub = |line: &Line| ["#", "//", ";", "%"].contains(&line.text.trim());
    let mut titles = Vec::new();
    while let Some(title) = rows.iter().position(|line| !is_stub(line) || is_title(line))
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

/// Whether a line holds words: several different letters, side by side, that the grid is not made of.
fn is_prose(text: &str, fillers: [char; 2]) -> bool {
    let mut text: String = text.chars().take(200).collect::<String>().to_lowercase();
    for value in ["true", "false"] {
        text = text.replace(value, "0");
    }
    let fillers = fillers.map(|filler| filler.to_ascii_lowercase());
    let is_letter = |c: &char| c.is_alphabetic() && !fillers.contains(c);
    let is_word = |word: &str| {
        let mut letters: Vec<_> = word.chars().filter(is_letter).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= if word.is_ascii() { 3 } else { 2 }
    };
    let symbols = text.chars().filter(|c| !matches!(c, ' ' | ',' | ';' | '\t' | '=' | '-' | '*'));
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let digits = text.chars().filter(|c| c.is_ascii_digit() && fillers.contains(c)).count();
    // A row of an array may share its line with code.
    let is_list = |part: &str| {
        let inside = part.split([']', '}']).next().filter(|inside| inside.len() < part.len());
        inside.is_some_and(|inside| {
            inside.split([',', ' ']).filter(|item| !item.is_empty()).count() > 1
                && inside
                    .split([',', ' '])
                    .all(|item| !item.chars().any(char::is_alphabetic) || item.len() <= 3)
        })
    };
    let has_grid = text.contains("[[")
        || text.split(['[', '{']).skip(1).any(is_list)
        || digits > letters.max(8);
    !has_grid
        && letters * 4 >= symbols.count()
        && text.split(|c: char| !c.is_alphabetic()).any(is_word)
}

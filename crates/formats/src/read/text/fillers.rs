//! Tells words from the symbols of a drawing.

use std::cmp::Reverse;

use super::{
    line::{Line, head, sample},
    symbols::{self, RULES},
};

/// Words and figures may happen to hold the symbols of a drawing, up to this share of their line.
pub(super) const BY_CHANCE: f64 = 1.0 / 3.0;

/// The one or two symbols that a text's drawing is mostly made of.
#[derive(Clone, Copy, Default)]
pub(super) struct Fillers {
    symbols: [Option<char>; 2],
    /// Whether they make up most of it, as wall and floor do and the digits of wall bits do not.
    pub are_dominant: bool,
    /// For each of [`RULES`], whether the drawing holds it too.
    has_rule: [bool; RULES.len()],
}

impl Fillers {
    pub fn of(lines: &[Line]) -> Self {
        let sample = sample(lines).map(|line| head(line.text).trim());
        let is_drawn = |text: &&str| !Self::default().are_words(text) && rule(text).is_none();
        let has_drawing = sample
            .clone()
            .filter(is_drawn)
            .any(|text| text.contains(|c: char| !c.is_ascii_digit()) || text.len() > 2);
        let mut counts: Vec<(char, usize)> = Vec::new();
        let texts = sample.filter(|text| is_drawn(text) || !has_drawing);
        for symbol in texts.flat_map(|text| text.chars().take(64)) {
            match counts.iter_mut().find(|(other, _)| *other == symbol) {
                Some((_, count)) => *count += 1,
                None => counts.extend((!" ,;\t".contains(symbol)).then_some((symbol, 1))),
            }
        }
        counts.sort_by_key(|&(_, count)| Reverse(count));
        let total: usize = counts.iter().map(|(_, count)| count).sum();
        let has_rule = RULES.map(|rule| counts.iter().any(|&(symbol, _)| symbol == rule));
        // The rarer of wall and floor still takes a sixth, and a mark does not.
        counts.retain(|(_, count)| count * 6 > total);
        let covered: usize = counts.iter().take(2).map(|(_, count)| count).sum();
        let symbols = [0, 1].map(|rank| counts.get(rank).map(|&(symbol, _)| symbol));
        Self { symbols, are_dominant: covered * 5 > total * 3, has_rule }
    }

    pub fn has(self, symbol: char) -> bool {
        self.symbols.iter().flatten().any(|filler| filler.eq_ignore_ascii_case(&symbol))
    }

    pub fn count(self, text: &str) -> usize {
        head(text).chars().filter(|&symbol| self.has(symbol)).count()
    }

    /// The share of a line that they make up, its blanks aside.
    pub fn share(self, text: &str) -> f64 {
        let shown = head(text).chars().filter(|symbol| !symbol.is_whitespace()).count();
        self.count(text) as f64 / shown.max(1) as f64
    }

    /// Whether the symbol of a rule also stands in the drawing.
    pub fn is_tile(self, rule: char) -> bool {
        RULES.into_iter().zip(self.has_rule).any(|it| it == (rule, true))
    }

    pub fn may_be_digits(self) -> bool {
        !self.are_dominant || self.symbols.iter().flatten().any(char::is_ascii_digit)
    }

    /// Whether letters side by side are a word: three different ones, or two of another script.
    pub fn is_word(self, letters: &str) -> bool {
        let (mut seen, needed) = ([' '; 3], if letters.is_ascii() { 3 } else { 2 });
        let mut count = 0;
        for letter in letters.chars().map(|letter| letter.to_ascii_lowercase()) {
            if count < needed && !self.has(letter) && !seen.contains(&letter) {
                (seen[count], count) = (letter, count + 1);
            }
        }
        count == needed
    }

    /// Whether a line holds a word, and is a quarter letters, its punctuation aside.
    pub fn are_words(self, text: &str) -> bool {
        let text = head(text);
        let count = |test: fn(char) -> bool| text.chars().filter(|&c| test(c)).count();
        text.split(|c: char| !c.is_alphabetic()).any(|letters| self.is_word(letters))
            && count(char::is_alphabetic) * 4
                >= count(|c| !" ,;\t#".contains(c) && !symbols::is_rule(c))
    }
}

/// The symbol of a line that could be ruled under a title.
pub(super) fn rule(text: &str) -> Option<char> {
    let mut symbols = text.trim().chars();
    symbols.next().filter(|&first| symbols::is_rule(first) && symbols.all(|other| other == first))
}

//! Tells a row of a drawing from a title, a comment or a rule, by the lines above and below it.

use std::collections::BTreeSet;

use super::{
    fillers::{self, BY_CHANCE, Fillers},
    line::{are_alike, head, length},
    notes,
    remarks::LEAST_FILLERS,
    split::{self, Split},
    symbols::{self, OBSTACLE, UPRIGHT, is_comment},
};

/// A line, and what it is judged by.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub text: &'a str,
    /// The lines above and below, without their remarks; empty where they are blank.
    pub near: [&'a str; 2],
    pub fillers: Fillers,
    /// Whether the text has too few lines for a drawing and a caption.
    pub is_alone: bool,
}

impl<'a> Context<'a> {
    /// Whether it is a row of a table, if only with a slip in it.
    pub fn is_in_table(self, split: Split) -> bool {
        /// The share of its fields that are tiles, in a row with slips.
        const MOSTLY: f64 = 0.75;
        let fields = || split.tiles(head(self.text));
        let counts = self.near.map(|other| split.count_tiles(head(other)));
        let is_even = counts.contains(&Some(fields().count()));
        let is_commented_out = is_comment(self.text)
            && !self.text.trim_start().starts_with(|c| self.fillers.has(c))
            && split != Split::Separator(';');
        let filled = || fields().filter(|field| !field.is_empty());
        let tiles = filled().filter(|field| split::is_tile(field)).count();
        match split.count_tiles(head(self.text)) {
            Some(_) => is_even || !is_commented_out,
            None => is_even && tiles as f64 >= MOSTLY * filled().count() as f64,
        }
    }

    /// Whether a line of characters belongs to a drawing.
    pub fn is_drawn(self) -> bool {
        if self.text.starts_with("```") || self.is_route_after_ends() {
            false
        } else if let Some(symbol) = fillers::rule(self.text) {
            self.is_rule_a_wall(symbol)
        } else if is_hex(self.text) && self.as_long().any(is_hex) {
            true
        } else if self.has_words() {
            self.are_words_in_row()
        } else if self.is_even() {
            !self.is_even_caption()
        } else {
            !(self.is_comment() || self.is_route() || self.is_caption())
        }
    }

    /// The neighbours that are as long as this line.
    fn as_long(self) -> impl Iterator<Item = &'a str> {
        let width = length(self.text);
        self.near.into_iter().filter(move |other| length(other) == width)
    }

    fn is_even(self) -> bool {
        self.as_long().next().is_some()
    }

    fn symbols(self) -> impl Iterator<Item = char> {
        head(self.text).chars().filter(|symbol| !symbol.is_whitespace())
    }

    /// Its symbols that a drawing does not usually hold.
    fn strange(self) -> impl Iterator<Item = char> {
        self.symbols().filter(move |&it| !self.fillers.has(it) && !symbols::is_drawn(it))
    }

    fn is_rule_a_wall(self, symbol: char) -> bool {
        /// A lid may lack a corner at each end.
        const CORNERS: usize = 2;
        let Self { text, near, fillers, .. } = self;
        let is_under_lid = |other: &str| {
            length(other).abs_diff(length(text)) <= CORNERS
                && other.contains(|c| symbols::arms(c) == UPRIGHT)
        };
        let shares_symbol = |other: &str| {
            (fillers.has(symbol) || other.contains(symbol))
                && are_alike(text, other)
                && fillers::rule(other).is_none()
                && !fillers.are_words(other)
        };
        let is_beside_title = near.iter().any(|other| fillers.are_words(other));
        near.into_iter().any(|other| is_under_lid(other) || shares_symbol(other))
            || (fillers.has(symbol) && !is_beside_title)
            || (fillers.is_tile(symbol) && self.is_even())
    }

    fn has_words(self) -> bool {
        let Self { text, fillers, .. } = self;
        let has_word_with_filler = || {
            Fillers::default().are_words(text) && !self.is_even() && fillers.share(text) < BY_CHANCE
        };
        (fillers.are_words(text) || has_word_with_filler()) && !self.has_only_marks_and_obstacles()
    }

    /// Such as `SXE`, in a line as long as a row.
    fn has_only_marks_and_obstacles(self) -> bool {
        let letters = head(self.text).matches(char::is_alphabetic);
        let is_obstacle = |letter| symbols::wallness(letter) == OBSTACLE;
        self.is_even()
            && letters.clone().any(is_obstacle)
            && letters.clone().all(|letter| is_obstacle(letter) || symbols::is_mark(letter))
            && !head(self.text).contains(char::is_lowercase)
    }

    /// Whether what looks like words is marks side by side, or a label at the side of a row.
    fn are_words_in_row(self) -> bool {
        /// The share of a row that is wall and floor, if a word stands apart in it, and if none does.
        const WITH_WORD: f64 = 0.5;
        const WITHOUT_WORD: f64 = 0.25;
        let Self { text, near, fillers, .. } = self;
        let is_word = |word: &str| word.chars().all(char::is_alphabetic) && fillers.is_word(word);
        let is_filled = match text.split_whitespace().any(is_word) {
            true => fillers.share(text) > WITH_WORD && !is_comment(text),
            false => fillers.share(text) > WITHOUT_WORD,
        };
        // Between two solid lines, it is the title of a banner.
        let is_inside = self.as_long().count() == 2 && !near.into_iter().all(is_uniform);
        let is_in_margin = !text.starts_with(' ') && near.iter().any(|it| it.starts_with("   "));
        (self.is_even() && is_filled)
            || (is_inside && fillers.count(text) > 0)
            || (is_in_margin && !is_comment(text) && fillers.count(text) >= LEAST_FILLERS)
    }

    /// As long as a row, a line is a caption only at the edge, and with nothing of the drawing.
    fn is_even_caption(self) -> bool {
        let mut letters = self.strange().filter(char::is_ascii_alphanumeric);
        self.fillers.are_dominant
            && self.fillers.count(self.text) == 0
            && self.as_long().count() == 1
            && letters.next().is_some_and(|first| letters.any(|other| other != first))
    }

    fn is_caption(self) -> bool {
        /// A row may hold two unknown ends, but hardly a third unknown symbol as well.
        const MOST_STRANGE: usize = 2;
        let Self { text, near, fillers, is_alone } = self;
        let strange = self.strange().collect::<BTreeSet<_>>().len();
        let is_short = near.iter().any(|other| length(text) * 2 < length(other));
        let is_foreign =
            fillers.count(text) == 0 || (strange > MOST_STRANGE && fillers.share(text) < BY_CHANCE);
        let has_strokes = self.symbols().any(symbols::is_stroke);
        strange > 0 && (is_short || (is_foreign && !is_alone && !has_strokes))
    }

    /// Whether it is an empty line within a comment, or a row that is commented out.
    fn is_comment(self) -> bool {
        let Self { text, near, fillers, .. } = self;
        let is_tile = |first| fillers.has(first) || near.iter().any(|other| other.contains(first));
        let is_within_comment = symbols::COMMENTS.contains(&text.trim())
            && near.iter().any(|other| is_comment(other) && fillers.are_words(other));
        is_within_comment || (is_comment(text) && !self.symbols().next().is_some_and(is_tile))
    }

    /// Whether it is moves, written as letters. Two may be the marks `S` and `E`.
    fn is_route(self) -> bool {
        let has_company = !self.is_alone || self.near != [""; 2];
        let moves = notes::moves(self.text).filter(|_| !self.text.contains(' '));
        has_company && moves.is_some_and(|moves| moves.len() > 2)
    }

    /// After a position, even one letter is a move, and no mark or hex digit.
    fn is_route_after_ends(self) -> bool {
        let [above, below] = self.near;
        below.is_empty()
            && notes::moves(self.text).is_some()
            && notes::figures(above).is_some_and(|numbers| numbers.len() == 2)
    }
}

fn is_hex(text: &str) -> bool {
    text.trim().chars().all(|c| c.is_ascii_hexdigit())
}

fn is_uniform(text: &str) -> bool {
    let mut symbols = text.trim().chars();
    symbols.next().is_some_and(|first| symbols.all(|other| other == first))
}

//! Splits a text into the words and numbers that an answer is made of.

use wallhug_core::Direction;

/// The letters for up, right, down and left.
const ALPHABETS: [&[u8; 4]; 2] = [b"URDL", b"NESW"];
/// Words that happen to be spelled in one of those alphabets.
const ENGLISH: [&str; 11] =
    ["we", "see", "sees", "seen", "new", "news", "sense", "senses", "dull", "url", "sew"];
/// What may stand before each number of a position.
const AXES: [&str; 5] = ["x", "y", "row", "col", "column"];
/// No word that means anything here is longer.
const LONGEST_WORD: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// Moves in one of the [`ALPHABETS`].
    Letters {
        text: &'a str,
        alphabet: usize,
    },
    /// A move in a word.
    Word(Direction),
    Position([i32; 2]),
    /// `none`, or a phrase that says so.
    NoRoute {
        is_phrase: bool,
    },
    /// A word that announces a route.
    Cue(Cue),
    /// The number of an item in a list, or of a step.
    Numbering,
    Other(&'a str),
    /// A move such as "forward" in a list, which depends on a heading that answers do not have.
    Relative,
    /// A line that ends in a colon only announces what follows.
    LineEnd {
        is_heading: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cue {
    #[default]
    None,
    Route,
    Final,
}

pub(super) struct Tokens<'a> {
    rest: &'a str,
    /// Whether a number here would count the items of a list.
    may_number: bool,
    /// The last punctuation that matters, since the last word or number.
    mark: Option<char>,
    /// Whether a cue has come, and no other token since.
    is_cued: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, may_number: true, mark: None, is_cued: false }
    }

    fn number(&mut self, first: i32, may_number: bool) -> Token<'a> {
        if let Some((second, rest)) = second_number(self.rest) {
            self.rest = rest;
            return Token::Position([first, second]);
        }
        match may_number {
            true => Token::Numbering,
            false => Token::Other("0"),
        }
    }

    /// Passes over the names of the ends, as in "S to E", "the path from (1,1) to (5,5)" and
    /// "S(1,1)", which are no moves.
    fn skip_ends(&mut self, word: &str) -> bool {
        let is_end = |word| matches!(word, "S" | "E" | "G");
        let after_to =
            |text| Some(next_word(text)).filter(|(word, _)| *word == "to").map(|(_, rest)| rest);
        let rest = match word {
            "S" if let Some((goal, rest)) = after_to(self.rest).map(next_word) => {
                is_end(goal).then_some(rest)
            }
            "from" if self.is_cued => after_position(self.rest)
                .and_then(after_to)
                .and_then(after_position)
                .filter(|rest| after_to(rest).is_none()),
            _ => (is_end(word)
                && self.rest.trim_start_matches(' ').starts_with('(')
                && after_position(self.rest).is_some())
            .then_some(self.rest),
        };
        rest.map(|rest| self.rest = rest).is_some()
    }

    /// `None` for a word that only joins others. `mark` is the punctuation before it.
    fn word(&mut self, text: &'a str, mark: Option<char>) -> Option<Token<'a>> {
        let (next, after_next) = next_word(self.rest.trim_prefix('-'));
        let is_remark =
            is_one_of(&["hand"], next) || (mark == Some('.') && text == "Right" && next == "at");
        // A closing tag announces nothing, and a legend such as `R=right` makes no move.
        let is_legend = text.len() == 1
            && !is_one_of(&AXES, text)
            && self.rest.trim_start_matches(' ').starts_with('=');
        if is_remark || is_legend || (mark == Some('/') && self.rest.starts_with('>')) {
            return Some(Token::Other(text));
        }
        let spells = |alphabet: &&[u8; 4]| {
            text.bytes().all(|letter| alphabet.contains(&letter.to_ascii_uppercase()))
        };
        if let Some(alphabet) = ALPHABETS.iter().position(spells) {
            let is_prose = is_english(text) && !next.is_empty();
            return Some(if is_prose {
                Token::Other(text)
            } else {
                Token::Letters { text, alphabet }
            });
        }
        let mut lower = [0; LONGEST_WORD];
        let Some(lower) = lower.get_mut(..text.len()) else { return Some(Token::Other(text)) };
        lower.copy_from_slice(text.as_bytes());
        lower.make_ascii_lowercase();
        Some(match &*lower {
            b"up" | b"north" => Token::Word(Direction::Up),
            b"right" | b"east" => Token::Word(Direction::Right),
            b"down" | b"south" => Token::Word(Direction::Down),
            b"left" | b"west" => Token::Word(Direction::Left),
            b"none" => Token::NoRoute { is_phrase: false },
            b"unsolvable" | b"unreachable" | b"impossible" if next.is_empty() => {
                Token::NoRoute { is_phrase: true }
            }
            b"no" => {
                let has_adjective = is_one_of(&["valid", "possible", "such"], next);
                let (noun, rest) =
                    if has_adjective { next_word(after_next) } else { (next, after_next) };
                if !is_one_of(&["path", "route", "solution"], noun) {
                    return Some(Token::Other(text));
                }
                self.rest = rest;
                Token::NoRoute { is_phrase: true }
            }
            b"forward" | b"back" | b"backward" | b"straight" | b"ahead"
                if mark == Some(',') && self.rest.starts_with(',') =>
            {
                Token::Relative
            }
            b"answer" | b"final" | b"boxed" => Token::Cue(Cue::Final),
            b"path" | b"route" | b"solution" | b"moves" | b"directions" | b"letters"
            | b"result" | b"output" | b"response" => Token::Cue(Cue::Route),
            b"step" | b"move" => {
                self.may_number = true;
                return None;
            }
            b"then" | b"and" | b"finally" | b"go" | b"to" | b"from" | b"is" | b"are" | b"found"
            | b"exists" | b"text" | b"rightarrow" => return None,
            _ if is_one_of(&AXES, text) => return None,
            _ => Token::Other(text),
        })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut previous = None;
        loop {
            let first = self.rest.chars().next()?;
            // A minus that follows a position is a dash.
            let may_be_sign = first == '-' && !matches!(previous, None | Some(')' | ']'));
            if let Some((number, rest)) = (first.is_ascii_digit() || may_be_sign || self.may_number)
                .then(|| number(self.rest))
                .flatten()
            {
                (self.rest, self.mark, self.is_cued) = (rest, None, false);
                let may_number = std::mem::take(&mut self.may_number);
                return Some(self.number(number, may_number));
            }
            if first.is_alphanumeric() {
                let word;
                (word, self.rest) = self.rest.split_at(word_length(self.rest));
                self.may_number = false;
                let mark = self.mark.take();
                if !self.skip_ends(word)
                    && let Some(token) = self.word(word, mark)
                {
                    self.is_cued = matches!(token, Token::Cue(_));
                    return Some(token);
                }
                continue;
            }
            self.rest = &self.rest[first.len_utf8()..];
            match first {
                '\r' if self.rest.starts_with('\n') => {}
                '\n' | '\r' => {
                    self.may_number = true;
                    return Some(Token::LineEnd {
                        is_heading: std::mem::take(&mut self.mark) == Some(':'),
                    });
                }
                '#' => return Some(Token::Other("#")),
                ',' | '.' | ':' | '/' => self.mark = Some(first),
                _ => {}
            }
            previous = Some(first);
        }
    }
}

/// The moves that letters spell.
pub(super) fn moves(text: &str, alphabet: usize) -> impl Iterator<Item = Direction> {
    text.bytes().filter_map(move |letter| {
        let place = ALPHABETS[alphabet].iter().position(|&it| it == letter.to_ascii_uppercase());
        Some(Direction::ALL[place?])
    })
}

/// Capitals alone are always moves.
pub(super) fn is_english(text: &str) -> bool {
    text.bytes().any(|letter| letter.is_ascii_lowercase()) && is_one_of(&ENGLISH, text)
}

fn is_one_of(words: &[&str], text: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// An apostrophe or a point between two letters or digits belongs to the word.
fn word_length(text: &str) -> usize {
    let goes_on = |&(at, symbol): &(usize, char)| {
        let next = || text[at + symbol.len_utf8()..].chars().next();
        symbol.is_alphanumeric()
            || (matches!(symbol, '\'' | '’') && at > 0 && next().is_some_and(char::is_lowercase))
            || (symbol == '.' && at > 0 && next().is_some_and(|it| it.is_ascii_digit()))
    };
    text.char_indices().find(|it| !goes_on(it)).map_or(text.len(), |(at, _)| at)
}

/// The word after any spaces, and what follows it.
fn next_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(' ');
    text.split_at(word_length(text))
}

/// A whole number at the start of a text, and what follows it. It may be written as `3.0` or `3e+00`.
fn number(text: &str) -> Option<(i32, &str)> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let mut length =
        word_length(digits.starts_with(|it: char| it.is_ascii_digit()).then_some(digits)?);
    if digits[..length].ends_with(['e', 'E']) && digits[length..].starts_with('+') {
        length += 1 + word_length(&digits[length + 1..]);
    }
    let value = digits[..length].parse::<f64>().ok().filter(|value| value.fract() == 0.0)?;
    Some((sign * value as i32, &digits[length..]))
}

/// What follows a position, with or without brackets, at the start of a text.
fn after_position(text: &str) -> Option<&str> {
    let (_, rest) = number(text.trim_start_matches([' ', '(', '[']))?;
    Some(second_number(rest)?.1.trim_start_matches([')', ']']))
}

/// The other half of a position. It may stand on the next line only after a comma.
fn second_number(text: &str) -> Option<(i32, &str)> {
    // A spreadsheet may quote each number, and part them with a semicolon.
    let text = ["\",\"", "\";\"", ";"]
        .iter()
        .find_map(|it| text.strip_prefix(it))
        .filter(|rest| number(rest).is_some())
        .unwrap_or(text.trim_start_matches([' ', '\t']));
    let text = text.strip_prefix(',').map_or(text, str::trim_start);
    number(text).or_else(|| {
        let (axis, rest) = next_word(text.trim_start_matches(['"', '\'']));
        is_one_of(&AXES, axis)
            .then(|| number(rest.trim_start_matches(['"', '\'', ':', '=', ' '])))?
    })
}

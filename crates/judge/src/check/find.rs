//! Finds the answer in a text: the last list among those that stand out most. The maze plays no
//! part, so that a text with several guesses gets no credit for a lucky one.

use super::{
    answer::Answer,
    tokens::{self, Cue, Token, Tokens},
};

/// Only the last lists of a line can stand out, so no more than these wait for its end.
const LISTS_A_LINE: usize = 8;
/// The kinds of line that a program may print between two moves.
const OPEN_LISTS: usize = 8;
/// A sentence often holds two directions or places, and seldom three.
const LEAST_IN_PROSE: usize = 3;

/// How much a list looks like the answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// One move or position on a line of its own.
    Lone,
    /// Inside a sentence, or under a label of another kind.
    InProse,
    /// One move or position on each of several lines, among the same words.
    Labelled,
    /// On lines of its own, or after a word such as "path".
    Apart,
    /// After "answer" or "final".
    Final,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Letters(usize),
    Words,
    Positions,
    NoRoute { is_phrase: bool },
}

/// Moves or positions of one form, with nothing but punctuation between them.
struct List {
    form: Form,
    answer: Answer,
    cue: Cue,
    /// A hash of the other words before it on its last line, and of all those on that line. It is
    /// 0 without any.
    label: u64,
    words: u64,
    /// Whether it has one item on each of several lines.
    is_column: bool,
    /// Its first and last line.
    lines: [usize; 2],
    /// How many lists have begun before its last part.
    order: usize,
}

impl List {
    fn has_trailer(&self) -> bool {
        self.words != self.label
    }

    fn rank(&self) -> Option<Rank> {
        let is_introduced = self.label == 0 || self.cue != Cue::None;
        let (length, is_phrase) = match self.form {
            Form::NoRoute { is_phrase } => (2, is_phrase),
            Form::Letters(_) | Form::Words | Form::Positions => (self.answer.len(), false),
        };
        let is_bare_none = self.form == Form::NoRoute { is_phrase: false };
        match (length, self.has_trailer()) {
            (1, false) if is_introduced => Some(Rank::Lone),
            (1, _) => None,
            // As in "there is no path shorter than this".
            (_, true) if is_phrase => Some(Rank::Lone),
            _ if self.cue == Cue::Final => Some(Rank::Final),
            _ if self.is_column => Some(if is_introduced { Rank::Apart } else { Rank::Labelled }),
            (_, false) if is_introduced => Some(Rank::Apart),
            (_, false) if is_bare_none => Some(Rank::Lone),
            (LEAST_IN_PROSE.., _) | (_, false) => Some(Rank::InProse),
            _ => None,
        }
    }

    /// Whether a list on a later line goes on with this one.
    fn goes_on_with(&self, next: &Self, is_numbered: bool) -> bool {
        let is_wrapped = next.words == 0
            && next.cue == Cue::None
            && next.lines[0] == self.lines[1] + 1
            && !self.has_trailer()
            && (self.label == 0
                || self.cue != Cue::None
                || (self.form == Form::Positions && self.answer.len() > 1));
        let is_one_a_line = next.answer.len() == 1
            && (self.is_column || self.answer.len() == 1)
            && next.label == self.label
            && (next.words == self.words || is_numbered || self.form == Form::Positions);
        self.form == next.form && self.answer != Answer::NoRoute && (is_wrapped || is_one_a_line)
    }
}

#[derive(Default)]
struct Finder {
    best: Option<(Rank, List)>,
    /// The lists that a later line may go on with, oldest first. A program's debugging may stand
    /// between the lines of its answer.
    above: Vec<List>,
    /// Whether this line has a move that cannot be read, so that its other words are no whole answer.
    is_spoiled: bool,
    /// What the present line holds so far.
    lists: Vec<List>,
    words: u64,
    is_numbered: bool,
    cue: Cue,
    line: usize,
    count: usize,
}

/// An answer that is a list.
pub(super) struct Listed {
    pub answer: Answer,
    /// Where it begins, counted from 1.
    pub line: usize,
    /// Whether it is more than a passing remark.
    pub stands_out: bool,
}

pub(super) fn find(text: &str) -> Option<Listed> {
    let mut finder = Finder { line: 1, ..Finder::default() };
    Tokens::new(text).for_each(|token| finder.take(token));
    finder.end_line(false);
    finder.close_above(0);
    finder.best.map(|(rank, list)| Listed {
        answer: list.answer,
        line: list.lines[0],
        stands_out: rank > Rank::InProse,
    })
}

impl Finder {
    fn take(&mut self, token: Token) {
        let is_in_prose = self.words != 0 && self.cue == Cue::None;
        match token {
            Token::Letters { text, .. } if is_in_prose && tokens::is_english(text) => {
                self.take(Token::Other(text))
            }
            Token::Letters { text, alphabet } => {
                self.list(Form::Letters(alphabet)).add_moves(tokens::moves(text, alphabet))
            }
            Token::Word(way) => self.list(Form::Words).add_moves([way]),
            Token::Position(at) => {
                // One word between two positions only says how it moves.
                if let [.., before, word] = &*self.lists
                    && (before.form, word.form) == (Form::Positions, Form::Words)
                    && (word.answer.len(), before.label) == (1, self.words)
                {
                    self.lists.pop();
                }
                self.list(Form::Positions).add_position(at)
            }
            Token::NoRoute { is_phrase } => _ = self.list(Form::NoRoute { is_phrase }),
            Token::Numbering => self.is_numbered = true,
            Token::Cue(cue) => (self.cue, self.words) = (self.cue.max(cue), hash(self.words, "")),
            Token::Other(word) => (self.cue, self.words) = (Cue::None, hash(self.words, word)),
            Token::Relative => self.is_spoiled = true,
            Token::LineEnd { is_heading } => self.end_line(is_heading),
        }
    }

    /// The open list if it has this form, and otherwise a new one.
    fn list(&mut self, form: Form) -> &mut Answer {
        if self.lists.last().is_none_or(|last| last.form != form || last.label != self.words) {
            if self.lists.len() == LISTS_A_LINE {
                let oldest = self.lists.remove(0);
                self.offer(List { words: !oldest.label, ..oldest });
            }
            let answer = match form {
                Form::Letters(_) | Form::Words => Answer::Moves(Vec::new()),
                Form::Positions => Answer::Positions(Vec::new()),
                Form::NoRoute { .. } => Answer::NoRoute,
            };
            self.count += 1;
            self.lists.push(List {
                form,
                answer,
                cue: std::mem::take(&mut self.cue),
                label: self.words,
                words: 0,
                is_column: false,
                lines: [self.line; 2],
                order: self.count,
            });
        }
        let last = self.lists.len() - 1;
        &mut self.lists[last].answer
    }

    /// The line's longest list goes on with one above, or begins another.
    fn end_line(&mut self, is_heading: bool) {
        let (mut lists, words) = (std::mem::take(&mut self.lists), std::mem::take(&mut self.words));
        let (is_numbered, is_spoiled) =
            (std::mem::take(&mut self.is_numbered), std::mem::take(&mut self.is_spoiled));
        self.line += 1;
        let is_heading = is_heading && words != 0;
        lists.retain(|list| !(is_heading || (is_spoiled && list.form == Form::Words)));
        lists.iter_mut().for_each(|list| list.words = words);
        if is_heading || self.cue != Cue::None {
            self.close_above(0);
        }
        let size = |&at: &usize| (lists[at].answer.len(), lists[at].form == Form::Positions);
        let main = (0..lists.len()).max_by_key(size).map(|at| lists.remove(at));
        lists.drain(..).for_each(|list| self.offer(list));
        self.lists = lists;
        let Some(next) = main else { return };
        match self.above.iter_mut().rfind(|above| above.goes_on_with(&next, is_numbered)) {
            Some(above) => {
                above.is_column = next.answer.len() == 1;
                (above.label, above.words) = (next.label, next.words);
                (above.lines[1], above.order) = (next.lines[1], next.order);
                above.answer.append(next.answer);
            }
            None => {
                self.close_above(if next.answer.len() == 1 { OPEN_LISTS - 1 } else { 0 });
                self.above.push(next);
            }
        }
    }

    /// Keeps only so many of the newest lists open.
    fn close_above(&mut self, kept: usize) {
        while self.above.len() > kept {
            let oldest = self.above.remove(0);
            self.offer(oldest);
        }
    }

    fn offer(&mut self, list: List) {
        if let Some(rank) = list.rank()
            && self.best.as_ref().is_none_or(|best| (rank, list.order) > (best.0, best.1.order))
        {
            self.best = Some((rank, list));
        }
    }
}

/// Adds a word to a hash of words, which is then not 0.
fn hash(words: u64, word: &str) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::default().hash_one((words, word)) | 1
}

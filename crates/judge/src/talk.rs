//! What a program said, by the step of its replay at which it said it.

use std::fmt::{Arguments, Write};

/// Lines of text, each with its step.
#[derive(Clone, Debug, Default)]
pub struct Lines {
    text: String,
    /// The step of each line, and where it begins.
    starts: Vec<(u64, usize)>,
}

impl Lines {
    /// A program that floods is kept only this far, in bytes.
    const MOST: usize = 1 << 24;

    pub(crate) fn add(&mut self, step: u64, line: Arguments) {
        if self.text.len() < Self::MOST {
            self.starts.push((step, self.text.len()));
            writeln!(self.text, "{line}").expect("memory takes every write");
        }
    }

    /// The last `count` lines up to a step, oldest first.
    pub fn last(&self, step: u64, count: usize) -> impl Iterator<Item = &str> {
        let end = self.starts.partition_point(|&(at, _)| at <= step);
        let offset = |line| self.starts.get(line).map_or(self.text.len(), |&(_, start)| start);
        self.text[offset(end.saturating_sub(count))..offset(end)].lines()
    }

    /// Whether there is no line at all.
    pub fn is_empty(&self) -> bool {
        self.starts.is_empty()
    }
}

/// What a program printed during a run.
#[derive(Clone, Debug, Default)]
pub struct Talk {
    /// Its standard output, drawing aside, with the replies.
    pub commands: Lines,
    /// Its standard error. That is a pipe of its own, so a line may come a step late.
    pub log: Lines,
}

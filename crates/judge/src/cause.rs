//! Why something failed, in words.

use std::fmt;

use wallhug_core::Position;

/// Why an answer or a run failed. It prints as its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// The words, which hold no control characters.
    pub text: String,
    /// The same for all failures that differ only in their figures and places.
    pub kind: String,
}

/// Formats a cause, whose kind is the sentence before its figures are filled in.
macro_rules! cause {
    ($sentence:literal $(, $figure:expr)* $(,)?) => {
        $crate::cause::Cause { text: format!($sentence $(, $figure)*), kind: $sentence.into() }
    };
}
pub(crate) use cause;

impl Cause {
    /// Adds a remark, which makes it no other kind.
    pub fn add(&mut self, remark: impl fmt::Display) {
        self.text = match self.text.ends_with('?') {
            true => format!("{} Or else {remark}", self.text),
            false => format!("{}; {remark}", self.text),
        };
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// A length, such as "1 step" or "2 steps".
pub(crate) fn steps(count: u64) -> String {
    format!("{count} step{}", if count == 1 { "" } else { "s" })
}

/// How many of a walk's last places are searched for a circuit.
pub(crate) const TRAIL: usize = 1 << 20;

/// The period with which the later half of a walk, or more, repeats.
pub(crate) fn circuit(trail: impl DoubleEndedIterator<Item = Position>) -> Option<usize> {
    let trail: Vec<_> = trail.rev().collect();
    // `borders[n]` is how far the first n cells overlap themselves, as in Knuth-Morris-Pratt.
    let mut borders = vec![0; trail.len() + 1];
    for length in 2..=trail.len() {
        let mut border = borders[length - 1];
        while border > 0 && trail[border] != trail[length - 1] {
            border = borders[border];
        }
        borders[length] = border + usize::from(trail[border] == trail[length - 1]);
    }
    let repeats = |&length: &usize| length >= 2 * (length - borders[length]);
    let length = (trail.len().div_ceil(2).max(4)..=trail.len()).rfind(repeats)?;
    Some(length - borders[length])
}

/// The start of a line, in quotes.
pub(crate) fn quoted(line: &[u8]) -> String {
    const LONGEST: usize = 60;
    let more = if line.len() > LONGEST { "..." } else { "" };
    format!("`{}{more}`", printable(&line[..line.len().min(LONGEST)]))
}

/// A program's bytes as text that can do nothing to a terminal.
pub(crate) fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\t', " ").replace(char::is_control, "\u{fffd}")
}

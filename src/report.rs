//! Exit codes, and words for people.

use std::{
    fmt::Display,
    io::{self, Write},
};

use serde::Serialize;

use crate::progress;
pub use crate::shell::quoted;

/// The exit code. A higher one outranks a lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    Unsolved = 1,
    Failed = 2,
}

impl Status {
    pub fn solved_if(is_solved: bool) -> Self {
        if is_solved { Self::Done } else { Self::Unsolved }
    }
}

/// Says something on standard error.
pub fn note(message: impl Display) {
    progress::hush();
    // With standard error closed there is nobody to tell.
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

pub fn error(message: impl Display) -> Status {
    note(format_args!("wallhug: {message}"));
    Status::Failed
}

/// Text that can do nothing to a terminal, whatever names and symbols it quotes.
pub fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, "\u{fffd}")
}

pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn json_line(out: &mut (impl Write + ?Sized), value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Breaks text into lines of at most `width` columns, at spaces where it can. An option stays with
/// its value.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};
    let (mut lines, mut line) = (Vec::new(), String::new());
    let mut words = text.split(' ').peekable();
    while let Some(word) = words.next() {
        let value =
            words.peek().filter(|_| word.starts_with("--")).map_or(0, |value| 1 + value.width());
        if !line.is_empty() && line.width() + 1 + word.width() + value > width {
            lines.push(std::mem::take(&mut line));
        } else if !line.is_empty() {
            line.push(' ');
        }
        for letter in word.chars() {
            if !line.is_empty() && line.width() + letter.width().unwrap_or(1) > width {
                lines.push(std::mem::take(&mut line));
            }
            line.push(letter);
        }
    }
    lines.push(line);
    lines
}

//! Small helps for text that people read.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// A number with its noun, as in "1 maze" and "2 mazes".
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Breaks text into lines of at most `width` columns, at spaces where it can. An option stays with
/// its value.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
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

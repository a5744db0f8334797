//! What is kept of a program's standard error.

use crate::cause::printable;

/// The start of a log has the warnings of an interpreter or a library.
const FIRST_LINES: usize = 4;
/// The end has the last error, with some of its backtrace.
const LAST_LINES: usize = 8;
/// In bytes. Longer lines would bury the report.
const LONGEST_LINE: usize = 200;

#[derive(Default)]
pub(crate) struct Log {
    lines: Vec<Vec<u8>>,
    partial_line: Vec<u8>,
    has_gap: bool,
}

impl Log {
    /// Gives each line that ends to `on_line` too.
    pub fn add(&mut self, bytes: &[u8], mut on_line: impl FnMut(&[u8])) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            let room = LONGEST_LINE - self.partial_line.len();
            self.partial_line.extend(piece.iter().take(room));
            if piece.ends_with(b"\n") {
                on_line(self.partial_line.trim_ascii_end());
                self.end_line();
            }
        }
    }

    fn end_line(&mut self) {
        let line = self.partial_line.trim_ascii_end();
        if !line.is_empty() {
            self.lines.push(line.into());
        }
        self.partial_line.clear();
        if self.lines.len() > FIRST_LINES + LAST_LINES {
            self.lines.remove(FIRST_LINES);
            self.has_gap = true;
        }
    }

    /// The first and the last lines, with `...` in place of any between them.
    pub fn finish(&mut self) -> Vec<String> {
        self.end_line();
        let mut lines: Vec<_> = self.lines.iter().map(|line| printable(line)).collect();
        if self.has_gap {
            lines.insert(FIRST_LINES, "...".into());
        }
        lines
    }
}

//! Finds grids in JSON and in programs: runs of lists, or of strings.

use super::{
    blocks::Block,
    line::{Line, Row},
    split::{self, Split},
};

/// The grids of a text, each with the code before it as its notes.
pub(super) fn find<'a>(text: &'a str, lines: &[Line<'a>]) -> Vec<Block<'a>> {
    /// An array begins within so many bytes, which spares a large drawing the search.
    const NEAR: usize = 1 << 16;
    if !text.bytes().take(NEAR).any(|byte| b"[{(\"'".contains(&byte)) {
        return Vec::new();
    }
    let line_of = |part: &str| {
        lines[lines.partition_point(|line| line.text.as_ptr() <= part.as_ptr()).saturating_sub(1)]
    };
    // One line may hold many grids, so each row's column is counted on from the row before.
    let mut line = lines[0];
    let mut row = |part| {
        let own = line_of(part);
        line = if own.number == line.number { line } else { own }.rest_from(part);
        Row { line, text: part }
    };
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let is_nested = text.trim_start().starts_with("[[");
    let (mut blocks, mut end) = (Vec::<Block>::new(), 0);
    for (mut parts, split) in Scanner::runs(text) {
        if let ([flat], Split::Items) = (&*parts, split) {
            parts = rows_of_flat_list(flat).unwrap_or(parts);
        }
        if parts.len() > 1 || (is_nested && split == Split::Items) {
            let (first, last) = (parts[0], parts[parts.len() - 1]);
            let before =
                &text[std::mem::replace(&mut end, offset(last) + last.len())..offset(first)];
            let split = if split == Split::Items { split } else { Split::detect(&parts, None) };
            let notes = vec![row(before)];
            let rows = parts.into_iter().map(&mut row).collect();
            blocks.push(Block { notes, ..Block::new(rows, split) });
        }
    }
    if let Some(last) = blocks.last_mut() {
        last.notes.push(row(&text[end..]));
    }
    // Many small lists of lists give the walls or the colour of one cell each, and are no grids.
    let is_cell = |row: &Row| {
        Split::Items.tiles(row.text).count() <= 4 && !row.text.contains(['S', 's', '#', '.'])
    };
    let is_of_cells = |block: &Block| block.split == Split::Items && block.rows.iter().all(is_cell);
    if blocks.len() > 1 && blocks.iter().all(is_of_cells) && is_nested_deeply(text) {
        blocks.clear();
    }
    blocks
}

fn is_nested_deeply(text: &str) -> bool {
    let brackets = text.chars().filter(|c| matches!(c, '[' | ']' | '{' | '}'));
    let depth = |depth: &mut i32, bracket| {
        *depth += if matches!(bracket, '[' | '{') { 1 } else { -1 };
        Some(*depth)
    };
    brackets.scan(0, depth).any(|depth| depth > 2)
}

/// C and MATLAB allow one list for a whole grid, with a line or a semicolon after each row.
fn rows_of_flat_list(list: &str) -> Option<Vec<&str>> {
    let rows: Vec<_> = list.split(['\n', ';']).filter(|row| !row.trim().is_empty()).collect();
    rows.iter().all(|row| is_list(row)).then_some(rows)
}

fn is_list(inside: &str) -> bool {
    let items = Split::Items.tiles(inside).take(64);
    let (tiles, all) = items.fold((0, 0), |(tiles, all), item| {
        (tiles + usize::from(split::is_tile(item.trim_end_matches(';'))), all + 1)
    });
    tiles >= 2 && 2 * tiles > all
}

#[derive(Default)]
struct Scanner<'a> {
    runs: Vec<(Vec<&'a str>, Split)>,
    /// Whether something has come since the last row that no grid has between its rows.
    is_broken: bool,
    /// Where the innermost open bracket's content begins, while it holds no bracket or row.
    list: Option<usize>,
}

impl<'a> Scanner<'a> {
    fn runs(text: &'a str) -> Vec<(Vec<&'a str>, Split)> {
        let (mut scanner, mut at) = (Self::default(), 0);
        while let Some(&byte) = text.as_bytes().get(at) {
            at += match byte {
                b'"' | b'\'' => scanner.string(&text[at..]),
                b'/' | b'#' => scanner.comment(&text[at..]).unwrap_or(1),
                b'[' | b'{' | b'(' => {
                    // What follows a name in round brackets is a call.
                    let is_call = byte == b'(' && text[..at].ends_with(char::is_alphanumeric);
                    scanner.list = (!is_call).then_some(at + 1);
                    1
                }
                b']' | b'}' | b')' => scanner.close(text, at),
                b'=' | b':' | b'0'..=b'9' if scanner.list.is_none() => {
                    scanner.is_broken = true;
                    1
                }
                _ => 1,
            };
        }
        scanner.runs
    }

    fn add(&mut self, row: &'a str, split: Split) {
        match self.runs.last_mut() {
            Some((rows, kind)) if *kind == split && !self.is_broken => rows.push(row),
            _ => self.runs.push((vec![row], split)),
        }
        (self.is_broken, self.list) = (false, None);
    }

    /// Each of these takes what begins here, and gives its length.
    fn close(&mut self, text: &'a str, at: usize) -> usize {
        let is_repeated = text[at + 1..].trim_start_matches(' ').starts_with('*');
        match self.list.take() {
            // `[1] * 9` is a row too. It stays whole, so that it is refused and not passed over.
            Some(start) if is_repeated => self.add(&text[start - 1..=at], Split::Items),
            Some(start) if is_list(&text[start..at]) => self.add(&text[start..at], Split::Items),
            Some(_) => {}
            None => self.is_broken |= text.as_bytes()[at] != b')',
        }
        1
    }

    fn string(&mut self, text: &'a str) -> usize {
        let (quote, line) = (text.as_bytes()[0], &text[1..]);
        let end = memchr::memchr2(quote, b'\n', line.as_bytes());
        let Some(end) = end.filter(|&end| line.as_bytes()[end] == quote) else { return 1 };
        let inside = &line[..end];
        let is_item =
            split::is_tile(inside) && (inside.len() < 2 || inside.parse::<u32>().is_err());
        if line[end + 1..].trim_start().starts_with(':') {
            (self.is_broken, self.list) = (true, None);
        } else if !is_item {
            let rows = inside.split("\\n").filter(|row| !row.is_empty());
            rows.for_each(|row| self.add(row, Split::Characters));
        }
        end + 2
    }

    fn comment(&mut self, text: &str) -> Option<usize> {
        let is_item = || self.list.is_some() && text[1..].trim_start().starts_with([',', ']', '}']);
        let end = match text.as_bytes() {
            [b'/', b'*', ..] => text.find("*/"),
            [b'/', b'/', ..] => text.find('\n'),
            [b'#', ..] if !is_item() => text.find('\n'),
            _ => return None,
        };
        Some(end.unwrap_or(text.len()))
    }
}

//! Lists of routes to find.

use wallhug_core::Position;

use super::{
    decode::decode,
    text::{Line, lines},
};
use crate::error::{Error, Result};

/// One route to find.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// The line of the file, counted from 1.
    pub line: usize,
    /// Where the route starts.
    pub from: Position,
    /// Where it ends.
    pub to: Position,
    /// The width and height of the map that a scenario was made for.
    pub map_size: Option<[u32; 2]>,
    /// The length that a scenario gives, for octile moves.
    pub expected: Option<f64>,
}

/// Reads a Moving AI scenario, or lines of four numbers: start x, start y, goal x and goal y.
/// A bad row gives an error in its place. Headings, and comments after `#`, are no rows.
pub fn read_queries(bytes: &[u8]) -> Result<Vec<Result<Query>>> {
    let text = decode(bytes)?;
    let lines = lines(&text);
    let is_heading = |line: &&Line| {
        let words = words(line.text);
        let is_version = words.first().is_some_and(|word| word.eq_ignore_ascii_case("version"));
        is_version || words.iter().all(|word| word.parse::<f64>().is_err())
    };
    let is_row = |line: &&Line| !line.is_blank() && !line.text.trim_start().starts_with('#');
    let queries: Vec<_> = lines.iter().filter(is_row).skip_while(is_heading).map(query).collect();
    match queries.is_empty() {
        true => Err(Error::unreadable("the file holds no queries")),
        false => Ok(queries),
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty()).collect()
}

fn query(line: &Line) -> Result<Query> {
    let number = |word: &str| {
        word.parse().map_err(|_| {
            let message = format!("{word:?} is no whole number from 0 up");
            Error::at(line.number, line.column_of(word), message)
        })
    };
    let pair = |x, y| Ok::<_, Error>([number(x)?, number(y)?]);
    let (map_size, length, [x1, y1, x2, y2]) = match *words(line.text) {
        [x1, y1, x2, y2] => (None, None, [x1, y1, x2, y2]),
        [_, _, .., width, height, x1, y1, x2, y2, length] => {
            (Some(pair(width, height)?), Some(length), [x1, y1, x2, y2])
        }
        ref words => {
            let message = format!(
                "expected four numbers, or the nine fields of a scenario, and found {}",
                words.len()
            );
            return Err(Error::at(line.number, 1, message));
        }
    };
    let expected = length.map(|word| {
        let length = word.parse::<f64>().ok().filter(|length| length.is_finite());
        length.ok_or_else(|| {
            Error::at(line.number, line.column_of(word), format!("{word:?} is no length"))
        })
    });
    Ok(Query {
        line: line.number,
        expected: expected.transpose()?,
        from: pair(x1, y1)?.into(),
        to: pair(x2, y2)?.into(),
        map_size,
    })
}
